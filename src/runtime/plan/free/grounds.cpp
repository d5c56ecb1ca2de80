#include "runtime/plan/free/grounds.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/plan/conditions.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh::leisure {
namespace {

/// More than a millisecond's walk at the highest speed.
constexpr float kStepSpareM = 0.01F;
/// For the rounding of the sums themselves.
constexpr TimeMs kSpareMs = 20;

bool is_link(const PathPoint& point) {
  return static_cast<bool>(point.link);
}

/// The walk from a landmark to one of its perches.
Path spur(Navigator& navigator, Spot site, Spot perch) {
  return navigator.walk(site, perch).value_or(Path{{site}, {perch}});
}

void extend(Path& path, std::span<const PathPoint> more) {
  path.insert(path.end(), more.begin() + 1, more.end());
}

/// Replaces the points from `first` to `last`, which have no link between them, with a taut walk if that is shorter.
void tighten(const Pack& town, Navigator& navigator, Path& path, std::ptrdiff_t first, std::ptrdiff_t last) {
  if (last - first < 2) return;
  const std::optional<Path> taut = navigator.walk(path[first].spot, path[last].spot);
  Path slack(path.begin() + first, path.begin() + last + 1);
  if (!taut || ample_length_m(town, *taut) > ample_length_m(town, slack)) return;
  path.erase(path.begin() + first + 1, path.begin() + last + 1);
  path.insert(path.begin() + first + 1, taut->begin() + 1, taut->end());
}

}  // namespace

Grounds::Grounds(const Pack& pack, Ref<Haunt> haunt)
    : pack_(&pack), haunt_(&pack[haunt]), landmarks_(pack[haunt_->landmarks]), distances_(pack[haunt_->distances]) {
  const std::uint64_t count = landmarks_.size();
  if (distances_.size() != count * count || std::uint64_t{haunt_->places} + haunt_->strolls >= count) {
    landmarks_ = {};
    return;
  }
  places_ = haunt_->places;
  strolls_ = haunt_->strolls;
  prefetch_start(distances_);
  for (std::uint32_t mark = 0; mark < count; ++mark) prefetch(&site(mark), sizeof(Site));
}

std::optional<std::uint32_t> Grounds::mark_of(const Site& site) const {
  const auto found = std::ranges::find(landmarks_, pack_->ref(site), &Landmark::site);
  if (found == landmarks_.end()) return std::nullopt;
  return static_cast<std::uint32_t>(found - landmarks_.begin());
}

TimeMs Grounds::travel_ms(const Berth& from, const Berth& to, float pace_m_s) const {
  if (from.mark == to.mark && from.at == to.at) return 0;
  const Distance way = between(from.mark, to.mark);
  const float walk_s = (from.out_m + 0.1F * static_cast<float>(way.walk_dm) + to.out_m) / pace_m_s;
  if (way.walk_dm == Distance::kNone || !(walk_s >= 0 && walk_s < 1e6F)) return kNever;
  return static_cast<TimeMs>(1000.0 * walk_s) + TimeMs{100} * way.cross_ds + kSpareMs;
}

void Grounds::find_path(const Pack& town, Navigator& navigator, const Traveller& traveller, const Berth& from,
                        const Berth& to, Path& path) const {
  const Spot start = spot(from);
  const Spot end = spot(to);
  if (start == end) return path.assign(1, {start});
  const Distance way = between(from.mark, to.mark);
  if (way.cross_ds == 0) {
    const Path* taut = navigator.lend_walk(start, end);
    const float most_m = from.out_m + 0.1F * static_cast<float>(way.walk_dm) + to.out_m;
    if (taut != nullptr && ample_length_m(town, *taut) <= most_m) return path.assign(taut->begin(), taut->end());
  }

  // The parts that were measured, end to end.
  const Spot first = site(from.mark).spot;
  const Spot last = site(to.mark).spot;
  path = reversed(spur(navigator, first, start));
  extend(path, way_between(navigator, traveller, first, last).value_or(Path{{first}, {last}}));
  extend(path, spur(navigator, last, end));
  if (has_link(path)) {
    const std::ptrdiff_t last_link = path.rend() - std::find_if(path.rbegin(), path.rend(), is_link) - 1;
    tighten(town, navigator, path, last_link, std::ssize(path) - 1);
    tighten(town, navigator, path, 0, std::ranges::find_if(path, is_link) - path.begin() - 1);
  }
}

Traveller unhindered(const Pack& town, Ref<Persona> persona) {
  return {.may_cross = [&town, persona](Ref<Link> link, bool back, TimeMs /*after_ms*/) {
    return !is_guarded(town, {.persona = persona}, town[link], back);
  }};
}

float ample_length_m(const Pack& town, std::span<const PathPoint> path) {
  float total_m = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!is_jump(town, path[i])) total_m += distance(path[i - 1].spot.at, path[i].spot.at) + kStepSpareM;
  }
  return total_m;
}

bool has_link(const Path& path) {
  return std::ranges::any_of(path, is_link);
}

bool comes_first(Spot from, Spot to) {
  return std::tie(from.map, from.at.x, from.at.z, from.at.y) <= std::tie(to.map, to.at.x, to.at.z, to.at.y);
}

std::optional<Path> way_between(Navigator& navigator, const Traveller& traveller, Spot from, Spot to) {
  if (from == to) return Path{{from}};
  if (!comes_first(from, to) && from.map == to.map) {
    std::optional<Path> back = navigator.path(to, from, traveller);
    if (back && !has_link(*back)) return reversed(std::move(*back));
  }
  return navigator.path(from, to, traveller);
}

}  // namespace burgh::leisure
