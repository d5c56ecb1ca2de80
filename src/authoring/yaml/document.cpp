#include "authoring/yaml/document.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>
#include <utf8proc.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/node/node.h>  // Defines the Node that parser.h declares, which lint would take for ours.
#include <yaml-cpp/parser.h>

#include "authoring/source/limits.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/typography.hpp"
#include "authoring/yaml/slips.hpp"

namespace burgh::yaml {
namespace {

/// Ends the parse. yaml-cpp's events offer no other way out.
struct Refusal {
  std::string code;
  YAML::Mark mark;
  std::string message;
  const Node* node = nullptr;  ///< In place of the mark.
};

/// Turns yaml-cpp's events into nodes.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, File& file, Diagnostics& diagnostics)
      : text_(text), file_(file), diagnostics_(diagnostics) {}

  /// yaml-cpp counts from 0 and in bytes; people count from 1 and in letters.
  int column(const YAML::Mark& mark) {
    const auto at = std::min<std::size_t>(std::max(mark.pos, 0), text_.size());
    const std::size_t line_start = at - std::min<std::size_t>(std::max(mark.column, 0), at);
    if (counted_to_ < line_start || counted_to_ > at || counted_line_ != mark.line) {
      counted_to_ = line_start;
      counted_line_ = mark.line;
      letters_ = 0;
    }
    for (; counted_to_ < at; ++counted_to_) letters_ += (text_[counted_to_] & 0xC0) != 0x80 ? 1 : 0;
    return letters_ + 1;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // On a stray comma, yaml-cpp gives empty documents for ever.
    if (mark.pos == document_start_) throw Refusal{"bad-yaml", mark, "this is not YAML: nothing can start like this"};
    document_start_ = mark.pos;
    anchors_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Node& node = make(Node::Kind::kNull, mark);
    if (wants_key()) {
      const std::string_view word = text_.substr(std::min<std::size_t>(mark.pos, text_.size()), 4);
      if (word == "null" || word == "Null" || word == "NULL") {
        node.kind = Node::Kind::kScalar;
        node.text = word;
      }
    } else if (!open_.empty() && open_.back().key != nullptr) {
      // The mark of a missing value is on whatever follows it.
      node.line = open_.back().key->line;
      node.column = open_.back().key->column;
    }
    finish(node, anchor, 1);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node& node = make(Node::Kind::kScalar, mark);
    check_tag(tag, node);
    node.is_quoted = tag == "!";
    node.text = node.is_quoted ? value : read_plain(value, mark, node);
    if (wants_key()) node.text = composed(node.text);
    finish(node, anchor, 1 + value.size() / 64);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw Refusal{"bad-yaml", mark, "an alias cannot stand inside what it names"};
    aliased_ += found->second.size;
    if (aliased_ > std::min(text_limits::kFreeAliasedNodes + text_limits::kAliasedNodesPerByte * text_.size(),
                            text_limits::kAliasedNodes))
      throw Refusal{"too-big", mark, "the aliases in this file stand for too much; use `like` or `count` to repeat"};
    attach(*found->second.node, found->second.size);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::kList, mark, tag, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::kMap, mark, tag, anchor, style);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Node* node = nullptr;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool is_in_brackets = false;
    std::size_t size = 1;       ///< In nodes, with aliases written out.
    const Node* key = nullptr;  ///< A key that waits for its value.
  };
  struct Anchored {
    const Node* node = nullptr;
    std::size_t size = 0;
  };

  [[nodiscard]] bool wants_key() const {
    return !open_.empty() && open_.back().node->kind == Node::Kind::kMap && open_.back().key == nullptr;
  }

  Node& make(Node::Kind kind, const YAML::Mark& mark) {
    return file_.nodes.emplace_back(Node{kind, mark.line + 1, column(mark), &file_.name});
  }

  [[noreturn]] static void refuse(const Slip& slip) { throw Refusal{"bad-yaml", {}, slip.message, slip.node}; }

