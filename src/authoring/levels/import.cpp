#include "authoring/levels/import.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace burgh::levels {
namespace {

std::string hint_for(const std::string& name, const std::vector<std::string>& known) {
  std::string hint = did_you_mean(name, known);
  if (!hint.empty() || known.empty()) return hint;
  constexpr std::size_t kShown = 100;
  for (std::size_t i = 0; i < std::min(known.size(), kShown); ++i) {
    hint += fmt::format("{} \"{}\"", i == 0 ? "; it has" : ",", excerpt(known[i]));
  }
  return known.size() > kShown ? fmt::format("{} and {} more", hint, known.size() - kShown) : hint;
}

void add_scenery(Mark& mark, std::vector<Scenery>& scenery) {
  const std::optional<Ground> kind = mark.is_only_seen ? std::nullopt : std::optional(mark.kind);
  if (!mark.whole.empty()) {
    scenery.push_back({mark.look, kind, mark.cost, mark.whole, mark.bottom_m.value_or(-kAnyHeightM),
                       mark.top_m.value_or(kAnyHeightM)});
  }
  for (Area& area : mark.areas) {
    area.is_scenery = true;
    if (mark.whole.empty()) scenery.push_back({mark.look, kind, mark.cost, area.outline, area.bottom_m, area.top_m});
  }
}

}  // namespace

std::size_t Import::add_mark(Mark mark) {
  if (mark.name) wanted_.emplace_back(marks_.size(), folded(mark.name->value));
  marks_.push_back(std::move(mark));
  return marks_.size() - 1;
}

std::size_t Import::add_default_mark(Ground kind, float cost) {
  ++default_marks_;
  return add_mark({.kind = kind, .cost = cost});
}

void Import::match(std::string_view name, Marks& marks) {
  const std::string lower = folded(name);
  if (lower.empty()) return;
  names_.emplace(trimmed(name));
  for (const auto& [number, wanted] : wanted_) {
    if (wanted.ends_with('*') ? lower.starts_with(std::string_view(wanted).substr(0, wanted.size() - 1))
                              : lower == wanted) {
      marks_[number].matched = true;
      marks.insert(number);
    }
  }
}

bool Import::bars(const Marks& marks) const {
  return std::ranges::any_of(marks, [&](std::size_t mark) { return kind_of(mark) != Ground::kCost; });
}

void Import::add_area(std::size_t mark, const Outline& outline, const Location& where, float bottom_m, float top_m) {
  limit(++area_count_, kMostAreas, "marked areas", where);
  limit(corner_count_ += outline.size(), kMostAreaCorners, "corners of marked areas", where);
  for (const Vec2 corner : outline) check_point({corner.x, 0, corner.z}, where);
  Mark& rule = marks_[mark];
  rule.areas.push_back({rule.kind, rule.cost, outline, rule.bottom_m.value_or(bottom_m), rule.top_m.value_or(top_m)});
}

void Import::add_areas(const Marks& marks, std::span<const Outline> outlines, const Location& where) {
  for (const std::size_t mark : marks) {
    for (const Outline& outline : outlines) add_area(mark, outline, where);
  }
}

void Import::add_floor(Vec2 least, Vec2 most, const Location& where) {
  const auto first = static_cast<std::uint32_t>(level.vertices.size());
  for (const Vec2 corner : rectangle(least, most)) {
    level.vertices.push_back({corner.x, 0, corner.z});
    check_point(level.vertices.back(), where);
  }
  level.triangles.push_back({first, first + 1, first + 2});
  level.triangles.push_back({first, first + 2, first + 3});
}

void Import::add_marker(Marker marker) {
  marker.name = std::string(trimmed(marker.name));
  if (marker.name.empty()) return;
  check_point(marker.at, marker.where);
  limit(level.markers.size() + 1, kMostMarkers, "named objects", marker.where);
  limit(marker.tags.size(), kMostMarkerTags, "tags on one object", marker.where);
  std::size_t bytes = marker.name.size();
  for (const std::string& tag : marker.tags) bytes += tag.size();
  limit(bytes, kMostMarkerBytes, "bytes in one object's name and tags", marker.where);
  level.markers.push_back(std::move(marker));
}

Level Import::finish() {
  const std::vector<std::string> known(names_.begin(), names_.end());
  // The format's own marks were added last, but rank first.
  std::rotate(marks_.begin(), marks_.end() - default_marks_, marks_.end());
  for (const Ground kind : {Ground::kCost, Ground::kWater, Ground::kSolid}) {
    for (Mark& mark : marks_) {
      if (mark.kind != kind) continue;
      if (mark.look != Shape::Look::kUntold) add_scenery(mark, level.scenery);
      if (!mark.is_only_seen) std::ranges::move(mark.areas, std::back_inserter(level.areas));
      if (!mark.name || mark.matched) continue;
      diagnostics.error("unknown-level-part", mark.name->where,
                        fmt::format("the level has no layer, object, node or material called \"{}\"{}",
                                    mark.name->value, hint_for(mark.name->value, known)));
    }
  }
  return std::move(level);
}

void check_point(Vec3 point, const Location& where, std::string_view hint) {
  if (std::abs(point.x) <= kFarthestM && std::abs(point.y) <= kFarthestM && std::abs(point.z) <= kFarthestM) return;
  refuse(kOutOfRange, where, "the point [{}, {}, {}] is not within {} m of the origin{}", point.x, point.y, point.z,
         kFarthestM, hint);
}

void add_tags(std::string_view list, std::vector<std::string>& tags) {
  while (!list.empty() && tags.size() <= kMostMarkerTags) {
    const std::string_view tag = trimmed(next_word(list, ",\n"));
    if (!tag.empty() && std::ranges::find(tags, tag) == tags.end()) tags.emplace_back(tag);
  }
}

}  // namespace burgh::levels
