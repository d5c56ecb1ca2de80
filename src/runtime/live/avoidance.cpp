#include "runtime/live/avoidance.hpp"

#include <bit>

#include "runtime/core/hash.hpp"

namespace burgh::live {
namespace {

constexpr std::size_t kRays = 12;
// Straight on, then 8, 18, 32, 50 and 72 degrees to the right and to the left, and 84 to the right.
constexpr std::array<float, kRays> kCosines{1,       0.9903F, 0.9903F, 0.9511F, 0.9511F, 0.8480F,
                                            0.8480F, 0.6428F, 0.6428F, 0.3090F, 0.3090F, 0.1045F};
constexpr std::array<float, kRays> kSines{0,        0.1392F, -0.1392F, 0.3090F, -0.3090F, 0.5299F,
                                          -0.5299F, 0.7660F, -0.7660F, 0.9511F, -0.9511F, 0.9945F};
/// Everyone would rather pass on the right, which parts two who meet head-on and sorts a crowd into lanes.
constexpr float kRightHandedness = 0.05F;
constexpr float kConstancy = 0.04F;
/// She keeps this long between herself and whatever she would run into.
constexpr float kHeadwayS = 0.35F;
constexpr float kSlowestLookMS = 0.5F;
constexpr int kMostWallLooks = 6;

/// How much of their two widths someone who is held up will give up: to one going her way, and to anyone else.
constexpr float kQueueGive = 0.15F;
constexpr float kShoulderGive = 0.45F;
/// After so many beats without progress she slips past whoever it is, so that no crowd locks for good.
constexpr std::uint16_t kSlipsPastBeats = 36;
constexpr std::uint16_t kJumpsQueueBeats = 110;
/// She begins to squeeze when she has been pressed this hard.
constexpr float kSqueezesFrom = 0.8F;
constexpr float kSameCornerM = 0.6F;
/// In a queue she keeps this many times her usual distance, and backs off inside this share of its square.
constexpr float kLooseQueue = 1.8F;
constexpr float kTooClose = 0.8F;
constexpr float kBacksOffMS = 0.25F;
constexpr float kStepsAsideMS = 0.6F;
constexpr float kTouchM = 0.015F;
/// The ground that two tracks between them can take.
constexpr float kTracksM = 0.9F;
constexpr float kPushPerS = 0.6F / kBeatS;
constexpr float kMostPushMS = 1.2F;
/// With nobody coming nearer than this many radii, she need not look again for a while.
constexpr float kRoomyRadii = 4.5F;

constexpr std::array<float, 4> kLaneNumbers{0, 1, 2, 3};

struct Four {
  Lanes x;
  Lanes z;
  Lanes speed_x;
  Lanes speed_z;
};

/// Four motions, from where a body is now.
inline Four relative(const Neighbours::Motion* motions, Vec2 at, float age_s) {
  Four four{Lanes::load(&motions[0].at.x), Lanes::load(&motions[1].at.x), Lanes::load(&motions[2].at.x),
            Lanes::load(&motions[3].at.x)};
  transpose(four.x, four.z, four.speed_x, four.speed_z);
  four.x = four.x - at.x + four.speed_x * age_s;
  four.z = four.z - at.z + four.speed_z * age_s;
  return four;
}

enum class Bearing : std::uint8_t { kAcross, kAhead, kBehind, kAheadInQueue };

/// Whether someone goes her way, or makes for the same corner, and if so which of them is in front.
inline Bearing bearing_of(const Wish& wish, const Intent& other, Vec2 apart) {
  const Vec2 heading = other.heading();
  if (wish.speed_m_s == 0 || heading == Vec2{}) return Bearing::kAcross;
  const Vec2 corners = apart + heading * other.left_m() - wish.heading * wish.left_m;
  if (wish.left_m < Intent::kFurthestM && dot(corners, corners) < kSameCornerM * kSameCornerM) {
    return other.left_m() + Intent::kStepM / 2 < wish.left_m ? Bearing::kAheadInQueue : Bearing::kBehind;
  }
  if (dot(heading, wish.heading) < 0.2F) return Bearing::kAcross;
  return dot(apart, heading + wish.heading) < 0 ? Bearing::kBehind : Bearing::kAhead;
}

}  // namespace

struct Avoidance::Others {
  struct One {
    Vec2 at;
    Vec2 velocity_m_s;
    float room = 0;  ///< The square of her distance, less that of the distance to keep.
  };
  static constexpr std::size_t kMost = 48;

