#pragma once

#include <span>
#include <vector>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// Which of the town's gates can take a persona off the bare plan.
struct Exposure {
  Exposure(const Pack& pack, Ref<Persona> persona);

  /// Whether she must look at each trip before she makes it.
  [[nodiscard]] bool wary() const { return !doors.empty() || gated_places; }
  [[nodiscard]] bool changeable() const { return wary() || several_schedules; }

  std::span<const DoorUse> doors;
  bool gated_places = false;
  bool several_schedules = false;
};

/// The facts that those gates name, in order and without repeats.
[[nodiscard]] std::vector<Ref<Fact>> facts_heeded(const Pack& pack, Ref<Persona> persona);

/// The same for the gates of all the town's links.
[[nodiscard]] std::vector<Ref<Fact>> facts_of_doors(const Pack& pack);

/// A time that is long enough for anyone to get back into her day from wherever she is: a day, or more in a town whose
/// days are short for its size.
[[nodiscard]] TimeMs settle_time(const Pack& pack);

}  // namespace burgh
