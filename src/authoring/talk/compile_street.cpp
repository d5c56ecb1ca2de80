#include "authoring/talk/compile_street.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/talk/street_syntax.hpp"
#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

constexpr TimeMs kStreetMinuteMs = 60'000;
constexpr TimeMs kLongestStreetSpanMs = 365 * 24 * 60 * kStreetMinuteMs;
constexpr std::size_t kMostRoles = 8;
constexpr std::size_t kMostSceneLines = 64;

struct KindDefaults {
  float within_m;
  TimeMs rest_ms;
};

/// In the order of `Patter::Kind`.
constexpr std::array<KindDefaults, 6> kKindDefaults{{{5, 20 * kStreetMinuteMs},
                                                     {4, kStreetMinuteMs},
                                                     {3, kStreetMinuteMs},
                                                     {4, kStreetMinuteMs},
                                                     {4, 10 * kStreetMinuteMs},
                                                     {6, 60 * kStreetMinuteMs}}};

/// A key that only some topics have: a bit for each kind of patter, and the next for conversation.
struct KeyHome {
  std::string_view key;
  unsigned kinds;
  std::string_view home;
};

constexpr unsigned kInScenes = 0b110000;
constexpr unsigned kInStreet = 0b111111;
constexpr unsigned kInConversation = 0b1000000;
constexpr std::string_view kStreetHome = "a street topic, such as \"== @bark NAME\"";
constexpr std::string_view kChoiceHome = "answers that are chosen among; a scene says its lines in order";
constexpr std::string_view kTalkHome = "conversation, and not to a street topic";

constexpr std::array<KeyHome, 23> kKeyHomes{{
    {"chance", kInStreet, kStreetHome},
    {"recheck", kInStreet, kStreetHome},
    {"within", kInStreet, kStreetHome},
    {"category", kInStreet, kStreetHome},
    {"essential", kInStreet, kStreetHome},
    {"every", 1, "a bark, such as \"== @bark NAME\""},
    {"on", 1, "a bark, such as \"== @bark NAME\""},
    {"rest", kInStreet & ~kInScenes, "a bark, a hail, a reaction or a greeting; a scene has a \"cooldown\""},
    {"cooldown", kInScenes, "a chat or a playlet; a bark has a \"rest\""},
    {"delay", kInScenes, "a line of a chat or a playlet"},
    {"roles", 0b100000, "a playlet, such as \"== @playlet NAME\""},
    {"priority", ~kInScenes, kChoiceHome},
    {"fallback", ~kInScenes, kChoiceHome},
    {"once", ~kInScenes, kChoiceHome},
    {"daily", ~kInScenes, kChoiceHome},
    {"off_duty", ~kInScenes, kChoiceHome},
    {"secret", kInConversation, kTalkHome},
    {"label", kInConversation, kTalkHome},
    {"test", kInConversation, kTalkHome},
    {"ask", kInConversation, kTalkHome},
    {"goto", kInConversation, kTalkHome},
    {"refuse", kInConversation, kTalkHome},
    {"speaker", kInConversation, kTalkHome},
}};

void check_homes(const TopicSyntax& written, unsigned kind, Diagnostics& diagnostics) {
  const auto check = [&](const std::vector<FieldSyntax>& fields) {
    for (const FieldSyntax& field : fields) {
      const auto* known = std::ranges::find(kKeyHomes, field.key, &KeyHome::key);
      if (known == kKeyHomes.end() || (known->kinds & kind) != 0) continue;
      diagnostics.error("misplaced-key", field.value.where,
                        fmt::format("\"{}\" belongs to {}", field.key, known->home));
    }
  };
  check(written.fields);
  for (const AnswerSyntax& answer : written.answers) {
    check(answer.fields);
    for (const BeatSyntax& beat : answer.beats) check(beat.fields);
  }
}

/// A word processor or an input method may have put any of these between two words.
constexpr std::array<std::string_view, 5> kWordGaps{" ", "\t", "\u00A0", "\u202F", "\u3000"};

