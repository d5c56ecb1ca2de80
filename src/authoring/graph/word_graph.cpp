#include "authoring/graph/word_graph.hpp"

#include <algorithm>

#include "authoring/talk/street_syntax.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/talk/match.hpp"
#include "runtime/talk/script_view.hpp"

namespace burgh {
namespace {

/// Calls `visit(topic, script)` for each topic of a speaker that no earlier layer replaces.
template <class Visit>
void each_winner(const Pack& pack, const ScriptView& speaker, const Visit& visit) {
  for (const ScriptLayer layer : speaker.layers()) {
    for (const Topic& topic : pack[pack[layer.script].topics]) {
      if (speaker.winner(pack.ref(topic)) == pack.ref(topic)) visit(topic, layer.script);
    }
  }
}

class GraphBuilder {
 public:
  explicit GraphBuilder(const Pack& pack) : pack_(pack) {}

  WordGraph build(Ref<Persona> guest) {
    std::set<Ref<Script>> spoken;
    for (const Persona& persona : pack_.all<Persona>()) {
      if ((persona.flags & Persona::kOnRoster) != 0 && pack_.ref(persona) != guest) continue;
      if (persona.talk) spoken.insert(persona.talk);
      for (const ScriptLayer layer : pack_[pack_[persona.talk].layers])
        graph_.speakers[layer.script].push_back(pack_.ref(persona));
    }
    for (const Ref<Script> script : spoken) add_speaker(ScriptView(pack_, script));
    for (const Script& script : pack_.all<Script>()) {
      for (const Topic& topic : pack_[script.topics]) {
        if (is_townwide(pack_[script.id], pack_[topic.key])) graph_.topics.emplace(pack_.ref(topic), pack_.ref(script));
      }
    }
    for (const auto& [topic, script] : graph_.topics) add_topic(topic);
    for (const Ref<Script> script : spoken) add_answerer(ScriptView(pack_, script));
    std::erase_if(graph_.facts, [](const auto& fact) { return fact.second.givers.empty(); });
    return std::move(graph_);
  }

 private:
  /// What a topic does that depends on who says it.
  void add_speaker(const ScriptView& speaker) {
    each_winner(pack_, speaker, [&](const Topic& topic, Ref<Script> script) {
      const Ref<Topic> from = pack_.ref(topic);
      graph_.topics.emplace(from, script);
      for (const Answer& answer : pack_[topic.answers]) {
        for (const Str key : {answer.next, answer.declined}) {
          if (!key.empty()) add_step(from, speaker.find(pack_[key]));
        }
        for (const Action& action : pack_[answer.actions]) {
          if (action.verb == Action::Verb::kAsk) add_question(speaker, from, pack_[action.name]);
        }
        if ((speaker.own().flags & Script::kAutoLinks) == 0) continue;
        for (const Beat& beat : pack_[answer.beats]) add_mentions(speaker, from, beat);
      }
    });
  }

  void add_step(Ref<Topic> from, Ref<Topic> to) {
    if (to && to != from) graph_.steps.emplace(from, to);
  }

  void add_question(const ScriptView& speaker, Ref<Topic> from, std::string_view id) {
    for (const ScriptLayer layer : speaker.layers()) {
      const KeywordSet& set = pack_[speaker.question(layer, id).keywords];
      for (const Range<Keyword> keywords : {set.plain, set.wildcards}) {
        for (const Keyword& keyword : pack_[keywords]) add_step(from, speaker.winner(keyword.topic));
      }
    }
  }

  void add_mentions(const ScriptView& speaker, Ref<Topic> from, const Beat& beat) {
    for (const Piece& piece : pack_[beat.pieces]) {
      if (piece.kind != Piece::Kind::kLiteral) continue;
      find_mentions(pack_, speaker, pack_[piece.text], line_, mentions_);
      for (const Mention& mention : mentions_) {
        const Topic& topic = pack_[mention.topic];
        if (mention.topic != from && (topic.flags & Topic::kBasic) == 0)
          graph_.words[pack_[topic.key]].givers.insert(from);
      }
    }
  }

