#include "runtime/nav/mesh.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace burgh::nav {
namespace {

/// How far a point on a rim is moved inside, in cells.
constexpr double kTuck = 1e-4;
/// How far off the ground a point may lie and still be taken to stand on it.
constexpr double kStrayM = 0.05;
/// The baker keeps well within these.
constexpr double kFurthestGroundM = 200'000;
constexpr float kLeastCellM = 1e-3F;

}  // namespace

Mesh::Mesh(const Pack& pack, const Map& map)
    : faces_(pack[map.faces]),
      edges_(pack[map.edges]),
      floors_(pack[map.floors]),
      uses_(pack[map.floor_uses]),
      headroom_m_(pack.only<Walker>().height_m),
      step_m_(pack.only<Walker>().step_m) {
  if (map.cell_m >= kLeastCellM) cell_m_ = map.cell_m;
  if (cell_m_ != map.cell_m || !is_sound()) faces_ = {};
  if (faces_.empty()) return;
  cells_per_m_ = 1 / cell_m_;
  least_cost_ = faces_[0].cost;
  for (const Face& face : faces_) {
    level_ = level_ && face.floor_count == 0 && face.low_m == faces_[0].low_m;
    priced_ = priced_ || face.cost != faces_[0].cost;
    least_cost_ = std::min<double>(least_cost_, face.cost);
  }
  index_faces();
  if (!level_) heights_ = Heights(faces_, uses_, floors_);
  slack_ = 1e-3 + 2e-7 * std::max({-low_.x, -low_.z, high_.x, high_.z});
}

bool Mesh::is_sound() const {
  const auto is_near = [](double at_m) { return std::abs(at_m) <= kFurthestGroundM; };
  std::uint64_t edge_count = 0;
  for (const Face& face : faces_) {
    if (face.first_edge != edge_count || face.edge_count < 3 || face.island >= faces_.size() || !is_near(face.low_m) ||
        std::uint64_t{face.first_floor} + face.floor_count > uses_.size() || !(face.cost > 1e-3F && face.cost < 1e4F)) {
      return false;
    }
    edge_count += face.edge_count;
  }
  if (edge_count > edges_.size()) return false;
  const auto sound_edge = [&](std::uint32_t face, std::uint32_t number) {
    const Edge& edge = edges_[number];
    if (!is_near(edge.x * cell_m_) || !is_near(edge.z * cell_m_)) return false;
    if (edge.bend != kNone && edge.bend >= edges_.size()) return false;
    if (edge.across == kNone) return true;
    if (edge.across >= faces_.size()) return false;
    const Face& other = faces_[edge.across];
    if (edge.twin - other.first_edge >= other.edge_count) return false;
    // Searches count on the two sides of an edge being the same line.
    const Edge& twin = edges_[edge.twin];
    return twin.across == face && twin.twin == number &&
           corner(twin) == corner(edges_[next_edge(faces_[face], number)]);
  };
  for (std::uint32_t face = 0; face < faces_.size(); ++face) {
    for (std::uint32_t i = 0; i < faces_[face].edge_count; ++i) {
      if (!sound_edge(face, faces_[face].first_edge + i)) return false;
    }
  }
  const auto sound_corner = [&](Vec3 at) { return is_near(at.x) && is_near(at.y) && is_near(at.z); };
  const auto sound_floor = [&](const Floor& it) {
    return sound_corner(it.a) && sound_corner(it.b) && sound_corner(it.c);
  };
  return std::ranges::all_of(floors_, sound_floor) &&
         std::ranges::all_of(uses_, [&](FloorUse use) { return use.floor < floors_.size(); });
}

