#include "server/ledger/language_adviser.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "authoring/words/common_words.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/talk/match.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kPiecesSampled = 200;

/// Japanese has three, and counts as one.
Writing family_of(std::string_view text) {
  const Writing writing = writing_of(text);
  return writing == Writing::kHiragana || writing == Writing::kKatakana ? Writing::kHan : writing;
}

Writing usual_writing(const Pack& pack) {
  std::map<Writing, int> counts{{Writing::kLatin, 0}};
  std::size_t sampled = 0;
  for (const Beat& beat : pack.all<Beat>()) {
    for (const Piece& piece : pack[beat.pieces]) {
      if (const std::string text = clean(pack[piece.text]); !text.empty()) ++counts[family_of(text)];
    }
    sampled += beat.pieces.count;
    if (sampled >= kPiecesSampled) break;
  }
  return std::ranges::max_element(counts, {}, &std::pair<const Writing, int>::second)->first;
}

/// Cleaned, with a space at each end. Empty where a translation falls back to the source.
std::string prose_of(const Pack& pack, const Beat& beat, const Tongue& tongue) {
  const WordedBeat worded = tongue.beat(beat);
  if (worded.tongue.is_source() != tongue.is_source()) return "";
  std::string prose = " ";
  for (const Piece& piece : worded.pieces) {
    if (piece.kind == Piece::Kind::kLiteral) prose.append(clean(pack[piece.text])).append(" ");
  }
  return prose;
}

}  // namespace

const Topic* topic_that_says(const Pack& pack, const Asked& asked, const Tongue& tongue) {
  const std::string spaced = " " + asked.word + " ";
  const auto has_it = [&](const Beat& beat) { return prose_of(pack, beat, tongue).find(spaced) != std::string::npos; };
  for (const ScriptLayer layer : asked.script.layers()) {
    for (const Topic& topic : pack[pack[layer.script].topics]) {
      for (const Answer& answer : pack[topic.answers]) {
        if (std::ranges::any_of(pack[answer.beats], has_it)) return &topic;
      }
    }
  }
  return nullptr;
}

LanguageAdviser::LanguageAdviser(const Pack& pack) : pack_(pack), writing_(usual_writing(pack)) {
  for (const Language& language : pack.all<Language>()) {
    const Tongue tongue(pack, pack[language.tag]);
    if (!tongue.is_source() && (language.flags & Language::kBuiltInOnly) == 0) translations_.push_back(tongue);
  }
  // A region has all that its parent has.
  std::ranges::sort(translations_, {}, &Tongue::tag);
}

std::optional<Advice> LanguageAdviser::if_translated(const Asked& asked) const {
  CleanLine scratch;
  std::vector<Mention> mentions;
  for (const Tongue& tongue : translations_) {
    if (&tongue.lexicon() == &pack_.only<Lexicon>()) continue;
    const auto is_known = [&](const auto& example) {
      find_mentions(pack_, asked.script, example.first, scratch, mentions, &tongue.lexicon());
      return !mentions.empty();
    };
    find_mentions(pack_, asked.script, asked.missed.word, scratch, mentions, &tongue.lexicon());
    if (mentions.empty() && (!std::ranges::all_of(asked.missed.examples, is_known) || mentions.empty())) continue;
    const Topic& topic = pack_[mentions.front().topic];
    return Advice{
        "translated",
        fmt::format("lang/{0}.po leads from this to {1}\"{2}\". See that the game sets such players' "
                    "language to {0}.",
                    tongue.tag(), (topic.flags & Topic::kSecret) != 0 ? "the secret " : "", pack_[topic.name])};
  }
  return std::nullopt;
}

LanguageAdviser::Known& LanguageAdviser::known(std::string_view tag) {
  const std::string_view code = tag.substr(0, tag.find('-'));
  const auto found = std::ranges::find(known_, code, &Known::code);
  return found != known_.end() ? *found : known_.emplace_back(Known{std::string(code)});
}

void LanguageAdviser::learn_languages() {
  const auto read = [&](const Tongue& tongue, Known& language) {
    for (const Beat& beat : pack_.all<Beat>()) {
      const std::string prose = prose_of(pack_, beat, tongue);
      for (const std::string_view word : words_in(prose)) language.words.insert(hash_text(word));
    }
  };
  read(Tongue(pack_), known(pack_[pack_.only<Lexicon>().language]));
  for (const Tongue& tongue : translations_) {
    Known& language = known(tongue.tag());
    if (!language.translation) language.translation = tongue;
    read(tongue, language);
  }
  // Against a language with no list, any word would seem to be one that has a list.
  const auto lists = everyday_languages();
  if (std::ranges::count(lists, known_.front().code, &EverydayWords::code) == 0) return;
  for (const EverydayWords& list : lists) {
    Known& language = known(list.code);
    language.name = list.name;
    const auto add = [&](std::string_view word) { language.words.insert(hash_text(word)); };
    each_common_word(list.code, add);
    // "Elf" and "pirate" are commoner in other languages, and are still the town's.
    if (&language == &known_.front()) each_rarer_word(list.code, add);
    std::ranges::for_each(small_words(list.code), add);
    std::ranges::for_each(basic_words(list.code), add);
  }
}

const LanguageAdviser::Known* LanguageAdviser::guess(const Asked& asked) {
  if (known_.empty()) learn_languages();
  const MissedWord& missed = asked.missed;
  const auto words = words_in(missed.examples.empty() ? missed.word : missed.examples.front().first);
  const auto score = [&](const Known& language) {
    return std::ranges::count_if(words,
                                 [&](std::string_view word) { return language.words.contains(hash_text(word)); });
  };
  // A tie goes to the town's own language, and then to a translation.
  const Known& best = *std::ranges::max_element(known_, {}, score);
  if (&best != &known_.front() && 2 * score(best) >= std::ssize(words)) return &best;
  if (known_.front().words.contains(hash_text(missed.word))) return nullptr;
  const bool is_han = writing_ != Writing::kHan && family_of(missed.word) == Writing::kHan;
  const auto fits = std::ranges::find_if(known_.begin() + 1, known_.end(), [&](const Known& language) {
    if (!language.translation) return false;
    return is_han ? language.code == "ja" || language.code == "zh" : language.words.contains(hash_text(missed.word));
  });
  return fits != known_.end() ? &*fits : nullptr;
}

std::optional<Advice> LanguageAdviser::if_foreign(const Asked& asked) {
  const auto advice = [](std::string_view name, std::string_view remedy) {
    return Advice{"language", fmt::format("Another language{}{}. {}.", name.empty() ? "" : ", perhaps ", name, remedy)};
  };
  const Known* language = guess(asked);
  if (language != nullptr && language->translation) {
    const std::string_view tag = language->translation->tag();
    const Topic* topic = topic_that_says(pack_, asked, *language->translation);
    return advice(language->name, topic == nullptr
                                      ? fmt::format("Add it to a topic's keywords in lang/{}.po", tag)
                                      : fmt::format("{} says it under \"{}\" in lang/{}.po; make it a keyword there",
                                                    asked.npc, pack_[topic->key], tag));
  }
  const Writing writing = family_of(asked.missed.word);
  const bool is_han = writing != writing_ && writing == Writing::kHan;
  if (language != nullptr && !is_han)
    return advice(language->name, fmt::format("Translate the keywords with `burgh lang --add {}`", language->code));
  if (writing == writing_) return std::nullopt;
  return advice(is_han ? "Japanese or Chinese" : "", "Translate the keywords with `burgh lang`");
}

}  // namespace burgh::server
