#include "runtime/world/conversations.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/street/pace.hpp"
#include "runtime/street/street.hpp"
#include "runtime/talk/model/fence.hpp"
#include "runtime/talk/script_view.hpp"
#include "runtime/world/renames.hpp"

namespace burgh {
namespace {

tl::unexpected<Error> out_of_reach(std::string_view id, const std::string& why) {
  return fail(Fault::kOutOfReach, "\"" + std::string(id) + "\" is out of reach: " + why);
}

bool has_lease(const Players& players, std::string_view resident_id, std::string_view player) {
  const auto found = players.leases().find(resident_id);
  return found != players.leases().end() && std::ranges::count(found->second, player, &Lease::player) != 0;
}

}  // namespace

Result<void> Conversations::check_reach(const Address& address, Ref<Resident> resident, float reach_m) const {
  if (!address.position) return {};
  const std::string_view id = town_.plan().subject(resident).id;
  const Leg& leg = town_.plan().leg(resident, address.time_ms);
  const Spot& player = address.position->spot;
  if (!leg.present) return out_of_reach(id, "away from the town");
  const auto from_player_m = [&](Vec3 at) {
    return address.position->has_height ? distance(at, player.at) : flat_distance(at, player.at);
  };
  // A player goes by the body that he sees, which may be some way from her plan.
  const std::optional<Spot> body = town_.body_of(resident);
  if (body && body->map == player.map && from_player_m(body->at) <= reach_m) return {};
  if (leg.map != player.map) return out_of_reach(id, "on another map");
  const float apart_m = from_player_m(leg.position(address.time_ms));
  if (apart_m <= reach_m) return {};
  return out_of_reach(id, std::to_string(std::lround(std::ceil(apart_m))) + " m away, and the limit is " +
                              std::to_string(std::lround(reach_m)) + " m");
}

template <class Speak>
Result<void> Conversations::take_turn(const Address& address, Reach reach, Speak speak, std::string_view line) {
  TownSurroundings surroundings(town_, address.player, address.time_ms, address.game);
  const Player& before = players_[address.player];
  Ref<Resident> resident = address.resident;
  if (!resident && (before.conversation.open || reach == Reach::kAny)) resident = town_.plan().find(before.speaker);
  if (!resident) return fail(Fault::kState, "\"" + std::string(address.player) + "\" is not talking to anyone");

  const Speaker speaker = speaker_of(town_, resident);
  const bool same_speaker = before.speaker == speaker.id;
  const bool goes_on = reach == Reach::kAny || (reach == Reach::kToGoOn && same_speaker && before.conversation.open);
  Result<void> near = check_reach(address, resident, goes_on ? kReachToGoOnM : kReachToBeginM);
  if (!near && reach != Reach::kAny) return near;

  Player& player = players_.edit(address.player);
  Acquaintance& acquaintance = player.memory.acquaintance(speaker.id);
  const std::size_t spent = acquaintance.spent_count();
  std::optional<std::string> former_name;
  if (address.name && player.memory.kept(kPlayerName) != *address.name) {
    former_name = player.memory.kept(kPlayerName);
    player.memory.keep(kPlayerName, *address.name);
  }
  Conversation fresh;
  const Scene scene{address.time_ms, speaker, surroundings, player.memory, same_speaker ? player.conversation : fresh};
  if (Result<void> spoken = speak(scene); !spoken) {
    if (former_name) player.memory.keep(kPlayerName, *former_name);
    return spoken;
  }
  note_recent_lines(town_.pack(), scene, line, reply_);
  if (acquaintance.spent_count() != spent) {
    note_once_answers(town_.pack(), town_.pack()[speaker.persona].talk, acquaintance);
  }

  player.talk_changed = true;
  if (!same_speaker) {
    if (street_ != nullptr && player.conversation.open) street_->note_parting(player.speaker, address.time_ms);
    release(player.speaker, address.player, address.time_ms);
    player.speaker = speaker.id;
    player.conversation = std::move(fresh);
  }
  if (street_ != nullptr) {
    const TimeMs until_ms = address.time_ms + (player.conversation.open ? kLeaseMs : 0);
    street_->note_reply(address.player, resident, address.time_ms, until_ms, reply_);
  } else {
    street::pace_emotes(town_.pack(), reply_, address.time_ms, address.time_ms);
  }
  if (!player.conversation.open) {
    release(speaker.id, address.player, address.time_ms);
    // An answer may offer an exchange and end in one breath.
    if (player.conversation.exchange.empty()) leave(address.player, address.time_ms);
  } else if (near) {
    renew(address, resident, address.position ? std::optional(address.position->spot.at) : std::nullopt);
  }
  return {};
}

Result<void> Conversations::greet(const Address& address) {
  return take_turn(address, Reach::kToBegin, [&](const Scene& scene) {
    talk_.greet(scene, reply_);
    return Result<void>();
  });
}

Result<void> Conversations::say(const Address& address, std::string_view line, Fence* fence) {
  const auto speak = [&](const Scene& scene) {
    talk_.say(scene, line, reply_, fence);
    return Result<void>();
  };
  return take_turn(address, Reach::kToGoOn, speak, line);
}

Result<void> Conversations::hand_back(const Address& address, std::uint64_t prompt_id,
                                      const std::optional<Generated>& generated, Fence& fence) {
  const std::string line = players_[address.player].conversation.prompt_line;
  const auto speak = [&](const Scene& scene) { return talk_.hand_back(scene, prompt_id, generated, fence, reply_); };
  return take_turn(address, Reach::kAny, speak, line);
}

Result<void> Conversations::choose(const Address& address, std::string_view option_id) {
  const auto speak = [&](const Scene& scene) {
    talk_.choose(scene, option_id, reply_);
    return Result<void>();
  };
  return take_turn(address, Reach::kToGoOn, speak, option_id);
}

Result<void> Conversations::cue(const Address& address, std::string_view name, std::span<const CueArgument> arguments) {
  return take_turn(address, Reach::kAny, [&](const Scene& scene) { return talk_.cue(scene, name, arguments, reply_); });
}

Result<void> Conversations::settle(const Address& address, bool confirmed) {
  return take_turn(address, Reach::kAny, [&](const Scene& scene) { return talk_.settle(scene, confirmed, reply_); });
}

void Conversations::leave(std::string_view player_id, TimeMs time_ms) {
  if (players_[player_id].speaker.empty()) return;
  Player& player = players_.edit(player_id);
  if (street_ != nullptr && player.conversation.open) street_->note_parting(player.speaker, time_ms);
  release(player.speaker, player_id, time_ms);
  player.speaker.clear();
  player.conversation = {};
  player.talk_changed = true;
}

Ref<Resident> Conversations::see_off(const Address& address) {
  const Ref<Resident> her = talking_to(address.player);
  if (!her || !has_lease(players_, players_[address.player].speaker, address.player)) return {};
  const Viewing viewing(town_.plan(), address.player);
  if (check_reach(address, her, kReachToGoOnM)) return {};
  Address parting = address;
  parting.resident = her;
  return cue(parting, kGoodbyeKey, {}) ? her : Ref<Resident>();
}

void Conversations::release_all(std::string_view player, TimeMs time_ms) {
  for (const auto& [resident_id, leases] : players_.leases()) release(resident_id, player, time_ms);
}

void Conversations::renew(const Address& address, Ref<Resident> resident, std::optional<Vec3> face) {
  const std::string_view id = town_.plan().subject(resident).id;
  if (!face && !has_lease(players_, id, address.player)) return;
  std::vector<Lease>& leases = players_.edit_leases(id);
  std::erase_if(leases, [&](const Lease& lease) { return lease.until_ms <= address.time_ms; });
  auto lease = std::ranges::find(leases, address.player, &Lease::player);
  if (lease == leases.end()) {
    // Once she has walked on, only a player who is known to be near stops her again.
    if (!face) return;
    lease = leases.insert(lease, {std::string(address.player)});
  }
  lease->until_ms = address.time_ms + kLeaseMs;
  lease->face = face.value_or(lease->face);
  std::rotate(lease, lease + 1, leases.end());
  hold(resident, address.player, address.time_ms, leases);
}

void Conversations::release(std::string_view resident_id, std::string_view player, TimeMs time_ms) {
  if (!has_lease(players_, resident_id, player)) return;
  std::vector<Lease>& leases = players_.edit_leases(resident_id);
  const bool was_held = std::ranges::find(leases, player, &Lease::player)->until_ms > time_ms;
  std::erase_if(leases, [&](const Lease& lease) { return lease.player == player || lease.until_ms <= time_ms; });
  const Ref<Resident> resident = town_.plan().find(resident_id);
  if (resident && was_held) hold(resident, player, time_ms, leases);
}

/// She waits for the last, and faces whoever spoke most lately.
void Conversations::hold(Ref<Resident> resident, std::string_view player, TimeMs time_ms,
                         const std::vector<Lease>& leases) {
  TimeMs until_ms = time_ms;
  for (const Lease& lease : leases) until_ms = std::max(until_ms, lease.until_ms);
  town_.edits().hold(resident, player, time_ms, until_ms,
                     leases.empty() ? std::nullopt : std::optional(leases.back().face));
}

Ref<Resident> Conversations::talking_to(std::string_view player) const {
  return players_[player].conversation.open ? town_.plan().find(players_[player].speaker) : Ref<Resident>();
}

std::size_t Conversations::count_unheard(const Address& address, Ref<Resident> resident) {
  const TownSurroundings surroundings(town_, address.player, address.time_ms, address.game);
  return talk_.count_unheard(address.time_ms, speaker_of(town_, resident), surroundings,
                             players_[address.player].memory);
}

}  // namespace burgh
