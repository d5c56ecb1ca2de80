#include "authoring/leisure/tastes.hpp"

#include <algorithm>
#include <array>

#include "runtime/pack/clock_records.hpp"

namespace burgh::leisure {
namespace {

/// What a tag means in a town that does not say. docs/free-time.md has the same table.
struct Usual {
  std::string_view tags;  ///< Each between spaces.
  std::uint32_t slots = 0;
  int from_hour = 0;
  int to_hour = 0;
  float then = 0;
  float otherwise = 0;
};

constexpr std::array kUsual{
    Usual{" seat chair stool ", 1, 12, 19, 1.1F, 0.3F}, Usual{" bench table ", 2, 12, 19, 1.1F, 0.3F},
    Usual{" doorstep porch ", 1, 17, 21, 1.2F, 0.2F},   Usual{" well fountain ", 3, 6, 11, 0.9F, 0.35F},
    Usual{" market stall shop ", 4, 8, 15, 1.0F, 0.2F}, Usual{" tavern inn bar fire ", 4, 18, 24, 1.4F, 0.25F},
};
constexpr Usual kAnyOther{"", 2, 0, 0, 0.55F, 0.55F};

constexpr float kHomeByDay = 0.05F;
constexpr float kHomeByNight = 1.4F;
constexpr TownMs kEarliestRisingMs = 6 * kTownHourMs;
constexpr float kStroll = 0.28F;
constexpr float kCompany = 1.0F;

const Usual& usual_for(std::string_view tag) {
  const std::string spaced = " " + std::string(tag) + " ";
  const auto* found = std::ranges::find_if(kUsual, [&](const Usual& usual) {
    return tag.find(' ') == std::string_view::npos && usual.tags.find(spaced) != std::string_view::npos;
  });
  return found != kUsual.end() ? *found : kAnyOther;
}

Rules ending_with(Rules rules, float score) {
  rules.push_back({.score = score, .last = 1});
  return rules;
}

}  // namespace

Rules rules_of(const Pack& town, const Tastes& tastes, const Place& place) {
  if (place.tags.empty()) return ending_with({}, kAnyOther.otherwise);
  Rules rules;
  for (const Word& word : town[place.tags]) {
    const std::string_view tag = town[word.text];
    if (const auto own = tastes.tags.find(tag); own != tastes.tags.end()) {
      rules.insert(rules.end(), own->second.begin(), own->second.end());
    }
    const Usual& usual = usual_for(tag);
    if (usual.from_hour != usual.to_hour) {
      rules.push_back(
          {.hours = {usual.from_hour * kTownHourMs, usual.to_hour % 24 * kTownHourMs}, .score = usual.then});
    }
    rules = ending_with(std::move(rules), usual.otherwise);
  }
  return rules;
}

Rules home_rules(const Pack& town, const Tastes& tastes) {
  Window night = town[town.find<Period>("night")].hours;
  // The night may end in the small hours, but nobody gets up then.
  if (night.to_ms < kEarliestRisingMs && !Window{night.to_ms, kEarliestRisingMs}.contains(night.from_ms)) {
    night.to_ms = kEarliestRisingMs;
  }
  Rules rules = tastes.home;
  rules.push_back({.hours = night, .score = kHomeByNight});
  return ending_with(std::move(rules), kHomeByDay);
}

Rules stroll_rules(const Tastes& tastes) {
  return ending_with(tastes.stroll, kStroll);
}

Rules company_rules(const Tastes& tastes) {
  return ending_with(tastes.company, kCompany);
}

std::uint32_t slots_of(const Pack& town, const Place& place) {
  if (place.id.empty() || !place.spot.map) return 0;
  if ((place.flags & Place::kCounted) != 0) return place.slots;
  for (const Word& word : town[place.tags]) {
    if (const Usual& usual = usual_for(town[word.text]); &usual != &kAnyOther) return usual.slots;
  }
  return place.tags.empty() ? 0 : kAnyOther.slots;
}

}  // namespace burgh::leisure
