// Plays examples/farm through a year, as a game would.

#include <algorithm>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "support/worlds.hpp"

namespace burgh::testing {
namespace {

constexpr int kSummer = 28;
constexpr int kAutumn = 56;
constexpr int kWinter = 84;
constexpr int kYear = 112;
constexpr int kWedding = 40;
constexpr int kHarvestHome = 71;
constexpr int kShutSunday = 20;
constexpr burgh_vec3 kOutsideShop{8.5F, 0, 9.5F};
constexpr burgh_vec3 kInsideShop{8.5F, 0, 7.5F};

bool rains(int day) {
  return day % 5 == 3;
}

bool is_sunday(int day) {
  return day % 7 == 6;
}

class Farm : public ::testing::Test {
 protected:
  /// Does what the game does at the start of an hour.
  static void direct(World& world, int day, int hour) {
    const std::int64_t now_ms = at(hour, day);
    const auto is = [&](int on_day, int at_hour) { return day == on_day && hour == at_hour; };
    if (hour == 6) world.set_fact("forecast", rains(day + 1) ? 1 : 0, now_ms);
    if (hour == 6 && rains(day + 1)) {
      world.set_fact("rain", 1, now_ms, at(11.3, day + 1));
      world.set_fact("rain", 0, now_ms, at(21, day + 1));
    }
    if (is(kWedding - 7, 12)) {
      world.set_fact("wedding", 1, now_ms, at(0, kWedding));
      world.set_fact("wedding", 0, now_ms, at(0, kWedding + 1));
    }
    if (is(kWedding, 18)) world.set_fact("married", 1, now_ms);
    const burgh_resident bram = world.find_resident("bram");
    if (is(kShutSunday, 12)) world.set_override(bram, {.order = BURGH_ORDER_SEND, .place = "counter"}, now_ms);
    if (is(kShutSunday + 1, 11)) world.set_override(bram, {.order = BURGH_ORDER_RELEASE}, now_ms);
    const burgh_spot field = world.find_place("field");
    if (is(kAutumn, 6)) world.add_resident({.id = "wilf", .archetype = "farmhand", .spot = &field});
    if (is(kWinter, 6)) world.remove_resident(world.find_resident("wilf"));
  }

  [[nodiscard]] burgh_status status(const std::string& id) const {
    return world_.where(world_.find_resident(id), now_ms_);
  }
  [[nodiscard]] std::string place(const std::string& id) const { return std::string(text(status(id).place)); }

  [[nodiscard]] std::string ask(const std::string& id, std::string_view line) {
    std::string answer =
        world_.say({.player = "you", .time_ms = now_ms_, .resident = world_.find_resident(id)}, line).text;
    world_.leave("you", now_ms_);
    return answer;
  }

  void look_at_the_morning(int day) {
    if (day == kWedding || day == kHarvestHome) {
      EXPECT_EQ(place("hazel"), day == kWedding ? "square" : "maypole");
      EXPECT_EQ(place("rowan"), place("hazel"));
      EXPECT_EQ(place("marta"), "green");
    } else {
      // Rain is forecast for later, and that changes nothing yet.
      EXPECT_EQ(place("hazel"), day >= kWinter ? "kitchen" : "stall");
      EXPECT_EQ(text(status("rowan").doing), day >= kWinter ? "mend" : "work");
      EXPECT_EQ(place("marta"), is_sunday(day) ? "jetty" : "till");
    }
    EXPECT_EQ(status("pedlar").pose.present, day >= kSummer && day < kAutumn);
    EXPECT_EQ(world_.place_exists("stall", now_ms_), day < kWinter);
    EXPECT_EQ(world_.link_is_open("shop_door", now_ms_), !is_sunday(day) && day != kHarvestHome);
    EXPECT_EQ(ask("odo", "weather").starts_with("Rain tomorrow"), rains(day + 1));
    EXPECT_EQ(ask("odo", "news").starts_with("Hazel has moved"), day > kWedding);
    if (day >= kAutumn && day < kWinter) {
      EXPECT_LE(metres(status("wilf").pose.spot.position, world_.find_place("field").position), 3);
    }
  }

