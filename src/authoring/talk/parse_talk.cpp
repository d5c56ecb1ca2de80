#include "authoring/talk/parse_talk.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/limits.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/typography.hpp"
#include "authoring/talk/parse_text.hpp"
#include "authoring/talk/street_syntax.hpp"

namespace burgh {
namespace {

/// What a key belongs to.
enum Owner : unsigned { kFile = 1, kTopic = 2, kAnswer = 4, kBeat = 8 };

struct Key {
  std::string_view name;
  unsigned owners;
  bool repeats = false;
};

constexpr std::array<Key, 36> kKeys{{
    {"include", kFile, true},
    {"stranger", kFile},
    {"chatter", kFile},
    {"auto_links", kFile},
    {"whereabouts", kFile},
    {"listed", kTopic},
    {"secret", kTopic},
    {"forgive", kTopic},
    {"label", kTopic},
    {"test", kTopic, true},
    {"was", kTopic, true},
    {"if", kTopic | kAnswer},
    {"do", kAnswer, true},
    {"ask", kAnswer},
    {"refuse", kAnswer},
    {"priority", kAnswer},
    {"once", kAnswer},
    {"daily", kAnswer},
    {"goto", kAnswer},
    {"declined", kAnswer},
    {"fallback", kAnswer},
    {"off_duty", kAnswer},
    {"speaker", kBeat},
    {"tags", kBeat, true},
    {"every", kTopic},
    {"on", kTopic},
    {"chance", kTopic},
    {"recheck", kTopic},
    {"within", kTopic},
    {"rest", kTopic},
    {"cooldown", kTopic},
    {"roles", kTopic, true},
    {"category", kTopic},
    {"delay", kAnswer},
    {"essential", kTopic | kAnswer},
    {"note", kFile | kTopic | kBeat, true},
}};

const Key* find_key(std::string_view name) {
  const auto* key = std::ranges::find(kKeys, name, &Key::name);
  return key != kKeys.end() ? key : nullptr;
}

std::string_view home_of(const Key& key) {
  if ((key.owners & (kAnswer | kBeat)) != 0) return "indented under an answer";
  return key.owners == kTopic ? "under a topic's \"==\" line" : "at the top of the file, before the first topic";
}

/// Where a sign stands in a text, and where what follows it starts.
struct SignAt {
  std::size_t start = std::string::npos;
  std::size_t end = std::string::npos;

