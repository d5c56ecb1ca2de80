#include "server/ledger/adviser.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/talk/match.hpp"
#include "runtime/talk/spelling.hpp"

namespace burgh::server {
namespace {

/// Two words that begin with this many of the same bytes are taken for kin, as "fisher" and "fishing" are.
constexpr std::size_t kSharedStart = 4;

template <class Visit>
void each_typed_topic(const Pack& pack, const ScriptView& script, const Visit& visit) {
  for (const ScriptLayer layer : script.layers()) {
    for (const Keyword& keyword : pack[pack[pack[layer.script].keywords].plain]) visit(keyword, pack[keyword.topic]);
  }
}

/// An archetype, or a persona who waits for a lot.
bool is_nobody(const Persona& persona) {
  return (persona.flags & Persona::kArchetype) != 0;
}

/// The talk files that the town's own people use, with those that they include.
std::vector<bool> scripts_in_use(const Pack& pack) {
  std::vector<bool> used(pack.all<Script>().size());
  for (const Persona& persona : pack.all<Persona>()) {
    if (is_nobody(persona) || !persona.talk) continue;
    const ScriptView script(pack, persona.talk);
    for (const ScriptLayer layer : script.layers()) used.at(layer.script.index()) = true;
  }
  return used;
}

}  // namespace

Adviser::Adviser(const Pack& pack)
    : pack_(pack),
      language_(pack[pack.only<Lexicon>().language]),
      foreign_(pack),
      own_small_(small_words(language_)),
      basics_(basic_words(language_)),
      is_used_(scripts_in_use(pack)) {
  for (const EverydayWords& language : everyday_languages()) small_.push_back(small_words(language.code));
}

bool Adviser::is_small(std::string_view word, std::string_view line) const {
  if (own_small_.contains(word) || writing_of(word) == Writing::kHiragana) return true;
  // "Die" and "war" are small only in a line that is German.
  const auto count_in = [&](const WordSet& small) {
    return std::ranges::count_if(words_in(line), [&](std::string_view each) { return small.contains(each); });
  };
  return std::ranges::any_of(small_, [&](const WordSet& small) {
    return small.contains(word) && count_in(small) > std::max<std::ptrdiff_t>(count_in(own_small_), 1);
  });
}

std::optional<Advice> Adviser::if_written(const Asked& asked) const {
  Ref<Topic> found = asked.script.find_typed(asked.word);
  CleanLine scratch;
  std::vector<Mention> mentions;
  const auto is_now_known = [&](const auto& example) {
    find_mentions(pack_, asked.script, example.first, scratch, mentions);
    return !mentions.empty();
  };
  if (!found && std::ranges::all_of(asked.missed.examples, is_now_known) && !mentions.empty())
    found = mentions[0].topic;
  if (!found) return std::nullopt;
  const std::string_view name = pack_[pack_[found].name];
  if ((pack_[found].flags & Topic::kSecret) == 0) {
    return Advice{"answered", fmt::format("Nothing: {} has the topic \"{}\" now.", asked.npc, name)};
  }
  return Advice{"secret",
                fmt::format("Players try the secret \"{}\" before it opens. See that a clue leads there.", name)};
}

void Adviser::index_names() {
  const auto add = [&](Str id, Str name, const char* code) {
    const std::string cleaned = clean(pack_[name]) + " " + clean(pack_[id]);
    const Advice named{code, std::string(pack_[name.empty() ? id : name])};
    names_.emplace(clean(pack_[name]), named);
    for (const std::string_view word : words_in(cleaned)) {
      if (count_letters(word) > 2 && !own_small_.contains(word)) names_.emplace(word, named);
    }
  };
  for (const Persona& persona : pack_.all<Persona>()) {
    if (is_nobody(persona)) continue;
    const Resident& resident = pack_[pack_.find<Resident>(pack_[persona.id])];
    add(persona.id, resident.name.empty() ? persona.name : resident.name, "person");
  }
  for (const Place& place : pack_.all<Place>()) add(place.id, place.name, "place");
  names_[""] = {};
}

std::optional<Advice> Adviser::if_name(const Asked& asked) {
  if (names_.empty()) index_names();
  const auto found = names_.find(asked.word);
  if (found == names_.end()) return std::nullopt;
  const auto& [code, name] = found->second;
  return Advice{code, fmt::format("A {}'s name. Add a topic to {} with what {} thinks of {}.", code, asked.file,
                                  asked.npc, name)};
}

std::optional<Advice> Adviser::if_elsewhere(const Asked& asked) const {
  for (const Script& script : pack_.all<Script>()) {
    if (!is_used_.at(pack_.ref(script).index())) continue;
    const Ref<Topic> topic = ScriptView(pack_, pack_.ref(script)).find_typed(asked.word);
    if (!topic || topic.index() - script.topics.first >= script.topics.count) continue;
    return Advice{"elsewhere", fmt::format("{}.talk has this topic. Share it, or have {} say whom to ask.",
                                           pack_[script.id], asked.npc)};
  }
  return std::nullopt;
}

std::optional<Advice> Adviser::if_alike(const Asked& asked) const {
  Spelling spelling;
  if (!spelling.assign(asked.word)) return std::nullopt;
  const Topic* nearest = nullptr;
  std::uint32_t fewest = UINT32_MAX;
  each_typed_topic(pack_, asked.script, [&](const Keyword& keyword, const Topic& topic) {
    const std::string_view words = pack_[keyword.words];
    const std::size_t letters = count_letters(words);
    if (letters > kMostSpeltLetters || (topic.flags & Topic::kSecret) != 0) return;
    const std::uint32_t edits = spelling.edits_to(words);
    const std::string_view start(asked.word.begin(), std::ranges::mismatch(asked.word, words).in1);
    const bool is_part = words.find(' ') != words.npos && std::ranges::count(words_in(words), asked.word) > 0;
    const bool is_alike = is_part || count_letters(start) >= kSharedStart || 3 * edits < spelling.letters();
    if (!is_alike || edits >= fewest) return;
    nearest = &topic;
    fewest = edits;
  });
  if (nearest == nullptr) return std::nullopt;
  return Advice{"keyword",
                fmt::format("Add it to the keywords of \"{}\", if that is what is meant.", pack_[nearest->name])};
}

std::optional<Advice> Adviser::if_mentioned(const Asked& asked) const {
  const Topic* topic = topic_that_says(pack_, asked, Tongue(pack_));
  if (topic == nullptr) return std::nullopt;
  return Advice{"mentioned", fmt::format("{} says this under \"{}\". Make it a keyword, or a topic of its own.",
                                         asked.npc, pack_[topic->key])};
}

Advice Adviser::advise(const MissedWord& missed) {
  if (missed.word.empty()) {
    return missed.kind == MissKind::kRefused ? Advice{"too-long", "Limit the game's text box to 1,000 characters."}
                                             : Advice{"no-words", "Nothing: no word of these lines was kept."};
  }
  switch (missed.kind) {
    case MissKind::kRefused:
      return {"refused", "It is refused as written. If players keep asking, have the refusal point somewhere."};
    case MissKind::kNotYet:
      return {"locked", "Players ask while it is locked. Add a `fallback` answer that says what is missing."};
    case MissKind::kAskedAgain:
      return {"lapsed", "Players answer after the question has lapsed. Check that the game shows it plainly."};
    case MissKind::kFuzzy:
      return {"typo", fmt::format("Taken for \"{}\". If it means something else, give it a topic.", missed.keyword)};
    default:
      break;
  }
  const std::string_view npc = missed.npcs.at(0).first;
  const Ref<Script> script = pack_[pack_[pack_.find_renamed<Resident>(npc)].persona].talk;
  const Asked asked{missed, clean(missed.word), npc, ScriptView(pack_, script),
                    script ? fmt::format("{}.talk", pack_[pack_[script].id]) : "a talk file"};
  std::optional<Advice> advice = if_written(asked);
  if (!advice) advice = foreign_.if_translated(asked);
  if (!advice && basics_.contains(missed.word == "thank you" ? "thanks" : missed.word)) {
    advice = {"basic", "A missing basic, which players try on everyone. Add it to a file that all include."};
  }
  if (!advice) advice = if_name(asked);
  if (!advice) advice = if_elsewhere(asked);
  if (!advice) advice = if_mentioned(asked);
  if (!advice) advice = foreign_.if_foreign(asked);
  if (!advice) advice = if_alike(asked);
  return advice.value_or(Advice{"keyword", fmt::format("Add it as a keyword or a new topic in {}.", asked.file)});
}

}  // namespace burgh::server
