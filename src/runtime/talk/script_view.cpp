#include "runtime/talk/script_view.hpp"

#include "runtime/talk/keywords.hpp"

namespace burgh {

std::string response_key(std::string_view question, std::string_view words) {
  return std::string(question).append("? ").append(words);
}

Ref<Topic> ScriptView::find_in(Ref<KeywordSet> Script::*set, std::string_view words) const {
  const Pack& pack = *pack_;
  const std::uint64_t hash = hash_phrase(words);
  for (const ScriptLayer layer : layers_) {
    if (const Ref<Topic> topic = find_keyword(pack, pack[pack[layer.script].*set], words, hash)) return topic;
  }
  return {};
}

Ref<Topic> ScriptView::find_typed(std::string_view words) const {
  const Ref<Topic> topic = find_in(&Script::keywords, words);
  return topic ? winner(topic) : topic;
}

Ref<Topic> ScriptView::find_learned(std::string_view words) const {
  return words.find('*') == words.npos ? find_typed(words) : find(words);
}

Ref<Topic> ScriptView::winner(Ref<Topic> topic) const {
  const bool is_own = topic.index() - script_->topics.first < script_->topics.count;
  return is_own ? topic : find((*pack_)[(*pack_)[topic].key]);
}

const Question& ScriptView::question(ScriptLayer layer, std::string_view id) const {
  const Pack& pack = *pack_;
  for (const Question& question : pack[pack[layer.script].questions]) {
    if (pack[question.id] == id) return question;
  }
  return pack[Ref<Question>{}];
}

}  // namespace burgh
