#include "authoring/generator/scenery.hpp"

#include "authoring/generator/blocks.hpp"

namespace burgh::generator {

void add_streets(const Streets& streets, Layout& layout) {
  for (const Street& street : streets.all()) {
    if (!street.is_trodden) continue;
    // It runs on a little, to fill the outside of a bend. A lane ends in the middle of another street.
    const Point over = unit(street.to - street.from) * (street.rank == Street::Rank::kLane ? 0 : 0.3 * street.worn_m());
    layout.features.push_back({Feature::Ground::kPaved, street.is_paved ? "street" : "path",
                               strip(street.from - over, street.to + over, street.worn_m())});
  }
}

void add_river(const River& river, const Streets& streets, Layout& layout, Random& random) {
  const auto half_bridge_m = [&](int border) {
    const Street& street = streets.all()[border];
    return street.is_trodden ? std::max(street.worn_m(), 3.4) / 2 : 0;
  };
  for (const River::Reach& reach : river.reaches()) {
    const std::array halves_m{half_bridge_m(reach.borders[0]), half_bridge_m(reach.borders[1])};
    layout.features.push_back({Feature::Ground::kWater, "water", river.water(reach, halves_m)});
    if (halves_m[0] > 0) {
      const Street& street = streets.all()[reach.borders[0]];
      const Point half = unit(street.to - street.from) * (river.width_m() / 2 + 1.5);
      const Point middle = reach.course.front();
      layout.features.push_back(
          {Feature::Ground::kPaved, "bridge", strip(middle - half, middle + half, 2 * halves_m[0])});
    }
    const std::size_t centre = reach.course.size() / 2;
    for (const double side : {1, -1}) {
      const Point away = left_of(unit(reach.course[centre + 1] - reach.course[centre - 1])) * side;
      const Point shore = reach.course[centre] + away * (river.width_m() / 2 + 1.3);
      if (!river.is_within(1, shore)) {
        layout.outfields.push_back({Outfield::Kind::kShore, {shore, river.is_east_of(shore)}, away * -1});
      }
      const Point bank = reach.course[centre + (side > 0 ? 1 : -2)] + away * (river.width_m() / 2 + 2);
      if (random.below(3) > 0) layout.features.push_back(tree_at(bank, random));
    }
  }
}

void add_wilds(const Parcel& ward, const Streets& streets, std::uint64_t key, Layout& layout, Random& random) {
  constexpr double kVergeM = 5;
  Parcel parcel = ward;
  for (int side = 0; side < ward.sides(); ++side) {
    if (ward.beyond[side] == kNone || !streets.all()[ward.beyond[side]].is_trodden) continue;
    const Point inward = left_of(unit(ward.end_of(side) - ward.corners[side]));
    parcel = parcel.cut(ward.corners[side] + inward * kVergeM, inward, kNone);
  }
  if (parcel.area() < 200) return;
  const Point middle = middle_of(parcel.corners);
  const double growth = noise(key, middle, 210) + random.between(-0.12F, 0.12F);
  if (growth > 0.5) return layout.features.push_back({Feature::Ground::kScenery, "wood", parcel.corners});
  if (growth < 0.25) layout.features.push_back({Feature::Ground::kScenery, "pasture", parcel.corners});
  for (std::int64_t trees = random.below(4); trees > 0; --trees) {
    const Point corner = any_of(parcel.corners, random);
    layout.features.push_back(tree_at(between(middle, corner, random.between(0.2F, 0.9F)), random));
  }
}

}  // namespace burgh::generator
