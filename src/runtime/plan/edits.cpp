// Edits to residents: conversations, overrides and newcomers.

#include "runtime/plan/edits.hpp"

#include <algorithm>
#include <utility>

namespace burgh {
namespace {

using Order = Deviation::Order;

/// Nearer than this, a player gives no direction to turn to.
constexpr float kTooNearToFaceM = 0.05F;

void copy_order(const Deviation& from, Deviation& to) {
  to.order = from.order;
  to.target = from.target;
  to.target_yaw = from.target_yaw;
  to.place = from.place;
  to.doing = from.doing;
  to.away = from.away;
  to.leader = from.leader;
  to.leader_is_player = from.leader_is_player;
  to.errand = from.errand;
  to.trail_ms = from.trail_ms;
}

/// Fills in what an order leaves to where she is.
void settle(Deviation& deviation) {
  if (deviation.order == Order::kHold || deviation.order == Order::kAbsent) deviation.target = deviation.where;
  if (deviation.order == Order::kFollow && deviation.target.map.empty()) deviation.target = deviation.where;
  if (deviation.order == Order::kPut || deviation.order == Order::kTaken) deviation.where = deviation.target;
  if (deviation.target_yaw && deviation.where == deviation.target) deviation.yaw = *deviation.target_yaw;
}

auto first_after(auto& list, TimeMs time_ms) {
  return std::ranges::upper_bound(list, time_ms, {}, &Deviation::from_ms);
}

}  // namespace

Viewed Edits::key(Ref<Resident> resident, std::string_view player) const {
  return {std::string(plan_->subject(resident).id), std::string(player)};
}

const Edits::List& Edits::list(const Viewed& key) {
  static const List kNone;
  const auto found = deviations().residents.find(key);
  return found == deviations().residents.end() ? kNone : found->second;
}

void Edits::store(Ref<Resident> resident, const Viewed& key, List list) {
  if (list.empty()) {
    deviations().residents.erase(key);
  } else {
    deviations().residents[key] = std::move(list);
  }
  stored(resident, key);
}

void Edits::stored(Ref<Resident> resident, const Viewed& key) {
  if (const List& hers = list(key); !hers.empty()) latest_ms_ = std::max(latest_ms_, hers.back().from_ms);
  deviations().touched.residents.insert(key);
  plan_->overlay_.link(resident, key);
  plan_->forget(resident);
}

void Edits::insert(Ref<Resident> resident, std::string_view player, const Deviation& deviation) {
  const Viewed whose = key(resident, player);
  List& hers = deviations().residents[whose];
  std::erase_if(hers, [&](const Deviation& other) { return other.from_ms == deviation.from_ms; });
  hers.insert(first_after(hers, deviation.from_ms), deviation);
  stored(resident, whose);
}

Deviation Edits::anchor(Ref<Resident> resident, std::string_view player, TimeMs time_ms) {
  const Viewing viewing(*plan_, player);
  const Command command = plan_->overlay().command(resident, time_ms);
  const Leg leg = plan_->leg(resident, time_ms);
  Deviation deviation{.from_ms = time_ms,
                      .where = mark_of(plan_->tools(), leg.spot(time_ms)),
                      .yaw = command.hold != nullptr ? command.hold->yaw : leg.yaw,
                      .continues = true,
                      .lag_ms = command.lag_ms};
  const List& hers = list(key(resident, player));
  const auto next = first_after(hers, time_ms);
  if (next == hers.begin()) return deviation;
  const Deviation& before = next[-1];
  copy_order(before, deviation);
  if (before.from_ms == time_ms) deviation.continues = before.continues;
  if (before.held_until_ms > time_ms) {
    deviation.held_until_ms = before.held_until_ms;
    deviation.held_yaw = before.held_yaw;
    deviation.hold_lags = before.hold_lags;
  }
  return deviation;
}

Deviation Edits::anchor_on_arrival(Ref<Resident> resident, std::string_view player, TimeMs time_ms) {
  Deviation deviation = anchor(resident, player, time_ms - 1);
  const Viewing viewing(*plan_, player);
  deviation.from_ms = time_ms;
  deviation.continues = true;
  deviation.where = mark_of(plan_->tools(), plan_->leg(resident, time_ms - 1).reached(plan_->tools().pack, time_ms));
  deviation.lag_ms = plan_->overlay().command(resident, time_ms).lag_ms;
  return deviation;
}

void Edits::hold(Ref<Resident> resident, std::string_view player, TimeMs time_ms, TimeMs until_ms,
                 std::optional<Vec3> face) {
  const auto seen_by = [&](std::string_view viewer) {
    const Viewing viewing(*plan_, viewer);
    const Command command = plan_->overlay().command(resident, time_ms);
    return std::tuple(plan_->leg(resident, time_ms).spot(time_ms), command.order, command.hold);
  };
  if (!player.empty() && (!deviations().residents.contains(key(resident, player)) || seen_by(player) == seen_by({}))) {
    player = {};
  }

  const Viewed whose = key(resident, player);
  const List& hers = list(whose);
  const auto next = first_after(hers, time_ms);
  const Deviation* held = next != hers.begin() && next[-1].held_until_ms > time_ms ? &next[-1] : nullptr;
  if (held == nullptr && until_ms <= time_ms) return;
  Deviation stop = held != nullptr ? *held : anchor(resident, player, time_ms);
  float yaw = held != nullptr ? held->held_yaw : stop.yaw;
  if (face && flat_distance(stop.where.at, *face) >= kTooNearToFaceM) yaw = yaw_towards(stop.where.at, *face);

  if (held == nullptr) {
    const Viewing viewing(*plan_, player);
    stop.hold_lags =
        player.empty() && stop.order == Order::kNone &&
        routine_of(plan_->tools(), plan_->subject(resident), plan_->schedule(resident, time_ms)).keeps_own_time();
  } else if (yaw != held->held_yaw && until_ms > time_ms) {
    stop = anchor(resident, player, time_ms);
  }
  stop.held_until_ms = std::max(until_ms, time_ms);
  if (until_ms > time_ms) stop.held_yaw = yaw;
  insert(resident, player, stop);
  refresh_after(resident, time_ms);
  if (player.empty()) reconsider(resident, time_ms, time_ms);
  fold(whose, time_ms);
  sweep(time_ms);
}

void Edits::set_override(Ref<Resident> resident, std::string_view player, const Override& wanted, TimeMs from_ms,
                         TimeMs now_ms) {
  const Pack& pack = plan_->tools().pack;
  Deviation deviation = anchor(resident, player, from_ms);
  const Deviation before = deviation;
  if (wanted.order == Order::kNone && (before.order == Order::kNone || before.errand)) return;

  copy_order({.order = wanted.order, .target_yaw = wanted.yaw, .doing = wanted.doing, .away = wanted.away}, deviation);
  deviation.continues = false;
  Ref<Place> place = wanted.place;
  if (wanted.order == Order::kHold) {
    const Viewing viewing(*plan_, player);
    const Status status = plan_->status(resident, from_ms);
    place = status.leg.place;
    if (deviation.doing.empty()) deviation.doing = status.doing;
  } else if (wanted.order == Order::kAbsent) {
    deviation.away = true;
  } else if (wanted.order == Order::kFollow) {
    deviation.leader = wanted.leader;
    deviation.leader_is_player = wanted.leader_is_player;
  } else if (wanted.order != Order::kNone) {
    deviation.target = mark_of(plan_->tools(), wanted.target);
    if (!wanted.yaw && (pack[place].flags & Place::kFaces) != 0) deviation.target_yaw = pack[place].yaw;
  }
  deviation.place = pack[pack[place].id];
  settle(deviation);
  // One who is told to walk finishes her conversation first.
  if (wanted.order == Order::kAbsent || wanted.order == Order::kPut || deviation.where != before.where) {
    deviation.held_until_ms = -kNever;
  }

  const Viewed whose = key(resident, player);
  if (wanted.order == Order::kTaken && before.order == Order::kTaken && before.away == deviation.away) {
    // A companion is reported every frame. Only the moment that she was taken and the latest report are kept.
    List hers = list(whose);
    const auto next = first_after(hers, from_ms);
    if (next - hers.begin() >= 2 && next[-2].order == Order::kTaken && next[-2].away == deviation.away) {
      hers.erase(next - 1);
      store(resident, whose, std::move(hers));
    }
  }
  insert(resident, player, deviation);
  refresh_after(resident, from_ms);
  if (before.order == Order::kNone || wanted.order == Order::kNone || before.away != deviation.away) {
    refresh_all_after(from_ms);
  }
  if (player.empty()) reconsider(resident, from_ms, now_ms);
  // She may keep a shop, or a gate may ask after her.
  if (player.empty() && before.away != deviation.away) plan_all_errands(from_ms, now_ms);
  fold(whose, now_ms);
  sweep(now_ms);
}

bool Edits::is_followed(std::string_view player) const {
  return std::ranges::any_of(plan_->overlay().deviations().residents, [&](const auto& item) {
    return std::ranges::any_of(item.second,
                               [&](const Deviation& it) { return it.follows_player() && it.leader == player; });
  });
}

void Edits::lead(std::string_view player, Spot spot, float slack_m, TimeMs now_ms) {
  std::vector<Viewed> followers;
  for (auto& [whose, hers] : deviations().residents) {
    const auto next = first_after(hers, now_ms);
    if (next == hers.begin() || !next[-1].follows_player() || next[-1].leader != player) continue;
    const Spot known = spot_of(plan_->tools().pack, next[-1].target);
    if (known.map != spot.map || distance(known.at, spot.at) > slack_m) followers.push_back(whose);
  }
  for (const Viewed& whose : followers) {
    const Ref<Resident> resident = plan_->find(whose.resident);
    if (!resident) continue;
    Deviation deviation = anchor(resident, whose.player, now_ms);
    const Viewing viewing(*plan_, whose.player);
    // A link that she is crossing would be begun again.
    if (plan_->leg(resident, now_ms).link) continue;
    deviation.target = mark_of(plan_->tools(), spot);
    deviation.continues = false;
    insert(resident, whose.player, deviation);
    refresh_after(resident, now_ms);
    fold(whose, now_ms);
  }
}

void Edits::refresh_after(Ref<Resident> resident, TimeMs time_ms) {
  if (latest_ms_ <= time_ms) return;
  std::vector<Viewed> keys;
  const Viewed shared = key(resident, {});
  for (auto item = deviations().residents.lower_bound(shared);
       item != deviations().residents.end() && item->first.resident == shared.resident; ++item) {
    const auto is_stale = [&](const Deviation& it) { return it.from_ms > time_ms && !it.is_errand_step(); };
    if (std::ranges::any_of(item->second, is_stale)) keys.push_back(item->first);
  }
  for (const Viewed& whose : keys) {
    const bool was_touched = deviations().touched.residents.contains(whose);
    const List old = list(whose);
    List kept = old;
    kept.erase(first_after(kept, time_ms), kept.end());
    const List later(old.begin() + std::ssize(kept), old.end());
    store(resident, whose, std::move(kept));
    for (Deviation deviation : later) {
      // The steps of an errand are planned again as a whole.
      if (deviation.is_errand_step()) {
        insert(resident, whose.player, deviation);
        continue;
      }
      const Deviation fresh = anchor_on_arrival(resident, whose.player, deviation.from_ms);
      deviation.where = fresh.where;
      deviation.yaw = fresh.yaw;
      deviation.lag_ms = fresh.lag_ms;
      if (deviation.continues) {
        copy_order(fresh, deviation);
      } else {
        settle(deviation);
      }
      insert(resident, whose.player, deviation);
    }
    if (!was_touched && list(whose) == old) deviations().touched.residents.erase(whose);
  }
}

void Edits::refresh_all_after(TimeMs time_ms) {
  if (latest_ms_ <= time_ms) return;
  for (const Ref<Resident> resident : plan_->overlay().deviants()) refresh_after(resident, time_ms);
}

void Edits::forget_player(std::string_view player) {
  if (player.empty()) return;
  std::erase_if(deviations().residents, [&](const auto& item) {
    if (item.first.player != player) return false;
    deviations().touched.residents.insert(item.first);
    return true;
  });
  plan_->overlay_.link();
  plan_->forget_everyone();
}

Result<Ref<Resident>> Edits::add(const Newcomer& newcomer) {
  Result<Ref<Resident>> admitted = plan_->roster_.admit(newcomer);
  if (!admitted) return admitted;
  // One of that id may be waiting for a pack that has her archetype.
  if (deviations().newcomers.size() > admitted->index() - plan_->roster().natives()) {
    std::erase_if(deviations().newcomers, [&](const Newcomer& other) { return other.id == newcomer.id; });
  }
  deviations().newcomers.push_back(newcomer);
  deviations().touched.newcomers.insert(newcomer.id);
  plan_->overlay_.link(*admitted);
  plan_->forget(*admitted);
  plan_->note_roster(false);
  return admitted;
}

void Edits::erase_deviations(const std::string& resident_id) {
  std::erase_if(deviations().residents, [&](const auto& item) {
    if (item.first.resident != resident_id) return false;
    deviations().touched.residents.insert(item.first);
    return true;
  });
}

Result<void> Edits::remove(Ref<Resident> newcomer) {
  const std::string id(plan_->subject(newcomer).id);
  if (newcomer.index() < plan_->roster().natives()) {
    return fail(Fault::kState, "\"" + id + "\" is in the town's files; an override can make her absent");
  }
  if (const std::string& lot = plan_->roster().newcomer(newcomer)->lot; !lot.empty()) {
    drop_crowded_out(plan_->tools().pack.find_renamed<Lot>(lot));
  }
  const std::uint32_t old_size = plan_->roster().size();
  plan_->roster_.dismiss(newcomer);
  std::erase_if(deviations().newcomers, [&](const Newcomer& other) { return other.id == id; });
  deviations().touched.newcomers.insert(id);
  erase_deviations(id);
  plan_->overlay_.link();
  for (std::uint32_t index = newcomer.index(); index < old_size; ++index) plan_->forget(Ref<Resident>::at(index));
  plan_->note_roster(false);
  return {};
}

}  // namespace burgh
