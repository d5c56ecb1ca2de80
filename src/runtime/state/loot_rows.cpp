#include "runtime/state/loot_rows.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/state/mark_fields.hpp"

namespace burgh {

auto saved_fields(MaybeConst<Goods> auto& goods) {
  auto& [item, price, count] = goods;
  return std::tie(item, price, count);
}

auto saved_fields(MaybeConst<Delivery> auto& delivery) {
  auto& [finder, shop, counter, noticed_ms, picked_ms, delivered_ms] = delivery;
  return std::tie(finder, shop, counter, noticed_ms, picked_ms, delivered_ms);
}

auto saved_fields(MaybeConst<Pile> auto& pile) {
  auto& [where, dropped_ms, goods, delivery] = pile;
  return std::tie(where, dropped_ms, goods, delivery);
}

auto saved_fields(MaybeConst<LootLedger> auto& ledger) {
  auto& [piles_dropped, planned_for] = ledger;
  return std::tie(piles_dropped, planned_for);
}

namespace {

// Stores keep these words.
constexpr std::string_view kPileRow = "pile";
constexpr std::string_view kStockRow = "stock";
constexpr std::string_view kLedgerRow = "loot";

/// Of piles or of items. One more, or a few such added up, must not wrap round.
constexpr std::uint64_t kAbsurdCount = std::uint64_t{1} << 62U;

/// 0 for a name that is no pile's.
std::uint64_t pile_number(std::string_view name) {
  std::uint64_t number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return std::to_string(number) == name && number < kAbsurdCount ? number : 0;
}

bool are_sound(const std::vector<Goods>& lines) {
  constexpr double kAbsurdPrice = 1e100;
  const auto is_absurd = [](const Goods& it) {
    return it.item.empty() || it.count == 0 || it.count >= kAbsurdCount || it.price < 0 || it.price > kAbsurdPrice;
  };
  return !lines.empty() && std::ranges::none_of(lines, is_absurd) &&
         std::ranges::is_sorted(lines, {}, [](const Goods& it) { return std::tie(it.item, it.price); });
}

bool is_sound(const Pile& pile) {
  const Delivery& it = pile.delivery;
  return are_sound(pile.goods) && is_moment(pile.dropped_ms) && pile.dropped_ms <= it.noticed_ms &&
         it.noticed_ms <= it.picked_ms && it.picked_ms <= it.delivered_ms &&
         (it.noticed_ms == kNever || (!it.finder.empty() && !it.shop.empty()));
}

template <class T, class Test>
Result<void> check_as(const Row& row, Test test) {
  T value;
  if (Result<void> read = decode(row.bytes, value); !read || test(value)) return read;
  return fail(Fault::kDamaged, "its name, items or times are absurd");
}

}  // namespace

bool is_loot(const Row& row) {
  return row.player.empty() && (row.kind() == kPileRow || row.kind() == kStockRow || row.kind() == kLedgerRow);
}

Result<void> check_loot(const Row& row) {
  if (row.kind() == kPileRow) {
    return check_as<Pile>(row, [&](const Pile& pile) { return pile_number(row.name()) != 0 && is_sound(pile); });
  }
  if (row.kind() == kStockRow) {
    return check_as<std::vector<Goods>>(row,
                                        [&](const auto& lines) { return !row.name().empty() && are_sound(lines); });
  }
  return check_as<LootLedger>(
      row, [&](const LootLedger& it) { return row.name().empty() && it.piles_dropped < kAbsurdCount; });
}

void apply_loot(const Row& row, Deviations& deviations) {
  const auto apply = [&](auto& map, const auto& key) {
    row.erases() ? void(map.erase(key)) : void(decode(row.bytes, map[key]).has_value());
  };
  if (row.kind() == kPileRow) {
    apply(deviations.piles, pile_number(row.name()));
  } else if (row.kind() == kStockRow) {
    apply(deviations.stock, std::string(row.name()));
  } else if (row.erases()) {
    deviations.ledger = {};
  } else {
    std::ignore = decode(row.bytes, deviations.ledger);
  }
}

void write_loot_rows(const Deviations& deviations, Which which, RowSink& town) {
  const bool all = which == Which::kAll;
  const auto write = [&](std::string_view kind, const auto& map, const auto& touched, const auto& name_of) {
    if (all) {
      for (const auto& [key, value] : map) town.put(kind, name_of(key), encode(value));
      return;
    }
    for (const auto& key : touched) {
      const auto found = map.find(key);
      found == map.end() ? town.erase(kind, name_of(key)) : town.put(kind, name_of(key), encode(found->second));
    }
  };
  write(kPileRow, deviations.piles, deviations.touched.piles, [](std::uint64_t it) { return std::to_string(it); });
  write(kStockRow, deviations.stock, deviations.touched.stock, std::identity());
  if (deviations.ledger.piles_dropped != 0 && (all || deviations.touched.ledger)) {
    town.put(kLedgerRow, "", encode(deviations.ledger));
  }
}

}  // namespace burgh
