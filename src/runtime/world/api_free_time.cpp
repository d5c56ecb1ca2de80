// The C API: why someone free is doing what she is.

#include "runtime/plan/free/free_time.hpp"
#include "runtime/world/api_shell.hpp"

namespace api = burgh::api;

namespace {

using burgh::FreeOption;

static_assert(static_cast<int>(FreeOption::Kind::kCompany) == BURGH_WISH_COMPANY &&
              static_cast<int>(FreeOption::Bar::kRested) == BURGH_BAR_RESTED);

burgh_wish wish_of(burgh::RunningTown& town, const FreeOption& option) {
  const burgh::Pack& pack = town.pack();
  const std::string_view id = option.companion ? town.plan().subject(option.companion).id : pack[pack[option.place].id];
  return {.kind = static_cast<uint8_t>(option.kind),
          .bar = static_cast<uint8_t>(option.bar),
          .id = api::or_null(id),
          .score = option.score(),
          .appeal = option.appeal,
          .nearness = option.nearness,
          .novelty = option.novelty,
          .chance = option.chance};
}

}  // namespace

burgh_result burgh_why(burgh_world world, burgh_resident resident, int64_t time_ms, burgh_reasons* reasons) {
  return api::with_world(world, [&](api::HostedWorld& hosted) {
    burgh_reasons& out = api::required(reasons, "reasons");
    const burgh::Ref<burgh::Resident> her = api::checked_resident(hosted.town, resident);
    const burgh::Reasons found = why(hosted.town.plan(), her, api::checked_time(time_ms)).value_or(burgh::Reasons{});
    const burgh::Traits traits = traits_of(hosted.town.plan(), her);
    hosted.wishes.clear();
    for (const FreeOption& option : found.options) hosted.wishes.push_back(wish_of(hosted.town, option));
    out = {.haste = traits.haste,
           .patience = traits.patience,
           .sociability = traits.sociability,
           .curiosity = traits.curiosity,
           .homebody = traits.homebody,
           .from_ms = found.from_ms,
           .until_ms = found.until_ms,
           .wishes = hosted.wishes.data(),
           .wish_count = hosted.wishes.size(),
           .chosen = found.chosen};
  });
}
