#include "authoring/leisure/bake_leisure.hpp"

#include <algorithm>

#include "authoring/leisure/free_hours.hpp"
#include "authoring/leisure/sites.hpp"
#include "runtime/pack/residents_of.hpp"
#include "runtime/plan/free/idler.hpp"

namespace burgh::leisure {
namespace {

/// The more who share a haunt, the more of the places in reach it takes in.
constexpr std::uint32_t kFewestPlaces = 16;
constexpr std::uint32_t kPlacesToAUser = 4;
constexpr std::uint32_t kMostPlaces = 96;
constexpr std::size_t kMostNeighbours = 24;
/// A choice goes by facts from two stretches between keyframes back, and by those of a companion's from one more. Each
/// can last two periods.
constexpr TimeMs kRememberedPeriods = 6;

struct HauntDraft {
  std::uint32_t centre = 0;
  float leash_m = 0;
  std::uint32_t keyring = 0;
  std::uint32_t users = 0;
  Survey survey;
};

struct PastimeDraft {
  Ref<Persona> persona;
  std::uint32_t haunt = 0;
  Ref<Place> centre;
  Range<Resident> residents;
  Shift shift;
  float slowest_m_s = kFastestMS;
  std::vector<Ref<Entry>> entries;
  std::vector<Ticket> tickets;
};

class Baker {
 public:
  Baker(const Pack& town, PackBuilder& builder) : town_(town), builder_(builder) {}

  void find_pastimes() {
    for (const Persona& persona : town_.all<Persona>()) {
      const std::size_t first = pastimes_.size();
      for (const Schedule& schedule : town_[persona.schedules]) {
        for (const Day& day : town_[schedule.days]) {
          for (const Entry& entry : town_[day.entries]) add_entry(persona, schedule, entry, first);
        }
      }
    }
  }

  void survey(const std::function<void(std::size_t, std::size_t)>& progress) {
    for (std::size_t number = 0; number < haunts_.size(); ++number) {
      HauntDraft& haunt = haunts_[number];
      const std::uint32_t more = kPlacesToAUser * (std::clamp(haunt.users, 1U, kMostPlaces) - 1);
      haunt.survey =
          surveyor_.survey(haunt.centre, haunt.leash_m, haunt.keyring, std::min(kFewestPlaces + more, kMostPlaces));
      if (progress) progress(number + 1, haunts_.size());
    }
    uses_.resize(surveyor_.plots().size());
    for (const HauntDraft& haunt : haunts_) {
      for (const std::uint32_t plot : haunt.survey.plots) uses_[plot].needed = true;
    }
    for (PastimeDraft& pastime : pastimes_) hand_out_tickets(pastime);
  }

  void write(const Tastes& tastes, const TownSources& sources, Diagnostics& diagnostics) {
    write_sites(town_, navigator_, surveyor_, tastes, sources, uses_, builder_, diagnostics);
    SpotIndex homes(32);
    for (std::uint32_t number = 0; number < pastimes_.size(); ++number) {
      if (!pastimes_[number].residents.empty()) homes.add(town_[pastimes_[number].centre].spot, number);
    }
    for (HauntDraft& haunt : haunts_) write_haunt(haunt, homes);
    for (const PastimeDraft& pastime : pastimes_) write_pastime(pastime);
    builder_.add(Customs{builder_.add_all(home_rules(town_, tastes)), builder_.add_all(stroll_rules(tastes)),
                         builder_.add_all(company_rules(tastes)), memory_ms_});
  }

 private:
  /// Someone who is only ever free lives about her home. Otherwise it is about the place of the entry.
  [[nodiscard]] Ref<Place> centre_of(const Persona& persona, const Schedule& schedule, const Entry& entry) const {
    const bool lone =
        persona.schedules.count == 1 && schedule.days.count == 1 && town_[schedule.days.ref(0)].entries.count == 1;
    return lone && entry.place == persona.place ? persona.home : entry.place;
  }

  void remember(const Haunt& haunt, float speed_m_s) {
    const auto gap_ms = static_cast<double>(least_gap_ms(haunt, Traits{}.pace_m_s(speed_m_s)));
    memory_ms_ = std::max(memory_ms_, kRememberedPeriods * static_cast<TimeMs>(kWidestPeriod * gap_ms + 1));
  }

  void add_entry(const Persona& persona, const Schedule& schedule, const Entry& entry, std::size_t first_of_hers) {
    const Movement& movement = town_[entry.movement];
    if (movement.kind != Movement::Kind::kFree) return;
    // The game may give a newcomer like her a spot anywhere.
    remember({.longest_m = 2 * (kWalkInLeashes + 1) * movement.radius_m}, movement.speed_m_s);
    const Ref<Place> centre = centre_of(persona, schedule, entry);
    if (!town_[centre].spot.map) return;

    const Ref<Persona> whose = town_.ref(persona);
    // Entries at one spot make one spell, so they must have one haunt, whatever they call the place.
    const Vec3 at = town_[centre].spot.at;
    const Ref<Place> named =
        centres_.emplace(std::tuple(town_[centre].spot.map, at.x, at.y, at.z), centre).first->second;
    const HauntDraft wanted{surveyor_.number_of({Plot::Kind::kCentre, town_[centre].spot, named}), movement.radius_m,
                            surveyor_.keyring_of(whose)};
    const auto [known, is_new] =
        numbers_.emplace(std::tuple(wanted.centre, wanted.leash_m, wanted.keyring), haunts_.size());
    if (is_new) haunts_.push_back(wanted);

    auto pastime = std::ranges::find(pastimes_.begin() + static_cast<std::ptrdiff_t>(first_of_hers), pastimes_.end(),
                                     known->second, &PastimeDraft::haunt);
    if (pastime == pastimes_.end()) {
      const auto hers = residents_of(town_, whose);
      const Range<Resident> residents{static_cast<std::uint32_t>(hers.begin() - town_.all<Resident>().begin()),
                                      static_cast<std::uint32_t>(hers.size())};
      haunts_[known->second].users += residents.count;
      pastime = pastimes_.insert(pastime, {whose, known->second, centre, residents});
    }
    pastime->entries.push_back(town_.ref(entry));
    pastime->slowest_m_s = std::min(pastime->slowest_m_s, movement.speed_m_s);
    add_free_hours(clock_, Timetable(town_, clock_, schedule), town_.ref(entry), pastime->shift);
  }

