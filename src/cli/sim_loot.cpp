#include "cli/sim_loot.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

constexpr std::string_view kUsualDrop = "goods=10";

std::uint64_t drop_given(Arguments arguments, World& world, const std::string& given, std::int64_t time_ms) {
  const std::size_t colon = given.find(':');
  arguments.set("--drop", {given.substr(0, colon)});
  const burgh_spot spot = chosen_spot(arguments, world, "--drop", "--map");

  const std::string list = (colon == std::string::npos ? std::string(kUsualDrop) : given.substr(colon + 1)) + ',';
  std::vector<std::pair<std::string, double>> priced;
  for (std::size_t start = 0; start < list.size();) {
    const std::string part = list.substr(start, list.find(',', start) - start);
    start += part.size() + 1;
    const std::size_t equals = part.rfind('=');
    const auto price = equals == std::string::npos ? std::nullopt : parse_number(part.substr(equals + 1));
    if (equals == 0 || !price || *price < 0) {
      wrong_usage(fmt::format("--drop takes X,Z and perhaps items, such as 40,12:sword=30,rope=2, not \"{}\"", given));
    }
    priced.emplace_back(part.substr(0, equals), *price);
  }
  std::vector<burgh_item> items;
  items.reserve(priced.size());
  for (const auto& [id, price] : priced) items.push_back({id.c_str(), price, 1});
  try {
    return world.drop_pile(spot, items, time_ms);
  } catch (const Exception& refusal) {
    throw Failure{kBadInput, "bad-value", fmt::format("cannot --drop {}: {}", given, refusal.what())};
  }
}

std::string items_text(std::span<const burgh_item> items) {
  std::string text;
  for (const burgh_item& item : items) {
    text += fmt::format("{}{} {} at {}", text.empty() ? "" : ", ", item.count, printable(item.id), item.price);
  }
  return text;
}

Json& add_items(Json& json, std::span<const burgh_item> items) {
  json.key("items").open_array();
  for (const auto& [id, price, count] : items) {
    json.open_object().key("id").string(id).key("price").number(price);
    json.key("count").integer(static_cast<std::int64_t>(count)).close_object();
  }
  return json.close_array();
}

}  // namespace

Option drop_option() {
  return {"--drop", "X,Z[:ITEM=PRICE,...]", "A pile lies here, for a wayfarer to find", Option::kRepeatable};
}

SimLoot::SimLoot(const Arguments& arguments, World& world, std::int64_t time_ms) : world_(world) {
  for (const std::string& given : arguments.all("--drop"))
    told_.push_back({drop_given(arguments, world, given, time_ms)});
}

std::string SimLoot::name_of(const std::string& id) const {
  return printable(world_.describe(world_.find_resident(id)).name);
}

void SimLoot::print(std::int64_t time_ms) {
  using Stage = Told::Stage;
  for (Told& told : told_) {
    const std::vector<burgh_pile> piles = world_.list_piles(time_ms);
    const auto pile = std::ranges::find(piles, told.pile, &burgh_pile::id);
    if (pile != piles.end()) {
      told.finder = text_of(pile->finder);
      told.shop = text_of(pile->shop);
    }
    const Stage stage = pile == piles.end() ? Stage::kDelivered : pile->carried ? Stage::kPickedUp : Stage::kDropped;
    const Stage before = std::exchange(told.stage, stage);
    if (before == Stage::kNothing && pile != piles.end()) {
      const std::string fate =
          pile->picked_ms == BURGH_NEVER
              ? "it stays, as no wayfarer passes it with a general shop in reach"
              : fmt::format("{} will reach it in {} s", name_of(told.finder), (pile->picked_ms - time_ms + 999) / 1000);
      fmt::print("  pile {} ({}) lies at {}; {}\n", told.pile, items_text({pile->items, pile->item_count}),
                 spot_text(world_, pile->spot), fate);
    }
    if (told.finder.empty()) continue;
    if (before < Stage::kPickedUp && stage >= Stage::kPickedUp) {
      fmt::print("  {} picked up pile {}, to take it to {}\n", name_of(told.finder), told.pile, name_of(told.shop));
    }
    if (before < Stage::kDelivered && stage == Stage::kDelivered) {
      const burgh_shop shop = world_.read_stock(told.shop.c_str(), time_ms).at(0);
      fmt::print("  {} brought pile {} to {}, who now offers {}\n", name_of(told.finder), told.pile, name_of(told.shop),
                 items_text({shop.items, shop.item_count}));
    }
  }
}

void SimLoot::add_to(Json& json, std::int64_t time_ms) const {
  if (told_.empty()) return;
  json.key("loot").open_array();
  for (const burgh_pile& pile : world_.list_piles(time_ms)) {
    json.open_object().key("id").integer(static_cast<std::int64_t>(pile.id));
    json.key("map").string(world_.map_id(pile.spot.map)).key("position").point(pile.spot.position);
    add_items(json, {pile.items, pile.item_count}).key("carried").boolean(pile.carried);
    json.key("finder").string_or_null(text_of(pile.finder)).key("shop").string_or_null(text_of(pile.shop));
    json.close_object();
  }
  json.close_array().key("stock").open_array();
  for (const burgh_shop& shop : world_.read_stock(nullptr, time_ms)) {
    add_items(json.open_object().key("shop").string(shop.keeper), {shop.items, shop.item_count}).close_object();
  }
  json.close_array();
}

}  // namespace burgh::cli
