// The C API: why someone free is doing what she is, and how a reply came about.

#include <algorithm>
#include <array>

#include "runtime/plan/free/free_time.hpp"
#include "runtime/talk/trace.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace burgh::api {
namespace {

// Each is in the order of its enum.
constexpr std::array kWishKinds{"place", "home", "stroll", "company"};
constexpr std::array kWishBars{"", "shut", "taken", "no_time", "rested"};
constexpr std::array kVerdicts{"given", "outranked", "shut", "spent", "spent_today", "on_duty", "dead_end"};

TownEvent without_blanks(TownEvent event) {
  std::erase_if(event.fields, [](const TownEvent::Field& field) {
    const auto* text = std::get_if<std::string>(&field.value);
    return text != nullptr && text->empty();
  });
  return event;
}

TownEvent wish_event(Plan& plan, const FreeOption& option) {
  const Pack& pack = plan.tools().pack;
  const std::string_view id = option.companion ? plan.subject(option.companion).id : pack[pack[option.place].id];
  return without_blanks({"wish",
                         {{"kind", kWishKinds.at(static_cast<std::size_t>(option.kind))},
                          {"id", std::string(id)},
                          {"bar", kWishBars.at(static_cast<std::size_t>(option.bar))},
                          {"score", option.score()},
                          {"appeal", option.appeal},
                          {"nearness", option.nearness},
                          {"novelty", option.novelty},
                          {"chance", option.chance}}});
}

std::deque<TownEvent> reason_events(Plan& plan, Ref<Resident> her, TimeMs time_ms) {
  const Traits traits = traits_of(plan, her);
  std::deque<TownEvent> events;
  events.push_back({"traits",
                    {{"haste", traits.haste},
                     {"patience", traits.patience},
                     {"sociability", traits.sociability},
                     {"curiosity", traits.curiosity},
                     {"homebody", traits.homebody}}});
  std::optional<Reasons> reasons = why(plan, her, time_ms);
  if (!reasons || reasons->options.empty()) return events;
  events.push_back(
      {"choice",
       {{"from_ms", static_cast<double>(reasons->from_ms)}, {"until_ms", static_cast<double>(reasons->until_ms)}}});
  std::vector<FreeOption>& options = reasons->options;
  events.push_back(wish_event(plan, options.at(reasons->chosen)));
  options.erase(options.begin() + static_cast<std::ptrdiff_t>(reasons->chosen));
  std::ranges::stable_sort(options, std::greater(), &FreeOption::score);
  for (const FreeOption& option : options) events.push_back(wish_event(plan, option));
  return events;
}

void add_gate_events(const TracedGate& gate, std::deque<TownEvent>& events) {
  if (gate.text.empty()) return;
  events.push_back({"gate", {{"text", std::string(gate.text)}, {"held", gate.held ? 1.0 : 0.0}}});
  events.push_back({"values"});
  for (const auto& [name, number] : gate.values) events.back().fields.push_back({name, number});
}

std::deque<TownEvent> trace_events(const Pack& pack, const Trace& trace) {
  std::deque<TownEvent> events;
  events.push_back(without_blanks({"line",
                                   {{"words", trace.words},
                                    {"matched", trace.matched},
                                    {"keyword", trace.keyword},
                                    {"question", trace.question}}}));
  for (const TracedTopic& topic : trace.topics) {
    events.push_back({"topic",
                      {{"id", std::string(pack[topic.topic->key])},
                       {"script", std::string(pack[pack[topic.script].id])},
                       {"hidden", topic.is_hidden ? 1.0 : 0.0}}});
    add_gate_events(topic.gate, events);
    for (const TracedAnswer& answer : topic.answers) {
      const auto beats = pack[answer.answer->beats];
      const Beat first = beats.empty() ? Beat{} : beats.front();
      events.push_back({"answer",
                        {{"line_id", std::string(pack[first.line_id])},
                         {"text", outline_of(pack, first)},
                         {"verdict", kVerdicts.at(static_cast<std::size_t>(answer.verdict))}}});
      add_gate_events(answer.gate, events);
    }
  }
  return events;
}

}  // namespace
}  // namespace burgh::api

namespace api = burgh::api;

burgh_result burgh_why(burgh_world world, burgh_resident resident, int64_t time_ms, const burgh_event** reasons,
                       size_t* count) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    const burgh::Ref<burgh::Resident> her = api::checked_resident(hosted.town, resident);
    hosted.reasons.lend(api::reason_events(hosted.town.plan(), her, api::checked_time(time_ms)),
                        api::required(reasons, "reasons"), api::required(count, "count"));
  });
}

burgh_result burgh_keep_explanations(burgh_world world, bool keep) {
  return api::with_talk(world, [&](api::HostedTalk& talk) { talk.conversations.trace() = {.is_on = keep}; });
}

burgh_result burgh_explain_reply(burgh_world world, const burgh_event** steps, size_t* count) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    if (!talk.conversations.trace().is_on) api::refuse(BURGH_ERROR_STATE, "call burgh_keep_explanations first");
    talk.explanation.lend(api::trace_events(talk.town.pack(), talk.conversations.trace()),
                          api::required(steps, "steps"), api::required(count, "count"));
  });
}
