#include "runtime/plan/free/scoring.hpp"

#include <algorithm>

namespace burgh::leisure {
namespace {

constexpr float kPullPerMinute = 0.05F;
/// From this appeal on, home is where she settles and not where she looks in.
constexpr float kSettlesAt = 0.5F;

TimeMs seconds(float count) {
  return static_cast<TimeMs>(1000 * count);
}

bool can_get_in(const Idler& her, std::uint32_t mark, Glance& glance, TimeMs when_ms) {
  const Grounds& grounds = her.grounds;
  return std::ranges::any_of(grounds.pack()[grounds.haunt().passages], [&](const Passage& door) {
    return grounds.between(door.inside, mark).walk_dm != Distance::kNone &&
           glance.holds(her.town[door.link].open, when_ms);
  });
}

}  // namespace

float appeal(const Pack& town, Range<Appeal> rules, TownMs hour_ms, Glance& glance, TimeMs when_ms) {
  float highest = 0;
  bool settled = false;
  for (const Appeal& rule : town[rules]) {
    if (!settled && rule.hours.contains(hour_ms) && glance.holds(rule.when, when_ms)) {
      if (!(rule.score > 0)) return 0;
      highest = std::max(highest, rule.score);
      settled = true;
    }
    if (rule.last != 0) settled = false;
  }
  return highest;
}

float place_appeal(const Idler& her, std::uint32_t mark, TownMs hour_ms, Glance& glance, TimeMs when_ms) {
  const Site& site = her.grounds.site(mark);
  if ((site.flags & Site::kGated) != 0 && !glance.holds(her.town[site.place].exists, when_ms)) return -1;
  if (her.grounds.indoors(mark) && !can_get_in(her, mark, glance, when_ms)) return -1;
  return appeal(her.town, site.appeal, hour_ms, glance, when_ms);
}

float home_appeal(const Traits& traits, float usual, TimeMs away_ms) {
  return (0.5F + traits.homebody) * (usual + kPullPerMinute * static_cast<float>(away_ms) / 60'000);
}

float stroll_appeal(const Traits& traits, float usual) {
  return usual * (0.75F + 0.5F * traits.curiosity);
}

float company_appeal(const Traits& traits, float usual) {
  return traits.sociable() ? usual * traits.sociability : 0;
}

float novelty(const Traits& traits, TimeMs since_ms) {
  return std::min(0.1F + 0.9F * static_cast<float>(since_ms) / (60'000 + 120'000 * traits.curiosity), 1.0F);
}

TimeMs dwell_ms(const Traits& traits, std::uint64_t luck) {
  return seconds((25 + 45 * traits.patience) * (0.6F + 0.8F * share(luck, 1)));
}

TimeMs pause_ms(const Traits& traits, std::uint64_t luck) {
  return seconds((2 + 5 * traits.patience) * (0.3F + 1.4F * share(luck, 1)));
}

TimeMs rest_ms(const Traits& traits, float usual, std::uint64_t luck) {
  return seconds((usual >= kSettlesAt ? 50.0F : 14.0F) * (0.5F + traits.homebody) * (0.5F + share(luck, 1)));
}

TimeMs company_ms(const Traits& traits) {
  return seconds(25 + 35 * traits.patience);
}

}  // namespace burgh::leisure
