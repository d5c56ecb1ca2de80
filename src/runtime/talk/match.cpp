#include "runtime/talk/match.hpp"

#include <bit>
#include <string>

#include "runtime/talk/kept_text.hpp"
#include "runtime/talk/names.hpp"
#include "runtime/talk/reading.hpp"
#include "runtime/talk/select.hpp"
#include "runtime/talk/topic_search.hpp"

namespace burgh {
namespace {

using Intent = Match::Intent;

Match to_topic(Ref<Topic> topic, MatchKind kind) {
  return topic ? Match{Intent::kTopic, topic, kind} : Match{};
}

bool is_found(const Match& match) {
  return match.intent != Intent::kNothing;
}

}  // namespace

struct Matcher::Scratch {
  Reading reading;
  Spelling spelling;
  std::string kept;
  Namesake namesake;
  Ref<Topic> anything;  ///< The topic of a `*` that the last line fell to.

  [[nodiscard]] Match through_typo(Match match, const TypoHit& hit) const {
    if (!is_found(match)) return match;
    match.kind = MatchKind::kFuzzy;
    match.typed = reading.word(hit.typed);
    match.keyword = hit.intended;
    return match;
  }

  [[nodiscard]] Match by_words(const TopicHit& hit, MatchKind kind) const {
    Match match = to_topic(hit.topic, kind);
    if (hit && hit.words.count > 0) match.typed = reading.line().phrase(hit.words.first, hit.words.count);
    return match;
  }

  Match to_name(const Turn& turn, std::uint32_t name, MatchKind kind) {
    const std::span<const Namesake> namesakes = namesakes_of(turn.pack, name, namesake);
    return namesakes.empty() ? Match{} : Match{.intent = Intent::kWhereabouts, .kind = kind, .namesakes = namesakes};
  }

  [[nodiscard]] Match to_stock(const Turn& turn, std::uint32_t meanings) const {
    if ((meanings & Stock::kBasic) != 0) {
      const int basic = std::countr_zero((meanings & Stock::kBasic) / Stock::kName);
      for (const std::string_view keyword : {turn.pack[reading.lexicon().basics[basic]], kBasicKeys[basic]}) {
        const Ref<Topic> topic = turn.script.find_typed(keyword);
        if (topic && !is_hidden(turn, turn.pack[topic])) return to_topic(topic, MatchKind::kExact);
      }
      return {.intent = Intent::kBasic, .kind = MatchKind::kExact, .basic = kBasicKeys[basic]};
    }
    if ((meanings & Stock::kCourtesy) == 0) return {};
    return {(meanings & Stock::kHello) != 0 ? Intent::kHello : Intent::kGoodbye, {}, MatchKind::kExact};
  }

  [[nodiscard]] Match loosely(const TopicSearch& search) const {
    if (const TopicHit hit = search.wildcard()) return by_words(hit, MatchKind::kWildcard);
    return by_words(search.stem(), MatchKind::kStem);
  }

  /// A farewell is a whole word like any other, but one that closes the line has the last word.
  [[nodiscard]] bool leaves(const TopicHit& hit) const {
    if (!reading.has(Stock::kGoodbye)) return false;
    const StockPhrase& last = reading.stock(reading.size() - 1);
    const bool closes = (last.meanings & Stock::kGoodbye) != 0;
    const StockPhrase farewell = closes ? last : reading.first_stock(Stock::kGoodbye);
    if (hit && hit.words.end() > farewell.words.first && farewell.words.end() > hit.words.first) return false;
    // "Ciao" is a farewell only after other words.
    if ((farewell.meanings & Stock::kHello) != 0) return closes && farewell.words.first > 0;
    return closes || reading.letters(farewell.words) > hit.letters;
  }

