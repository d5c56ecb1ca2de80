#include <algorithm>
#include <span>

#include <nlohmann/json.hpp>

#include "authoring/levels/element.hpp"

namespace burgh::levels {
namespace {

using nlohmann::json;

constexpr const char* kOffsetKey = "\x01";

/// The text with each object's offset added as its first member, since the parser keeps no positions.
std::string with_offsets(const TextFile& file) {
  const std::string& text = file.text();
  const Location start = file.at(0);
  limit(std::ranges::count(text, ','), 30'000'000, "values in one JSON file", start);
  std::string marked;
  bool in_string = false;
  int depth = 0;
  std::size_t containers = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    marked += letter;
    if (in_string && letter == '\\') marked += text[++at];
    if (letter == '"') in_string = !in_string;
    if (in_string) continue;
    if (letter == '}' || letter == ']') --depth;
    if (letter != '{' && letter != '[') continue;
    if (++depth > kDeepestNesting) limit(depth, kDeepestNesting, "levels of nesting", file.at(at));
    limit(++containers, 2 * kMostElements, "objects and lists in one JSON file", start);
    if (letter == '[') continue;
    const std::size_t next = text.find_first_not_of(kSpaces, at + 1);
    marked += fmt::format(R"("\u0001":{}{})", at, next != std::string::npos && text[next] == '}' ? "" : ",");
  }
  return marked;
}

json parse_plain(const TextFile& file) {
  const auto cause = [](const json::exception& error, std::string_view after) {
    std::string_view what = error.what();
    what.remove_prefix(what.find(after) + after.size());
    return std::string(what.substr(0, std::min(what.find("; last read"), std::size_t{160})));
  };
  try {
    return json::parse(file.text());
  } catch (const json::parse_error& error) {
    const std::size_t offset = std::min(error.byte - 1, file.text().size());
    refuse(kBadFile, file.at(offset), "this is not valid JSON: {}", cause(error, ": "));
  } catch (const json::exception& error) {
    refuse(kBadFile, file.at(0), "this is not valid JSON: {}", cause(error, "] "));
  }
}

std::string text_of(const json& value) {
  if (value.is_null()) return "";
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Element to_element(const std::string& key, const json& object, const TextFile& file) {
  const json& offset = object.at(kOffsetKey);
  Element element{key, file.at(offset.is_number_unsigned() ? offset.get<std::size_t>() : 0)};
  for (const auto& [name, value] : object.get_ref<const json::object_t&>()) {
    if (name == kOffsetKey) continue;
    std::string text;
    for (const json& item :
         value.is_array() ? std::span(value.get_ref<const json::array_t&>()) : std::span(&value, 1)) {
      if (item.is_object()) {
        element.children.push_back(to_element(name, item, file));
      } else {
        if (!text.empty()) text += ',';
        text += text_of(item);
      }
    }
    element.values[name] = std::move(text);
  }
  return element;
}

}  // namespace

Element parse_json(const TextFile& file) {
  const json root = json::parse(with_offsets(file), nullptr, false);
  if (root.is_object()) return to_element("", root, file);
  parse_plain(file);
  refuse(kBadFile, file.at(0), "this JSON must be an object");
}

std::string json_with_only(const TextFile& file, const std::vector<std::string>& members) {
  json root = parse_plain(file);
  json kept = json::object();
  for (const std::string& member : members) {
    if (root.contains(member)) kept[member] = std::move(root[member]);
  }
  return kept.dump();
}

}  // namespace burgh::levels
