#include "runtime/plan/wander.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "runtime/core/hash.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

constexpr int kStrollsPerKeyframe = 6;
/// The mean distance between two random points of a disc, in radii.
constexpr float kMeanStroll = 0.9F;
/// Keeps rounding from carrying her over the edge.
constexpr float kMarginM = 0.01F;
/// How far a random point may be moved to put it on the ground.
constexpr float kNudgeM = 0.5F;
constexpr int kTries = 10;
/// How often the last strolls are drawn before a poor fit is accepted.
constexpr int kFittings = 4;
constexpr float kShrink = 0.6F;
constexpr std::size_t kMostStrolls = 256;
/// Time that the fitting leaves over goes first into walking this much more slowly, and then into her rests.
constexpr double kMostDawdle = 0.04;

using Stroll = Strolls::Stroll;

Vec3 in_unit_disc(Random& random) {
  for (;;) {
    const float x = random.between(-1, 1);
    const float z = random.between(-1, 1);
    if (x * x + z * z <= 1) return {x, 0, z};
  }
}

class Wanderer {
 public:
  Wanderer(const Pack& pack, Navigator& navigator, const Movement& movement, const Stay& stay, Strolls& scratch)
      : pack_(pack),
        navigator_(navigator),
        stay_(stay),
        speed_m_s_(movement.speed_m_s),
        radius_m_(std::max(movement.radius_m - kMarginM, kMarginM)),
        shortest_m_(std::min(0.5F, radius_m_ / 4)),
        pause_ms_(std::max(movement.pause_ms, 0)),
        usual_walk_ms_(std::max<TimeMs>(walk_ms(kMeanStroll * radius_m_, speed_m_s_), 100)),
        beat_ms_(usual_walk_ms_ + pause_ms_),
        points_(scratch.points),
        strolls_(scratch.taken) {
    points_.assign(1, {stay.centre});
    strolls_.clear();
  }

  void write(TimeMs time_ms, Legs& legs) {
    const TimeMs gap_ms = kStrollsPerKeyframe * beat_ms_;
    const TimeMs phase_ms = Random(stay_.seed, stay_.who, "wander phase").below(gap_ms);
    // Two beats are enough to rest and to walk between the centre and any keyframe.
    const std::int64_t first = ceil_div(stay_.from_ms + 2 * beat_ms_ - phase_ms, gap_ms);
    const std::int64_t last = floor_div(stay_.until_ms - 2 * beat_ms_ - phase_ms, gap_ms);
    const std::int64_t number =
        first > last ? first - 1 : std::clamp(floor_div(time_ms - phase_ms, gap_ms), first - 1, last);
    const bool opens = number < first;
    const bool closes = number >= last;

    const Stroll out = opens ? kAtCentre : to_keyframe(number);
    const Stroll in = closes ? kAtCentre : to_keyframe(number + 1);
    const TimeMs start_ms = opens ? stay_.from_ms : phase_ms + number * gap_ms;
    const TimeMs end_ms = closes ? stay_.until_ms : phase_ms + (number + 1) * gap_ms;

    LegWriter writer(pack_, legs, end_of(out), start_ms, stay_.yaw);
    if (opens) writer.stand_until(std::min(start_ms + pause_ms_, end_ms));
    Random random(stay_.seed, stay_.who, "wander", number);
    left_ms_ = end_ms - writer.now_ms();
    for (int fitting = 1;; ++fitting) {
      roam(spot_after(out), random);
      finish(out, in, random);
      if (fitting == kFittings || left_ms_ <= most_dawdle_ms()) break;
      for (int undone = 0; undone < 3 && !strolls_.empty(); ++undone) take_back();
    }
    spread_slack(writer);
    writer.stand_until(end_ms);
  }

 private:
  static constexpr Stroll kAtCentre{0, 1};

  [[nodiscard]] bool inside(Vec3 point) const { return flat_distance(point, stay_.centre.at) <= radius_m_; }

