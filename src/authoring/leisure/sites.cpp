#include "authoring/leisure/sites.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "runtime/core/hash.hpp"
#include "runtime/plan/free/perches.hpp"

namespace burgh::leisure {
namespace {

constexpr std::uint32_t kMostSlots = 4096;
/// Those who share a home stand within this many spacings of it.
constexpr float kHomeSpacings = 2.05F;
constexpr std::uint32_t kSpotsToAStroller = 2;
constexpr std::uint32_t kFewestSpots = 8;
constexpr std::uint32_t kMostSpots = 1024;
/// Nobody else stands nearer to a slot than this share of the spacing.
constexpr float kElbowRoom = 0.75F;

class SiteWriter {
 public:
  SiteWriter(const Pack& town, Navigator& navigator, const Surveyor& surveyor)
      : town_(town), navigator_(navigator), surveyor_(surveyor), spacing_m_(PerchFinder::spacing_m(town)) {
    for (const Entry& entry : town.all<Entry>()) {
      if (town[entry.movement].kind == Movement::Kind::kStand && (entry.flags & Entry::kAway) == 0)
        posts_.insert(entry.place);
    }
  }

  std::vector<Perch> slots(const Plot& plot) {
    const Place& place = town_[plot.place];
    const std::uint32_t count = std::min(slots_of(town_, place), kMostSlots);
    const float radius_m = spacing_m_ * (2 + 1.5F * std::sqrt(static_cast<float>(count)));
    const float room_m = kElbowRoom * spacing_m_;
    const std::vector<SpotIndex::Found> rivals = surveyor_.places().near(place.spot, 2 * radius_m + room_m);
    const auto vacant = [&](Vec3 at) {
      if (!is_clear({place.spot.map, at})) return false;
      // Someone whose schedule has her stand at the place keeps its very spot.
      if (at == place.spot.at) return !posts_.contains(plot.place);
      return std::ranges::none_of(rivals, [&](const SpotIndex::Found& rival) {
        return rival.number != plot.place.index() && rival.at != place.spot.at &&
               distance(at, rival.at) < distance(at, place.spot.at) + room_m;
      });
    };
    std::vector<Perch> perches =
        PerchFinder(town_, navigator_, place.spot, vacant).gather(count, radius_m, facing(place));
    for (const Perch& perch : perches) slots_.add({place.spot.map, perch.at}, 0);
    return perches;
  }

  /// Call it once all the slots are laid out.
  void finish(const Plot& plot, std::uint32_t users, std::vector<Perch>& perches) {
    const PerchFinder finder(town_, navigator_, plot.spot, [&](Vec3 at) { return is_clear({plot.spot.map, at}); });
    if (plot.kind == Plot::Kind::kCentre) {
      const std::uint32_t count = std::clamp(users, 1U, kMostSpots);
      perches = finder.gather(count, kHomeSpacings * spacing_m_, facing(town_[plot.place]));
      // Slots may have taken all the ground near it.
      if (perches.empty()) perches = finder.gather(count, spacing_m_ * std::sqrt(float{kMostSlots}), std::nullopt);
      return;
    }
    if (plot.kind == Plot::Kind::kStroll) {
      const std::uint32_t count = std::clamp(kSpotsToAStroller * std::min(users, kMostSpots), kFewestSpots, kMostSpots);
      const float radius_m = std::min(spacing_m_ * std::sqrt(static_cast<float>(count)), plot.room_m);
      perches = finder.scatter(count, radius_m, key_of(town_, plot.spot));
    }
    finder.add_besides(perches);
  }

 private:
  static std::optional<float> facing(const Place& place) {
    return (place.flags & Place::kFaces) != 0 ? std::optional(place.yaw) : std::nullopt;
  }

  [[nodiscard]] bool is_clear(Spot spot) const {
    return std::ranges::none_of(slots_.near(spot, kElbowRoom * spacing_m_), [&](const SpotIndex::Found& slot) {
      return std::abs(slot.at.y - spot.at.y) < town_.only<Walker>().height_m;
    });
  }

  const Pack& town_;
  Navigator& navigator_;
  const Surveyor& surveyor_;
  float spacing_m_;
  std::set<Ref<Place>> posts_;
  SpotIndex slots_{2};
};

void warn_if_cramped(const Pack& town, const Plot& plot, std::size_t found, const TownSources& sources,
                     Diagnostics& diagnostics) {
  const Place& place = town[plot.place];
  if (found >= place.slots && found > 0) return;
  diagnostics.warning(
      "slots-do-not-fit", sources.places[plot.place.index()],
      fmt::format("there is room round \"{}\" for {} of its {} slots; give it fewer, or more open ground",
                  town[place.id], found, slots_of(town, place)));
}

}  // namespace

void write_sites(const Pack& town, Navigator& navigator, const Surveyor& surveyor, const Tastes& tastes,
                 const TownSources& sources, std::vector<PlotUse>& uses, PackBuilder& builder,
                 Diagnostics& diagnostics) {
  const std::vector<Plot>& plots = surveyor.plots();
  SiteWriter writer(town, navigator, surveyor);
  std::vector<std::vector<Perch>> perches(plots.size());
  // In the order of the places, so that it does not matter who came upon one first.
  std::map<Ref<Place>, std::size_t> places;
  for (std::size_t number = 0; number < plots.size(); ++number) {
    if (uses[number].needed && plots[number].kind == Plot::Kind::kPlace) places[plots[number].place] = number;
  }
  for (const auto& [place, number] : places) {
    perches[number] = writer.slots(plots[number]);
    warn_if_cramped(town, plots[number], perches[number].size(), sources, diagnostics);
  }

  std::map<std::vector<std::string_view>, Range<Appeal>> appeals;
  for (std::size_t number = 0; number < plots.size(); ++number) {
    const Plot& plot = plots[number];
    PlotUse& use = uses[number];
    if (!use.needed) continue;
    writer.finish(plot, use.shifts.empty() ? 0 : use.shifts.front().count, perches[number]);
    Site site{.key = key_of(town, plot.spot),
              .spot = plot.spot,
              .perches = builder.add_all(perches[number]),
              .shifts = builder.add_all(use.shifts)};
    if (plot.kind == Plot::Kind::kPlace) {
      const Place& place = town[plot.place];
      const Rules rules = rules_of(town, tastes, place);
      site.key = combine(town.only<Town>().seed, hash_text(town[place.id]));
      site.place = plot.place;
      std::vector<std::string_view> tags;
      for (const Word& tag : town[place.tags]) tags.push_back(town[tag.text]);
      Range<Appeal>& shared = appeals[tags];
      if (shared.empty()) shared = builder.add_all(rules);
      site.appeal = shared;
      const bool gated = std::ranges::any_of(rules, [](const Appeal& rule) { return !rule.when.empty(); });
      if (gated || !place.exists.empty()) site.flags |= Site::kGated;
    }
    use.site = builder.add(site);
    use.spread_m = spread_m(perches[number]);
  }
}

}  // namespace burgh::leisure
