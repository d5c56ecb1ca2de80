#include "opensim/shifts/town_stage.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace burgh::opensim {
namespace {

/// A fact or an override can change her plan at any time, and is seen by then.
constexpr TimeMs kLongestStretchMs = 120'000;
constexpr float kSameSpotM = 0.05F;
constexpr float kSameYaw = 0.05F;

std::string_view or_empty(const char* text) {
  return text == nullptr ? "" : text;
}

bool is_asleep(const burgh_status& status) {
  return status.pose.activity != BURGH_TRAVEL && name_key(or_empty(status.doing)) == "sleep";
}

bool is_apart(const burgh_vec3& a, const burgh_vec3& b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z) > kSameSpotM;
}

bool is_moving(const burgh_status& status) {
  return is_apart(status.velocity_m_s, {});
}

Actor actor_of(const burgh_resident_info& info, bool has_own_name) {
  Actor actor{.name = has_own_name ? info.name : info.id};
  std::tie(actor.first_name, actor.last_name) = split_name(info.name);
  actor.gender = info.gender;
  for (const std::string_view tag : std::span(info.tags, info.tag_count)) {
    actor.autospawn = actor.autospawn || tag == "autospawn";
  }
  actor.zones.assign(info.zones, info.zones + info.zone_count);
  actor.zones_json = json_texts(actor.zones);
  actor.animations = {{"walk", info.walk_animation}, {"stand", info.idle_animation}};
  return actor;
}

/// A town's profile is its text and then its picture, with a bar between.
Profile profile_of(std::string_view text) {
  const std::vector<std::string_view> parts = split_at(text, '|');
  const std::string about(parts[0]);
  const std::string image(parts.size() > 1 ? parts[1] : "");
  return {is_uuid(about) ? "" : about, is_uuid(image) ? "" : image, is_uuid(about) ? about : "",
          is_uuid(image) ? image : ""};
}

}  // namespace

TownCast::TownCast(const World& world) {
  const std::uint32_t count = world.describe().resident_count;
  std::map<std::string, int> namesakes;
  for (std::uint32_t i = 0; i < count; ++i) {
    const burgh_resident_info info = world.describe(world.resident_at(i));
    names.add(info.id, i);
    ++namesakes[name_key(info.name)];
  }
  for (std::uint32_t i = 0; i < count; ++i) {
    const burgh_resident_info info = world.describe(world.resident_at(i));
    const bool has_own_name = namesakes[name_key(info.name)] == 1 && names.add(info.name, i) == i;
    billings.emplace_back(actor_of(info, has_own_name), true);
  }
}

bool TownStage::is_here(const burgh_status& status) const {
  return status.pose.present && status.pose.spot.map == map_ && !is_asleep(status);
}

/// A script tells a time tomorrow from one that is past by its being less than half a day ahead.
TimeMs TownStage::horizon_ms() const {
  return moment.now_ms + std::min(kLongestStretchMs, moment.frame_ms / 4);
}

int TownStage::world_s(TimeMs time_ms) const {
  return world_.read_clock(time_ms).time_of_day_ms / 1000;
}

std::string TownStage::place_text(const burgh_vec3& position) const {
  return vector_text({origin_[0] + position.x, origin_[1] - position.z, origin_[2] + position.y});
}

Presence TownStage::presence(std::size_t index) const {
  const burgh_resident resident = world_.resident_at(static_cast<std::uint32_t>(index));
  const burgh_status status = world_.where(resident, moment.now_ms);
  const bool is_present = is_here(status);
  TimeMs time_ms = moment.now_ms;
  do {
    time_ms = std::min(world_.next_change(resident, time_ms), horizon_ms());
  } while (time_ms < horizon_ms() && is_here(world_.where(resident, time_ms)) == is_present);
  return {is_present, status.keepalive, billing(index).autospawn, ceil_div(time_ms - moment.now_ms, 1000)};
}

