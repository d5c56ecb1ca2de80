#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "authoring/levels/gltf_accessors.hpp"
#include "authoring/levels/mesh.hpp"

namespace burgh::levels {

/// From a node's frame to its parent's.
Transform transform_of(const tinygltf::Node& node, const Element& source);

/// The copies of a node's mesh: those of `EXT_mesh_gpu_instancing`, or else just the one.
class Instances {
 public:
  Instances(const Element& node, Accessors& accessors);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// From a copy's frame to the node's.
  [[nodiscard]] Transform at(std::size_t number) const;

 private:
  std::array<const Accessor*, 3> parts_{};  ///< Translation, rotation and scale.
  std::size_t size_ = 1;
};

/// Where a mesh stands when no animation plays.
struct Stance {
  Transform transform;
  std::span<const double> morph_weights;
  std::vector<Transform> joints;  ///< Of a skin, which take the place of `transform`.
};

/// A matrix of an accessor.
Transform matrix_at(const Accessor& matrices, std::size_t number);

/// The vertices of one primitive, morphed, skinned and placed in the town.
class PosedVertices {
 public:
  PosedVertices(const tinygltf::Primitive& primitive, const Stance& stance, Accessors& accessors,
                const Location& where);

  [[nodiscard]] std::size_t size() const { return points_.size(); }
  [[nodiscard]] std::size_t numbers_in_each() const { return 3 + 3 * morphs_.size() + 8 * bindings_.size(); }
  [[nodiscard]] bool are_mirrored() const {
    return (bindings_.empty() ? stance_.transform : stance_.joints[0]).mirrors();
  }
  [[nodiscard]] Vec3 at(std::size_t number) const;

 private:
  const Stance& stance_;
  const Location& where_;
  const Accessor& points_;
  std::vector<std::pair<const Accessor*, double>> morphs_;
  std::vector<std::pair<const Accessor*, const Accessor*>> bindings_;  ///< Four joints, and their weights.
};

}  // namespace burgh::levels
