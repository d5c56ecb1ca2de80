#include "authoring/levels/shore.hpp"

#include <map>
#include <utility>

namespace burgh::levels {
namespace {

using Point = std::pair<float, float>;
/// How often each side is walked from its first point to its second. Those between two wet triangles cancel out.
using Sides = std::map<std::pair<Point, Point>, int>;

/// Both triangles along an edge get the same bits.
Point waterline(Vec3 wet, Vec3 dry, float top_m) {
  const Vec3 at = lerp(wet, dry, (top_m - wet.y) / (dry.y - wet.y));
  return {at.x, at.z};
}

void add_side(Point from, Point to, Sides& sides) {
  if (from == to) return;
  const auto reverse = sides.find({to, from});
  if (reverse == sides.end()) {
    ++sides[{from, to}];
  } else if (--reverse->second == 0) {
    sides.erase(reverse);
  }
}

}  // namespace

std::vector<Vec2> trace_shore(const Level& level, float top_m) {
  Sides sides;
  std::vector<Point> wet;
  for (const auto& corners : level.triangles) {
    const Vec3 u = level.vertices[corners[1]] - level.vertices[corners[0]];
    const Vec3 v = level.vertices[corners[2]] - level.vertices[corners[0]];
    if (u.z * v.x <= u.x * v.z) continue;  // A wall or a ceiling.
    wet.clear();
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3 from = level.vertices[corners[i]];
      const Vec3 to = level.vertices[corners[(i + 1) % 3]];
      if (from.y <= top_m) wet.emplace_back(from.x, from.z);
      if ((from.y <= top_m) != (to.y <= top_m))
        wet.push_back(from.y <= top_m ? waterline(from, to, top_m) : waterline(to, from, top_m));
    }
    for (std::size_t i = 0; i < wet.size(); ++i) add_side(wet[i], wet[(i + 1) % wet.size()], sides);
  }

  // As many sides leave each point as reach it, so every walk ends where it began.
  std::vector<Vec2> outline;
  while (!sides.empty()) {
    if (!outline.empty()) outline.push_back(outline.front());
    Point at = sides.begin()->first.first;
    outline.push_back({at.first, at.second});
    for (auto side = sides.begin(); side != sides.end() && side->first.first == at;
         side = sides.lower_bound({at, {-kAnyHeightM, 0}})) {
      at = side->first.second;
      outline.push_back({at.first, at.second});
      if (--side->second == 0) sides.erase(side);
    }
  }
  return outline;
}

}  // namespace burgh::levels
