#include "runtime/live/space.hpp"

#include <bit>
#include <numeric>

#include "runtime/core/hash.hpp"

namespace burgh::live {
namespace {

constexpr float kCellM = 8;
/// A body stops this short of a block, and is inside one only when she is this deep.
constexpr float kSkinM = 0.003F;
constexpr float kWayOutStepM = 0.25F;
constexpr int kWayOutDirections = 16;

std::int32_t cell_of(float metres) {
  return static_cast<std::int32_t>(std::floor(metres / kCellM));
}

bool covers(const Block& block, Vec2 at) {
  const Vec2 own = block.to_own(at - block.centre);
  return std::abs(own.x) < block.half.x - kSkinM && std::abs(own.z) < block.half.z - kSkinM;
}

/// Shortens `hit` if the move meets the block sooner.
void meet(const Block& block, Vec2 from, Vec2 move, Hit& hit) {
  const Vec2 at = block.to_own(from - block.centre);
  const Vec2 way = block.to_own(move);
  float enters = -1e30F;
  float leaves = 1;
  Vec2 normal;
  const auto narrow = [&](float start, float step, float half, Vec2 axis) {
    if (std::abs(step) < 1e-9F) return std::abs(start) < half;
    const float side = step > 0 ? -1 : 1;
    if (const float near = (side * half - start) / step; near > enters) {
      enters = near;
      normal = axis * side;
    }
    leaves = std::min(leaves, (-side * half - start) / step);
    return true;
  };
  if (!narrow(at.x, way.x, block.half.x, {1, 0}) || !narrow(at.z, way.z, block.half.z, {0, 1})) return;
  if (enters >= leaves || leaves <= 0) return;
  const float closing_m = -dot(way, normal);
  if (-enters * closing_m > kSkinM || closing_m <= 0) return;
  const float share = std::max(enters - kSkinM / closing_m, 0.0F);
  if (share < hit.share) hit = {{share, kNone, block.from_own(normal)}, &block};
}

}  // namespace

Space::Space(const Pack& pack, Navigator& navigator)
    : pack_(&pack), navigator_(&navigator), walker_(pack.only<Walker>()), grounds_(pack.all<Map>().size() + 1) {}

Block Space::block_of(const Solid& solid) const {
  return {.centre = flat(solid.base.at),
          .front = direction_of(solid.yaw),
          .half = flat(solid.size_m) * 0.5F + Vec2{walker_.radius_m, walker_.radius_m},
          .low_m = solid.base.at.y,
          .top_m = solid.base.at.y + solid.size_m.y,
          .map = solid.base.map};
}

void Space::set_solids(Shelf<Solid>& solids) {
  blocks_.clear();
  solids.each([&](auto /*key*/, const Solid& solid) {
    if (solid.base.map) blocks_.push_back(block_of(solid));
  });
  const auto each_listing = [&](auto&& visit) {
    for (auto number = static_cast<std::uint32_t>(blocks_.size()); number-- > 0;) {
      const Block& block = blocks_[number];
      const Vec2 slant{std::abs(block.front.x), std::abs(block.front.z)};
      const Vec2 reach{dot(block.half, {slant.z, slant.x}) + kSightM, dot(block.half, slant) + kSightM};
      const Vec2 low = block.centre - reach;
      const Vec2 high = block.centre + reach;
      for (std::int32_t row = cell_of(low.z); row <= cell_of(high.z); ++row) {
        for (std::int32_t column = cell_of(low.x); column <= cell_of(high.x); ++column) {
          visit(block.map, column, row, number);
        }
      }
    }
  };
  std::size_t listings = 0;
  each_listing([&](auto...) { ++listings; });
  starts_.assign(std::max(std::bit_ceil(4 * listings + 256) + 1, starts_.size()), 0);
  each_listing([&](Ref<Map> map, auto column, auto row, auto /*number*/) { ++starts_[cell(map, column, row)]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  filed_.resize(starts_.size());
  each_listing(
      [&](Ref<Map> map, auto column, auto row, auto number) { filed_[--starts_[cell(map, column, row)]] = number; });
}

std::uint32_t Space::cell(Ref<Map> map, std::int32_t column, std::int32_t row) const {
  const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(row)} << 32U | static_cast<std::uint32_t>(column);
  return static_cast<std::uint32_t>(mix(key + 0x10001U * std::uint64_t{map.number}) & (starts_.size() - 2));
}

std::span<const std::uint32_t> Space::filed(Ref<Map> map, Vec2 at) const {
  const std::uint32_t* start = &starts_[cell(map, cell_of(at.x), cell_of(at.z))];
  return {filed_.data() + start[0], filed_.data() + start[1]};
}

std::optional<Stance> Space::stance(Spot spot, float within_m) {
  if (spot.map.number >= grounds_.size()) return std::nullopt;
  std::unique_ptr<nav::Ground>& under = grounds_[spot.map.number];
  if (!under) under = std::make_unique<nav::Ground>(*pack_, spot.map, navigator_->mesh(spot.map));
  const std::uint32_t face = under->settle(spot.at, within_m);
  return face == kNone ? std::nullopt : std::optional(Stance{spot.at, face, spot.map});
}

bool Space::bears_on(const Block& block, Spot feet) const {
  return block.map == feet.map && block.top_m > feet.at.y - kSlopeM && block.low_m < feet.at.y + walker_.height_m;
}

Hit Space::sweep_solids(const Stance& from, Vec2 move) const {
  const Vec2 start = flat(from.at);
  const float pieces = std::floor(length(move) / (2 * kSightM)) + 1;
  Hit hit;
  // The ground is swept first, so that a long move looks for solids no further than it gets.
  const nav::Sweep open = ground(from.map).sweep(from.face, start, move);
  const float rise_m = pieces > 1 ? after(from, move, open).at.y - from.at.y : 0;
  for (int piece = 0; static_cast<float>(piece) <= pieces * std::min({hit.share, open.share, 0.999F}); ++piece) {
    const float middle = (static_cast<float>(piece) + 0.5F) / pieces;
    const Spot feet{from.map, raised(start + move * middle, from.at.y + rise_m * middle)};
    for (const std::uint32_t number : filed(from.map, flat(feet.at))) {
      if (bears_on(blocks_[number], feet)) meet(blocks_[number], start, move, hit);
    }
  }
  if (hit.share >= open.share) return {open};
  hit.face = ground(from.map).sweep(from.face, start, move * hit.share).face;
  return hit;
}

std::optional<Stance> Space::over_ground(const Stance& from, Vec2 move) const {
  const nav::Sweep sweep = ground(from.map).sweep(from.face, flat(from.at), move);
  return sweep.share < 1 ? std::nullopt : std::optional(after(from, move, sweep));
}

bool Space::is_clear(const Stance& from, Vec3 to) const {
  const Vec2 move = flat(to - from.at);
  const Hit hit = sweep(from, move);
  return hit.share == 1 && std::abs(after(from, move, hit).at.y - to.y) < walker_.height_m;
}

const Block* Space::block_at(Spot spot) const {
  if (blocks_.empty()) return nullptr;
  for (const std::uint32_t number : filed(spot.map, flat(spot.at))) {
    if (bears_on(blocks_[number], spot) && covers(blocks_[number], flat(spot.at))) return &blocks_[number];
  }
  return nullptr;
}

std::optional<Stance> Space::outside_solids(const Stance& stance) const {
  const Block* block = block_at(stance.spot());
  if (block == nullptr) return stance;
  std::optional<Stance> best;
  float best_m = 2 * block->reach_m() + 2 * kSightM;
  const auto consider = [&](Vec2 move) {
    if (length(move) >= best_m) return;
    const Stance out = after(stance, move, ground(stance.map).sweep(stance.face, flat(stance.at), move));
    if (block_at(out.spot()) != nullptr) return;
    best = out;
    best_m = flat_distance(out.at, stance.at);
  };
  const Vec2 own = block->to_own(flat(stance.at) - block->centre);
  for (const float side : {1.0F, -1.0F}) {
    consider(block->from_own({side * (block->half.x + 2 * kSkinM) - own.x, 0}));
    consider(block->from_own({0, side * (block->half.z + 2 * kSkinM) - own.z}));
  }
  // Walls or other solids are in the way of the nearest sides.
  const Vec2 turn = direction_of(2 * kPi / kWayOutDirections);
  for (int ring = 1; static_cast<float>(ring) * kWayOutStepM < best_m; ring += 1 + ring / 8) {
    Vec2 move = block->front * (static_cast<float>(ring) * kWayOutStepM);
    for (int i = 0; i < kWayOutDirections; ++i, move = move * turn.z + rightwards(move) * turn.x) consider(move);
  }
  return best;
}

}  // namespace burgh::live
