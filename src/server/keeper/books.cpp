#include "server/keeper/books.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "runtime/state/codec.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostLoaded = 2048;

Row erasure_of(const std::string& key) {
  return {.change = Row::Change::kErase, .key = key};
}

/// What turns some rows of the town into others.
Rows differences(const RowsByKey& held, const Rows& wanted) {
  Rows changes;
  std::set<std::string_view> keys;
  for (const Row& row : wanted) {
    keys.insert(row.key);
    const auto found = held.find(row.key);
    const bool same = found != held.end() && found->second.number == row.number && found->second.bytes == row.bytes;
    if (!same) changes.push_back(row);
  }
  for (const auto& [key, row] : held) {
    if (!keys.contains(key)) changes.push_back(erasure_of(key));
  }
  return changes;
}

Rows without_replaced(const Rows& changes) {
  Rows kept;
  std::set<std::pair<std::string_view, std::string_view>> replaced;
  for (const Row& row : std::views::reverse(changes)) {
    if (replaced.contains({row.player, row.key})) continue;
    if (row.change != Row::Change::kAdd) replaced.emplace(row.player, row.key);
    kept.push_back(row);
  }
  std::ranges::reverse(kept);
  return kept;
}

}  // namespace

Rows Books::take_in(const StoreNews& news) {
  while (news.whole && !idle_.empty()) unload(idle_.front());
  for (const std::string& player : news.players) unload(player);
  Rows changes = news.whole ? differences(town_, news.rows) : without_replaced(news.rows);
  std::erase_if(changes, [](const Row& row) { return !row.player.empty(); });
  apply_to(world_, changes);
  for (const Row& row : changes) row.erases() ? void(town_.erase(row.key)) : void(town_[row.key] = row);
  return changes;
}

bool Books::is_loaded(const std::string& player) {
  const auto found = players_.find(player);
  if (found != players_.end()) idle_.splice(idle_.end(), idle_, found->second.place);
  return found != players_.end();
}

void Books::load(const std::string& player, Rows rows) {
  apply_to(world_, rows);
  Loaded& loaded = players_[player];
  loaded.place = idle_.insert(idle_.end(), player);
  for (Row& row : rows) {
    Row& kept = loaded.rows[row.key];
    kept = std::move(row);
  }
}

void Books::unload(const std::string& player) {
  const auto found = players_.find(player);
  if (found == players_.end()) return;
  drop_player(world_, player);
  idle_.erase(found->second.place);
  players_.erase(found);
}

void Books::trim() {
  while (players_.size() > kMostLoaded) unload(idle_.front());
}

PlayerView Books::view_of(const std::string& player) const {
  PlayerView view{player};
  for (const auto& [key, row] : players_.at(player).rows) {
    if (is_override(row)) view.overrides.push_back(row);
    if (key == kLanguageKey && !decode(row.bytes, view.language)) view.language.clear();
    if (row.kind() != "met") continue;
    // The row may still have a former id of hers.
    std::string id(row.name());
    burgh_resident resident{};
    if (burgh_find_resident(world_.handle(), id.c_str(), &resident) == BURGH_OK) id = world_.describe(resident).id;
    view.met.push_back(std::move(id));
  }
  std::ranges::sort(view.met);
  return view;
}

RowsByKey& Books::rows_of(const std::string& player) {
  return player.empty() ? town_ : players_.at(player).rows;
}

Rows Books::take_changes() {
  Rows rows;
  for (const burgh_change& change : world_.take_changes()) {
    const auto* bytes = static_cast<const std::byte*>(change.bytes);
    rows.push_back({static_cast<Row::Change>(change.kind),
                    change.player,
                    change.key,
                    change.number,
                    {bytes, bytes + change.size}});
  }
  return rows;
}

void Books::record(Row change) {
  RowsByKey& rows = rows_of(change.player);
  const auto found = rows.find(change.key);
  const bool exists = found != rows.end();
  if (change.player.empty() && !town_before_.contains(change.key)) {
    town_before_[change.key] = exists ? std::optional(found->second) : std::nullopt;
  }
  if (change.change == Row::Change::kErasePlayer) {
    rows.clear();
  } else if (change.erases()) {
    if (!exists) return;
    rows.erase(found);
  } else {
    const bool adds = change.change == Row::Change::kAdd;
    const double before = adds && exists ? found->second.number : 0;
    const double number = bounded_sum(before, change.number);
    if (exists && found->second.number == number && found->second.bytes == change.bytes) return;
    const Row& put = rows[change.key] = {Row::Change::kPut, change.player, change.key, number, change.bytes};
    // The database would overflow where the world stops at the greatest number, and the journal holds whole rows.
    if (number != before + change.number || change.player.empty()) change = put;
  }
  group_.push_back(std::move(change));
}

void Books::restore(const Rows& changes) {
  Rows rows;
  std::set<std::string> players;
  for (const Row& change : changes) {
    const auto found = town_.find(change.key);
    if (!change.player.empty()) {
      players.insert(change.player);
    } else {
      rows.push_back(found != town_.end() ? found->second : erasure_of(change.key));
    }
  }
  for (const std::string& player : players) {
    drop_player(world_, player);
    if (!players_.contains(player)) continue;
    for (const auto& [key, row] : rows_of(player)) rows.push_back(row);
  }
  apply_to(world_, rows);
}

void Books::gather() {
  for (Row& change : take_changes()) record(std::move(change));
}

bool Books::write(const Job& job, std::int64_t now_ms) {
  Desk desk{world_, now_ms, rows_of(job.player)};
  try {
    job.run(desk);
  } catch (...) {
    restore(take_changes());
    throw;
  }
  Rows changes = take_changes();
  if (std::ranges::any_of(changes,
                          [&](const Row& row) { return !row.player.empty() && !players_.contains(row.player); })) {
    restore(changes);
    throw std::logic_error("a job changed a player who was not loaded");
  }
  const bool erases = std::ranges::count(changes, Row::Change::kErasePlayer, &Row::change) != 0;
  for (Row& change : changes) record(std::move(change));
  for (Row& note : desk.notes) {
    note.player = job.player;
    record(std::move(note));
  }
  return erases;
}

void Books::read(const Job& job, std::int64_t now_ms) {
  Desk desk{world_, now_ms, rows_of(job.player)};
  job.run(desk);
}

Rows Books::changes() const {
  return without_replaced(group_);
}

void Books::keep_group() {
  group_.clear();
  town_before_.clear();
}

void Books::undo_group() {
  for (const Row& change : group_) unload(change.player);
  for (auto& [key, row] : town_before_) row ? void(town_[key] = std::move(*row)) : void(town_.erase(key));
  restore(group_);
  keep_group();
}

}  // namespace burgh::server
