#include "runtime/world/players.hpp"

#include "runtime/state/codec.hpp"

namespace burgh {

auto saved_fields(MaybeConst<GivenAnswer> auto& answer) {
  auto& [topic, id] = answer;
  return std::tie(topic, id);
}

auto saved_fields(MaybeConst<RecentLines> auto& lines) {
  auto& [line, reply, answers] = lines;
  return std::tie(line, reply, answers);
}

// This names every field, so that a new one cannot be left out of saves by mistake. It goes last in the `tie`.
auto saved_fields(MaybeConst<Conversation> auto& conversation) {
  auto& [open, earlier, question, asked_ms, asked_by, lapsed_question, asked_again, exchange, arguments, recent,
         prompt_id, prompt_line] = conversation;
  return std::tie(open, earlier, question, asked_ms, asked_by, lapsed_question, asked_again, exchange, arguments,
                  recent, prompt_id, prompt_line);
}

auto saved_fields(MaybeConst<Lease> auto& lease) {
  auto& [player, until_ms, face] = lease;
  return std::tie(player, until_ms, face);
}

namespace {

// Stores keep these words.
constexpr std::string_view kTalk = "talk";
constexpr std::string_view kLeases = "leases";

struct SavedTalk {
  std::string speaker;
  Conversation conversation;
};

auto saved_fields(MaybeConst<SavedTalk> auto& talk) {
  return std::tie(talk.speaker, talk.conversation);
}

/// Makes strings of the name only when it is new.
template <class Map>
auto& edit_entry(Map& map, std::set<std::string, std::less<>>& edited, std::string_view name) {
  if (!edited.contains(name)) edited.emplace(name);
  const auto found = map.find(name);
  return found != map.end() ? found->second : map[std::string(name)];
}

Result<void> apply_talk(const Row& row, Player& player) {
  SavedTalk talk;
  Result<void> read = row.erases() ? Result<void>() : decode(row.bytes, talk);
  if (read && !is_moment(talk.conversation.earlier.last_ms)) return fail(Fault::kDamaged, "its last visit has no time");
  player.speaker = std::move(talk.speaker);
  player.conversation = std::move(talk.conversation);
  return read;
}

void apply_other(const Row& row, std::map<std::string, Row>& rows) {
  if (row.erases()) {
    rows.erase(row.key);
    return;
  }
  Row& kept = rows[row.key];
  const double before = row.change == Row::Change::kAdd ? kept.number : 0;
  kept = {Row::Change::kPut, row.player, row.key, bounded_sum(before, row.number), row.bytes};
}

}  // namespace

const Player& Players::operator[](std::string_view id) const {
  static const Player kStranger;
  const auto found = players_.find(id);
  return found != players_.end() ? found->second : kStranger;
}

std::vector<std::string> Players::ids() const {
  std::vector<std::string> all;
  for (const auto& [id, player] : players_) {
    if (!id.empty()) all.push_back(id);
  }
  return all;
}

Player& Players::edit(std::string_view id) {
  return edit_entry(players_, edited_, id);
}

std::vector<Lease>& Players::edit_leases(std::string_view resident_id) {
  return edit_entry(leases_, edited_leases_, resident_id);
}

Result<void> Players::apply_row(const Row& row) {
  if (row.change == Row::Change::kEraseAll) {
    *this = {};
    return {};
  }
  if (row.change == Row::Change::kErasePlayer) {
    players_.erase(row.player);
    edited_.erase(row.player);
    return {};
  }
  if (street::Board::owns(row)) return board_.apply_row(row);
  if (row.player.empty() && row.kind() == kLeases) {
    const std::string resident(row.name());
    if (!row.erases()) return decode(row.bytes, leases_[resident]);
    leases_.erase(resident);
    return {};
  }
  Player& player = players_[row.player];
  if (!row.player.empty() && row.kind() == kTalk) return apply_talk(row, player);
  Result<bool> taken = player.model_use.apply_row(row);
  if (taken && !*taken && !row.player.empty()) taken = player.memory.apply_row(row);
  if (!taken) return tl::unexpected(taken.error());
  if (!*taken) apply_other(row, player.other_rows);
  return {};
}

void Players::write_rows(Which which, std::string_view id, Rows& rows) const {
  const Player& player = (*this)[id];
  RowSink sink(rows, id);
  player.memory.write_rows(which, sink);
  player.model_use.write_rows(which, sink);
  if (!player.speaker.empty() && (which == Which::kAll || player.talk_changed)) {
    sink.put(kTalk, "", encode(SavedTalk{player.speaker, player.conversation}));
  } else if (which == Which::kChanged && player.talk_changed) {
    sink.erase(kTalk, "");
  }
  if (which == Which::kChanged) return;
  for (const auto& [key, row] : player.other_rows) rows.push_back(row);
}

void Players::write_rows(Which which, Rows& rows) const {
  RowSink town(rows, "");
  board_.write_rows(which, town);
  if (which == Which::kAll) {
    for (const auto& [resident, leases] : leases_) {
      if (!leases.empty()) town.put(kLeases, resident, encode(leases));
    }
    for (const auto& [id, player] : players_) write_rows(which, id, rows);
    return;
  }
  for (const std::string& resident : edited_leases_) {
    const auto found = leases_.find(resident);
    const bool held = found != leases_.end() && !found->second.empty();
    held ? town.put(kLeases, resident, encode(found->second)) : town.erase(kLeases, resident);
  }
  for (const std::string& id : edited_) write_rows(which, id, rows);
}

bool Players::has_changes(std::string_view id) const {
  return (*this)[id].talk_changed || (*this)[id].memory.has_changes() || (*this)[id].model_use.has_changes();
}

void Players::clear_changes() {
  for (const std::string& id : edited_) {
    players_.at(id).memory.clear_changes();
    players_.at(id).model_use.clear_changes();
    players_.at(id).talk_changed = false;
  }
  for (const std::string& resident : edited_leases_) {
    if (const auto found = leases_.find(resident); found != leases_.end() && found->second.empty())
      leases_.erase(found);
  }
  edited_.clear();
  edited_leases_.clear();
  board_.clear_changes();
}

}  // namespace burgh
