#include "runtime/live/steering.hpp"

namespace burgh::live {
namespace {

/// She makes for the point of her line that is this far ahead.
constexpr float kLeadM = 6;
/// Metres a second more for each metre that she is behind her plan.
constexpr float kCatchUpPerS = 1.5F;
constexpr float kHorizonS = 2;
constexpr float kLeastReachM = 1.2F;
constexpr float kMostReachM = 3;
constexpr float kThereM = 0.02F;
/// This near to her spot she goes straight to it, or else stays where she is.
constexpr float kHomingM = 0.9F;
/// At rest she does not move by less than this.
constexpr float kFidgetM = 0.01F;
constexpr float kWorthAStepM = 0.12F;
constexpr TimeMs kHomingRetryMs = 8 * kBeatMs;

/// The longest track of several beats, and so how far ahead she looks for walls.
constexpr float kLongestTrackM = 0.8F;
constexpr float kSolidLookM = 3;
/// A wall that she meets more squarely than this is in her way. She slides along any other.
constexpr float kGrazing = 0.3F;

constexpr float kMostChangeMS = 8 * kBeatS;
/// How much of a swerve she makes in one beat, when there is time.
constexpr float kEasing = 0.7F;
constexpr float kMostTurn = 8 * kBeatS;
constexpr float kFacedWell = 0.06F;
constexpr float kTurnsAboveMS = 0.3F;

constexpr float kProgressM = 0.25F;
constexpr std::uint16_t kStallCallBeats = 4;
constexpr float kHeldUpShare = 0.35F;
constexpr float kHeldUpPress = 0.08F;
constexpr float kPressRise = 0.035F;
constexpr float kPressFall = 0.03F;

/// As much of a change of velocity as she can make in one beat. She can always slow down.
Vec2 within_reach(Vec2 from, Vec2 to, float share, float top_m_s) {
  const float speed_m_s = length(to);
  const Vec2 slowed = from * (speed_m_s / std::max({length(from), speed_m_s, 1e-6F}));
  const Vec2 change = (to - slowed) * share;
  const float most_m_s = kMostChangeMS * std::max(1.0F, top_m_s / 2);
  return slowed + change * (most_m_s / std::max(length(change), most_m_s));
}

}  // namespace

Wish Steering::wish_of(std::uint32_t slot, float distance_m) const {
  const Aim& aim = bodies_->aims[slot];
  const Track& track = bodies_->tracks[slot];
  const Vec2 rest = aim.to - flat(track.at);
  const float spare_s = static_cast<float>(aim.due_ms - now_ms_) * 0.001F;
  const float behind_m = distance_m - aim.speed_m_s * spare_s;
  float speed_m_s = std::clamp(aim.speed_m_s + kCatchUpPerS * behind_m, 0.0F, aim.top_m_s);
  float reach_m = std::clamp(speed_m_s * kHorizonS, kLeastReachM, kMostReachM);
  if (aim.stops) {
    speed_m_s =
        distance_m < kThereM / (aim.mode == Aim::Mode::kStand ? 1 : 100) ? 0 : std::min(speed_m_s, distance_m / kBeatS);
    reach_m = std::min(reach_m, distance_m);
  } else {
    reach_m = std::min(reach_m, std::max(distance_m, kLeastReachM));
  }
  const Vec2 heading = unit(rest - aim.along * std::max(dot(rest, aim.along) - kLeadM, 0.0F), aim.along);
  const float lead_m = speed_m_s > 0 ? neighbours_->sight_m() * 0.5F : 0;
  return {.slot = slot,
          .here = bodies_->stance(slot),
          .heading = heading,
          .left_m = distance_m,
          .speed_m_s = speed_m_s,
          .reach_m = reach_m,
          .velocity_m_s = track.until_ms == now_ms_ ? flat(track.velocity_m_s) : Vec2{},
          .around = neighbours_->around(track.map, flat(track.at) + heading * lead_m)};
}

std::uint8_t Steering::look_ahead(const Wish& wish, float distance_m) const {
  const float look_m = std::min(distance_m, space_->has_solids_near(wish.here) ? kSolidLookM : kLongestTrackM);
  const Hit hit = space_->sweep(wish.here, wish.heading * look_m);
  if (hit.block != nullptr) return kSeesSolid;
  return hit.share < 1 && dot(hit.normal, wish.heading) < -kGrazing ? kSeesWall : 0;
}

Stance Steering::go(const Stance& from, Vec2 move, const Fences& fences) const {
  move = move * fences.share(move);
  const Hit hit = space_->sweep(from, move);
  if (hit.share == 1) return space_->after(from, move, hit);
  // A track is straight, so the slide starts from where she is.
  Vec2 slide = move + hit.normal * (1e-3F - dot(move, hit.normal) * (1 - hit.share));
  slide = slide * fences.share(slide);
  const Hit slid = space_->sweep(from, slide);
  return dot(slide, move) * slid.share > dot(move, move) * hit.share ? space_->after(from, slide, slid)
                                                                     : space_->after(from, move, hit);
}

void Steering::lay_track(Track& track, Vec3 to, float yaw, int beats) const {
  const float per_s = 1 / (static_cast<float>(beats) * kBeatS);
  const float off = wrapped(yaw - track.yaw);
  const float turn = std::abs(off) < kFacedWell ? off : std::clamp(off * kEasing, -kMostTurn, kMostTurn);
  track.velocity_m_s = (to - track.at) * per_s;
  track.at = to;
  track.yaw = turn == off ? yaw : wrapped(track.yaw + turn);
  track.turn_per_s = turn * per_s;
  track.until_ms = now_ms_ + beats * kBeatMs;
  track.lift = 0;
}

Steered Steering::carry(std::uint32_t slot) const {
  Track& track = bodies_->tracks[slot];
  Aim& aim = bodies_->aims[slot];
  const bool still = track.at == aim.carry.at && track.yaw == aim.yaw;
  lay_track(track, aim.carry.at, aim.yaw, aim.carry_beats);
  track.flight_s = static_cast<float>(aim.carry_beats) * kBeatS;
  track.lift = 4 * aim.carry_lift_m / (track.flight_s * track.flight_s);
  track.intent = {};
  aim.face = aim.carry.face;
  bodies_->wakes_ms[slot] = still ? aim.call_ms - kBeatMs : track.until_ms;
  return {slot, kNone, still && track.until_ms < aim.call_ms ? std::uint8_t{0} : std::uint8_t{kAtEnd}};
}

std::uint8_t Steering::review(const Wish& wish, const Track& track, Aim& aim, bool jammed, bool barred) const {
  const Vec2 rest = aim.to - flat(track.at);
  const float left_m = length(rest);
  const bool trying = wish.speed_m_s > kTurnsAboveMS && !(aim.mode == Aim::Mode::kStand && left_m < kHomingM);
  const bool held_up = trying && dot(flat(track.velocity_m_s), wish.heading) < kHeldUpShare * wish.speed_m_s;
  aim.press = std::clamp(aim.press + (held_up ? kPressRise : jammed ? 0 : -kPressFall), 0.0F, 1.0F);
  if (aim.settled && !trying) aim.press = 0;
  // However slowly she goes, and however near her spot is, something that bars the way must end in giving up.
  if (left_m < aim.best_m - kProgressM || !(trying || (barred && !aim.settled))) {
    aim.best_m = left_m;
    aim.stalled = 0;
  } else if (aim.stalled < 0xffff) {
    ++aim.stalled;
  }
  std::uint8_t needs = track.until_ms >= aim.call_ms ? kCalled : 0;
  if (aim.stalled != 0 && aim.stalled % kStallCallBeats == 0 && (held_up || aim.stalled > kStallCallBeats))
    needs |= kStalled;
  const bool passed = dot(rest, wish.heading) < 0;
  if (aim.mode == Aim::Mode::kPass && (passed || left_m <= std::max(wish.speed_m_s * kBeatS / 2, kThereM)))
    needs |= kAtEnd;
  return needs;
}

Steered Steering::steer(std::uint32_t slot) const {
  Track& track = bodies_->tracks[slot];
  Aim& aim = bodies_->aims[slot];
  if (aim.mode == Aim::Mode::kCarry) return carry(slot);

  const float distance_m = length(aim.to - flat(track.at));
  Wish wish = wish_of(slot, distance_m);
  const bool homing = aim.mode == Aim::Mode::kStand && distance_m < kHomingM;
  Steered steered{slot, kNone, wish.speed_m_s > 0 ? look_ahead(wish, distance_m) : std::uint8_t{0}};
  Outlook outlook = avoidance_.look(wish);
  if (aim.settled && outlook.close) outlook.ahead = Outlook::kInTheWay;

  Vec2 wanted = wish.heading * wish.speed_m_s;
  Vec2 push;
  float easing = 1;
  bool kept_off = false;
  bool jammed = false;
  const bool pressed = aim.press > 0;
  if (outlook.ahead == Outlook::kInTheWay) {
    const Dodge dodge = avoidance_.dodge(wish, aim, !homing);
    wanted = dodge.velocity_m_s;
    push = dodge.push_m_s;
    jammed = dodge.jammed;
    steered.nudged = dodge.nudged;
    if (!dodge.urgent && !homing) easing = kEasing;
    if (wish.speed_m_s > 0 && dodge.straight_m < wish.reach_m * 0.999F) {
      if (distance_m < aim.eager_m) steered.needs |= kCrowded;
      kept_off = homing && (aim.settled || dodge.straight_m < kWorthAStepM);
    }
    kept_off = kept_off || (homing && dodge.makes_way);
    if (kept_off) wanted = {};
  }
  const Vec2 walked = within_reach(wish.velocity_m_s, wanted, easing, aim.top_m_s);
  const bool walks = dot(walked, walked) > kTurnsAboveMS * kTurnsAboveMS;
  const bool sidles = homing && (aim.settled || !walks);
  const float yaw = sidles ? aim.yaw : walks || wish.speed_m_s > 0 ? yaw_of(walks ? walked : wish.heading) : track.yaw;

  // Someone who is on her way and on time, with nobody near, goes several beats at once.
  int beats = 1;
  const Vec2 off_course = wanted - wish.velocity_m_s;
  if (outlook.ahead < Outlook::kClear && !outlook.close && steered.needs == 0 && walks &&
      dot(off_course, off_course) < 0.04F && space_->ground(track.map).is_level() &&
      std::abs(wrapped(yaw - track.yaw)) < kFacedWell) {
    const float most = std::min(distance_m - wish.speed_m_s * kBeatS, kLongestTrackM) / (wish.speed_m_s * kBeatS);
    const auto until_call = static_cast<float>(aim.call_ms - now_ms_) / kBeatMs;
    beats =
        static_cast<int>(std::clamp(std::min(most, until_call), 1.0F, outlook.ahead == Outlook::kEmpty ? 4.0F : 3.0F));
  }
  const Vec2 move = (walked + push) * (static_cast<float>(beats) * kBeatS);
  Fences fences;
  if (outlook.close && move != Vec2{}) avoidance_.fence(wish, aim, fences);
  Stance end = move == Vec2{} ? wish.here : go(wish.here, fences.slide(move), fences);
  if (aim.settled && walked == Vec2{} && flat_distance(end.at, track.at) < kFidgetM) end = wish.here;
  lay_track(track, end.at, yaw, beats);
  aim.face = end.face;
  aim.heading = wish.heading;
  const Vec2 intent = wish.heading * (wish.speed_m_s > 0 && !sidles ? 127.0F : 0.0F);
  steered.needs |= review(wish, track, aim, jammed, (steered.needs & (kSeesSolid | kSeesWall)) != 0);
  track.intent = {static_cast<std::int8_t>(intent.x), static_cast<std::int8_t>(intent.z),
                  static_cast<std::uint8_t>(std::min(distance_m, Intent::kFurthestM) / Intent::kStepM),
                  aim.press > kHeldUpPress};

  TimeMs wake_ms = track.until_ms;
  if (homing) {
    const bool there = length(aim.to - flat(track.at)) < kThereM;
    const bool was_settled = aim.settled && !pressed;
    if ((there || kept_off) && !std::exchange(aim.settled, true)) steered.needs |= kSettled;
    if (was_settled && end.at == wish.here.at && track.turn_per_s == 0 && (there || kept_off)) {
      wake_ms = std::min(aim.call_ms - kBeatMs, there ? kNever : now_ms_ + kHomingRetryMs);
    }
  }
  bodies_->wakes_ms[slot] = wake_ms;
  return steered;
}

void Steering::prefetch_for(std::span<const Steered> coming) const {
  // Each stage reads what the one before it fetched a few bodies ago.
  if (coming.size() > 6) {
    prefetch(&bodies_->tracks[coming[6].slot], 1);
    prefetch(&bodies_->aims[coming[6].slot], sizeof(Aim));
    neighbours_->prefetch_slot(coming[6].slot);
  }
  for (const std::size_t ahead : {4U, 2U}) {
    if (ahead >= coming.size()) continue;
    const Track& track = bodies_->tracks[coming[ahead].slot];
    const Aim& aim = bodies_->aims[coming[ahead].slot];
    if (aim.face == kNone) continue;
    const Vec2 looked_at = flat(track.at) + aim.heading * (neighbours_->sight_m() * 0.5F);
    if (ahead == 4) {
      neighbours_->prefetch_cells(track.map, looked_at);
      space_->ground(track.map).prefetch_face(aim.face);
    } else {
      neighbours_->prefetch_around(track.map, looked_at);
      space_->ground(track.map).prefetch_sides(aim.face);
    }
  }
}

void Steering::steer_all(std::span<Steered> due) const {
  const bool outgrows_cache = bodies_->live.size() > kMostCachedBodies;
  for (std::size_t i = 0; i < due.size(); ++i) {
    if (outgrows_cache) prefetch_for(due.subspan(i));
    due[i] = steer(due[i].slot);
  }
}

}  // namespace burgh::live
