#include "runtime/talk/trace.hpp"

#include <algorithm>
#include <optional>

#include "runtime/pack/writer_records.hpp"

namespace burgh {
namespace {

/// Nothing for a term that is only true or false, or that the clock shows.
std::optional<std::pair<std::string, double>> named_value(const Outlook& outlook, const GateTerm& term) {
  const std::string name(outlook.pack[term.name]);
  switch (term.kind) {
    case GateTerm::Kind::kFlag:
      return {{name, outlook.flag(name)}};
    case GateTerm::Kind::kGame:
      return {{"game." + name, outlook.game_value(name)}};
    case GateTerm::Kind::kFact: {
      const Ref<Fact> fact{term.record};
      return {{std::string(outlook.pack[outlook.pack[fact].id]), outlook.town.fact(fact, outlook.time_ms)}};
    }
    case GateTerm::Kind::kHeard:
      return {{"heard " + name, outlook.heard(name)}};
    case GateTerm::Kind::kVisits:
      return {{"visits", outlook.visits().all}};
    case GateTerm::Kind::kVisitsToday:
      return {{"visits today", outlook.visits().today}};
    case GateTerm::Kind::kVisitsThisWeek:
      return {{"visits this week", outlook.visits().this_week}};
    default:
      return std::nullopt;
  }
}

TracedGate trace_gate(const Outlook& outlook, Gate gate) {
  if (gate.empty()) return {};
  const Pack& pack = outlook.pack;
  const auto texts = pack.all<GateText>();
  const auto written =
      std::ranges::lower_bound(texts, gate.first, {}, [](const GateText& it) { return it.gate.first; });
  const bool is_kept = written != texts.end() && written->gate.first == gate.first;
  TracedGate traced{is_kept ? pack[written->text] : "?", outlook.holds(gate)};
  for (const GateStep& step : pack[gate]) {
    for (const Ref<GateTerm> side : {step.left, step.right}) {
      const auto value = named_value(outlook, pack[side]);
      if (value && std::ranges::count(traced.values, *value) == 0) traced.values.push_back(*value);
    }
  }
  return traced;
}

}  // namespace

std::string outline_of(const Pack& pack, const Beat& beat) {
  std::string text;
  for (const Piece& piece : pack[beat.pieces]) {
    text += piece.kind == Piece::Kind::kLiteral || piece.kind == Piece::Kind::kLink ? pack[piece.text] : "{}";
  }
  return text;
}

void Trace::add_match(const Outlook& outlook, std::string_view open_question, std::string_view line,
                      const Match& found) {
  matched = found.typed;
  keyword = found.keyword;
  question = open_question;
  CleanLine cleaned;
  std::vector<Mention> mentions;
  find_mentions(outlook.pack, outlook.script, line, cleaned, mentions);
  words = cleaned.text();
  for (const Mention& mention : mentions) {
    const Topic& topic = outlook.pack[mention.topic];
    if (is_hidden(outlook, topic) && std::ranges::count(topics, &topic, &TracedTopic::topic) == 0) {
      add_topic(outlook, topic, nullptr);
    }
  }
}

void Trace::add_topic(const Outlook& outlook, const Topic& topic, const Answer* given) {
  // Burgh's own line stands in for a cue that nobody wrote.
  if (topic.key.empty()) return;
  const Pack& pack = outlook.pack;
  TracedTopic traced{.topic = &topic, .is_hidden = is_hidden(outlook, topic), .gate = trace_gate(outlook, topic.when)};
  for (const ScriptLayer layer : outlook.script.layers()) {
    const Range<Topic> own = pack[layer.script].topics;
    if (pack.ref(topic).index() - own.first < own.count) traced.script = layer.script;
  }
  for (const Answer& answer : pack[topic.answers]) {
    const Verdict verdict = &answer == given   ? Verdict::kGiven
                            : traced.gate.held ? judge_answer(outlook, answer)
                                               : Verdict::kShut;
    traced.answers.push_back({&answer, verdict, trace_gate(outlook, answer.when)});
  }
  topics.push_back(std::move(traced));
}

}  // namespace burgh
