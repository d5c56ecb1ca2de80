#include "runtime/plan/free/choice.hpp"

#include <algorithm>
#include <limits>

#include "runtime/plan/free/scoring.hpp"
#include "runtime/plan/free/turns.hpp"

namespace burgh::leisure {
namespace {

using Kind = FreeOption::Kind;
using Bar = FreeOption::Bar;

/// Of more places than this, each choice looks at a different part.
constexpr std::uint32_t kMostWeighed = 16;
constexpr std::uint32_t kStrollTries = 3;
constexpr TimeMs kLeastDwellMs = 8'000;
constexpr TimeMs kLeastPauseMs = 600;
/// A keyframe's turn begins this long before she wants it to, in case she is early.
constexpr TimeMs kCushionMs = 10'000;
/// The centre of a spell away from home, such as an evening at the inn, is somewhere to look in.
constexpr float kLookInAppeal = 0.05F;
/// She leaves a place whose appeal falls below this share of what drew her.
constexpr float kSpoiltShare = 0.5F;
constexpr int kMostForesights = 4;

inline bool is_fickle(const Grounds& grounds, std::uint32_t mark) {
  return (grounds.site(mark).flags & Site::kGated) != 0 || grounds.indoors(mark);
}

/// When the clock alone will spoil a place, if it does before `until_ms`.
TimeMs foreseen_end_ms(const Idler& her, const Bid& bid, TimeMs now_ms, TimeMs until_ms) {
  TimeMs when_ms = now_ms;
  for (int look = 0; look < kMostForesights; ++look) {
    Glance glance(her.forecast, now_ms);
    if (place_appeal(her, bid.to.mark, her.hour_at(now_ms), glance, when_ms) < kSpoiltShare * bid.option.appeal) break;
    when_ms = glance.clock_until_ms();
    if (when_ms >= until_ms) break;
  }
  return when_ms;
}

}  // namespace

Mind::Mind(std::uint64_t luck, TimeMs now_ms)
    : luck_(luck), begun_ms_(now_ms), left_home_ms_(now_ms - static_cast<TimeMs>(360'000 * share(luck, 2))) {}

void Mind::leave(std::uint32_t mark, TimeMs now_ms) {
  if (mark == Grounds::kCentre) left_home_ms_ = now_ms;
  leavings_.at(count_++ % leavings_.size()) = {mark, now_ms};
}

TimeMs Mind::since_ms(std::uint32_t mark, const Site& site, TimeMs now_ms) const {
  TimeMs left_ms = begun_ms_ - 40'000 - static_cast<TimeMs>(400'000 * share(mix(luck_ + site.key), 0));
  for (const Leaving& leaving : leavings_) {
    if (leaving.mark == mark) left_ms = std::max(left_ms, leaving.time_ms);
  }
  return now_ms - left_ms;
}

Choice::Choice(const Idler& her, const Mind& mind, TimeMs now_ms, std::vector<Bid>* notes)
    : her_(her),
      mind_(mind),
      now_ms_(now_ms),
      hour_ms_(her.hour_at(now_ms)),
      luck_(combine(her.key, static_cast<std::uint64_t>(now_ms))),
      notes_(notes) {
  if (notes_ != nullptr) notes_->clear();
}

void Choice::add(const Bid& bid) {
  if (notes_ != nullptr) notes_->push_back(bid);
  // With nothing else to do she goes home, however little it draws her.
  const bool possible = bid.option.bar == Bar::kNone && (bid.option.score() > 0 || bid.option.kind == Kind::kHome);
  if (possible && (!best_ || bid.option.score() > best_->option.score())) best_ = bid;
}

inline float Choice::distance_m(std::uint32_t mark) const {
  const Grounds& grounds = her_.grounds;
  if (body_ && body_->map == grounds.site(mark).spot.map) return flat_distance(body_->at, grounds.site(mark).spot.at);
  return 0.1F * static_cast<float>(grounds.between(here_.mark, mark).walk_dm);
}

Bid Choice::bid_for(Kind kind, const Berth& to, std::uint64_t luck) const {
  return {.option = {.kind = kind, .goal = her_.grounds.spot(to), .chance = chance(luck)},
          .to = to,
          .pace_m_s = her_.pace_m_s,
          .travel_ms = due_ ? her_.travel_ms(here_, to) : 0};
}

Bid Choice::bid_for_place(std::uint32_t mark, const Berth& to, float draw, std::uint64_t luck) const {
  const Site& site = her_.grounds.site(mark);
  Bid bid = bid_for(Kind::kPlace, to, luck);
  bid.option.place = site.place;
  bid.option.appeal = std::max(draw, 0.0F);
  bid.option.bar = draw < 0 ? Bar::kShut : Bar::kNone;
  bid.option.nearness = nearness(her_.traits, distance_m(mark));
  bid.option.novelty = novelty(her_.traits, mind_.since_ms(mark, site, now_ms_));
  bid.stay_ms = dwell_ms(her_.traits, luck);
  if (her_.grounds.indoors(mark) && due_) find_way(bid);
  return bid;
}

void Choice::find_way(Bid& bid) const {
  const Grounds& grounds = her_.grounds;
  for (const Passage& door : grounds.pack()[grounds.haunt().passages]) {
    const Berth outside = grounds.berth(door.outside);
    const TimeMs reach_ms = std::max<TimeMs>(her_.travel_ms(here_, outside), 1);
    const TimeMs whole_ms = reach_ms + her_.crossing_ms(door) + her_.travel_ms(grounds.berth(door.inside), bid.to);
    // If it has shut when she gets there, she must still be able to go on.
    if (whole_ms >= bid.travel_ms || now_ms_ + reach_ms + her_.travel_ms(outside, due_->berth) > due_->by_ms) continue;
    if (!Glance(her_.forecast, now_ms_).holds(her_.town[door.link].open, now_ms_ + reach_ms)) continue;
    bid.travel_ms = whole_ms;
    bid.door = &door;
    bid.option.nearness = nearness(her_.traits, static_cast<float>(whole_ms) / 1000 * her_.pace_m_s);
  }
}

void Choice::fit(Bid& bid, TimeMs least_ms) const {
  if (!due_) return;
  bid.latest_ms = std::min(bid.latest_ms, due_->by_ms - her_.travel_ms(bid.to, due_->berth));
  if (bid.option.bar == Bar::kNone && now_ms_ + bid.travel_ms + least_ms > bid.latest_ms) bid.option.bar = Bar::kNoTime;
}

void Choice::bar_place(std::uint32_t mark, Bar bar) {
  if (notes_ == nullptr) return;
  Glance glance(her_.forecast, now_ms_);
  Bid bid = bid_for_place(mark, her_.grounds.berth(mark), place_appeal(her_, mark, hour_ms_, glance, now_ms_),
                          mix(luck_ + her_.grounds.site(mark).key));
  if (bid.option.bar == Bar::kNone) bid.option.bar = bar;
  add(bid);
}

void Choice::weigh_place(std::uint32_t mark) {
  const Grounds& grounds = her_.grounds;
  if (mark == here_.mark && !body_) return bar_place(mark, Bar::kRested);
  if (mark == due_->berth.mark) return bar_place(mark, Bar::kNoTime);
  const std::optional<Ticket> ticket = her_.ticket(mark);
  if (!ticket) return bar_place(mark, Bar::kTaken);

  const Site& site = grounds.site(mark);
  TimeMs soonest_ms = static_cast<TimeMs>(1000 * std::max(distance_m(mark) - here_.out_m, 0.0F) / her_.pace_m_s);
  if (grounds.indoors(mark)) {
    Bid way = bid_for(Kind::kPlace, grounds.berth(mark), 0);
    find_way(way);
    soonest_ms = way.travel_ms;
  }
  if (soonest_ms >= kNever || now_ms_ + soonest_ms + kLeastDwellMs > due_->by_ms) return bar_place(mark, Bar::kNoTime);
  const std::uint64_t luck = mix(luck_ + site.key);
  const std::optional<Turn> turn =
      turn_at(her_.town, her_.forecast.setting.tools.clock, site, *ticket, now_ms_ + soonest_ms, luck >> 32U);
  if (!turn) return bar_place(mark, Bar::kTaken);

  Glance glance(her_.forecast, now_ms_);
  Bid bid =
      bid_for_place(mark, grounds.berth(mark, turn->slot), place_appeal(her_, mark, hour_ms_, glance, now_ms_), luck);
  bid.earliest_ms = turn->from_ms;
  bid.latest_ms = turn->until_ms;
  // A turn that she leaves early is lost to everyone.
  if (turn->until_ms != kNever) bid.stay_ms *= 2;
  const TimeMs least_ms = now_ms_ + bid.travel_ms + kLeastDwellMs;
  if (bid.option.bar == Bar::kNone && least_ms > bid.latest_ms) bid.option.bar = Bar::kTaken;
  if (bid.option.score() > 0 && glance.clock_until_ms() < std::min(bid.latest_ms, due_->by_ms)) {
    bid.latest_ms = std::min(bid.latest_ms, foreseen_end_ms(her_, bid, now_ms_, std::min(bid.latest_ms, due_->by_ms)));
    if (least_ms > bid.latest_ms) bid.option.bar = Bar::kShut;
  }
  fit(bid, kLeastDwellMs);
  add(bid);
}

void Choice::weigh_place_as_keyframe(std::uint32_t mark) {
  // A keyframe cannot be given up, so it is never anywhere that a gate could spoil.
  if (is_fickle(her_.grounds, mark)) return bar_place(mark, Bar::kNoTime);
  const Site& site = her_.grounds.site(mark);
  const std::uint64_t luck = mix(luck_ + site.key);
  const std::optional<Ticket> ticket = her_.ticket(mark);
  const std::optional<Turn> turn =
      ticket ? turn_at(her_.town, her_.forecast.setting.tools.clock, site, *ticket, now_ms_, luck >> 32U)
             : std::nullopt;
  if (!turn || turn->from_ms + kCushionMs + kLeastDwellMs > now_ms_) return bar_place(mark, Bar::kTaken);

  Glance glance(her_.forecast, now_ms_);
  Bid bid = bid_for_place(mark, her_.grounds.berth(mark, turn->slot),
                          place_appeal(her_, mark, hour_ms_, glance, now_ms_), luck);
  bid.earliest_ms = turn->from_ms;
  if (turn->from_ms != -kNever) bid.stay_ms = std::min(2 * bid.stay_ms, now_ms_ - turn->from_ms - kCushionMs);
  add(bid);
}

void Choice::weigh_home(TimeMs judged_ms) {
  Glance glance(her_.forecast, judged_ms);
  const Pack& town = her_.town;
  const float usual =
      her_.lives_here ? appeal(town, town.only<Customs>().home, hour_ms_, glance, now_ms_) : kLookInAppeal;
  const std::uint64_t luck = mix(luck_ + 1);
  Bid bid = bid_for(Kind::kHome, her_.own_berth(Grounds::kCentre, 0), luck);
  bid.option.place = her_.centre;
  bid.option.appeal = home_appeal(her_.traits, usual, mind_.away_ms(now_ms_));
  bid.stay_ms = rest_ms(her_.traits, usual, luck);
  fit(bid, kLeastPauseMs);
  add(bid);
}

std::pair<std::uint32_t, std::uint64_t> Choice::draw_stroll(std::uint32_t attempt) const {
  const std::uint64_t luck = mix(luck_ + 2 + attempt);
  const auto drawn = static_cast<std::uint32_t>(share(luck, 2) * static_cast<float>(her_.grounds.strolls()));
  return {her_.grounds.first_stroll() + drawn, luck};
}

void Choice::weigh_strolls(TimeMs judged_ms) {
  const Grounds& grounds = her_.grounds;
  if (grounds.strolls() == 0) return;
  Glance glance(her_.forecast, judged_ms);
  const float usual = appeal(her_.town, her_.town.only<Customs>().stroll, hour_ms_, glance, now_ms_);
  // A body may find any of them blocked, and so weighs them all. A plan takes the first that fits.
  const std::uint32_t tries = body_ ? grounds.strolls() : kStrollTries;
  for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
    const auto [drawn, luck] = draw_stroll(attempt);
    const std::uint32_t mark = body_ ? grounds.first_stroll() + attempt : drawn;
    Bid bid = bid_for(Kind::kStroll, her_.own_berth(mark, luck >> 48U), luck);
    bid.option.appeal = stroll_appeal(her_.traits, usual);
    bid.stay_ms = pause_ms(her_.traits, luck);
    if (due_ && (bid.to.at == here_.at || (bid.to.at == due_->berth.at && !body_))) bid.option.bar = Bar::kRested;
    fit(bid, kLeastPauseMs);
    if (bid.option.bar != Bar::kNone && !body_ && attempt + 1 < tries) continue;
    add(bid);
    if (!body_) return;
  }
}

inline float Choice::most_score(std::uint32_t mark) const {
  if (notes_ != nullptr || is_fickle(her_.grounds, mark)) return std::numeric_limits<float>::infinity();
  const Site& site = her_.grounds.site(mark);
  Glance glance(her_.forecast, now_ms_);
  const FreeOption at_most{.appeal = appeal(her_.town, site.appeal, hour_ms_, glance, now_ms_),
                           .nearness = nearness(her_.traits, distance_m(mark)),
                           .chance = chance(mix(luck_ + site.key))};
  return at_most.score();
}

void Choice::weigh_all(TimeMs judged_ms, void (Choice::*weigh_one)(std::uint32_t mark)) {
  // These perches come from memory while the places are being sized up.
  const auto [stroll, stroll_luck] = draw_stroll(0);
  her_.grounds.prefetch_perch(stroll, her_.own_perch(stroll, stroll_luck >> 48U));
  her_.grounds.prefetch_perch(Grounds::kCentre, her_.own_perch(Grounds::kCentre, 0));

  const std::uint32_t places = her_.grounds.places();
  const std::uint32_t first = places > kMostWeighed ? static_cast<std::uint32_t>(luck_ >> 32U) % places : 0;
  const auto mark_at = [&](std::uint32_t i) { return 1 + (first + i < places ? first + i : first + i - places); };
  const std::uint32_t count = std::min(places, kMostWeighed);
  std::array<float, kMostWeighed> most{};
  for (std::uint32_t i = 0; i < count; ++i) most[i] = most_score(mark_at(i));

  weigh_strolls(judged_ms);
  weigh_home(judged_ms);
  for (std::uint32_t i = 0; i < count; ++i) {
    if (!best_ || most[i] > best_->option.score()) (this->*weigh_one)(mark_at(i));
  }
}

void Choice::weigh(const Berth& here, const Due& due) {
  here_ = here;
  due_ = due;
  weigh_all(now_ms_, &Choice::weigh_place);
}

void Choice::weigh_for_body(Spot body, const Berth& near, const Due& due, TimeMs drawn_ms) {
  body_ = body;
  luck_ = combine(her_.key, static_cast<std::uint64_t>(drawn_ms));
  weigh(near, due);
}

void Choice::weigh_keyframe(TimeMs committed_ms) {
  // The choice that is made on leaving has the same moment, and must not have the same luck.
  luck_ = mix(luck_);
  weigh_all(committed_ms, &Choice::weigh_place_as_keyframe);
}

TimeMs spoilt_ms(const Idler& her, const Bid& bid, TimeMs chosen_ms, TimeMs due_ms) {
  if (bid.option.kind != Kind::kPlace || !is_fickle(her.grounds, bid.to.mark)) return kNever;
  // She takes a moment to notice, so a crowd does not rise as one, and a flickering fact costs little.
  const TimeMs notice_ms = 1'000 + static_cast<TimeMs>(4'000 * share(combine(her.key, chosen_ms), 3));
  const TownMs hour_ms = her.hour_at(chosen_ms);
  for (TimeMs look_ms = chosen_ms; look_ms < due_ms;) {
    Glance glance(her.forecast, look_ms);
    if (place_appeal(her, bid.to.mark, hour_ms, glance, look_ms) < kSpoiltShare * bid.option.appeal) return look_ms;
    look_ms = std::max(glance.until_ms(), look_ms) + notice_ms;
  }
  return kNever;
}

}  // namespace burgh::leisure
