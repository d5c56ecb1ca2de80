#pragma once

#include <algorithm>

#include "runtime/plan/overlay.hpp"
#include "runtime/rules/gate.hpp"

namespace burgh {

/// What planning reads.
struct Setting {
  PlanTools& tools;
  const Roster& roster;
  const Overlay& overlay;
};

/// The town as someone sees it at the moment of a decision. She knows the clock ahead but not the facts, so a change
/// that the game makes never alters what came before it. Each answer narrows the time for which all of them stand.
class Conditions final : public TownView {
 public:
  /// Whatever is consulted is added to `reads`, which may then hold repeats.
  Conditions(const Setting& setting, TimeMs now_ms, GateReads& reads)
      : setting_(setting), gates_(setting.tools.pack), now_ms_(now_ms), reads_(&reads) {}

  [[nodiscard]] bool holds(Gate gate);
  [[nodiscard]] Ref<Schedule> schedule(const Persona& persona);
  /// The same, looking as far as `horizon_ms` past changes that leave her with the same schedule.
  [[nodiscard]] Ref<Schedule> lasting_schedule(const Persona& persona, TimeMs horizon_ms);
  /// Whether she may cross a link on reaching it at `reached_ms`.
  [[nodiscard]] bool lets_through(const Subject& her, Ref<Link> link, bool back, TimeMs reached_ms);

  [[nodiscard]] TimeMs until_ms() const { return until_ms_; }
  /// When the clock alone could first open a door that has been found shut.
  [[nodiscard]] TimeMs retry_ms() const { return retry_ms_; }

  [[nodiscard]] double fact(Ref<Fact> fact, TimeMs time_ms) const override;
  /// By her orders and the hours of her schedule, and not by her every step: else planning one could mean planning all.
  [[nodiscard]] bool present(Ref<Resident> resident, TimeMs time_ms) const override;

 private:
  void narrow(TimeMs until_ms) const { until_ms_ = std::min(until_ms_, until_ms); }
  [[nodiscard]] bool keeps_present(const Subject& her);

  Setting setting_;
  Gates gates_;
  TimeMs now_ms_;
  GateReads* reads_;
  mutable TimeMs until_ms_ = kNever;
  TimeMs retry_ms_ = kNever;
  int depth_ = 0;
};

/// Whether a link's gate applies to her, going this way.
[[nodiscard]] bool is_guarded(const Pack& pack, const Subject& her, const Link& link, bool back);

}  // namespace burgh
