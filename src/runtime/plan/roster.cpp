#include "runtime/plan/roster.hpp"

#include <utility>

#include "runtime/core/hash.hpp"
#include "runtime/plan/free/survey.hpp"
#include "runtime/plan/lot_ground.hpp"

namespace burgh {
namespace {

/// The entry of someone who has no schedule, and no other.
const Entry* only_entry(const Pack& pack, const Persona& persona) {
  const std::span<const Day> days = pack[pack[persona.schedules.ref(0)].days];
  if (persona.schedules.count != 1 || days.size() != 1 || days[0].entries.count != 1) return nullptr;
  return &pack[days[0].entries.ref(0)];
}

Result<Station> station_at(PlanTools& tools, const Persona& persona, const Mark& mark) {
  const Pack& pack = tools.pack;
  const Entry* entry = only_entry(pack, persona);
  if (entry == nullptr) {
    return fail(Fault::kArgument, "\"" + std::string(pack[persona.id]) + "\" has a schedule, which gives her places");
  }
  const Spot given = spot_of(pack, mark);
  const std::optional<Spot> spot =
      given.map ? tools.navigator.ground(given, 2 * pack.only<Walker>().radius_m) : std::nullopt;
  if (!spot) return fail(Fault::kArgument, "her place is not on the walkable ground");
  Station station{*spot};
  if (const Movement& movement = pack[entry->movement]; movement.kind == Movement::Kind::kPatrol) {
    station.loop = std::make_shared<const PatrolLoop>(pack, tools.navigator, movement, *spot);
  } else if (movement.kind == Movement::Kind::kFree) {
    station.haunt = std::make_shared<const Pack>(
        leisure::lone_haunt(pack, tools.navigator, pack.ref(persona), *spot, movement.radius_m));
  }
  return station;
}

}  // namespace

Subject Roster::operator[](Ref<Resident> resident) const {
  const Pack& pack = tools_->pack;
  if (resident.index() < natives() || resident.index() >= size()) {
    const Resident& record = pack[resident];
    return {pack[record.id], pack[record.name], record.persona};
  }
  const Admitted& newcomer = *newcomers_[resident.index() - natives()];
  return {newcomer.id, newcomer.name, newcomer.persona, newcomer.station ? &*newcomer.station : nullptr};
}

Ref<Resident> Roster::find(std::string_view id) const {
  const auto newcomer = positions_.find(id);
  return newcomer != positions_.end() ? Ref<Resident>::at(natives() + newcomer->second)
                                      : tools_->pack.find_renamed<Resident>(id);
}

const Newcomer* Roster::newcomer(Ref<Resident> resident) const {
  return resident.index() < natives() ? nullptr : &newcomers_[resident.index() - natives()]->stored;
}

std::vector<Ref<Resident>> Roster::placed_on(Ref<Lot> lot) const {
  std::vector<Ref<Resident>> residents;
  for (auto [item, end] = placed_.equal_range(lot); item != end; ++item) residents.push_back(find(item->second));
  return residents;
}

Result<void> Roster::find_room(Admitted& admitted) const {
  const Pack& pack = tools_->pack;
  const Newcomer& placed = admitted.stored;
  admitted.lot = pack.find_renamed<Lot>(placed.lot);
  if (!admitted.lot) return fail(Fault::kNotFound, "the town has no lot \"" + placed.lot + "\"");
  if ((pack[admitted.persona].flags & Persona::kOnRoster) == 0) {
    return fail(Fault::kNotFound, "the roster has no persona \"" + placed.archetype + "\"");
  }
  const Lot& lot = pack[admitted.lot];
  if (placed_.count(admitted.lot) >= lot.cap) {
    return fail(Fault::kState, "the lot \"" + placed.lot + "\" is full: its cap is " + std::to_string(lot.cap));
  }
  return station_on(*tools_, lot, pack[admitted.persona], placed).map([&](Station&& station) {
    admitted.station = std::move(station);
  });
}

Result<Ref<Resident>> Roster::admit(const Newcomer& newcomer) {
  const Pack& pack = tools_->pack;
  if (newcomer.id.empty()) return fail(Fault::kArgument, "a resident needs an id");
  if (find(newcomer.id)) return fail(Fault::kState, "the town already has a resident \"" + newcomer.id + "\"");
  Admitted admitted{newcomer.id, newcomer.name, pack.find_renamed<Persona>(newcomer.archetype), newcomer};
  if (!admitted.persona) return fail(Fault::kNotFound, "the town has no archetype \"" + newcomer.archetype + "\"");
  const Persona& persona = pack[admitted.persona];
  if (admitted.name.empty()) admitted.name = persona.name.empty() ? newcomer.id : pack[persona.name];
  if (!newcomer.lot.empty()) {
    if (const Result<void> room = find_room(admitted); !room) return tl::unexpected(room.error());
  } else if (newcomer.place) {
    Result<Station> station = station_at(*tools_, persona, *newcomer.place);
    if (!station) return fail(station.error().fault, station.error().message);
    admitted.station = std::move(*station);
  } else if (!pack[persona.place].spot.map) {
    return fail(Fault::kArgument, "the archetype \"" + newcomer.archetype + "\" has no place, so she needs one");
  }
  newcomers_.push_back(std::make_unique<Admitted>(std::move(admitted)));
  positions_[newcomers_.back()->id] = static_cast<std::uint32_t>(newcomers_.size() - 1);
  if (newcomers_.back()->lot) placed_.emplace(newcomers_.back()->lot, newcomers_.back()->id);
  return Ref<Resident>::at(size() - 1);
}

Result<void> Roster::restation(Ref<Resident> resident, const Newcomer& placed) {
  Admitted& her = *newcomers_[resident.index() - natives()];
  return station_on(*tools_, tools_->pack[her.lot], tools_->pack[her.persona], placed).map([&](Station&& station) {
    her.station = std::move(station);
    her.stored = placed;
  });
}

void Roster::dismiss(Ref<Resident> newcomer) {
  const std::uint32_t position = newcomer.index() - natives();
  std::erase_if(placed_, [&](const auto& item) { return item.second == newcomers_[position]->id; });
  positions_.erase(newcomers_[position]->id);
  newcomers_.erase(newcomers_.begin() + position);
  for (auto& [id, later] : positions_) later -= later > position ? 1 : 0;
}

void Roster::dismiss_all() {
  positions_.clear();
  placed_.clear();
  newcomers_.clear();
}

Routine routine_of(PlanTools& tools, const Subject& her, Ref<Schedule> schedule) {
  return {tools, tools.pack[her.persona], tools.pack[schedule], hash_text(her.id), her.station};
}

bool is_on_ground(Navigator& navigator, Spot spot) {
  constexpr float kAcrossM = 0.05F;
  constexpr float kUpOrDownM = 0.5F;
  const std::optional<Spot> ground = spot.map ? navigator.ground(spot, kAcrossM) : std::nullopt;
  return ground && std::abs(ground->at.y - spot.at.y) <= kUpOrDownM;
}

Mark mark_of(PlanTools& tools, Spot spot) {
  return {std::string(tools.pack[tools.pack[spot.map].id]), spot.at, !is_on_ground(tools.navigator, spot)};
}

Spot spot_of(const Pack& pack, const Mark& mark) {
  return {pack.find_renamed<Map>(mark.map), mark.at};
}

}  // namespace burgh
