#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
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
  std::string_view language;  ///< That it is in, after falling back.
  std::string_view clip;      ///< The key of its voice clip, if it has one.
  std::int64_t clip_ms = 0;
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

struct Topic;
struct Answer;

/// A written answer that a reply holds.
struct ReplySource {
  const Topic* topic = nullptr;
  const Answer* answer = nullptr;
};

struct EventField {
  std::string_view name;
  std::variant<std::string_view, double> value;
};

struct ReplyEvent {
  std::string_view type;
  std::size_t first_field = 0;  ///< In the reply's `fields`.
  std::size_t field_count = 0;
};

/// What a speaker says. Its views last until it is cleared or the pack closes, and a zero byte follows each, so they
/// are C strings. Pass the same object for line after line, and its memory is used again.
class Reply {
 public:
  ReplyKind kind = ReplyKind::kUnknown;
  std::string_view topic;  ///< Empty for `@` topics and unopened secrets.
  MatchKind match = MatchKind::kNone;
  std::string text;  ///< The beats' texts, a line each.
  std::vector<ReplyBeat> beats;
  std::vector<ReplySource> sources;
  std::vector<ReplyLink> links;
  std::vector<ReplyOption> options;
  std::vector<ReplyEvent> events;
  std::vector<EventField> fields;  ///< Of all the events.

  [[nodiscard]] std::string_view text_of(const ReplyBeat& beat) const {
    return std::string_view(text).substr(beat.start, beat.end - beat.start);
  }
  [[nodiscard]] std::span<const EventField> fields_of(const ReplyEvent& event) const {
    return std::span(fields).subspan(event.first_field, event.field_count);
  }

  void add_event(std::string_view type, std::initializer_list<EventField> first_fields = {});
  /// Adds to the last event.
  void add_field(const EventField& field);
  /// A copy of text that the pack does not hold, which lasts until the reply is cleared.
  [[nodiscard]] std::string_view keep(std::string_view passing);
  void clear();

 private:
  std::vector<std::unique_ptr<std::string>> kept_;
  std::size_t kept_count_ = 0;
};

}  // namespace burgh
