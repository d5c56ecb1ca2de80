#include "runtime/nav/grid_search.hpp"

#include <algorithm>

namespace burgh::nav {
namespace {

/// What a turn costs, in tiles: enough to break ties and no more.
constexpr double kTurn = 0.01;
/// Coordinates closer than this, in cells, are the same.
constexpr double kSame = 2e-3;

double along_axes(Point a, Point b) {
  return std::abs(a.x - b.x) + std::abs(a.z - b.z);
}

}  // namespace

Grid::Grid(const Mesh& mesh, float tile_m) : side(tile_m / mesh.cell_m()) {
  first = {std::floor(mesh.low().x / side), std::floor(mesh.low().z / side)};
  const Point size = Point{std::floor(mesh.high().x / side) + 1, std::floor(mesh.high().z / side) + 1} - first;
  if (!(size.x * size.z <= 2 * kMostTiles)) return;
  columns = static_cast<std::uint32_t>(size.x);
  rows = static_cast<std::uint32_t>(size.z);
  tiles.resize(std::size_t{columns} * rows);
  const auto hold = [&](std::uint32_t tile) { return mesh.tucked({centre(tile), tiles[tile].face}); };
  for (std::uint32_t tile = 0; tile < tiles.size(); ++tile) {
    const std::optional<Foothold> ground = mesh.nearest(centre(tile), std::nullopt, 0);
    if (!ground) continue;
    tiles[tile].face = ground->face;
    if (tile % columns > 0 && tiles[tile - 1].face != kNone) {
      tiles[tile - 1].east = static_cast<float>(mesh.trace(hold(tile - 1), hold(tile)));
    }
    if (tile >= columns && tiles[tile - columns].face != kNone) {
      tiles[tile - columns].south = static_cast<float>(mesh.trace(hold(tile - columns), hold(tile)));
    }
  }
}

GridSearch::Elbow GridSearch::elbow(Foothold end, Foothold hold) const {
  Elbow best{hold};
  for (const Point at : {Point{hold.at.x, end.at.z}, Point{end.at.x, hold.at.z}}) {
    const std::optional<Foothold> ground = mesh_->nearest(at, mesh_->height(end.face, end.at), 0);
    if (!ground) continue;
    const Foothold bend = mesh_->tucked(*ground);
    const double cost = mesh_->trace(end, bend) + mesh_->trace(bend, hold);
    if (cost < best.cost - kSame) best = {hold, bend, cost};
  }
  return best;
}

/// Lists the ways between an end and its own tile's centre or, failing that, the centres round it.
void GridSearch::join(Foothold end, std::vector<Elbow>& elbows) const {
  elbows.clear();
  const Point own = Point{std::floor(end.at.x / grid_->side), std::floor(end.at.z / grid_->side)} - grid_->first;
  for (int ring = 0; ring <= 2 && elbows.empty(); ++ring) {
    for (int south = -ring; south <= ring; ++south) {
      for (int east = -ring; east <= ring; ++east) {
        const Point at{own.x + east, own.z + south};
        if (at.x < 0 || at.z < 0 || at.x >= grid_->columns || at.z >= grid_->rows) continue;
        const auto tile = static_cast<std::uint32_t>(at.z * grid_->columns + at.x);
        if (grid_->tiles[tile].face == kNone) continue;
        Elbow way = elbow(end, mesh_->tucked({grid_->centre(tile), grid_->tiles[tile].face}));
        way.tile = tile;
        if (way.cost < kFar) elbows.push_back(way);
      }
    }
  }
}

/// A state is twice a tile's number, plus one when it is reached along z.
void GridSearch::reach(std::uint32_t state, std::uint32_t parent, double cost) {
  Visit& visit = visits_[state];
  if (visit.done || cost >= visit.cost) return;
  visit = {cost, parent};
  const Point rest = goal_ - grid_->centre(state / 2);
  const bool must_turn = std::abs(state % 2 == 0 ? rest.z : rest.x) > grid_->side / 2;
  // Leaning a little on the estimate makes the search follow one of many equal ways to its end.
  const double least =
      mesh_->least_cost() * (along_axes(rest, {}) * (1 + 1e-6) + (must_turn ? kTurn * grid_->side : 0));
  queue_.push(cost + least, state);
}

void GridSearch::spread(std::uint32_t state) {
  const std::uint32_t tile = state / 2;
  const std::uint32_t columns = grid_->columns;
  const double cost = visits_[state].cost;
  const auto step = [&](std::uint32_t to, std::uint32_t axis, double price) {
    const double turn = axis == state % 2 ? 0 : kTurn * grid_->side * mesh_->least_cost();
    if (price < kFar) reach(2 * to + axis, state, cost + price + turn);
  };
  step(tile + 1, 0, grid_->tiles[tile].east);
  step(tile + columns, 1, grid_->tiles[tile].south);
  if (tile % columns > 0) step(tile - 1, 0, grid_->tiles[tile - 1].east);
  if (tile >= columns) step(tile - columns, 1, grid_->tiles[tile - columns].south);
}

/// Lists the way's points from the goal back to the start.
bool GridSearch::find_holds(Foothold from, Foothold to) {
  join(from, starts_);
  join(to, ends_);
  if (starts_.empty() || ends_.empty() || starts_[0].tile == ends_[0].tile) {
    const Elbow direct = elbow(from, to);
    holds_ = {to, direct.bend, from};
    if (direct.cost < kFar) return true;
    if (ends_.empty()) return false;
  }
  goal_ = ends_[0].hold.at;
  visits_.wipe(2 * grid_->tiles.size());
  queue_.clear();
  for (const Elbow& start : starts_) {
    for (const std::uint32_t axis : {0U, 1U}) reach(2 * start.tile + axis, kNone, start.cost);
  }
  while (!queue_.empty()) {
    std::uint32_t state = queue_.pop().number;
    if (visits_[state].done) continue;
    visits_[state].done = true;
    const auto end = std::ranges::find(ends_, state / 2, &Elbow::tile);
    if (end == ends_.end()) {
      spread(state);
      continue;
    }
    holds_ = {to, end->bend, end->hold};
    while (visits_[state].parent != kNone) {
      state = visits_[state].parent;
      holds_.push_back(mesh_->tucked({grid_->centre(state / 2), grid_->tiles[state / 2].face}));
    }
    holds_.push_back(std::ranges::find(starts_, state / 2, &Elbow::tile)->bend);
    holds_.push_back(from);
    return true;
  }
  return false;
}

double GridSearch::find(const Mesh& mesh, const Grid& grid, Foothold from, Foothold to, Trail& trail) {
  mesh_ = &mesh;
  grid_ = &grid;
  if (!find_holds(from, to)) return kFar;
  std::reverse(holds_.begin(), holds_.end());
  straighten();
  trail.clear();
  double cost = 0;
  for (std::size_t i = 0; i + 1 < holds_.size(); ++i) {
    const double leg = mesh.trace(holds_[i], holds_[i + 1], &trail);
    // Each step was clear, so a run of them can only have grazed a corner.
    if (leg == kFar) trail.push_back({holds_[i].at, holds_[i].face, true});
    cost += leg == kFar ? mesh.faces()[holds_[i].face].cost * span(holds_[i].at, holds_[i + 1].at) : leg;
  }
  trail.push_back({to.at, to.face, true});
  return cost;
}

/// Drops each point that is in line with its neighbours, which also undoes any doubling back.
void GridSearch::straighten() {
  const auto in_line = [](Point a, Point b, Point c) {
    return (std::abs(a.x - b.x) < kSame && std::abs(b.x - c.x) < kSame) ||
           (std::abs(a.z - b.z) < kSame && std::abs(b.z - c.z) < kSame) || along_axes(a, b) < kSame ||
           along_axes(b, c) < kSame;
  };
  std::size_t kept = 0;
  for (const Foothold hold : holds_) {
    while (kept >= 2 && in_line(holds_[kept - 2].at, holds_[kept - 1].at, hold.at)) --kept;
    holds_[kept++] = hold;
  }
  holds_.resize(kept);
}

}  // namespace burgh::nav
