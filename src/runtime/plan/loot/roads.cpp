#include "runtime/plan/loot/roads.hpp"

#include <algorithm>
#include <bit>

#include "runtime/core/hash.hpp"
#include "runtime/pack/trail_records.hpp"

namespace burgh {
namespace {

constexpr std::string_view kGeneralShop = "shop:general";
/// She stops this far short of the keeper.
constexpr float kAcrossTheCounterM = 1.2F;
/// A pile beyond a wall or a stream is not hers, if the way round is over this many times as far as she can see.
constexpr float kLongestWayRound = 4;
constexpr std::size_t kSpareProspects = 1024;

bool keeps_general_shop(const Pack& pack, const Subject& her) {
  return pack.contains(pack[her.persona].tags, kGeneralShop);
}

/// Where she first works on her usual schedule, or else her place.
Spot shop_spot(const Pack& pack, const Subject& her) {
  if (her.station != nullptr) return her.station->spot;
  const Persona& persona = pack[her.persona];
  for (const Day& day : pack[pack[persona.schedules.ref(persona.schedules.count - 1)].days]) {
    for (const Entry& entry : pack[day.entries]) {
      if ((entry.flags & Entry::kWork) != 0) return pack[entry.place].spot;
    }
  }
  return pack[persona.place].spot;
}

/// The spot of a way that lies a little before its end, and after its last link.
Spot short_of_the_end(const Path& way) {
  float left_m = kAcrossTheCounterM;
  std::size_t i = way.size() - 1;
  for (; i > 0 && !way[i].link; --i) {
    const float step_m = distance(way[i - 1].spot.at, way[i].spot.at);
    if (step_m > left_m) return {way[i].spot.map, lerp(way[i].spot.at, way[i - 1].spot.at, left_m / step_m)};
    left_m -= step_m;
  }
  return way[i].spot;
}

}  // namespace

Roads::Roads(Plan& plan) : plan_(&plan), pack_(&plan.tools().pack), signature_(signature(plan)) {
  if (pack_->all<Trail>().empty()) return;
  facts_ = facts_of_doors(*pack_);
  for (std::uint32_t index = 0; index < plan.roster().size(); ++index) {
    const auto resident = Ref<Resident>::at(index);
    const Subject her = plan.subject(resident);
    // Steps are filed by id, so in a forged pack whose index lacks hers, an errand would never end.
    if (travel(plan, resident) && plan.find(her.id) == resident) wayfarers_.push_back(resident);
    if (!keeps_general_shop(*pack_, her)) continue;
    shops_.push_back({resident, shop_spot(*pack_, her)});
    std::ranges::copy(Gates(*pack_).reads((*pack_)[her.persona].exists).facts, std::back_inserter(facts_));
  }
  has_short_cuts_ =
      std::ranges::any_of(pack_->all<Link>(), [](const Link& link) { return (link.flags & Link::kDoorway) == 0; });
}

std::uint64_t Roads::signature(Plan& plan) {
  const Pack& pack = plan.tools().pack;
  std::uint64_t hash = pack.hash();
  for (std::uint32_t index = plan.roster().natives(); index < plan.roster().size(); ++index) {
    const Subject her = plan.subject(Ref<Resident>::at(index));
    if (!travel(plan, Ref<Resident>::at(index)) && !keeps_general_shop(pack, her)) continue;
    const auto [map, at] = shop_spot(pack, her);
    hash = combine(combine(combine(hash, index), hash_text(her.id)), combine(her.persona.number, map.number));
    for (const float metres : {at.x, at.y, at.z}) hash = combine(hash, std::bit_cast<std::uint32_t>(metres));
  }
  return hash;
}

Ref<Movement> Roads::travel(Plan& plan, Ref<Resident> resident) {
  const Subject her = plan.subject(resident);
  const Pack& pack = plan.tools().pack;
  return resident && her.station == nullptr ? travel_of(pack, pack[her.persona]) : Ref<Movement>();
}

bool Roads::heeds(Ref<Fact> fact) const {
  return std::ranges::count(facts_, fact) != 0;
}

bool Roads::passes(Ref<Resident> wayfarer, Spot pile) {
  const float notice_m = pack_->only<Wayfaring>().notice_m;
  const auto boxes =
      std::ranges::equal_range(pack_->all<Reach>(), plan_->subject(wayfarer).persona, {}, &Reach::persona);
  const bool is_near = std::ranges::any_of(boxes, [&](const Reach& box) {
    return box.map == pile.map && pile.at.x >= box.min.x - notice_m && pile.at.x <= box.max.x + notice_m &&
           pile.at.z >= box.min.z - notice_m && pile.at.z <= box.max.z + notice_m;
  });
  if (!is_near) return false;
  const Spot nearest = plan_->tools().ways.lap(travel(*plan_, wayfarer))->nearest(pile.at).spot;
  if (distance(nearest.at, pile.at) > notice_m) return false;
  Navigator& navigator = plan_->tools().navigator;
  const Path* aside = navigator.lend_walk(navigator.ground(nearest, 1).value_or(nearest), pile);
  return aside != nullptr && length_m(*pack_, *aside) <= kLongestWayRound * notice_m;
}

Roads::Prospect& Roads::prospect(Spot pile) {
  if (prospects_.size() > 2 * plan_->overlay().deviations().piles.size() + kSpareProspects) prospects_.clear();
  const auto [found, is_new] = prospects_.try_emplace({pile.map.number, pile.at.x, pile.at.y, pile.at.z});
  if (is_new) {
    std::ranges::copy_if(wayfarers_, std::back_inserter(found->second.passers),
                         [&](Ref<Resident> wayfarer) { return passes(wayfarer, pile); });
  }
  return found->second;
}

const std::vector<Ref<Resident>>& Roads::passers(Spot pile) {
  return prospect(pile).passers;
}

std::optional<Counter> Roads::counter_of(const Shop& shop, Spot pile) {
  Navigator& navigator = plan_->tools().navigator;
  const std::optional<Path> way = navigator.path(pile, shop.spot);
  if (!way || length_m(*pack_, *way) > pack_->only<Wayfaring>().shop_within_m) return std::nullopt;
  const bool has_link = std::ranges::any_of(*way, [](const PathPoint& point) { return bool(point.link); });
  if (has_link && !navigator.path(shop.spot, pile)) return std::nullopt;
  const Spot spot = navigator.ground(short_of_the_end(*way), 1).value_or(shop.spot);
  return Counter{shop.keeper, spot, length_m(*pack_, *way)};
}

std::optional<Counter> Roads::closest_shop(Spot pile, TimeMs time_ms, TimeMs& retry_ms) {
  std::vector<std::pair<double, const Shop*>> by_flight;
  by_flight.reserve(shops_.size());
  for (const Shop& shop : shops_) {
    by_flight.emplace_back(has_short_cuts_ ? 0 : flat_distance(pile.at, shop.spot.at), &shop);
  }
  std::ranges::sort(by_flight);

  auto& counters = prospect(pile).counters;
  const auto rank = [&](const Counter& counter) {
    return std::pair(counter.walk_m, plan_->subject(counter.keeper).id);
  };
  std::optional<Counter> best;
  retry_ms = kNever;
  for (const auto& [flight_m, shop] : by_flight) {
    // With a metre for rounding.
    if (flight_m - 1 > (best ? best->walk_m : pack_->only<Wayfaring>().shop_within_m)) break;
    const auto [known, is_new] = counters.try_emplace(shop->keeper);
    if (is_new) known->second = counter_of(*shop, pile);
    if (!known->second) continue;
    GateReads reads;
    Conditions conditions(plan_->setting(), time_ms, reads);
    const Command command = plan_->overlay().command(shop->keeper, time_ms);
    if (command.order != nullptr && command.order->away) {
      retry_ms = std::min(retry_ms, command.next_ms);
    } else if (!conditions.holds((*pack_)[plan_->subject(shop->keeper).persona].exists)) {
      retry_ms = std::min(retry_ms, conditions.until_ms());
    } else if (!best || rank(*known->second) < rank(*best)) {
      best = known->second;
    }
  }
  return best;
}

}  // namespace burgh
