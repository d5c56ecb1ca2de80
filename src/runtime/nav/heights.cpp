#include "runtime/nav/heights.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace burgh::nav {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();
/// A face with no more floors than this just tries them all.
constexpr std::uint32_t kFewFloors = 8;

Point from_above(Vec3 at) {
  return {at.x, at.z};
}

float height_near(const Face& face, std::span<const FloorUse> uses, std::span<const Floor> floors, Point at) {
  double least = kEndless;
  double height = face.low_m;
  for (const FloorUse use : uses) {
    const Floor& floor = floors[use.floor];
    for (const auto& [from, to] : {std::pair(floor.a, floor.b), {floor.b, floor.c}, {floor.c, floor.a}}) {
      const Point near = nearest_on(from_above(from), from_above(to), at);
      const double length = span(from_above(from), from_above(to));
      if (span(near, at) >= least || length == 0) continue;
      least = span(near, at);
      height = from.y + (to.y - from.y) * span(from_above(from), near) / length;
    }
  }
  return static_cast<float>(height);
}

double highest_at(std::span<const FloorUse> uses, std::span<const Floor> floors, Point at_m) {
  double highest = -kEndless;
  for (const FloorUse use : uses) {
    const Floor& floor = floors[use.floor];
    const Point to_b = from_above(floor.b) - from_above(floor.a);
    const Point to_c = from_above(floor.c) - from_above(floor.a);
    const Point to_point = at_m - from_above(floor.a);
    const double whole = cross(to_c, to_b);
    const double b = cross(to_c, to_point);
    const double c = cross(to_point, to_b);
    const double slack = whole * 1e-6;
    if (whole <= 0 || b < -slack || c < -slack || b + c > whole + slack) continue;
    highest = std::max(highest, floor.a.y + ((floor.b.y - floor.a.y) * b + (floor.c.y - floor.a.y) * c) / whole);
  }
  return highest;
}

std::pair<Point, Point> bounds_of(const Floor& floor) {
  const auto [west, east] = std::minmax({floor.a.x, floor.b.x, floor.c.x});
  const auto [north, south] = std::minmax({floor.a.z, floor.b.z, floor.c.z});
  return {{west, north}, {east, south}};
}

}  // namespace

float height_on(const Face& face, std::span<const FloorUse> uses, std::span<const Floor> floors, Point at_m) {
  uses = uses.subspan(face.first_floor, face.floor_count);
  const double highest = highest_at(uses, floors, at_m);
  return highest >= face.low_m ? static_cast<float>(highest)
                               : std::max(face.low_m, height_near(face, uses, floors, at_m));
}

std::uint32_t Heights::Net::slot(double offset_m) const {
  const double slot = offset_m * per_m;
  return slot > 0 ? static_cast<std::uint32_t>(std::min(slot, side - 1.0)) : 0;
}

Heights::Heights(std::span<const Face> faces, std::span<const FloorUse> uses, std::span<const Floor> floors)
    : faces_(faces), uses_(uses), floors_(floors), nets_(faces.size()) {
  for (std::size_t i = 0; i < faces.size(); ++i) {
    if (faces[i].floor_count > kFewFloors)
      nets_[i] = cast_net(uses.subspan(faces[i].first_floor, faces[i].floor_count));
  }
}

Heights::Net Heights::cast_net(std::span<const FloorUse> uses) {
  // The net goes by each floor's inner sides, so that one vast floor does not stretch it.
  Point low{kEndless, kEndless};
  Point high{-kEndless, -kEndless};
  for (const FloorUse use : uses) {
    const auto [from, to] = bounds_of(floors_[use.floor]);
    low = {std::min(low.x, to.x), std::min(low.z, to.z)};
    high = {std::max(high.x, from.x), std::max(high.z, from.z)};
  }
  const auto side = static_cast<std::uint32_t>(std::min(32.0, std::sqrt(static_cast<double>(uses.size()) / 2)));
  const Net net{low, side / std::max({high.x - low.x, high.z - low.z, 1e-3}), side, starts_.size()};
  const auto each_listing = [&](auto&& visit) {
    for (const FloorUse use : uses) {
      const auto [from, to] = bounds_of(floors_[use.floor]);
      for (std::uint32_t z = net.slot(from.z - low.z); z <= net.slot(to.z - low.z); ++z) {
        for (std::uint32_t x = net.slot(from.x - low.x); x <= net.slot(to.x - low.x); ++x) {
          visit(starts_[net.first + z * side + x], use);
        }
      }
    }
  };
  starts_.resize(net.first + side * side + 1);
  starts_[net.first] = static_cast<std::uint32_t>(listed_.size());
  each_listing([](std::uint32_t& count, FloorUse) { ++count; });
  const std::span<std::uint32_t> starts = std::span(starts_).subspan(net.first);
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  listed_.resize(starts_.back());
  each_listing([&](std::uint32_t& start, FloorUse use) { listed_[--start] = use; });
  return net;
}

float Heights::at(std::uint32_t face, Point at_m) const {
  if (const Net& net = nets_[face]; net.side > 0) {
    const std::uint32_t* start =
        &starts_[net.first + net.slot(at_m.z - net.low.z) * net.side + net.slot(at_m.x - net.low.x)];
    const double highest = highest_at({listed_.data() + start[0], listed_.data() + start[1]}, floors_, at_m);
    if (highest >= faces_[face].low_m) return static_cast<float>(highest);
  }
  return height_on(faces_[face], uses_, floors_, at_m);
}

}  // namespace burgh::nav
