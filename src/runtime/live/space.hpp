#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "runtime/live/scene.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh::live {

/// A point is taken to mean the ground within this distance of it.
inline constexpr float kNearGroundM = 2;

using nav::kNone;

/// A point on a face of a map's ground.
struct Stance {
  Vec3 at;
  std::uint32_t face = kNone;
  Ref<Map> map;

  [[nodiscard]] Spot spot() const { return {map, at}; }
};

/// A solid grown by the walker's radius, so that a point that stays out of it is a body that does.
struct Block {
  Vec2 centre;
  Vec2 front;  ///< Its own +z.
  Vec2 half;
  float low_m = 0;
  float top_m = 0;
  Ref<Map> map;

  [[nodiscard]] Vec2 to_own(Vec2 v) const { return {v.x * front.z - v.z * front.x, dot(v, front)}; }
  [[nodiscard]] Vec2 from_own(Vec2 v) const { return Vec2{front.z, -front.x} * v.x + front * v.z; }
  [[nodiscard]] float reach_m() const { return length(half); }
};

struct Hit : nav::Sweep {
  const Block* block = nullptr;  ///< Null if a wall stopped it, or nothing did.
};

/// The ground and the solids on it. `sweep` is all that a body sees of them and all that stops it.
class Space {
 public:
  Space(const Pack& pack, Navigator& navigator);

  void set_solids(Shelf<Solid>& solids);
  [[nodiscard]] Block block_of(const Solid& solid) const;
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  [[nodiscard]] const Walker& walker() const { return walker_; }

  /// The map must have been asked for with `stance`.
  [[nodiscard]] const nav::Ground& ground(Ref<Map> map) const { return *grounds_[map.number]; }
  /// The nearest ground within a distance, solids or none.
  [[nodiscard]] std::optional<Stance> stance(Spot spot, float within_m);

  /// Moves a body's whole width along a straight line. A solid that she is already inside lets her out.
  [[nodiscard]] Hit sweep(const Stance& from, Vec2 move) const {
    return blocks_.empty() ? Hit{ground(from.map).sweep(from.face, flat(from.at), move)} : sweep_solids(from, move);
  }
  /// Where a sweep ends.
  [[nodiscard]] Stance after(const Stance& from, Vec2 move, const nav::Sweep& sweep) const {
    const Vec2 at = flat(from.at) + move * sweep.share;
    const nav::Ground& under = ground(from.map);
    return {raised(at, under.is_level() ? from.at.y : under.height(sweep.face, at)), sweep.face, from.map};
  }
  /// The end of a move over the ground alone, as if there were no solids; none if a wall is in the way.
  [[nodiscard]] std::optional<Stance> over_ground(const Stance& from, Vec2 move) const;
  /// Whether she can walk straight to a point, on its own floor.
  [[nodiscard]] bool is_clear(const Stance& from, Vec3 to) const;

  /// Whether there may be a solid within `kSightM`.
  [[nodiscard]] bool has_solids_near(const Stance& at) const {
    return !blocks_.empty() && !filed(at.map, flat(at.at)).empty();
  }
  [[nodiscard]] bool bears_on(const Block& block, Spot feet) const;
  [[nodiscard]] const Block* block_at(Spot spot) const;
  /// The stance itself if no solid covers it, else the nearest that is free and has no wall between.
  [[nodiscard]] std::optional<Stance> outside_solids(const Stance& stance) const;

  static constexpr float kSightM = 3.5F;
  /// A solid on a slope may have its top this far below the feet of someone whom it stops.
  static constexpr float kSlopeM = 0.25F;

 private:
  [[nodiscard]] Hit sweep_solids(const Stance& from, Vec2 move) const;
  [[nodiscard]] std::uint32_t cell(Ref<Map> map, std::int32_t column, std::int32_t row) const;
  /// Includes every block within `kSightM`.
  [[nodiscard]] std::span<const std::uint32_t> filed(Ref<Map> map, Vec2 at) const;

  const Pack* pack_;
  Navigator* navigator_;
  Walker walker_;
  std::vector<std::unique_ptr<nav::Ground>> grounds_;
  std::vector<Block> blocks_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> filed_;
};

}  // namespace burgh::live