void Mesh::index_faces() {
  const auto widen = [](Box& box, Point at) {
    box = {{std::min(box.low.x, at.x), std::min(box.low.z, at.z)},
           {std::max(box.high.x, at.x), std::max(box.high.z, at.z)}};
  };
  Box all;
  for (const Face& face : faces_) {
    Box& box = boxes_.emplace_back();
    for (const Edge& edge : edges_.subspan(face.first_edge, face.edge_count)) widen(box, corner(edge));
    widen(all, box.low);
    widen(all, box.high);
  }
  low_ = all.low;
  high_ = all.high;
  const Point size = high_ - low_ + Point{1, 1};
  buckets_per_cell_ = std::sqrt(4.0 * static_cast<double>(faces_.size()) / (size.x * size.z));
  columns_ = static_cast<int>(size.x * buckets_per_cell_) + 1;
  rows_ = static_cast<int>(size.z * buckets_per_cell_) + 1;

  const auto each_listing = [&](auto&& visit) {
    for (auto face = static_cast<std::uint32_t>(faces_.size()); face-- > 0;) {
      const Box& box = boxes_[face];
      for (int z = row(box.low.z); z <= row(box.high.z); ++z) {
        for (int x = column(box.low.x); x <= column(box.high.x); ++x) visit(bucket_starts_[z * columns_ + x], face);
      }
    }
  };
  bucket_starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
  each_listing([](std::uint32_t& count, std::uint32_t) { ++count; });
  std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
  bucket_faces_.resize(bucket_starts_.back());
  each_listing([&](std::uint32_t& start, std::uint32_t face) { bucket_faces_[--start] = face; });
}

int Mesh::column(double x) const {
  return static_cast<int>(std::clamp((x - low_.x) * buckets_per_cell_, 0.0, columns_ - 1.0));
}

int Mesh::row(double z) const {
  return static_cast<int>(std::clamp((z - low_.z) * buckets_per_cell_, 0.0, rows_ - 1.0));
}

std::span<const std::uint32_t> Mesh::bucket(int column, int row) const {
  const std::uint32_t* start = &bucket_starts_[row * columns_ + column];
  return {bucket_faces_.data() + start[0], bucket_faces_.data() + start[1]};
}

/// Whether the point is inside the face and clear of its rim.
bool Mesh::holds(std::uint32_t face, Point at) const {
  const Box& box = boxes_[face];
  if (at.x < box.low.x || at.x > box.high.x || at.z < box.low.z || at.z > box.high.z) return false;
  const std::span<const Edge> rim = edges_.subspan(faces_[face].first_edge, faces_[face].edge_count);
  Point from = corner(rim.back());
  for (const Edge& edge : rim) {
    const Point to = corner(edge);
    if (cross(to - from, at - from) <= 1e-6) return false;
    from = to;
  }
  return true;
}

Point Mesh::nearest_in(std::uint32_t face, Point at) const {
  const std::span<const Edge> rim = edges_.subspan(faces_[face].first_edge, faces_[face].edge_count);
  Point best = at;
  double least = kFar;
  Point from = corner(rim.back());
  for (const Edge& edge : rim) {
    const Point to = corner(edge);
    if (cross(to - from, at - from) <= 0) {
      const Point near = nearest_on(from, to, at);
      if (dot(near - at, near - at) < least) {
        least = dot(near - at, near - at);
        best = near;
      }
    }
    from = to;
  }
  return best;
}

Foothold Mesh::tucked(Foothold hold) const {
  if (holds(hold.face, hold.at)) return hold;
  const Face& face = faces_[hold.face];
  Point middle;
  for (const Edge& edge : edges_.subspan(face.first_edge, face.edge_count)) middle = middle + corner(edge);
  middle = middle * (1.0 / face.edge_count);
  const Point rim = nearest_in(hold.face, hold.at);
  return {rim + (middle - rim) * (kTuck / std::max(kTuck, span(rim, middle))), hold.face};
}

/// The best ground so far. Its score, in cells, is never less than its distance seen from above.
struct Mesh::Choice {
  Foothold hold;
  double score = kFar;
  float height_m = 0;
};

void Mesh::choose(Point at, std::optional<float> height_m, double within, Choice& best) const {
  for (int z = row(at.z - within); z <= row(at.z + within); ++z) {
    for (int x = column(at.x - within); x <= column(at.x + within); ++x) {
      for (const std::uint32_t face : bucket(x, z)) {
        const Box& box = boxes_[face];
        const double gap = std::max({box.low.x - at.x, at.x - box.high.x, box.low.z - at.z, at.z - box.high.z});
        if (gap > std::min(within, best.score + slack_)) continue;
        Point near = nearest_in(face, at);
        double score = span(near, at);
        if (score > within) continue;
        const float y = height(face, near);
        if (score <= slack_) score = 0;
        if (height_m && !level_) {
          // Within a step of the height asked for, a point's own ground beats the ground beside it.
          const double off_m = std::abs(y - *height_m);
          score += (std::max(0.0, off_m - step_m_) + 1e-3 * off_m) * cells_per_m_;
        } else if (!height_m && faces_[face].outlying != 0) {
          score += level_ ? 0 : headroom_m_ * cells_per_m_;
        }
        if (score < best.score || (score == best.score && y < best.height_m)) {
          best = {{span(near, at) <= slack_ ? at : near, face}, score, y};
        }
      }
    }
  }
}