  void add_topic(Ref<Topic> ref) {
    const Topic& topic = pack_[ref];
    add_gate(ref, topic.when);
    add_gate(ref, topic.listed_when);
    for (const Answer& answer : pack_[topic.answers]) {
      add_gate(ref, answer.when);
      for (const Beat& beat : pack_[answer.beats]) {
        for (const Piece& piece : pack_[beat.pieces]) add_piece(ref, piece);
      }
      for (const Action& action : pack_[answer.actions]) {
        using enum Action::Verb;
        if (action.verb == kSet || action.verb == kClear || action.verb == kAdd)
          graph_.flags[pack_[action.name]].givers.insert(ref);
        if (action.verb == kFact) graph_.facts[pack_[action.name]].givers.insert(ref);
        for (const ActionArgument& argument : pack_[action.arguments]) add_piece(ref, argument.value);
      }
    }
  }

  void add_piece(Ref<Topic> topic, const Piece& piece) {
    if (piece.kind == Piece::Kind::kLink) graph_.words[pack_[piece.words]].givers.insert(topic);
    if (piece.kind == Piece::Kind::kCounter) graph_.flags[pack_[piece.text]].takers.insert(topic);
    if (piece.kind == Piece::Kind::kFact) graph_.facts[pack_[piece.text]].takers.insert(topic);
  }

  void add_gate(Ref<Topic> topic, Gate gate) {
    for (const GateStep& step : pack_[gate]) {
      for (const Ref<GateTerm> side : {step.left, step.right}) {
        const GateTerm& term = pack_[side];
        if (term.kind == GateTerm::Kind::kFlag) graph_.flags[pack_[term.name]].takers.insert(topic);
        if (term.kind == GateTerm::Kind::kFact)
          graph_.facts[pack_[pack_[Ref<Fact>{term.record}].id]].takers.insert(topic);
      }
    }
  }

  void add_answerer(const ScriptView& speaker) {
    for (const ScriptLayer layer : speaker.layers()) {
      const KeywordSet& set = pack_[pack_[layer.script].keywords];
      for (const Range<Keyword> keywords : {set.plain, set.wildcards}) {
        for (const Keyword& keyword : pack_[keywords]) {
          const auto word = graph_.words.find(pack_[keyword.words]);
          if (word == graph_.words.end()) continue;
          const Ref<Topic> learned = speaker.find_learned(word->first);
          word->second.takers.insert(learned ? learned : speaker.winner(keyword.topic));
        }
      }
    }
  }

  const Pack& pack_;
  WordGraph graph_;
  CleanLine line_;
  std::vector<Mention> mentions_;
};

}  // namespace

WordGraph build_word_graph(const Pack& pack, Ref<Persona> guest) {
  return GraphBuilder(pack).build(guest);
}

WordGraph graph_around(const WordGraph& whole, const std::set<Ref<Topic>>& centre) {
  WordGraph part;
  const auto keep = [&](Ref<Topic> topic) {
    const auto found = whole.topics.find(topic);
    if (found == whole.topics.end()) return;
    part.topics.insert(*found);
    if (whole.speakers.contains(found->second)) part.speakers.insert(*whole.speakers.find(found->second));
  };
  const auto central = [&](std::set<Ref<Topic>> topics) {
    std::erase_if(topics, [&](Ref<Topic> topic) { return !centre.contains(topic); });
    return topics;
  };
  for (const auto table : {&WordGraph::words, &WordGraph::flags, &WordGraph::facts}) {
    for (const auto& [name, junction] : whole.*table) {
      Junction near{central(junction.givers), central(junction.takers)};
      const bool gives = !near.givers.empty();
      if (!gives && near.takers.empty()) continue;
      if (!near.takers.empty()) near.givers = junction.givers;
      if (gives) near.takers = junction.takers;
      std::ranges::for_each(near.givers, keep);
      std::ranges::for_each(near.takers, keep);
      (part.*table).emplace(name, std::move(near));
    }
  }
  std::ranges::for_each(centre, keep);
  for (const auto& step : whole.steps) {
    if (centre.contains(step.first) && centre.contains(step.second)) part.steps.insert(step);
  }
  return part;
}

std::set<Ref<Topic>> topics_of(const Pack& pack, Ref<Persona> character) {
  std::set<Ref<Topic>> topics;
  each_winner(pack, ScriptView(pack, pack[character].talk),
              [&](const Topic& topic, Ref<Script> /*script*/) { topics.insert(pack.ref(topic)); });
  return topics;
}

}  // namespace burgh
