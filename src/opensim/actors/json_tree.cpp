#include "opensim/actors/json_tree.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "authoring/source/json_text.hpp"
#include "authoring/source/limits.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/typography.hpp"

namespace burgh::opensim {
namespace {

using Kind = JsonNode::Kind;

/// Builds the tree from the parser's events, and learns where each is from how far the parser has read.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, const std::string& file, Diagnostics& diagnostics)
      : text_(text), stream_(std::string(text)), where_{file}, diagnostics_(diagnostics) {}

  std::optional<JsonNode> build() {
    return nlohmann::json::sax_parse(stream_, this) ? std::optional(std::move(root_)) : std::nullopt;
  }

  bool null() { return add(Kind::kNull, "null"); }
  bool boolean(bool value) { return add(Kind::kBoolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Kind::kNumber, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::kNumber, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& written) { return add(Kind::kNumber, written); }
  bool string(std::string& value) { return add(Kind::kText, std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return add(Kind::kObject, ""); }
  bool start_array(std::size_t /*size*/) { return add(Kind::kList, ""); }
  bool end_object() { return end_array(); }
  bool end_array() {
    pass_token();
    open_.pop_back();
    keys_.pop_back();
    return true;
  }
  bool key(std::string& name) {
    pass_token();
    key_ = std::move(name);
    return keys_.back().insert(key_).second || refuse(fmt::format("the key {} is given twice", json_text(key_)));
  }
  bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) {
    move_to(std::max<std::size_t>(position, 1) - 1);
    if (const std::string_view slip = slip_here(); !slip.empty())
      return refuse(fmt::format("this is not JSON: {}", slip));
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
    return refuse(fmt::format("this is not JSON: {}", cause.substr(0, cause.find("; last read"))));
  }

 private:
  [[nodiscard]] std::string_view slip_here() const {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("/*")) return "this comment is never closed";
    if (!rest.starts_with('"') && quotation_at(rest).size > 0)
      return "text stands in straight double quotes, not curly or single ones";
    return rest.starts_with("\uFF0C") || rest.starts_with("\uFF1A") ? "this sign is full-width; write a plain one" : "";
  }

  void move_to(std::size_t offset) {
    for (; at_ < std::min(offset, text_.size()); ++at_) {
      where_.line += text_[at_] == '\n' ? 1 : 0;
      where_.column = text_[at_] == '\n' ? 1 : where_.column + ((text_[at_] & 0xC0) != 0x80 ? 1 : 0);
    }
  }

  /// Moves to the start of the token that has just been read.
  void pass_token() {
    move_to(text_.find_first_not_of(" \t\n,:", token_end_));
    token_end_ = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  }

  bool add(Kind kind, std::string text) {
    pass_token();
    // A number's end is only known from the character after it.
    if (kind == Kind::kNumber) --token_end_;
    JsonNode& node = open_.empty() ? root_ : open_.back()->items.emplace_back();
    node = {kind, std::move(text), std::exchange(key_, {}), {}, where_.line, where_.column};
    if (kind == Kind::kList || kind == Kind::kObject) {
      open_.push_back(&node);
      keys_.emplace_back();
    }
    return open_.size() <= text_limits::kNesting ||
           refuse(fmt::format("this is nested too deeply; the most is {}", text_limits::kNesting));
  }

  bool refuse(std::string message) {
    diagnostics_.error("bad-json", where_, std::move(message));
    return false;
  }

  std::string_view text_;
  std::istringstream stream_;
  Location where_;
  Diagnostics& diagnostics_;
  std::size_t at_ = 0;
  std::size_t token_end_ = 0;
  JsonNode root_;
  std::vector<JsonNode*> open_;
  std::vector<std::set<std::string>> keys_;  ///< Of each that is open.
  std::string key_;
};

/// `margin` is empty for no spaces, and else a line end with the node's indent.
void write_json(std::string& out, const JsonNode& node, const std::string& margin) {
  if (node.kind != Kind::kList && node.kind != Kind::kObject) {
    out += node.kind == Kind::kText ? json_text(node.text) : node.kind == Kind::kNull ? "null" : node.text;
    return;
  }
  const bool is_object = node.kind == Kind::kObject;
  const std::string inner = margin.empty() ? "" : margin + "  ";
  out += is_object ? '{' : '[';
  for (const JsonNode& item : node.items) {
    out.append(&item == node.items.data() ? "" : ",").append(inner);
    if (is_object) out.append(json_text(item.key)).append(margin.empty() ? ":" : ": ");
    write_json(out, item, inner);
  }
  out.append(node.items.empty() ? "" : margin) += is_object ? '}' : ']';
}

}  // namespace

const JsonNode& JsonNode::operator[](std::string_view name) const {
  static const JsonNode kMissing;
  const auto found = std::ranges::find(items, name, &JsonNode::key);
  return found == items.end() ? kMissing : *found;
}

JsonNode& JsonNode::member(std::string_view name) {
  const auto found = std::ranges::find(items, name, &JsonNode::key);
  return found != items.end() ? *found : *items.insert(items.begin(), {.key = std::string(name)});
}

void JsonNode::set(std::string_view name, Kind new_kind, std::string new_text) {
  member(name) = {new_kind, std::move(new_text), std::string(name)};
}

std::optional<JsonNode> parse_json(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
  if (report_conflict(text, file, "bad-json", diagnostics)) return std::nullopt;
  return TreeBuilder(plain_json(text), file, diagnostics).build();
}

std::string compact_json(const JsonNode& node) {
  std::string out;
  write_json(out, node, "");
  return out;
}

std::string indented_json(const JsonNode& node) {
  std::string out;
  write_json(out, node, "\n");
  return out + '\n';
}

std::string json_text(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(1, '"').append(text) + '"';
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_texts(const std::vector<std::string>& texts) {
  std::string out = "[";
  for (const std::string& text : texts) out.append(out.size() > 1 ? "," : "").append(json_text(text));
  return out + ']';
}

}  // namespace burgh::opensim
