#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "runtime/nav/heights.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/pack/map_records.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh::nav {

inline constexpr std::uint32_t kNone = Edge::kNone;
inline constexpr double kFar = std::numeric_limits<double>::infinity();

/// A point, in cells, on a face.
struct Foothold {
  Point at;
  std::uint32_t face = kNone;
};

/// A point of a way over a mesh, with the face that the way goes on over.
struct Stride {
  Point at;
  std::uint32_t face = kNone;
  bool bends = false;
};

/// A way from its first point to its last, both of which count as bends. Over uneven or priced ground it also has a
/// point wherever it passes from one face to the next.
using Trail = std::vector<Stride>;

inline Point corner(const Edge& edge) {
  return {static_cast<double>(edge.x), static_cast<double>(edge.z)};
}

inline std::uint32_t next_edge(const Face& face, std::uint32_t edge) {
  return edge + 1 == face.first_edge + face.edge_count ? face.first_edge : edge + 1;
}

/// One map's walkable ground, read in place from the pack. A map whose records do not fit together has none.
class Mesh {
 public:
  Mesh(const Pack& pack, const Map& map);

  [[nodiscard]] std::span<const Face> faces() const { return faces_; }
  [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
  [[nodiscard]] double cell_m() const { return cell_m_; }
  /// Whether all the ground is at one height.
  [[nodiscard]] bool is_level() const { return level_; }
  /// Whether some ground costs more than other.
  [[nodiscard]] bool is_priced() const { return priced_; }
  [[nodiscard]] double least_cost() const { return least_cost_; }
  /// The bounds of the ground, in cells.
  [[nodiscard]] Point low() const { return low_; }
  [[nodiscard]] Point high() const { return high_; }

  [[nodiscard]] Point in_cells(Vec3 at) const { return {at.x * cells_per_m_, at.z * cells_per_m_}; }
  [[nodiscard]] float height(std::uint32_t face, Point at) const {
    const Face& record = faces_[face];
    return record.floor_count == 0 ? record.low_m : heights_.at(face, at * cell_m_);
  }
  [[nodiscard]] Vec3 in_metres(Foothold hold) const {
    return {static_cast<float>(hold.at.x * cell_m_), height(hold.face, hold.at),
            static_cast<float>(hold.at.z * cell_m_)};
  }

  /// The nearest ground within a distance seen from above, in cells. Without a height, main ground comes first.
  [[nodiscard]] std::optional<Foothold> nearest(Point at, std::optional<float> height_m, double within) const;
  /// The face that a walkable point stands on, and the point moved just inside it if it was on its rim.
  [[nodiscard]] std::optional<Foothold> locate(Vec3 at) const;
  /// A point on a face's rim, moved just inside.
  [[nodiscard]] Foothold tucked(Foothold hold) const;

  /// The cost of the straight line between two points inside their faces, or `kFar` if it is blocked. A clear line
  /// is added to `trail`, if there is one, without its end.
  double trace(Foothold from, Foothold to, Trail* trail = nullptr) const;
  /// The cost below which a straight line between two points cannot be bettered.
  [[nodiscard]] double straight_enough(Foothold from, Foothold to) const;

 private:
  struct Box {
    Point low{kFar, kFar};
    Point high{-kFar, -kFar};
  };
  struct Choice;

  [[nodiscard]] bool is_sound() const;
  void index_faces();
  [[nodiscard]] bool holds(std::uint32_t face, Point at) const;
  [[nodiscard]] Point nearest_in(std::uint32_t face, Point at) const;
  [[nodiscard]] int column(double x) const;
  [[nodiscard]] int row(double z) const;
  [[nodiscard]] std::span<const std::uint32_t> bucket(int column, int row) const;
  void choose(Point at, std::optional<float> height_m, double within, Choice& best) const;

  std::span<const Face> faces_;
  std::span<const Edge> edges_;
  std::span<const Floor> floors_;
  std::span<const FloorUse> uses_;
  Heights heights_;
  double cell_m_ = 1;
  double cells_per_m_ = 1;
  double slack_ = 0;  ///< How far rounding to metres can move a point, in cells.
  double least_cost_ = 1;
  float headroom_m_ = 0;
  float step_m_ = 0;
  bool level_ = true;
  bool priced_ = false;

  // A grid of buckets, each listing the faces that touch it.
  Point low_;
  Point high_;
  double buckets_per_cell_ = 1;
  int columns_ = 1;
  int rows_ = 1;
  std::vector<std::uint32_t> bucket_starts_;
  std::vector<std::uint32_t> bucket_faces_;
  std::vector<Box> boxes_;
};

}  // namespace burgh::nav
