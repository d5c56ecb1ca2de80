#include "authoring/levels/mesh_frame.hpp"

#include <algorithm>
#include <cmath>

#include "authoring/levels/mesh.hpp"

namespace burgh::levels {
namespace {

enum class Doubt { kNone, kSome, kGrave };

using Triple = std::array<double, 3>;
constexpr std::size_t kEast = 0;
constexpr std::size_t kUp = 1;
constexpr std::size_t kSouth = 2;

Triple triple_of(Vec3 point) {
  return {point.x, point.y, point.z};
}

/// As long as the triangle's area.
Triple normal_of(const Level& level, const Triangle& corners) {
  const Triple u = triple_of(level.vertices[corners[1]] - level.vertices[corners[0]]);
  const Triple v = triple_of(level.vertices[corners[2]] - level.vertices[corners[0]]);
  return {(u[1] * v[2] - u[2] * v[1]) / 2, (u[2] * v[0] - u[0] * v[2]) / 2, (u[0] * v[1] - u[1] * v[0]) / 2};
}

Bounds bounds_round(const Level& level, std::span<const Triangle> triangles) {
  Bounds bounds;
  for (const Triangle& corners : triangles) {
    for (const std::uint32_t corner : corners) bounds.add(level.vertices[corner]);
  }
  return bounds;
}

/// Whether the level stands on its edge. A level is wider than it is tall, and has more floor than walls that face any
/// one way; and where its surfaces have no backs, it is floors that lack them.
Doubt lies_on_its_side(const Level& level, const Triple& size) {
  Triple along{};
  Triple against{};
  for (const Triangle& corners : level.triangles) {
    const Triple normal = normal_of(level, corners);
    const auto axis = std::ranges::max_element(normal, {}, [](double part) { return std::abs(part); }) - normal.begin();
    (normal[axis] > 0 ? along : against)[axis] += std::abs(normal[axis]);
  }
  const auto facing = [&](std::size_t axis) { return std::max(along[axis], against[axis]); };
  const auto unbacked = [&](std::size_t axis) { return std::abs(along[axis] - against[axis]); };
  const bool is_thin = size[kUp] > 1.5 * size[kSouth] && size[kEast] > size[kSouth];
  if (is_thin && facing(kSouth) > 1.5 * std::max(facing(kUp), facing(kEast))) return Doubt::kGrave;
  if (is_thin && facing(kSouth) > facing(kUp)) return Doubt::kSome;
  return unbacked(kSouth) > std::max(facing(kUp) / 2, 4 * unbacked(kUp)) ? Doubt::kSome : Doubt::kNone;
}

/// The height of the walls that make up the middle of their area; 0 if there are none.
double usual_wall_height(const Level& level, std::size_t up) {
  std::vector<std::pair<float, float>> walls;
  double half = 0;
  for (const Triangle& corners : level.triangles) {
    const Triple normal = normal_of(level, corners);
    const double area = std::sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    if (std::abs(normal[up]) >= area / 10) continue;
    const Bounds bounds = bounds_round(level, {&corners, 1});
    walls.emplace_back(triple_of(bounds.most - bounds.least)[up], area);
    half += area / 2;
  }
  std::ranges::sort(walls);
  for (const auto& [height, area] : walls) {
    half -= area;
    if (half <= 0) return height;
  }
  return 0;
}

/// Walls are the best guide to the unit. Without any there is only the level's size to go by.
Doubt has_small_units(double across, double tall, double wall_height) {
  constexpr double kTallestWallM = 50;
  if (wall_height > 0) return wall_height >= kTallestWallM && across > 300 ? Doubt::kGrave : Doubt::kNone;
  if (across > 2100 && tall > 20) return Doubt::kGrave;
  return across > 1100 ? Doubt::kSome : Doubt::kNone;
}

/// Where a plumb line meets a triangle.
struct Crossing {
  int line;
  float height_m;
  bool faces_up;

