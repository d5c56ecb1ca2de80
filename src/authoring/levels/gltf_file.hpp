#pragma once

#include <string>
#include <vector>

#include "authoring/levels/element.hpp"

namespace burgh::levels {

/// A .gltf or .glb with the buffers that it names, and without anything that only drawing needs.
struct GltfFile {
  Element root;          ///< For names and lines.
  std::string geometry;  ///< The JSON of the scenes, nodes, meshes and accessors.
  std::vector<std::string> buffers;
};

GltfFile open_gltf(const FileName& name, Diagnostics& diagnostics);

}  // namespace burgh::levels
