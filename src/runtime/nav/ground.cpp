#include "runtime/nav/ground.hpp"

#include <bit>
#include <utility>

namespace burgh::nav {
namespace {

/// How far a doorway's face reaches over the ground at each end.
constexpr float kPorchM = 0.3F;
constexpr float kNarrowestHalfM = 0.03F;
/// The sine of the widest angle at which a move still runs along a wall.
constexpr float kGrazing = 0.01F;
/// More faces than meet at any corner.
constexpr int kMostAtCorner = 64;

}  // namespace

Ground::Ground(const Pack& pack, Ref<Map> map, const Mesh& mesh) : mesh_(&mesh) {
  const double furthest = std::max({-mesh.low().x, -mesh.low().z, mesh.high().x, mesh.high().z});
  slack_m_ = static_cast<float>(1e-3 + 5e-7 * furthest * mesh.cell_m());
  const auto in_metres = [&](const Edge& edge) {
    return Vec2{static_cast<float>(edge.x * mesh.cell_m()), static_cast<float>(edge.z * mesh.cell_m())};
  };
  for (const Face& face : mesh.faces()) {
    for (std::uint32_t i = face.first_edge; i < face.first_edge + face.edge_count; ++i) {
      add_side(in_metres(mesh.edges()[i]), in_metres(mesh.edges()[next_edge(face, i)]), mesh.edges()[i].across);
    }
    close_face();
  }
  join_walls();
  for (const Link& link : pack.all<Link>()) {
    if ((link.flags & Link::kDoorway) != 0 && link.from.map == map) {
      add_doorway(link, pack.ref(link), pack.only<Walker>().radius_m);
    }
  }
}

void Ground::add_side(Vec2 from, Vec2 to, std::uint32_t across) {
  const std::size_t lane = sides_.size() % 4;
  if (lane == 0) planes_.emplace_back();
  sides_.push_back({from, to, static_cast<std::uint32_t>(face_count()), across});
  const Vec2 inwards = unit(rightwards(to - from), {});
  planes_.back().x[lane] = inwards.x;
  planes_.back().z[lane] = inwards.z;
  planes_.back().offset[lane] = dot(inwards, from);
}

void Ground::close_face() {
  while (sides_.size() % 4 != 0) add_side({}, {}, kNone);
  blocks_.push_back(static_cast<std::uint32_t>(planes_.size()));
}

void Ground::join_walls() {
  const auto faces = mesh_->faces();
  const auto edges = mesh_->edges();
  const auto side_of = [&](std::uint32_t face, std::uint32_t edge) {
    return 4 * blocks_[face] + edge - faces[face].first_edge;
  };
  for (std::uint32_t face = 0; face < faces.size(); ++face) {
    for (std::uint32_t edge = faces[face].first_edge; edge < faces[face].first_edge + faces[face].edge_count; ++edge) {
      if (edges[edge].across != kNone) continue;
      std::uint32_t other = face;
      std::uint32_t next = next_edge(faces[face], edge);
      for (int turned = 0; turned < kMostAtCorner && edges[next].across != kNone; ++turned) {
        other = edges[next].across;
        next = next_edge(faces[other], edges[next].twin);
      }
      const std::uint32_t wall = side_of(face, edge);
      const std::uint32_t after = side_of(other, next);
      if (edges[next].across != kNone || dot(normal(wall), unit(sides_[after].to - sides_[after].from)) > -1e-4F)
        continue;
      sides_[wall].after = after;
      sides_[after].before = wall;
    }
  }
}

void Ground::add_doorway(const Link& link, Ref<Link> ref, float radius_m) {
  const Vec2 along = unit(flat(link.to.at - link.from.at));
  const auto porch = [&](Vec3 end, Vec2 away) {
    Vec3 at = end;
    const std::uint32_t face = settle(at, kPorchM);
    const float share = face == kNone ? 0 : sweep(face, flat(at), away * kPorchM).share;
    return flat(end) + away * std::max(kPorchM * share, 10 * slack_m_);
  };
  const Vec2 near = porch(link.from.at, along * -1);
  const Vec2 far = porch(link.to.at, along);
  const Vec2 aside = rightwards(along) * std::max(link.width_m / 2 - radius_m, kNarrowestHalfM);
  const std::array<Vec2, 4> corners{near - aside, far - aside, far + aside, near + aside};
  for (std::size_t i = 0; i < 4; ++i) add_side(corners[i], corners[(i + 1) % 4], kNone);
  close_face();
  doorways_.push_back({ref, link.from.at, link.to.at});
}

std::uint32_t Ground::doorway(Ref<Link> link) const {
  const auto found = std::ranges::lower_bound(doorways_, link, {}, &Doorway::link);
  if (found == doorways_.end() || found->link != link) return kNone;
  return static_cast<std::uint32_t>(mesh_->faces().size() + (found - doorways_.begin()));
}

float Ground::height(std::uint32_t face, Vec2 at) const {
  if (!is_doorway(face)) return mesh_->height(face, mesh_->in_cells(raised(at, 0)));
  const Doorway& door = doorways_[face - mesh_->faces().size()];
  const Vec2 way = flat(door.to - door.from);
  const float share = dot(at - flat(door.from), way) / std::max(dot(way, way), 1e-6F);
  return lerp(door.from, door.to, std::clamp(share, 0.0F, 1.0F)).y;
}

std::uint32_t Ground::settle(Vec3& at, float within_m) const {
  const Point asked = mesh_->in_cells(at);
  const std::optional<Foothold> hold = mesh_->nearest(asked, at.y, (within_m + 2 * slack_m_) / mesh_->cell_m());
  if (!hold) return kNone;
  const Vec3 found = mesh_->in_metres(*hold);
  at = hold->at == asked ? Vec3{at.x, found.y, at.z} : found;
  return hold->face;
}

Vec2 Ground::outwards(const Side& wall) const {
  const Vec2 along = unit(wall.to - wall.from);
  return unit(rightwards(along) + normal(wall.before), along * -1);
}

std::uint32_t Ground::exit(std::uint32_t face, Vec2 from, Vec2 move, float& share) const {
  const Vec2 end = from + move;
  std::uint32_t best = kNone;
  double least_miss_m = 0;
  bool best_closes = false;
  for (std::uint32_t block = blocks_[face]; block < blocks_[face + 1]; ++block) {
    const Planes& planes = planes_[block];
    const Lanes inside =
        Lanes::load(planes.x.data()) * end.x + Lanes::load(planes.z.data()) * end.z - Lanes::load(planes.offset.data());
    for (unsigned beyond = (inside < -slack_m_).bits(); beyond != 0; beyond &= beyond - 1) {
      const std::uint32_t number = 4 * block + std::countr_zero(beyond);
      const Side& side = sides_[number];
      const float closing_m = -dot(normal(number), move);
      const bool closes = closing_m > 0;
      const float at_share = closes ? std::clamp(inside_m(number, from) / closing_m, 0.0F, 1.0F) : 1;
      // Sides in a row share a plane, so the one to leave by is the one that the crossing lies on.
      const Vec2 crossing = from + move * at_share;
      const Vec2 along = rightwards(normal(number)) * -1;
      const double miss_m = double{std::max({dot(side.from - crossing, along), dot(crossing - side.to, along), 0.0F})} +
                            (side.across == kNone ? slack_m_ : 0) + (closes ? 0 : 1e6F);
      if (best != kNone && miss_m >= least_miss_m) continue;
      best = number;
      least_miss_m = miss_m;
      share = at_share;
      best_closes = closes;
    }
  }
  // She may be a hair beyond a wall already, and is free to move along it.
  return best != kNone && !best_closes && sides_[best].across == kNone ? kNone : best;
}

Sweep Ground::sweep_across(std::uint32_t face, Vec2 from, Vec2 move) const {
  Sweep stop{0, face};
  std::uint32_t rounded = kNone;
  for (std::size_t left = face_count() + kMostAtCorner; left > 0; --left) {
    float share = 0;
    const std::uint32_t number = exit(face, from, move, share);
    if (number == kNone) return {1, face};
    const Side& side = sides_[number];
    if (side.across != kNone) {
      face = side.across;
      continue;
    }
    // A move that only touches a corner goes on along its other wall.
    const Vec2 touch = from + move * share;
    const auto clears = [&](std::uint32_t other, Vec2 corner) {
      return other != kNone && dot(touch - corner, touch - corner) < 16 * slack_m_ * slack_m_ &&
             dot(normal(other), move) >= -kGrazing * length(move);
    };
    const std::uint32_t other = clears(side.before, side.from) ? side.before
                                : clears(side.after, side.to)  ? side.after
                                                               : kNone;
    if (other == kNone) return {share, face, normal(number)};
    if (std::exchange(rounded, number) == number) return stop;
    stop = {share, face, normal(other)};
    face = sides_[other].face;
  }
  return stop;
}

}  // namespace burgh::nav
