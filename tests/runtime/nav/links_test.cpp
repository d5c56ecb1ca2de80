#include "runtime/nav/site.hpp"

namespace burgh::testing {
namespace {

Link link(Spot from, Spot to, std::int32_t cross_ms = 1000, std::uint32_t flags = 0) {
  return {.from = from, .to = to, .cross_ms = cross_ms, .flags = flags};
}

/// The links that a path crosses, counting from 1, and negative on the way back.
std::vector<int> crossed(const Path& path) {
  std::vector<int> links;
  for (const PathPoint& point : path) {
    if (point.link) links.push_back(static_cast<int>(point.link.number) * (point.back ? -1 : 1));
  }
  return links;
}

TEST(Links, LeadFromOneAtticToAnotherAmongManyHouses) {
  std::vector<Level> levels{flat(220, 20)};
  std::vector<Link> links;
  for (std::uint32_t house = 0; house < 100; ++house) {
    levels.insert(levels.end(), 2, flat(4, 4));
    links.push_back(link(at(2.0F * house + 1, 5), at(1, 1, 0, 2 * house + 1)));
    links.push_back(link(at(3, 3, 0, 2 * house + 1), at(1, 1, 0, 2 * house + 2)));
  }
  Site site(levels, links);
  int asked = 0;
  const Traveller traveller{.may_cross = [&](Ref<Link>, bool, TimeMs) { return ++asked > 0; }};
  EXPECT_EQ(crossed(site.way(at(2, 2, 0, 2), at(2, 2, 0, 200), traveller)), (std::vector{-2, -1, 199, 200}));
  EXPECT_EQ(asked, 4);
  EXPECT_EQ(crossed(site.way(at(2, 2, 0, 2), at(2, 2, 0, 1))), std::vector{-2});
  EXPECT_EQ(crossed(site.way(at(2, 2, 0, 1), at(2, 2, 0, 2))), std::vector{2});
  EXPECT_EQ(site.way(at(2, 2, 0, 2), at(3, 2, 0, 2)).size(), 2U);
  EXPECT_EQ(site.way(at(1, 1), at(200, 9)).size(), 2U);
  EXPECT_FALSE(site.navigator.walk(at(2, 2), at(2, 2, 0, 1)));
}

TEST(Links, AreTakenOnlyWhenQuicker) {
  Site site({flat(100, 10)}, {link(at(2, 5), at(98, 5), 30'000)});
  const Path ferried = site.way(at(1, 5), at(99, 5), {.speed_m_s = 1});
  EXPECT_EQ(duration_ms(site.pack, ferried, 1), 32'000);
  EXPECT_TRUE(crossed(site.way(at(1, 5), at(99, 5), {.speed_m_s = 4})).empty());
}

TEST(Links, MakeAShortCutThroughAnotherMap) {
  Level town = flat(40, 100);
  town.areas = {patch(Ground::kSolid, {19, 0}, {21, 95})};
  Site site({town, flat(6, 6)}, {link(at(18, 5), at(1, 1, 0, 1)), link(at(22, 5), at(5, 1, 0, 1), 20'000)});
  EXPECT_EQ(crossed(site.way(at(10, 5), at(30, 5))), (std::vector{1, -2}));
}

TEST(Links, CanBeOneWay) {
  Site site({flat(8, 8), flat(8, 8), flat(8, 8)}, {link(at(1, 1), at(1, 1, 0, 1), 1000, Link::kOneWay)});
  EXPECT_EQ(crossed(site.way(at(5, 5), at(5, 5, 0, 1))), std::vector{1});
  EXPECT_FALSE(site.navigator.path(at(5, 5, 0, 1), at(5, 5)));
  EXPECT_FALSE(site.navigator.path(at(5, 5), at(5, 5, 0, 2)));
}

TEST(Doorways, AreTheOnlyWayOverAThresholdAndAreTriedOnArrival) {
  Level level = flat(20, 20);
  level.areas = {patch(Ground::kSolid, {10, 0}, {10.2F, 4}), patch(Ground::kSolid, {10, 5}, {10.2F, 15}),
                 patch(Ground::kSolid, {10, 16}, {10.2F, 20})};
  const BakeSettings settings{.thresholds = {{{10.1F, 0, 4}, {10.1F, 0, 5}}, {{10.1F, 0, 15}, {10.1F, 0, 16}}}};
  Site site({level},
            {link(at(9.5F, 4.5F), at(10.7F, 4.5F), 1, Link::kDoorway),
             link(at(9.5F, 15.5F), at(10.7F, 15.5F), 1, Link::kDoorway)},
            settings);
  const Spot outside = at(2.5F, 4.5F);
  const Spot inside = at(15, 4.5F);
  EXPECT_FALSE(site.navigator.walk(outside, inside));
  EXPECT_NEAR(length_m(site.pack, site.way(outside, inside)), 12.5, 1e-4);
  const auto shuts_at = [](TimeMs shut_ms) {
    return Traveller{1, [=](Ref<Link> door, bool, TimeMs after_ms) { return door.number == 2 || after_ms < shut_ms; }};
  };
  EXPECT_EQ(crossed(site.way(outside, inside, shuts_at(7001))), std::vector{1});
  EXPECT_EQ(crossed(site.way(outside, inside, shuts_at(7000))), std::vector{2});
  EXPECT_FALSE(site.navigator.path(outside, inside, {1, [](Ref<Link>, bool, TimeMs) { return false; }}));
}

}  // namespace
}  // namespace burgh::testing
