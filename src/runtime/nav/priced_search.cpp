#include "runtime/nav/priced_search.hpp"

#include <algorithm>

namespace burgh::nav {
namespace {

/// How far apart the points on an edge are, where the cost changes there and where it does not.
constexpr double kBorderSpacingM = 4;
constexpr double kInnerSpacingM = 10;
constexpr int kMostGaps = 8;
constexpr int kSlides = 2;
/// A bend has to save this share of the cost to be worth making.
constexpr double kWorthwhile = 1e-3;

/// The point from `a` to `b` through which the way from `before` to `after` costs least.
Point cheapest_between(Point a, Point b, Point before, double cost_before, Point after, double cost_after) {
  for (int i = 0; i < 16; ++i) {
    const Point middle = (a + b) * 0.5;
    const double slope = cost_before * dot(middle - before, b - a) * span(middle, after) +
                         cost_after * dot(middle - after, b - a) * span(middle, before);
    (slope > 0 ? b : a) = middle;
  }
  return (a + b) * 0.5;
}

}  // namespace

/// Goes on from an entry to the points on its face's other edges.
void PricedSearch::spread(std::uint32_t number, Point goal) {
  const Entry from = entries_[number];
  const Face& face = mesh_->faces()[from.face];
  const std::span<const Edge> edges = mesh_->edges();
  for (std::uint32_t i = face.first_edge; i < face.first_edge + face.edge_count; ++i) {
    if (edges[i].across == kNone) continue;
    // The way may run along cheaper ground and leave it by the edge that it came in by.
    const float cost_across = mesh_->faces()[edges[i].across].cost;
    if (i == from.edge && cost_across <= face.cost) continue;
    const Point a = corner(edges[i]);
    const Point b = corner(edges[next_edge(face, i)]);
    const double spacing_m = cost_across == face.cost ? kInnerSpacingM : kBorderSpacingM;
    const int gaps = static_cast<int>(std::min<double>(kMostGaps, 1 + span(a, b) * mesh_->cell_m() / spacing_m));
    std::uint32_t& first = first_entries_[i];
    // Stepping back onto ground of the same cost gains nothing if that side has been reached for less.
    const std::uint32_t opposite = cost_across == face.cost ? first_entries_[edges[i].twin] : 0;
    if (first == 0) {
      first = static_cast<std::uint32_t>(entries_.size());
      for (int k = 0; k <= gaps; ++k) {
        entries_.push_back({a + (b - a) * (static_cast<double>(k) / gaps), edges[i].across, edges[i].twin});
      }
      // One more lies squarely opposite the first point to see the edge, so that the spacing bends no short way.
      entries_.push_back({nearest_on(a, b, from.at), edges[i].across, edges[i].twin});
    }
    for (std::uint32_t k = first; k <= first + gaps + 1; ++k) {
      Entry& to = entries_[k];
      const double cost = from.cost + face.cost * span(from.at, to.at);
      if (cost >= to.cost - 1e-6) continue;
      if (opposite != 0 && k <= first + gaps && entries_[opposite + gaps - (k - first)].cost < cost - 1e-6) continue;
      to.cost = cost;
      to.parent = number;
      queue_.push(cost + mesh_->least_cost() * span(to.at, goal), k);
    }
  }
}

bool PricedSearch::find_chain(Foothold from, Foothold to) {
  entries_.assign(1, {.at = from.at, .face = from.face, .cost = 0});
  first_entries_.wipe(mesh_->edges().size());
  queue_.clear();
  queue_.push(0, 0);
  Entry goal{to.at, to.face};
  while (!queue_.empty()) {
    const auto [least, number] = queue_.pop();
    if (least >= goal.cost) break;
    const Entry& entry = entries_[number];
    if (least > entry.cost + mesh_->least_cost() * span(entry.at, to.at)) continue;
    if (entry.face == to.face) {
      const double cost = entry.cost + mesh_->faces()[to.face].cost * span(entry.at, to.at);
      if (cost < goal.cost) goal = {to.at, to.face, kNone, number, cost};
    }
    spread(number, to.at);
  }
  if (goal.parent == kNone) return false;
  chain_.assign(1, goal);
  while (chain_.back().parent != kNone) chain_.push_back(entries_[chain_.back().parent]);
  std::reverse(chain_.begin(), chain_.end());
  return true;
}

void PricedSearch::pull_taut(TautSearch& taut, Trail& trail) {
  trail.clear();
  for (Stretch& stretch : stretches_) {
    stretch.first_stride = trail.size();
    const Foothold from = mesh_->tucked({chain_[stretch.first].at, chain_[stretch.first].face});
    const Foothold to = mesh_->tucked({chain_[stretch.last].at, chain_[stretch.last - 1].face});
    if (taut.find(*mesh_, from, to, trail)) continue;
    for (std::size_t i = stretch.first; i < stretch.last; ++i) trail.push_back({chain_[i].at, chain_[i].face, true});
  }
  trail.push_back({chain_.back().at, chain_.back().face, true});
}

void PricedSearch::slide_changes(const Trail& trail) {
  for (std::size_t i = 1; i < stretches_.size(); ++i) {
    const std::size_t stride = stretches_[i].first_stride;
    std::size_t before = stride - 1;
    while (!trail[before].bends) --before;
    std::size_t after = stride + 1;
    while (!trail[after].bends) ++after;
    const Point from = before == stretches_[i - 1].first_stride ? chain_[stretches_[i - 1].first].at : trail[before].at;
    Entry& change = chain_[stretches_[i].first];
    const Face& face = mesh_->faces()[change.face];
    change.at =
        cheapest_between(corner(mesh_->edges()[change.edge]), corner(mesh_->edges()[next_edge(face, change.edge)]),
                         from, mesh_->faces()[trail[before].face].cost, trail[after].at, face.cost);
  }
}

double PricedSearch::cost_of(const Trail& trail, std::size_t first, std::size_t last) const {
  double cost = 0;
  for (std::size_t i = first; i < last; ++i) {
    cost += mesh_->faces()[trail[i].face].cost * span(trail[i].at, trail[i + 1].at);
  }
  return cost;
}

/// Drops the bends that a straight line does as well without.
void PricedSearch::cut_bends(Trail& trail) {
  constexpr int kMostMisses = 3;
  const auto hold = [&](std::size_t i) { return mesh_->tucked({trail[i].at, trail[i].face}); };
  spare_.clear();
  for (std::size_t first = 0; first + 1 < trail.size();) {
    std::size_t next = first + 1;
    while (!trail[next].bends) ++next;
    std::size_t best = next;
    int misses = 0;
    for (std::size_t last = next + 1; last < trail.size() && misses < kMostMisses; ++last) {
      if (!trail[last].bends) continue;
      const bool pays = mesh_->trace(hold(first), hold(last)) <= cost_of(trail, first, last) * (1 + kWorthwhile);
      misses = pays ? 0 : misses + 1;
      if (pays) best = last;
    }
    if (best == next) {
      for (std::size_t i = first; i < next; ++i) spare_.push_back(trail[i]);
    } else {
      mesh_->trace(hold(first), hold(best), &spare_);
    }
    first = best;
  }
  spare_.push_back(trail.back());
  trail.swap(spare_);
}

double PricedSearch::find(const Mesh& mesh, TautSearch& taut, Foothold from, Foothold to, Trail& trail) {
  mesh_ = &mesh;
  if (!find_chain(from, to)) return kFar;
  stretches_.assign(1, {});
  for (std::size_t i = 1; i < chain_.size(); ++i) {
    stretches_.back().last = i;
    if (mesh.faces()[chain_[i].face].cost != mesh.faces()[chain_[i - 1].face].cost) stretches_.push_back({i, i});
  }
  pull_taut(taut, trail);
  for (int i = 0; i < kSlides && stretches_.size() > 1; ++i) {
    slide_changes(trail);
    pull_taut(taut, trail);
  }
  cut_bends(trail);
  const double cost = cost_of(trail, 0, trail.size() - 1);
  spare_.clear();
  const double straight = mesh.trace(from, to, &spare_);
  if (straight > cost * (1 + kWorthwhile)) return cost;
  spare_.push_back(trail.back());
  trail.swap(spare_);
  return straight;
}

}  // namespace burgh::nav