  /// A value without straight quotes may have odd spaces at its ends, or curly quotes round it.
  std::string read_plain(std::string_view value, const YAML::Mark& mark, Node& node) {
    value = without_spaces(value);
    if (const Quotation quotation = quotation_at(value); quotation.size > 0 && quotation.size == value.size()) {
      node.is_quoted = true;
      return std::string(quotation.inside);
    }
    const bool is_in_brackets = !open_.empty() && open_.back().is_in_brackets;
    const std::string_view before = text_.substr(0, std::max(mark.pos, 0));
    if (std::string slip = slip_in_plain(value, before, is_in_brackets); !slip.empty())
      refuse({&node, std::move(slip)});
    return std::string(value);
  }

  /// YAML would drop the `!rain` of `if: !rain` as a tag.
  void check_tag(const std::string& tag, const Node& node) {
    if (tag.empty() || tag == "?" || tag == "!" || tag.starts_with("tag:yaml.org,2002:")) return;
    diagnostics_.error("bad-yaml", node.where(),
                       fmt::format("YAML takes \"{}\" for a tag; put text that starts with \"!\" in quotes", tag));
  }

  void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (open_.size() == text_limits::kNesting)
      throw Refusal{"too-big", mark, fmt::format("lists and maps nest more than {} deep here", text_limits::kNesting)};
    open_.push_back({&make(kind, mark), anchor, style == YAML::EmitterStyle::Flow});
    check_tag(tag, *open_.back().node);
  }

  void close() {
    const Open done = open_.back();
    open_.pop_back();
    if (done.is_in_brackets) {
      if (const std::optional<Slip> slip = find_decimal_comma(*done.node)) refuse(*slip);
    }
    if (done.node->kind == Node::Kind::kMap) settle_keys(*done.node);
    finish(*done.node, done.anchor, done.size);
  }

  void finish(const Node& node, YAML::anchor_t anchor, std::size_t size) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = {&node, size};
    attach(node, size);
  }

  void attach(const Node& node, std::size_t size) {
    if (open_.empty()) {
      if (node.kind != Node::Kind::kNull) file_.documents.push_back(&node);
      return;
    }
    Open& parent = open_.back();
    parent.size += size;
    if (parent.node->kind == Node::Kind::kList) {
      parent.node->items.push_back(&node);
    } else if (parent.key == nullptr) {
      parent.key = &node;
    } else {
      parent.node->members.push_back({std::exchange(parent.key, nullptr), &node});
    }
  }

  /// Drops repeated keys, and puts what `<<` names after the map's own.
  void settle_keys(Node& map) {
    std::unordered_map<std::string_view, const Node*> seen;
    std::vector<const Node*> merged;
    for (const Node::Member& member : std::exchange(map.members, {})) {
      const Node& key = *member.key;
      if (key.kind != Node::Kind::kScalar) {
        diagnostics_.error("bad-yaml", key.where(), "a key must be plain text");
      } else if (key.text == "<<") {
        const bool several = member.value->kind == Node::Kind::kList;
        for (const Node* source : several ? member.value->items : std::vector{member.value}) {
          if (source->kind != Node::Kind::kMap) diagnostics_.error("bad-yaml", key.where(), "`<<` merges only maps");
          merged.push_back(source);
        }
      } else if (const auto [first, is_new] = seen.try_emplace(key.text, &key); is_new) {
        map.members.push_back(member);
      } else {
        diagnostics_.error("duplicate-key", key.where(),
                           fmt::format("\"{}\" is already given on line {}", key.text, first->second->line));
      }
    }
    for (const Node* source : merged) {
      for (const Node::Member& member : source->members) {
        if (seen.try_emplace(member.key->text, member.key).second) map.members.push_back(member);
      }
    }
  }

  std::string_view text_;
  File& file_;
  Diagnostics& diagnostics_;
  std::vector<Open> open_;
  std::unordered_map<YAML::anchor_t, Anchored> anchors_;
  std::size_t aliased_ = 0;
  int document_start_ = -1;
  std::size_t counted_to_ = 0;
  int counted_line_ = 0;
  int letters_ = 0;
};

