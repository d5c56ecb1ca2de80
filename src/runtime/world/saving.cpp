#include "runtime/world/saving.hpp"

#include <algorithm>
#include <iterator>

#include "runtime/state/deviation_rows.hpp"
#include "runtime/state/snapshot.hpp"

namespace burgh {
namespace {

constexpr std::size_t kMostUntakenErasures = 1000;
/// Past that, the notes are dropped this often.
constexpr std::size_t kErasuresToAClearing = 100;

Row erasure(const std::string& player) {
  return {player.empty() ? Row::Change::kEraseAll : Row::Change::kErasePlayer, player};
}

Result<void> check(std::span<const Row> rows) {
  for (const Row& row : rows) {
    const Result<void> sound = is_deviation(row) ? check_deviation(row) : Players().apply_row(row);
    if (sound) continue;
    const std::string whose = row.player.empty() ? "the town" : "the player \"" + row.player + "\"";
    return fail(sound.error().fault, "cannot read \"" + row.key + "\" of " + whose + ": " + sound.error().message);
  }
  return {};
}

}  // namespace

Rows Saving::rows_of(std::string_view player) const {
  Rows rows;
  if (player.empty()) {
    write_rows(town_.deviations(), Which::kAll, rows);
    players_.write_rows(Which::kAll, rows);
  } else {
    write_view_rows(town_.deviations(), player, rows);
    players_.write_rows(Which::kAll, player, rows);
  }
  return rows;
}

Bytes Saving::save(std::string_view player) const {
  return write_snapshot({std::string(player), rows_of(player)});
}

Result<void> Saving::load(std::span<const std::byte> bytes) {
  return read_snapshot(bytes).and_then([&](Snapshot&& snapshot) {
    snapshot.rows.insert(snapshot.rows.begin(), erasure(snapshot.player));
    return check(snapshot.rows).map([&] {
      commit(snapshot.rows);
      replaced_.insert(snapshot.player);
      if (snapshot.player.empty()) erasures_ = 0;
    });
  });
}

void Saving::take_over(const Saving& other) {
  players_ = other.players_;
  replaced_ = other.replaced_;
  has_store_ = other.has_store_;
  erasures_ = other.erasures_;
  renames_.follow_leases(players_);
  for (const std::string& player : players_.ids()) renames_.follow(players_.edit(player));
}

Result<Rows> Saving::take_changes() {
  if (erasures_ > kMostUntakenErasures) {
    return fail(Fault::kState,
                "the world has stopped keeping its changes, since none were taken or applied in its first 1,000 "
                "erasures; save and load it to begin again");
  }
  has_store_ = true;
  Rows rows;
  if (replaced_.contains("")) {
    replaced_ = {""};
  } else {
    write_rows(town_.deviations(), Which::kChanged, rows);
    players_.write_rows(Which::kChanged, rows);
    std::erase_if(rows, [&](const Row& row) { return replaced_.contains(row.player); });
  }
  for (const std::string& player : replaced_) {
    rows.push_back(erasure(player));
    std::ranges::move(rows_of(player), std::back_inserter(rows));
  }
  clear_changes();
  return rows;
}

void Saving::clear_changes() {
  replaced_.clear();
  players_.clear_changes();
  town_.deviations().touched = {};
}

void Saving::note_erasure() {
  if (has_store_ && erasures_ <= kMostUntakenErasures) return;
  ++erasures_;
  if (erasures_ > kMostUntakenErasures && erasures_ % kErasuresToAClearing == 1) clear_changes();
}

Result<void> Saving::apply(std::span<const Row> rows) {
  return check(rows).map([&] {
    commit(rows);
    has_store_ = true;
  });
}

void Saving::commit(std::span<const Row> rows) {
  town_.take_in(rows);
  std::set<std::string_view> arrived;
  for (const Row& row : rows) {
    if (is_deviation(row)) continue;
    std::ignore = players_.apply_row(row);
    if (row.change > Row::Change::kAdd) continue;
    // Following renames looks at every lease, which is only worth it for a row that has a former id.
    if (!row.player.empty() || renames_.current_id(row.name()) != row.name()) arrived.insert(row.player);
  }
  for (const std::string_view player : arrived) {
    player.empty() ? renames_.follow_leases(players_) : renames_.follow(players_.edit(player));
  }
}

Result<void> Saving::unload(const std::string& player) {
  const bool view_changed = std::ranges::count(town_.deviations().touched.residents, player, &Viewed::player) != 0;
  if (view_changed || erasures_ > kMostUntakenErasures || players_.has_changes(player) || replaced_.contains(player) ||
      replaced_.contains("")) {
    return fail(Fault::kState, "the player \"" + player + "\" has changes that have not been taken");
  }
  commit(Rows{erasure(player)});
  return {};
}

void Saving::forget(const std::string& player) {
  commit(Rows{erasure(player)});
  replaced_.insert(player);
  note_erasure();
}

}  // namespace burgh
