#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include <tiny_gltf.h>

#include "authoring/levels/gltf_file.hpp"
#include "authoring/levels/mesh.hpp"

namespace burgh::levels {
namespace {

/// Item `number` of one of the file's lists.
template <class T>
const T& item(const std::vector<T>& list, int number, std::string_view what, const Location& where) {
  if (number < 0 || number >= std::ssize(list)) {
    refuse(kBadFile, where, "there is no {} {}: the file has {}", what, number, list.size());
  }
  return list[number];
}

double component(std::string_view bytes, int type, bool normalized) {
  const std::uint32_t bits = little_endian(bytes);
  if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return std::bit_cast<float>(bits);
  const double span = static_cast<double>(std::uint64_t{1} << (8 * bytes.size()));
  if (type != TINYGLTF_COMPONENT_TYPE_BYTE && type != TINYGLTF_COMPONENT_TYPE_SHORT) {
    return normalized ? bits / (span - 1) : bits;
  }
  const double value = bits < span / 2 ? bits : bits - span;
  return normalized ? std::max(value / (span / 2 - 1), -1.0) : value;
}

/// `turn` is a quaternion.
Transform from_parts(std::span<const double> shift, std::span<const double> turn, std::span<const double> scale) {
  Transform transform;
  if (!turn.empty()) {
    const auto [x, y, z, w] = std::array{turn[0], turn[1], turn[2], turn[3]};
    const double k = 2 / (x * x + y * y + z * z + w * w);
    transform.columns[0] = {1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)};
    transform.columns[1] = {k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)};
    transform.columns[2] = {k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)};
  }
  for (std::size_t axis = 0; axis < scale.size(); ++axis) {
    for (double& part : transform.columns[axis]) part *= scale[axis];
  }
  std::ranges::copy(shift, transform.columns[3].begin());
  return transform;
}

