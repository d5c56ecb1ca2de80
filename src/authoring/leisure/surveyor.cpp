#include "authoring/leisure/surveyor.hpp"

#include <algorithm>
#include <set>

#include "authoring/leisure/tastes.hpp"
#include "runtime/plan/conditions.hpp"

namespace burgh::leisure {
namespace {

constexpr int kMostLinks = 3;
constexpr std::size_t kMostOrigins = 64;
constexpr std::ptrdiff_t kMostDoors = 8;
constexpr std::uint32_t kMostStrolls = 16;

float area_of(const Map& map) {
  return (map.max.x - map.min.x) * (map.max.z - map.min.z);
}

void include(std::vector<Reach>& boxes, Spot spot, float radius_m) {
  const Vec2 low{spot.at.x - radius_m, spot.at.z - radius_m};
  const Vec2 high{spot.at.x + radius_m, spot.at.z + radius_m};
  auto box = std::ranges::find(boxes, spot.map, &Reach::map);
  if (box == boxes.end()) box = boxes.insert(box, {{}, spot.map, low, high});
  box->min = {std::min(box->min.x, low.x), std::min(box->min.z, low.z)};
  box->max = {std::max(box->max.x, high.x), std::max(box->max.z, high.z)};
}

}  // namespace

Surveyor::Surveyor(const Pack& town, Navigator& navigator) : town_(town), navigator_(navigator) {
  for (const Place& place : town.all<Place>()) {
    if (slots_of(town, place) > 0) places_.add(place.spot, town.ref(place).index());
  }
  for (const Link& link : town.all<Link>()) {
    const Ref<Link> ref = town.ref(link);
    link_ends_.add(link.from, 2 * ref.index());
    if ((link.flags & Link::kOneWay) == 0) link_ends_.add(link.to, 2 * ref.index() + 1);
    if (!link.open.empty() && !link.keys.empty()) locks_.push_back(ref);
  }
}

std::uint32_t Surveyor::keyring_of(Ref<Persona> persona) {
  std::vector<Ref<Link>> keys = locks_;
  std::erase_if(keys, [&](Ref<Link> link) { return is_guarded(town_, {.persona = persona}, town_[link], false); });
  const auto [item, is_new] = keyring_numbers_.emplace(std::move(keys), keyrings_.size());
  if (is_new) keyrings_.push_back({persona, unhindered(town_, persona)});
  return item->second;
}

std::uint32_t Surveyor::number_of(const Plot& plot) {
  const Vec3 at = plot.spot.at;
  const auto [item, is_new] = numbers_.emplace(
      std::tuple(plot.kind, plot.spot.map.number, at.x, at.y, at.z, plot.place.number, plot.room_m), plots_.size());
  if (is_new) plots_.push_back(plot);
  return item->second;
}

const Surveyor::Measured& Surveyor::way(std::uint32_t from, std::uint32_t to) {
  const std::uint64_t key = std::uint64_t{from} << 32U | to;
  if (const auto kept = keyring_->ways.find(key); kept != keyring_->ways.end()) return kept->second;
  const Spot start = plots_[from].spot;
  const Spot end = plots_[to].spot;
  if (!comes_first(start, end)) {
    const Measured& back = way(to, from);
    if (back.distance.walk_dm != Distance::kNone && back.distance.cross_ds == 0) return back;
  }
  const std::optional<Path> path = way_between(navigator_, keyring_->traveller, start, end);
  Measured measured{measure(town_, path)};
  for (std::size_t i = 1; path && i < path->size(); ++i) {
    if ((*path)[i].link) measured.link_ends.insert(measured.link_ends.end(), {(*path)[i - 1].spot, (*path)[i].spot});
  }
  return keyring_->ways[key] = std::move(measured);
}

void Surveyor::find_origins() {
  origins_.assign(1, {plots_[centre_].spot});
  doors_.clear();
  std::set<Ref<Link>> crossed;
  std::set<std::pair<std::string_view, bool>> doors;
  for (std::size_t next = 0; next < origins_.size(); ++next) {
    const Origin origin = origins_[next];
    for (const SpotIndex::Found& end : link_ends_.near(origin.spot, kDrawInLeashes * leash_m_ - origin.spent_m)) {
      const auto ref = Ref<Link>::at(end.number / 2);
      const bool back = end.number % 2 != 0;
      const Link& link = town_[ref];
      const Spot far = back ? link.from : link.to;
      // Of the links that make one wide doorway, the nearest will do.
      if (is_guarded(town_, {.persona = keyring_->holder}, link, back) && doors.emplace(town_[link.id], back).second) {
        doors_.push_back({ref, back, number_of({Plot::Kind::kThreshold, back ? link.to : link.from}),
                          number_of({Plot::Kind::kThreshold, far})});
      }
      if ((link.flags & Link::kDoorway) != 0 || origin.links == kMostLinks || origins_.size() == kMostOrigins) continue;
      if (crossed.insert(ref).second) origins_.push_back({far, origin.spent_m + end.distance_m, origin.links + 1});
    }
  }
}

bool Surveyor::find_doors_to(std::uint32_t plot) {
  const float most_m = kWalkInLeashes * leash_m_;
  bool found = false;
  for (Door& door : doors_) {
    if (!door.used && std::ranges::count(doors_, true, &Door::used) == kMostDoors) continue;
    const float to_door_m = effort_m(centre_, door.outside);
    if (to_door_m > most_m || to_door_m + effort_m(door.inside, plot) > most_m) continue;
    if (effort_m(door.outside, centre_) <= 2 * most_m) found = door.used = true;
  }
  return found;
}

void Surveyor::find_places(Survey& survey, std::uint32_t most) {
  std::vector<std::pair<float, std::uint32_t>> candidates;
  for (const Origin& origin : origins_) {
    for (const SpotIndex::Found& place : places_.near(origin.spot, kDrawInLeashes * leash_m_ - origin.spent_m)) {
      candidates.emplace_back(origin.spent_m + place.distance_m, place.number);
    }
  }
  std::ranges::sort(candidates);
  const float most_m = kWalkInLeashes * leash_m_;
  std::set<std::uint32_t> seen;
  for (const auto& [crow_m, index] : candidates) {
    if (survey.places == most) break;
    if (!seen.insert(index).second) continue;
    const auto place = Ref<Place>::at(index);
    const std::uint32_t plot = number_of({Plot::Kind::kPlace, town_[place].spot, place});
    // She goes nowhere that she could be shut into.
    if (effort_m(plot, centre_) > 2 * most_m) continue;
    const bool indoors = effort_m(centre_, plot) > most_m;
    if (indoors && !find_doors_to(plot)) continue;
    survey.plots.push_back(plot);
    survey.indoors.push_back(indoors);
    ++survey.places;
  }
}

void Surveyor::find_strolls(Survey& survey) {
  const auto reachable = [&](Spot spot) {
    const std::uint32_t plot = number_of({Plot::Kind::kThreshold, spot});
    return std::max(effort_m(centre_, plot), effort_m(plot, centre_)) <= kWalkInLeashes * leash_m_;
  };
  // She strolls out of a house into the street, and not from the street into other people's houses.
  std::set<Ref<Map>> maps;
  const float own_area = area_of(town_[origins_.front().spot.map]);
  for (const Origin& origin : origins_) {
    if (origin.links > 0 && (area_of(town_[origin.spot.map]) <= own_area || !reachable(origin.spot))) continue;
    if (!maps.insert(origin.spot.map).second) continue;
    for (const StrollEnd& end :
         find_stroll_ends(town_, navigator_, origin.spot, leash_m_ - origin.spent_m, reachable)) {
      if (survey.strolls == kMostStrolls) return;
      survey.plots.push_back(number_of({Plot::Kind::kStroll, end.spot, {}, end.room_m}));
      ++survey.strolls;
    }
  }
}

void Surveyor::add_doors(Survey& survey) {
  for (const Door& door : doors_) {
    if (!door.used) continue;
    const auto outside = static_cast<std::uint32_t>(survey.plots.size());
    survey.passages.push_back({door.link, door.back ? 1U : 0U, outside, outside + 1});
    survey.plots.insert(survey.plots.end(), {door.outside, door.inside});
  }
}

void Surveyor::fill_table(Survey& survey) {
  for (const std::uint32_t from : survey.plots) {
    for (const std::uint32_t to : survey.plots) {
      const Measured& measured = way(from, to);
      survey.distances.push_back(measured.distance);
      if (measured.distance.walk_dm == Distance::kNone) continue;
      const float walk_m = 0.1F * static_cast<float>(measured.distance.walk_dm);
      const Spot start = plots_[from].spot;
      if (measured.link_ends.empty())
        include(survey.boxes, {start.map, lerp(start.at, plots_[to].spot.at, 0.5F)}, walk_m / 2);
      for (const Spot end : measured.link_ends) include(survey.boxes, end, walk_m);
    }
  }
}

Survey Surveyor::survey(std::uint32_t centre, float leash_m, std::uint32_t keyring, std::uint32_t most_places) {
  keyring_ = &keyrings_[keyring];
  centre_ = centre;
  leash_m_ = leash_m;
  Survey survey{{centre}, {false}};
  find_origins();
  find_places(survey, most_places);
  find_strolls(survey);
  add_doors(survey);
  survey.indoors.resize(survey.plots.size());
  fill_table(survey);
  return survey;
}

}  // namespace burgh::leisure
