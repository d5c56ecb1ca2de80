#include "runtime/plan/free/perches.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "runtime/core/hash.hpp"
#include "runtime/plan/free/grounds.hpp"

namespace burgh::leisure {
namespace {

constexpr float kRowShare = 0.8660254F;  ///< Rows of a honeycomb lie this share of the spacing apart.
constexpr float kOnGroundM = 0.05F;
/// Enough for a walk along a grid's axes, and too little for a way round a wall.
constexpr float kDetour = 1.5F;
constexpr float kDetourSpareM = 0.3F;
/// A scattered spot is moved by up to this, so that a crowd does not stand in ranks.
constexpr float kScatterM = 0.07F;
/// Bounds the work where the walker is tiny.
constexpr int kMostRows = 128;

constexpr std::array<Vec3, 6> kAround{{{1, 0, 0},
                                       {-1, 0, 0},
                                       {0.5F, 0, kRowShare},
                                       {-0.5F, 0, -kRowShare},
                                       {-0.5F, 0, kRowShare},
                                       {0.5F, 0, -kRowShare}}};

}  // namespace

PerchFinder::PerchFinder(const Pack& town, Navigator& navigator, Spot site, std::function<bool(Vec3)> vacant)
    : town_(&town), navigator_(&navigator), site_(site), vacant_(std::move(vacant)), spacing_m_(spacing_m(town)) {}

std::vector<Vec3> PerchFinder::lattice(float radius_m) const {
  const int rows = std::min(static_cast<int>(radius_m / (spacing_m_ * kRowShare)) + 1, kMostRows);
  std::vector<std::tuple<int, int, int, int>> cells;
  for (int row = -rows; row <= rows; ++row) {
    for (int half = -2 * rows + (row & 1); half <= 2 * rows; half += 2) {
      const int quarters = half * half + 3 * row * row;
      if (static_cast<float>(quarters) * spacing_m_ * spacing_m_ > 4 * radius_m * radius_m) continue;
      cells.emplace_back(quarters, std::abs(row), row, half);
    }
  }
  std::ranges::sort(cells);
  std::vector<Vec3> offsets;
  offsets.reserve(cells.size());
  for (const auto& [quarters, across, row, half] : cells) {
    offsets.push_back(Vec3{static_cast<float>(half) / 2, 0, static_cast<float>(row) * kRowShare} * spacing_m_);
  }
  return offsets;
}

std::optional<Perch> PerchFinder::perch_at(Vec3 near) const {
  const std::optional<Spot> spot = near == site_.at ? site_ : navigator_->ground({site_.map, near}, kOnGroundM);
  if (!spot || !vacant_(spot->at)) return std::nullopt;
  const std::optional<Path> walk = navigator_->walk(site_, *spot);
  if (!walk) return std::nullopt;
  const float out_m = ample_length_m(*town_, *walk);
  if (out_m > kDetour * flat_distance(site_.at, spot->at) + kDetourSpareM) return std::nullopt;
  return Perch{.at = spot->at, .out_m = out_m};
}

std::vector<Perch> PerchFinder::gather(std::uint32_t count, float radius_m, std::optional<float> yaw) const {
  const bool faces_east_or_west = yaw && std::abs(std::abs(*yaw) - kPi / 2) < kPi / 4;
  std::vector<Perch> perches;
  for (const Vec3 offset : lattice(radius_m)) {
    if (perches.size() == count) break;
    std::optional<Perch> perch = perch_at(site_.at + (faces_east_or_west ? Vec3{offset.z, 0, offset.x} : offset));
    if (!perch) continue;
    perch->yaw = yaw.value_or(perch->at == site_.at ? 0 : yaw_towards(perch->at, site_.at));
    perches.push_back(*perch);
  }
  return perches;
}

std::vector<Perch> PerchFinder::scatter(std::uint32_t count, float radius_m, std::uint64_t key) const {
  Random random(key, 0, "perches");
  std::vector<Vec3> offsets = lattice(radius_m - 2 * kScatterM);
  std::vector<Perch> perches;
  while (!offsets.empty() && perches.size() < count) {
    std::swap(offsets[random.below(std::ssize(offsets))], offsets.back());
    const Vec3 nudge{random.between(-kScatterM, kScatterM), 0, random.between(-kScatterM, kScatterM)};
    if (const std::optional<Perch> perch = perch_at(site_.at + offsets.back() + nudge)) perches.push_back(*perch);
    offsets.pop_back();
  }
  return perches;
}

void PerchFinder::add_besides(std::vector<Perch>& perches) const {
  for (std::size_t number = 0; number < perches.size(); ++number) {
    Perch& perch = perches[number];
    for (std::size_t turn = 0; turn < kAround.size(); ++turn) {
      const Vec3 near = perch.at + kAround.at((number + turn) % kAround.size()) * (1.25F * spacing_m_);
      const std::optional<Perch> beside = perch_at(near);
      if (!beside || !(beside->out_m > 0)) continue;
      perch.beside = beside->at;
      perch.beside_m = beside->out_m;
      break;
    }
  }
}

float spread_m(std::span<const Perch> perches) {
  float most_m = 0;
  for (const Perch& perch : perches) most_m = std::max({most_m, perch.out_m, perch.beside_m});
  return most_m;
}

}  // namespace burgh::leisure
