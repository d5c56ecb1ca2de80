// Keywords that one speaker has in two topics, or that a slip of one letter turns into each other.

#include <algorithm>
#include <array>
#include <unordered_set>

#include <fmt/core.h>

#include "authoring/source/source_lines.hpp"
#include "authoring/story/story.hpp"
#include "authoring/words/common_words.hpp"
#include "authoring/words/word_baker.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/script_view.hpp"
#include "runtime/talk/spelling.hpp"
#include "runtime/talk/wildcards.hpp"

namespace burgh {
namespace {

/// Two texts within one edit of each other have one of these in common: the hash of the text, and of the text without
/// each of its letters.
std::vector<std::uint64_t> shortenings_of(std::string_view words) {
  std::vector<std::uint64_t> hashes{hash_text(words)};
  const auto letters = static_cast<int>(count_letters(words));
  if (letters > static_cast<int>(kMostSpeltLetters) || words.find_first_of("0123456789") != words.npos) return hashes;
  std::string shorter;
  for (int column = 1; column <= letters; ++column) {
    shorter.assign(words.substr(0, offset_at(words, column))).append(words.substr(offset_at(words, column + 1)));
    hashes.push_back(hash_text(shorter));
  }
  return hashes;
}

class KeywordChecker {
 public:
  explicit KeywordChecker(const Story& story) : story_(story), pack_(story.pack) {
    for (const Script& script : pack_.all<Script>()) {
      std::vector<Shortening>& table = tables_.emplace_back();
      for (const Keyword& keyword : pack_[pack_[script.keywords].plain]) {
        for (const std::uint64_t hash : shortenings_of(pack_[keyword.words])) table.emplace_back(hash, &keyword);
      }
      std::ranges::sort(table);
    }
  }

  /// Each pair of files is compared once, however many speakers have both. Fewer layers go first, so that a clash is
  /// laid at the door of the file that brings the two together.
  void run() {
    std::vector<const Script*> scripts;
    for (const Script& script : pack_.all<Script>()) scripts.push_back(&script);
    std::ranges::stable_sort(scripts, {}, [](const Script* script) { return script->layers.count; });
    std::set<std::pair<Ref<Script>, Ref<Script>>> compared;
    std::set<std::vector<Ref<Script>>> compared_includes;
    for (const Script* script : scripts) {
      const auto layers = pack_[script->layers];
      std::vector<Ref<Script>> included;
      for (const ScriptLayer layer : layers.subspan(1)) included.push_back(layer.script);
      const std::size_t firsts = compared_includes.insert(std::move(included)).second ? layers.size() : 1;
      for (std::size_t first = 0; first < firsts; ++first) {
        for (const ScriptLayer later : layers.subspan(first)) {
          if (compared.emplace(layers[first].script, later.script).second)
            compare(pack_.ref(*script), layers[first].script, later.script);
        }
      }
    }
  }

 private:
  using Shortening = std::pair<std::uint64_t, const Keyword*>;

  void compare(Ref<Script> speaker, Ref<Script> earlier, Ref<Script> later) {
    const bool is_swapped = tables_[later.index()].size() < tables_[earlier.index()].size();
    const std::vector<Shortening>& many = tables_[(is_swapped ? earlier : later).index()];
    for (const auto& [hash, one] : tables_[(is_swapped ? later : earlier).index()]) {
      for (const auto& [same, other] : std::ranges::equal_range(many, hash, {}, &Shortening::first)) {
        const Keyword& winner = is_swapped ? *other : *one;
        const Keyword& loser = is_swapped ? *one : *other;
        if (pack_[pack_[winner.topic].key] == pack_[pack_[loser.topic].key]) continue;
        if (pack_[winner.words] != pack_[loser.words]) {
          if (earlier != later || winner.topic > loser.topic) check_slip(winner, loser);
        } else if (earlier != speaker) {
          check_clash(speaker, winner, loser);
        }
      }
    }
  }

  [[nodiscard]] Location locate(const Keyword& keyword) const {
    const TopicSyntax& written = story_.syntax_of(keyword.topic);
    for (const Snippet& each : written.keywords) {
      if (clean(each.text, CleanLine::Stars::kKeep) == pack_[keyword.words]) return each.where;
    }
    return written.where;
  }

  /// A file may take a keyword from one that it includes. Between two that know nothing of each other, it is chance.
  void check_clash(Ref<Script> speaker, const Keyword& winner, const Keyword& loser) const {
    if (ScriptView(pack_, speaker).find_typed(pack_[winner.words]) != winner.topic) return;
    const Location& where = find_field(story_.sources.talk.files[speaker.index()].syntax.fields, "include")->where;
    story_.warning("shadowed-keyword", where,
                   fmt::format("two included topics have \"{}\": it leads to the one at {}, never to the one at {}",
                               pack_[winner.words], refer_to(locate(winner), where), refer_to(locate(loser), where)));
  }

