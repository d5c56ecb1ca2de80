#include "server/studio/rehearsal.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "server/keeper/mirror.hpp"
#include "server/studio/records.hpp"
#include "server/studio/tracks.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostRehearsals = 4;
constexpr std::int64_t kSampleEveryMs = 100;
/// A scene that begins later than this after the last one's end starts afresh.
constexpr std::int64_t kLongestGapMs = 3000;
constexpr burgh_vec3 kCartSizeM{1.8F, 1.5F, 3.5F};
constexpr float kAvatarRadiusM = 0.3F;

}  // namespace

class Rehearsal {
 public:
  explicit Rehearsal(Keeper& keeper) : mirror_(keeper, [] {}) {}

  void refresh(std::int64_t now_ms) { mirror_.refresh(now_ms); }

  std::string play(const LiveScene& live) {
    const Scene& scene = live.scene;
    const std::uint32_t map = scene.map_in(mirror_.world());
    set_stage(live, map);
    std::string roster = roster_stamp(mirror_.world());
    if (roster != std::exchange(roster_, roster) || map != std::exchange(map_, map) || samples_.empty() ||
        scene.from_ms < samples_.front().time_ms || scene.from_ms > samples_.back().time_ms + kLongestGapMs) {
      samples_.clear();
      step(scene.from_ms - kSampleEveryMs);
    }
    while (samples_.back().time_ms <= scene.from_ms + scene.span_ms) step(samples_.back().time_ms + kSampleEveryMs);
    while (samples_[1].time_ms <= scene.from_ms) samples_.pop_front();

    JsonWriter json;
    tracks(map).write(json.open_object().key("roster").string(roster_), samples_.back().time_ms);
    return json.close_object().take();
  }

 private:
  struct Sample {
    std::int64_t time_ms;
    std::map<std::uint32_t, burgh_pose> poses;  ///< By index of resident.
  };

  void set_stage(const LiveScene& live, std::uint32_t map) {
    World& world = mirror_.world();
    burgh_body_settings settings = burgh_default_body_settings();
    settings.radius_m = live.scene.radius_m.value_or(settings.radius_m);
    settings.spawns_per_tick = settings.most_bodies;
    world.set_body_settings(settings);

    for (; !observers_.empty(); observers_.pop_back()) world.remove_observer(observers_.back());
    observers_.push_back(world.add_observer({.spot = {live.scene.centre, map}}));
    if (live.avatar)
      observers_.push_back(world.add_observer({.spot = {*live.avatar, map}, .body_radius_m = kAvatarRadiusM}));

    for (; solids_.size() > live.carts.size(); solids_.pop_back()) world.remove_solid(solids_.back());
    for (std::size_t i = 0; i < live.carts.size(); ++i) {
      const burgh_solid_def cart{.base = {live.carts[i].position, map}, .size_m = kCartSizeM, .yaw = live.carts[i].yaw};
      i < solids_.size() ? world.move_solid(solids_[i], cart.base, cart.yaw) : solids_.push_back(world.add_solid(cart));
    }
  }

  void step(std::int64_t time_ms) {
    World& world = mirror_.world();
    RunningTown& town = town_behind(world);
    world.step(time_ms);
    Sample sample{time_ms, {}};
    for (const burgh_body& body : world.bodies()) {
      sample.poses[api::checked_resident(town, body.resident).index()] = body.pose;
    }
    samples_.push_back(std::move(sample));
  }

  [[nodiscard]] Tracks tracks(std::uint32_t map) const {
    constexpr float kSamplesASecond = 1000.0F / kSampleEveryMs;
    Tracks all(map, samples_.front().time_ms);
    for (const auto& [index, last] : samples_.back().poses) {
      for (std::size_t i = 0; i + 1 < samples_.size(); ++i) {
        const auto now = samples_[i].poses.find(index);
        const auto next = samples_[i + 1].poses.find(index);
        if (now == samples_[i].poses.end() || next == samples_[i + 1].poses.end()) continue;
        const burgh_vec3 from = now->second.spot.position;
        const burgh_vec3 to = next->second.spot.position;
        const burgh_vec3 velocity{(to.x - from.x) * kSamplesASecond, 0, (to.z - from.z) * kSamplesASecond};
        const bool warps = next->second.spot.map != map || std::hypot(velocity.x, velocity.z) > 2 * kFastestMS;
        all.add(index, samples_[i].time_ms, now->second, warps ? burgh_vec3{} : velocity, nullptr);
      }
    }
    return all;
  }

  Mirror mirror_;
  std::string roster_;
  std::uint32_t map_ = 0;
  std::vector<burgh_observer> observers_;
  std::vector<burgh_solid> solids_;
  std::deque<Sample> samples_;
};

Rehearsals::Rehearsals(Keeper& keeper) : keeper_(keeper) {}

Rehearsals::~Rehearsals() = default;

void Rehearsals::refresh(std::int64_t now_ms) {
  for (const auto& [session, rehearsal] : latest_first_) rehearsal->refresh(now_ms);
}

std::string Rehearsals::play(const LiveScene& live, std::int64_t now_ms) {
  const auto found = std::ranges::find_if(latest_first_, [&](const auto& each) { return each.first == live.session; });
  if (found != latest_first_.end()) {
    latest_first_.splice(latest_first_.begin(), latest_first_, found);
  } else {
    if (latest_first_.size() == kMostRehearsals) latest_first_.pop_back();
    latest_first_.emplace_front(live.session, std::make_unique<Rehearsal>(keeper_)).second->refresh(now_ms);
  }
  return latest_first_.front().second->play(live);
}

}  // namespace burgh::server
