#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/plan/edits.hpp"
#include "runtime/plan/nearby.hpp"
#include "runtime/world/loaded_pack.hpp"
#include "runtime/world/town_events.hpp"

namespace burgh {

class Lookout;

namespace live {
class Crowd;
}

/// A point that a caller gives, perhaps without its height.
struct GivenSpot {
  Spot spot;
  bool has_height = true;
};

/// One world: a pack, and the layers that answer questions about it. It is for one thread at a time.
class RunningTown {
 public:
  explicit RunningTown(std::shared_ptr<const LoadedPack> loaded);
  ~RunningTown();

  [[nodiscard]] const Pack& pack() const { return loaded_->pack(); }
  [[nodiscard]] const Clock& clock() { return plan_.tools().clock; }
  [[nodiscard]] Plan& plan() { return plan_; }
  [[nodiscard]] Edits& edits() { return edits_; }
  [[nodiscard]] Deviations& deviations() { return edits_.deviations(); }
  /// Replaces the deviations, with an event for each that does not fit.
  void restore(Deviations deviations);
  /// The same for some rows, which have been checked.
  void take_in(std::span<const Row> rows);
  [[nodiscard]] TownEvents& events() { return events_; }

  /// Made when it is first needed.
  [[nodiscard]] live::Crowd& crowd();
  /// Goes on with the bodies of a world that had another pack.
  void take_crowd(RunningTown& old);
  /// Where her body is, if she has one.
  [[nodiscard]] std::optional<Spot> body_of(Ref<Resident> resident) const;
  /// The bodies of two who greet each other stand face to face until a moment. Their plans go on.
  void halt_bodies(Ref<Resident> one, Ref<Resident> other, TimeMs until_ms);

  /// The walkable spot for a point, which may be as far from the ground as a walker is wide.
  [[nodiscard]] std::optional<Spot> ground(const GivenSpot& point);
  [[nodiscard]] std::optional<Path> path(const GivenSpot& from, const GivenSpot& to);
  [[nodiscard]] std::vector<Ref<Resident>> near(const GivenSpot& centre, float radius_m, TimeMs from_ms,
                                                TimeMs until_ms);
  [[nodiscard]] const ReachIndex& reach_index() const { return loaded_->reach_index(); }
  [[nodiscard]] Lookout& lookout();
  void drop_caches();

 private:
  void report(std::vector<Misfit> misfits);

  std::shared_ptr<const LoadedPack> loaded_;
  Plan plan_;
  Edits edits_{plan_};
  TownEvents events_;
  std::shared_ptr<Lookout> lookout_;  ///< Made when it is first needed.
  std::unique_ptr<live::Crowd> crowd_;
};

}  // namespace burgh
