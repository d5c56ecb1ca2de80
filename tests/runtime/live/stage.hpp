#pragma once

// Runs bodies through the public API, and checks on every frame what must always hold.

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "support/seeds.hpp"
#include "support/worlds.hpp"

namespace burgh::testing {

inline constexpr std::int64_t kSix = at(6);
inline constexpr float kRadiusM = 0.3F;

/// Someone who sets off at six, and is back by the next morning.
inline std::string walker(const std::string& id, float x, float z, float to_x, float to_z,
                          const std::string& more = "") {
  return fmt::format(
      "- {{id: {}, place: [{}, {}], {} schedule: [{{leave: \"06:00\", place: [{}, {}]}}, {{leave: \"20:00\", place: "
      "[{}, {}]}}]}}\n",
      id, x, z, more, to_x, to_z, x, z);
}

inline std::string box(float west, float north, float east, float south) {
  return fmt::format("{{min: [{}, 0, {}], max: [{}, 3, {}]}}, ", west, north, east, south);
}

inline std::string field(float width_m, float depth_m, const std::string& boxes = "", const std::string& more = "") {
  return fmt::format("level: {{size_m: [{}, {}], boxes: [{}]}}\n{}", width_m, depth_m, boxes, more);
}

inline double apart_m(const burgh_body& body, float x, float z) {
  return std::hypot(body.pose.spot.position.x - x, body.pose.spot.position.z - z);
}

inline burgh_body_settings everyone() {
  burgh_body_settings settings = burgh_default_body_settings();
  settings.everyone = true;
  settings.most_bodies = settings.spawns_per_tick = 100'000;
  return settings;
}

class Stage {
 public:
  /// A box that no body may enter.
  struct Keep {
    float x = 0;
    float z = 0;
    float width_m = 0;
    float length_m = 0;
    float yaw = 0;
    float height_m = 2;
  };

  Stage(const TownPack& pack, std::int64_t start_ms, const burgh_body_settings& settings = everyone())
      : world(pack), now_ms(start_ms) {
    world.set_body_settings(settings);
  }
  Stage(const std::string& town, const std::string& people, std::int64_t start_ms = kSix - 500)
      : Stage(make_pack(town, {{"npcs/all.yaml", people}}), start_ms) {}

  burgh_solid add(const Keep& keep) {
    keeps.push_back(keep);
    shoved = true;
    return world.add_solid(
        {.base = on_ground(keep.x, keep.z), .size_m = {keep.width_m, keep.height_m, keep.length_m}, .yaw = keep.yaw});
  }
  /// A box of the level, from which the baked ground keeps 5 cm less.
  void mind_wall(float west, float north, float east, float south) {
    walls_.push_back({(west + east) / 2, (north + south) / 2, east - west, south - north});
  }

  void step(std::int64_t span_ms) {
    world.step(now_ms += span_ms);
    std::set<std::uint32_t> warped;
    for (const burgh_body_event& event : world.body_events()) {
      events.push_back(event);
      if (event.kind == BURGH_BODY_WARP || event.kind == BURGH_BODY_SPAWN) warped.insert(event.resident.generation);
    }
    std::map<std::uint32_t, burgh_body> now;
    for (const burgh_body& body : world.bodies()) {
      now[body.resident.generation] = body;
      check(body, warped.contains(body.resident.generation) || shoved ? -1 : span_ms);
    }
    bodies = std::move(now);
    shoved = false;
  }

  void run(double seconds, const std::function<void()>& each_frame = {}, std::int64_t frame_ms = 100) {
    for (const std::int64_t until_ms = now_ms + std::llround(1000 * seconds);
         now_ms < until_ms && !::testing::Test::HasFailure();) {
      step(frame_ms);
      if (each_frame) each_frame();
    }
  }

  [[nodiscard]] bool has_body(const std::string& id) const {
    return bodies.contains(world.find_resident(id).generation);
  }
  [[nodiscard]] const burgh_body& operator[](const std::string& id) const {
    return bodies.at(world.find_resident(id).generation);
  }
  [[nodiscard]] double off_plan_m(const burgh_body& body) const {
    const burgh_spot planned = world.where(body.resident, now_ms).pose.spot;
    return planned.map == body.pose.spot.map ? metres(planned.position, body.pose.spot.position) : 1e9;
  }
  [[nodiscard]] double off_plan_m(const std::string& id) const { return off_plan_m((*this)[id]); }
  [[nodiscard]] int count(burgh_body_event_kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &burgh_body_event::kind));
  }
  [[nodiscard]] double nearest_pair_m() const {
    double least = 1e9;
    for (auto one = bodies.begin(); one != bodies.end(); ++one) {
      for (auto other = std::next(one); other != bodies.end(); ++other) {
        least = std::min(least, metres(one->second.pose.spot.position, other->second.pose.spot.position));
      }
    }
    return least;
  }
  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t sum = events.size();
    for (const auto& [id, body] : bodies) {
      const burgh_vec3 at = body.pose.spot.position;
      for (const float value : {at.x, at.y, at.z, body.pose.yaw})
        sum = combine(sum, std::bit_cast<std::uint32_t>(value));
    }
    for (const burgh_body_event& event : events)
      sum = combine(combine(sum, event.kind + 8 * event.resident.slot), event.time_ms);
    return sum;
  }

  World world;
  std::int64_t now_ms;
  std::map<std::uint32_t, burgh_body> bodies;
  std::vector<burgh_body_event> events;
  std::vector<Keep> keeps;
  bool shoved = false;  ///< Bodies may be moved at once in the next step.

 private:
  static double clearance_m(const Keep& keep, burgh_vec3 at) {
    const double east = at.x - keep.x;
    const double south = at.z - keep.z;
    return std::hypot(
        std::max(std::abs(east * std::cos(keep.yaw) - south * std::sin(keep.yaw)) - keep.width_m / 2, 0.0),
        std::max(std::abs(east * std::sin(keep.yaw) + south * std::cos(keep.yaw)) - keep.length_m / 2, 0.0));
  }

  void check(const burgh_body& body, std::int64_t span_ms) const {
    constexpr double kFastestMS = 4.2;
    const burgh_vec3 at = body.pose.spot.position;
    const auto blame = [&](const char* fault) {
      ADD_FAILURE() << world.describe(body.resident).id << " " << fault << ": " << body.pose << " at " << now_ms;
    };
    if (!(std::abs(body.pose.yaw) <= 3.1416F) || !std::isfinite(at.x + at.y + at.z)) blame("has a bad pose");
    for (const Keep& keep : keeps) {
      const bool jumps = at.y > 0 && keep.height_m < 1;
      if (!jumps && clearance_m(keep, at) < kRadiusM - 0.01) blame("is in a solid");
    }
    for (const Keep& wall : body.pose.spot.map == 0 ? walls_ : std::vector<Keep>()) {
      if (clearance_m(wall, at) < kRadiusM - 0.06) blame("is in a wall");
    }
    const auto before = bodies.find(body.resident.generation);
    if (span_ms < 0) return;
    if (before == bodies.end()) return blame("came without an event");
    if (apart_m(before->second, at.x, at.z) > kFastestMS * static_cast<double>(span_ms) / 1000 + 0.02)
      blame("teleported");
  }

  std::vector<Keep> walls_;
};

}  // namespace burgh::testing
