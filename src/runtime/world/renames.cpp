#include "runtime/world/renames.hpp"

#include <algorithm>

#include "runtime/talk/script_view.hpp"

namespace burgh {
namespace {

using Ids = std::vector<std::uint64_t>;

Ids once_ids(const Pack& pack, const Topic& topic) {
  Ids ids;
  for (const Answer& answer : pack[topic.answers]) {
    if ((answer.flags & Answer::kOnce) != 0) ids.push_back(answer.id);
  }
  return ids;
}

Ids without(Ids ids, const Ids& others) {
  std::erase_if(ids, [&](std::uint64_t id) { return std::ranges::count(others, id) != 0; });
  return ids;
}

/// A line with no id of its own is known by its words. So where as many `once` answers have come as have gone, they are
/// the same ones reworded, and a gift is not given twice.
void follow_rewording(const Pack& pack, const ScriptView& script, PlayerMemory& memory, std::string_view resident_id) {
  const auto& noted = memory.recall(resident_id).once_answers;
  for (std::size_t i = 0; i < noted.size(); ++i) {
    Ids now = once_ids(pack, pack[script.find(noted[i].topic)]);
    if (now.empty() || now == noted[i].ids) continue;
    Acquaintance& acquaintance = memory.acquaintance(resident_id);
    const Ids gone = without(noted[i].ids, now);
    const Ids come = without(now, noted[i].ids);
    for (std::size_t k = 0; k < gone.size() && gone.size() == come.size(); ++k) {
      if (acquaintance.spent(gone[k])) acquaintance.spend(come[k]);
    }
    acquaintance.once_answers[i].ids = std::move(now);
  }
}

}  // namespace

void note_once_answers(const Pack& pack, Ref<Script> script, Acquaintance& acquaintance) {
  const ScriptView view(pack, script);
  for (const ScriptLayer layer : view.layers()) {
    for (const Topic& topic : pack[pack[layer.script].topics]) {
      Ids ids = once_ids(pack, topic);
      if (std::ranges::none_of(ids, [&](std::uint64_t id) { return acquaintance.spent(id); })) continue;
      const std::string_view key = pack[topic.key];
      if (view.find(key) != pack.ref(topic)) continue;
      if (std::ranges::count(acquaintance.once_answers, key, &Acquaintance::OnceAnswers::topic) != 0) continue;
      acquaintance.once_answers.push_back({std::string(key), std::move(ids)});
    }
  }
}

const std::vector<Ref<Topic>>& Renames::renamed_topics() {
  if (renamed_topics_) return *renamed_topics_;
  std::vector<Ref<Topic>>& topics = renamed_topics_.emplace();
  for (const Topic& topic : town_.pack().all<Topic>()) {
    if (!topic.former_keys.empty()) topics.push_back(town_.pack().ref(topic));
  }
  return topics;
}

std::string_view Renames::current_id(std::string_view resident_id) const {
  const Ref<Resident> resident = town_.plan().find(resident_id);
  return resident ? town_.plan().subject(resident).id : resident_id;
}

void Renames::follow_topics(Player& player, const std::string& resident_id) {
  const Pack& pack = town_.pack();
  const Ref<Resident> resident = town_.plan().find(resident_id);
  if (!resident) return;
  const ScriptView script(pack, pack[town_.plan().subject(resident).persona].talk);
  for (const Ref<Topic> topic : renamed_topics()) {
    const std::string_view key = pack[pack[topic].key];
    if (!script.find(key) || script.winner(topic) != topic) continue;
    for (const Word& word : pack[pack[topic].former_keys]) {
      const std::string_view former = pack[word.text];
      if (script.find(former)) continue;
      if (player.memory.recall(resident_id).remembers(former)) {
        player.memory.acquaintance(resident_id).rename_topic(former, key);
      }
      for (GivenAnswer* given : {&player.conversation.asked_by, &player.conversation.exchange}) {
        if (player.speaker != resident_id || given->topic != former) continue;
        given->topic = key;
        player.talk_changed = true;
      }
    }
  }
  follow_rewording(pack, script, player.memory, resident_id);
}

void Renames::follow(Player& player) {
  const Pack& pack = town_.pack();
  PlayerMemory& memory = player.memory;
  for (const RenamedFlag& flag : pack.all<RenamedFlag>()) {
    for (const Word& former : pack[flag.former_ids]) memory.rename_flag(std::string(pack[former.text]), pack[flag.id]);
  }
  for (const Ref<Topic> topic : renamed_topics()) {
    for (const Word& former : pack[pack[topic].former_keys]) {
      if (memory.learned().contains(pack[former.text])) memory.learn(pack[pack[topic].key]);
    }
  }
  if (const std::string_view id = current_id(player.speaker); id != player.speaker) {
    player.speaker = id;
    player.talk_changed = true;
  }
  std::vector<std::string> met;
  for (const auto& [id, acquaintance] : memory.acquaintances()) met.push_back(id);
  for (const std::string& saved_id : met) {
    const std::string id(current_id(saved_id));
    if (id != saved_id) memory.rename_acquaintance(saved_id, id);
    follow_topics(player, id);
  }
}

void Renames::follow_leases(Players& players) const {
  for (const auto& [saved_id, leases] : players.leases()) {
    const std::string_view id = current_id(saved_id);
    if (id == saved_id || leases.empty()) continue;
    std::vector<Lease>& moved = players.edit_leases(id);
    moved.insert(moved.begin(), leases.begin(), leases.end());
    players.edit_leases(saved_id).clear();
  }
}

}  // namespace burgh
