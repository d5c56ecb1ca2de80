#pragma once

// Finds spots to stand on round a site. Each is on the ground, a short walk from the site, and a body's width from the
// rest.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "runtime/nav/navigator.hpp"
#include "runtime/pack/leisure_records.hpp"

namespace burgh::leisure {

class PerchFinder {
 public:
  /// `vacant` says whether a spot may be used.
  PerchFinder(const Pack& town, Navigator& navigator, Spot site, std::function<bool(Vec3)> vacant);

  /// Up to `count` within `radius_m`, the nearest first. With a `yaw` they face that way, and begin as a row; without
  /// one they face the site.
  [[nodiscard]] std::vector<Perch> gather(std::uint32_t count, float radius_m, std::optional<float> yaw) const;
  /// Up to `count` anywhere within `radius_m`.
  [[nodiscard]] std::vector<Perch> scatter(std::uint32_t count, float radius_m, std::uint64_t key) const;
  /// Gives each perch a spot for a companion, where there is room.
  void add_besides(std::vector<Perch>& perches) const;

  /// The distance between two perches.
  [[nodiscard]] static float spacing_m(const Pack& town) { return 2 * town.only<Walker>().radius_m + 0.2F; }

 private:
  [[nodiscard]] std::vector<Vec3> lattice(float radius_m) const;
  [[nodiscard]] std::optional<Perch> perch_at(Vec3 near) const;

  const Pack* town_;
  Navigator* navigator_;
  Spot site_;
  std::function<bool(Vec3)> vacant_;
  float spacing_m_;
};

/// The longest walk from a site to one of these, or to a companion's spot.
[[nodiscard]] float spread_m(std::span<const Perch> perches);

}  // namespace burgh::leisure
