#include "runtime/plan/free/survey.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "runtime/core/hash.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/plan/free/perches.hpp"

namespace burgh::leisure {
namespace {

constexpr float kFinestCellM = 0.75F;
constexpr float kCellsToARadius = 2.5F;
/// Where the ground is cramped the lattice gets finer, and then only this many cells each way are looked at.
constexpr float kMostCells = 4;
constexpr std::size_t kEnoughEnds = 5;
constexpr std::size_t kMostEnds = 10;
/// A place that is never a keyframe must fit between two: the way there and back, and this walk's worth of staying.
constexpr float kFickleStayM = 40;
constexpr std::uint32_t kLonePerches = 8;

std::int64_t cell_of(float metres, float cell_m) {
  return static_cast<std::int64_t>(std::floor(metres / cell_m));
}

std::vector<StrollEnd> ends_on_lattice(const Pack& town, Navigator& navigator, Spot around, float radius_m,
                                       float cell_m, const std::function<bool(Spot)>& reachable) {
  const float within_m = std::min(radius_m - cell_m / 2, kMostCells * cell_m);
  const Vec3 centre = around.at;
  std::vector<std::pair<std::uint64_t, Vec3>> points;
  for (auto row = cell_of(centre.z - within_m, cell_m); row <= cell_of(centre.z + within_m, cell_m); ++row) {
    for (auto column = cell_of(centre.x - within_m, cell_m); column <= cell_of(centre.x + within_m, cell_m); ++column) {
      Random random(town.only<Town>().seed, combine(row, column), "stroll", std::bit_cast<std::uint32_t>(cell_m));
      points.emplace_back(random.next(), Vec3{});
      points.back().second = {(static_cast<float>(column) + random.between(0.3F, 0.7F)) * cell_m, centre.y,
                              (static_cast<float>(row) + random.between(0.3F, 0.7F)) * cell_m};
    }
  }
  // Neighbours who have too many to choose from prefer the same ones.
  std::ranges::stable_sort(points, {}, &std::pair<std::uint64_t, Vec3>::first);
  std::vector<StrollEnd> ends;
  for (const auto& [rank, point] : points) {
    const std::optional<Spot> spot = navigator.ground({around.map, point}, cell_m / 2);
    if (!spot || flat_distance(spot->at, centre) > within_m) continue;
    if (std::ranges::count(ends, *spot, &StrollEnd::spot) != 0 || !reachable(*spot)) continue;
    ends.push_back({*spot, cell_m / 2});
    if (ends.size() == kMostEnds) break;
  }
  return ends;
}

}  // namespace

std::vector<StrollEnd> find_stroll_ends(const Pack& town, Navigator& navigator, Spot around, float radius_m,
                                        const std::function<bool(Spot)>& reachable) {
  int doublings = 0;
  const auto cell_m = [&] { return kFinestCellM * static_cast<float>(1 << doublings); };
  while (doublings < 12 && cell_m() * kCellsToARadius < radius_m) ++doublings;
  std::vector<StrollEnd> best;
  for (; doublings >= 0 && best.size() < kEnoughEnds; --doublings) {
    std::vector<StrollEnd> ends = ends_on_lattice(town, navigator, around, radius_m, cell_m(), reachable);
    if (ends.size() > best.size()) best = std::move(ends);
  }
  return best;
}

std::uint64_t key_of(const Pack& town, Spot spot) {
  std::uint64_t key = combine(town.only<Town>().seed, hash_text(town[town[spot.map].id]));
  for (const float metres : {spot.at.x, spot.at.y, spot.at.z}) key = combine(key, std::bit_cast<std::uint32_t>(metres));
  return key;
}

Distance measure(const Pack& town, const std::optional<Path>& path) {
  if (!path) return {};
  TimeMs cross_ms = 0;
  for (const PathPoint& point : *path) cross_ms += is_jump(town, point) ? town[point.link].cross_ms : 0;
  const double walk_dm = std::ceil(10.0 * ample_length_m(town, *path));
  const TimeMs cross_ds = has_link(*path) ? cross_ms / 100 + 1 : 0;
  if (walk_dm >= Distance::kNone || cross_ds >= Distance::kNone) return {};
  return {static_cast<std::uint16_t>(walk_dm), static_cast<std::uint16_t>(cross_ds)};
}

float effort_m(Distance distance) {
  if (distance.walk_dm == Distance::kNone) return std::numeric_limits<float>::infinity();
  return 0.1F * (static_cast<float>(distance.walk_dm) + kUsualSpeedMS * static_cast<float>(distance.cross_ds));
}

void set_longest(Haunt& haunt, std::span<const Distance> distances, std::span<const Extent> extents) {
  const auto between = [&](std::size_t from, std::size_t to) { return distances[from * haunt.landmarks.count + to]; };
  const auto note = [&](Distance one, Distance other, float more_m) {
    haunt.longest_m = std::max(haunt.longest_m, 0.1F * static_cast<float>(one.walk_dm + other.walk_dm) + more_m);
    haunt.longest_cross_ms = std::max(haunt.longest_cross_ms, 100 * (one.cross_ds + other.cross_ds));
  };
  for (std::size_t from = 0; from < extents.size(); ++from) {
    if (extents[from].fickle) {
      note(between(from, 0), between(from, 0), 2 * extents[from].spread_m + kFickleStayM);
      continue;
    }
    for (std::size_t to = 0; to < extents.size(); ++to) {
      if (extents[to].fickle) continue;
      const float spreads_m = extents[from].spread_m + extents[to].spread_m;
      note(between(from, 0), between(0, to), spreads_m + 2 * extents[0].spread_m);
      if (between(from, to).walk_dm != Distance::kNone) note(between(from, to), {0, 0}, spreads_m);
    }
  }
}

Pack lone_haunt(const Pack& town, Navigator& navigator, Ref<Persona> persona, Spot centre, float leash_m) {
  const Traveller traveller = unhindered(town, persona);
  const auto between = [&](Spot from, Spot to) { return measure(town, way_between(navigator, traveller, from, to)); };
  const auto reachable = [&](Spot spot) {
    return std::max(effort_m(between(centre, spot)), effort_m(between(spot, centre))) <= kWalkInLeashes * leash_m;
  };
  PackBuilder builder;
  std::vector<Spot> spots{centre};
  std::vector<Landmark> landmarks{{builder.add(Site{.spot = centre})}};
  std::vector<Extent> extents(1);
  for (const StrollEnd& end : find_stroll_ends(town, navigator, centre, leash_m, reachable)) {
    const std::uint64_t key = key_of(town, end.spot);
    const std::vector<Perch> perches =
        PerchFinder(town, navigator, end.spot, [](Vec3) { return true; }).scatter(kLonePerches, end.room_m / 2, ~key);
    spots.push_back(end.spot);
    landmarks.push_back({builder.add(Site{.key = key, .spot = end.spot, .perches = builder.add_all(perches)})});
    extents.push_back({spread_m(perches)});
  }
  std::vector<Distance> distances;
  for (const Spot from : spots) {
    for (const Spot to : spots) distances.push_back(between(from, to));
  }
  Haunt haunt{.landmarks = builder.add_all(landmarks),
              .strolls = static_cast<std::uint32_t>(spots.size() - 1),
              .distances = builder.add_all(distances)};
  set_longest(haunt, distances, extents);
  builder.add(haunt);
  return Pack::open(builder.finish()).value();
}

}  // namespace burgh::leisure
