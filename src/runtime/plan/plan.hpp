#pragma once

#include <string_view>

#include "runtime/plan/leg_cache.hpp"
#include "runtime/plan/routine.hpp"

namespace burgh {

/// What can be said of a resident at one moment.
struct Status {
  Leg leg;
  std::string_view doing;
  std::string_view outfit;
  std::string_view profile;
  bool off_duty = false;
  bool keepalive = false;
};

/// Where everyone is at any time. It keeps only caches, so no answer depends on what was asked before.
class Plan {
 public:
  Plan(const Pack& pack, const Atlas& atlas) : tools_(pack, atlas) {}

  /// The reference lasts until the next call.
  [[nodiscard]] const Leg& leg(Ref<Resident> resident, TimeMs time_ms) {
    const Leg* kept = cache_.current(resident, time_ms);
    return kept != nullptr ? *kept : find_leg(resident, time_ms);
  }

  [[nodiscard]] Status status(Ref<Resident> resident, TimeMs time_ms);
  /// The first later moment at which her velocity or anything in her status changes, or `kNever`.
  [[nodiscard]] TimeMs next_change(Ref<Resident> resident, TimeMs time_ms);

  [[nodiscard]] PlanTools& tools() { return tools_; }
  void drop_caches();

 private:
  const Leg& find_leg(Ref<Resident> resident, TimeMs time_ms);
  [[nodiscard]] const Persona& persona(Ref<Resident> resident) const;
  [[nodiscard]] const Schedule& schedule(Ref<Resident> resident, TimeMs time_ms) const;
  /// The next moment at which the clock alone could change her outfit, her profile or her duty.
  [[nodiscard]] TimeMs next_clock_change(Ref<Resident> resident, TimeMs time_ms) const;

  PlanTools tools_;
  LegCache cache_;
  Legs scratch_;
};

}  // namespace burgh