/// Gives yaml-cpp the text. It reads a whole value in brackets before it tells of any part, so that is limited here.
class Feed final : public std::stringbuf {
 public:
  Feed(const std::string& text, const File& file) : std::stringbuf(text, std::ios::in), file_(file) {}

 protected:
  std::streamsize xsgetn(char* into, std::streamsize most) override {
    const std::streamsize size = std::stringbuf::xsgetn(into, most);
    if (std::exchange(nodes_, file_.nodes.size()) != file_.nodes.size()) signs_ = 0;
    signs_ += std::count_if(into, into + size,
                            [](char c) { return std::string_view("[]{},:?&*!\"'").find(c) != std::string_view::npos; });
    if (signs_ <= text_limits::kSignsInBrackets) return size;
    throw Refusal{"too-big",
                  {},
                  fmt::format("a value in brackets after here has more than {} commas, colons and other signs; write "
                              "it as indented lines, or part it among files",
                              text_limits::kSignsInBrackets),
                  file_.nodes.empty() ? nullptr : &file_.nodes.back()};
  }

 private:
  const File& file_;
  std::size_t nodes_ = 0;
  std::size_t signs_ = 0;  ///< Since the last node.
};

/// yaml-cpp names the rule that is broken. This names the slip that most often breaks it.
std::string explain(const YAML::Exception& fault, std::string_view text) {
  if (std::string slip = slip_near(text, std::max(fault.mark.pos, 0)); !slip.empty()) return slip;
  if (fault.msg == YAML::ErrorMsg::EOF_IN_SCALAR) return "a quote above here is never closed";
  if (fault.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW) return "a \"[\" above here is never closed, or a comma is missing";
  if (fault.msg == YAML::ErrorMsg::END_OF_MAP_FLOW) return "a \"{\" above here is never closed, or a comma is missing";
  if (fault.msg == YAML::ErrorMsg::END_OF_MAP || fault.msg == YAML::ErrorMsg::END_OF_SEQ)
    return "this does not line up with the lines above it, or it follows a closing quote or bracket";
  if (fault.msg == YAML::ErrorMsg::MAP_VALUE)
    return "no colon can stand here; quote text that holds \": \", and check the indent and the line above";
  return fault.msg;
}

}  // namespace

std::unique_ptr<File> parse(std::string_view written, std::string name, Diagnostics& diagnostics) {
  if (report_conflict(written, name, "bad-yaml", diagnostics)) return nullptr;
  auto file = std::make_unique<File>();
  file->name = std::move(name);
  // yaml-cpp overlooks a quote that is never closed when a line end comes last.
  std::string text = with_yaml_spaces(written);
  text.erase(text.find_last_not_of(" \t\n") + 1);
  TreeBuilder builder(text, *file, diagnostics);
  Refusal refusal;
  try {
    Feed feed(text, *file);
    std::istream stream(&feed);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
    return file;
  } catch (const YAML::Exception& fault) {
    refusal = {"bad-yaml", fault.mark, "this is not YAML: " + explain(fault, text)};
  } catch (const Refusal& fault) {
    refusal = fault;
  }
  const Location marked{file->name, std::max(refusal.mark.line, 0) + 1, builder.column(refusal.mark)};
  diagnostics.error(refusal.code, refusal.node != nullptr ? refusal.node->where() : marked, refusal.message);
  return nullptr;
}

std::unique_ptr<File> load(const std::filesystem::path& path, Diagnostics& diagnostics) {
  const std::optional<std::string> text = read_source(path, {path.string()}, diagnostics);
  return text ? parse(*text, path.string(), diagnostics) : nullptr;
}

std::string composed(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) return std::string(text);
  utf8proc_uint8_t* letters = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letters,
                                 static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(letters, &std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(letters), size);
}

}  // namespace burgh::yaml