Transform transform_of(const tinygltf::Node& node, const Element& source) {
  const auto check = [&](std::string_view key, const std::vector<double>& numbers, std::size_t count) {
    if (source.has(key) && numbers.size() != count) refuse(kBadFile, source.where, "`{}` needs {} numbers", key, count);
  };
  check("matrix", node.matrix, 16);
  if (!node.matrix.empty()) {
    Transform transform;
    for (std::size_t i = 0; i < 4; ++i) std::copy_n(&node.matrix[4 * i], 3, transform.columns[i].begin());
    return transform;
  }
  check("translation", node.translation, 3);
  check("rotation", node.rotation, 4);
  check("scale", node.scale, 3);
  return from_parts(node.translation, node.rotation, node.scale);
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
        to_town_(file_to_town(import.spec)),
        file_(open_gltf(name, import.diagnostics)),
        nodes_(file_.root.all("nodes")),
        meshes_(file_.root.all("meshes")),
        accessors_(file_.root.all("accessors")),
        materials_(file_.root.all("materials")) {
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &error, &warning, file_.geometry.data(),
                                                  file_.geometry.size(), "")) {
      std::ranges::replace(error, '\n', ' ');
      refuse(kBadFile, file_.root.where, "this is not valid glTF: {}", trimmed(error));
    }
  }

  void read() {
    std::vector<Visit> waiting;
    const auto queue = [&](const std::vector<int>& nodes, Visit visit) {
      for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        visit.node = *node;
        waiting.push_back(visit);
      }
    };
    queue(roots(), {0, to_town_, {}, &file_.root});
    std::vector<bool> seen(model_.nodes.size());
    while (!waiting.empty()) {
      Visit visit = std::move(waiting.back());
      waiting.pop_back();
      const tinygltf::Node& node = item(model_.nodes, visit.node, "node", visit.source->where);
      visit.source = item(nodes_, visit.node, "node", visit.source->where);
      if (seen[visit.node]) refuse(kBadFile, visit.source->where, "this node has two parents, or is its own ancestor");
      seen[visit.node] = true;
      limit(waiting.size() + node.children.size(), kMostElements, "nodes", visit.source->where);
      visit.transform = visit.transform.after(transform_of(node, *visit.source));
      import_.match(node.name, visit.marks);
      add_node(node, visit);
      queue(node.children, visit);
    }
  }

 private:
  struct Visit {
    int node;
    Transform transform;
    Marks marks;
    const Element* source;
  };

  /// A run of elements in a buffer view.
  struct Run {
    int view;
    std::size_t offset;
    std::size_t count;
    std::size_t width;
    int type;
    bool normalized;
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

  void add_node(const tinygltf::Node& node, const Visit& visit) {
    const Location& where = visit.source->where;
    if (node.extensions.contains("EXT_mesh_gpu_instancing")) {
      refuse(kUnsupported, where, "this node uses EXT_mesh_gpu_instancing; export each instance as a node");
    }
    // The format has a skinned mesh ignore its node's transform.
    const Transform& transform = node.skin >= 0 ? to_town_ : visit.transform;
    const Bounds bounds = visit.source->has("mesh") ? add_mesh(node.mesh, transform, visit.marks, where) : Bounds();
    const Vec3 origin = visit.transform.apply(0, 0, 0);
    Marker marker{.name = node.name, .at = bounds.empty() ? origin : bounds.foot(), .has_height = true, .where = where};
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

  Bounds add_mesh(int number, const Transform& transform, Marks marks, const Location& named_at) {
    const tinygltf::Mesh& mesh = item(model_.meshes, number, "mesh", named_at);
    const Element& source = *item(meshes_, number, "mesh", named_at);
    // tinygltf drops a primitive that it cannot read, and says nothing.
    if (mesh.primitives.size() != source.all("primitives").size()) {
      refuse(kBadFile, source.where, "a primitive of this mesh has no valid `attributes`");
    }
    import_.match(mesh.name, marks);
    Bounds bounds;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      limit(++primitives_read_, kMostElements, "primitives in the scene", source.where);
      const bool has_faces = primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN;
      if (!has_faces || !primitive.attributes.contains("POSITION")) continue;
      Marks own = marks;
      if (primitive.material >= 0) {
        import_.match(item(materials_, primitive.material, "material", source.where)->text("name"), own);
      }
      add_surface(add_vertices(primitive, transform, bounds, source.where), own, source.where, import_);
    }
    return bounds;
  }

  /// Adds a primitive's vertices to the level, and gives its triangles.
  std::vector<Triangle> add_vertices(const tinygltf::Primitive& primitive, const Transform& transform, Bounds& bounds,
                                     const Location& where) {
    std::vector<Vec3>& vertices = import_.level.vertices;
    const std::vector<double> points = numbers_of(primitive.attributes.at("POSITION"), 3, where);
    const std::size_t first = vertices.size();
    const std::size_t count = points.size() / 3;
    limit(first + count, kMostVertices, "vertices", where);
    for (std::size_t i = 0; i < points.size(); i += 3) {
      vertices.push_back(transform.apply(points[i], points[i + 1], points[i + 2]));
      check_point(vertices.back(), where);
    }
    std::vector<std::uint32_t> corners(primitive.indices < 0 ? count : 0);
    std::iota(corners.begin(), corners.end(), first);
    if (primitive.indices >= 0) {
      for (const double index : numbers_of(primitive.indices, 1, where)) {
        corners.push_back(first + checked_index(index, count, where));
      }
    }
    for (const std::uint32_t corner : corners) bounds.add(vertices[corner]);
    std::vector<Triangle> triangles = triangles_of(corners, primitive.mode, where);
    limit(triangles_read_ += triangles.size(), kMostTriangles, "triangles", where);
    if (transform.mirrors()) {
      for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
    }
    return triangles;
  }

  static std::size_t checked_index(double index, std::size_t count, const Location& where) {
    if (index >= 0 && index < count) return static_cast<std::size_t>(index);
    refuse(kBadFile, where, "the index {} lies beyond the {} elements that there are", index, count);
  }

  /// The numbers of an accessor whose elements each have `width` of them.
  [[nodiscard]] std::vector<double> numbers_of(int number, std::size_t width, const Location& named_at) const {
    const tinygltf::Accessor& accessor = item(model_.accessors, number, "accessor", named_at);
    const Location& where = item(accessors_, number, "accessor", named_at)->where;
    if (accessor.type != (width == 3 ? TINYGLTF_TYPE_VEC3 : TINYGLTF_TYPE_SCALAR)) {
      refuse(kBadFile, where, "this accessor must have the type {}", width == 3 ? "VEC3" : "SCALAR");
    }
    limit(accessor.count, 3 * kMostTriangles / width, "elements in one accessor", where);
    Run run{accessor.bufferView,    accessor.byteOffset, accessor.count, width,
            accessor.componentType, accessor.normalized};
    std::vector<double> numbers = run.view >= 0 ? read_run(run, where) : std::vector<double>(run.count * width);
    const auto& sparse = accessor.sparse;
    if (!sparse.isSparse) return numbers;
    run.view = sparse.values.bufferView;
    run.offset = sparse.values.byteOffset;
    run.count = checked_index(sparse.count, accessor.count + 1, where);
    const std::vector<double> values = read_run(run, where);
    const std::vector<double> places =
        read_run({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), run.count, 1,
                  sparse.indices.componentType, false},
                 where);
    for (std::size_t i = 0; i < places.size(); ++i) {
      std::copy_n(&values[i * width], width, &numbers[checked_index(places[i], accessor.count, where) * width]);
    }
    return numbers;
  }

  [[nodiscard]] std::vector<double> read_run(const Run& run, const Location& where) const {
    const tinygltf::BufferView& view = item(model_.bufferViews, run.view, "buffer view", where);
    std::string_view bytes = item(file_.buffers, view.buffer, "buffer", where);
    if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset) {
      refuse(kBadFile, where, "buffer view {} reaches beyond its buffer, which has {} bytes", run.view, bytes.size());
    }
    bytes = bytes.substr(view.byteOffset, view.byteLength);
    const std::size_t size = tinygltf::GetComponentSizeInBytes(run.type);
    if (size > 4) refuse(kBadFile, where, "{} is not a `componentType`", run.type);
    const std::size_t element = size * run.width;
    const std::size_t stride = view.byteStride == 0 ? element : view.byteStride;
    if (stride < element) refuse(kBadFile, where, "the stride of buffer view {} is shorter than one element", run.view);
    if (run.offset > bytes.size() ||
        (run.count > 0 && (run.count - 1) * stride + element > bytes.size() - run.offset)) {
      refuse(kBadFile, where, "this accessor reaches beyond buffer view {}, which has {} bytes", run.view,
             bytes.size());
    }
    std::vector<double> numbers(run.count * run.width);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const std::size_t at = run.offset + i / run.width * stride + i % run.width * size;
      numbers[i] = component(bytes.substr(at, size), run.type, run.normalized);
    }
    return numbers;
  }

  Import& import_;
  Transform to_town_;
  GltfFile file_;
  std::vector<const Element*> nodes_;
  std::vector<const Element*> meshes_;
  std::vector<const Element*> accessors_;
  std::vector<const Element*> materials_;
  tinygltf::Model model_;
  std::size_t primitives_read_ = 0;
  std::size_t triangles_read_ = 0;
};

}  // namespace

void read_gltf(const FileName& name, Import& import) {
  GltfReader(name, import).read();
}

}  // namespace burgh::levels
