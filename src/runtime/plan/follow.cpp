#include "runtime/plan/follow.hpp"

#include "runtime/core/hash.hpp"
#include "runtime/plan/approach.hpp"
#include "runtime/plan/leg_writer.hpp"

namespace burgh {
namespace {

/// People may follow each other in a ring. This far up a line of followers, they are taken to stand.
constexpr int kLongestLine = 4;
constexpr int kMostGuesses = 6;
constexpr float kHurry = 1.5F;
constexpr TimeMs kLeastDelayMs = 900;

class Follower {
 public:
  Follower(Plan& plan, Ref<Resident> resident, const Command& command, int depth, std::vector<Ref<Resident>>& leaders)
      : plan_(plan),
        pack_(plan.tools().pack),
        her_(plan.subject(resident)),
        command_(command),
        leader_(depth < kLongestLine ? plan.find(command.order->leader) : Ref<Resident>()),
        depth_(depth),
        delay_ms_(kLeastDelayMs + Random(0, hash_text(her_.id), "heels").below(kLeastDelayMs)),
        leaders_(leaders) {
    if (leader_) leaders.push_back(leader_);
  }

  void write(TimeMs time_ms, Legs& legs) {
    legs.clear();
    const Deviation& origin = *command_.origin;
    const TimeMs start_ms = std::min(std::max(origin.from_ms, origin.held_until_ms), time_ms);
    LegWriter writer(pack_, legs, spot_of(pack_, origin.where), start_ms, origin.yaw);
    const TimeMs met_ms = leader_ ? catch_up(writer) : kNever;
    writer.stand_until(met_ms);
    if (time_ms >= met_ms) {
      legs.assign(1, on_his_heels(time_ms));
      clip(legs, met_ms, kNever);
    }
    clip(legs, command_.since_ms, command_.next_ms);
    for (Leg& leg : legs) {
      leg.entry = {};
      leg.place = {};
      leg.ordered = leg.follows = leg.present = true;
      leg.on_way = leg.working = false;
    }
  }

 private:
  Leg his_leg(TimeMs time_ms) {
    const Command his = plan_.overlay().command(leader_, time_ms);
    if (!follows_resident(his)) return plan_.leg(leader_, time_ms);
    Legs legs;
    Follower(plan_, leader_, his, depth_ + 1, leaders_).write(time_ms, legs);
    return leg_at(legs, time_ms);
  }

  Leg on_his_heels(TimeMs time_ms) {
    // Of someone whom the game moves, only the latest report is kept.
    const Command his = plan_.overlay().command(leader_, time_ms);
    const bool reported = his.order != nullptr && his.order->order == Deviation::Order::kTaken;
    const TimeMs delay_ms = reported ? 0 : delay_ms_;
    Leg leg = his_leg(time_ms - delay_ms);
    leg.delay(delay_ms);
    leg.start_ms = std::max(leg.start_ms, his.since_ms);
    leg.end_ms = std::min(leg.end_ms, his.next_ms);
    return leg;
  }

  /// Walks to his trail, and gives the moment from which she is on it; never if there is no way.
  TimeMs catch_up(LegWriter& writer) {
    const TimeMs start_ms = writer.now_ms();
    const float his_m_s = pack_[plan_.subject(leader_).persona].speed_m_s;
    const Traveller traveller{kHurry * std::max(pack_[her_.persona].speed_m_s, his_m_s), [](auto...) { return true; }};
    TimeMs span_ms = delay_ms_;
    for (int guess = 1;; ++guess) {
      const TimeMs met_ms = start_ms + span_ms;
      const Spot trail = his_leg(met_ms - delay_ms_).spot(met_ms - delay_ms_);
      Navigator& navigator = plan_.tools().navigator;
      const Approach way =
          approach(pack_, navigator, writer.spot(), navigator.ground(trail, 2).value_or(trail), traveller);
      if (!way.arrives) return kNever;
      if (way.whole_ms <= span_ms || guess == kMostGuesses) {
        writer.walk(way.path, traveller.speed_m_s);
        return std::max(met_ms, writer.now_ms());
      }
      span_ms = way.whole_ms + (way.whole_ms - span_ms) * (guess - 1);
    }
  }

  Plan& plan_;
  const Pack& pack_;
  Subject her_;
  Command command_;
  Ref<Resident> leader_;
  int depth_;
  TimeMs delay_ms_;
  std::vector<Ref<Resident>>& leaders_;
};

}  // namespace

void follow_legs(Plan& plan, Ref<Resident> resident, TimeMs time_ms, Legs& legs, std::vector<Ref<Resident>>& leaders) {
  Follower(plan, resident, plan.overlay().command(resident, time_ms), 0, leaders).write(time_ms, legs);
}

}  // namespace burgh
