#include <algorithm>
#include <cmath>
#include <numeric>

#include "authoring/levels/gltf_pose.hpp"

namespace burgh::levels {
namespace {

bool has_faces(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

std::vector<Triangle> triangles_of(const std::vector<std::uint32_t>& corners, int mode, const Location& where) {
  const bool list = mode == TINYGLTF_MODE_TRIANGLES;
  if (list && corners.size() % 3 != 0)
    refuse(kBadFile, where, "{} corners do not make whole triangles", corners.size());
  std::vector<Triangle> triangles;
  for (std::size_t i = 0; i + 2 < corners.size(); i += list ? 3 : 1) {
    triangles.push_back({corners[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i], corners[i + 1], corners[i + 2]});
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(triangles.back()[1], triangles.back()[2]);
  }
  return triangles;
}

class GltfReader {
 public:
  GltfReader(const FileName& name, Import& import)
      : import_(import),
        file_(open_gltf(name, import.files)),
        model_(file_.model),
        accessors_(file_),
        nodes_(file_.root.all("nodes")),
        meshes_(file_.root.all("meshes")),
        materials_(file_.root.all("materials")),
        visit_of_(model_.nodes.size(), kUnseen) {}

  void read() {
    list_visits();
    check_size();
    for (const Visit& visit : visits_) add_node(visit);
  }

 private:
  static constexpr std::uint32_t kUnseen = UINT32_MAX;

  struct Visit {
    const tinygltf::Node* node;
    const Element* source;
    Transform transform;
    std::uint32_t marks;  ///< In `mark_sets_`, since most nodes share their parent's.
  };

  [[nodiscard]] std::vector<int> roots() const {
    if (!model_.scenes.empty()) {
      return item(model_.scenes, std::max(model_.defaultScene, 0), "scene", file_.root.where).nodes;
    }
    std::set<int> children;
    for (const tinygltf::Node& node : model_.nodes) children.insert(node.children.begin(), node.children.end());
    std::vector<int> nodes(model_.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::erase_if(nodes, [&](int node) { return children.contains(node); });
    return nodes;
  }

  /// Walks the scene, parents first. It keeps its own stack, so nodes may lie at any depth.
  void list_visits() {
    const Visit top{nullptr, &file_.root, file_to_town(import_.spec), 0};
    std::vector<std::pair<int, std::uint32_t>> waiting;
    const auto queue = [&](const std::vector<int>& nodes, std::uint32_t parent) {
      for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) waiting.emplace_back(*node, parent);
    };
    for (queue(roots(), kUnseen); !waiting.empty();) {
      const auto [number, parent] = waiting.back();
      waiting.pop_back();
      Visit visit = parent == kUnseen ? top : visits_[parent];
      visit.node = &item(model_.nodes, number, "node", visit.source->where);
      visit.source = item(nodes_, number, "node", visit.source->where);
      if (visit_of_[number] != kUnseen) {
        refuse(kBadFile, visit.source->where, "this node has two parents, or is its own ancestor");
      }
      visit_of_[number] = visits_.size();
      visit.transform = visit.transform.after(transform_of(*visit.node, *visit.source));
      Marks marks = mark_sets_[visit.marks];
      import_.match(visit.node->name, marks);
      if (marks.size() > mark_sets_[visit.marks].size()) {
        visit.marks = mark_sets_.size();
        mark_sets_.push_back(std::move(marks));
      }
      visits_.push_back(visit);
      queue(visit.node->children, visit_of_[number]);
    }
  }

  /// Refuses a scene that its instances make too large, before any of it is built.
  void check_size() {
    double primitives = 0;
    double triangles = 0;
    for (const Visit& visit : visits_) {
      if (!visit.source->has("mesh")) continue;
      const Location& where = visit.source->where;
      const tinygltf::Mesh& mesh = item(model_.meshes, visit.node->mesh, "mesh", where);
      const Element& source = *item(meshes_, visit.node->mesh, "mesh", where);
      // tinygltf drops a primitive that it cannot read, and says nothing.
      if (mesh.primitives.size() != source.all("primitives").size()) {
        refuse(kBadFile, source.where, "a primitive of this mesh has no valid `attributes`");
      }
      const double copies = Instances(*visit.source, accessors_).size();
      limit(primitives += std::max(copies, 1.0) * std::max<double>(source.children.size(), 1), kMostPrimitives,
            "primitives, counting every instance", where);
      for (const tinygltf::Primitive& primitive : mesh.primitives) {
        if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
          refuse(kBadFile, source.where, "{} is not a `mode`", primitive.mode);
        if (!has_faces(primitive)) continue;
        const Accessor* indices = indices_of(primitive, source.where);
        const double corners =
            (indices != nullptr ? *indices
                                : accessors_.get(primitive.attributes.at("POSITION"), TINYGLTF_TYPE_VEC3, source.where))
                .size();
        triangles += copies * (primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max(corners - 2, 0.0));
        limit(triangles, kMostTriangles, "triangles, counting every instance", where);
      }
    }
  }

  const Accessor* indices_of(const tinygltf::Primitive& primitive, const Location& where) {
    return primitive.indices < 0 ? nullptr : &accessors_.get(primitive.indices, TINYGLTF_TYPE_SCALAR, where);
  }

  void add_node(const Visit& visit) {
    const Bounds bounds = visit.source->has("mesh") ? add_mesh(visit) : Bounds();
    Marker marker{.name = visit.node->name,
                  .at = bounds.empty() ? visit.transform.apply(0, 0, 0) : bounds.foot(),
                  .has_height = true,
                  .where = visit.source->where};
    const auto [x, y, z] = visit.transform.columns[2];
    // A node that was never turned, or that looks straight up, says nothing about facing.
    const double slack = 1e-4 * (std::abs(x) + std::abs(y) + std::abs(z));
    if (std::abs(x) > slack || z < -slack)
      marker.yaw = yaw_towards({}, {static_cast<float>(x), 0, static_cast<float>(z)});
    if (const Element* extras = visit.source->first("extras")) {
      for (const std::string_view key : {"class", "type", "tags"}) add_tags(extras->text(key), marker.tags);
    }
    import_.add_marker(std::move(marker));
  }

  /// From a skinned mesh's frame to the town's, by way of each joint.
  std::vector<Transform> joints_of(int number, const Location& where) {
    const tinygltf::Skin& skin = item(model_.skins, number, "skin", where);
    accessors_.spend(16.0 * skin.joints.size(), where);
    std::vector<Transform> joints;
    for (const int node : skin.joints) {
      const std::uint32_t visit = item(visit_of_, node, "node", where);
      if (visit == kUnseen) refuse(kBadFile, where, "node {}, a joint of this node's skin, is not in the scene", node);
      Transform joint = visits_[visit].transform;
      if (skin.inverseBindMatrices >= 0) {
        joint = joint.after(matrix_at(
            accessors_.get(skin.inverseBindMatrices, TINYGLTF_TYPE_MAT4, where, skin.joints.size()), joints.size()));
      }
      joints.push_back(joint);
    }
    return joints;
  }

  Bounds add_mesh(const Visit& visit) {
    const tinygltf::Node& node = *visit.node;
    const tinygltf::Mesh& mesh = model_.meshes[node.mesh];
    const Location& where = meshes_[node.mesh]->where;
    Marks marks = mark_sets_[visit.marks];
    import_.match(mesh.name, marks);
    Stance stance{.morph_weights = node.weights.empty() ? mesh.weights : node.weights};
    if (node.skin >= 0) stance.joints = joints_of(node.skin, visit.source->where);
    const Instances instances(*visit.source, accessors_);
    Bounds bounds;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      if (!has_faces(primitive)) continue;
      Marks own = marks;
      if (primitive.material >= 0)
        import_.match(item(materials_, primitive.material, "material", where)->text("name"), own);
      for (std::size_t i = 0; i < instances.size(); ++i) {
        stance.transform = visit.transform.after(instances.at(i));
        add_surface(add_vertices(primitive, stance, bounds, where), own, where, import_);
      }
    }
    return bounds;
  }

  /// Adds the vertices that a primitive uses, which may be few of those that it shares, and gives its triangles.
  std::vector<Triangle> add_vertices(const tinygltf::Primitive& primitive, const Stance& stance, Bounds& bounds,
                                     const Location& where) {
    const PosedVertices posed(primitive, stance, accessors_, where);
    const Accessor* indices = indices_of(primitive, where);
    std::vector<std::uint32_t> corners(indices != nullptr ? indices->size() : posed.size());
    accessors_.spend(
        corners.size() + static_cast<double>(std::min(corners.size(), posed.size())) * posed.numbers_in_each(), where);
    Level& level = import_.level;
    const std::size_t first = level.vertices.size();
    added_as_.resize(std::max(added_as_.size(), posed.size()), kUnseen);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const std::size_t index = indices != nullptr ? checked_index(indices->at(i), posed.size(), where) : i;
      if (added_as_[index] == kUnseen || added_as_[index] < first) {
        added_as_[index] = add_vertex(posed.at(index), where, level);
        bounds.add(level.vertices.back());
      }
      corners[i] = added_as_[index];
    }
    std::vector<Triangle> triangles = triangles_of(corners, primitive.mode, where);
    if (posed.are_mirrored()) {
      for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
    }
    return triangles;
  }

  Import& import_;
  GltfFile file_;
  const tinygltf::Model& model_;
  Accessors accessors_;
  std::vector<const Element*> nodes_;
  std::vector<const Element*> meshes_;
  std::vector<const Element*> materials_;
  std::vector<Visit> visits_;
  std::vector<std::uint32_t> visit_of_;
  std::vector<Marks> mark_sets_{Marks()};
  std::vector<std::uint32_t> added_as_;  ///< The level's number for each vertex, when it was last added.
};

}  // namespace

void read_gltf(const FileName& name, Import& import) {
  GltfReader(name, import).read();
}

}  // namespace burgh::levels
