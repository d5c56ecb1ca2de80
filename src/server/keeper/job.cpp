#include "server/keeper/job.hpp"

namespace burgh::server {
namespace {

std::string note_key(std::string_view name) {
  return std::string(kNoteKind).append("/").append(name);
}

}  // namespace

const Row* Desk::note(std::string_view name) const {
  const auto found = rows.find(note_key(name));
  return found == rows.end() ? nullptr : &found->second;
}

void Desk::keep_note(std::string_view name, double number, std::string_view text) {
  const auto bytes = std::as_bytes(std::span(text));
  notes.push_back({.key = note_key(name), .number = number, .bytes = {bytes.begin(), bytes.end()}});
}

void apply_to(World& world, std::span<const Row> rows) {
  std::vector<burgh_change> changes;
  changes.reserve(rows.size());
  for (const Row& row : rows) {
    if (row.kind() == kNoteKind) continue;
    changes.push_back({static_cast<std::uint8_t>(row.change), row.player.c_str(), row.key.c_str(), row.number,
                       row.bytes.data(), row.bytes.size()});
  }
  if (!changes.empty()) world.apply_changes(changes);
}

void drop_player(World& world, const std::string& player) {
  const burgh_change erasure{.kind = BURGH_CHANGE_ERASE_PLAYER, .player = player.c_str()};
  world.apply_changes({&erasure, 1});
}

}  // namespace burgh::server
