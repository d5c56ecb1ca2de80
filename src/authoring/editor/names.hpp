#pragma once

// From a point in a file to the name that stands there, and on to its other uses.

#include <optional>
#include <string>
#include <vector>

#include "authoring/editor/analysis.hpp"
#include "authoring/source/source_lines.hpp"

namespace burgh::editor {

/// Letters of one line. It may be empty.
struct Span {
  Location start;
  int end_column = 1;
};

/// Reads an analysis together with the texts that it was made from. It lives for one request, on one thread.
class Names {
 public:
  explicit Names(const Analysis& analysis) : analysis_(&analysis), unsaved_(analysis.texts) {}

  [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
  /// Nothing in one of Burgh's own files.
  [[nodiscard]] std::optional<std::string_view> line(const Location& where) { return lines_.line(where); }
  [[nodiscard]] std::string text_of(const Span& span);

  /// Where the name is spelt: the whole of a link. Nothing when it is only implied, as an id is by its file's name.
  [[nodiscard]] std::optional<Span> span_of(const NameUse& use);
  [[nodiscard]] const NameUse* at(const Location& cursor);

  /// A flag is defined where it is set. Of the topics with a keyword, those of the same file and its includes come
  /// alone.
  [[nodiscard]] std::vector<Span> definitions(const NameUse& use);
  /// A topic is also referred to by links to its other keywords.
  [[nodiscard]] std::vector<Span> references(const NameUse& use, bool with_definitions);

 private:
  [[nodiscard]] std::vector<Span> spans_of(const std::vector<const NameUse*>& uses);
  [[nodiscard]] std::vector<std::string> layers_of(const std::string& file) const;

  const Analysis* analysis_;
  UnsavedFiles unsaved_;
  SourceLines lines_;
};

}  // namespace burgh::editor
