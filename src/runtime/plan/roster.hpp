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

struct Lot;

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

  /// What she was admitted as; null for someone in the town's files.
  [[nodiscard]] const Newcomer* newcomer(Ref<Resident> resident) const;
  [[nodiscard]] std::vector<Ref<Resident>> placed_on(Ref<Lot> lot) const;

  /// Fails if the id is taken, if the pack has no such archetype or no ground at her place, or if her lot is full.
  [[nodiscard]] Result<Ref<Resident>> admit(const Newcomer& newcomer);
  /// Gives someone on a lot another place and route there.
  [[nodiscard]] Result<void> restation(Ref<Resident> resident, const Newcomer& placed);
  /// Those who came after her move up by one.
  void dismiss(Ref<Resident> newcomer);
  void dismiss_all();

 private:
  struct Admitted {
    std::string id;
    std::string name;
    Ref<Persona> persona;
    Newcomer stored;
    Ref<Lot> lot;
    std::optional<Station> station;
  };

  [[nodiscard]] Result<void> find_room(Admitted& admitted) const;

  PlanTools* tools_;
  std::vector<std::unique_ptr<Admitted>> newcomers_;
  std::map<std::string_view, std::uint32_t> positions_;
  std::multimap<Ref<Lot>, std::string_view> placed_;
};

/// The bare plan of one of her schedules.
[[nodiscard]] Routine routine_of(PlanTools& tools, const Subject& her, Ref<Schedule> schedule);

[[nodiscard]] bool is_on_ground(Navigator& navigator, Spot spot);
[[nodiscard]] Mark mark_of(PlanTools& tools, Spot spot);
/// Its map is none if the pack has no such map.
[[nodiscard]] Spot spot_of(const Pack& pack, const Mark& mark);

}  // namespace burgh
