#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/core/prefetch.hpp"
#include "runtime/nav/flat.hpp"
#include "runtime/nav/lanes.hpp"
#include "runtime/nav/mesh.hpp"

namespace burgh::nav {

/// How far a straight move gets.
struct Sweep {
  float share = 1;
  std::uint32_t face = kNone;  ///< Where it ends.
  Vec2 normal;                 ///< Of what stopped it, towards the open.
};

/// One map's mesh, laid out for moving over it in short straight steps. The mesh is eroded by the walker's radius, so
/// a point that stays on it is a body that keeps clear of the walls.
///
/// Each doorway is one more face, walled all round, that overlaps the ground at both ends: a body gets onto it and off
/// it only by being put there.
class Ground {
 public:
  /// A side of a face. Every face's sides are padded to a multiple of four with ones that nothing crosses.
  struct Side {
    Vec2 from;
    Vec2 to;
    std::uint32_t face = kNone;
    std::uint32_t across = kNone;
    /// For a wall, the walls beyond its two ends, where they turn away from the open.
    std::uint32_t before = kNone;
    std::uint32_t after = kNone;
  };

  Ground(const Pack& pack, Ref<Map> map, const Mesh& mesh);

  [[nodiscard]] Sweep sweep(std::uint32_t face, Vec2 from, Vec2 move) const {
    return holds(face, from + move) ? Sweep{1, face} : sweep_across(face, from, move);
  }

  [[nodiscard]] bool holds(std::uint32_t face, Vec2 at) const {
    Lanes inside = 0;
    for (std::uint32_t block = blocks_[face]; block < blocks_[face + 1]; ++block) {
      const Planes& planes = planes_[block];
      inside = least(inside, Lanes::load(planes.x.data()) * at.x + Lanes::load(planes.z.data()) * at.z -
                                 Lanes::load(planes.offset.data()));
    }
    return (inside < -slack_m_).bits() == 0;
  }

  /// These start to fetch what a sweep from a face reads. The second reads what the first fetches.
  void prefetch_face(std::uint32_t face) const { prefetch(&blocks_[face], 1); }
  void prefetch_sides(std::uint32_t face) const {
    prefetch(&planes_[blocks_[face]], (blocks_[face + 1] - blocks_[face]) * sizeof(Planes));
  }

  /// Whether all of the map is at one height.
  [[nodiscard]] bool is_level() const { return mesh_->is_level(); }
  [[nodiscard]] float height(std::uint32_t face, Vec2 at) const;
  /// The face of the nearest ground within a distance, with `at` moved onto it; `kNone` if there is none.
  [[nodiscard]] std::uint32_t settle(Vec3& at, float within_m) const;

  [[nodiscard]] bool is_doorway(std::uint32_t face) const { return face >= mesh_->faces().size(); }
  /// `kNone` for a link that is no doorway of this map.
  [[nodiscard]] std::uint32_t doorway(Ref<Link> link) const;

  [[nodiscard]] std::size_t face_count() const { return blocks_.size() - 1; }
  [[nodiscard]] std::span<const Side> sides(std::uint32_t face) const {
    return {sides_.data() + 4 * std::size_t{blocks_[face]}, sides_.data() + 4 * std::size_t{blocks_[face + 1]}};
  }
  /// The direction that leads away from the corner at a wall's start. It must have a `before`.
  [[nodiscard]] Vec2 outwards(const Side& wall) const;

 private:
  /// A point is inside a side by `x * at.x + z * at.z - offset` metres.
  struct Planes {
    std::array<float, 4> x{};
    std::array<float, 4> z{};
    std::array<float, 4> offset{};
  };
  struct Doorway {
    Ref<Link> link;
    Vec3 from;
    Vec3 to;
  };

  void add_side(Vec2 from, Vec2 to, std::uint32_t across);
  void close_face();
  void join_walls();
  void add_doorway(const Link& link, Ref<Link> ref, float radius_m);

  [[nodiscard]] Vec2 normal(std::uint32_t side) const {
    return {planes_[side / 4].x[side % 4], planes_[side / 4].z[side % 4]};
  }
  [[nodiscard]] float inside_m(std::uint32_t side, Vec2 at) const {
    return dot(normal(side), at) - planes_[side / 4].offset[side % 4];
  }
  [[nodiscard]] Sweep sweep_across(std::uint32_t face, Vec2 from, Vec2 move) const;
  /// The side by which a move leaves a face, if it does, and at what share.
  [[nodiscard]] std::uint32_t exit(std::uint32_t face, Vec2 from, Vec2 move, float& share) const;

  const Mesh* mesh_;
  float slack_m_ = 0;  ///< Taut paths run along the walls, so a point may be this far beyond one.
  std::vector<std::uint32_t> blocks_{0};
  std::vector<Planes> planes_;
  std::vector<Side> sides_;
  std::vector<Doorway> doorways_;
};

}  // namespace burgh::nav
