#pragma once

// Runs towns for tests, through the public API. Link burgh_test_towns and burgh.

#include <cmath>
#include <ostream>
#include <string_view>

#include "burgh/burgh.hpp"
#include "support/towns.hpp"

namespace burgh::testing {

inline TownPack make_pack(std::string_view town_yaml, const TownTexts& files = {}) {
  return TownPack(make_town(town_yaml, files).bytes());
}

/// A time on the default clock, where an hour takes a minute.
constexpr std::int64_t at(double hour, std::int64_t day = 0) {
  return day * 1'440'000 + static_cast<std::int64_t>(hour * 60'000);
}

constexpr burgh_spot on_ground(float x, float z, std::uint32_t map = 0) {
  return {{x, BURGH_ON_GROUND, z}, map};
}

inline double metres(burgh_vec3 a, burgh_vec3 b) {
  return std::hypot(double{a.x} - b.x, double{a.y} - b.y, double{a.z} - b.z);
}

/// Null as "", so that it can be compared.
inline std::string_view text(const char* pointer) {
  return pointer == nullptr ? "" : pointer;
}

}  // namespace burgh::testing

inline bool operator==(const burgh_spot& a, const burgh_spot& b) {
  return a.map == b.map && a.position.x == b.position.x && a.position.y == b.position.y && a.position.z == b.position.z;
}

inline bool operator==(const burgh_pose& a, const burgh_pose& b) {
  return a.spot == b.spot && a.yaw == b.yaw && a.activity == b.activity && a.present == b.present;
}

inline std::ostream& operator<<(std::ostream& out, const burgh_spot& spot) {
  return out << "[" << spot.position.x << ", " << spot.position.y << ", " << spot.position.z << "] on map " << spot.map;
}

inline std::ostream& operator<<(std::ostream& out, const burgh_pose& pose) {
  return out << pose.spot << ", yaw " << pose.yaw << ", activity " << int{pose.activity}
             << (pose.present ? "" : ", away");
}
