#include "runtime/talk/options.hpp"

#include <algorithm>

#include "runtime/talk/select.hpp"

namespace burgh {
namespace {

void offer(Turn& turn, const Topic& topic) {
  std::vector<ReplyOption>& options = turn.reply.options;
  const std::string_view key = turn.pack[topic.key];
  if (std::ranges::find(options, key, &ReplyOption::id) != options.end()) return;
  if (!turn.holds(topic.when) || is_hidden(turn, topic)) return;
  const bool heard = turn.heard(key);
  const bool goes_last = heard || topic.kind == Topic::Kind::kResponse;
  const auto place = goes_last ? options.end() : std::ranges::find(options, true, &ReplyOption::heard);
  options.insert(place, {key, turn.pack[topic.label], heard});
}

void offer_responses(Turn& turn) {
  for (const ScriptLayer layer : turn.script.layers()) {
    for (const TopicEntry entry : turn.pack[turn.script.question(layer, turn.conversation.question).responses]) {
      offer(turn, turn.pack[turn.script.winner(entry.topic)]);
    }
  }
}

void offer_topics(Turn& turn) {
  const Pack& pack = turn.pack;
  for (const ScriptLayer layer : turn.script.layers()) {
    for (const TopicEntry entry : pack[pack[layer.script].listed]) {
      const Topic& topic = pack[entry.topic];
      if (turn.script.winner(entry.topic) == entry.topic && turn.holds(topic.listed_when)) offer(turn, topic);
    }
  }
  for (const std::string& keyword : turn.player.learned()) {
    if (const Ref<Topic> topic = turn.script.find_typed(keyword)) offer(turn, pack[topic]);
  }
  const Str label = pack[turn.script.find(kGoodbyeKey)].label;
  turn.reply.options.push_back({kGoodbyeKey, label.empty() ? "goodbye" : pack[label]});
}

}  // namespace

void offer_options(Turn& turn) {
  turn.reply.options.clear();
  if (!turn.conversation.open) return;
  if (!turn.conversation.question.empty()) offer_responses(turn);
  if (turn.reply.options.empty()) offer_topics(turn);
}

}  // namespace burgh
