// The C API: conversation.

#include "runtime/world/hosted_journal.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace api = burgh::api;

namespace {

template <class Speak>
burgh_result give_reply(burgh_world world, const burgh_turn* turn, const burgh_reply** reply, api::Move move,
                        Speak speak) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const burgh_reply*& out = api::required(reply, "reply");
    const burgh::Address address = api::checked_turn(talk.town, turn);
    const api::Scribe scribe(talk, address, move);
    api::value(speak(talk, address));
    scribe.write();
    out =
        &talk.reply.fill(talk.town.pack(), talk.conversations.reply(), talk.players[address.player].conversation.open);
  });
}

}  // namespace

burgh_result burgh_greet(burgh_world world, const burgh_turn* turn, const burgh_reply** reply) {
  return give_reply(world, turn, reply, api::Move::kGreet, [](api::HostedTalk& talk, const burgh::Address& address) {
    return talk.conversations.greet(address);
  });
}

burgh_result burgh_say(burgh_world world, const burgh_turn* turn, const char* line, size_t size,
                       const burgh_reply** reply) {
  return give_reply(world, turn, reply, api::Move::kSay, [&](api::HostedTalk& talk, const burgh::Address& address) {
    return talk.conversations.say(address, api::kept_line(talk, line, size));
  });
}

burgh_result burgh_choose(burgh_world world, const burgh_turn* turn, const char* option, const burgh_reply** reply) {
  return give_reply(world, turn, reply, api::Move::kChoose, [&](api::HostedTalk& talk, const burgh::Address& address) {
    return talk.conversations.choose(address, api::kept_line(talk, option, api::text(option, "option").size()));
  });
}

burgh_result burgh_cue(burgh_world world, const burgh_turn* turn, const char* cue, const burgh_field* arguments,
                       size_t argument_count, const burgh_reply** reply) {
  return give_reply(world, turn, reply, api::Move::kOther, [&](api::HostedTalk& talk, const burgh::Address& address) {
    const std::vector<burgh::CueArgument> given = api::checked_arguments(arguments, argument_count);
    return talk.conversations.cue(address, api::kept_line(talk, cue, api::text(cue, "cue").size()), given);
  });
}

burgh_result burgh_settle(burgh_world world, const burgh_turn* turn, bool confirmed, const burgh_reply** reply) {
  return give_reply(world, turn, reply, api::Move::kOther, [&](api::HostedTalk& talk, const burgh::Address& address) {
    return talk.conversations.settle(address, confirmed);
  });
}

burgh_result burgh_leave(burgh_world world, const char* player, int64_t now_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    talk.conversations.leave(api::checked_name(player, "player"), api::checked_time(now_ms));
  });
}

burgh_result burgh_talking_to(burgh_world world, const char* player, burgh_resident* resident) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const auto speaker = talk.conversations.talking_to(api::checked_name(player, "player"));
    api::required(resident, "resident") = speaker ? api::to_c(talk.town, speaker) : burgh_resident{};
  });
}