  Match answer_question(const Turn& turn, std::uint32_t most_edits) {
    constexpr std::uint32_t kReplies = Stock::kYes | Stock::kNo | Stock::kUnsure;
    const TopicSearch search(turn, reading, turn.conversation.question);
    const Ref<Topic> yes = search.special(&Listener::yes);
    const Ref<Topic> no = search.special(&Listener::no);
    // A named answer is taken as it stands, but the "no" of "no idea" is none.
    if (const TopicHit hit = search.exact()) {
      const StockPhrase& phrase = reading.stock(hit.words.first);
      const bool is_stock = (phrase.meanings & kReplies) != 0 && phrase.words.covers(hit.words);
      const bool is_named = hit.topic != yes && hit.topic != no;
      if (!is_stock || (is_named && hit.words.count == phrase.words.count)) return by_words(hit, MatchKind::kExact);
    }
    const std::uint32_t reply = reading.first_stock(kReplies).meanings;
    if (yes && (reply & Stock::kYes) != 0) return to_topic(yes, MatchKind::kExact);
    if (no && (reply & Stock::kNo) != 0) return to_topic(no, MatchKind::kExact);
    if ((reply & Stock::kUnsure) == 0) {
      if (const Match match = loosely(search); is_found(match)) return match;
    }
    if (const TypoHit hit = search.typo(most_edits); hit.value != 0) {
      return through_typo(to_topic({hit.value}, MatchKind::kFuzzy), hit);
    }
    const bool only_leaves = reading.is_all({0, reading.size()}, Stock::kGoodbye);
    if (!only_leaves) anything = search.special(&Listener::anything);
    Match match = to_topic(anything, MatchKind::kWildcard);
    if (is_found(match)) {
      keep_text(reading, kept);
      match.kept = kept;
    }
    return match;
  }

  Match correct(const Turn& turn, const TopicSearch& search, std::uint32_t most_edits) {
    if (const TypoHit hit = search.typo(most_edits); hit.value != 0) {
      return through_typo(to_topic({hit.value}, MatchKind::kFuzzy), hit);
    }
    if (const TypoHit hit = find_misspelt_name(reading, most_edits); hit.value != 0) {
      return through_typo(to_name(turn, hit.value, MatchKind::kFuzzy), hit);
    }
    // Every speaker has the stock words, so in a sentence they would draw too many false hits.
    if (reading.size() != 1) return {};
    TypoHit best;
    for (const TypoHit& hit : reading.find_typos(reading.lexicon().stock, most_edits)) {
      if (best.value == 0 || hit.beats(best)) best = hit;
    }
    const Match match = to_stock(turn, best.value | best.value >> Stock::kAloneShift);
    const Topic& topic = turn.pack[match.topic];
    if (match.topic && ((topic.flags & Topic::kSecret) != 0 || select_answer(turn, topic) == nullptr)) return {};
    return through_typo(match, best);
  }

  Match answer_line(const Turn& turn, std::uint32_t most_edits) {
    const TopicSearch search(turn, reading);
    const TopicHit exact = search.exact();
    if (leaves(exact)) return {Intent::kGoodbye, {}, MatchKind::kExact};
    if (exact) return by_words(exact, MatchKind::kExact);
    Match match = loosely(search);
    if (!is_found(match)) match = to_name(turn, find_name(turn.pack, reading, reading.words()), MatchKind::kExact);
    if (!is_found(match) && reading.has(Stock::kWhere)) {
      match = to_name(turn, find_name(turn.pack, reading, reading.stems()), MatchKind::kStem);
    }
    if (!is_found(match)) match = to_stock(turn, reading.first_stock(Stock::kBasic).meanings & Stock::kBasic);
    if (!is_found(match)) match = correct(turn, search, most_edits);
    if (!is_found(match) && reading.has(Stock::kHello)) {
      match = to_topic(search.greeting().topic, MatchKind::kExact);
      if (!is_found(match)) match = to_stock(turn, Stock::kHello);
    }
    if (is_found(match)) return match;
    anything = search.special(&Listener::anything);
    return to_topic(anything, MatchKind::kWildcard);
  }

