#pragma once

#include <map>
#include <string>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// Where the records of a draft pack were written. Each list is as long as its table and in the same order.
struct TownSources {
  Location town;
  std::vector<Location> maps;
  std::vector<Location> facts;
  std::vector<Location> places;  ///< A point that stands in for a place: where it is first given.
  std::vector<Location> links;
  std::vector<Location> lots;
  std::vector<Location> personas;
  std::vector<Location> entries;  ///< One that nobody wrote has its day's or its persona's location.
  /// By entry, since equal movements share a record: the `movement` that applies, or else the entry.
  std::vector<Location> entry_movements;
  std::map<std::string, Location, std::less<>> scripts;  ///< By id, and only when a patch is checked.
};

}  // namespace burgh