  void hand_out_tickets(PastimeDraft& pastime) {
    if (pastime.residents.empty()) return;
    const Survey& survey = haunts_[pastime.haunt].survey;
    for (std::uint32_t mark = 0; mark <= survey.places + survey.strolls; ++mark) {
      const Shift& hers = mark >= 1 && mark <= survey.places ? pastime.shift : kAlways;
      std::vector<Shift>& shifts = uses_[survey.plots[mark]].shifts;
      auto shift = std::ranges::find_if(
          shifts, [&](const Shift& other) { return other.hours == hers.hours && other.weekdays == hers.weekdays; });
      if (shift == shifts.end()) shift = shifts.insert(shift, hers);
      pastime.tickets.push_back({static_cast<std::uint32_t>(shift - shifts.begin()), shift->count});
      shift->count += pastime.residents.count;
    }
  }

  [[nodiscard]] std::vector<Neighbour> neighbours_of(const HauntDraft& haunt, const SpotIndex& homes) const {
    std::vector<Neighbour> neighbours;
    for (const SpotIndex::Found& home : homes.near(surveyor_.plots()[haunt.centre].spot, haunt.leash_m)) {
      if (neighbours.size() < kMostNeighbours) neighbours.push_back({pastimes_[home.number].residents});
    }
    const bool only_herself = neighbours.size() == 1 && neighbours[0].residents.count == 1 && haunt.users == 1;
    return only_herself ? std::vector<Neighbour>() : neighbours;
  }

  void write_haunt(HauntDraft& draft, const SpotIndex& homes) {
    Survey& survey = draft.survey;
    std::vector<Landmark> landmarks;
    std::vector<Extent> extents;
    float widest_m = 0;
    for (std::size_t mark = 0; mark < survey.plots.size(); ++mark) {
      const PlotUse& use = uses_[survey.plots[mark]];
      landmarks.push_back({use.site, survey.indoors[mark] ? 1U : 0U});
      extents.push_back({use.spread_m, survey.indoors[mark] || (builder_[use.site].flags & Site::kGated) != 0});
      widest_m = std::max(widest_m, use.spread_m);
    }
    extents.resize(1 + survey.places + survey.strolls);
    Haunt haunt{builder_.add_all(landmarks),
                survey.places,
                survey.strolls,
                builder_.add_all(survey.distances),
                builder_.add_all(survey.passages),
                builder_.add_all(neighbours_of(draft, homes))};
    set_longest(haunt, survey.distances, extents);
    builder_.add(haunt);
    // A walk starts and ends at perches, which moves it and lengthens it.
    for (Reach& box : survey.boxes) {
      const Map& map = town_[box.map];
      box.min = {std::max(box.min.x - 2 * widest_m, map.min.x), std::max(box.min.z - 2 * widest_m, map.min.z)};
      box.max = {std::min(box.max.x + 2 * widest_m, map.max.x), std::min(box.max.z + 2 * widest_m, map.max.z)};
    }
  }

  void write_pastime(const PastimeDraft& draft) {
    const auto haunt = Ref<Haunt>::at(draft.haunt);
    const Ref<Pastime> pastime =
        builder_.add(Pastime{haunt, draft.centre, draft.residents, builder_.add_all(draft.tickets)});
    for (const Ref<Entry> entry : draft.entries) builder_[entry].pastime = pastime;
    remember(builder_[haunt], draft.slowest_m_s);
    for (Reach box : haunts_[draft.haunt].survey.boxes) {
      box.persona = draft.persona;
      builder_.add(box);
    }
  }

  const Pack& town_;
  PackBuilder& builder_;
  Clock clock_{town_};
  Atlas atlas_{town_};
  Navigator navigator_{atlas_};
  Surveyor surveyor_{town_, navigator_};
  std::map<std::tuple<Ref<Map>, float, float, float>, Ref<Place>> centres_;
  std::map<std::tuple<std::uint32_t, float, std::uint32_t>, std::uint32_t> numbers_;
  std::vector<HauntDraft> haunts_;
  std::vector<PastimeDraft> pastimes_;
  std::vector<PlotUse> uses_;
  TimeMs memory_ms_ = 0;
};

}  // namespace

void bake_leisure(const Tastes& tastes, const TownSources& sources, PackBuilder& builder, Diagnostics& diagnostics,
                  const std::function<void(std::size_t, std::size_t)>& progress) {
  if (std::ranges::count(builder.all<Movement>(), Movement::Kind::kFree, &Movement::kind) == 0) return;
  const Pack town = Pack::open(builder.finish()).value();
  Baker baker(town, builder);
  baker.find_pastimes();
  baker.survey(progress);
  baker.write(tastes, sources, diagnostics);
}

}  // namespace burgh::leisure
