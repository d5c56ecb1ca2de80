#include "authoring/talk/talk_names.hpp"

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/gates/gate_words.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/talk/compile_script.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {
namespace {

using UseOfName = NameUse::Role;

void note_topic(const TopicSyntax& topic) {
  if (!topic.cue.text.empty()) {
    const std::string key = topic_key(topic.cue.text);
    NamesSeen::note("topic", key, UseOfName::kDefines, topic.cue.where, key);
  }
  if (!topic.cue.text.empty() || !topic.question.text.empty()) return;
  const std::string key = clean(topic.keywords.front().text, CleanLine::Stars::kKeep);
  for (const Snippet& keyword : topic.keywords)
    NamesSeen::note("topic", clean(keyword.text, CleanLine::Stars::kKeep), UseOfName::kDefines, keyword.where, key);
}

void note_street_keys(const TopicSyntax& topic) {
  const auto after = [](const Snippet& text, const std::string& word) {
    const bool has_word = lower_ascii(text.text).starts_with(word + " ");
    return has_word ? std::optional(text.part(word.size())) : std::nullopt;
  };
  const Snippet* trigger = find_field(topic.fields, "on");
  if (const std::optional<Snippet> place = trigger != nullptr ? after(*trigger, "enter") : std::nullopt)
    NamesSeen::note("place", place->text, UseOfName::kReads, place->where);
  for (const Snippet& role : field_items(topic.fields, "roles")) {
    const std::size_t sign = role.text.find('=');
    const bool is_bare = sign == std::string::npos;
    const Snippet who = is_bare ? role : role.part(sign + 1);
    if (!after(who, "tag"))
      NamesSeen::note("character", who.text, UseOfName::kReads, who.where, is_bare ? who.text : "");
  }
}

}  // namespace

void note_talk_names(const std::vector<TalkFile>& files, TalkContext& context) {
  if (!NamesSeen::is_wanted()) return;
  const TalkIndex& index = context.index;
  for (const TalkFile& file : files) {
    for (const Snippet& name : field_items(file.syntax.fields, "include"))
      NamesSeen::note("script", name.text.substr(0, name.text.rfind(".talk")), UseOfName::kReads, name.where);
    for (const TopicSyntax& topic : file.syntax.topics) {
      note_topic(topic);
      note_street_keys(topic);
    }
  }
  for (const std::string& term : context.gates.words().names()) {
    const std::optional<GateTerm> meaning = context.gates.words().find(term);
    if (!meaning || meaning->kind != GateTerm::Kind::kFact) NamesSeen::note("term", term, UseOfName::kDefines, {});
  }
  // By now a link holds the keyword that it was found to mean.
  const Pack pack = Pack::open(context.builder.finish()).value();
  for (const auto& [piece, words] : index.links)
    NamesSeen::note("topic", pack[pack[piece].words], UseOfName::kReads, words.where);
  for (const auto& [script, key] : index.gotos) NamesSeen::note("topic", key.text, UseOfName::kReads, key.where);
  for (const GateMention& mention : context.gates.mentions()) {
    if (mention.kind == GateTerm::Kind::kHeard)
      NamesSeen::note("topic", topic_key(mention.name), UseOfName::kReads, mention.where);
    if (mention.kind == GateTerm::Kind::kFlag) NamesSeen::note("flag", mention.name, UseOfName::kReads, mention.where);
  }
  for (const auto& [verb, name] : index.flag_writes) NamesSeen::note("flag", name.text, UseOfName::kSets, name.where);
  for (const Snippet& name : index.counters) NamesSeen::note("flag", name.text, UseOfName::kReads, name.where);
  for (const auto& [script, name] : index.listeners)
    NamesSeen::note("question", name.text, UseOfName::kDefines, name.where);
  for (const auto& [script, name] : index.asks) NamesSeen::note("question", name.text, UseOfName::kReads, name.where);
  for (const Snippet& name : index.saved_answers) NamesSeen::note("question", name.text, UseOfName::kReads, name.where);
}

}  // namespace burgh
