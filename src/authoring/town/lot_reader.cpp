#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "authoring/levels/outlines.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/plan/lot_ground.hpp"

namespace burgh {
namespace {

constexpr double kSquareMetresEach = 50;
constexpr double kLargestUsualCap = 20;
constexpr std::int64_t kLargestCap = 100;
constexpr std::size_t kMostLotCorners = 64;
/// Leaves room in a resident's id for her persona's.
constexpr std::size_t kLongestLotId = 100;

levels::Outline read_lot_outline(const yaml::Value& lot) {
  levels::Outline outline;
  if (lot["polygon"] && !lot["min"] && !lot["max"]) {
    for (const yaml::Value& corner : lot["polygon"].items()) outline.push_back(read_pair(corner).value_or(Vec2{}));
  } else if (lot["polygon"]) {
    lot["polygon"].key().error("conflicting-keys", "give `min` and `max`, or a `polygon`");
  } else {
    const Vec2 one = read_pair(lot.required("min")).value_or(Vec2{});
    outline = levels::rectangle(one, read_pair(lot.required("max")).value_or(Vec2{}));
  }
  return outline;
}

std::string shape_fault(const levels::Outline& outline, const Plot& plot) {
  if (outline.size() > kMostLotCorners) return fmt::format("has more than {} corners", kMostLotCorners);
  if (levels::crosses_itself(outline)) return "has an outline that crosses itself";
  if (std::abs(levels::signed_area(outline)) < 2) return "is smaller than a square metre";
  return plot.bottom_m > plot.top_m ? "has its `bottom_m` above its `top_m`" : "";
}

/// Looks for ground from the cells of a grid over the lot.
bool has_ground(Navigator& navigator, const Pack& pack, const Lot& lot) {
  constexpr int kCells = 32;
  const std::span<const Corner> corners = pack[lot.outline];
  const auto [west, east] = std::ranges::minmax(corners, {}, [](const Corner& corner) { return corner.at.x; });
  const auto [north, south] = std::ranges::minmax(corners, {}, [](const Corner& corner) { return corner.at.z; });
  const Vec3 cell{(east.at.x - west.at.x) / kCells, 0, (south.at.z - north.at.z) / kCells};
  for (int row = 0; row < kCells; ++row) {
    for (int column = 0; column < kCells; ++column) {
      const Vec3 middle{west.at.x + cell.x * (static_cast<float>(column) + 0.5F), (lot.bottom_m + lot.top_m) / 2,
                        north.at.z + cell.z * (static_cast<float>(row) + 0.5F)};
      const std::optional<Spot> ground = navigator.ground({lot.map, middle}, std::max(cell.x, cell.z));
      if (ground && is_on_lot(pack, lot, ground->at)) return true;
    }
  }
  return false;
}

void read_lot(Draft& draft, const std::string& id, const yaml::Value& value) {
  if (!value) value.expected("a map with `min` and `max`, or a `polygon`");
  if (!value.expect_map(keys::kLot)) return;
  const FaultWatch faults(draft.diagnostics);
  if (id.size() > kLongestLotId) {
    value.key().error("bad-id", fmt::format("a lot's id has at most {} bytes", kLongestLotId));
  }
  const Plot plot = read_plot(draft, value, "lot", id);
  const double by_size = std::clamp(plot.area_m2 / kSquareMetresEach, 1.0, kLargestUsualCap);
  const std::vector<std::string> former_ids = draft.lots.declare_former(value["was"]);
  Lot lot{.id = draft.builder.text(id),
          .name = draft.builder.text(value["name"].text().value_or(spaced(id))),
          .former_ids = draft.builder.words(former_ids),
          .map = plot.map,
          .outline = plot.outline,
          .bottom_m = plot.bottom_m,
          .top_m = plot.top_m,
          .cap = static_cast<std::uint32_t>(
              value["cap"].integer(0, kLargestCap).value_or(static_cast<std::int64_t>(by_size)))};
  if (faults.tripped() || !lot.map) return;
  const Ref<Lot> ref = draft.builder.add(lot);
  draft.builder.name(ref, id);
  for (const std::string& former : former_ids) draft.builder.former_name(ref, former);
  draft.sources.lots.push_back(value.key().where());
}

}  // namespace

Plot read_plot(Draft& draft, const yaml::Value& value, std::string_view kind, const std::string& id) {
  const FaultWatch faults(draft.diagnostics);
  const levels::Outline outline = read_lot_outline(value);
  Plot plot{.map = read_map_id(draft, value["map"]),
            .bottom_m = value["bottom_m"].real(-kFurthestM, kFurthestM).value_or(-kFurthestM),
            .top_m = value["top_m"].real(-kFurthestM, kFurthestM).value_or(kFurthestM),
            .area_m2 = std::abs(levels::signed_area(outline)) / 2};
  if (faults.tripped() || !plot.map) return plot;
  if (const std::string fault = shape_fault(outline, plot); !fault.empty()) {
    value.error("bad-shape", fmt::format("the {} \"{}\" {}", kind, id, fault));
    return plot;
  }
  std::vector<Corner> corners;
  for (const Vec2 corner : outline) corners.push_back({{corner.x, 0, corner.z}});
  plot.outline = draft.builder.add_all(corners);
  return plot;
}

void read_lots(Draft& draft, const yaml::Value& town) {
  std::vector<std::pair<std::string, yaml::Value>> declared;
  for (const yaml::Value& lot : town["lots"].members()) {
    if (const auto id = draft.lots.declare(lot.key())) declared.emplace_back(*id, lot);
  }
  for (const auto& [id, lot] : declared) read_lot(draft, id, lot);

  for (const yaml::Value& item : (declared.empty() ? town["roster"] : town.required("roster")).items()) {
    if (const std::optional<std::string> id = item.id()) draft.roster.emplace(*id, item);
  }
  if (draft.sources.lots.empty()) return;
  const Pack pack = Pack::open(draft.builder.finish()).value();
  for (const Lot& lot : pack.all<Lot>()) {
    if (has_ground(draft.snapper.navigator(), pack, lot)) continue;
    draft.diagnostics.error("off-ground", draft.sources.lots[pack.ref(lot).index()],
                            fmt::format("the lot \"{}\" has no walkable ground", pack[lot.id]));
  }
}

}  // namespace burgh
