#pragma once

#include <vector>

#include "authoring/checks/suppositions.hpp"

namespace burgh {

/// The time from when she sets off for a place until she sets off for another.
struct Outing {
  Ref<Place> place;
  Ref<Entry> entry;
  TimeMs leave_ms = 0;
  TimeMs end_ms = 0;
  bool exists = true;   ///< She does.
  bool is_due = false;  ///< Her schedule says when she is there.
};

/// Dates in which everything that can happen to a schedule happens once.
struct Trial {
  std::int64_t first_date = 0;
  std::int64_t days = 0;
};

/// Those that decide where she goes: of her schedules, of her places and of herself.
[[nodiscard]] std::vector<Gate> gates_of(const Pack& pack, const Persona& persona);

/// One from day 0, and one at each day that a gate names.
[[nodiscard]] std::vector<Trial> trials_for(const PlanTools& tools, const Persona& persona,
                                            const std::vector<Gate>& gates);

/// Where she would go in a trial with every door open. The first outing may have begun earlier; the last is followed
/// for as long again as the trial lasts.
[[nodiscard]] std::vector<Outing> itinerary(const PlanTools& tools, const Persona& persona, const Supposition& town,
                                            Trial trial);

}  // namespace burgh
