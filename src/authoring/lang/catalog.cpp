#include "authoring/lang/catalog.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <unordered_map>

#include <fmt/core.h>

#include "authoring/lang/built_in.hpp"
#include "authoring/talk/compile_script.hpp"
#include "authoring/words/stock_phrases.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/script_view.hpp"
#include "runtime/talk/stock_words.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh {
namespace {

constexpr std::size_t kMostSpeakersNamed = 3;

void add_notes(const std::vector<FieldSyntax>& fields, std::vector<std::string>& notes) {
  for (const FieldSyntax& field : fields) {
    if (field.key == "note") notes.push_back(field.value.text);
  }
}

std::string join_snippets(const std::vector<Snippet>& parts, std::string_view between) {
  std::string text;
  for (const Snippet& part : parts) {
    if (!part.text.empty()) text.append(text.empty() ? "" : between).append(part.text);
  }
  return text;
}

/// As its `==` line has it, but for further keywords.
std::string heading_of(const TopicSyntax& topic) {
  if (!topic.cue.text.empty()) return topic.cue.text;
  const std::string& first = topic.keywords.front().text;
  return topic.question.text.empty() ? first : response_key(topic.question.text, first);
}

class MessageLister {
 public:
  explicit MessageLister(const Pack& town) : town_(town), names_(town.all<Persona>().size()) {
    for (const Beat& beat : town.all<Beat>()) beats_.emplace(town[beat.line_id], town.ref(beat).index());
    for (const Resident& resident : town.all<Resident>()) names_[resident.persona.index()] = town[resident.name];
    for (const Persona& persona : town.all<Persona>()) {
      std::string_view& name = names_[town.ref(persona).index()];
      if (name.empty()) name = town[persona.name];
      if (name.empty()) continue;
      for (const ScriptLayer layer : town[town[persona.talk].layers]) speakers_[layer.script].push_back(name);
    }
    for (const Patter& scene : town.all<Patter>()) {
      for (std::uint32_t at = 0; at < scene.lines.count; ++at) {
        const Role& role = town[scene.roles.ref(town[scene.lines.ref(at)].role)];
        for (const Beat& beat : town[town[town[scene.topic].answers.ref(at)].beats]) roles_[&beat] = &role;
      }
    }
  }

  void add_script(Ref<Script> ref, const WrittenScript& written) {
    const std::string prefix = fmt::format("talk/{}/", town_[town_[ref].id]);
    Message shared{.is_shipped = written.is_shipped, .speakers = speakers_of(ref)};
    add_notes(written.syntax.fields, shared.notes);
    if (const Snippet* term = find_field(written.syntax.fields, "stranger"))
      add(shared, Message::Kind::kStranger, ref.index(), prefix + "stranger", *term);

    const bool is_neighbours = town_[town_[ref].id] == kNeighbourScript;
    if (is_neighbours) shared.speakers = "anyone";

    std::multimap<int, const WrittenBeat*> beats;
    for (const WrittenBeat& beat : written.beats) beats.emplace(beat.syntax.where.line, &beat);
    // A line belongs to the last heading above it.
    auto beat = beats.begin();
    Message about = shared;
    const auto add_lines_before = [&](int line) {
      for (; beat != beats.end() && beat->first < line; ++beat) add_line(about, *beat->second, is_neighbours);
    };
    for (const TopicSyntax& topic : written.syntax.topics) {
      add_lines_before(topic.where.line);
      about = shared;
      about.topic = heading_of(topic);
      add_notes(topic.fields, about.notes);
      if (const Ref<Topic> found = ScriptView(town_, ref).find(key_of(topic))) add_topic(about, prefix, found, topic);
    }
    add_lines_before(std::numeric_limits<int>::max());
  }

  void add_persona(const Persona& persona, const Location& where) {
    const std::uint32_t index = town_.ref(persona).index();
    const std::string prefix = fmt::format("npc/{}/", town_[persona.id]);
    const Message about{.is_shipped = where.file.starts_with("(Burgh's"), .speakers = std::string(names_[index])};
    add(about, Message::Kind::kName, index, prefix + "name", {about.speakers, where});
    add(about, Message::Kind::kJob, index, prefix + "job", {std::string(town_[persona.job]), where});
    add(about, Message::Kind::kHealth, index, prefix + "health", {std::string(town_[persona.health]), where});
  }

  void add_place(const Place& place, const Location& where) {
    std::string name(town_[place.name.empty() ? place.id : place.name]);
    if (place.name.empty()) std::ranges::replace(name, '_', ' ');
    add({}, Message::Kind::kPlace, town_.ref(place).index(), fmt::format("place/{}", town_[place.id]), {name, where});
  }

  std::vector<Message> finish() {
    std::ranges::move(built_in_messages(), std::back_inserter(messages_));
    return std::move(messages_);
  }

 private:
  static std::string key_of(const TopicSyntax& topic) {
    if (!topic.cue.text.empty()) return topic_key(topic.cue.text);
    const std::string words = clean(topic.keywords.front().text, CleanLine::Stars::kKeep);
    return topic.question.text.empty() ? words : response_key(topic.question.text, words);
  }

