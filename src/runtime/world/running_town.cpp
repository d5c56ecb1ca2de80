#include "runtime/world/running_town.hpp"

#include <utility>

#include "runtime/live/crowd.hpp"
#include "runtime/plan/lookout/lookout.hpp"

namespace burgh {

RunningTown::RunningTown(std::shared_ptr<const LoadedPack> loaded)
    : loaded_(std::move(loaded)), plan_(loaded_->pack(), loaded_->atlas()) {}

RunningTown::~RunningTown() = default;

live::Crowd& RunningTown::crowd() {
  if (!crowd_) crowd_ = std::make_unique<live::Crowd>(plan_, edits_, loaded_->reach_index());
  return *crowd_;
}

void RunningTown::take_crowd(RunningTown& old) {
  if (old.crowd_) crowd().take_over(*old.crowd_);
}

std::optional<Spot> RunningTown::body_of(Ref<Resident> resident) const {
  const live::Track* track = crowd_ ? crowd_->track_of(resident) : nullptr;
  return track != nullptr ? std::optional(Spot{track->map, track->pose(crowd_->shown_ms()).at}) : std::nullopt;
}

void RunningTown::halt_bodies(Ref<Resident> one, Ref<Resident> other, TimeMs until_ms) {
  const std::optional<Spot> first = body_of(one);
  const std::optional<Spot> second = body_of(other);
  if (!first || !second) return;
  crowd_->halt(one, yaw_towards(first->at, second->at), until_ms);
  crowd_->halt(other, yaw_towards(second->at, first->at), until_ms);
}

void RunningTown::restore(Deviations deviations) {
  report(edits_.restore(std::move(deviations)));
}

void RunningTown::take_in(std::span<const Row> rows) {
  report(edits_.take_in(rows));
}

void RunningTown::report(std::vector<Misfit> misfits) {
  for (Misfit& misfit : misfits) {
    events_.add({"deviation_dropped",
                 {{"resident", std::move(misfit.resident)},
                  {"player", std::move(misfit.player)},
                  {"cause", std::move(misfit.cause)}}});
  }
}

std::optional<Spot> RunningTown::ground(const GivenSpot& point) {
  Navigator& navigator = plan_.tools().navigator;
  const float within_m = 2 * pack().only<Walker>().radius_m;
  return point.has_height ? navigator.ground(point.spot, within_m)
                          : navigator.ground(point.spot.map, {point.spot.at.x, point.spot.at.z}, within_m);
}

std::optional<Path> RunningTown::path(const GivenSpot& from, const GivenSpot& to) {
  const std::optional<Spot> start = ground(from);
  const std::optional<Spot> end = ground(to);
  if (!start || !end) return std::nullopt;
  return plan_.tools().navigator.path(*start, *end);
}

std::vector<Ref<Resident>> RunningTown::near(const GivenSpot& centre, float radius_m, TimeMs from_ms, TimeMs until_ms) {
  return nearby(plan_, loaded_->reach_index(), {centre.spot, radius_m, !centre.has_height}, from_ms, until_ms);
}

Lookout& RunningTown::lookout() {
  if (!lookout_) lookout_ = std::make_shared<Lookout>(plan_, loaded_->reach_index(), loaded_->haunt_index());
  return *lookout_;
}

void RunningTown::drop_caches() {
  plan_.drop_caches();
  if (lookout_) lookout_->drop_caches();
}

}  // namespace burgh
