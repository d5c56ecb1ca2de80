#include "runtime/nav/navigator.hpp"

#include <array>

#include "runtime/nav/router.hpp"

namespace burgh {

struct Atlas::Impl {
  explicit Impl(const Pack& pack) : terrains(pack) {}

  nav::Terrains terrains;
  nav::Lazy<nav::LinkGraph> links;
};

Atlas::Atlas(const Pack& pack) : impl_(std::make_unique<Impl>(pack)) {}
Atlas::~Atlas() = default;

struct Navigator::Impl {
  explicit Impl(const Atlas::Impl& atlas) : terrains(atlas.terrains), links(atlas.links) {}

  [[nodiscard]] std::optional<Spot> ground(Spot near, std::optional<float> height_m, float within_m) {
    const nav::Mesh& mesh = terrains[near.map].mesh;
    const nav::Point at = mesh.in_cells(near.at);
    const std::optional<nav::Foothold> hold = mesh.nearest(at, height_m, within_m / mesh.cell_m());
    if (!hold) return std::nullopt;
    const Vec3 found = mesh.in_metres(*hold);
    if (hold->at != at) return Spot{near.map, found};
    const Spot spot{near.map, {near.at.x, found.y, near.at.z}};
    if (mesh.is_level()) last_ground = {spot, *hold};
    return spot;
  }

  /// What `Terrains::stand` gives. A walk mostly starts where the last did or ended, and ends on the last ground found.
  [[nodiscard]] std::optional<nav::Stand> stand(Spot spot) const {
    for (const std::optional<nav::Stand>& end : last_ends) {
      if (end && end->spot == spot) return nav::Stand{spot, end->hold};
    }
    if (!last_ground || last_ground->spot != spot) return terrains.stand(spot);
    return nav::Stand{spot, terrains[spot.map].mesh.tucked(last_ground->hold)};
  }

  const Path* walk(const nav::Stand& from, const nav::Stand& to) {
    if (from.spot.map != to.spot.map) return nullptr;
    points.assign(1, {from.spot});
    return pathfinder.walk(terrains[from.spot.map], from, to, points) == nav::kFar ? nullptr : &points;
  }

  const nav::Terrains& terrains;
  const nav::Lazy<nav::LinkGraph>& links;
  nav::Pathfinder pathfinder;
  nav::Router router;
  Path points;
  std::array<std::optional<nav::Stand>, 2> last_ends;
  std::optional<nav::Stand> last_ground;
};

Navigator::Navigator(const Atlas& atlas) : impl_(std::make_unique<Impl>(*atlas.impl_)) {}
Navigator::~Navigator() = default;

std::optional<Spot> Navigator::ground(Spot near, float within_m) {
  return impl_->ground(near, near.at.y, within_m);
}

std::optional<Spot> Navigator::ground(Ref<Map> map, Vec2 near, float within_m) {
  return impl_->ground({map, {near.x, 0, near.z}}, std::nullopt, within_m);
}

const Path* Navigator::lend_walk(Spot from, Spot to) {
  impl_->last_ends = {impl_->stand(from), impl_->stand(to)};
  const auto& [start, goal] = impl_->last_ends;
  return start && goal ? impl_->walk(*start, *goal) : nullptr;
}

std::optional<Path> Navigator::walk(Spot from, Spot to) {
  const Path* path = lend_walk(from, to);
  return path != nullptr ? std::optional(*path) : std::nullopt;
}

std::optional<Path> Navigator::path(Spot from, Spot to, const Traveller& traveller) {
  const nav::Terrains& terrains = impl_->terrains;
  const std::optional<nav::Stand> start = terrains.stand(from);
  const std::optional<nav::Stand> goal = terrains.stand(to);
  if (!start || !goal || !(traveller.speed_m_s > 0)) return std::nullopt;
  const nav::LinkGraph& graph = impl_->links.get(terrains);
  if (graph.zone_of(terrains, *start) == nav::kNone || graph.zone_of(terrains, *goal) == nav::kNone) {
    const Path* path = impl_->walk(*start, *goal);
    return path != nullptr ? std::optional(*path) : std::nullopt;
  }
  return impl_->router.find(terrains, graph, impl_->pathfinder, *start, *goal, traveller);
}

const nav::Mesh& Navigator::mesh(Ref<Map> map) const {
  return impl_->terrains[map].mesh;
}

std::vector<std::vector<Vec3>> Navigator::floor_polygons(Ref<Map> map) {
  const nav::Mesh& mesh = impl_->terrains[map].mesh;
  std::vector<std::vector<Vec3>> polygons(mesh.faces().size());
  for (std::uint32_t number = 0; number < polygons.size(); ++number) {
    const Face& face = mesh.faces()[number];
    for (const Edge& edge : mesh.edges().subspan(face.first_edge, face.edge_count)) {
      polygons[number].push_back(mesh.in_metres({nav::corner(edge), number}));
    }
  }
  return polygons;
}

}  // namespace burgh
