#include "runtime/nav/router.hpp"

#include <algorithm>
#include <utility>

namespace burgh::nav {
namespace {

/// Visits the crossings of a list, and one more that is given by its number plus one.
template <class Visit>
void each_of(const std::vector<std::uint32_t>& crossings, std::uint32_t extra, Visit&& visit) {
  for (const std::uint32_t crossing : crossings) visit(crossing);
  if (extra != 0) visit(extra - 1);
}

}  // namespace

double Router::least_walk_ms(std::uint32_t zone, const Stand& from, const Stand& to) const {
  return 1000.0 * graph_->zones()[zone].least_cost * flat_distance(from.spot.at, to.spot.at) / traveller_->speed_m_s;
}

double Router::cross_ms(const Crossing& crossing) const {
  return static_cast<double>(
      step_ms(terrains_->pack(), {crossing.from.spot}, {crossing.to.spot, crossing.link}, traveller_->speed_m_s));
}

const Stand& Router::end_of(const Move& move) const {
  return move.crossing == kNone ? from_ : graph_->crossings()[move.crossing].to;
}

void Router::open_dead_ends() {
  const std::vector<Zone>& zones = graph_->zones();
  descents_.wipe(zones.size());
  ascents_.wipe(zones.size());
  for (const Zone* zone = &zones[to_zone_]; zone->way_in != kNone; zone = &zones[zone->hangs_on]) {
    descents_[zone->hangs_on] = zone->way_in + 1;
  }
  for (const Zone* zone = &zones[from_zone_]; zone->way_out != kNone; zone = &zones[zone->hangs_on]) {
    ascents_[zone->hangs_on] = zone->way_out + 1;
  }
}

/// Works back from the goal by straight lines, as far as the start. False if no links lead from one to the other.
bool Router::estimate() {
  const std::vector<Crossing>& crossings = graph_->crossings();
  progress_.wipe(crossings.size());
  queue_.clear();
  horizon_ms_ = kFar;
  const auto work_back = [&](std::uint32_t zone, const Stand& target, double rest_ms) {
    if (zone == from_zone_) horizon_ms_ = std::min(horizon_ms_, rest_ms + least_walk_ms(zone, from_, target));
    each_of(graph_->zones()[zone].entrances, ascents_[zone], [&](std::uint32_t number) {
      Progress& progress = progress_[number];
      if (progress.estimated) return;
      const Crossing& crossing = crossings[number];
      const double total_ms = rest_ms + least_walk_ms(zone, crossing.to, target) + cross_ms(crossing);
      if (total_ms >= progress.rest_ms) return;
      progress.rest_ms = total_ms;
      queue_.push(total_ms, number);
    });
  };
  work_back(to_zone_, to_, 0);
  while (!queue_.empty()) {
    const auto [rest_ms, number] = queue_.pop();
    if (rest_ms >= horizon_ms_) {
      horizon_ms_ = rest_ms;
      break;
    }
    if (std::exchange(progress_[number].estimated, true)) continue;
    work_back(crossings[number].from_zone, crossings[number].from, rest_ms);
  }
  return horizon_ms_ < kFar;
}

void Router::spread(std::uint32_t number) {
  const Move move = moves_[number];
  const Stand& here = end_of(move);
  const std::uint32_t zone = move.crossing == kNone ? from_zone_ : graph_->crossings()[move.crossing].to_zone;
  const auto offer = [&](std::uint32_t crossing, const Stand& target, double rest_ms) {
    queue_.push(move.cost_ms + least_walk_ms(zone, here, target) + rest_ms, moves_.size());
    moves_.push_back({number, crossing});
  };
  each_of(graph_->zones()[zone].exits, descents_[zone], [&](std::uint32_t crossing) {
    const Progress& progress = progress_[crossing];
    if (!progress.crossed) offer(crossing, graph_->crossings()[crossing].from, std::min(progress.rest_ms, horizon_ms_));
  });
  if (zone == to_zone_) offer(kNone, to_, 0);
}

/// Finds a move's real walk, and queues it again if it can be made.
void Router::walk(std::uint32_t number, Pathfinder& pathfinder) {
  Move& move = moves_[number];
  const Move& before = moves_[move.parent];
  const Stand& start = end_of(before);
  const Crossing* crossing = move.crossing == kNone ? nullptr : &graph_->crossings()[move.crossing];
  points_.push_back({start.spot});
  move.first_point = points_.size();
  const double cost_m =
      pathfinder.walk((*terrains_)[start.spot.map], start, crossing != nullptr ? crossing->from : to_, points_);
  if (cost_m == kFar) return;
  move.cost_ms = before.cost_ms + 1000 * cost_m / traveller_->speed_m_s;
  move.after_ms = before.after_ms;
  for (std::size_t i = move.first_point; i < points_.size(); ++i) {
    move.after_ms += step_ms(terrains_->pack(), points_[i - 1], points_[i], traveller_->speed_m_s);
  }
  double least_ms = move.cost_ms;
  if (crossing != nullptr) {
    if (traveller_->may_cross && !traveller_->may_cross(crossing->link, crossing->back, move.after_ms)) return;
    points_.push_back({crossing->to.spot, crossing->link, crossing->back});
    least_ms += std::min(progress_[move.crossing].rest_ms, horizon_ms_);
    move.cost_ms += cross_ms(*crossing);
    move.after_ms += static_cast<TimeMs>(cross_ms(*crossing));
  }
  move.last_point = points_.size();
  move.walked = true;
  queue_.push(least_ms, number);
}

Path Router::path_to(std::uint32_t last) const {
  std::size_t count = 1;
  for (std::uint32_t i = last; i != 0; i = moves_[i].parent) count += moves_[i].last_point - moves_[i].first_point;
  Path path(count, {from_.spot});
  for (std::uint32_t i = last; i != 0; i = moves_[i].parent) {
    for (std::size_t point = moves_[i].last_point; point > moves_[i].first_point;) path[--count] = points_[--point];
  }
  return path;
}

std::optional<Path> Router::find(const Terrains& terrains, const LinkGraph& graph, Pathfinder& pathfinder,
                                 const Stand& from, const Stand& to, const Traveller& traveller) {
  terrains_ = &terrains;
  graph_ = &graph;
  traveller_ = &traveller;
  from_ = from;
  to_ = to;
  from_zone_ = graph.zone_of(terrains, from);
  to_zone_ = graph.zone_of(terrains, to);
  open_dead_ends();
  if (!estimate()) return std::nullopt;
  moves_.assign(1, {});
  points_.clear();
  queue_.clear();
  spread(0);
  while (!queue_.empty()) {
    const std::uint32_t number = queue_.pop().number;
    const Move& move = moves_[number];
    if (move.crossing != kNone && progress_[move.crossing].crossed) continue;
    if (!move.walked) {
      walk(number, pathfinder);
    } else if (move.crossing == kNone) {
      return path_to(number);
    } else {
      progress_[move.crossing].crossed = true;
      spread(number);
    }
  }
  return std::nullopt;
}

}  // namespace burgh::nav
