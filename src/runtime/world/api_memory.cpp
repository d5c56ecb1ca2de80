// The C API: players' memory, and saving.

#include "runtime/world/hosted_journal.hpp"
#include "runtime/world/hosted_street.hpp"

namespace api = burgh::api;

namespace {

using Change = burgh::Row::Change;
static_assert(static_cast<int>(Change::kEraseAll) == BURGH_ERASE_ALL);

/// A game may go on using a flag's former name.
std::string_view checked_flag(const burgh::Pack& pack, const char* flag) {
  const std::string_view name = api::checked_name(flag, "flag");
  const auto renamed = pack.find_renamed<burgh::RenamedFlag>(name);
  return renamed ? pack[pack[renamed].id] : name;
}

burgh::TimeMs checked_until(int64_t until_ms) {
  return until_ms == BURGH_NEVER ? burgh::kNever : api::checked_time(until_ms);
}

/// Checks them all before any is answered for.
std::span<const burgh_resident> checked_residents(burgh::RunningTown& town, const burgh_resident* first, size_t count) {
  const auto residents = api::items(first, count, "residents");
  for (const burgh_resident resident : residents) api::checked_resident(town, resident);
  return residents;
}

burgh::Row checked_row(const burgh_change& change) {
  if (change.kind > BURGH_ERASE_ALL) api::refuse(BURGH_ERROR_ARGUMENT, "a change's `kind` is not a burgh_change_kind");
  burgh::Row row{static_cast<Change>(change.kind)};
  if (change.kind == BURGH_ERASE_ALL) return row;
  const bool is_towns = change.kind != BURGH_ERASE_PLAYER && api::text(change.player, "player").empty();
  if (!is_towns) row.player = api::checked_name(change.player, "player");
  if (change.kind == BURGH_ERASE_PLAYER) return row;
  row.key = api::text(change.key, "key");
  if (change.kind == BURGH_ERASE) return row;
  row.number = api::checked_number(change.number, "number");
  const auto bytes = api::items(static_cast<const std::byte*>(change.bytes), change.size, "bytes");
  row.bytes.assign(bytes.begin(), bytes.end());
  return row;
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

burgh_result burgh_set_flag(burgh_world world, const char* player, const char* flag, double value, int64_t until_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    talk.players.edit(api::checked_name(player, "player"))
        .memory.set_flag(checked_flag(talk.town.pack(), flag), api::checked_number(value, "value"),
                         checked_until(until_ms));
  });
}

burgh_result burgh_add_to_flag(burgh_world world, const char* player, const char* flag, double amount, int64_t time_ms,
                               int64_t until_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    talk.players.edit(api::checked_name(player, "player"))
        .memory.add_to_flag(checked_flag(talk.town.pack(), flag), api::checked_number(amount, "amount"),
                            api::checked_time(time_ms), checked_until(until_ms));
  });
}

burgh_result burgh_forget_player(burgh_world world, const char* player, int64_t time_ms) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const std::string id(api::checked_name(player, "player"));
    talk.conversations.release_all(id, api::checked_time(time_ms));
    talk.town.edits().disown(id);
    talk.saving.forget(id);
    if (talk.street) talk.street->street.listeners().forget(id);
    if (api::KeptJournal* kept = api::journal_of(talk, id)) kept->journal.turns.clear();
  });
}

burgh_result burgh_save(burgh_world world, const char* player, const void** bytes, size_t* size) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(bytes, "bytes");
    api::required(size, "size");
    talk.save = talk.saving.save(player == nullptr ? "" : api::checked_name(player, "player"));
    *bytes = talk.save.data();
    *size = talk.save.size();
  });
}

burgh_result burgh_load(burgh_world world, const void* bytes, size_t size) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::value(talk.saving.load(api::items(static_cast<const std::byte*>(bytes), size, "bytes")));
  });
}

burgh_result burgh_take_changes(burgh_world world, const burgh_change** changes, size_t* count) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(changes, "changes");
    api::required(count, "count");
    talk.rows = talk.saving.take_changes();
    talk.changes.clear();
    for (const burgh::Row& row : talk.rows) {
      // A database would take a null pointer for NULL.
      const void* bytes = row.bytes.empty() ? static_cast<const void*>("") : row.bytes.data();
      talk.changes.push_back(
          {static_cast<uint8_t>(row.change), row.player.c_str(), row.key.c_str(), row.number, bytes, row.bytes.size()});
    }
    *changes = talk.changes.data();
    *count = talk.changes.size();
  });
}

burgh_result burgh_apply_changes(burgh_world world, const burgh_change* changes, size_t count) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    burgh::Rows rows;
    for (const burgh_change& change : api::items(changes, count, "changes")) rows.push_back(checked_row(change));
    api::value(talk.saving.apply(rows));
  });
}

burgh_result burgh_unload_player(burgh_world world, const char* player) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::value(talk.saving.unload(std::string(api::checked_name(player, "player"))));
  });
}
