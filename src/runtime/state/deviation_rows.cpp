#include "runtime/state/deviation_rows.hpp"

#include <algorithm>

#include "runtime/state/loot_rows.hpp"
#include "runtime/state/mark_fields.hpp"

namespace burgh {

// Each of these names every field, so that a new one cannot be left out of saves by mistake. It goes last in the `tie`.

auto saved_fields(MaybeConst<Deviation> auto& deviation) {
  auto& [from_ms, where, yaw, order, continues, target, target_yaw, place, doing, away, lag_ms, held_until_ms, held_yaw,
         hold_lags, leader, leader_is_player, errand, trail_ms] = deviation;
  return std::tie(from_ms, where, yaw, order, continues, target, target_yaw, place, doing, away, lag_ms, held_until_ms,
                  held_yaw, hold_lags, leader, leader_is_player, errand, trail_ms);
}

auto saved_fields(MaybeConst<FactChange> auto& change) {
  auto& [from_ms, value] = change;
  return std::tie(from_ms, value);
}

auto saved_fields(MaybeConst<FactHistory> auto& history) {
  auto& [folded, changes] = history;
  return std::tie(folded, changes);
}

auto saved_fields(MaybeConst<Newcomer> auto& newcomer) {
  auto& [id, name, archetype, place, lot, yaw, route] = newcomer;
  return std::tie(id, name, archetype, place, lot, yaw, route);
}

auto saved_fields(MaybeConst<Deed> auto& deed) {
  auto& [owner] = deed;
  return std::tie(owner);
}

namespace {

// Stores keep these words.
constexpr std::string_view kFact = "fact";
constexpr std::string_view kResident = "resident";
constexpr std::string_view kNewcomer = "newcomer";
constexpr std::string_view kDeed = "deed";

Result<void> verify(const FactHistory& history, const Row& /*row*/) {
  if (std::ranges::is_sorted(history.changes, {}, &FactChange::from_ms)) return {};
  return fail(Fault::kDamaged, "its changes are out of order");
}

Result<void> verify(const std::vector<Deviation>& list, const Row& /*row*/) {
  for (const Deviation& deviation : list) {
    if (deviation.order > Deviation::Order::kFollow) return fail(Fault::kTooNew, "a later release of Burgh wrote it");
    if (!is_moment(deviation.from_ms) || !is_moment(deviation.lag_ms) || !is_moment(deviation.trail_ms))
      return fail(Fault::kDamaged, "a time is absurd");
  }
  if (!list.empty() && std::ranges::is_sorted(list, {}, &Deviation::from_ms)) return {};
  return fail(Fault::kDamaged, "its deviations are missing or out of order");
}

Result<void> verify(const Newcomer& newcomer, const Row& row) {
  if (newcomer.id == row.name()) return {};
  return fail(Fault::kDamaged, "it holds someone else");
}

Result<void> verify(const Deed& deed, const Row& /*row*/) {
  if (!deed.owner.empty()) return {};
  return fail(Fault::kDamaged, "it names no owner");
}

template <class T>
Result<void> check(const Row& row) {
  T value;
  return decode(row.bytes, value).and_then([&] { return verify(value, row); });
}

template <class T>
T checked(const Row& row) {
  T value;
  std::ignore = decode(row.bytes, value);
  return value;
}

template <class Map>
void apply_entry(const Row& row, Map& map, const typename Map::key_type& key) {
  if (row.erases()) {
    map.erase(key);
  } else {
    map[key] = checked<typename Map::mapped_type>(row);
  }
}

/// A newcomer's number is her position, which moves when an earlier one leaves.
void write_newcomers(const Deviations& deviations, bool all, RowSink& town) {
  const std::set<std::string>& touched = deviations.touched.newcomers;
  bool someone_left = false;
  for (const std::string& id : touched) {
    if (all || std::ranges::count(deviations.newcomers, id, &Newcomer::id) != 0) continue;
    town.erase(kNewcomer, id);
    someone_left = true;
  }
  double position = 0;
  for (const Newcomer& newcomer : deviations.newcomers) {
    if (all || someone_left || touched.contains(newcomer.id)) {
      town.write(Row::Change::kPut, kNewcomer, newcomer.id, position, encode(newcomer));
    }
    ++position;
  }
}

void apply_newcomers(const std::map<std::string_view, const Row*>& rows, std::vector<Newcomer>& newcomers) {
  std::erase_if(newcomers, [&](const Newcomer& newcomer) { return rows.contains(newcomer.id); });
  std::vector<const Row*> puts;
  for (const auto& [id, row] : rows) {
    if (!row->erases()) puts.push_back(row);
  }
  std::ranges::stable_sort(puts, {}, &Row::number);
  for (const Row* row : puts) {
    const double position = std::clamp(row->number, 0.0, static_cast<double>(newcomers.size()));
    newcomers.insert(newcomers.begin() + static_cast<std::ptrdiff_t>(position), checked<Newcomer>(*row));
  }
}

}  // namespace

void write_rows(const Deviations& deviations, Which which, Rows& rows) {
  RowSink town(rows, "");
  write_newcomers(deviations, which == Which::kAll, town);
  write_loot_rows(deviations, which, town);
  if (which == Which::kAll) {
    for (const auto& [id, history] : deviations.facts) town.put(kFact, id, encode(history));
    for (const auto& [id, deed] : deviations.deeds) town.put(kDeed, id, encode(deed));
    for (const auto& [viewed, list] : deviations.residents) {
      RowSink(rows, viewed.player).put(kResident, viewed.resident, encode(list));
    }
    return;
  }
  for (const std::string& id : deviations.touched.facts) {
    const auto found = deviations.facts.find(id);
    found == deviations.facts.end() ? town.erase(kFact, id) : town.put(kFact, id, encode(found->second));
  }
  for (const std::string& id : deviations.touched.deeds) {
    const auto found = deviations.deeds.find(id);
    found == deviations.deeds.end() ? town.erase(kDeed, id) : town.put(kDeed, id, encode(found->second));
  }
  for (const Viewed& viewed : deviations.touched.residents) {
    RowSink view(rows, viewed.player);
    const auto found = deviations.residents.find(viewed);
    found == deviations.residents.end() ? view.erase(kResident, viewed.resident)
                                        : view.put(kResident, viewed.resident, encode(found->second));
  }
}

void write_view_rows(const Deviations& deviations, std::string_view player, Rows& rows) {
  for (const auto& [viewed, list] : deviations.residents) {
    if (viewed.player == player) RowSink(rows, player).put(kResident, viewed.resident, encode(list));
  }
}

bool is_deviation(const Row& row) {
  return row.kind() == kResident || is_loot(row) ||
         (row.player.empty() && (row.kind() == kFact || row.kind() == kNewcomer || row.kind() == kDeed));
}

Result<void> check_deviation(const Row& row) {
  if (row.erases()) return {};
  if (is_loot(row)) return check_loot(row);
  if (row.kind() == kFact) return check<FactHistory>(row);
  if (row.kind() == kDeed) return check<Deed>(row);
  return row.kind() == kResident ? check<std::vector<Deviation>>(row) : check<Newcomer>(row);
}

void apply_rows(std::span<const Row> rows, Deviations& deviations) {
  std::map<std::string_view, const Row*> newcomers;
  for (const Row& row : rows) {
    if (row.change == Row::Change::kEraseAll) {
      deviations = {};
      newcomers.clear();
    } else if (row.change == Row::Change::kErasePlayer) {
      std::erase_if(deviations.residents, [&](const auto& entry) { return entry.first.player == row.player; });
      std::erase_if(deviations.touched.residents, [&](const Viewed& viewed) { return viewed.player == row.player; });
    } else if (!is_deviation(row)) {
      continue;
    } else if (is_loot(row)) {
      apply_loot(row, deviations);
    } else if (row.kind() == kFact) {
      apply_entry(row, deviations.facts, std::string(row.name()));
    } else if (row.kind() == kDeed) {
      apply_entry(row, deviations.deeds, std::string(row.name()));
    } else if (row.kind() == kResident) {
      apply_entry(row, deviations.residents, {std::string(row.name()), row.player});
    } else {
      newcomers[row.name()] = &row;
    }
  }
  if (!newcomers.empty()) apply_newcomers(newcomers, deviations.newcomers);
}

}  // namespace burgh
