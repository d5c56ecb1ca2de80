#pragma once

#include <vector>

#include "runtime/live/berths.hpp"
#include "runtime/live/body.hpp"
#include "runtime/live/bypass.hpp"
#include "runtime/live/mind.hpp"
#include "runtime/plan/free/free_time.hpp"

namespace burgh::live {

/// Gives each body her aim: the end of her leg, or a way back to her plan. It is the only part of a tick that reads the
/// plan, and it touches no body but the one that it is asked about.
class Guide {
 public:
  Guide(Plan& plan, Space& space, Bodies& bodies, Scene& scene, std::vector<Event>& events);

  void resize(std::size_t slots);
  void begin_tick(TimeMs now_ms);
  /// After a jump in time.
  void forget_times();
  void solids_changed() { ++solids_version_; }

  /// Puts a new body where the plan has her.
  void embody(std::uint32_t slot, Ref<Resident> resident);
  /// Puts a new body where an earlier one stood, if there is still ground there, to walk back to her plan.
  void embody_at(std::uint32_t slot, Ref<Resident> resident, const Track& was, Spot spot);
  void disembody(std::uint32_t slot);
  /// Puts her where the plan has her at a moment.
  void warp(std::uint32_t slot, TimeMs time_ms);

  /// Starts to fetch what `serve` will read.
  void prefetch_body(std::uint32_t slot) const;
  void serve(std::uint32_t slot, std::uint8_t needs);
  /// After her plan may have changed. With `loaded`, she is put where it now has her if that is far.
  void refresh(std::uint32_t slot, TimeMs time_ms, bool loaded);
  /// After she has been moved by something other than her own steering.
  void displaced(std::uint32_t slot, bool other_map);
  /// After solids have changed, which may have covered her berth or uncovered her spot.
  void mind_solids(std::uint32_t slot);
  /// After a player has come or a place has been added.
  void alert(std::uint32_t slot);
  /// She stands and turns until a moment, unless she is under orders, in a doorway or in the air.
  void halt(std::uint32_t slot, float yaw, TimeMs until_ms);
  /// Ends her track at her first turn after a moment.
  void cut_short(std::uint32_t slot, TimeMs time_ms);

  [[nodiscard]] std::uint64_t id(std::uint32_t slot) const { return minds_[slot].id; }
  /// Those who have left the town, whose bodies are to go. The caller clears it.
  [[nodiscard]] std::vector<std::uint32_t>& departed() { return departed_; }
  void tell(Event::Kind kind, std::uint32_t slot);

 private:
  /// One body's parts.
  struct Her {
    std::uint32_t slot;
    Track& track;
    Aim& aim;
    Mind& mind;

    [[nodiscard]] Stance stance() const { return {track.at, aim.face, track.map}; }
    [[nodiscard]] float left_m() const { return length(aim.to - flat(track.at)); }
  };

  /// How much faster than her plan she walks to catch up with it.
  static constexpr float kHurry = 1.3F;

  [[nodiscard]] Her body(std::uint32_t slot) {
    return {slot, bodies_->tracks[slot], bodies_->aims[slot], minds_[slot]};
  }
  [[nodiscard]] Errand planned(Her her, TimeMs time_ms) {
    Errand errand{plan_->leg(her.track.resident, time_ms), time_ms};
    // Where a leg starts can depend on what the plan was asked before.
    errand.leg.start_ms = time_ms;
    return errand;
  }
  /// When her track ends, and so when anything that is decided now begins.
  [[nodiscard]] TimeMs soon_ms(Her her) const { return std::max(her.track.until_ms, now_ms_); }
  [[nodiscard]] bool in_doorway(Her her) const { return space_->ground(her.track.map).is_doorway(her.aim.face); }

  // Legs.
  void take_up(Her her, const Errand& errand);
  void aim_at_stand(Her her);
  void aim_along_walk(Her her);
  [[nodiscard]] bool is_done(Her her, std::uint8_t needs);
  [[nodiscard]] bool leave_doorway(Her her);
  [[nodiscard]] bool find_next(Her her);
  [[nodiscard]] Errand upcoming(Her her) const;
  void take_upcoming(Her her);
  [[nodiscard]] bool may_turn(Her her, const Leg& next, bool close);
  void proceed(Her her, std::uint8_t needs);
  void arrive(Her her);
  /// Settles her activity, and when she is next to call.
  void conclude(Her her);

  // Being put somewhere.
  void prepare(Her her, Ref<Resident> resident);
  void place(Her her, TimeMs time_ms);
  void put(Her her, const Stance& stance);
  void ride(Her her);
  [[nodiscard]] const Deviation* order_over(Her her, const Leg& leg, TimeMs time_ms) const;
  [[nodiscard]] bool still_stands(Her her, const Errand& errand);

  // Ways of her own.
  void rejoin(Her her);
  /// False, with nothing changed, if there is no way.
  [[nodiscard]] bool head_for(Her her, const Errand& goal, Spot target);
  void set_way(Her her, const Path& path, const Errand& goal);
  void find_way_back(Her her);
  [[nodiscard]] static Spot end_of(const Errand& goal);
  /// The first two resorts. False if both fail.
  [[nodiscard]] bool get_past_solid(Her her);
  [[nodiscard]] bool try_jump(Her her, const Block& block, float gap_m);
  [[nodiscard]] bool try_bypass(Her her, float ahead_m, float most_excess_m);
  void give_up(Her her);
  [[nodiscard]] static Errand stop_at(Spot spot, float yaw, TimeMs from_ms, TimeMs until_ms);
  void stand_still(Her her, float yaw, TimeMs until_ms);

  // Whims.
  void ponder(Her her);
  [[nodiscard]] bool keeps_whim(Her her);
  /// False if nothing could change her mind until the scene does.
  [[nodiscard]] bool think_afresh(Her her);
  void note_blocked(Her her, Spot goal);
  void list_prospects(Her her);
  void act_on(Her her, const Thought& thought);
  [[nodiscard]] bool shadow(Her her, const Observer& player);
  [[nodiscard]] bool escort(Her her);
  [[nodiscard]] bool listen(Her her, const Leg& leg);
  void end_whim(Her her);

  Plan* plan_;
  const Pack* pack_;
  Space* space_;
  Bodies* bodies_;
  Scene* scene_;
  std::vector<Event>* events_;
  Berths berths_;
  Bypass bypass_;
  std::vector<Mind> minds_;
  std::vector<std::uint32_t> departed_;
  TimeMs now_ms_ = 0;
  int searches_left_ = 0;
  std::uint64_t solids_version_ = 1;

  Path straight_;
  std::vector<Prospect> prospects_;
  std::vector<Whim> offers_;           ///< Beside each prospect.
  std::vector<std::uint32_t> guests_;  ///< By attraction.
};

}  // namespace burgh::live
