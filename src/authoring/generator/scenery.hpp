#pragma once

#include "authoring/generator/layout.hpp"
#include "authoring/generator/streets.hpp"

namespace burgh::generator {

/// The streets and paths that are in use.
void add_streets(const Streets& streets, Layout& layout);

/// The water, a bridge wherever a street that is in use crosses it, and trees and fishing spots on its banks.
void add_river(const River& river, const Streets& streets, Layout& layout, Random& random);

/// Leaves a ward that is far from any town to woods, rough pasture or grass. `key` decides where the woods are.
void add_wilds(const Parcel& ward, const Streets& streets, std::uint64_t key, Layout& layout, Random& random);

}  // namespace burgh::generator
