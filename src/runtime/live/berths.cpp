#include "runtime/live/berths.hpp"

#include <bit>
#include <bitset>

#include "runtime/core/hash.hpp"

namespace burgh::live {
namespace {

constexpr std::size_t kBerths = 1024;
constexpr int kRings = 20;
constexpr std::uint16_t kFirstRing = 6;
constexpr float kElbowRoomM = 0.12F;
/// A metre further for her to walk is worth this much further from the point.
constexpr float kNearSide = 0.4F;
/// So many walled-off berths in a row mean that the room is full.
constexpr int kMostWalledOff = 96;

}  // namespace

Berths::Berths(const Space& space) : space_(&space) {
  std::vector<std::array<int, 3>> points;
  for (int row = -kRings; row <= kRings; ++row) {
    for (int column = -kRings; column <= kRings; ++column) {
      points.push_back({row * row + row * column + column * column, row, column});
    }
  }
  std::ranges::sort(points);
  const float apart_m = 2 * space.walker().radius_m + kElbowRoomM;
  for (const auto& [square, row, column] : std::span(points).first(kBerths)) {
    lattice_.push_back(Vec2{static_cast<float>(2 * column + row) / 2, static_cast<float>(row) * 0.866025F} * apart_m);
  }
}

void Berths::resize(std::size_t slots) {
  claims_.resize(slots);
  if (buckets_.size() >= slots) return;
  buckets_.assign(std::bit_ceil(slots), kNone);
  for (std::uint32_t slot = 0; slot < slots; ++slot) {
    if (claims_[slot].held) link(slot);
  }
}

std::size_t Berths::bucket(Spot point) const {
  // Adding zero makes the two zeros one.
  const auto bits = [](float metres) { return std::uint64_t{std::bit_cast<std::uint32_t>(metres + 0.0F)}; };
  return mix(bits(point.at.x) << 32U | bits(point.at.z)) & (buckets_.size() - 1);
}

void Berths::link(std::uint32_t slot) {
  claims_[slot].next = std::exchange(buckets_[bucket(claims_[slot].point)], slot);
}

void Berths::release(std::uint32_t slot) {
  if (!std::exchange(claims_[slot].held, false)) return;
  std::uint32_t* link = &buckets_[bucket(claims_[slot].point)];
  while (*link != slot) link = &claims_[*link].next;
  *link = claims_[slot].next;
}

bool Berths::is_next_in_line(std::uint32_t slot) const {
  return claims_[slot].held && claims_[slot].berth != 0 && claims_[slot].berth <= kFirstRing;
}

bool Berths::is_centre_free(Spot point) const {
  for (std::uint32_t other = buckets_[bucket(point)]; other != kNone; other = claims_[other].next) {
    if (claims_[other].berth == 0 && claims_[other].point == point) return false;
  }
  return true;
}

Vec3 Berths::claim(std::uint32_t slot, Spot point, const Stance& centre, Vec2 from) {
  release(slot);
  std::bitset<kBerths> taken;
  for (std::uint32_t other = buckets_[bucket(point)]; other != kNone; other = claims_[other].next) {
    if (claims_[other].point == point) taken.set(claims_[other].berth);
  }
  std::size_t best = 0;
  Vec3 best_at = centre.at;
  if (taken[0]) {
    const Vec2 side = from - flat(centre.at);
    float least = 1e9F;
    for (std::size_t berth = 1, walled_off = 0; berth < kBerths && walled_off < kMostWalledOff; ++berth) {
      const float out_m = length(lattice_[berth]);
      if (out_m * (1 - kNearSide) + kNearSide * length(side) > least) break;
      const float cost = out_m + kNearSide * length(side - lattice_[berth]);
      if (taken[berth]) walled_off = 0;
      if (taken[berth] || cost >= least) continue;
      const Hit hit = space_->sweep(centre, lattice_[berth]);
      walled_off = hit.share < 1 ? walled_off + 1 : 0;
      if (hit.share < 1) continue;
      best = berth;
      best_at = space_->after(centre, lattice_[berth], hit).at;
      least = cost;
    }
    if (best == 0) {
      // With no berth left she squeezes in anywhere.
      best = kBerths - 1;
      const Vec2 any = lattice_[1 + mix(slot) % 60];
      const Vec2 move = any * (space_->sweep(centre, any).share * Random(0, slot, "berth").between(0.3F, 1));
      best_at = space_->after(centre, move, space_->sweep(centre, move)).at;
    }
  }
  claims_[slot] = {point, kNone, static_cast<std::uint16_t>(best), true};
  link(slot);
  return best_at;
}

}  // namespace burgh::live