  std::string speakers_of(Ref<Script> script) {
    const std::vector<std::string_view>& names = speakers_[script];
    std::string text;
    for (std::size_t at = 0; at < std::min(names.size(), kMostSpeakersNamed); ++at)
      text.append(at == 0 ? "" : ", ").append(names[at]);
    if (names.size() > kMostSpeakersNamed) text += fmt::format(" and {} more", names.size() - kMostSpeakersNamed);
    return text;
  }

  void add(Message message, Message::Kind kind, std::uint32_t index, std::string context, const Snippet& text) {
    if (text.text.empty()) return;
    message.kind = kind;
    message.index = index;
    message.context = std::move(context);
    message.text = text.text;
    message.where = text.where;
    messages_.push_back(std::move(message));
  }

  /// Every language has its own yes and no, and `*` is no word.
  [[nodiscard]] bool has_own_words(const TopicSyntax& topic) const {
    const std::string language(base_language(own_language(town_)));
    return std::ranges::any_of(topic.keywords, [&](const Snippet& keyword) {
      const std::string words = clean(keyword.text);
      const bool is_reply = words == "yes" || words == "no" || words == plain_word(language, Stock::kYes) ||
                            words == plain_word(language, Stock::kNo);
      return !words.empty() && (topic.question.text.empty() || !is_reply);
    });
  }

  void add_topic(Message about, const std::string& prefix, Ref<Topic> ref, const TopicSyntax& written) {
    const auto add_part = [&](Message::Kind kind, std::string_view part, const Snippet& text) {
      const auto context = [&](Str key) { return fmt::format("{}{}/{}", prefix, town_[key], part); };
      about.former_contexts.clear();
      for (const Word& former : town_[town_[ref].former_keys]) about.former_contexts.push_back(context(former.text));
      add(about, kind, ref.index(), context(town_[ref].key), text);
    };
    if (has_own_words(written))
      add_part(Message::Kind::kKeywords, "keywords", {join_snippets(written.keywords, ", "), written.where});
    if (const Snippet* label = find_field(written.fields, "label")) add_part(Message::Kind::kLabel, "label", *label);
  }

  /// Who says a line of a scene that is in a file of these owners'.
  [[nodiscard]] std::string player_of(const Role& role, const std::string& owners) const {
    const std::string_view who = town_[role.who];
    const std::string_view part = town_[role.name];
    if (who.empty()) return part == "leader" ? owners + " (as leader)" : "a friend of " + owners;
    if (role.is_tag != 0) return fmt::format("anyone tagged {} (as {})", who, part);
    const std::string_view name = town_[town_[town_.find<Resident>(who)].name];
    return fmt::format("{} (as {})", name.empty() ? who : name, part);
  }

  void add_line(Message about, const WrittenBeat& beat, bool is_neighbours) {
    const auto found = beats_.find(beat.line_id);
    if (found == beats_.end()) return;
    const BeatSyntax& syntax = beat.syntax;
    const Beat& compiled = town_.all<Beat>()[found->second];
    if (const Ref<Resident> speaker = town_.find<Resident>(town_[compiled.speaker]))
      about.speakers = town_[town_[speaker].name];
    if (const auto role = roles_.find(&compiled); role != roles_.end())
      about.speakers = player_of(*role->second, about.speakers);
    about.is_neighbours = is_neighbours;
    add_notes(syntax.fields, about.notes);
    if (syntax.line_id.text.empty() && !about.is_shipped) about.unstamped_line = syntax.lines.back().where.line;
    add(std::move(about), Message::Kind::kLine, found->second, beat.line_id,
        {join_snippets(syntax.lines, " "), syntax.where});
  }

  const Pack& town_;
  std::vector<std::string_view> names_;  ///< By persona.
  std::map<Ref<Script>, std::vector<std::string_view>> speakers_;
  std::unordered_map<std::string_view, std::uint32_t> beats_;
  std::unordered_map<const Beat*, const Role*> roles_;
  std::vector<Message> messages_;
};

}  // namespace

std::string own_language(const Pack& town) {
  const std::string_view written = town[town.only<Town>().language];
  return canonical_tag(written).value_or(canonical_tag(written.substr(0, written.find_first_of("-_"))).value_or("en"));
}

std::vector<Message> list_messages(const Pack& town, const WrittenTalk& talk, std::span<const Location> personas,
                                   std::span<const Location> places) {
  MessageLister lister(town);
  for (const bool shipped : {false, true}) {
    for (std::size_t at = 0; at < talk.size(); ++at) {
      if (talk[at].is_shipped == shipped) lister.add_script(Ref<Script>::at(at), talk[at]);
    }
  }
  for (std::size_t at = 0; at < personas.size(); ++at) lister.add_persona(town.all<Persona>()[at], personas[at]);
  for (std::size_t at = 0; at < places.size(); ++at) lister.add_place(town.all<Place>()[at], places[at]);
  return lister.finish();
}

}  // namespace burgh
