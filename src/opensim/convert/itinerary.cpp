#include "opensim/convert/itinerary.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "opensim/actors/actions.hpp"

namespace burgh::opensim {
namespace {

constexpr RegionPoint kRegionMiddle{128, 128, 22};

/// In world seconds, with a little over for the rounding of places.
int walk_s(const RegionPoint& from, const RegionPoint& to, std::int64_t frame_s) {
  const double metres = std::hypot(from[0] - to[0], from[1] - to[1]);
  if (metres == 0) return 0;
  return static_cast<int>(std::min(1e8, (metres + 1) / kAvatarSpeedMS * kDayS / static_cast<double>(frame_s))) + 1;
}

void add_steps(std::vector<Step>& steps, std::size_t shift, const ShiftEntry& entry, int end_s, std::int64_t frame_s,
               std::set<std::string>& lost) {
  steps.push_back({shift, entry.start_s, &entry});
  if (entry.is_gone) return;
  steps.back().to = parse_vector(entry.pos);
  steps.back().yaw = yaw_of(entry.rot);
  int time_s = entry.start_s;
  for (const std::string& action : entry.actions) {
    const std::string verb = verb_of(action);
    if (const std::optional<RegionPoint> to = destination_of(action); to && time_s < end_s) {
      const RegionPoint from = steps.back().to.value_or(*to);
      if (time_s > steps.back().time_s) steps.push_back({shift, time_s, &entry});
      steps.back().to = to;
      steps.back().yaw.reset();
      time_s += walk_s(from, *to, frame_s);
    } else if (verb == "waituntil") {
      time_s = std::max(time_s, parse_world_time(argument_of(action)).value_or(0));
    } else if (const std::optional<std::string> rot = parse_rotation(argument_of(action)); rot && verb == "rot") {
      steps.back().yaw = yaw_of(*rot);
    } else if (verb != "stand" && verb != "stopmove") {
      lost.insert(verb);
    }
  }
}

/// Twice round, since the last step leads into the first.
void fill_places(std::vector<Step>& steps) {
  RegionPoint place = kRegionMiddle;
  for (int round = 0; round < 2; ++round) {
    for (Step& step : steps) step.place = place = step.to.value_or(place);
  }
}

/// The first whose walk runs into the next step, or null.
Step* late_step(std::vector<Step>& steps, std::size_t shifts, std::int64_t frame_s) {
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& next = steps[(i + 1) % steps.size()];
    const std::size_t days = next.shift + (i + 1 == steps.size() ? shifts : 0) - steps[i].shift;
    const RegionPoint& from = steps[(i + steps.size() - 1) % steps.size()].place;
    const int free_s = static_cast<int>(days) * kDayS + next.time_s - steps[i].time_s;
    if (walk_s(from, steps[i].place, frame_s) > free_s) return &steps[i];
  }
  return nullptr;
}

}  // namespace

std::vector<Step> itinerary_of(const Actor& actor, std::int64_t frame_s, Diagnostics& diagnostics) {
  std::vector<Step> steps;
  for (std::size_t shift = 0; shift < actor.cycle.size(); ++shift) {
    const std::vector<ShiftEntry>& entries = actor.cycle[shift].entries;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      std::set<std::string> lost;
      add_steps(steps, shift, entries[i], i + 1 < entries.size() ? entries[i + 1].start_s : kDayS, frame_s, lost);
      if (lost.empty()) continue;
      diagnostics.warning("not-imported", entries[i].where,
                          fmt::format("the town leaves out this entry's {}", fmt::join(lost, ", ")));
    }
  }
  fill_places(steps);
  while (Step* late = late_step(steps, actor.cycle.size(), frame_s)) {
    diagnostics.warning("not-imported", late->entry->where,
                        fmt::format("the town leaves out her walk to {} at {}, which there is no time for",
                                    vector_text(late->place), time_text(late->time_s)));
    late->to.reset();
    fill_places(steps);
  }
  return steps;
}

}  // namespace burgh::opensim
