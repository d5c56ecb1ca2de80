#pragma once

// Metres seen from above, in floats.

#include <algorithm>
#include <cmath>

#include "runtime/core/vec.hpp"

namespace burgh {

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
  return {a.x + b.x, a.z + b.z};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b) {
  return {a.x - b.x, a.z - b.z};
}

constexpr Vec2 operator*(Vec2 a, float k) {
  return {a.x * k, a.z * k};
}

constexpr float dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.z * b.z;
}

constexpr Vec2 flat(Vec3 v) {
  return {v.x, v.z};
}

constexpr Vec3 raised(Vec2 v, float y) {
  return {v.x, y, v.z};
}

/// A quarter turn from +x towards +z, which is to a walker's right.
constexpr Vec2 rightwards(Vec2 v) {
  return {-v.z, v.x};
}

inline float length(Vec2 v) {
  return std::sqrt(dot(v, v));
}

/// The direction of `v`, or `otherwise` if it is too short to have one.
inline Vec2 unit(Vec2 v, Vec2 otherwise = {0, 1}) {
  const float size = length(v);
  return size > 1e-5F ? v * (1 / size) : otherwise;
}

/// The same angle, from -pi to pi. It must be within a whole turn of that.
inline float wrapped(float yaw) {
  return std::abs(yaw) <= kPi ? yaw : yaw - std::copysign(2 * kPi, yaw);
}

/// A quick `yaw_towards`, good to 0.0001.
inline float yaw_of(Vec2 direction) {
  const float east = std::abs(direction.x);
  const float south = std::abs(direction.z);
  const float ratio = std::min(east, south) / std::max({east, south, 1e-20F});
  const float square = ratio * ratio;
  float angle = ratio * (0.999214F + square * (-0.321175F + square * (0.146264F - square * 0.038987F)));
  angle = east > south ? kPi / 2 - angle : angle;
  angle = direction.z < 0 ? kPi - angle : angle;
  return std::copysign(angle, direction.x);
}

/// The direction of a yaw, without libm's trigonometry.
inline Vec2 direction_of(float yaw) {
  const double angle = std::remainder(double{yaw}, 6.283185307179586);
  double sine = 1;
  double cosine = 1;
  for (int even = 24; even >= 2; even -= 2) {
    sine = 1 - sine * angle * angle / (even * (even + 1));
    cosine = 1 - cosine * angle * angle / (even * (even - 1));
  }
  return {static_cast<float>(sine * angle), static_cast<float>(cosine)};
}

}  // namespace burgh
