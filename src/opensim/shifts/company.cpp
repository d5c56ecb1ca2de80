#include "opensim/shifts/company.hpp"

#include <algorithm>

#include "opensim/actors/talk_pack.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/plan/timetable.hpp"

namespace burgh::opensim {
namespace {

/// Its clock counts the world's own milliseconds. An outfit or a profile is its JSON.
Pack schedule_pack(const Actor& actor) {
  PackBuilder builder;
  const auto outfit = [&](const std::string& id) { return id.empty() ? Str{} : builder.text(json_text(id)); };
  builder.add(ClockSettings{.day_length_ms = kTownDayMs});
  std::vector<Day> days;
  for (const Shift& shift : actor.cycle) {
    std::vector<Entry> entries;
    entries.reserve(shift.entries.size());
    for (const ShiftEntry& entry : shift.entries) {
      entries.push_back({.time_ms = entry.start_s * 1000, .outfit = outfit(entry.outfit)});
    }
    days.push_back({.entries = builder.add_all(entries),
                    .outfit = outfit(shift.outfit),
                    .profile = shift.profile ? builder.text(profile_members(*shift.profile)) : Str{}});
  }
  builder.add(Schedule{.days = builder.add_all(days)});
  builder.add(Persona{.outfit = builder.text(json_text(actor.outfit)),
                      .profile = builder.text(profile_members(actor.profile))});
  return Pack::open(builder.finish()).value();
}

/// The controller knows people by their own names, and a list may have a file's name, or leave out accents.
std::vector<std::string> own_names(const RegionFiles& region, std::vector<std::string> names) {
  for (std::string& name : names) {
    const std::optional<std::size_t> index = region.names.find(name);
    if (index && region.actors[*index].actor) name = region.actors[*index].actor->name;
  }
  return names;
}

std::vector<std::string> all_but(std::vector<std::string> names, const std::vector<std::string>& shunned) {
  std::erase_if(names, [&](const std::string& name) { return std::ranges::count(shunned, name_key(name), name_key); });
  return names;
}

}  // namespace

Performer::Performer(const RegionFiles& region, const ActorFile& file)
    : billing(file.actor ? *file.actor : Actor{.name = file.name}, !file.talk.empty()),
      talker(talker_id(region, file)),
      fault_(file.fault) {
  if (!file.actor) return;
  const Actor& actor = *file.actor;
  keepalive_ = actor.keepalive;
  pack_ = schedule_pack(actor);
  const std::vector<std::string> acquaintances = own_names(region, actor.acquaintances);
  const std::vector<std::string> friends = own_names(region, actor.friends);
  for (std::int64_t number = 0; const Shift& shift : actor.cycle) {
    for (std::int64_t action = 0; const ShiftEntry& entry : shift.entries) {
      lines_.push_back({number, action++, entry.start_s, entry.is_gone, json_text(entry.start), json_text(entry.type),
                        json_text(entry.pos.empty() ? "<0,0,0>" : entry.pos), json_text(entry.rot),
                        json_texts(entry.actions)});
    }
    const std::vector<std::string> shunned = own_names(region, shift.neg);
    acquaintance_.push_back({number++, all_but(acquaintances, shunned), all_but(friends, shunned)});
  }
}

void Performer::check() const {
  if (!pack_) throw Rebuff{fault_};
}

Part Performer::part_at(std::int64_t world_day, int world_s, std::int64_t& next_s) const {
  check();
  const Clock clock(*pack_);
  const Timetable timetable(*pack_, clock, pack_->only<Schedule>());
  const TimeMs time_ms = clock.moment(world_day, world_s * 1000);
  Stop stop = timetable.at(time_ms);
  Stop next = timetable.next(stop);
  if (lines_.size() == 1) {
    // To the plan, a lone entry simply holds. An actor plays it afresh each day.
    stop.date = world_day - (world_s < lines_[0].start_s ? 1 : 0);
    next.date = stop.date + 1;
  }
  const Line& line = lines_[stop.entry.index()];
  const Line& after = lines_[next.entry.index()];
  next_s = (next.date - world_day) * kDayS + after.start_s;
  return {.shift = floor_mod(world_day, std::ssize(acquaintance_)),
          .action = stop.date == world_day ? line.action : -1,
          .start = line.start,
          .start_s = line.start_s,
          .type = line.type,
          .is_gone = line.is_gone,
          .keepalive = keepalive_,
          .pos = line.pos,
          .rot = line.rot,
          .actions = line.actions,
          .next_shift = after.shift,
          .next_action = after.action,
          .next_start = after.start,
          .outfit = timetable.outfit(pack_->only<Persona>(), time_ms),
          .profile = timetable.profile(pack_->only<Persona>(), time_ms)};
}

Part Performer::part(const Moment& moment) const {
  std::int64_t next_s = 0;
  Part part = part_at(moment.world_day, moment.world_s, next_s);
  part.next = moment.due(next_s);
  return part;
}

Presence Performer::presence(const Moment& moment) const {
  std::int64_t next_s = 0;
  const auto state_at = [&](std::int64_t world_s) {
    const Part part = part_at(moment.world_day, static_cast<int>(world_s), next_s);
    return std::pair(!part.is_gone, billing.autospawn && part.action >= 0);
  };
  const auto now = state_at(moment.world_s);
  std::int64_t change_s = next_s;
  while (change_s < kDayS && state_at(change_s) == now) change_s = next_s;
  // No further than the day's end, after which New Year can bring any shift.
  return {now.first, keepalive_, now.second, moment.due(std::min<std::int64_t>(change_s, kDayS)).in_s};
}

Acquaintance Performer::acquaintance(const Moment& moment) const {
  check();
  return acquaintance_[floor_mod(moment.world_day, std::ssize(acquaintance_))];
}

Company::Company(const ActorFolder& folder) : settings(folder.settings) {
  for (const RegionFiles& files : folder.regions) {
    names_.add(files.name, regions_.size());
    Region& region = regions_.emplace_back(Region{files.name, settings.of(files.name), {}, files.names});
    for (const ActorFile& file : files.actors) region.performers.emplace_back(files, file);
  }
}

const Company::Region* Company::find(std::string_view region) const {
  const std::optional<std::size_t> index = names_.find(region);
  return index ? &regions_[*index] : nullptr;
}

}  // namespace burgh::opensim
