#include "authoring/town/doorway_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh {
namespace {

/// Baking again with the thresholds can move the ground's rim a little.
constexpr float kRebakeM = 0.15F;
/// The cosine beyond which a compass word runs along a doorway and not through it.
constexpr float kLeastThrough = 0.3F;

void report(const yaml::Value& value, const WrittenDoorway& doorway, std::string_view fault) {
  value.error("bad-doorway", fmt::format("the doorway \"{}\" {}", doorway.id, fault));
}

std::optional<Threshold> read_line(const yaml::Value& value) {
  const std::vector<yaml::Value> ends = value.items();
  if (ends.size() != 2 || !ends[0].is_list()) {
    value.expected("two points, such as [[10, 4], [10, 6]]");
    return std::nullopt;
  }
  const std::optional<WrittenPoint> left = read_point(ends[0]);
  const std::optional<WrittenPoint> right = read_point(ends[1]);
  if (!left || !right) return std::nullopt;
  if (left->has_height == right->has_height) return Threshold{left->at, right->at, left->has_height};
  value.error("bad-value", "give both ends of the line a height, or neither");
  return std::nullopt;
}

std::optional<Opening> find_opening(const WrittenDoorway& doorway, const OpeningFinder& finder, const Level& level) {
  const yaml::Value& value = doorway.value;
  std::optional<tl::expected<Opening, std::string>> found;
  if (value["line"]) {
    if (const std::optional<Threshold> line = read_line(value["line"])) found = finder.along(*line);
  } else if (value["object"]) {
    if (const Marker* marker = find_marker(level.markers, value["object"]))
      found = finder.at(marker->at, marker->has_height);
  } else if (const std::optional<WrittenPoint> point = read_point(value["at"])) {
    found = finder.at(point->at, point->has_height);
  }
  if (found && !*found) report(value.key(), doorway, found->error());
  return found && *found ? std::optional(**found) : std::nullopt;
}

/// A doorway whose links are in the draft, leading from their near ends to their far ones.
struct Hung {
  const WrittenDoorway* doorway = nullptr;
  Range<Link> links;
};

/// Whether `in` lies beyond the far ends; nothing after a fault.
std::optional<bool> leads_in(Draft& draft, const Hung& hung, Navigator& navigator, const Pack& pack) {
  const yaml::Value in = hung.doorway->value["in"];
  const Link& link = pack[hung.links.ref(0)];
  if (const std::optional<Vec2> way = compass_way(in.keyword())) {
    const float through = dot(link.to.at - link.from.at, {way->x, 0, way->z}) / flat_distance(link.from.at, link.to.at);
    if (std::abs(through) >= kLeastThrough) return through > 0;
    report(in, *hung.doorway, fmt::format("has no {} side: that runs along it and not through it", in.keyword()));
    return std::nullopt;
  }
  if (is_misspelt_compass(draft, in)) return std::nullopt;
  const std::optional<WrittenPoint> point = in.is_list() ? read_point(in) : std::nullopt;
  if (in.is_list() && !point) return std::nullopt;
  const std::optional<Spot> inside =
      point ? draft.snapper.snap(link.from.map, *point, "`in`", in.where()) : read_spot(draft, in, "`in`");
  if (!inside) return std::nullopt;

  const Traveller past_it{
      .may_cross = [&](Ref<Link> other, bool, TimeMs) { return other.index() - hung.links.first >= hung.links.count; }};
  const auto time_from = [&](Spot end) {
    const std::optional<Path> path = navigator.path(end, *inside, past_it);
    return path ? duration_ms(pack, *path, past_it.speed_m_s) : kNever;
  };
  const TimeMs near_ms = time_from(link.from);
  const TimeMs far_ms = time_from(link.to);
  if (near_ms != far_ms) return far_ms < near_ms;
  report(in, *hung.doorway, "is no nearer to this from one side than from the other; give `in` a compass word");
  return std::nullopt;
}

std::optional<Hung> hang(Draft& draft, const WrittenDoorway& doorway, Navigator& navigator) {
  const yaml::Value& value = doorway.value;
  if (value["map"]) static_cast<void>(draft.maps.find<Map>(value["map"]));
  Link link = read_lock(draft, doorway.id, value);
  link.flags |= Link::kDoorway;
  link.cross_ms = 1;
  const bool has_sides = (link.flags & Link::kOneWay) != 0 || (value["open"] && (link.flags & Link::kGuardsBack) == 0);
  if (has_sides && !value["in"] && !value.misspells("in")) {
    value.key().error("missing-key", "say which side the door guards, with `in`: a compass word, a place or a point");
  }
  if (!doorway.map) return std::nullopt;

  std::vector<Link> links;
  for (const Lane& lane : doorway.opening.lanes) {
    const std::optional<Spot> near = navigator.ground({doorway.map, lane.near}, kRebakeM);
    const std::optional<Spot> far = navigator.ground({doorway.map, lane.far}, kRebakeM);
    if (!near || !far) continue;
    link.from = *near;
    link.to = *far;
    link.width_m = lane.width_m;
    links.push_back(link);
    draft.sources.links.push_back(value.key().where());
  }
  if (links.empty()) {
    report(value.key(), doorway, "has no room to stand on one of its sides");
    return std::nullopt;
  }
  const Hung hung{&doorway, draft.builder.add_all(links)};
  draft.links.define(doorway.id, hung.links.ref(0), draft.builder, value["was"]);
  return hung;
}

}  // namespace

