#include <algorithm>
#include <cmath>
#include <deque>

#include <nlohmann/json.hpp>

#include "authoring/levels/element.hpp"
#include "authoring/source/json_text.hpp"

namespace burgh::levels {
namespace {

using nlohmann::json;

/// The offset of each object, which the parser does not tell. Refuses a text that is past a limit.
std::vector<std::uint32_t> find_objects(const TextFile& file) {
  const std::string& text = file.text();
  const Location start = file.at(0);
  std::vector<std::uint32_t> objects;
  int depth = 0;
  std::size_t members = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
    } else if (letter == '}' || letter == ']') {
      --depth;
    } else if (letter == '{' || letter == '[' || letter == ':') {
      if (letter != ':' && ++depth > kDeepestNesting) limit(depth, kDeepestNesting, "levels of nesting", file.at(at));
      if (letter == '{') objects.push_back(at);
      limit(objects.size(), kMostElements, "objects in one JSON file", start);
      limit(++members, kMostMembers, "members and lists in one JSON file", start);
    }
  }
  return objects;
}

/// Builds elements as the parser goes, so that a layer's tiles take no more room than their text.
class ElementBuilder final : public json::json_sax_t {
 public:
  explicit ElementBuilder(const TextFile& file) : file_(file), starts_(find_objects(file)) {}

  bool null() override { return add(""); }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t&) override { return add(fmt::format("{}", value)); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t&) override { return false; }
  bool start_array(std::size_t) override { return add(""); }
  bool end_array() override { return true; }

  bool start_object(std::size_t) override {
    open_.push_back({{open_.empty() ? "" : open_.back().member, file_.at(starts_[objects_++])}});
    return true;
  }

  bool key(string_t& name) override {
    Open& open = open_.back();
    const auto [member, is_new] = open.element.values.try_emplace(name);
    // Of two plain values the later holds, as glTF asks.
    if (!is_new && member->second.empty()) refuse(kBadFile, open.element.where, "`{}` is here twice", excerpt(name));
    open.member = name;
    open.text = &member->second;
    open.text->clear();
    return true;
  }

  bool end_object() override {
    Element element = std::move(open_.back().element);
    open_.pop_back();
    (open_.empty() ? root : open_.back().element.children.emplace_back()) = std::move(element);
    return true;
  }

  bool parse_error(std::size_t position, const std::string&, const json::exception& error) override {
    if (position > file_.text().size()) refuse(kBadFile, file_.at(file_.text().size()), "this JSON is cut short");
    std::string_view what = error.what();
    what.remove_prefix(what.find(what.find("parse error") == std::string_view::npos ? "] " : ": ") + 2);
    refuse(kBadFile, file_.at(position - 1), "this is not valid JSON: {}",
           what.substr(0, std::min(what.find("; last read"), std::size_t{160})));
  }

  Element root;

 private:
  struct Open {
    Element element;
    std::string member;
    std::string* text = nullptr;
  };

  bool add(std::string_view value) {
    if (open_.empty()) refuse(kBadFile, file_.at(0), "this JSON must be an object");
    std::string& text = *open_.back().text;
    if (!text.empty()) text += ',';
    text += value;
    return true;
  }

  const TextFile& file_;
  std::vector<std::uint32_t> starts_;
  std::deque<Open> open_;
  std::size_t objects_ = 0;
};

void settle_wholes(json& value, std::string_view key, const JsonFilter& filter, const Location& where) {
  if (value.is_object()) {
    for (const std::string_view member : filter.dropped) value.erase(std::string(member));
    for (auto& [name, member] : value.get_ref<json::object_t&>()) settle_wholes(member, name, filter, where);
  } else if (value.is_array()) {
    for (json& item : value) settle_wholes(item, key, filter, where);
  } else if (!value.is_number_unsigned() && std::ranges::find(filter.wholes, key) != filter.wholes.end()) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > INT32_MAX || number != std::floor(number)) {
      refuse(kBadFile, where, "`{}` must be a whole number from 0, not {}", key, excerpt(value.dump()));
    }
    value = static_cast<std::uint64_t>(number);
  }
}

}  // namespace

Element parse_json(const TextFile& file) {
  const TextFile plain(file.at(0).file, plain_json(file.text()));
  ElementBuilder builder(plain);
  json::sax_parse(plain.text(), &builder);
  return std::move(builder.root);
}

std::string filter_json(const TextFile& file, const Element& parsed, const JsonFilter& filter) {
  limit(std::ranges::count(file.text(), ','), kMostMembers, "values in one glTF file", parsed.where);
  json root = json::parse(plain_json(file.text()));
  json kept = json::object();
  for (const std::string_view name : filter.kept) {
    const auto found = root.find(std::string(name));
    if (found == root.end()) continue;
    const std::vector<const Element*> items = parsed.all(name);
    if (found->is_array() && found->size() == items.size()) {
      for (std::size_t i = 0; i < items.size(); ++i) settle_wholes((*found)[i], name, filter, items[i]->where);
    } else {
      settle_wholes(*found, name, filter, parsed.where);
    }
    kept[std::string(name)] = std::move(*found);
  }
  return kept.dump();
}

}  // namespace burgh::levels