  void check_slip(const Keyword& winner, const Keyword& loser) {
    if (pack_.only<TalkSettings>().most_edits == 0 || !is_slip(pack_[winner.words], pack_[loser.words])) return;
    const bool is_swapped = Story::is_burghs(locate(winner));
    const Keyword& own = is_swapped ? loser : winner;
    const Keyword& other = is_swapped ? winner : loser;
    const Location where = locate(own);
    story_.warning("near-keyword", where,
                   fmt::format("a slip of one letter turns \"{}\" into \"{}\", which leads to the topic at {}",
                               pack_[own.words], pack_[other.words], refer_to(locate(other), where)));
  }

  bool is_slip(std::string_view one, std::string_view other) {
    const std::vector<std::string_view> ones = words_of(one);
    const std::vector<std::string_view> others = words_of(other);
    if (ones.size() != others.size() || !spelling_.assign(one) || spelling_.edits_to(other) != 1) return false;
    const auto [word, twin] = std::ranges::mismatch(ones, others);
    if (edits_forgiven(std::min(count_letters(*word), count_letters(*twin))) == 0) return false;
    // Everyday words that rhyme, such as "sell" and "well", are too many to avoid, and few slips are in a first letter.
    const bool start_alike = word->substr(0, offset_at(*word, 2)) == twin->substr(0, offset_at(*twin, 2));
    return start_alike || !is_common(*word) || !is_common(*twin);
  }

  bool is_common(std::string_view word) {
    if (!std::exchange(has_common_, true))
      each_common_word(story_.language, [&](std::string_view each) { common_.insert(hash_text(each)); });
    return common_.contains(hash_text(word));
  }

  const Story& story_;
  const Pack& pack_;
  std::vector<std::vector<Shortening>> tables_;  ///< By script, each in order.
  Spelling spelling_;
  std::unordered_set<std::uint64_t> common_;
  bool has_common_ = false;
};

struct TradeWords {
  std::string_view language;
  std::string_view buy;
  std::string_view sell;
};

constexpr std::array<TradeWords, 8> kTradeWords{{{"en", "buy", "sell"},
                                                 {"de", "kaufen", "verkaufen"},
                                                 {"fr", "acheter", "vendre"},
                                                 {"es", "comprar", "vender"},
                                                 {"it", "comprare", "vendere"},
                                                 {"pt", "comprar", "vender"},
                                                 {"ru", "купить", "продать"},
                                                 {"ja", "買う", "売る"}}};

/// Whether a keyword is the word, has it in a phrase or fits it as a wildcard.
bool has_word(const Pack& pack, const ScriptView& script, std::string_view word) {
  CleanLine line;
  line.assign(word);
  const std::string spaced = fmt::format(" {} ", line.text());
  for (const ScriptLayer layer : script.layers()) {
    const KeywordSet& set = pack[pack[layer.script].keywords];
    for (const Range<Keyword> keywords : {set.plain, set.wildcards}) {
      for (const Keyword& keyword : pack[keywords]) {
        const std::string_view words = pack[keyword.words];
        if (fmt::format(" {} ", words).find(spaced) != std::string::npos) return true;
        if (words.find('*') != words.npos && find_wildcard(words, line)) return true;
      }
    }
  }
  return false;
}

}  // namespace

void check_keywords(const Story& story) {
  KeywordChecker(story).run();
}

void check_shops(const Story& story) {
  const Pack& pack = story.pack;
  const auto* trade = std::ranges::find(kTradeWords, story.language, &TradeWords::language);
  // A town with no conversations leaves its shops to the game.
  const auto is_typed = [](const StoryTopic& each) { return each.topic.kind == Topic::Kind::kTyped; };
  if (trade == kTradeWords.end() || std::ranges::none_of(story.topics, is_typed)) return;
  std::set<Ref<Script>> seen;
  for (const Persona& persona : pack.all<Persona>()) {
    const auto is_shop = [&](Word tag) { return pack[tag.text].starts_with("shop:"); };
    const bool is_pattern = (persona.flags & Persona::kArchetype) != 0 && !persona.talk;
    if (is_pattern || std::ranges::none_of(pack[persona.tags], is_shop)) continue;
    if (persona.talk && !seen.insert(persona.talk).second) continue;
    const ScriptView script(pack, persona.talk);
    const auto has = [&](std::string_view word) { return has_word(pack, script, word); };
    if (has(trade->buy) || has(trade->sell) || has("buy") || has("sell")) continue;
    const std::string file = persona.talk ? fmt::format("talk/{}.talk has", pack[script.own().id]) : "has";
    story.warning("shop-without-trade", story.sources.personas[pack.ref(persona).index()],
                  fmt::format("\"{}\" keeps a shop, but {} no topic for \"{}\" or \"{}\"", pack[persona.id], file,
                              trade->buy, trade->sell));
  }
}

}  // namespace burgh