  [[nodiscard]] Spot end_of(const Stroll& stroll) const { return points_[stroll.first + stroll.count - 1].spot; }
  [[nodiscard]] Spot spot_after(const Stroll& out) const { return end_of(strolls_.empty() ? out : strolls_.back()); }
  [[nodiscard]] TimeMs most_dawdle_ms() const {
    return static_cast<TimeMs>(static_cast<double>(walked_ms_) * kMostDawdle);
  }

  /// The way between two spots, if it stays inside her radius.
  std::optional<Stroll> between(Spot from, Spot to) {
    const Path* path = navigator_.lend_walk(from, to);
    const auto is_inside = [&](const PathPoint& point) { return inside(point.spot.at); };
    if (path == nullptr || !std::ranges::all_of(*path, is_inside)) return {};
    points_.insert(points_.end(), path->begin(), path->end());
    return Stroll{points_.size() - path->size(), path->size(), duration_ms(pack_, *path, speed_m_s_)};
  }

  /// A stroll to the ground by `target`, if it is worth the name.
  std::optional<Stroll> towards(Spot from, Vec3 target) {
    const std::optional<Spot> to = navigator_.ground({from.map, {target.x, from.at.y, target.z}}, kNudgeM);
    if (!to || !inside(to->at) || flat_distance(from.at, to->at) < shortest_m_) return {};
    return between(from, *to);
  }