/// Its first word, and the rest.
std::pair<Snippet, Snippet> split_word(const Snippet& text) {
  std::size_t space = text.text.size();
  for (const std::string_view gap : kWordGaps) space = std::min(space, text.text.find(gap));
  return {text.part(0, space), text.part(space)};
}

/// In lower case, and without the space that may stand before a unit.
std::string squeezed(const Snippet& field) {
  std::string text = lower_ascii(field.text);
  const std::size_t unit = std::min(text.find_first_not_of("0123456789."), text.size());
  if (text.find_first_of("0123456789.", unit) != text.npos) return text;
  for (const std::string_view gap : kWordGaps) {
    if (text.compare(unit, gap.size(), gap) == 0) text.erase(unit, gap.size());
  }
  return text;
}

class PatterReader {
 public:
  PatterReader(const TopicSyntax& written, TalkContext& context)
      : written_(&written), context_(&context), diagnostics_(&context.diagnostics) {}

  Patter read(Patter::Kind kind, Ref<Topic> topic, std::string_view key) {
    const KindDefaults& usual = kKindDefaults[static_cast<std::size_t>(kind)];
    patter_ = {.id = combine(hash_text(context_->script_id), hash_text(key)),
               .recheck_ms = span(field("recheck"), 0, kLongestStreetSpanMs, 15 * kStreetMinuteMs),
               .topic = topic,
               .script = context_->script,
               .kind = kind,
               .name = context_->builder.text(key.substr(key.find(' ') + 1)),
               .chance = read_chance(),
               .within_m = read_within(usual.within_m),
               .flags = context_->bit(field("essential"), Patter::kEssential)};
    patter_.rest_ms = span(field(patter_.is_scene() ? "cooldown" : "rest"), 0, kLongestStreetSpanMs, usual.rest_ms);
    if (asks_doing(context_->builder[topic].when)) patter_.flags |= Patter::kAsksDoing;
    read_category();
    if (kind == Patter::Kind::kBark) read_trigger();
    if (patter_.is_scene()) read_scene();
    for (const AnswerSyntax& answer : written_->answers) check_answer(answer);
    return patter_;
  }

 private:
  [[nodiscard]] const Snippet* field(std::string_view key) const { return find_field(written_->fields, key); }

  TimeMs span(const Snippet* given, TimeMs least_ms, TimeMs most_ms, TimeMs otherwise_ms) {
    if (given == nullptr) return otherwise_ms;
    const std::string text = squeezed(*given);
    const std::optional<TimeMs> span_ms = text == "0" ? 0 : parse_span(text);
    if (span_ms && *span_ms >= least_ms && *span_ms <= most_ms) return *span_ms;
    diagnostics_->error("bad-value", given->where,
                        fmt::format("expected a span from {}s to {} with its unit, such as 30s, but found \"{}\"",
                                    least_ms / 1000, most_ms == kStreetMinuteMs ? "60s" : "365d", given->text));
    return otherwise_ms;
  }

  float read_chance() {
    if (field("chance") == nullptr) return 1;
    std::string text = squeezed(*field("chance"));
    const bool is_percent = text.ends_with('%');
    if (is_percent) text.pop_back();
    const double chance = parse_gate_number(text).value_or(-1) / (is_percent ? 100 : 1);
    if (chance >= 0 && chance <= 1) return static_cast<float>(chance);
    diagnostics_->error("bad-value", field("chance")->where, "a chance is from 0% to 100%, or from 0 to 1");
    return 1;
  }

  float read_within(float otherwise_m) {
    if (field("within") == nullptr) return otherwise_m;
    std::string text = squeezed(*field("within"));
    if (text.ends_with('m')) text.pop_back();
    const double within_m = parse_gate_number(text).value_or(0);
    if (within_m >= 0.5 && within_m <= 200) return static_cast<float>(within_m);
    diagnostics_->error("bad-value", field("within")->where, "\"within\" is a number of metres, from 0.5 to 200");
    return otherwise_m;
  }

  bool asks_doing(Gate gate) {
    const auto is_doing = [&](const GateStep& step) {
      return step.left && context_->builder[step.left].kind == GateTerm::Kind::kDoing;
    };
    return std::ranges::any_of(context_->builder.all<GateStep>().subspan(gate.first, gate.count), is_doing);
  }

