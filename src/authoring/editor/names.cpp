#include "authoring/editor/names.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "authoring/talk/compile_script.hpp"
#include "authoring/yaml/document.hpp"

namespace burgh::editor {
namespace {

using Role = NameUse::Role;

bool carries_name_on(char byte) {
  const auto letter = static_cast<unsigned char>(byte);
  return letter >= 0x80 || letter == '_' || std::isalnum(letter) != 0;
}

/// The bytes at the start of the text that spell the name, or 0.
std::size_t spelt_size(const NameUse& use, std::string_view text) {
  for (std::size_t size = 1; size <= std::min(text.size(), 4 * use.name.size() + 16); ++size) {
    if (size < text.size() && carries_name_on(text[size])) continue;
    const std::string_view start = text.substr(0, size);
    if ((use.kind == "topic" ? topic_key(start) : yaml::composed(start)) != use.name) continue;
    // A character whose file gives her id is declared at her first key.
    const bool is_key = use.kind == "character" && use.role == Role::kDefines && text.substr(size).starts_with(':');
    return is_key ? 0 : size;
  }
  return 0;
}

}  // namespace

std::string Names::text_of(const Span& span) {
  const std::string_view text = line(span.start).value_or("");
  const std::size_t start = offset_at(text, span.start.column);
  return std::string(text.substr(start, offset_at(text, span.end_column) - start));
}

std::optional<Span> Names::span_of(const NameUse& use) {
  if (!is_edited(use.where.file) || (use.kind == "script" && use.role == Role::kDefines)) return std::nullopt;
  const std::string_view text = line(use.where).value_or("");
  std::size_t start = offset_at(text, use.where.column);
  if (use.kind == "topic" && use.role == Role::kReads && text.substr(start).starts_with('['))
    return Span{use.where, end_column(text, use.where.column)};
  if (text.substr(start).starts_with('&')) start = std::min(text.find(' ', start), text.size());  // A YAML anchor.
  // The braces of a placeholder are not counted in the column of what they hold.
  for (int skipped = 0; skipped <= 1 && start < text.size(); ++skipped) {
    start = std::min(text.find_first_not_of(" \t\"'{", start), text.size());
    if (const std::size_t size = spelt_size(use, text.substr(start)))
      return Span{{use.where.file, use.where.line, column_at(text, start)}, column_at(text, start + size)};
    if (use.kind != "question") break;
    start = std::min(text.find('.', start), text.size()) + 1;
  }
  return std::nullopt;
}

const NameUse* Names::at(const Location& cursor) {
  for (const NameUse& use : analysis_->names) {
    if (use.where.line != cursor.line || use.where.file != cursor.file) continue;
    const std::optional<Span> span = span_of(use);
    if (span && span->start.column <= cursor.column && cursor.column <= span->end_column) return &use;
  }
  return nullptr;
}

std::vector<Span> Names::spans_of(const std::vector<const NameUse*>& uses) {
  std::vector<Span> spans;
  for (const NameUse* use : uses) {
    if (line(use->where)) spans.push_back(span_of(*use).value_or(Span{use->where, use->where.column}));
  }
  // What characters inherit is looked up for each of them.
  const auto place = [](const Span& span) { return std::tie(span.start.file, span.start.line, span.start.column); };
  std::ranges::sort(spans, {}, place);
  spans.erase(std::ranges::unique(spans, {}, place).begin(), spans.end());
  return spans;
}

std::vector<std::string> Names::layers_of(const std::string& file) const {
  std::map<std::string_view, std::string_view> files;
  std::multimap<std::string_view, std::string_view> includes;
  for (const NameUse& use : analysis_->names) {
    if (use.kind != "script" || kind_of_file(use.where.file) != FileKind::kTalk) continue;
    if (use.role == Role::kDefines) files.emplace(use.name, use.where.file);
    if (use.role == Role::kReads) includes.emplace(use.where.file, use.name);
  }
  std::vector<std::string> layers{file};
  for (std::size_t at = 0; at < layers.size(); ++at) {
    for (auto [include, end] = includes.equal_range(layers[at]); include != end; ++include) {
      const auto found = files.find(include->second);
      if (found != files.end() && std::ranges::count(layers, found->second) == 0) layers.emplace_back(found->second);
    }
  }
  return layers;
}

std::vector<Span> Names::definitions(const NameUse& use) {
  std::vector<const NameUse*> found;
  for (const NameUse& other : analysis_->names) {
    const bool defines = other.role == Role::kDefines || (other.role == Role::kSets && use.kind == "flag");
    if (defines && other.name == use.name && other.kind == use.kind) found.push_back(&other);
  }
  if (use.kind != "topic" && use.kind != "question") return spans_of(found);
  for (const std::string& layer : layers_of(use.where.file)) {
    std::vector<const NameUse*> near = found;
    std::erase_if(near, [&](const NameUse* other) { return other->where.file != layer; });
    if (!near.empty()) return spans_of(near);
  }
  return spans_of(found);
}

std::vector<Span> Names::references(const NameUse& use, bool with_definitions) {
  std::set<std::string_view> spellings{use.name};
  for (const NameUse& other : analysis_->names) {
    if (use.kind == "topic" && other.owner == use.name) spellings.insert(other.name);
  }
  std::vector<const NameUse*> found;
  for (const NameUse& other : analysis_->names) {
    if (other.kind != use.kind) continue;
    if (other.role == Role::kDefines ? with_definitions && other.name == use.name : spellings.contains(other.name))
      found.push_back(&other);
  }
  return spans_of(found);
}

}  // namespace burgh::editor
