#pragma once

#include <span>
#include <vector>

#include "runtime/live/census.hpp"
#include "runtime/live/guide.hpp"
#include "runtime/live/jobs.hpp"
#include "runtime/live/steering.hpp"
#include "runtime/plan/edits.hpp"

namespace burgh::live {

/// The bodies of one world, and what the game has put among them.
class Crowd {
 public:
  Crowd(Plan& plan, Edits& edits, const ReachIndex& index);
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  ~Crowd();

  /// Goes on from the crowd of a world that had another pack.
  void take_over(Crowd& old);

  /// Whoever edits it calls the fitting one of the next three.
  [[nodiscard]] Scene& scene() { return scene_; }
  void solids_changed() { solids_stale_ = true; }
  /// After the settings have changed, or an observer has come or gone, or has another zone or player.
  void watchers_changed();
  void attraction_added() { alert_ = true; }
  [[nodiscard]] Jobs& jobs() { return jobs_; }
  [[nodiscard]] Space& space() { return space_; }

  /// Runs every tick up to a moment. After a jump in time, everyone is put where the plan has her.
  void step(TimeMs time_ms);
  /// What happened in the last step.
  [[nodiscard]] std::span<const Event> events() const { return std::span(events_).first(told_); }
  [[nodiscard]] const Bodies& bodies() const { return bodies_; }
  /// The moment of the last step.
  [[nodiscard]] TimeMs shown_ms() const { return shown_ms_; }
  /// Null if she has no body.
  [[nodiscard]] const Track* track_of(Ref<Resident> resident) const;

  /// Her body has got to here by the moment of the last step. False if there is no ground near.
  bool report(Ref<Resident> resident, Spot spot);
  /// Her body stands until a moment, and then catches up with her plan.
  void halt(Ref<Resident> resident, float yaw, TimeMs until_ms);

 private:
  struct Sighting {
    Shelf<Observer>::Key key;
    Spot spot;
  };

  [[nodiscard]] std::uint32_t slot_of(Ref<Resident> resident) const;
  void start_over(TimeMs time_ms);
  void absorb_revisions(TimeMs time_ms);
  void renumber();
  void absorb_solids();
  void sight_players(TimeMs time_ms);
  void lead_followers(TimeMs time_ms);

  void tick();
  void come_and_go();
  void serve_callers();
  void steer_batch(std::uint32_t batch);
  void commit(std::uint32_t batches);

  std::uint32_t new_slot(Ref<Resident> resident);
  void despawn(std::uint32_t slot);
  void despawn_departed();

  Plan* plan_;
  Edits* edits_;
  Scene scene_;
  Jobs jobs_;
  Space space_;
  Bodies bodies_;
  std::vector<Event> events_;
  Guide guide_;
  Census census_;
  Neighbours neighbours_;
  Plan::Revisions revisions_;

  bool started_ = false;
  bool solids_stale_ = false;
  bool alert_ = false;
  TimeMs now_ms_ = 0;  ///< Of the latest tick.
  TimeMs shown_ms_ = 0;
  TimeMs census_ms_ = -kNever;
  TimeMs refile_ms_ = -kNever;
  TimeMs lead_ms_ = -kNever;
  std::size_t told_ = 0;  ///< How many of the events belong to the last step.

  std::vector<std::uint32_t> slots_;      ///< By resident.
  std::vector<std::uint32_t> positions_;  ///< By slot: where it stands in the live list.
  std::vector<std::uint32_t> free_slots_;
  std::vector<Steered> steered_;  ///< A stretch for each batch.
  std::vector<std::uint32_t> steered_counts_;
  std::vector<Steered> callers_;
  std::vector<Sighting> sightings_;
  std::vector<Intruder> intruders_;
};

}  // namespace burgh::live
