#include "server/studio/tracks.hpp"

#include "server/http/response.hpp"
#include "server/studio/records.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kNumbersInAKey = 8;
constexpr std::size_t kMostTrackKeys = 500'000;
constexpr std::int64_t kOutOfSight = -1;

}  // namespace

void Tracks::add(std::uint32_t resident, std::int64_t time_ms, const burgh_pose& pose, burgh_vec3 velocity_m_s,
                 const char* doing) {
  const bool is_first = residents_.empty() || residents_[residents_.size() - 2] != resident;
  const bool is_seen = pose.present && pose.spot.map == map_;
  if (!is_seen && (is_first || keys_.back() == kOutOfSight)) return;
  if (keys_.size() >= kMostTrackKeys * kNumbersInAKey) bad_request("ask for a shorter span_ms, or a smaller radius_m");
  if (is_first) residents_.insert(residents_.end(), {resident, 0});
  ++residents_.back();
  const std::int64_t state =
      is_seen ? states_.try_emplace({pose.activity, doing == nullptr ? "" : doing}, std::ssize(states_)).first->second
              : kOutOfSight;
  const burgh_vec3 at = pose.spot.position;
  keys_.insert(keys_.end(), {time_ms - from_ms_, in_cm(at.x), in_cm(at.y), in_cm(at.z), in_cm(10 * velocity_m_s.x),
                             in_cm(10 * velocity_m_s.z), in_cm(pose.yaw), state});
}

void Tracks::write(JsonWriter& json, std::int64_t until_ms) const {
  json.key("from_ms").integer(from_ms_).key("until_ms").integer(until_ms).key("residents").open_array();
  for (const std::int64_t number : residents_) json.integer(number);
  json.close_array().key("keys").open_array();
  for (const std::int64_t number : keys_) json.integer(number);
  json.close_array().key("states").open_array();
  std::vector<const std::pair<std::uint8_t, std::string>*> in_order(states_.size());
  for (const auto& [state, number] : states_) in_order[number] = &state;
  for (const auto* state : in_order) {
    json.open_object().key("activity").string(activity_word(state->first));
    json.key("doing").string_or_null(api::or_null(state->second)).close_object();
  }
  json.close_array();
}

}  // namespace burgh::server