  // NOLINTNEXTLINE(modernize-use-equals-default): clearing the array would cost more than filling it.
  Others() {}
  union {
    std::array<One, kMost> all;
  };
  std::size_t count = 0;
};

Avoidance::Avoidance(const Space& space, const Neighbours& neighbours, TimeMs now_ms)
    : space_(&space),
      neighbours_(&neighbours),
      age_s_(neighbours.age_s(now_ms)),
      reach_m_(space.walker().radius_m + neighbours.widest_m() + kTracksM),
      radius_m_(space.walker().radius_m) {}

Outlook Avoidance::look(const Wish& wish) const {
  const Vec2 velocity = wish.heading * wish.speed_m_s;
  const float horizon_s = wish.reach_m / std::max(wish.speed_m_s, kSlowestLookMS);
  const std::uint32_t own = neighbours_->entry_of(wish.slot);
  Lanes nearest = 1e9F;
  Lanes nearest_now = 1e9F;
  for (const Neighbours::Run& run : wish.around) {
    for (std::uint32_t entry = run.first; entry < run.end; entry += 4) {
      const Four four = relative(neighbours_->motions() + entry, flat(wish.here.at), age_s_);
      const Lanes closing_x = velocity.x - four.speed_x;
      const Lanes closing_z = velocity.z - four.speed_z;
      const Lanes when_s =
          (four.x * closing_x + four.z * closing_z) / (closing_x * closing_x + closing_z * closing_z + 1e-6F);
      const Lanes then_s = least(most(when_s, 0), horizon_s);
      const Lanes gap_x = four.x - closing_x * then_s;
      const Lanes gap_z = four.z - closing_z * then_s;
      const Lanes from_own =
          Lanes::load(kLaneNumbers.data()) - static_cast<float>(static_cast<std::int32_t>(own - entry));
      const Lanes unless_own = choose(from_own * from_own < 0.5F, Lanes(1e9F), 0);
      nearest = least(nearest, gap_x * gap_x + gap_z * gap_z + unless_own);
      nearest_now = least(nearest_now, four.x * four.x + four.z * four.z + unless_own);
    }
  }
  const auto within = [&](float metres) { return (nearest < metres * metres).bits() != 0; };
  const float touch_m = radius_m_ + neighbours_->widest_m() + kComfortM;
  const int troubles = int{within(neighbours_->sight_m())} + int{within(std::max(kRoomyRadii * radius_m_, touch_m))} +
                       int{within(touch_m)};
  const float close_m = reach_m_ + wish.speed_m_s * kBeatS;
  return {static_cast<Outlook::Ahead>(troubles), (nearest_now < close_m * close_m).bits() != 0};
}

bool Avoidance::is_beside(const Wish& wish, const Neighbours::Detail& other) const {
  return other.slot != wish.slot && other.map == wish.here.map &&
         std::abs(other.height_m - wish.here.at.y) < space_->walker().height_m;
}

float Avoidance::widths_m(const Neighbours::Detail& other) const {
  return radius_m_ + (other.slot == kNone ? other.intent.left_m() : radius_m_);
}

float Avoidance::least_gap_m(const Aim& aim, const Neighbours::Detail& other, bool same_way) const {
  if (aim.press <= kSqueezesFrom) return widths_m(other);
  float give = same_way ? kQueueGive : kShoulderGive;
  if (aim.stalled > (same_way ? kJumpsQueueBeats : kSlipsPastBeats)) give = 1;
  if (other.slot == kNone) give = kQueueGive;
  return widths_m(other) * (1 - give * (aim.press - kSqueezesFrom) / (1 - kSqueezesFrom));
}

template <class Visit>
void Avoidance::each_within(const Wish& wish, Vec2 centre, float radius_m, Visit visit) const {
  for (const Neighbours::Run& run : wish.around) {
    for (std::uint32_t first = run.first; first < run.end; first += 4) {
      const Four four = relative(neighbours_->motions() + first, centre, age_s_);
      unsigned near = (four.x * four.x + four.z * four.z < radius_m * radius_m).bits();
      near &= (1U << std::min(run.end - first, 4U)) - 1;
      for (; near != 0; near &= near - 1) {
        const std::uint32_t entry = first + std::countr_zero(near);
        const Neighbours::Detail& other = neighbours_->details()[entry];
        const Neighbours::Motion& motion = neighbours_->motions()[entry];
        if (is_beside(wish, other))
          visit(other, motion.at - flat(wish.here.at) + motion.velocity_m_s * age_s_, motion.velocity_m_s);
      }
    }
  }
}

void Avoidance::fence(const Wish& wish, const Aim& aim, Fences& fences) const {
  const float step_m = (wish.speed_m_s + kMostPushMS) * kBeatS;
  each_within(
      wish, flat(wish.here.at), reach_m_ + wish.speed_m_s * kBeatS,
      [&](const Neighbours::Detail& other, Vec2 apart, Vec2 velocity_m_s) {
        const float left_s = static_cast<float>(other.ticks) * (kTickMs * 0.001F) - age_s_;
        const Vec2 track = velocity_m_s * std::max(left_s, 0.0F);
        const Vec2 nearest = apart + track * std::clamp(-dot(apart, track) / (dot(track, track) + 1e-9F), 0.0F, 1.0F);
        const float away_m = length(nearest);
        // Someone who is choosing in this same tick may take half of what is between them.
        const bool chooses_too = other.slot % kCohorts == wish.slot % kCohorts && left_s < 0.001F;
        const bool same_way = aim.press > kSqueezesFrom && bearing_of(wish, other.intent, apart) != Bearing::kAcross;
        const float room_m =
            std::max(away_m - least_gap_m(aim, other, same_way) + 2 * kTouchM, 0.0F) * (chooses_too ? 0.5F : 1);
        if (room_m >= step_m || away_m < kTouchM || fences.count == fences.all.size()) return;
        fences.all[fences.count++] = {nearest.x / away_m, nearest.z / away_m, room_m};
      });
}

Vec2 Fences::slide(Vec2 move) const {
  for (std::size_t i = 0; i < 2 * count; ++i) {
    const Fence& fence = all[i < count ? i : i - count];
    const Vec2 towards{fence.east, fence.south};
    move = move - towards * std::max(dot(move, towards) - fence.room_m, 0.0F);
  }
  return move;
}

float Fences::share(Vec2 move) const {
  float share = 1;
  for (const Fence& fence : std::span(all).first(count)) {
    const float nearer_m = dot(move, {fence.east, fence.south});
    if (nearer_m > fence.room_m + 1e-4F) share = std::min(share, fence.room_m / nearer_m);
  }
  return share;
}

void Avoidance::gather(const Wish& wish, const Aim& aim, Others& others, Dodge& dodge) const {
  const float sight_m = neighbours_->sight_m() * (aim.press > kSqueezesFrom ? 0.6F : 1);
  const Vec2 lead = wish.heading * (wish.speed_m_s > 0 ? sight_m * (aim.press > 0 ? 0.4F : 0.65F) : 0);
  const bool at_rest = aim.settled && aim.mode == Aim::Mode::kStand;
  float nearest_at_rest = 1e9F;
  const float comfort_m = kComfortM * std::max(1 - 8 * aim.press, 0.0F) - kTouchM;
  each_within(wish, flat(wish.here.at) + lead, sight_m,
              [&](const Neighbours::Detail& other, Vec2 apart, Vec2 velocity_m_s) {
                const Bearing bearing = bearing_of(wish, other.intent, apart);
                const float gap_m = least_gap_m(aim, other, bearing != Bearing::kAcross);
                const float square = dot(apart, apart);
                const float loose_m = kLooseQueue * widths_m(other);
                if (other.intent.heading() == Vec2{} && square < nearest_at_rest) {
                  const bool in_my_way = aim.press > 0 && dot(apart, wish.heading) > 0 && square < loose_m * loose_m;
                  if (in_my_way || square < gap_m * gap_m)
                    std::tie(dodge.nudged, nearest_at_rest) = std::pair(other.slot, square);
                }
                if (square < widths_m(other) * widths_m(other)) {
                  if (const float depth_m = gap_m - std::sqrt(square); depth_m > kTouchM) {
                    const Vec2 any = square > 1e-6F ? apart : direction_of(static_cast<float>(mix(wish.slot) % 1024));
                    dodge.push_m_s = dodge.push_m_s - unit(any) * (depth_m * kPushPerS);
                  }
                }
                // Of two who go the same way, the one behind yields.
                const bool behind = bearing == Bearing::kBehind;
                float keep_m = std::max(gap_m + comfort_m, 0.0F);
                if (other.intent.held_up != 0) {
                  const bool near = square < 2 * loose_m * loose_m;
                  const bool waits = dot(velocity_m_s, velocity_m_s) < kSlowestLookMS * kSlowestLookMS;
                  const bool patient = aim.stalled <= kJumpsQueueBeats;
                  dodge.jammed = dodge.jammed || (waits && near);
                  // A loose queue lets through those who come the other way.
                  if (bearing == Bearing::kAheadInQueue && waits && patient) {
                    dodge.queues = dodge.queues || near;
                    keep_m = loose_m;
                    if (square < kTooClose * loose_m * loose_m)
                      dodge.push_m_s = dodge.push_m_s - unit(apart) * kBacksOffMS;
                  }
                  // Each lets the other by on her right, which sorts a jam into two lanes.
                  const Vec2 her_way = other.intent.heading();
                  const bool in_her_path =
                      dot(apart, her_way) < 0 && std::abs(dot(apart, rightwards(her_way))) < widths_m(other);
                  if (at_rest && in_her_path && square < loose_m * loose_m && other.intent.left_m() > loose_m / 2) {
                    // Someone at rest makes way, to whichever side she is on.
                    const Vec2 side = rightwards(her_way) * (dot(apart, rightwards(her_way)) < 0 ? 1 : -1);
                    dodge.push_m_s = dodge.push_m_s + (side - unit(apart)) * (kStepsAsideMS * 0.7F);
                    dodge.makes_way = true;
                  } else if (bearing == Bearing::kAcross && in_her_path && near && patient && aim.press > 0) {
                    dodge.push_m_s = dodge.push_m_s - rightwards(her_way) * kStepsAsideMS;
                  }
                }
                others.all[others.count] = {apart, velocity_m_s, square - keep_m * keep_m};
                others.count += !behind && others.count + 1 < Others::kMost ? 1 : 0;
              });
  if (dodge.push_m_s != Vec2{})
    dodge.push_m_s = dodge.push_m_s * (kMostPushMS / std::max(length(dodge.push_m_s), kMostPushMS));
}

Dodge Avoidance::dodge(const Wish& wish, const Aim& aim, bool may_turn) const {
  Dodge dodge;
  Others others;
  gather(wish, aim, others, dodge);
  if (wish.speed_m_s == 0) return dodge;

  const float speed_m_s = std::max(wish.speed_m_s, kSlowestLookMS);
  const Vec2 right = rightwards(wish.heading);
  std::array<float, kRays> free_m;
  std::array<float, kRays> taste;
  std::array<float, kRays> costs;
  const float reach_m = wish.reach_m;
  const auto cost_of = [&](auto room_m, auto cosine, auto added) {
    return room_m * (room_m - cosine * (2 * reach_m)) + added;
  };
  for (std::size_t ray = 0; ray < kRays; ray += 4) {
    const Lanes cosine = Lanes::load(&kCosines[ray]);
    const Lanes sine = Lanes::load(&kSines[ray]);
    const Lanes way_x = cosine * wish.heading.x + sine * right.x;
    const Lanes way_z = cosine * wish.heading.z + sine * right.z;
    Lanes soonest_s = reach_m / speed_m_s;
    for (std::size_t i = 0; i < others.count; ++i) {
      const Others::One& other = others.all[i];
      const Lanes closing_x = way_x * speed_m_s - other.velocity_m_s.x;
      const Lanes closing_z = way_z * speed_m_s - other.velocity_m_s.z;
      const Lanes nearing = closing_x * other.at.x + closing_z * other.at.z;
      const Lanes spread = nearing * nearing - (closing_x * closing_x + closing_z * closing_z) * other.room;
      const Lanes meets_s = std::max(other.room, 0.0F) / (nearing + root(most(spread, 0)));
      soonest_s = choose((0 < least(nearing, spread)) & (meets_s < soonest_s), meets_s, soonest_s);
    }
    const Lanes room_m = soonest_s * speed_m_s;
    const Lanes kept = (way_x * wish.velocity_m_s.x + way_z * wish.velocity_m_s.z) * (kConstancy / speed_m_s);
    const Lanes added = (choose(sine < 0, sine * -kRightHandedness, 0) - kept) * (reach_m * reach_m);
    room_m.store(&free_m[ray]);
    added.store(&taste[ray]);
    cost_of(least(room_m, cosine * reach_m), cosine, added).store(&costs[ray]);
  }
  dodge.straight_m = free_m[0];

  // Walls and solids are looked for only along the best ray, which they nearly always leave the best.
  std::size_t best = 0;
  const auto way_of = [&](std::size_t ray) { return wish.heading * kCosines[ray] + right * kSines[ray]; };
  unsigned swept = 1;
  for (int looks = 0; may_turn && !dodge.queues; ++looks) {
    best = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
    if ((swept >> best & 1U) != 0 || looks == kMostWallLooks) break;
    swept |= 1U << best;
    const float look_m = free_m[best];
    const float share = space_->sweep(wish.here, way_of(best) * look_m).share;
    if (share == 1) break;
    free_m[best] = look_m * share;
    costs[best] = cost_of(std::min(free_m[best], kCosines[best] * reach_m), kCosines[best], taste[best]);
  }
  const bool whole = free_m[best] >= reach_m * 0.999F;
  dodge.velocity_m_s = way_of(best) * (whole ? wish.speed_m_s : std::min(wish.speed_m_s, free_m[best] / kHeadwayS));
  dodge.urgent = free_m[0] < speed_m_s * 2 * kHeadwayS && free_m[0] < reach_m * 0.999F;
  return dodge;
}

}  // namespace burgh::live
