#pragma once

#include <string>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// Where the records of street life were written, in the order of their tables.
struct StreetSources {
  std::vector<Location> patters;
  std::vector<Location> roles;
};

/// What a town's YAML files say of street topics.
struct StreetRules {
  std::vector<std::string> categories;  ///< The town's own.
  std::vector<std::string> areas;       ///< And places.
  bool has_ties = false;                ///< So Burgh's `neighbour` script is needed.
  StreetSources* sources = nullptr;     ///< Is filled in, if there is one.

  void check_category(const std::string& name, const Location& where, Diagnostics& diagnostics) const;
};

}  // namespace burgh
