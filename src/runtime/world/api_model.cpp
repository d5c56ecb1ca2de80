// The C API: a language model, behind a fence.

#include "runtime/talk/model/fence.hpp"
#include "runtime/world/hosted_journal.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace burgh::api {

struct LentPrompt {
  Prompt prompt;
  std::vector<burgh_message> messages;
  burgh_prompt lent{};
};

}  // namespace burgh::api

namespace api = burgh::api;

namespace {

const burgh_prompt& lend_prompt(api::HostedTalk& talk, burgh::Prompt prompt) {
  talk.prompt = std::make_shared<api::LentPrompt>(api::LentPrompt{std::move(prompt)});
  auto& [kept, messages, lent] = *talk.prompt;
  for (const burgh::Prompt::Message& message : kept.messages)
    messages.push_back({message.role, message.content.c_str()});
  return lent = {kept.id, messages.data(), messages.size(), kept.schema.c_str()};
}

template <class Speak>
burgh_result give_fenced(burgh_world world, const burgh_turn* turn, burgh_fenced* fenced, api::Move move, Speak speak) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    burgh_fenced& out = api::required(fenced, "fenced");
    const burgh::Address address = api::checked_turn(talk.town, turn);
    burgh::Fence fence(talk.players[""].model_use, talk.players[address.player].model_use);
    const api::Scribe scribe(talk, address, move);
    api::value(speak(talk, address, fence));
    out = {.stopped = fence.stopped};
    if (!fence.prompt) {
      scribe.write();
      out.reply = &talk.reply.fill(talk.town.pack(), talk.conversations.reply(),
                                   talk.players[address.player].conversation.open);
      return;
    }
    talk.players.edit("").model_use.spend(address.time_ms);
    talk.players.edit(address.player).model_use.spend(address.time_ms);
    out.prompt = &lend_prompt(talk, std::move(*fence.prompt));
  });
}

}  // namespace

burgh_result burgh_say_or_prompt(burgh_world world, const burgh_turn* turn, const char* line, size_t size,
                                 burgh_fenced* fenced) {
  return give_fenced(world, turn, fenced, api::Move::kSay,
                     [&](api::HostedTalk& talk, const burgh::Address& address, auto& fence) {
                       return talk.conversations.say(address, api::kept_line(talk, line, size), &fence);
                     });
}

burgh_result burgh_hand_back(burgh_world world, const burgh_turn* turn, uint64_t prompt_id, const char* text,
                             const char* verb, burgh_fenced* fenced) {
  return give_fenced(world, turn, fenced, api::Move::kHandBack,
                     [&](api::HostedTalk& talk, const burgh::Address& address, auto& fence) {
                       const std::string chosen = verb == nullptr ? "" : verb;
                       std::optional<burgh::Generated> generated;
                       if (text != nullptr) generated = {talk.line.assign(text), chosen};
                       return talk.conversations.hand_back(address, prompt_id, generated, fence);
                     });
}

burgh_result burgh_switch_model(burgh_world world, bool on) {
  return api::with_talk(world, [&](api::HostedTalk& talk) { talk.players.edit("").model_use.set_off(!on); });
}

burgh_result burgh_describe_model(burgh_world world, const char* player, int64_t time_ms, burgh_model_info* info) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const auto& settings = talk.town.pack().only<burgh::ModelSettings>();
    const burgh::TimeMs now_ms = api::checked_time(time_ms);
    api::required(info, "info") = {
        .on = !talk.players[""].model_use.is_off(),
        .prompts = talk.players[api::optional_name(player, "player")].model_use.prompts(now_ms),
        .budget = player == nullptr ? settings.daily_total : settings.daily_per_player,
        .resets_ms = burgh::ModelUse::day_end(now_ms)};
  });
}
