#include "opensim/shifts/box_office.hpp"

#include <cmath>

#include <fmt/core.h>

namespace burgh::opensim {
namespace {

constexpr std::int64_t kLargestCount = 1'000'000'000;

std::optional<int> wall_time_in(const Question& question) {
  const std::optional<std::int64_t> time = question.whole("time", 0, kDayS);
  // A script's float rounds the last moment of the day up.
  return time ? std::optional(std::min(static_cast<int>(*time), kDayS - 1)) : std::nullopt;
}

std::size_t actor_in(const Stage& stage, const Question& question) {
  const std::string name = question.needed("npc");
  if (const std::optional<std::size_t> index = stage.find(name)) return *index;
  throw Rebuff{fmt::format("the region has no actor \"{}\"", name)};
}

Audience audience_in(const Question& question) {
  Audience audience{question.whole("avatars", 0, kLargestCount).value_or(1) > 0};
  if (const std::optional<std::string> zones = question.text("zones")) {
    audience.zones.emplace();
    for (const std::string_view zone : split_at(*zones, ',')) audience.zones->push_back(name_key(zone));
  }
  return audience;
}

std::string answer_on(Stage& stage, BoxOffice::Route route, const Question& question) {
  const std::size_t most_bytes = question.most_bytes();
  if (route == BoxOffice::Route::kShift) return shift_reply(stage, actor_in(stage, question), most_bytes);
  const auto from = static_cast<std::size_t>(question.whole("from", 0, kLargestCount).value_or(0));
  if (route == BoxOffice::Route::kFriends) return friends_reply(stage, actor_in(stage, question), from, most_bytes);
  return roster_reply(stage, audience_in(question), from, most_bytes);
}

std::optional<std::uint32_t> map_named(const World& town, std::string_view name) {
  const std::string key = loose_key(name);
  for (std::uint32_t map = 0; map < town.describe().map_count; ++map) {
    if (loose_key(town.map_id(map)) == key) return map;
  }
  return std::nullopt;
}

}  // namespace

std::string Question::needed(std::string_view name) const {
  std::optional<std::string> value = text(name);
  if (!value || value->empty()) throw Rebuff{fmt::format("{} is missing", name)};
  return std::move(*value);
}

std::optional<std::int64_t> Question::whole(std::string_view name, std::int64_t least, std::int64_t most) const {
  const std::optional<std::string> value = text(name);
  if (!value || value->empty()) return std::nullopt;
  const std::optional<double> number = parse_real(*value);
  if (!number || *number < static_cast<double>(least) || *number > static_cast<double>(most)) {
    throw Rebuff{fmt::format("{} must be a number from {} to {}", name, least, most)};
  }
  return static_cast<std::int64_t>(std::floor(*number));
}

std::size_t Question::most_bytes() const {
  const auto asked = whole("max_bytes", kLeastReplyBytes, kLargestCount).value_or(kUsualReplyBytes);
  return std::min(static_cast<std::size_t>(asked), kMostReplyBytes);
}

ActorStage BoxOffice::actor_stage(const Company::Region& region, const Question& question) const {
  const RegionSettings& settings = region.settings;
  std::optional<SteadyDays> sun;
  if (settings.clock == RegionSettings::Clock::kSun) {
    sun = {1000 * question.whole("sun_length_s", 1, 7 * kDayS).value_or(settings.frame_s),
           -1000 * question.whole("sun_offset_s", -7 * kDayS, 7 * kDayS).value_or(settings.sun_offset_s)};
  }
  return {region, Moment(company_->settings, settings, sun, question.now_ms, wall_time_in(question))};
}

TownStage BoxOffice::town_stage(const std::string& region, const Question& question) {
  const RegionSettings& settings = company_->settings.of(region);
  std::optional<std::uint32_t> map;
  if (town_ != nullptr) {
    const burgh_town_info town = town_->describe();
    map = map_named(*town_, settings.map.empty() ? region : settings.map);
    // With nothing else that it could mean, any region is the town.
    const bool is_only = town.map_count == 1 && company_->regions().empty();
    if (!map && settings.map.empty() && (is_only || loose_key(town.name) == loose_key(region))) map = 0;
    if (!map && !settings.map.empty()) throw Rebuff{fmt::format("the town has no map \"{}\"", settings.map)};
  }
  if (!map) throw Rebuff{fmt::format("there is no region \"{}\"", region)};
  if (!cast_) cast_.emplace(*town_);
  const SteadyDays days{town_->describe().day_length_ms, town_->find_time(0, 0)};
  return {*town_, *cast_, *map, settings.origin,
          Moment(company_->settings, settings, days, question.now_ms, wall_time_in(question))};
}

std::string BoxOffice::answer(Route route, const Question& question) {
  const std::string name = question.needed("region");
  if (const Company::Region* region = company_->find(name)) {
    ActorStage stage = actor_stage(*region, question);
    return answer_on(stage, route, question);
  }
  TownStage stage = town_stage(name, question);
  return answer_on(stage, route, question);
}

Talker BoxOffice::talker(const Question& question) {
  const std::string name = question.needed("region");
  if (const Company::Region* region = company_->find(name)) {
    const ActorStage stage = actor_stage(*region, question);
    const Performer& performer = region->performers[actor_in(stage, question)];
    if (!performer.billing.talks) throw Rebuff{fmt::format("{} has no .talk file", performer.billing.name)};
    return {false, performer.talker, stage.moment.endless_ms(1000 * company_->settings.usual.frame_s)};
  }
  const auto index = static_cast<std::uint32_t>(actor_in(town_stage(name, question), question));
  return {true, town_->describe(town_->resident_at(index)).id, question.now_ms};
}

}  // namespace burgh::opensim
