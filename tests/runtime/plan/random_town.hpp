#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "support/seeds.hpp"
#include "support/worlds.hpp"

namespace burgh::testing {

/// From this seed on, the tests give their towns free people.
inline constexpr int kFirstFree = 100'000;

/// A small town of two maps drawn from a seed, with what a test needs to judge it without asking Burgh.
class RandomTown {
 public:
  struct Rectangle {
    float west, north, east, south;
  };

  explicit RandomTown(std::uint64_t seed);

  /// Adds the facts `rain`, `flood` and `fair`, gates on the hatch and on a second way down, a place that comes and
  /// goes, and characters whose schedules depend on all of these and on each other. Those tagged `keeper` have keys.
  void add_gates();

  /// Adds places that draw people, and people who are free all day or for part of it. After `add_gates`, facts change
  /// what appeals and who is free, and some of the places lie behind the gated ways down.
  void add_free_people();

  [[nodiscard]] TownPack pack() const { return make_pack(town_yaml, {{"npcs/all.yaml", characters_yaml}}); }
  /// Any time from 1900 to 2100, often just before a midnight.
  [[nodiscard]] std::int64_t any_time();
  /// Whether a walker may be there: on the ground of a map, and clear of every solid and of the water.
  [[nodiscard]] ::testing::AssertionResult walkable(burgh_spot spot) const;
  /// Whether the two are the ends of a link.
  [[nodiscard]] static bool linked(burgh_spot from, burgh_spot to);
  /// The link by which the step between the two enters the cellar, or null.
  [[nodiscard]] static const char* way_down(burgh_spot from, burgh_spot to);
  /// Her way through a span is on the ground and no faster than she can walk, and `where` agrees with it.
  void expect_sound_route(World& world, burgh_resident resident, std::int64_t from_ms, std::int64_t span_ms);

  [[nodiscard]] std::string any_place();
  [[nodiscard]] std::string any_day();

  Random random;
  std::int64_t day_length_ms;
  std::int64_t epoch_ms;
  std::string town_yaml;
  std::string characters_yaml;

 private:
  void lay_out();
  void add_character(int number);
  [[nodiscard]] std::string any_movement();

  std::vector<Rectangle> solids_;
  std::vector<Rectangle> water_;
  std::vector<float> top_speeds_m_s_;
};

}  // namespace burgh::testing
