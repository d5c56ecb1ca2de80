// The C API: how a reply came about.

#include <deque>

#include "runtime/talk/trace.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace burgh::api {

static_assert(static_cast<int>(Verdict::kDeadEnd) == BURGH_VERDICT_DEAD_END);

/// A trace in the C API's structs.
struct LentExplanation {
  LentExplanation(const Pack& pack, Trace given) : trace(std::move(given)) {
    for (const TracedTopic& traced : trace.topics) {
      std::vector<burgh_weighed_answer>& own = answers.emplace_back();
      for (const TracedAnswer& each : traced.answers) {
        const auto beats = pack[each.answer->beats];
        const Beat first = beats.empty() ? Beat{} : beats.front();
        own.push_back({pack[first.line_id].data(), texts.emplace_back(outline_of(pack, first)).c_str(),
                       static_cast<std::uint8_t>(each.verdict), lend(each.gate)});
      }
      topics.push_back({pack[traced.topic->key].data(), pack[pack[traced.script].id].data(), traced.is_hidden,
                        lend(traced.gate), own.data(), own.size()});
    }
  }

  burgh_gate_check lend(const TracedGate& gate) {
    std::vector<burgh_field>& own = values.emplace_back();
    for (const auto& [name, number] : gate.values) own.push_back({name.c_str(), nullptr, number});
    return {or_null(gate.text), gate.held, own.data(), own.size()};
  }

  Trace trace;
  std::deque<std::string> texts;
  std::deque<std::vector<burgh_field>> values;
  std::deque<std::vector<burgh_weighed_answer>> answers;
  std::vector<burgh_weighed_topic> topics;
};

}  // namespace burgh::api

namespace api = burgh::api;

burgh_result burgh_keep_explanations(burgh_world world, bool keep) {
  return api::with_talk(world, [&](api::HostedTalk& talk) { talk.conversations.trace() = {.is_on = keep}; });
}

burgh_result burgh_explain_reply(burgh_world world, burgh_explanation* explanation) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    burgh_explanation& out = api::required(explanation, "explanation");
    if (!talk.conversations.trace().is_on) api::refuse(BURGH_ERROR_STATE, "call burgh_keep_explanations first");
    talk.explanation = std::make_shared<api::LentExplanation>(talk.town.pack(), talk.conversations.trace());
    const api::LentExplanation& lent = *talk.explanation;
    out = {api::or_null(lent.trace.words),
           api::or_null(lent.trace.matched),
           api::or_null(lent.trace.keyword),
           api::or_null(lent.trace.question),
           lent.topics.data(),
           lent.topics.size()};
  });
}