  Match read(const Turn& turn, const Lexicon& lexicon, std::string_view line, std::uint32_t most_edits) {
    reading.assign(turn.pack, lexicon, line);
    anything = {};
    if (reading.size() == 0) return {};
    if (!turn.conversation.question.empty()) {
      const Match match = answer_question(turn, most_edits);
      return is_found(match) ? match : answer_line(turn, 0);
    }
    Match match = answer_line(turn, most_edits);
    match.is_bare_yes_or_no = reading.has(Stock::kYes | Stock::kNo) &&
                              reading.is_all({0, reading.size()}, Stock::kYes | Stock::kNo | Stock::kFiller);
    return match;
  }

  /// How well the last line was understood.
  enum class Grasp { kNone, kAnything, kGreeting, kTypo, kSure };

  [[nodiscard]] Grasp grasp(const Match& match) const {
    if (!is_found(match)) return Grasp::kNone;
    if (anything) return Grasp::kAnything;
    if (match.kind == MatchKind::kFuzzy) return Grasp::kTypo;
    return match.intent == Intent::kHello ? Grasp::kGreeting : Grasp::kSure;
  }
};

Matcher::Matcher() : scratch_(std::make_unique<Scratch>()) {}
Matcher::~Matcher() = default;
Matcher::Matcher(Matcher&&) noexcept = default;
Matcher& Matcher::operator=(Matcher&&) noexcept = default;

const CleanLine& Matcher::line() const {
  return scratch_->reading.line();
}

Match Matcher::match(const Turn& turn, std::string_view line) {
  const Lexicon& lexicon = turn.tongue.lexicon();
  const Lexicon& source = turn.pack.only<Lexicon>();
  Match match = scratch_->read(turn, lexicon, line, turn.pack.only<TalkSettings>().most_edits);
  if (&lexicon == &source || scratch_->grasp(match) == Scratch::Grasp::kSure) return match;

  if (!in_source_) in_source_ = std::make_unique<Scratch>();
  // With no typos, since the source would take many a real word of the player's language for one.
  Match other = in_source_->read(turn, source, line, 0);
  match.is_bare_yes_or_no = other.is_bare_yes_or_no = match.is_bare_yes_or_no || other.is_bare_yes_or_no;
  const bool drops_lead = !other.kept.empty() && other.kept.size() < match.kept.size();
  return in_source_->grasp(other) > scratch_->grasp(match) || drops_lead ? other : match;
}

Ref<Topic> Matcher::nearest_topic(const Turn& turn) {
  Reading& reading = scratch_->reading;
  return reading.size() == 0 ? Ref<Topic>{} : TopicSearch(turn, reading).nearest(scratch_->spelling);
}

void find_mentions(const Pack& pack, const ScriptView& script, std::string_view text, CleanLine& scratch,
                   std::vector<Mention>& mentions, const Lexicon* translation) {
  mentions.clear();
  scratch.assign(text);
  const auto words = scratch.words();
  for (std::size_t first = 0; first < words.size();) {
    Ref<Topic> topic;
    std::size_t longest = 0;
    for (const ScriptLayer layer : script.layers()) {
      Ref<KeywordSet> keywords = pack[layer.script].keywords;
      if (translation != nullptr && keywords) {
        // A language that the town has no file for has no keywords.
        if (keywords.index() >= translation->listeners.count) continue;
        keywords = pack[translation->listeners.ref(keywords.index())].translated;
      }
      const KeywordSet& set = pack[keywords];
      std::uint64_t hash = 0;
      for (std::size_t count = 1; count <= std::min<std::size_t>(set.most_words, words.size() - first); ++count) {
        hash = extend_phrase(hash, words[first + count - 1].hash);
        if (count <= longest) continue;
        if (const Ref<Topic> found = find_keyword(pack, set, scratch.phrase(first, count), hash)) {
          topic = found;
          longest = count;
        }
      }
    }
    // Two words can come from one typed character, as from a fraction.
    if (topic && (mentions.empty() || mentions.back().end <= words[first].typed_start)) {
      mentions.push_back({words[first].typed_start, words[first + longest - 1].typed_end, script.winner(topic)});
    }
    first += std::max<std::size_t>(longest, 1);
  }
}

}  // namespace burgh
