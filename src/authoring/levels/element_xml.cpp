#include <algorithm>
#include <new>

#include <pugixml.hpp>

#include "authoring/levels/element.hpp"

namespace burgh::levels {
namespace {

class Converter {
 public:
  explicit Converter(const TextFile& file) : file_(file) {}

  Element convert(const pugi::xml_node& node, std::string_view key, int depth) {
    Element element{std::string(key), file_.at(std::max<std::ptrdiff_t>(node.offset_debug() - 1, 0))};
    limit(depth, kDeepestNesting, "levels of nesting", element.where);
    limit(++count_, kMostElements, "elements in one XML file", element.where);
    absorb(node, element, depth);
    return element;
  }

 private:
  void absorb(const pugi::xml_node& node, Element& element, int depth) {
    for (const auto& attribute : node.attributes()) element.values[attribute.name()] = attribute.value();
    const std::string_view tag = node.name();
    if (tag == "data" || tag == "chunk") element.values["data"] = cells_of(node);
    if (tag == "property" && !element.has("value")) element.values["value"] = node.child_value();
    for (const pugi::xml_node& child : node.children()) add_child(child, tag, element, depth + 1);
  }

  void add_child(const pugi::xml_node& child, std::string_view parent, Element& element, int depth) {
    const std::string tag = child.name();
    if (tag == "image" && parent == "tile") {
      for (const std::string side : {"width", "height"}) {
        if (const auto size = child.attribute(side.c_str())) element.values["image" + side] = size.value();
      }
    } else if (tag == "tileoffset" || tag == "grid" || parent == "template" ||
               (tag == "objectgroup" && parent == "tile")) {
      element.children.push_back(convert(child, tag, depth));
    } else if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group") {
      element.children.push_back(convert(child, "layers", depth));
      element.children.back().values["type"] = tag == "layer" ? "tilelayer" : tag;
    } else if ((tag == "data" && parent == "layer") || (tag == "properties" && parent != tag)) {
      absorb(child, element, depth);
    } else if (tag == "polygon" || tag == "polyline") {
      element.values[tag] = child.attribute("points").value();
    } else if (tag == "ellipse" || tag == "capsule" || tag == "point") {
      element.values[tag] = "true";
    } else if (tag == "property") {
      element.children.push_back(convert(child, "properties", depth));
    } else if (tag == "object" || tag == "tileset" || tag == "chunk" || (tag == "tile" && parent == "tileset")) {
      element.children.push_back(convert(child, tag + "s", depth));
    }
  }

  /// The text of a layer or chunk, or its `<tile>` elements as a list.
  static std::string cells_of(const pugi::xml_node& node) {
    std::string cells;
    for (const pugi::xml_node& child : node.children()) {
      cells += child.value();
      if (std::string_view(child.name()) == "tile") cells += std::string(child.attribute("gid").as_string("0")) + ",";
    }
    return cells;
  }

  const TextFile& file_;
  std::size_t count_ = 0;
};

}  // namespace

Element parse_tiled_xml(const TextFile& file) {
  const std::string& text = file.text();
  limit(std::ranges::count(text, '<') + std::ranges::count(text, '='), kMostMembers,
        "tags and attributes in one XML file", file.at(0));
  pugi::xml_document document;
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed && !trimmed(text).ends_with('>')) refuse(kBadFile, file.at(text.size()), "this XML is cut short");
  if (!parsed) refuse(kBadFile, file.at(parsed.offset), "this is not valid XML: {}", parsed.description());
  Element root = Converter(file).convert(document.document_element(), "", 0);
  root.values["type"] = document.document_element().name();
  return root;
}

}  // namespace burgh::levels