TimeMs TownStage::write_actions(burgh_resident resident, const burgh_status& first, std::size_t room) {
  constexpr std::size_t kLastWaitBytes = std::string_view(R"(,"waituntil|00:00:00"])").size();
  actions_ = "[";
  std::string step;
  const auto act = [&](std::string_view action) { step.append(",").append(json_text(action)); };
  const auto wait_until = [&](TimeMs time_ms) { act("waituntil|" + time_text(world_s(time_ms))); };

  TimeMs time_ms = moment.now_ms;
  for (burgh_status status = first, before = first;; step.clear()) {
    const bool is_first = time_ms == moment.now_ms;
    const TimeMs change_ms = world_.next_change(resident, time_ms);
    // A straight walk is not broken at the horizon, unless it is a very long one.
    const TimeMs end_ms = std::min(change_ms, horizon_ms() + (is_moving(status) ? horizon_ms() - moment.now_ms : 0));
    const burgh_vec3 reached = world_.where(resident, end_ms - 1).pose.spot.position;
    if (!is_first && !is_moving(before)) wait_until(time_ms);
    if (!is_first && is_apart(before.pose.spot.position, status.pose.spot.position)) {
      act("moveto|" + place_text(status.pose.spot.position));
    }
    if (is_moving(status)) {
      act("goto|" + place_text(reached));
    } else {
      if (is_first || is_moving(before) || std::abs(status.pose.yaw - before.pose.yaw) > kSameYaw) {
        act("rot|" + rotation_text(status.pose.yaw));
      }
      if (status.doing != nullptr) act(std::string("anim|") + status.doing);
    }
    if (!is_first && actions_.size() + step.size() + kLastWaitBytes > room) break;
    actions_ += step;
    time_ms = end_ms;
    before = std::exchange(status, world_.where(resident, time_ms));
    before.pose.spot.position = reached;
    if (time_ms >= horizon_ms() || !is_here(status) || or_empty(status.outfit) != or_empty(first.outfit) ||
        or_empty(status.profile) != or_empty(first.profile)) {
      break;
    }
  }
  step.clear();
  wait_until(time_ms);
  actions_.append(step).erase(1, 1) += ']';
  return time_ms;
}

Part TownStage::part(std::size_t index, std::size_t room) {
  const burgh_resident resident = world_.resident_at(static_cast<std::uint32_t>(index));
  const burgh_status status = world_.where(resident, moment.now_ms);
  const bool is_present = is_here(status);
  actions_ = "[]";
  const TimeMs end_ms =
      is_present ? write_actions(resident, status, room) : moment.now_ms + 1000 * presence(index).changes_in_s;
  std::string_view type = status.doing != nullptr ? status.doing : "none";
  if (status.pose.activity == BURGH_TRAVEL) type = "travel";
  if (!is_present) type = is_asleep(status) ? "sleep" : "despawn";
  // A wanderer's pace may differ from her own.
  const float pace_m_s = std::round(100 * std::hypot(status.velocity_m_s.x, status.velocity_m_s.z)) / 100;
  return {.start = start_ = json_text(time_text(moment.world_s)),
          .start_s = moment.world_s,
          .type = type_ = json_text(type),
          .is_gone = !is_present,
          .keepalive = status.keepalive,
          .pos = pos_ = json_text(place_text(status.pose.spot.position)),
          .rot = rot_ = json_text(rotation_text(status.pose.yaw)),
          .actions = actions_,
          .next_start = next_start_ = json_text(time_text(world_s(end_ms))),
          .next = moment.due_at(end_ms),
          .outfit = outfit_ = json_text(or_empty(status.outfit)),
          .profile = profile_ = profile_members(profile_of(or_empty(status.profile))),
          .speed_m_s = std::max(pace_m_s, world_.describe(resident).speed_m_s)};
}

Acquaintance TownStage::acquaintance(std::size_t index) const {
  const auto names = [&](std::span<const burgh_resident> residents) {
    std::vector<std::string> found;
    for (const burgh_resident each : residents) found.push_back(billing(find(world_.describe(each).id).value()).name);
    return found;
  };
  const burgh_ties ties = world_.read_ties(world_.resident_at(static_cast<std::uint32_t>(index)), moment.now_ms);
  return {0, names({ties.acquaintances, ties.acquaintance_count}), names({ties.friends, ties.friend_count})};
}

}  // namespace burgh::opensim
