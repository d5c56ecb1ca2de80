#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/plan/routine.hpp"
#include "runtime/state/deviations.hpp"

namespace burgh {

/// Someone who lives in the town, whether the pack or the game brought her. A zero byte follows each text.
struct Subject {
  std::string_view id;
  std::string_view name;
  Ref<Persona> persona;
  const Station* station = nullptr;
};

/// Everyone who lives in the town: the pack's residents, and after them the newcomers in the order in which they came.
class Roster {
 public:
  explicit Roster(PlanTools& tools) : tools_(&tools) {}

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(natives() + newcomers_.size()); }
  [[nodiscard]] std::uint32_t natives() const {
    return static_cast<std::uint32_t>(tools_->pack.all<Resident>().size());
  }
  [[nodiscard]] Subject operator[](Ref<Resident> resident) const;
  /// Whoever has this id or, failing that, had it before a rename.
  [[nodiscard]] Ref<Resident> find(std::string_view id) const;

  /// Fails if the id is taken, or if the pack has no such archetype or no ground at her place.
  [[nodiscard]] Result<Ref<Resident>> admit(const Newcomer& newcomer);
  /// Those who came after her move up by one.
  void dismiss(Ref<Resident> newcomer);
  void dismiss_all();

 private:
  struct Admitted {
    std::string id;
    std::string name;
    Ref<Persona> persona;
    std::optional<Station> station;
  };

  PlanTools* tools_;
  std::vector<std::unique_ptr<Admitted>> newcomers_;
  std::map<std::string_view, std::uint32_t> positions_;
};

/// The bare plan of one of her schedules.
[[nodiscard]] Routine routine_of(PlanTools& tools, const Subject& her, Ref<Schedule> schedule);

[[nodiscard]] bool is_on_ground(Navigator& navigator, Spot spot);
[[nodiscard]] Mark mark_of(PlanTools& tools, Spot spot);
/// Its map is none if the pack has no such map.
[[nodiscard]] Spot spot_of(const Pack& pack, const Mark& mark);

}  // namespace burgh
