#pragma once

// A `.talk` file as it was written.

#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// Text from one line, and where it starts.
struct Snippet {
  std::string text;
  Location where;

  /// Of the letter at this byte.
  [[nodiscard]] Location locate(std::size_t offset) const;
  /// Some of its bytes, without the spaces at their ends.
  [[nodiscard]] Snippet part(std::size_t offset, std::size_t size = std::string::npos) const;
  enum class Quotes { kPlain, kHold };
  /// The items between commas. Empty ones are left out. With `kHold`, a comma between quotes parts nothing.
  [[nodiscard]] std::vector<Snippet> items(Quotes quotes = Quotes::kPlain) const;
};

/// `key: value`. The key is in lower case, and is one that may stand where it does.
struct FieldSyntax {
  std::string key;
  Snippet value;
};

/// The first field with this key, or null.
[[nodiscard]] const Snippet* find_field(const std::vector<FieldSyntax>& fields, std::string_view key);
/// The items of every field with this key.
[[nodiscard]] std::vector<Snippet> field_items(const std::vector<FieldSyntax>& fields, std::string_view key);

struct PieceSyntax {
  enum class Kind { kLiteral, kLink, kPlaceholder };
  Kind kind = Kind::kLiteral;
  Snippet text;        ///< Without its brackets. Only a placeholder keeps its escapes.
  std::string target;  ///< What a link asks.
};

struct BeatSyntax {
  Location where;
  std::vector<Snippet> lines;  ///< Its text as written, without the line id.
  Snippet line_id;             ///< Empty until one is stamped.
  std::vector<PieceSyntax> pieces;
  std::vector<FieldSyntax> fields;
};

struct AnswerSyntax {
  std::vector<BeatSyntax> beats;  ///< At least one.
  std::vector<FieldSyntax> fields;
};

struct TopicSyntax {
  Location where;
  Snippet cue;       ///< `@hello`, or empty.
  Snippet question;  ///< `loaf` in `== loaf? yes`, or empty.
  std::vector<Snippet> keywords;
  std::vector<FieldSyntax> fields;
  std::vector<AnswerSyntax> answers;
};

struct ScriptSyntax {
  std::vector<FieldSyntax> fields;
  std::vector<TopicSyntax> topics;
};

}  // namespace burgh