  explicit operator bool() const { return start != std::string::npos; }
};

/// The first that is plain or full-width.
SignAt find_sign(std::string_view text, std::string_view plain, std::string_view wide) {
  const std::size_t at = std::min(text.find(plain), text.find(wide));
  return at == text.npos ? SignAt{} : SignAt{at, at + (text.substr(at).starts_with(plain) ? plain : wide).size()};
}

SignAt find_colon(std::string_view text) {
  return find_sign(text, ":", "\uFF1A");
}

/// The line as `word: value`, if it is one. `12:30` and `https://` are not, nor is prose with a full-width colon.
std::optional<FieldSyntax> split_field(const Snippet& line) {
  const SignAt colon = find_colon(line.text);
  if (!colon) return std::nullopt;
  const std::string key = lower_ascii(with_plain_signs(line.part(0, colon.start).text));
  const bool is_word = is_name(key) && key.find_first_of(" \t,.\"(!") == std::string::npos;
  if (find_key(key) == nullptr && (!is_word || line.text[colon.start] != ':' || line.text[colon.start - 1] == ' ' ||
                                   line.text.compare(colon.start, 3, "://") == 0)) {
    return std::nullopt;
  }
  Snippet value = line.part(colon.end);
  // Quotes round a whole value are a habit from YAML.
  if (const Quotation quotation = quotation_at(value.text); quotation.size > 0 && quotation.size == value.text.size())
    value = value.part(quotation.inside.data() - value.text.data(), quotation.inside.size());
  if (key != "label" && key != "stranger" && key != "note") value.text = with_plain_spaces(value.text);
  return FieldSyntax{key, value};
}

/// Whether the line starts with this sign, and then a space or nothing.
bool is_marked(const Snippet& line, char sign) {
  return line.text.starts_with(sign) && (line.text.size() == 1 || space_size(line.text.substr(1, 4)) > 0);
}

/// The line with ASCII for the dash, bullet or full-width sign that it starts with. Each is still one column.
Snippet with_plain_mark(Snippet line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kWideMarks{
      {{"\uFF1D\uFF1D", "=="}, {"\uFF0B", "+"}, {"\uFF03", "#"}}};
  if (const std::size_t size = bullet_size(line.text)) line.text.replace(0, size, "-");
  for (const auto& [wide, plain] : kWideMarks) {
    if (line.text.starts_with(wide)) line.text.replace(0, wide.size(), plain);
  }
  return line;
}

/// The spaces before the line's text that take up room.
std::size_t indent_of(std::string_view line) {
  std::size_t indent = 0;
  while (const std::size_t size = space_size(line)) {
    indent += unseen_size(line) == 0 ? 1 : 0;
    line.remove_prefix(size);
  }
  return indent;
}

class TalkParser {
 public:
  explicit TalkParser(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  void read(std::string_view whole, const Location& where) {
    if (whole.size() > text_limits::kLineBytes) return refuse_length(where, "line");
    indent_ = indent_of(whole);
    const bool is_under = answer() != nullptr && indent_ > answer_indent_;
    // Under an answer, a dash is prose.
    const Snippet written = Snippet{std::string(whole), where}.part(0);
    const Snippet line = is_under ? written : with_plain_mark(written);
    if (line.text.empty() || line.text.starts_with('#')) return;
    if (line.text.starts_with("==") && !is_under) {
      open_topic(line);
    } else if (is_marked(line, '-') && !is_under) {
      open_answer(line);
    } else if (is_marked(line, '+')) {
      add_beat(line);
    } else if (std::optional<FieldSyntax> field = split_field(line)) {
      add_field(std::move(*field), line.where, is_under);
    } else if (is_under) {
      add_text(line);
    } else {
      reject(line);
    }
  }

  ScriptSyntax finish() {
    std::erase_if(script_.topics, [](const TopicSyntax& t) { return t.cue.text.empty() && t.keywords.empty(); });
    for (TopicSyntax& topic : script_.topics) {
      for (AnswerSyntax& answer : topic.answers) {
        for (BeatSyntax& beat : answer.beats) parse_text(beat, *diagnostics_);
      }
    }
    return std::move(script_);
  }

 private:
  AnswerSyntax* answer() {
    return script_.topics.empty() || script_.topics.back().answers.empty() ? nullptr
                                                                           : &script_.topics.back().answers.back();
  }

  void refuse_length(const Location& where, std::string_view what) {
    diagnostics_->error("too-big", where, fmt::format("this {} has more than {} bytes", what, text_limits::kLineBytes));
  }

  void open_topic(const Snippet& line) {
    TopicSyntax& topic = script_.topics.emplace_back(TopicSyntax{line.where});
    Snippet head = line.part(line.text.find_first_not_of('='));
    head = head.part(0, head.text.find_last_not_of('=') + 1);
    head.text = with_plain_spaces(head.text);
    if (const SignAt sign = find_sign(head.text, "@", "\uFF20"); sign.start == 0) {
      head.text.replace(0, sign.end, "@");
      read_cue(topic, head);
      return;
    }
    const SignAt mark = find_sign(head.text, "?", "\uFF1F");
    if (mark && mark.start > 0 && mark.start < head.text.find_first_of(" \t,")) {
      const Snippet question = head.part(0, mark.start);
      const Snippet rest = head.part(mark.end);
      const bool goes_on = rest.text.starts_with("\u3001") || with_plain_signs(rest.text).find_first_of(",?!") == 0;
      // Without spaces between words, a keyword that is a question is told from a question's name by the space after.
      const bool is_parted = head.text[mark.start] == '?' || head.text.find(' ', mark.end) == mark.end;
      if (!goes_on && is_parted && !rest.text.empty()) {
        topic.question = question;
        head = rest;
      }
    }
    topic.keywords = head.items();
    if (topic.keywords.empty()) diagnostics_->error("bad-topic", line.where, "a topic needs a keyword after \"==\"");
  }

  void read_cue(TopicSyntax& topic, const Snippet& head) {
    const auto is_one_word = [](const std::string& text) {
      return is_name(text) && text.find_first_of(" \t,") == std::string::npos;
    };
    topic.cue = head;
    if (is_one_word(head.text.substr(1))) return;
    const std::size_t space = std::min(head.text.find_first_of(" \t"), head.text.size());
    const std::string kind = lower_ascii(head.text.substr(0, space));
    const std::string name = head.part(space).text;
    if (street_kind(kind + " ")) {
      topic.cue.text = kind + " " + name;
      if (!is_one_word(name)) diagnostics_->error("bad-topic", head.where, "a street topic's name is one word");
      return;
    }
    const std::vector<std::string> kinds(kStreetCues.begin(), kStreetCues.end());
    diagnostics_->error("bad-topic", head.where,
                        "a cue is \"@\" and one word, with no keywords" + did_you_mean(kind, kinds));
  }

  /// Takes the `buyer:` off a line of a scene.
  static void take_role(AnswerSyntax& answer) {
    Snippet& text = answer.beats.front().lines.front();
    const SignAt colon = find_colon(text.text);
    if (!colon) return;
    answer.fields.push_back({"role", text.part(0, colon.start)});
    text = text.part(colon.end);
  }

  void open_answer(const Snippet& line) {
    if (script_.topics.empty()) {
      diagnostics_->error("stray-line", line.where, "an answer needs a topic above it, such as \"== @hello\"");
      script_.topics.emplace_back();
    }
    if (std::vector<AnswerSyntax>& answers = script_.topics.back().answers;
        answers.size() == text_limits::kAnswersOfTopic) {
      diagnostics_->error("too-big", script_.topics.back().where,
                          fmt::format("a topic has at most {} answers", text_limits::kAnswersOfTopic));
      answers.pop_back();
    }
    script_.topics.back().answers.push_back({{{line.where, {line.part(1)}}}});
    answer_indent_ = indent_;
    beat_bytes_ = line.text.size();
    const std::optional<Patter::Kind> kind = street_kind(script_.topics.back().cue.text);
    if (kind == Patter::Kind::kChat || kind == Patter::Kind::kPlaylet) take_role(*answer());
  }

  void add_beat(const Snippet& line) {
    if (answer() == nullptr) {
      diagnostics_->error("stray-line", line.where, "\"+\" adds a beat to an answer, which starts with \"- \"");
      open_answer(line);
    } else {
      answer()->beats.push_back({line.where, {line.part(1)}});
      beat_bytes_ = line.text.size();
    }
  }

  void add_text(const Snippet& line) {
    if (is_marked(line, '-') || line.text.starts_with("==")) {
      diagnostics_->warning(
          "indented-mark", line.where,
          "this line is indented, so it is more text of the answer above; remove the indent, or put \"\\\" before it");
    }
    beat_bytes_ += line.text.size() + 1;
    if (beat_bytes_ > text_limits::kLineBytes) return refuse_length(answer()->beats.back().where, "beat");
    answer()->beats.back().lines.push_back(line);
  }

  void reject(const Snippet& line) {
    const bool lacks_space = line.text.find_first_of("-+") == 0;
    diagnostics_->error(
        "stray-line", line.where,
        lacks_space
            ? fmt::format("put a space after \"{}\"", line.text[0])
            : "a line starts with \"==\", \"- \", \"+ \", \"#\" or a key; indent it to carry on the text above");
    // Its indented keys are then no further faults.
    if (line.text.starts_with('-') && !script_.topics.empty()) open_answer(line);
  }

  /// The fields that the key joins when it stands here, or null if it may not.
  std::vector<FieldSyntax>* owner_of(const Key& key, bool is_under) {
    if (script_.topics.empty()) return (key.owners & kFile) != 0 ? &script_.fields : nullptr;
    if (is_under && (key.owners & kAnswer) != 0) return &answer()->fields;
    if (is_under) return (key.owners & kBeat) != 0 ? &answer()->beats.back().fields : nullptr;
    // After an answer, an `if` without its indent would shut the whole topic by mistake.
    const bool fits = answer() == nullptr ? (key.owners & kTopic) != 0 : key.owners == kTopic;
    return fits ? &script_.topics.back().fields : nullptr;
  }

  void add_field(FieldSyntax field, const Location& where, bool is_under) {
    const Key* key = find_key(field.key);
    if (key == nullptr) {
      reject_key(field.key, where, is_under);
      return;
    }
    std::vector<FieldSyntax>* fields = owner_of(*key, is_under);
    if (fields == nullptr) {
      diagnostics_->error("misplaced-key", where, fmt::format("\"{}\" belongs {}", field.key, home_of(*key)));
    } else if (field.value.text.empty()) {
      diagnostics_->error("missing-value", where, fmt::format("\"{}\" needs a value on the same line", field.key));
    } else if (!key->repeats && find_field(*fields, field.key) != nullptr) {
      diagnostics_->error("duplicate-key", where, fmt::format("\"{}\" is given twice", field.key));
    } else {
      fields->push_back(std::move(field));
    }
  }

  void reject_key(const std::string& name, const Location& where, bool is_under) {
    std::vector<std::string> known;
    for (const Key& key : kKeys) {
      if (owner_of(key, is_under) != nullptr) known.emplace_back(key.name);
    }
    std::string hint = did_you_mean(name, known);
    if (hint.empty() && is_under) hint = "; if this is text, write its colon as \"\\:\"";
    diagnostics_->error("unknown-key", where, fmt::format("unknown key \"{}\"{}", name, hint));
  }

  Diagnostics* diagnostics_;
  ScriptSyntax script_;
  std::size_t indent_ = 0;  ///< Of the line that is being read.
  std::size_t answer_indent_ = 0;
  std::size_t beat_bytes_ = 0;
};

}  // namespace

std::vector<std::string_view> talk_keys(bool are_indented) {
  std::vector<std::string_view> names;
  for (const Key& key : kKeys) {
    if ((key.owners & (are_indented ? kAnswer | kBeat : kFile | kTopic)) != 0) names.push_back(key.name);
  }
  return names;
}

ScriptSyntax parse_talk(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
  if (report_conflict(text, file, "stray-line", diagnostics)) return {};
  TalkParser parser(diagnostics);
  const std::size_t most_errors = diagnostics.error_count() + text_limits::kDiagnostics;
  for (Location where{file}; !text.empty() && diagnostics.error_count() <= most_errors; ++where.line) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    parser.read(text.substr(0, end), where);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parser.finish();
}

}  // namespace burgh
