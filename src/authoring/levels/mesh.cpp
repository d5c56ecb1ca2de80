#include "authoring/levels/mesh.hpp"

#include <algorithm>

namespace burgh::levels {
namespace {

/// A road is often drawn a little above the ground that it lies on, or sunk a little into it.
constexpr float kRoadSlackM = 0.25F;

}  // namespace

Vec3 Transform::apply(double x, double y, double z) const {
  const auto row = [&](std::size_t i) {
    return static_cast<float>(columns[0][i] * x + columns[1][i] * y + columns[2][i] * z + columns[3][i]);
  };
  return {row(0), row(1), row(2)};
}

bool Transform::mirrors() const {
  const auto& [a, b, c, origin] = columns;
  return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0]) <
         0;
}

Transform Transform::after(const Transform& inner) const {
  Transform both;
  for (std::size_t column = 0; column < 4; ++column) {
    const auto [x, y, z] = inner.columns[column];
    for (std::size_t i = 0; i < 3; ++i) {
      both.columns[column][i] =
          columns[0][i] * x + columns[1][i] * y + columns[2][i] * z + (column == 3 ? columns[3][i] : 0);
    }
  }
  return both;
}

Transform file_to_town(const LevelSpec& spec) {
  const double k = spec.scale ? in_range(*spec.scale, "scale", 0.0001F, 10'000) : 1;
  const std::string up = spec.up ? folded(spec.up->value) : "y";
  if (up == "z") return {{{{k, 0, 0}, {0, 0, -k}, {0, k, 0}, {0, 0, 0}}}};
  if (spec.up && up != "y") refuse(kBadKey, spec.up->where, "`up` must be y or z, not \"{}\"", spec.up->value);
  return {{{{k, 0, 0}, {0, k, 0}, {0, 0, k}, {0, 0, 0}}}};
}

void Bounds::add(Vec3 point) {
  least = {std::min(least.x, point.x), std::min(least.y, point.y), std::min(least.z, point.z)};
  most = {std::max(most.x, point.x), std::max(most.y, point.y), std::max(most.z, point.z)};
}

std::uint32_t add_vertex(Vec3 point, const Location& where, Level& level) {
  limit(level.vertices.size() + 1, kMostVertices, "vertices", where);
  check_point(point, where, "; set `scale` if the file is not in metres, or export it nearer to the origin");
  level.vertices.push_back(point);
  return level.vertices.size() - 1;
}

void add_surface(std::span<const Triangle> triangles, const Marks& marks, const Location& where, Import& import) {
  Level& level = import.level;
  limit(level.triangles.size() + triangles.size(), kMostTriangles, "triangles", where);
  // The surface of water is no floor, and no ceiling either.
  if (std::ranges::none_of(marks, [&](std::size_t mark) { return import.kind_of(mark) == Ground::kWater; })) {
    level.triangles.insert(level.triangles.end(), triangles.begin(), triangles.end());
  }
  if (marks.empty()) return;
  Bounds whole;
  for (const Triangle& triangle : triangles) {
    for (const std::uint32_t corner : triangle) whole.add(level.vertices[corner]);
  }
  for (const Triangle& triangle : triangles) {
    Bounds own;
    Outline outline;
    for (const std::uint32_t corner : triangle) {
      own.add(level.vertices[corner]);
      outline.push_back({level.vertices[corner].x, level.vertices[corner].z});
    }
    if (signed_area(outline) == 0) continue;
    for (const std::size_t mark : marks) {
      switch (import.kind_of(mark)) {
        case Ground::kSolid:
          import.add_area(mark, outline, where, whole.least.y, whole.most.y);
          break;
        case Ground::kWater:
          import.add_area(mark, outline, where, -kAnyHeightM, own.most.y);
          break;
        case Ground::kCost:
          import.add_area(mark, outline, where, own.least.y - kRoadSlackM, own.most.y + kRoadSlackM);
      }
    }
  }
}

}  // namespace burgh::levels
