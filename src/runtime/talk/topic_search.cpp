#include "runtime/talk/topic_search.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/talk/select.hpp"
#include "runtime/talk/wildcards.hpp"

namespace burgh {
namespace {

bool is_open_to_typos(const Turn& turn, const Topic& topic) {
  return (topic.flags & Topic::kSecret) == 0 && select_answer(turn, topic) != nullptr;
}

bool can_be_hinted(const Turn& turn, const Topic& topic) {
  return (topic.flags & Topic::kListed) != 0 && topic.when.empty() && turn.holds(topic.listed_when) &&
         is_open_to_typos(turn, topic);
}

}  // namespace

template <class Visit>
void TopicSearch::each_layer(const Visit& visit) const {
  const Pack& pack = turn_->pack;
  const std::span<const Listener> listeners = pack[reading_->lexicon().listeners];
  for (const ScriptLayer layer : turn_->script.layers()) {
    const Ref<KeywordSet> set =
        question_.empty() ? pack[layer.script].keywords : turn_->script.question(layer, question_).keywords;
    if (set.index() < listeners.size()) visit(listeners[set.index()], pack[set]);
  }
}

/// Of equals the earlier stays, which is that of the earlier layer.
void TopicSearch::consider(TopicHit hit, TopicHit& best) const {
  if (hit.letters < best.letters || (hit.letters == best.letters && hit.words.first >= best.words.first)) return;
  hit.topic = turn_->script.winner(hit.topic);
  if (hit && !is_hidden(*turn_, turn_->pack[hit.topic])) best = hit;
}

template <class Accepts>
TopicHit TopicSearch::longest(std::span<const std::uint64_t> words, const Accepts& accepts) const {
  TopicHit best;
  each_layer([&](const Listener& listener, const KeywordSet& /*set*/) {
    find_phrases(turn_->pack[listener.keywords.phrases], words, [&](Stretch found, std::uint32_t topic) {
      if (accepts(found)) consider({{topic}, found, reading_->letters(found)}, best);
    });
  });
  return best;
}

TopicHit TopicSearch::exact() const {
  return longest(reading_->words(), [&](Stretch found) {
    const StockPhrase& phrase = reading_->stock(found.first);
    if ((phrase.meanings & Stock::kCourtesy) == 0 || !phrase.words.covers(found)) return true;
    // "Good night" is not about the night. A farewell that is a keyword in full is the writer's to answer.
    return found.count == phrase.words.count && (!question_.empty() || (phrase.meanings & Stock::kHello) == 0);
  });
}

TopicHit TopicSearch::greeting() const {
  return longest(reading_->words(), [&](Stretch found) { return found.covers(reading_->stock(found.first).words); });
}

TopicHit TopicSearch::wildcard() const {
  TopicHit best;
  const auto search = [&](const KeywordSet& set) {
    for (const Keyword& keyword : turn_->pack[set.wildcards]) {
      const std::string_view pattern = turn_->pack[keyword.words];
      const std::optional<Stretch> found = find_wildcard(pattern, reading_->line());
      if (!found || reading_->is_all(*found, Stock::kCourtesy)) continue;
      consider({keyword.topic, *found, count_letters(pattern) - std::ranges::count(pattern, '*')}, best);
    }
  };
  each_layer([&](const Listener& listener, const KeywordSet& set) {
    if (listener.translated) search(turn_->pack[listener.translated]);
    search(set);
  });
  return best;
}

TopicHit TopicSearch::stem() const {
  return longest(reading_->stems(), [](Stretch /*found*/) { return true; });
}

TypoHit TopicSearch::typo(std::uint32_t most_edits) const {
  TypoHit best;
  each_layer([&](const Listener& listener, const KeywordSet& /*set*/) {
    for (TypoHit hit : reading_->find_typos(listener.keywords, most_edits)) {
      if (best.value != 0 && !hit.beats(best)) continue;
      hit.value = turn_->script.winner({hit.value}).number;
      const Topic& topic = turn_->pack[Ref<Topic>{hit.value}];
      if ((question_.empty() || (topic.flags & Topic::kForgives) != 0) && is_open_to_typos(*turn_, topic)) best = hit;
    }
  });
  return best;
}

Ref<Topic> TopicSearch::special(Ref<Topic> Listener::*which) const {
  TopicHit first;
  each_layer([&](const Listener& listener, const KeywordSet& /*set*/) {
    if (listener.*which) consider({listener.*which, {}, 1}, first);
  });
  return first.topic;
}

Ref<Topic> TopicSearch::nearest(Spelling& scratch) const {
  const Pack& pack = turn_->pack;
  Ref<Topic> best;
  std::uint32_t least_edits = 4;
  std::uint32_t most_letters = 0;
  each_layer([&](const Listener& listener, const KeywordSet& /*set*/) {
    const std::span<const WordShape> shapes = pack[listener.hints.shapes];
    const std::span<const SpeltWord> words = pack[listener.hints.words];
    if (shapes.empty() || shapes.size() != words.size()) return;
    for (std::size_t at = 0; at < reading_->size(); ++at) {
      if (reading_->stock(at).meanings != 0 || !scratch.assign(reading_->word(at))) continue;
      // At least half of the typed word must be left.
      const std::uint32_t limit = std::min({3U, least_edits, scratch.letters() / 2});
      for (const std::uint32_t position : scratch.alike(shapes, limit, kLeastSpeltLetters, kMostSpeltLetters)) {
        const std::uint32_t edits = scratch.edits_to(pack[words[position].text]);
        if (edits > limit || std::tuple(edits, most_letters) >= std::tuple(least_edits, scratch.letters())) continue;
        const Ref<Topic> topic = turn_->script.winner({words[position].value});
        if (!can_be_hinted(*turn_, pack[topic])) continue;
        best = topic;
        least_edits = edits;
        most_letters = scratch.letters();
      }
    }
  });
  return best;
}

}  // namespace burgh
