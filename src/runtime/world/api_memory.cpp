// The C API: players' memory.

#include "runtime/world/hosted_journal.hpp"
#include "runtime/world/hosted_street.hpp"

namespace api = burgh::api;

namespace {

/// A game may go on using a flag's former name.
std::string_view checked_flag(const burgh::Pack& pack, const char* flag) {
  const std::string_view name = api::checked_name(flag, "flag");
  const auto renamed = pack.find_renamed<burgh::RenamedFlag>(name);
  return renamed ? pack[pack[renamed].id] : name;
}

struct FlagEdit {
  burgh::PlayerMemory& memory;
  std::string_view name;
  burgh::TimeMs until_ms;
};

/// Checks everything before the player is touched.
FlagEdit begin_flag_edit(api::HostedTalk& talk, const char* player, const char* flag, double number, int64_t now_ms,
                         int64_t until_ms) {
  const std::string_view id = api::checked_name(player, "player");
  const std::string_view name = checked_flag(talk.town.pack(), flag);
  const burgh::TimeMs end_ms = until_ms == BURGH_NEVER ? burgh::kNever : api::checked_time(until_ms);
  api::checked_time(now_ms);
  burgh::PlayerMemory& memory = talk.players.edit(id).memory;
  const bool takes_room = number != 0 || end_ms != burgh::kNever;
  if (takes_room && !memory.make_room_for_flag(name, now_ms)) {
    api::refuse(BURGH_ERROR_STATE, "there is no room for more than " + std::to_string(burgh::PlayerMemory::kMostFlags) +
                                       " flags of one player; set some to 0");
  }
  return {memory, name, end_ms};
}

void end_flag_edit(api::HostedTalk& talk, const FlagEdit& edit) {
  if (edit.memory.flag(edit.name, burgh::kNever) == 0) talk.saving.note_erasure();
}

/// Now, and from each later moment at which they were to follow him.
void release_followers(burgh::RunningTown& town, std::string_view player, burgh::TimeMs now_ms) {
  std::vector<std::pair<burgh::Viewed, burgh::TimeMs>> orders;
  for (const auto& [view, list] : town.deviations().residents) {
    for (auto item = list.rbegin(); item != list.rend(); ++item) {
      if (item->follows_player() && item->leader == player) orders.emplace_back(view, std::max(item->from_ms, now_ms));
      if (item->from_ms <= now_ms) break;
    }
  }
  for (const auto& [view, from_ms] : orders) {
    if (const auto her = town.plan().find(view.resident))
      town.edits().set_override(her, view.player, {}, from_ms, now_ms);
  }
}

/// Checks them all before any is answered for.
std::span<const burgh_resident> checked_residents(burgh::RunningTown& town, const burgh_resident* first, size_t count) {
  const auto residents = api::items(first, count, "residents");
  for (const burgh_resident resident : residents) api::checked_resident(town, resident);
  return residents;
}

}  // namespace

burgh_result burgh_have_met(burgh_world world, const char* player, const burgh_resident* residents, size_t count,
                            bool* met) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const burgh::PlayerMemory& memory = talk.players[api::checked_name(player, "player")].memory;
    bool* out = api::items(met, count, "met").data();
    for (const burgh_resident resident : checked_residents(talk.town, residents, count)) {
      *out++ = memory.has_met(talk.town.plan().subject(api::checked_resident(talk.town, resident)).id);
    }
  });
}

burgh_result burgh_count_unheard(burgh_world world, const burgh_turn* turn, const burgh_resident* residents,
                                 size_t count, uint32_t* unheard) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const burgh::Address address = api::checked_turn(talk.town, turn);
    uint32_t* out = api::items(unheard, count, "unheard").data();
    for (const burgh_resident resident : checked_residents(talk.town, residents, count)) {
      *out++ =
          static_cast<uint32_t>(talk.conversations.count_unheard(address, api::checked_resident(talk.town, resident)));
    }
  });
}

burgh_result burgh_read_flag(burgh_world world, const char* player, const char* flag, int64_t time_ms, double* value) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const burgh::PlayerMemory& memory = talk.players[api::checked_name(player, "player")].memory;
    api::required(value, "value") = memory.flag(checked_flag(talk.town.pack(), flag), api::checked_time(time_ms));
  });
}

burgh_result burgh_set_flag(burgh_world world, const char* player, const char* flag, double value, int64_t now_ms,
                            int64_t until_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const FlagEdit edit = begin_flag_edit(talk, player, flag, api::checked_number(value, "value"), now_ms, until_ms);
    edit.memory.set_flag(edit.name, value, edit.until_ms);
    end_flag_edit(talk, edit);
  });
}

burgh_result burgh_add_to_flag(burgh_world world, const char* player, const char* flag, double amount, int64_t now_ms,
                               int64_t until_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const FlagEdit edit = begin_flag_edit(talk, player, flag, api::checked_number(amount, "amount"), now_ms, until_ms);
    edit.memory.add_to_flag(edit.name, amount, now_ms, edit.until_ms);
    end_flag_edit(talk, edit);
  });
}

burgh_result burgh_forget_player(burgh_world world, const char* player, int64_t now_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const std::string id(api::checked_name(player, "player"));
    talk.conversations.release_all(id, api::checked_time(now_ms));
    release_followers(talk.town, id, now_ms);
    talk.town.edits().disown(id);
    talk.saving.forget(id);
    if (talk.street) talk.street->street.listeners().forget(id);
    if (api::KeptJournal* kept = api::journal_of(talk, id)) kept->journal.turns.clear();
  });
}
