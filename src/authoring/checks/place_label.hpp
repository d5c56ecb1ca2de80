#pragma once

#include <string>

#include <fmt/core.h>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// A place as messages give it: its id in quotes, or its point.
inline std::string place_label(const Pack& pack, Ref<Place> ref) {
  const Place& place = pack[ref];
  return place.id.empty() ? fmt::format("[{:g}, {:g}]", place.spot.at.x, place.spot.at.z)
                          : fmt::format("\"{}\"", pack[place.id]);
}

}  // namespace burgh