std::optional<Foothold> Mesh::nearest(Point at, std::optional<float> height_m, double within) const {
  if (faces_.empty() || !std::isfinite(at.x + at.z + height_m.value_or(0)) || !(within >= 0)) return std::nullopt;
  if (level_) {
    for (const std::uint32_t face : bucket(column(at.x), row(at.z))) {
      if (holds(face, at)) return Foothold{at, face};
    }
  }
  within = std::min(within, span(at, low_) + span(low_, high_)) + slack_;
  Choice best;
  double reach = slack_;
  while (true) {
    choose(at, height_m, reach, best);
    if (best.score <= reach || reach >= within) break;
    reach = std::min({within, best.score, std::max(4 * reach, 8.0)});
  }
  return best.hold.face == kNone ? std::nullopt : std::optional(best.hold);
}

std::optional<Foothold> Mesh::locate(Vec3 at) const {
  const std::optional<Foothold> hold = nearest(in_cells(at), at.y, kStrayM * cells_per_m_);
  if (!hold || std::abs(height(hold->face, hold->at) - at.y) > std::max(headroom_m_, step_m_)) return std::nullopt;
  return tucked(*hold);
}

double Mesh::straight_enough(Foothold from, Foothold to) const {
  constexpr int kMostBuckets = 64;
  const double length = span(from.at, to.at) * (1 + 1e-9);
  const double cost = faces_[from.face].cost;
  if (cost == least_cost_) return cost * length;
  // Ground further than this from the middle costs more to reach and to leave than the whole line does.
  const double reach = length / 2;
  const Point middle = (from.at + to.at) * 0.5;
  const Point low = middle - Point{reach, reach};
  const Point high = middle + Point{reach, reach};
  if ((row(high.z) - row(low.z) + 1) * (column(high.x) - column(low.x) + 1) > kMostBuckets) return least_cost_ * length;
  for (int z = row(low.z); z <= row(high.z); ++z) {
    for (int x = column(low.x); x <= column(high.x); ++x) {
      for (const std::uint32_t face : bucket(x, z)) {
        if (faces_[face].cost >= cost) continue;
        const double detour = span(nearest_in(face, from.at), from.at) + span(nearest_in(face, to.at), to.at);
        if (detour < length) return least_cost_ * length;
      }
    }
  }
  return cost * length;
}

double Mesh::trace(Foothold from, Foothold to, Trail* trail) const {
  const std::size_t kept = trail != nullptr ? trail->size() : 0;
  if (trail != nullptr) trail->push_back({from.at, from.face, true});
  const bool in_pieces = priced_ || (!level_ && trail != nullptr);
  const Point direction = to.at - from.at;
  Foothold here = from;
  double cost = 0;
  for (std::size_t left = faces_.size(); left > 0; --left) {
    const Face& face = faces_[here.face];
    if (here.face == to.face) return cost + face.cost * span(here.at, to.at);
    const Edge* rim = &edges_[face.first_edge];
    const Edge* exit = rim + face.edge_count - 1;
    const Edge* after = rim;
    bool starts_left = cross(direction, corner(*exit) - from.at) > 0;
    for (; after != rim + face.edge_count; exit = after++) {
      const bool ends_left = cross(direction, corner(*after) - from.at) > 0;
      if (ends_left && !starts_left) break;
      starts_left = ends_left;
    }
    if (after == rim + face.edge_count || exit->across == kNone) break;
    // The line ends over this face, so its goal is on another floor.
    if (cross(corner(*after) - corner(*exit), to.at - corner(*exit)) > 0) break;
    here.face = exit->across;
    if (!in_pieces) continue;
    const Point crossing = meet(corner(*exit), corner(*after), from.at, direction);
    cost += face.cost * span(here.at, crossing);
    here.at = crossing;
    if (trail != nullptr) trail->push_back({crossing, here.face, false});
  }
  if (trail != nullptr) trail->resize(kept);
  return kFar;
}

}  // namespace burgh::nav
