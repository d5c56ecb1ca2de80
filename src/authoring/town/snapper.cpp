#include "authoring/town/snapper.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "runtime/nav/navigator.hpp"

namespace burgh {
namespace {

/// A point this near an outline is on it, not in it.
constexpr float kHairM = 0.005F;
/// Baked ground may stop this much short of where the walker's radius alone would end it.
constexpr float kBakeSlackM = 0.35F;

bool inside(const std::vector<Vec2>& outline, Vec3 at) {
  bool left_of_all = true;
  bool right_of_all = true;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % outline.size()];
    const float side = (b.x - a.x) * (at.z - a.z) - (b.z - a.z) * (at.x - a.x);
    const float margin = kHairM * flat_distance({a.x, 0, a.z}, {b.x, 0, b.z});
    left_of_all = left_of_all && side >= margin;
    right_of_all = right_of_all && side <= -margin;
  }
  return outline.size() >= 3 && (left_of_all || right_of_all);
}

bool winds_round(const std::vector<Vec2>& outline, Vec3 at) {
  int turns = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % outline.size()];
    if ((a.z <= at.z) != (b.z <= at.z) && at.x < a.x + (b.x - a.x) * (at.z - a.z) / (b.z - a.z))
      turns += a.z < b.z ? 1 : -1;
  }
  return turns != 0;
}

/// What covers the point for someone whose feet are at `feet_m`, or at any height if that is unknown.
std::string_view cover(const Level& level, const Walker& walker, Vec3 at, std::optional<float> feet_m) {
  for (const Area& area : level.areas) {
    if (area.kind == Ground::kCost) continue;
    if (feet_m && (*feet_m - kBakeSlackM > area.top_m || *feet_m + walker.height_m < area.bottom_m)) continue;
    if (!area.shore.empty() && !winds_round(area.shore, at)) continue;
    if (inside(area.outline, at)) return area.kind == Ground::kWater ? "in water" : "inside a solid";
  }
  return {};
}

}  // namespace

struct Snapper::Baked {
  explicit Baked(Pack opened) : pack(std::move(opened)) {}

  Pack pack;
  Atlas atlas{pack};
  Navigator navigator{atlas};
};

Snapper::Snapper(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}
Snapper::~Snapper() = default;

void Snapper::add(Ref<Map> map, Level level) {
  levels_.resize(std::max<std::size_t>(levels_.size(), map.number));
  levels_[map.index()] = std::move(level);
}

void Snapper::open(PackBuilder& builder) {
  baked_ = std::make_unique<Baked>(Pack::open(builder.finish()).value());
}

const std::vector<Marker>& Snapper::markers(Ref<Map> map) const {
  return levels_.at(map.index()).markers;
}

Navigator& Snapper::navigator() {
  return baked_->navigator;
}

tl::expected<Spot, std::string_view> Snapper::find(Ref<Map> map, WrittenPoint point) {
  const Walker& walker = baked_->pack.only<Walker>();
  const Map& bounds = baked_->pack[map];
  const Vec3 at = point.at;
  if (at.x < bounds.min.x - kHairM || at.x > bounds.max.x + kHairM || at.z < bounds.min.z - kHairM ||
      at.z > bounds.max.z + kHairM)
    return tl::unexpected<std::string_view>("off the level");

  // From the corner of a room, the ground is the radius away along both walls.
  const float within_m = 1.42F * walker.radius_m + kBakeSlackM;
  const std::optional<Spot> spot = point.has_height ? baked_->navigator.ground({map, at}, within_m)
                                                    : baked_->navigator.ground(map, {at.x, at.z}, within_m);
  if (spot && flat_distance(spot->at, at) < kHairM) return *spot;
  const std::string_view reason =
      cover(levels_.at(map.index()), walker, at, spot ? std::optional(spot->at.y) : std::nullopt);
  if (!reason.empty()) return tl::unexpected(reason);
  if (!spot) return tl::unexpected<std::string_view>("not on ground that anyone can walk");
  return *spot;
}

std::optional<Spot> Snapper::snap(Ref<Map> map, WrittenPoint point, std::string_view what, const Location& where) {
  if (!map) return std::nullopt;
  const auto spot = find(map, point);
  if (spot) return *spot;
  const Pack& pack = baked_->pack;
  const Map& level = pack[map];
  diagnostics_.error(
      "off-ground", where,
      fmt::format("{} at [{}, {}] is {}; the map \"{}\" runs from [{:g}, {:g}] to [{:g}, {:g}]", what, point.at.x,
                  point.at.z, spot.error(), pack[level.id], level.min.x, level.min.z, level.max.x, level.max.z));
  return std::nullopt;
}

}  // namespace burgh
