#include "runtime/plan/random_town.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "runtime/pack/town_records.hpp"

namespace burgh::testing {
namespace {

// The main map is a grid of lots with a lane along every edge. Places lie where lanes cross, so all can be reached.
constexpr int kColumns = 4;
constexpr int kRows = 3;
constexpr float kLotM = 10;
constexpr int kPlaces = 6;
constexpr int kCharacters = 8;
constexpr float kClearanceM = 0.25F;
constexpr burgh_spot kHatchTop{{21, 0, 1}, 0};
constexpr burgh_spot kHatchBottom{{1, 0, 1}, 1};
constexpr burgh_spot kStairsTop{{31, 0, 31}, 0};
constexpr burgh_spot kStairsBottom{{7, 0, 5}, 1};

float distance_to(const RandomTown::Rectangle& box, burgh_vec3 point) {
  return std::hypot(point.x - std::clamp(point.x, box.west, box.east),
                    point.z - std::clamp(point.z, box.north, box.south));
}

}  // namespace

RandomTown::RandomTown(std::uint64_t seed)
    : random(seed, 0, "town"), day_length_ms(1'800'000 + random.below(1'000'000)), epoch_ms(random.below(1LL << 40)) {
  town_yaml = fmt::format("seed: {}\nclock: {{day_length_s: {:.3f}, epoch_ms: {}, day_starts: '{}:00'}}\n", seed,
                          static_cast<double>(day_length_ms) / 1000, epoch_ms, 3 * random.below(2));
  lay_out();
  for (int number = 0; number < kCharacters; ++number) add_character(number);
}

void RandomTown::lay_out() {
  std::string boxes;
  std::string water;
  for (int lot = 0; lot < kColumns * kRows; ++lot) {
    const int row = lot / kColumns;
    const float west = kLotM * static_cast<float>(lot % kColumns) + 2 + random.between(0, 3);
    const float north = kLotM * static_cast<float>(row) + 2 + random.between(0, 3);
    const float east = west + random.between(0.1F, 5);
    const Rectangle box{west, north, east, north + random.between(0.1F, 5)};
    const bool wet = random.below(4) == 0;
    (wet ? water_ : solids_).push_back(box);
    (wet ? water : boxes) +=
        wet ? fmt::format("{{min: [{}, {}], max: [{}, {}]}}, ", box.west, box.north, box.east, box.south)
            : fmt::format("{{min: [{}, 0, {}], max: [{}, {}, {}]}}, ", box.west, box.north, box.east,
                          random.between(0.05F, 3), box.south);
  }
  town_yaml += fmt::format(
      "maps:\n  main: {{size_m: [42, 32], boxes: [{}], water: [{}]}}\n  cellar: {{size_m: [8, 6]}}\n"
      "links:\n  hatch: {{from: {{at: [21, 1]}}, to: {{map: cellar, at: [1, 1]}}, seconds: 2}}\n"
      "places:\n  p0: {{map: cellar, at: [5, 4]}}\n",
      boxes, water);
  for (int place = 1; place < kPlaces; ++place) {
    const auto column = random.below(kColumns + 1);
    town_yaml += fmt::format("  p{}: {{at: [{}, {}]}}\n", place, 1 + 10 * column, 1 + 10 * random.below(kRows + 1));
  }
}

std::string RandomTown::any_place() {
  return fmt::format("p{}", random.below(kPlaces));
}

std::string RandomTown::any_movement() {
  const float speed_m_s = random.between(0.2F, top_speeds_m_s_.back());
  const std::int64_t pause_s = random.below(3) * random.below(12);
  const std::int64_t kind = random.below(4);
  if (kind < 2) return "{kind: stand}";
  if (kind == 2) {
    return fmt::format("{{kind: wander, radius_m: {}, speed_m_s: {}, pause_s: {}}}", 1 + random.below(25), speed_m_s,
                       pause_s);
  }
  std::string waypoints;
  for (std::int64_t left = 2 + random.below(3); left > 0; --left) {
    const auto east = random.below(25) - 12;
    waypoints += fmt::format("[{}, {}], ", east, random.below(25) - 12);
  }
  return fmt::format("{{kind: patrol, waypoints: [{}], speed_m_s: {}, pause_s: {}}}", waypoints, speed_m_s, pause_s);
}

std::string RandomTown::any_day() {
  // Three hours are enough for the longest walk and the one after it.
  std::string entries;
  std::string place = any_place();
  std::string movement = any_movement();
  for (std::int64_t hour = 6 + 3 * random.below(3); hour <= 21; hour += 3 + 3 * random.below(3)) {
    if (random.below(4) != 0) place = any_place();
    if (random.below(2) != 0) movement = any_movement();
    const char* key = random.below(4) == 0 && hour < 21 ? "leave" : "at";
    const char* weekdays = random.below(5) == 0 && !entries.empty() ? ", days: [monday, friday]" : "";
    entries += fmt::format("{{{}: '{}:00', place: {}, movement: {}{}}}, ", key, hour, place, movement, weekdays);
  }
  return "[" + entries + "]";
}

void RandomTown::add_character(int number) {
  top_speeds_m_s_.push_back(random.between(1.4F, 8));
  characters_yaml +=
      fmt::format("- id: c{}\n  speed_m_s: {}\n  place: {}\n", number, top_speeds_m_s_.back(), any_place());
  if (number < 3) {
    characters_yaml += "  movement: " + any_movement() + "\n";
    return;
  }
  characters_yaml += "  cycle:\n  - " + any_day() + "\n";
  for (std::int64_t left = random.below(3); left > 0; --left) {
    characters_yaml += "  - " + (random.below(3) == 0 ? "off" : any_day()) + "\n";
  }
}

void RandomTown::add_gates() {
  // Compilers evaluate arguments in different orders, so no call takes two draws.
  const char* stairs_gate = random.below(2) == 0 ? "time 10:00-16:00" : "fair";
  const std::string plain_hatch = "seconds: 2}\n";
  town_yaml.replace(town_yaml.find(plain_hatch), plain_hatch.size(),
                    fmt::format("seconds: 2, open: not flood, keys: [keeper], guards_back: {}}}\n"
                                "  stairs: {{from: {{at: [31, 31]}}, to: {{map: cellar, at: [7, 5]}}, seconds: 3, "
                                "open: {}}}\n",
                                random.below(3) == 0, stairs_gate));
  town_yaml += "  stall: {at: [11, 21], exists: fair}\nfacts: {rain: 0, flood: 0, fair: 0}\n";
  const std::array gates{"rain",           "rain and not flood", "not present c3",
                         "fair or sunday", "time 12:00-18:00",   "present g0"};
  for (std::size_t number = 0; number < gates.size(); ++number) {
    top_speeds_m_s_.push_back(random.between(1.4F, 8));
    characters_yaml += fmt::format("- id: g{}\n  speed_m_s: {}\n  place: {}\n  tags: [{}]\n  schedules:\n", number,
                                   top_speeds_m_s_.back(), any_place(), number % 3 == 0 ? "keeper" : "");
    characters_yaml += fmt::format("  - {{if: {}, entries: {}}}\n", gates[number], any_day());
    if (number != 1) characters_yaml += "  - {entries: " + any_day() + "}\n";
  }
  characters_yaml +=
      "- {id: trader, home: p1, schedule: [{at: '9:00', place: stall}, {at: '15:00', place: p0}, {at: '21:00'}]}\n";
}

void RandomTown::add_free_people() {
  const bool gated = town_yaml.find("facts:") != std::string::npos;
  std::string places = "places:\n  snug: {map: cellar, at: [3, 3], tags: [tavern, snug], slots: 2}\n";
  for (const char* tag : {"bench", "seat", "well", "doorstep"}) {
    const auto column = random.below(kColumns + 1);
    const auto slots = 1 + random.below(3);
    places += fmt::format("  {0}: {{at: [{1}, {2}], tags: [{0}], slots: {3}}}\n", tag, 1 + 10 * column,
                          random.between(2, 30), slots);
  }
  if (gated) {
    places += "  booth: {at: [21, 15], tags: [market], slots: 2, exists: fair or time 09:00-13:00}\n";
    town_yaml +=
        "free_time:\n  appeal: {bench: {if: rain, score: 0}, snug: [{if: rain, score: 3}, 1], "
        "well: {if: not present c3, score: 2}}\n  home: {if: flood, score: 1}\n";
  }
  town_yaml.replace(town_yaml.find("places:\n"), 8, places);

  const auto free = [&] { return fmt::format("{{kind: free, leash_m: {}}}", 4 + random.below(30)); };
  const auto add = [&](const char* id, const std::string& rest) {
    characters_yaml +=
        fmt::format("- {{id: {}, speed_m_s: {}, place: {}, {}}}\n", id, top_speeds_m_s_.back(), any_place(), rest);
    top_speeds_m_s_.push_back(random.between(1.4F, 4));
  };
  top_speeds_m_s_.push_back(kUsualSpeedMS);
  add("idler", "count: 4, traits: {sociability: 1}, movement: free");
  add("loner", "movement: " + free());
  add("slow", "movement: {kind: free, speed_m_s: 0.3}, tags: [keeper]");
  const std::string morning = free();
  add("clerk", fmt::format("count: 2, schedule: [{{at: '7:00', movement: {0}}}, {{at: '8:00', movement: {0}}}, "
                           "{{at: '13:00', place: p2}}, {{leave: '16:00', place: p3, movement: free}}]",
                           morning));
  if (gated) {
    add("hand", "schedules: [{if: rain, entries: [{at: '0:00', movement: free}]}, {entries: " + any_day() + "}]");
  }
}

std::int64_t RandomTown::any_time() {
  const std::int64_t time_ms = random.below(6'300'000'000'000) - 2'200'000'000'000;
  if (random.below(2) == 0) return time_ms;
  return epoch_ms + time_ms / day_length_ms * day_length_ms - random.below(100'000);
}

::testing::AssertionResult RandomTown::walkable(burgh_spot spot) const {
  const Rectangle ground = spot.map == 0 ? Rectangle{0, 0, 42, 32} : Rectangle{0, 0, 8, 6};
  if (spot.map > 1 || distance_to(ground, spot.position) > 0 || std::abs(spot.position.y) > 0.01F) {
    return ::testing::AssertionFailure() << spot << " is off the ground";
  }
  const auto within = [&](const std::vector<Rectangle>& boxes, float reach_m) {
    return spot.map == 0 &&
           std::ranges::any_of(boxes, [&](auto& box) { return distance_to(box, spot.position) < reach_m; });
  };
  if (within(solids_, kClearanceM)) return ::testing::AssertionFailure() << spot << " touches a solid";
  if (within(water_, 1e-3F)) return ::testing::AssertionFailure() << spot << " is in water";
  return ::testing::AssertionSuccess();
}

bool RandomTown::linked(burgh_spot from, burgh_spot to) {
  return way_down(from, to) != nullptr || way_down(to, from) != nullptr;
}

const char* RandomTown::way_down(burgh_spot from, burgh_spot to) {
  if (from == kHatchTop && to == kHatchBottom) return "hatch";
  return from == kStairsTop && to == kStairsBottom ? "stairs" : nullptr;
}

void RandomTown::expect_sound_route(World& world, burgh_resident resident, std::int64_t from_ms, std::int64_t span_ms) {
  SCOPED_TRACE(fmt::format("{} from {}", world.describe(resident).id, from_ms));
  const std::vector<burgh_waypoint> route = world.route(resident, from_ms, span_ms);
  ASSERT_EQ(route.front().time_ms, from_ms);
  ASSERT_EQ(route.back().time_ms, from_ms + span_ms);
  const double speed_m_s = world.describe(resident).speed_m_s;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const burgh_waypoint& from = route[i - 1];
    const burgh_waypoint& to = route[i];
    const std::int64_t step_ms = to.time_ms - from.time_ms;
    ASSERT_GT(step_ms, 0);
    if (step_ms == 1 && linked(from.spot, to.spot)) continue;
    ASSERT_EQ(from.spot.map, to.spot.map) << to.time_ms;
    ASSERT_LE(metres(from.spot.position, to.spot.position), speed_m_s * static_cast<double>(step_ms) / 1000 + 1e-4)
        << from.spot << " to " << to.spot << " at " << to.time_ms;

    const std::int64_t into_ms = random.below(step_ms);
    const float share = static_cast<float>(into_ms) / static_cast<float>(step_ms);
    const burgh_vec3 a = from.spot.position;
    const burgh_vec3 b = to.spot.position;
    const burgh_spot where = world.where(resident, from.time_ms + into_ms).pose.spot;
    ASSERT_EQ(where.map, from.spot.map);
    ASSERT_LT(
        metres(where.position, {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share), std::lerp(a.z, b.z, share)}),
        1e-3);
    ASSERT_TRUE(walkable(where)) << from.time_ms + into_ms;
    ASSERT_TRUE(walkable(to.spot)) << to.time_ms;
  }
}

}  // namespace burgh::testing
