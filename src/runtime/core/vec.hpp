#pragma once

#include <cmath>

namespace burgh {

/// Metres: x east, y up, z south.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
};

/// A point seen from above.
struct Vec2 {
  float x = 0;
  float z = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr float dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline float distance(Vec3 a, Vec3 b) {
  return std::sqrt(dot(b - a, b - a));
}

/// The distance seen from above.
inline float flat_distance(Vec3 a, Vec3 b) {
  const Vec3 d = b - a;
  return std::sqrt(d.x * d.x + d.z * d.z);
}

constexpr Vec3 lerp(Vec3 a, Vec3 b, float share) {
  return a + (b - a) * share;
}

inline bool is_finite(Vec3 v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

inline constexpr float kPi = 3.14159265358979F;

/// The yaw that looks from one point at another: 0 towards +z, growing towards +x, from -pi to pi. It uses no libm
/// trigonometry, whose last bits differ between systems.
float yaw_towards(Vec3 from, Vec3 to);

}  // namespace burgh
