#include "authoring/levels/gltf_file.hpp"

#include <charconv>
#include <utility>

#include "authoring/levels/codecs.hpp"

namespace burgh::levels {
namespace {

/// The JSON of a GLB; `binary` gets its other chunk.
TextFile split_glb(const FileName& name, std::string& binary) {
  const std::string bytes = read_bytes(name);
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
  std::string text;
  while (!rest.empty()) {
    const std::size_t size = little_endian(take(4));
    const std::string_view type = take(4);
    const std::string_view chunk = take(size);
    if (type == "JSON") text = chunk.substr(0, chunk.find('\0'));
    if (type.starts_with("BIN")) binary = chunk;
  }
  return {where.file, std::move(text)};
}

void check_extensions(const Element& root) {
  const Element* asset = root.first("asset");
  if (asset == nullptr) refuse(kBadFile, root.where, "this is not glTF: it has no `asset`");
  if (!asset->text("version").starts_with('2')) refuse(kUnsupported, asset->where, "only glTF 2 can be read");
  std::string_view list = root.text("extensionsRequired");
  for (auto name = next_word(list, ","); !name.empty(); name = next_word(list, ",")) {
    const auto mentions = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
    if (mentions("draco") || mentions("meshopt")) {
      refuse(kUnsupported, root.where, "the meshes are compressed with {}; export them without compression", name);
    }
    if (mentions("texture") || mentions("material") || mentions("light") || mentions("techniques") ||
        mentions("animation") || name == "KHR_mesh_quantization" || name == "EXT_mesh_gpu_instancing") {
      continue;
    }
    refuse(kUnsupported, root.where, "the file requires {}, which may change its geometry; export it without that",
           excerpt(name));
  }
}

std::string percent_decoded(std::string_view uri) {
  std::string text;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned byte = 0;
    const char* digits = uri.data() + at + 1;
    const bool coded =
        uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    text += coded ? static_cast<char>(byte) : uri[at];
    if (coded) at += 2;
  }
  return text;
}

std::string read_buffer(const Element& buffer, const std::filesystem::path& folder) {
  const std::string_view uri = buffer.text("uri");
  if (!uri.starts_with("data:")) return read_bytes({folder / percent_decoded(uri), buffer.where});
  std::optional<std::string> bytes = from_base64(uri.substr(uri.find(',') + 1));
  if (!bytes) refuse(kBadFile, buffer.where, "this buffer is not valid base64");
  return std::move(*bytes);
}

}  // namespace

GltfFile open_gltf(const FileName& name, Diagnostics& diagnostics) {
  std::string binary;
  const TextFile text = extension_of(name.value) == ".glb" ? split_glb(name, binary) : TextFile(name, diagnostics);
  GltfFile file{parse_json(text)};
  check_extensions(file.root);
  file.geometry = json_with_only(text, {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews"});
  std::size_t total = 0;
  for (const Element* buffer : file.root.all("buffers")) {
    file.buffers.push_back(buffer->has("uri") ? read_buffer(*buffer, name.value.parent_path())
                                              : std::exchange(binary, {}));
    const std::size_t size = file.buffers.back().size();
    limit(total += size, 1'000'000'000, "bytes in buffers", buffer->where);
    if (buffer->has("uri") && size < buffer->number("byteLength")) {
      refuse(kBadFile, buffer->where, "this buffer is cut short: it has {} of its {} bytes", size,
             buffer->text("byteLength"));
    }
  }
  return file;
}

}  // namespace burgh::levels