  void look(int day, int hour) {
    if (hour == 3) {
      EXPECT_EQ(place("hazel"), day > kWedding ? "new_bed" : "cottage");
      EXPECT_EQ(place("marta"), "shop_bed") << "she has the key";
    }
    if (hour == 11) look_at_the_morning(day);
    if (hour == 15 && rains(day)) {
      EXPECT_EQ(place("hazel"), day > kWedding ? "kitchen" : "corner");
      EXPECT_EQ(place("rowan"), "kitchen");
    }
    if (hour == 8 && day == kShutSunday + 1) {
      EXPECT_EQ(metres(status("bram").pose.spot.position, kOutsideShop), 0) << "he has waited all night";
    } else if (hour == 10 && day == kShutSunday + 1) {
      EXPECT_EQ(place("bram"), "counter");
    } else if (hour == 13 && day != kShutSunday && day != kWedding && day != kHarvestHome) {
      EXPECT_EQ(place("bram"), "forge");
    }
  }

  [[nodiscard]] bool is_link(burgh_spot from, burgh_spot to) const {
    const auto joins = [&](const char* one, const char* other) {
      const burgh_spot a = world_.find_place(one);
      const burgh_spot b = world_.find_place(other);
      return (from == a && to == b) || (from == b && to == a);
    };
    return joins("east_road", "lane") || joins("inn_step", "inn_porch");
  }

  /// Follows someone through the next hour, from where the last one left her.
  void follow(burgh_resident resident) {
    const burgh_resident_info her = world_.describe(resident);
    const std::string id = her.id;
    const std::vector<burgh_waypoint> route = world_.route(resident, now_ms_, at(1));
    burgh_waypoint& last = last_seen_.try_emplace(id, route.front()).first->second;
    for (const burgh_waypoint& next : route) {
      const double walked_m = metres(last.spot.position, next.spot.position);
      const double most_m = her.speed_m_s * static_cast<double>(next.time_ms - last.time_ms) / 1000 + 0.01;
      EXPECT_TRUE(last.spot.map == next.spot.map ? walked_m <= most_m : is_link(last.spot, next.spot))
          << id << " jumps from " << last.spot << " to " << next.spot << " at " << next.time_ms;
      if (next.spot.map == 0 && walked_m > 0 && metres(last.spot.position, kOutsideShop) == 0 &&
          next.spot.position.z < kOutsideShop.z && id != "marta") {
        ++shoppers_;
        EXPECT_TRUE(world_.link_is_open("shop_door", last.time_ms)) << id << " gets in at " << last.time_ms;
      }
      last = next;
    }
  }

  const CheckedTown town_ = check_folder(source_folder() / "examples/farm");
  const TownPack pack_{town_.pack().bytes()};
  World world_{pack_};
  std::int64_t now_ms_ = 0;
  std::map<std::string, burgh_waypoint> last_seen_;
  int shoppers_ = 0;
};

TEST_F(Farm, HasNoWarningAndAShopThatIsWalkedInto) {
  EXPECT_EQ(town_.report(), "");
  EXPECT_NEAR(world_.find_path({kOutsideShop}, {kInsideShop}).length_m, 2, 1e-4);
}

TEST_F(Farm, LivesThroughAYear) {
  World never_saved(pack_);
  std::vector<std::size_t> save_sizes;
  for (int hours = 0; hours < 24 * kYear && !HasFailure(); ++hours) {
    const int day = hours / 24;
    const int hour = hours % 24;
    SCOPED_TRACE("day " + std::to_string(day) + ", hour " + std::to_string(hour));
    now_ms_ = at(hour, day);
    direct(world_, day, hour);
    direct(never_saved, day, hour);
    if (hours % 23 == 0) {
      const std::vector<std::byte> save = world_.save();
      save_sizes.push_back(save.size());
      world_ = World(pack_);
      world_.load(save);
    }
    look(day, hour);
    for (std::uint32_t i = 0; i < world_.describe().resident_count; ++i) {
      follow(world_.resident_at(i));
      EXPECT_EQ(world_.where(world_.resident_at(i), now_ms_).pose,
                never_saved.where(never_saved.resident_at(i), now_ms_).pose);
    }
  }
  EXPECT_GT(shoppers_, 40);
  // Once the histories of the facts have filled up, the save grows no more.
  const auto autumn = save_sizes.begin() + std::ssize(save_sizes) * 3 / 4;
  EXPECT_LE(*std::max_element(autumn, save_sizes.end()), *std::max_element(save_sizes.begin(), autumn) + 64);
  EXPECT_LT(std::ranges::max(save_sizes), 2'048U);
}

}  // namespace
}  // namespace burgh::testing