std::vector<WrittenDoorway> declare_doorways(Draft& draft, const yaml::Value& doorways) {
  std::vector<WrittenDoorway> declared;
  for (const yaml::Value& value : doorways.members()) {
    const std::optional<std::string> id = draft.links.declare(value.key());
    if (!value) value.expected("a map such as {at: [20, 14], in: north}");
    const FaultWatch faults(draft.diagnostics);
    if (!id || !value.expect_map(keys::kDoorway)) continue;
    const bool misspelt = faults.tripped();
    const yaml::Value position = value.either("at", "object");
    if (position && !value.either(position.label(), "line")) continue;
    if (position || value["line"]) {
      declared.push_back({*id, value});
    } else if (!misspelt) {
      value.error("missing-key", "a doorway needs `at`, `line` or `object`");
    }
  }
  return declared;
}

std::vector<Threshold> find_thresholds(Draft& draft, std::vector<WrittenDoorway>& doorways, const std::string& map_id,
                                       bool is_first_map, const Level& level, const BakeSettings& settings) {
  const auto is_here = [&](const WrittenDoorway& doorway) {
    return doorway.value["map"] ? doorway.value["map"].id() == map_id : is_first_map;
  };
  if (std::ranges::none_of(doorways, is_here)) return {};
  // The bake that counts reports any fault of the level.
  Diagnostics unheard;
  PackBuilder builder;
  builder.add(settings.walker);
  const Ref<Map> uncut = add_map(builder, map_id, level, settings, {}, unheard);
  if (unheard.has_errors()) return {};
  const Pack pack = Pack::open(builder.finish()).value();
  const OpeningFinder finder(pack, pack[uncut]);

  std::vector<Threshold> thresholds;
  for (WrittenDoorway& doorway : doorways) {
    std::optional<Opening> opening = is_here(doorway) ? find_opening(doorway, finder, level) : std::nullopt;
    if (!opening) continue;
    thresholds.push_back(opening->threshold);
    doorway.opening = std::move(*opening);
    doorway.map = Ref<Map>::at(draft.builder.all<Map>().size());
  }
  return thresholds;
}

void add_doorways(Draft& draft, const std::vector<WrittenDoorway>& doorways) {
  std::vector<Hung> all;
  for (const WrittenDoorway& doorway : doorways) {
    if (const std::optional<Hung> hung = hang(draft, doorway, draft.snapper.navigator())) all.push_back(*hung);
  }
  if (all.empty()) return;

  // Which way a one-way doorway leads is still to be settled.
  const std::vector<Link> written(draft.builder.all<Link>().begin(), draft.builder.all<Link>().end());
  for (Link& link : draft.builder.all<Link>().subspan(all.front().links.first)) link.flags &= ~Link::kOneWay;
  const Pack pack = Pack::open(draft.builder.finish()).value();
  std::ranges::copy(written, draft.builder.all<Link>().begin());
  const Atlas atlas(pack);
  Navigator navigator(atlas);
  for (const Hung& hung : all) {
    const std::optional<bool> inwards =
        hung.doorway->value["in"] ? leads_in(draft, hung, navigator, pack) : std::nullopt;
    for (Link& link : draft.builder.all<Link>().subspan(hung.links.first, hung.links.count)) {
      if (inwards == false) std::swap(link.from, link.to);
      // With its sides in doubt, it shuts nobody out, so that one fault draws one error.
      if (!inwards && (link.flags & Link::kGuardsBack) == 0) link.open = {};
      if (!inwards) link.flags &= ~Link::kOneWay;
    }
  }
}

}  // namespace burgh
