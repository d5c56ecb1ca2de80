#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "authoring/editor/analysis.hpp"
#include "authoring/source/location.hpp"

namespace burgh::editor {

struct Suggestion {
  std::string text;
  std::string kind;  ///< Such as `flag`, `place` or `verb`.
};

struct Completion {
  int first_column = 1;  ///< A suggestion replaces the letters from here to the cursor.
  std::vector<Suggestion> suggestions;
  bool has_more = false;  ///< Further letters will bring others.
};

/// What may stand at the cursor. It goes by the text before the cursor alone, so the file need not be sound.
[[nodiscard]] Completion complete(const Vocabulary& vocabulary, std::string_view text, const Location& cursor);

}  // namespace burgh::editor
