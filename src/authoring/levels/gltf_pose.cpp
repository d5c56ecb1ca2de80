#include "authoring/levels/gltf_pose.hpp"

#include <algorithm>

namespace burgh::levels {
namespace {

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

}  // namespace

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
  if (!node.rotation.empty() && std::ranges::count(node.rotation, 0.0) == 4) {
    refuse(kBadFile, source.where, "`rotation` is all zeros; that of a node that is not turned is [0, 0, 0, 1]");
  }
  return from_parts(node.translation, node.rotation, node.scale);
}

Instances::Instances(const Element& node, Accessors& accessors) {
  const Element* source = &node;
  for (const std::string_view key : {"extensions", "EXT_mesh_gpu_instancing", "attributes"}) {
    source = source->first(key);
    if (source == nullptr) return;
  }
  constexpr std::array<std::string_view, 3> kParts{"TRANSLATION", "ROTATION", "SCALE"};
  std::size_t count = 0;
  for (std::size_t i = 0; i < kParts.size(); ++i) {
    if (!source->has(kParts[i])) continue;
    parts_[i] = &accessors.get(source->whole(kParts[i], 0, INT32_MAX), i == 1 ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3,
                               source->where);
    size_ = parts_[i]->size();
    if (count++ > 0 &&
        std::ranges::any_of(parts_, [&](const Accessor* part) { return part && part->size() != size_; })) {
      refuse(kBadFile, source->where, "the attributes of these instances differ in their `count`");
    }
  }
}

Transform Instances::at(std::size_t number) const {
  std::array<std::vector<double>, 3> values;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    for (std::size_t k = 0; parts_[i] != nullptr && k < (i == 1 ? 4U : 3U); ++k)
      values[i].push_back(parts_[i]->at(number, k));
  }
  return from_parts(values[0], values[1], values[2]);
}

Transform matrix_at(const Accessor& matrices, std::size_t number) {
  Transform transform;
  for (std::size_t i = 0; i < 12; ++i) transform.columns[i / 3][i % 3] = matrices.at(number, i / 3 * 4 + i % 3);
  return transform;
}

PosedVertices::PosedVertices(const tinygltf::Primitive& primitive, const Stance& stance, Accessors& accessors,
                             const Location& where)
    : stance_(stance),
      where_(where),
      points_(accessors.get(primitive.attributes.at("POSITION"), TINYGLTF_TYPE_VEC3, where)) {
  accessors.spend(primitive.targets.size() + primitive.attributes.size(), where);
  for (std::size_t i = 0; i < std::min(primitive.targets.size(), stance.morph_weights.size()); ++i) {
    const auto shifts = primitive.targets[i].find("POSITION");
    if (stance.morph_weights[i] == 0 || shifts == primitive.targets[i].end()) continue;
    morphs_.emplace_back(&accessors.get(shifts->second, TINYGLTF_TYPE_VEC3, where, size()), stance.morph_weights[i]);
  }
  while (!stance.joints.empty()) {
    const auto joints = primitive.attributes.find(fmt::format("JOINTS_{}", bindings_.size()));
    const auto weights = primitive.attributes.find(fmt::format("WEIGHTS_{}", bindings_.size()));
    if (joints == primitive.attributes.end() || weights == primitive.attributes.end()) break;
    bindings_.emplace_back(&accessors.get(joints->second, TINYGLTF_TYPE_VEC4, where, size()),
                           &accessors.get(weights->second, TINYGLTF_TYPE_VEC4, where, size()));
  }
}

Vec3 PosedVertices::at(std::size_t number) const {
  std::array<double, 3> point{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    point[axis] = points_.at(number, axis);
    for (const auto& [shifts, weight] : morphs_) point[axis] += weight * shifts->at(number, axis);
  }
  Vec3 sum;
  float total = 0;
  for (const auto& [joints, weights] : bindings_) {
    for (std::size_t i = 0; i < 4; ++i) {
      const auto weight = static_cast<float>(weights->at(number, i));
      if (weight == 0) continue;
      const Transform& joint = stance_.joints[checked_index(joints->at(number, i), stance_.joints.size(), where_)];
      sum = sum + joint.apply(point[0], point[1], point[2]) * weight;
      total += weight;
    }
  }
  return total != 0 ? sum * (1 / total) : stance_.transform.apply(point[0], point[1], point[2]);
}

}  // namespace burgh::levels