  void read_category() {
    const Snippet* category = field("category");
    if (category == nullptr) return;
    patter_.category = context_->builder.text(category->text);
    context_->rules.street.check_category(category->text, category->where, *diagnostics_);
  }

  void read_trigger() {
    const Snippet* on = field("on");
    if (on == nullptr) {
      patter_.trigger = Patter::Trigger::kCadence;
      patter_.every_ms = span(field("every"), 1000, kLongestStreetSpanMs, kStreetMinuteMs);
      return;
    }
    if (field("every") != nullptr) {
      diagnostics_->error("conflicting-keys", on->where, "a bark has a cadence (\"every\") or a trigger (\"on\")");
    }
    const auto [first, subject] = split_word(*on);
    const std::string word = lower_ascii(first.text);
    patter_.subject = context_->builder.text(subject.text);
    if (word == "near" && subject.text.empty()) return;
    if ((word != "enter" && word != "event") || subject.text.empty()) {
      diagnostics_->error("bad-value", on->where,
                          "a trigger is \"near\", \"enter AREA\" or \"event NAME\"; a distance goes in \"within\"");
      return;
    }
    patter_.trigger = word == "enter" ? Patter::Trigger::kEnter : Patter::Trigger::kEvent;
    const std::vector<std::string>& areas = context_->rules.street.areas;
    if (word == "event" || std::ranges::find(areas, subject.text) != areas.end()) return;
    const std::string hint = did_you_mean(subject.text, areas);
    diagnostics_->error("unknown-area", subject.where,
                        fmt::format("there is no area or place \"{}\"{}", subject.text,
                                    hint.empty() ? "; declare it under \"street: areas\" in town.yaml" : hint));
  }

  void read_role(const Snippet& item) {
    const std::size_t sign = item.text.find('=');
    Snippet who = sign == item.text.npos ? item : item.part(sign + 1);
    const auto [first, rest] = split_word(who);
    const bool is_tag = lower_ascii(first.text) == "tag" && !rest.text.empty();
    if (is_tag) who = rest;
    const std::string name = sign == item.text.npos ? who.text : item.part(0, sign).text;
    if (name.empty() || who.text.empty() || name.find_first_of(" \t:") != name.npos) {
      diagnostics_->error("bad-role", item.where,
                          "a role is \"NAME = ID\", \"NAME = tag TAG\" or an id, and its name is one word");
    } else if (std::ranges::count(names_, name) > 0) {
      diagnostics_->error("bad-role", item.where, fmt::format("there is already a role \"{}\"", name));
    } else {
      add_role(name, who, is_tag);
    }
  }

  void add_role(const std::string& name, const Snippet& who, bool is_tag) {
    PackBuilder& builder = context_->builder;
    const Ref<Role> role = builder.add(Role{builder.text(name), builder.text(who.text), is_tag ? 1U : 0U});
    if (names_.empty()) patter_.roles.first = role.index();
    ++patter_.roles.count;
    names_.push_back(name);
    if (StreetSources* sources = context_->rules.street.sources) sources->roles.push_back(who.where);
  }

  void read_scene() {
    const std::size_t errors = diagnostics_->error_count();
    if (patter_.kind == Patter::Kind::kChat) {
      for (const char* name : {"leader", "friend"}) add_role(name, {"", written_->where}, false);
    } else {
      for (const Snippet& item : field_items(written_->fields, "roles")) read_role(item);
    }
    if (diagnostics_->error_count() != errors) return;
    if (names_.size() < 2 || names_.size() > kMostRoles) {
      diagnostics_->error(
          "bad-role", written_->where,
          fmt::format("a playlet has from 2 to {} roles, such as \"roles: seller = odile, buyer = tag fisher\"",
                      kMostRoles));
      return;
    }
    if (written_->answers.size() > kMostSceneLines) {
      diagnostics_->error("too-big", written_->where, fmt::format("a scene has at most {} lines", kMostSceneLines));
    }
    std::vector<SceneLine> lines;
    std::set<std::uint32_t> voices;
    for (const AnswerSyntax& answer : written_->answers) {
      const TimeMs delay_ms = span(find_field(answer.fields, "delay"), 0, kStreetMinuteMs, 0);
      lines.push_back({role_of(answer), static_cast<std::int32_t>(delay_ms)});
      if (std::ranges::any_of(answer.beats, [](const BeatSyntax& beat) { return !beat.pieces.empty(); }))
        voices.insert(lines.back().role);
    }
    patter_.lines = context_->builder.add_all(lines);
    if (voices.size() == 1 && diagnostics_->error_count() == errors) {
      diagnostics_->warning("one-voice", written_->where,
                            fmt::format("only \"{}\" speaks in this scene; give another role a line, or make it a bark",
                                        names_[*voices.begin()]));
    }
  }

