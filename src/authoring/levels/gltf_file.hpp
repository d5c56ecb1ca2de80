#pragma once

#include <string>
#include <vector>

#include <tiny_gltf.h>

#include "authoring/levels/element.hpp"
#include "authoring/levels/file_opener.hpp"

namespace burgh::levels {

/// A .gltf or .glb with the buffers that it names, and without anything that only drawing needs.
struct GltfFile {
  Element root;           ///< For names and lines.
  tinygltf::Model model;  ///< The scenes, nodes, meshes, skins and accessors.
  std::vector<std::string> buffers;
};

GltfFile open_gltf(const FileName& name, FileOpener& files);

/// Item `number` of one of the file's lists.
template <class T>
const T& item(const std::vector<T>& list, std::int64_t number, std::string_view what, const Location& where) {
  if (number < 0 || number >= std::ssize(list)) {
    refuse(kBadFile, where, "there is no {} {}: the file has {}", what, number, list.size());
  }
  return list[number];
}

}  // namespace burgh::levels
