// The C API: saves and rows.

#include "runtime/world/hosted_talk.hpp"
#include "runtime/world/limits.hpp"

namespace api = burgh::api;

namespace {

using Change = burgh::Row::Change;
static_assert(static_cast<int>(Change::kEraseAll) == BURGH_CHANGE_ERASE_ALL);

burgh::Row checked_row(const burgh_change& change) {
  if (change.kind > BURGH_CHANGE_ERASE_ALL)
    api::refuse(BURGH_ERROR_ARGUMENT, "a change's `kind` is not a burgh_change_kind");
  burgh::Row row{static_cast<Change>(change.kind)};
  if (change.kind == BURGH_CHANGE_ERASE_ALL) return row;
  const bool is_towns = change.kind != BURGH_CHANGE_ERASE_PLAYER && api::text(change.player, "player").empty();
  if (!is_towns) row.player = api::checked_name(change.player, "player");
  if (change.kind == BURGH_CHANGE_ERASE_PLAYER) return row;
  row.key = api::text(change.key, "key");
  if (row.key.size() > api::kLongestRowKey) api::refuse(BURGH_ERROR_ARGUMENT, "`key` must be at most 4,096 bytes");
  if (change.kind == BURGH_CHANGE_ERASE) return row;
  row.number = api::checked_number(change.number, "number");
  const auto bytes = api::checked_save(change.bytes, change.size);
  row.bytes.assign(bytes.begin(), bytes.end());
  return row;
}

}  // namespace

burgh_result burgh_save(burgh_world world, const char* player, const void** bytes, size_t* size) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(bytes, "bytes");
    api::required(size, "size");
    burgh::Bytes saved = talk.saving.save(api::optional_name(player, "player"));
    if (saved.size() > api::kLargestSave) {
      api::refuse(BURGH_ERROR_STATE, "the save would be over 2 GB; save each player apart, or store the rows");
    }
    talk.save = std::move(saved);
    *bytes = talk.save.data();
    *size = talk.save.size();
  });
}

burgh_result burgh_load(burgh_world world, const void* bytes, size_t size) {
  return api::with_talk(world,
                        [&](api::HostedTalk& talk) { api::value(talk.saving.load(api::checked_save(bytes, size))); });
}

burgh_result burgh_take_changes(burgh_world world, const burgh_change** changes, size_t* count) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(changes, "changes");
    api::required(count, "count");
    talk.rows = api::value(talk.saving.take_changes());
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