  std::uint32_t role_of(const AnswerSyntax& answer) {
    const Snippet* role = find_field(answer.fields, "role");
    const auto found = role != nullptr ? std::ranges::find(names_, role->text) : names_.end();
    if (found != names_.end()) return static_cast<std::uint32_t>(found - names_.begin());
    const std::string hint = role != nullptr ? did_you_mean(role->text, names_) : "";
    diagnostics_->error("bad-role", role != nullptr ? role->where : answer.beats.front().where,
                        fmt::format("a line of this scene starts with one of its roles, such as \"- {}: Hello.\"{}",
                                    names_.front(), hint));
    return 0;
  }

  void check_answer(const AnswerSyntax& answer) {
    for (const FieldSyntax& verbs : answer.fields) {
      if (verbs.key != "do") continue;
      for (const Snippet& item : verbs.value.items(Snippet::Quotes::kHold)) {
        const std::string verb = lower_ascii(split_word(item).first.text);
        if (verb != "ask" && verb != "end" && verb != "exchange" && verb != "directions" && verb != "learn_name")
          continue;
        diagnostics_->error("bad-action", item.where, fmt::format("\"{}\" belongs to {}", verb, kTalkHome));
      }
    }
    if (patter_.trigger == Patter::Trigger::kEvent) return;
    const std::vector<std::string> known =
        patter_.kind == Patter::Kind::kGreeting ? std::vector<std::string>{"other", "friend"} : names_;
    if (patter_.is_scene() && names_.size() < 2) return;
    for (const BeatSyntax& beat : answer.beats) {
      for (const PieceSyntax& piece : beat.pieces) {
        if (piece.kind != PieceSyntax::Kind::kPlaceholder || !piece.text.text.starts_with("arg.")) continue;
        const std::string name = piece.text.part(4, piece.text.text.find_first_of("|:") - 4).text;
        if (std::ranges::count(known, name) > 0) continue;
        diagnostics_->error("unknown-placeholder", piece.text.where,
                            fmt::format("this topic has no argument \"{}\"{}", name, did_you_mean(name, known)));
      }
    }
  }

  const TopicSyntax* written_;
  TalkContext* context_;
  Diagnostics* diagnostics_;
  Patter patter_;
  std::vector<std::string> names_;  ///< Of its roles.
};

}  // namespace

void StreetRules::check_category(const std::string& name, const Location& where, Diagnostics& diagnostics) const {
  std::vector<std::string> known(kUsualCategories.begin(), kUsualCategories.end());
  known.insert(known.end(), categories.begin(), categories.end());
  if (std::ranges::count(known, name) > 0) return;
  const std::string hint = did_you_mean(name, known);
  diagnostics.error("unknown-category", where,
                    fmt::format("there is no category \"{}\"{}", name,
                                hint.empty() ? "; declare it under \"street: categories\" in town.yaml" : hint));
}

void compile_street(const TopicSyntax& written, Ref<Topic> topic, std::string_view key, TalkContext& context) {
  const std::optional<Patter::Kind> kind = street_kind(key);
  check_homes(written, kind ? 1U << static_cast<unsigned>(*kind) : kInConversation, context.diagnostics);
  if (!kind) return;
  context.builder.add(PatterReader(written, context).read(*kind, topic, key));
  if (StreetSources* sources = context.rules.street.sources) sources->patters.push_back(written.where);
}

}  // namespace burgh