  Stroll to_keyframe(std::int64_t number) {
    Random random(stay_.seed, stay_.who, "wander keyframe", number);
    float reach_m = radius_m_;
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const std::optional<Stroll> stroll = towards(stay_.centre, stay_.centre.at + in_unit_disc(random) * reach_m);
      if (stroll && stroll->walk_ms <= 2 * usual_walk_ms_) return *stroll;
      if (attempt > 0) reach_m = std::max(reach_m * kShrink, 2 * shortest_m_);
    }
    return kAtCentre;
  }

  /// Of two random points, the one that leaves nearer a whole number of beats, so that the last strolls can be fitted.
  Vec3 next_target(Vec3 from, Random& random) const {
    const auto off_beat_ms = [&](Vec3 target) {
      const TimeMs after_ms = left_ms_ - walk_ms(flat_distance(from, target), speed_m_s_) - pause_ms_;
      return std::abs(floor_mod(after_ms + beat_ms_ / 2, beat_ms_) - beat_ms_ / 2);
    };
    const Vec3 one = stay_.centre.at + in_unit_disc(random) * radius_m_;
    const Vec3 other = stay_.centre.at + in_unit_disc(random) * radius_m_;
    return off_beat_ms(one) <= off_beat_ms(other) ? one : other;
  }

  void take(const Stroll& stroll) {
    left_ms_ -= stroll.walk_ms + pause_ms_;
    walked_ms_ += stroll.walk_ms;
    strolls_.push_back(stroll);
  }

  void take_back() {
    left_ms_ += strolls_.back().walk_ms + pause_ms_;
    walked_ms_ -= strolls_.back().walk_ms;
    strolls_.pop_back();
  }

  /// Strolls at random until there is time for about two more.
  void roam(Spot from, Random& random) {
    float share = 1;  // Of the way to a target; it shrinks in a room smaller than her radius.
    for (int failures = 0; failures < 2 * kTries && strolls_.size() < kMostStrolls;) {
      const TimeMs mean_walk_ms = strolls_.empty() ? usual_walk_ms_ : walked_ms_ / std::ssize(strolls_);
      if (2 * left_ms_ < 5 * (std::min(mean_walk_ms, usual_walk_ms_) + pause_ms_)) return;
      const std::optional<Stroll> stroll = towards(from, lerp(from.at, next_target(from.at, random), share));
      if (!stroll || stroll->walk_ms + pause_ms_ > left_ms_) {
        if (++failures > 1) share = std::max(share * kShrink, std::min(1.0F, 4 * shortest_m_ / radius_m_));
        continue;
      }
      failures = 0;
      share = std::min(share / kShrink, 1.0F);
      from = end_of(*stroll);
      take(*stroll);
    }
  }

  /// Two strolls that end at `to` and use up the time that is left. Their turning point lies on an ellipse.
  bool fit_two(Spot from, Spot to, Random& random) {
    const TimeMs budget_ms = left_ms_ - 2 * pause_ms_;
    const Vec3 gap = to.at - from.at;
    const float gap_m = flat_distance(from.at, to.at);
    float total_m = std::min(static_cast<float>(budget_ms - 4) * speed_m_s_ / 1000, 4 * radius_m_);
    for (int draws = 0, tries = 0; draws < 6 * kTries && tries < kTries / 2 && total_m > gap_m + kMarginM; ++draws) {
      const Vec3 point = in_unit_disc(random);
      const Vec3 way = point * (1 / std::max(flat_distance({}, point), 1e-6F));
      const float out_m = (total_m * total_m - gap_m * gap_m) / (2 * (total_m - way.x * gap.x - way.z * gap.z));
      const Vec3 turn = from.at + way * out_m;
      if (!inside(turn) || std::min(out_m, total_m - out_m) < shortest_m_) {
        if (draws >= kTries) total_m *= 0.98F;
        continue;
      }
      ++tries;
      const std::optional<Stroll> there = towards(from, turn);
      const std::optional<Stroll> back = there ? between(end_of(*there), to) : std::nullopt;
      if (!back) continue;
      const TimeMs over_ms = there->walk_ms + back->walk_ms - budget_ms;
      if (over_ms <= 0) {
        take(*there);
        take(*back);
        return true;
      }
      total_m -= std::min(static_cast<float>(over_ms) * speed_m_s_ / 1000, (total_m - gap_m) / 2);
    }
    return false;
  }

  /// Brings her to the end of `in`, giving up her last strolls if they leave no time for that.
  void finish(const Stroll& out, const Stroll& in, Random& random) {
    const Spot to = end_of(in);
    for (;; take_back()) {
      const Spot from = spot_after(out);
      if (fit_two(from, to, random) || from == to) return;
      const std::optional<Stroll> direct = between(from, to);
      if (direct && direct->walk_ms + pause_ms_ <= left_ms_) return take(*direct);
      if (strolls_.empty()) break;
    }
    // Each keyframe was chosen for its way from the centre, so this always fits.
    const std::size_t first = points_.size();
    for (std::size_t i = out.count; i-- > 0;) points_.push_back(points_[out.first + i]);
    for (std::size_t i = 1; i < in.count; ++i) points_.push_back(points_[in.first + i]);
    take({first, points_.size() - first, out.walk_ms + in.walk_ms});
  }

  void spread_slack(LegWriter& writer) const {
    if (walked_ms_ == 0) return;
    const TimeMs dawdle_ms = std::clamp<TimeMs>(left_ms_ - 1, 0, most_dawdle_ms());
    const TimeMs rest_ms = pause_ms_ + floor_div(left_ms_ - dawdle_ms, std::ssize(strolls_));
    for (const Stroll& stroll : strolls_) {
      writer.walk(std::span(points_).subspan(stroll.first, stroll.count), speed_m_s_,
                  static_cast<double>(dawdle_ms) / static_cast<double>(walked_ms_));
      if (&stroll != &strolls_.back()) writer.stand_until(writer.now_ms() + rest_ms);
    }
  }

  const Pack& pack_;
  Navigator& navigator_;
  const Stay& stay_;
  float speed_m_s_;
  float radius_m_;
  float shortest_m_;
  TimeMs pause_ms_;
  TimeMs usual_walk_ms_;
  TimeMs beat_ms_;  ///< A usual stroll and its rest.

  Path& points_;
  std::vector<Stroll>& strolls_;
  TimeMs left_ms_ = 0;
  TimeMs walked_ms_ = 0;
};

}  // namespace

void wander(const Pack& pack, Navigator& navigator, const Movement& movement, const Stay& stay, TimeMs time_ms,
            Strolls& scratch, Legs& legs) {
  Wanderer(pack, navigator, movement, stay, scratch).write(time_ms, legs);
}

}  // namespace burgh
