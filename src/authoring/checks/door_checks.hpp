#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "authoring/checks/suppositions.hpp"
#include "authoring/source/town_sources.hpp"

namespace burgh {

/// Finds those whom a door keeps from a stop, or makes late for it.
///
/// She is tried on the town's starting facts, and on each mixture of those that decide where she goes. A fact that only
/// a door reads is left alone: shutting a door on someone is what such a fact is for.
class DoorCheck {
 public:
  DoorCheck(PlanTools& tools, const TownSources& sources, Diagnostics& diagnostics);

  void run(const Persona& persona);
  /// Reports what the runs found, once for all those who share an entry through `like`.
  void report();
  /// Warns if she can be sent home from a place that does not exist, to a home that does not either.
  void check_home(const Persona& persona);

 private:
  PlanTools& tools_;
  const TownSources& sources_;
  Diagnostics& diagnostics_;
  Supposer supposer_;
  std::vector<Gate> door_gates_;
  std::map<std::string, std::pair<Diagnostic, std::size_t>> found_;  ///< The first of a kind, and how many more.
};

}  // namespace burgh