  friend auto operator<=>(const Crossing&, const Crossing&) = default;
};

/// Drops a grid of plumb lines through the level. None if that would take long.
std::vector<Crossing> plumb(const Level& level, const Bounds& whole) {
  constexpr int kLines = 48;
  constexpr std::size_t kMostTries = 4'000'000;
  const Vec3 size = whole.most - whole.least;
  std::vector<Crossing> crossings;
  std::size_t tries = 0;
  for (const Triangle& corners : level.triangles) {
    const double area = normal_of(level, corners)[kUp];
    if (area == 0 || size.x == 0 || size.z == 0) continue;
    // The lines are at whole numbers, a little off centre so that they miss the diagonals of a regular mesh.
    std::array<Vec2, 3> p;
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3 corner = level.vertices[corners[i]] - whole.least;
      p[i] = {corner.x / size.x * kLines - 0.47F, corner.z / size.z * kLines - 0.56F};
    }
    const auto [west, east] = std::minmax({p[0].x, p[1].x, p[2].x});
    const auto [north, south] = std::minmax({p[0].z, p[1].z, p[2].z});
    for (int row = std::ceil(north); row <= south; ++row) {
      for (int column = std::ceil(west); column <= east; ++column) {
        const Vec2 at{static_cast<float>(column), static_cast<float>(row)};
        if (++tries > kMostTries) return {};
        const Triple shares{signed_area(std::array{at, p[1], p[2]}), signed_area(std::array{at, p[2], p[0]}),
                            signed_area(std::array{at, p[0], p[1]})};
        const double sum = shares[0] + shares[1] + shares[2];
        if (sum == 0 || std::ranges::any_of(shares, [&](double share) { return share / sum < 0; })) continue;
        double height_m = 0;
        for (std::size_t i = 0; i < 3; ++i) height_m += shares[i] / sum * level.vertices[corners[i]].y;
        crossings.push_back({row * kLines + column, static_cast<float>(height_m), area > 0});
      }
    }
  }
  std::ranges::sort(crossings);
  return crossings;
}

/// Whether there would be much more floor with room to stand on it if every face were turned over.
/// Thick solids that are inside out look just like rooms.
Doubt is_inside_out(const Level& level, const Bounds& whole) {
  constexpr float kRoomM = 1.8F;
  constexpr float kSameM = 0.001F;
  const std::vector<Crossing> crossings = plumb(level, whole);
  std::array<double, 2> roomy{};  // Faces that look down, and up.
  for (auto from = crossings.begin(); from != crossings.end();) {
    const auto above = std::find_if(from, crossings.end(), [&](const Crossing& next) {
      return next.line != from->line || next.height_m > from->height_m + kSameM;
    });
    const bool is_top = above == crossings.end() || above->line != from->line;
    const bool has_room = is_top || above->height_m > from->height_m + kRoomM;
    roomy[0] += has_room && !std::ranges::all_of(from, above, &Crossing::faces_up) ? 1 : 0;
    roomy[1] += has_room && std::ranges::any_of(from, above, &Crossing::faces_up) ? 1 : 0;
    from = above;
  }
  if (roomy[0] > 4 * roomy[1]) return Doubt::kGrave;
  return roomy[0] > 1.5 * roomy[1] ? Doubt::kSome : Doubt::kNone;
}

bool is_clockwise(const LevelSpec& spec) {
  const std::string word = spec.winding ? folded(spec.winding->value) : "anticlockwise";
  if (word == "clockwise" || word == "anticlockwise" || word == "counterclockwise") return word == "clockwise";
  refuse(kBadKey, spec.winding->where, "`winding` must be anticlockwise or clockwise, not \"{}\"", spec.winding->value);
}

}  // namespace

void settle_mesh_frame(Import& import) {
  const LevelSpec& spec = import.spec;
  Level& level = import.level;
  const bool is_reversed = is_clockwise(spec);
  if (is_reversed) {
    for (Triangle& corners : level.triangles) std::swap(corners[1], corners[2]);
  }
  const auto report = [&](Doubt doubt, const Location& where, const std::string& words) {
    const std::string message = fmt::format("{} {}", spec.file->value.filename().string(), words);
    if (doubt == Doubt::kGrave) import.diagnostics.error("unclear-level", where, message);
    if (doubt == Doubt::kSome) import.diagnostics.warning("doubtful-level", where, message);
    return doubt == Doubt::kGrave;
  };
  const Bounds whole = bounds_round(level, level.triangles);
  const Triple size = triple_of(whole.most - whole.least);

  bool is_sideways = false;
  if (!spec.up) {
    is_sideways = report(lies_on_its_side(level, size), spec.file->where,
                         "seems to be Z-up, since its floors face along z; write `up: z`, or `up: y` if it is not");
  } else if (folded(spec.up->value) == "z" && lies_on_its_side(level, size) == Doubt::kGrave) {
    report(Doubt::kSome, spec.up->where, "seems to be Y-up, as Blender exports it, and `up: z` stands it on its edge");
    return;
  }

  const std::size_t up = is_sideways ? kSouth : kUp;
  const double across = std::max(size[kEast], size[kUp + kSouth - up]);
  if (!spec.scale) {
    const double wall_height = usual_wall_height(level, up);
    const std::string walls = wall_height > 0 ? fmt::format(", with walls {:.0f} high", wall_height) : "";
    report(has_small_units(across, size[up], wall_height), spec.file->where,
           fmt::format("is {:.0f} units across{}, which may not be metres; write `scale: 0.01` for centimetres, 0.001 "
                       "for millimetres, 0.0254 for inches, or `scale: 1` for metres",
                       across, walls));
  }

  if (is_sideways || (spec.winding && !is_reversed)) return;
  if (is_reversed) {
    if (is_inside_out(level, whole) != Doubt::kGrave) return;
    report(Doubt::kSome, spec.winding->where, "has floors that `winding: clockwise` turns face down");
  } else {
    report(is_inside_out(level, whole), spec.file->where,
           "has floors that face down, as a mirrored mesh's do; write `winding: clockwise`, or `winding: "
           "anticlockwise` if they are ceilings");
  }
}

}  // namespace burgh::levels
