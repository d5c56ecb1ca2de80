#include "harness/detour_mesh.hpp"

#include <algorithm>
#include <stdexcept>

#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <RecastAlloc.h>

#include "runtime/pack/map_records.hpp"

namespace burgh::bench {
namespace {

void require(bool condition, const char* what) {
  if (!condition) throw std::runtime_error(std::string("no Detour mesh: ") + what);
}

/// Zeroed memory that a Recast structure will free.
template <class T>
T* recast_array(std::size_t count) {
  T* items = static_cast<T*>(rcAlloc(count * sizeof(T), RC_ALLOC_PERM));
  require(items != nullptr, "out of memory");
  std::fill_n(items, count, T{});
  return items;
}

rcContour contour_of(std::span<const Edge> edges) {
  std::int64_t area = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Edge& next = edges[(i + 1) % edges.size()];
    area += std::int64_t{next.x} * edges[i].z - std::int64_t{edges[i].x} * next.z;
  }
  rcContour contour{.verts = recast_array<int>(4 * edges.size()),
                    .nverts = static_cast<int>(edges.size()),
                    .reg = 1,
                    .area = RC_WALKABLE_AREA};
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Edge& edge = edges[area > 0 ? i : edges.size() - 1 - i];
    require(std::min(edge.x, edge.z) >= 0 && std::max(edge.x, edge.z) < 0xffff, "the map does not fit one tile");
    contour.verts[4 * i] = edge.x;
    contour.verts[4 * i + 2] = edge.z;
  }
  return contour;
}

void build_polygons(const Pack& pack, const Map& map, rcPolyMesh& polygons) {
  rcContourSet contours;
  contours.conts = recast_array<rcContour>(map.faces.count);
  contours.cs = contours.ch = map.cell_m;
  contours.bmax[0] = map.max.x;
  contours.bmax[1] = 1;
  contours.bmax[2] = map.max.z;
  for (const Face& face : pack[map.faces]) {
    require(face.floor_count == 0 && face.low_m == 0, "the ground is not level");
    contours.conts[contours.nconts] = contour_of(pack[map.edges].subspan(face.first_edge, face.edge_count));
    ++contours.nconts;
  }
  rcContext context(false);
  require(rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons), "the map does not fit one tile");
  std::fill_n(polygons.flags, polygons.npolys, 1);
}

}  // namespace

std::unique_ptr<dtNavMesh> detour_mesh(const Pack& pack) {
  rcPolyMesh polygons;
  build_polygons(pack, pack.only<Map>(), polygons);
  const auto& walker = pack.only<Walker>();
  dtNavMeshCreateParams params{.verts = polygons.verts,
                               .vertCount = polygons.nverts,
                               .polys = polygons.polys,
                               .polyFlags = polygons.flags,
                               .polyAreas = polygons.areas,
                               .polyCount = polygons.npolys,
                               .nvp = polygons.nvp,
                               .walkableHeight = walker.height_m,
                               .walkableRadius = walker.radius_m,
                               .walkableClimb = walker.step_m,
                               .cs = polygons.cs,
                               .ch = polygons.ch,
                               .buildBvTree = true};
  std::copy_n(polygons.bmin, 3, params.bmin);
  std::copy_n(polygons.bmax, 3, params.bmax);
  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&params, &data, &size), "Detour refused the polygons");
  auto mesh = std::make_unique<dtNavMesh>();
  require(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)), "Detour refused the tile");
  return mesh;
}

dtCrowdAgentParams agent_params(const Pack& pack) {
  const auto& walker = pack.only<Walker>();
  return {.radius = walker.radius_m,
          .height = walker.height_m,
          .maxAcceleration = 8,
          .maxSpeed = 1.4F,
          .collisionQueryRange = walker.radius_m * 12,
          .pathOptimizationRange = walker.radius_m * 30,
          .updateFlags =
              DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO};
}

}  // namespace burgh::bench
