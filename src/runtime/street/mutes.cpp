#include "runtime/street/mutes.hpp"

#include <algorithm>
#include <string>

#include "runtime/core/sort_unique.hpp"
#include "runtime/pack/street_records.hpp"

namespace burgh::street {
namespace {

// Stores keep these words.
constexpr std::string_view kMutedResident = "@mute/resident/";
constexpr std::string_view kMutedCategory = "@mute/category/";

}  // namespace

std::vector<std::string_view> categories_of(const Pack& pack) {
  std::vector<std::string_view> names(kUsualCategories.begin(), kUsualCategories.end());
  for (const Word& word : pack[pack.only<StreetSettings>().categories]) {
    if (std::ranges::count(names, pack[word.text]) == 0) names.push_back(pack[word.text]);
  }
  return names;
}

Mutes mutes_of(Plan& plan, const PlayerMemory& player) {
  Mutes mutes;
  for (const std::string& id : player.flags_under(kMutedResident)) {
    if (const Ref<Resident> resident = plan.find(id)) mutes.residents.push_back(resident);
  }
  sort_unique(mutes.residents);
  const std::vector<std::string> muted = player.flags_under(kMutedCategory);
  if (!muted.empty()) mutes.categories = categories_of(plan.tools().pack);
  std::erase_if(mutes.categories, [&](std::string_view name) { return std::ranges::count(muted, name) == 0; });
  return mutes;
}

void mute_resident(const Plan& plan, PlayerMemory& player, Ref<Resident> resident, bool muted) {
  for (const std::string& id : player.flags_under(kMutedResident)) {
    if (plan.find(id) == resident) player.set_flag(std::string(kMutedResident) + id, 0);
  }
  if (muted) player.set_flag(std::string(kMutedResident).append(plan.subject(resident).id), 1);
}

void mute_category(PlayerMemory& player, std::string_view category, bool muted) {
  player.set_flag(std::string(kMutedCategory).append(category), muted ? 1 : 0);
}

}  // namespace burgh::street
