#include "authoring/editor/former_names.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "authoring/editor/yaml_edits.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/talk/compile_script.hpp"
#include "authoring/talk/parse_talk.hpp"
#include "authoring/town/town_files.hpp"

namespace burgh::editor {
namespace {

using NodeKind = yaml::Node::Kind;

Edit append_to_line(Names& names, Location where, std::string text) {
  const std::string_view line = names.line(where).value_or("");
  where.column = column_at(line, line.size());
  return {{where, where.column}, std::move(text)};
}

/// Of a word, or of a list in brackets on one line.
Span span_of_node(Names& names, const yaml::Node& node) {
  const bool is_bare = node.kind == NodeKind::kScalar && !node.is_quoted;
  return {node.where(), is_bare ? node.column + column_at(node.text, node.text.size()) - 1
                                : end_column(names.line(node.where()).value_or(""), node.column)};
}

void keep_topic(Names& names, const TopicSyntax& topic, const NameUse& use, const std::string& new_name,
                std::vector<Edit>& edits) {
  const bool is_question = use.kind == "question";
  const std::string& first = topic.cue.text.empty() ? topic.keywords.front().text : topic.cue.text;
  if (is_question ? topic.question.text != use.name : !topic.question.text.empty() || topic_key(first) != use.name)
    return;
  const std::string old = is_question ? fmt::format("{}? {}", use.name, first) : first;
  const std::string key = topic_key(is_question ? fmt::format("{}? {}", new_name, first) : new_name);
  if (key == topic_key(old)) return;
  for (const Snippet& former : field_items(topic.fields, "was")) {
    if (topic_key(former.text) == key)
      return edits.push_back({{former.where, former.locate(former.text.size()).column}, old});
  }
  edits.push_back(append_to_line(names, topic.where, "\nwas: " + old));
}

std::vector<Edit> keep_topics(Names& names, const NameUse& use, const std::string& new_name) {
  std::set<std::string> files;
  for (const NameUse& other : names.analysis().names) {
    if (other.name == use.name && other.kind == use.kind && other.role == NameUse::Role::kDefines &&
        is_edited(other.where.file))
      files.insert(other.where.file);
  }
  std::vector<Edit> edits;
  for (const std::string& file : files) {
    Diagnostics ignored;
    const ScriptSyntax script =
        parse_talk(yaml::composed(read_source(file, {file}, ignored).value_or("")), file, ignored);
    for (const TopicSyntax& topic : script.topics) keep_topic(names, topic, use, new_name, edits);
  }
  return edits;
}

/// A flag needs no entry until it has a former name.
Edit declare_flag(Names& names, const yaml::Node& town, const std::string& entry, const std::string& new_name) {
  const yaml::Node* flags = value_under(town, "flags");
  if (flags != nullptr && !flags->members.empty()) return add_key(names, *flags, new_name, entry);
  const std::string map = fmt::format("{{{}: {}}}", new_name, entry);
  if (flags == nullptr) return add_key(names, town, "flags", map);
  if (flags->kind == NodeKind::kMap) return {span_of_node(names, *flags), map};
  // A value that is left out stands where its key does.
  const Location after_colon{*flags->file, flags->line, flags->column + static_cast<int>(sizeof "flags")};
  return {{after_colon, after_colon.column}, " " + map};
}

std::vector<Edit> keep_in_town(Names& names, const NameUse& use, const std::string& new_name) {
  Diagnostics ignored;
  const auto file = yaml::load(find_town_file(names.analysis().town, ignored), ignored);
  if (!file || file->documents.empty()) return {};
  const yaml::Node& town = *file->documents.front();
  const yaml::Node* table = value_under(town, use.kind + "s");
  const yaml::Node* entry = table != nullptr ? value_under(*table, use.name) : nullptr;
  const std::string was = "was: " + yaml_id(use.name);
  if (entry == nullptr) {
    return use.kind == "flag" ? std::vector{declare_flag(names, town, "{" + was + "}", new_name)} : std::vector<Edit>{};
  }
  if (!entry->members.empty()) return {add_former_name(names, *entry, use.name, new_name)};
  // A short form, such as `rain: 0`, becomes a map.
  const Span span = span_of_node(names, *entry);
  if (entry->kind == NodeKind::kMap) return {{span, "{" + was + "}"}};
  return {{span, fmt::format("{{{}: {}, {}}}", use.kind == "fact" ? "start" : "at", names.text_of(span), was)}};
}

}  // namespace

Edit add_former_name(Names& names, const yaml::Node& map, const std::string& old_name, const std::string& new_name) {
  const std::string old = yaml_id(old_name);
  const yaml::Node* was = value_under(map, "was");
  if (was == nullptr) return add_key(names, map, "was", old);
  for (const yaml::Node* former : was->items.empty() ? std::vector{was} : was->items) {
    if (former->text == new_name) return {span_of_node(names, *former), old};
  }
  if (was->kind == NodeKind::kNull) {
    const Location after_colon{*was->file, was->line, was->column + static_cast<int>(sizeof "was")};
    return {{after_colon, after_colon.column}, " " + old};
  }
  if (was->items.empty()) {
    const Span span = span_of_node(names, *was);
    return {span, was->kind == NodeKind::kList ? old : fmt::format("[{}, {}]", old, names.text_of(span))};
  }
  const Location first = was->items.front()->where();
  const bool is_in_brackets = names.text_of({was->where(), was->column + 1}) == "[";
  return {{first, first.column}, old + (is_in_brackets ? ", " : "\n" + std::string(was->column - 1, ' ') + "- ")};
}

std::vector<Edit> keep_former_name(Names& names, const NameUse& use, const std::string& new_name) {
  if (use.kind == "topic" || use.kind == "question") return keep_topics(names, use, new_name);
  return use.kind == "character" ? std::vector<Edit>{} : keep_in_town(names, use, new_name);
}

}  // namespace burgh::editor
