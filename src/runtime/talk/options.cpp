#include "runtime/talk/options.hpp"

#include <algorithm>

#include "runtime/core/sort_unique.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/select.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

bool is_shown(const Outlook& outlook, const Topic& topic) {
  return outlook.holds(topic.when) && !is_hidden(outlook, topic);
}

bool is_listed(const Outlook& outlook, const Topic& topic) {
  return (topic.flags & Topic::kListed) != 0 && outlook.holds(topic.listed_when);
}

/// Her topics that the player has learned a keyword of, in the order of the pack.
std::span<const Ref<Topic>> find_learned(const Outlook& outlook) {
  const Pack& pack = outlook.pack;
  const auto& words = outlook.memory.learned();
  std::vector<Ref<Topic>>& found = outlook.workspace.learned;
  found.clear();
  const auto add = [&](std::string_view keyword) {
    if (const Ref<Topic> topic = outlook.script.find_learned(keyword)) found.push_back(topic);
  };
  const auto keywords_of = [&](ScriptLayer layer) -> const KeywordSet& { return pack[pack[layer.script].keywords]; };
  std::size_t keyword_count = 0;
  for (const ScriptLayer layer : outlook.script.layers()) keyword_count += keywords_of(layer).plain.count;
  // Walk whichever is shorter: late in a game, the player knows far more words than any one speaker has.
  if (words.size() <= keyword_count) {
    for (const std::string& keyword : words) add(keyword);
  } else {
    for (const ScriptLayer layer : outlook.script.layers()) {
      for (const Range<Keyword> keywords : {keywords_of(layer).plain, keywords_of(layer).wildcards}) {
        for (const Keyword& keyword : pack[keywords]) {
          if (words.contains(pack[keyword.words])) add(pack[keyword.words]);
        }
      }
    }
  }
  sort_unique(found);
  return found;
}

/// Visits the written topics on offer, the listed first.
template <class Visit>
void for_each_topic(const Outlook& outlook, const Visit& visit) {
  const Pack& pack = outlook.pack;
  for (const ScriptLayer layer : outlook.script.layers()) {
    for (const TopicEntry entry : pack[pack[layer.script].listed]) {
      const Topic& topic = pack[entry.topic];
      if (outlook.script.winner(entry.topic) == entry.topic && is_listed(outlook, topic) && is_shown(outlook, topic))
        visit(topic);
    }
  }
  for (const Ref<Topic> ref : find_learned(outlook)) {
    if (!is_listed(outlook, pack[ref]) && is_shown(outlook, pack[ref])) visit(pack[ref]);
  }
}

void offer_responses(Turn& turn) {
  std::vector<ReplyOption>& options = turn.reply.options;
  for (const ScriptLayer layer : turn.script.layers()) {
    for (const TopicEntry entry : turn.pack[turn.script.question(layer, turn.conversation.question).responses]) {
      const Topic& topic = turn.pack[turn.script.winner(entry.topic)];
      const std::string_view key = turn.pack[topic.key];
      if (std::ranges::find(options, key, &ReplyOption::id) != options.end() || !is_shown(turn, topic)) continue;
      options.push_back({key, turn.tongue.label(topic), turn.heard(key)});
    }
  }
}

void offer_topics(Turn& turn) {
  const Pack& pack = turn.pack;
  std::vector<ReplyOption>& options = turn.reply.options;
  std::vector<ReplyOption>& heard = turn.workspace.heard;
  heard.clear();
  const auto offer = [&](std::string_view key, std::string_view label) {
    const bool is_heard = turn.heard(key);
    (is_heard ? heard : options).push_back({key, label, is_heard});
  };
  for_each_topic(turn, [&](const Topic& topic) { offer(pack[topic.key], turn.tongue.label(topic)); });
  for (const Basic& basic : kBasics) {
    if (turn.player.learned().contains(basic.key) && !turn.script.find_typed(basic.key))
      offer(basic.key, turn.tongue.phrase(basic.label).text);
  }
  options.insert(options.end(), heard.begin(), heard.end());
  const std::string_view label = turn.tongue.label(pack[turn.script.find(kGoodbyeKey)]);
  options.push_back({kGoodbyeKey, label.empty() ? turn.tongue.phrase(Phrase::kGoodbyeLabel).text : label});
}

}  // namespace

void offer_options(Turn& turn) {
  turn.reply.options.clear();
  if (!turn.conversation.open) return;
  if (!turn.conversation.question.empty()) offer_responses(turn);
  if (turn.reply.options.empty()) offer_topics(turn);
}

std::size_t count_unheard_topics(const Outlook& outlook) {
  std::size_t count = 0;
  for_each_topic(outlook, [&](const Topic& topic) {
    if (!outlook.heard(outlook.pack[topic.key]) && is_open(outlook, topic)) ++count;
  });
  return count;
}

}  // namespace burgh
