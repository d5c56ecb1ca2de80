#pragma once

// Compiled conversations. Every table that matching needs is baked here, so nothing is built when a pack opens.

#include "runtime/core/time.hpp"
#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// A stretch of a beat's text, with its escapes already read.
struct Piece {
  static constexpr std::uint32_t kTable = 65;
  enum class Kind : std::uint32_t {
    kLiteral,
    kLink,
    kPlayer,
    kLastTopic,
    kCounter,
    kGameValue,
    kFact,
    kThisVisit,
    kSavedAnswer,
    kArgument,  ///< Of a cue.
    kSpeaker,
    kHint,
  };
  enum class Form : std::uint32_t { kPlain, kOrdinal, kPlural };
  Kind kind = Kind::kLiteral;
  Str text;   ///< What is shown, or the name of what a placeholder reads.
  Str words;  ///< What a link asks, cleaned. The speaker's own topic for them comes first.
  Str topic;  ///< Failing that, the name of the topic that answers a link elsewhere in town.
  Form form = Form::kPlain;
  Range<Word> plurals;  ///< In the order of the language's rule. A `#` is the number, and `\#` a plain one.
};

/// One box of text.
struct Beat {
  static constexpr std::uint32_t kTable = 66;
  Str line_id;
  Range<Piece> pieces;
  Str speaker;  ///< A resident's id; empty for whoever is spoken to.
  Range<Word> tags;
};

/// One value of the event that an action sends.
struct ActionArgument {
  static constexpr std::uint32_t kTable = 76;
  Str name;
  Piece value;
  std::uint32_t is_number = 0;
};

struct Action {
  static constexpr std::uint32_t kTable = 67;
  enum class Verb : std::uint32_t {
    kSet,
    kClear,
    kAdd,
    kAsk,
    kEnd,
    kEmote,
    kDirections,
    kExchange,
    kFact,
    kLearnName,
    kDeclared
  };
  enum class Until : std::uint32_t { kAlways, kSpan, kHour, kDay, kWeek, kTimeOfDay };
  Verb verb = Verb::kSet;
  Until until = Until::kAlways;  ///< When a flag expires, or a fact takes its value.
  Str name;                      ///< Of the flag, fact, question, emote, resident or place.
  double amount = 1;
  TimeMs span_ms = 0;  ///< Or the time of day.
  Str word;            ///< The verb as it is written.
  Range<ActionArgument> arguments;
};

struct Answer {
  static constexpr std::uint32_t kTable = 68;
  static constexpr std::uint32_t kRefuses = 1;
  static constexpr std::uint32_t kOnce = 2;
  static constexpr std::uint32_t kFallback = 4;
  static constexpr std::uint32_t kOffDuty = 8;
  static constexpr std::uint32_t kDaily = 16;
  static constexpr std::uint32_t kExchanges = 32;
  static constexpr std::uint32_t kEssential = 1024;  ///< A street line that no mute silences.
  std::uint64_t id = 0;                              ///< What a player's memory keeps: the hash of its first line id.
  Gate when;
  Range<Beat> beats;
  Range<Action> actions;
  std::uint32_t flags = 0;
  std::int32_t priority = 0;
  Str next;      ///< The key of the topic that it carries on in.
  Str declined;  ///< The key of the topic for a declined exchange.
};

struct Topic {
  static constexpr std::uint32_t kTable = 69;
  enum class Kind : std::uint32_t {
    kTyped,
    kCue,       ///< `== @hello`, or a street topic such as `== @bark rye`
    kResponse,  ///< `== loaf? yes`
  };
  static constexpr std::uint32_t kSecret = 1;
  static constexpr std::uint32_t kListed = 2;    ///< While `listed_when` holds.
  static constexpr std::uint32_t kBasic = 4;     ///< Name, job, health or help.
  static constexpr std::uint32_t kForgives = 8;  ///< A named answer that a typo may reach.
  Kind kind = Kind::kTyped;
  std::uint32_t flags = 0;
  /// Tells it from a speaker's other topics, in options and in memory: its first keyword cleaned, `@hello` or
  /// `loaf? yes`.
  Str key;
  Str name;  ///< What a reply calls it: its first keyword as written, or `loaf?`. A cue has none.
  Str label;
  Gate when;
  Gate listed_when;
  Range<Answer> answers;
  Range<Word> former_keys;
  Range<Word> tests;  ///< Sentences that should reach it.
};

struct Keyword {
  static constexpr std::uint32_t kTable = 70;
  Str words;  ///< Cleaned. A wildcard keeps its `*`.
  Ref<Topic> topic;
};

/// A place in a hash table, which is searched onwards from the hash's low bits.
struct KeywordSlot {
  static constexpr std::uint32_t kTable = 71;
  std::uint32_t check = 0;  ///< The hash's high bits.
  Ref<Keyword> keyword;     ///< None in an empty slot.
};

/// Keywords that listen together.
struct KeywordSet {
  static constexpr std::uint32_t kTable = 72;
  Range<Keyword> plain;
  Range<Keyword> wildcards;
  Range<KeywordSlot> slots;      ///< Of `plain`, by `hash_phrase`. Their count is a power of two.
  std::uint32_t most_words = 0;  ///< In one of `plain`.
};

struct TopicEntry {
  static constexpr std::uint32_t kTable = 73;
  Ref<Topic> topic;
};

/// The topics of one script that listen while a question is open.
struct Question {
  static constexpr std::uint32_t kTable = 74;
  Str id;
  Ref<KeywordSet> keywords;
  Range<TopicEntry> responses;
};

struct Script;

struct ScriptLayer {
  static constexpr std::uint32_t kTable = 75;
  Ref<Script> script;
};

/// One `.talk` file. It holds its own topics alone; those that it includes are reached through `layers`.
struct Script {
  static constexpr std::uint32_t kTable = 64;
  static constexpr std::uint32_t kChatters = 1;
  static constexpr std::uint32_t kAutoLinks = 2;
  static constexpr std::uint32_t kNoWhereabouts = 4;  ///< She tells nobody where anyone is.
  Str id;
  Str stranger;               ///< Its own, or else the first that it includes.
  Range<ScriptLayer> layers;  ///< Itself, then all that it includes, once each. An earlier one wins.
  Range<Topic> topics;
  Ref<KeywordSet> keywords;  ///< Of its typed topics.
  Ref<KeywordSet> keys;      ///< Every topic's `key`.
  Range<Question> questions;
  Range<TopicEntry> listed;
  std::uint32_t flags = 0;
};

/// The `talk` key of `town.yaml`.
struct TalkSettings {
  static constexpr std::uint32_t kTable = 77;
  std::uint32_t most_edits = 2;  ///< That a typo may have.
};

using TalkTables = Tables<Script, Piece, Beat, Action, Answer, Topic, Keyword, KeywordSlot, KeywordSet, TopicEntry,
                          Question, ScriptLayer, ActionArgument, TalkSettings>;

BURGH_END_RECORDS
}  // namespace burgh
