#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "authoring/lang/catalog.hpp"

namespace burgh {

/// The bytes of a file with ` {#id}` after the text of each of these lines. All else stays, in whatever encoding it is.
[[nodiscard]] std::string with_stamps(std::string_view bytes, const std::map<int, std::string>& ids);

/// Writes into the `.talk` files the id that each line has had so far, so that no save or clip loses it. Gives how
/// many.
std::size_t stamp_lines(const Catalog& catalog, Diagnostics& diagnostics);

}  // namespace burgh
