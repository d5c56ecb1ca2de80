#include "authoring/levels/gltf_file.hpp"

#include <algorithm>
#include <utility>

#include "authoring/levels/codecs.hpp"

namespace burgh::levels {
namespace {

/// The JSON of a .gltf or of a GLB, whichever the file is called; `binary` gets a GLB's other chunk.
TextFile json_of(const FileName& name, std::string_view bytes, std::string& binary) {
  if (!bytes.starts_with("glTF") && (extension_of(name.value) != ".glb" || trimmed(bytes).starts_with('{'))) {
    return to_text_file(name, bytes);
  }
  const Location where{name.value.string()};
  std::string_view rest = bytes;
  const auto take = [&](std::size_t size) {
    if (size > rest.size()) refuse(kBadFile, where, "this GLB is cut short, at {} bytes", bytes.size());
    rest.remove_prefix(size);
    return std::string_view(rest.data() - size, size);
  };
  if (take(4) != "glTF") refuse(kBadFile, where, "this is not a GLB file: it does not begin with \"glTF\"");
  if (little_endian(take(4)) != 2) refuse(kUnsupported, where, "only glTF 2 can be read");
  rest = take(little_endian(take(4)) - 12);
  std::string_view text;
  while (!rest.empty()) {
    const std::size_t size = little_endian(take(4));
    const std::string_view type = take(4);
    const std::string_view chunk = take(size);
    if (type == "JSON") text = chunk.substr(0, chunk.find('\0'));
    if (type.starts_with("BIN") && binary.empty()) binary = chunk;
  }
  if (text.empty()) refuse(kBadFile, where, "this GLB has no JSON chunk");
  return to_text_file(name, text);
}

void check_extensions(const Element& root) {
  const Element* asset = root.first("asset");
  if (asset == nullptr) refuse(kBadFile, root.where, "this is not glTF: it has no `asset`");
  if (!asset->text("version").starts_with('2')) refuse(kUnsupported, asset->where, "only glTF 2 can be read");
  // Some exporters leave Draco off the required list, though they store the meshes in no other way.
  const auto is_hollow = [](const Element* accessor) {
    return !accessor->has("bufferView") && !accessor->has("sparse");
  };
  constexpr std::string_view kDraco = "KHR_draco_mesh_compression";
  const bool needs_draco = root.text("extensionsUsed").find(kDraco) != std::string_view::npos &&
                           std::ranges::any_of(root.all("accessors"), is_hollow);
  std::string_view list = needs_draco ? kDraco : root.text("extensionsRequired");
  for (auto name = next_word(list, ","); !name.empty(); name = next_word(list, ",")) {
    const auto mentions = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
    if (mentions("draco") || mentions("meshopt")) {
      refuse(kUnsupported, root.where, "the meshes are compressed with {}; export them without compression",
             excerpt(name));
    }
    if (mentions("texture") || mentions("material") || mentions("light") || mentions("techniques") ||
        mentions("animation") || name == "KHR_mesh_quantization" || name == "EXT_mesh_gpu_instancing") {
      continue;
    }
    refuse(kUnsupported, root.where, "the file requires {}, which may change its geometry; export it without that",
           excerpt(name));
  }
}

std::string read_buffer(const Element& buffer, FileOpener& files) {
  const std::string_view uri = buffer.text("uri");
  if (!uri.starts_with("data:")) return files.bytes(named_beside(buffer.where, uri));
  std::optional<std::string> bytes = from_base64(uri.substr(uri.find(',') + 1));
  if (!bytes) refuse(kBadFile, buffer.where, "this buffer is not valid base64");
  return std::move(*bytes);
}

/// tinygltf takes a whole number that is written in any other way, such as `4.0`, to be absent.
tinygltf::Model read_model(const TextFile& text, const Element& root) {
  const std::string geometry = filter_json(
      text, root,
      {.kept = {"asset", "scene", "scenes", "nodes", "meshes", "skins", "accessors", "bufferViews"},
       .dropped = {"extras", "extensions"},
       .wholes = {
           "scene",      "nodes",      "children",      "mesh",      "skin",   "joints",     "inverseBindMatrices",
           "indices",    "material",   "mode",          "POSITION",  "NORMAL", "TANGENT",    "TEXCOORD_0",
           "TEXCOORD_1", "COLOR_0",    "JOINTS_0",      "WEIGHTS_0", "buffer", "bufferView", "byteOffset",
           "byteLength", "byteStride", "componentType", "count"}});
  tinygltf::Model model;
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, geometry.data(), geometry.size(), "")) {
    std::ranges::replace(error, '\n', ' ');
    refuse(kBadFile, root.where, "this is not valid glTF: {}", trimmed(std::string_view(error).substr(0, 300)));
  }
  return model;
}

}  // namespace

GltfFile open_gltf(const FileName& name, FileOpener& files) {
  std::string binary;
  const TextFile text = json_of(name, files.bytes(name), binary);
  GltfFile file{parse_json(text)};
  check_extensions(file.root);
  file.model = read_model(text, file.root);
  for (const Element* buffer : file.root.all("buffers")) {
    file.buffers.push_back(buffer->has("uri") ? read_buffer(*buffer, files) : std::exchange(binary, {}));
    const std::size_t size = file.buffers.back().size();
    if (buffer->has("uri") && size < buffer->number("byteLength")) {
      refuse(kBadFile, buffer->where, "this buffer is cut short: it has {} of its {} bytes", size,
             buffer->text("byteLength"));
    }
  }
  return file;
}

}  // namespace burgh::levels
