#include "runtime/world/town_surroundings.hpp"

#include <cmath>

namespace burgh {

Speaker speaker_of(RunningTown& town, Ref<Resident> resident) {
  const Subject subject = town.plan().subject(resident);
  const Newcomer* added = town.plan().roster().newcomer(resident);
  return {subject.id, subject.name, subject.persona, added != nullptr && !added->lot.empty()};
}

TownSurroundings::TownSurroundings(RunningTown& town, std::string_view player, TimeMs now_ms, GameValues game)
    : town_(town), player_(player), now_ms_(now_ms), game_(game), former_viewer_(town.plan().overlay().viewer()) {
  town_.plan().view_as(player);
}

TownSurroundings::~TownSurroundings() {
  town_.plan().view_as(former_viewer_);
}

double TownSurroundings::fact(Ref<Fact> fact, TimeMs time_ms) const {
  return town_.plan().fact(fact, time_ms);
}

bool TownSurroundings::present(Ref<Resident> resident, TimeMs time_ms) const {
  return town_.plan().leg(resident, time_ms).present;
}

std::string_view TownSurroundings::doing(const Speaker& speaker, TimeMs time_ms) const {
  return town_.plan().status(town_.plan().find(speaker.id), time_ms).doing;
}

bool TownSurroundings::off_duty(const Speaker& speaker, TimeMs time_ms) const {
  return town_.plan().status(town_.plan().find(speaker.id), time_ms).off_duty;
}

Spot TownSurroundings::spot_of(const Speaker& speaker, TimeMs time_ms) const {
  return sight(town_.plan().find(speaker.id), time_ms).spot;
}

double TownSurroundings::game_value(std::string_view name) const {
  // The name is text from the pack, so a zero byte follows it.
  const double value = game_.read == nullptr ? 0 : game_.read(game_.user, player_.data(), name.data());
  return std::isfinite(value) ? value : 0;
}

Sighting TownSurroundings::sight(Ref<Resident> resident, TimeMs time_ms) const {
  const Leg& leg = town_.plan().leg(resident, time_ms);
  return {leg.spot(time_ms), leg.place, leg.kind != Leg::Kind::kStand};
}

Ref<Place> TownSurroundings::usual_place(Ref<Resident> resident, TimeMs /*time_ms*/) const {
  return town_.pack()[town_.plan().subject(resident).persona].place;
}

bool TownSurroundings::exists(Ref<Place> place, TimeMs time_ms) const {
  return town_.plan().holds(town_.pack()[place].exists, time_ms);
}

std::optional<Spot> TownSurroundings::first_door(const Spot& from, const Spot& to, TimeMs /*time_ms*/) const {
  const Path path = town_.path({from}, {to}).value_or(Path());
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i].spot.map != from.map) return path[i - 1].spot;
  }
  return std::nullopt;
}

void TownSurroundings::set_fact(Ref<Fact> fact, double value, TimeMs from_ms) {
  town_.edits().set_fact(fact, value, from_ms, now_ms_);
}

}  // namespace burgh
