#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/pack/record.hpp"

namespace burgh {

enum class ReplyKind { kGreeting, kAnswer, kQuestion, kRefused, kNotYet, kUnknown, kChatter, kGenerated, kGoodbye };
enum class MatchKind { kExact, kWildcard, kStem, kFuzzy, kNone };

/// As JSON spells it, such as `not_yet`.
[[nodiscard]] std::string_view name_of(ReplyKind kind);
[[nodiscard]] std::string_view name_of(MatchKind kind);

struct ReplyBeat {
  std::size_t start = 0;  ///< In bytes of the reply's text.
  std::size_t end = 0;
  std::string_view line_id;
  std::string_view speaker;  ///< A resident's id.
  std::span<const Word> tags;
};

struct ReplyLink {
  std::size_t start = 0;  ///< In bytes of the reply's text.
  std::size_t end = 0;
  std::string_view topic;
};

struct ReplyOption {
  std::string_view id;
  std::string_view label;
  bool heard = false;
};

struct EventField {
  std::string_view name;
  std::variant<std::string, double> value;
};

struct ReplyEvent {
  std::string_view type;
  std::vector<EventField> fields;
};

/// What a speaker says. Its views last as long as the pack, and a zero byte follows each, so they are C strings.
/// Pass the same object for line after line, and its memory is used again.
struct Reply {
  ReplyKind kind = ReplyKind::kUnknown;
  std::string_view topic;  ///< Empty for `@` topics and unopened secrets.
  MatchKind match = MatchKind::kNone;
  std::string text;  ///< The beats' texts, a line each.
  std::vector<ReplyBeat> beats;
  std::vector<ReplyLink> links;
  std::vector<ReplyOption> options;
  std::vector<ReplyEvent> events;

  [[nodiscard]] std::string_view text_of(const ReplyBeat& beat) const {
    return std::string_view(text).substr(beat.start, beat.end - beat.start);
  }
  void clear();
};

}  // namespace burgh
