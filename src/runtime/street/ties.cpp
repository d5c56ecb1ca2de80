#include "runtime/street/ties.hpp"

#include <algorithm>

#include "runtime/core/sort_unique.hpp"
#include "runtime/plan/timetable.hpp"

namespace burgh::street {
namespace {

bool quarrels(Plan& plan, Ref<Resident> her, Ref<Resident> other, TimeMs time_ms) {
  const Pack& pack = plan.tools().pack;
  const Clock& clock = plan.tools().clock;
  const Range<Word> ids = Timetable(pack, clock, pack[plan.schedule(her, time_ms)]).day(clock.date(time_ms)).quarrels;
  const Subject whom = plan.subject(other);
  return pack.contains(ids, whom.id) || pack.contains(ids, pack[pack[whom.persona].id]);
}

}  // namespace

const Standing& standing_of(const Pack& pack, Ref<Persona> persona) {
  const std::span<const Standing> all = pack.all<Standing>();
  const auto found = std::ranges::lower_bound(all, persona, {}, &Standing::persona);
  return found != all.end() && found->persona == persona ? *found : pack[Ref<Standing>()];
}

std::vector<Ref<Resident>> listed_by(Plan& plan, Ref<Resident> her) {
  const Pack& pack = plan.tools().pack;
  std::vector<Ref<Resident>> listed;
  for (const Tie& tie : pack[standing_of(pack, plan.subject(her).persona).ties]) {
    for (std::uint32_t i = 0; i < tie.whom.count; ++i) listed.push_back(tie.whom.ref(i));
  }
  sort_unique(listed);
  return listed;
}

Closeness closeness(Plan& plan, Ref<Resident> her, Ref<Resident> other, TimeMs time_ms) {
  const Pack& pack = plan.tools().pack;
  Closeness listed = Closeness::kNone;
  for (const Tie& tie : pack[standing_of(pack, plan.subject(her).persona).ties]) {
    if (other.index() - tie.whom.first >= tie.whom.count) continue;
    listed = std::max(listed, tie.is_friend != 0 ? Closeness::kFriend : Closeness::kAcquaintance);
  }
  if (listed == Closeness::kNone || her == other) return Closeness::kNone;
  return quarrels(plan, her, other, time_ms) || quarrels(plan, other, her, time_ms) ? Closeness::kNone : listed;
}

bool goes_first(const Plan& plan, const Pack& pack, Ref<Resident> her, Ref<Resident> other) {
  const auto order = [&](Ref<Resident> resident) {
    const Subject subject = plan.subject(resident);
    const auto& leads = pack.only<StreetSettings>().leads;
    const auto gender = static_cast<std::size_t>(standing_of(pack, subject.persona).gender);
    return std::pair(leads[gender % leads.size()], subject.id);
  };
  return order(her) < order(other);
}

}  // namespace burgh::street
