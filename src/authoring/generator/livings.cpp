#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "authoring/generator/country.hpp"

namespace burgh::generator {
namespace {

using Day = Routine::Day;
using Leisure = Routine::Leisure;

/// Nobody who has a choice walks for longer, on the caller's clock.
constexpr double kWillingS = 140;
/// These are the speeds in npcs/archetypes.yaml.
constexpr double kGrownMS = 1.4;
constexpr double kOldMS = 1;
constexpr int kHandsToAWorkshop = 5;

struct OutdoorWork {
  std::string_view archetype;
  std::string_view place;
  int hands = 0;
};

/// By `Outfield::Kind`.
constexpr std::array<OutdoorWork, 4> kOutdoors{
    {{"farmhand", "field", 4}, {"shepherd", "pasture", 1}, {"farmhand", "orchard", 2}, {"fisher", "waterside", 1}}};

class Employer {
 public:
  Employer(Country& country, Names& names)
      : country_(country),
        names_(names),
        random_(country.seed, 0, "livings"),
        worked_(country.layout.outfields.size()) {
    for (int number = 0; number < count_of(worked_); ++number) {
      near_outfields_.add(country.layout.outfields[number].site.at, number);
    }
  }

  void find_livings() {
    for (Neighbourhood& hood : country_.neighbourhoods) staff(hood);
    for (Neighbourhood& hood : country_.neighbourhoods) {
      for (Person& person : hood.people) {
        if (person.archetype.empty()) occupy(hood, person);
      }
    }
    for (int town = 0; town < count_of(country_.towns); ++town) add_animals(town);
  }

 private:
  struct Worked {
    std::string place;
    int hands = 0;
  };

  static const Site& home_of(const Neighbourhood& hood, const Person& person) {
    return hood.households[person.household].home.site;
  }

  /// Gives her a routine, with leisure where her legs will take her.
  void employ(const Neighbourhood& hood, Person& person, std::string_view archetype, Day day, const Site& work) {
    person.archetype = archetype;
    const double speed_m_s = day == Day::kRetired ? kOldMS : kGrownMS;
    const Site& home = home_of(hood, person);
    const auto longest_s = [&](const Site& other) {
      return std::max(walk_m(home, other), walk_m(work, other)) / speed_m_s;
    };
    country_.longest_walk_s = std::max(country_.longest_walk_s, longest_s(work));
    person.routine = {day};
    if (day == Day::kDayWatch || day == Day::kNightWatch) {
      country_.longest_walk_s = std::max(country_.longest_walk_s, longest_s(hood.square.centre));
      return;
    }
    // Neighbourhoods keep their own time, so that the whole town does not move at once.
    person.routine.late_min = static_cast<int>(hash_text(hood.named.id) % 6 * 5 + 30 * random_.below(2));
    if (day == Day::kLate) return;
    const auto inn = std::ranges::find(hood.premises, &kInn, &Premises::business);
    const bool drinks = inn != hood.premises.end() && day != Day::kChild && day != Day::kHouse && random_.below(4) == 0;
    const Site& venue = drinks ? inn->locale.site : hood.square.centre;
    // Where many share a square, more stay in.
    if (longest_s(venue) > kWillingS || (!drinks && random_.below(120 + count_of(hood.people)) >= 115)) return;
    person.routine.leisure = drinks ? Leisure::kTaproom : Leisure::kSquare;
    country_.longest_walk_s = std::max(country_.longest_walk_s, longest_s(venue));
  }

  /// Takes on someone who lives near: of this neighbourhood if it has anyone left, and grown up if possible.
  void hire(Neighbourhood& hood, std::string_view archetype, Day day, const Locale& work) {
    std::pair<Neighbourhood*, Person*> best{};
    double least = std::numeric_limits<double>::infinity();
    const auto look_in = [&](Neighbourhood& other) {
      for (Person& person : other.people) {
        if (!person.archetype.empty()) continue;
        const double cost = walk_m(home_of(other, person), work.site) + random_.between(0, 70) +
                            (person.age == Person::Age::kGrown ? 0 : 90);
        if (cost < least) std::tie(least, best) = std::pair(cost, std::pair(&other, &person));
      }
    };
    look_in(hood);
    for (std::size_t i = 0; best.first != &hood && i < country_.neighbourhoods.size(); ++i) {
      if (country_.neighbourhoods[i].square.town == hood.square.town) look_in(country_.neighbourhoods[i]);
    }
    if (best.second == nullptr) return;
    best.second->age = Person::Age::kGrown;
    best.second->place = work.named.id;
    employ(*best.first, *best.second, archetype, day, work.site);
  }

  void staff(Neighbourhood& hood) {
    for (const Premises& premises : hood.premises) {
      const Business* business = premises.business;
      const Day day = business == &kWatchHouse ? Day::kDayWatch
                      : business == &kInn      ? Day::kLate
                      : business == &kBakery   ? Day::kEarly
                      : business == &kWorkshop ? Day::kLabour
                                               : Day::kShop;
      hire(hood, business->keeper, day, premises.locale);
      if (day == Day::kDayWatch) hire(hood, business->keeper, Day::kNightWatch, premises.locale);
    }
    const bool is_market = &hood == &country_.neighbourhoods[hood.square.town];
    const int townsfolk = country_.towns[hood.square.town].people;
    for (const Locale& locale : hood.locales) {
      if (locale.tag == "stall") hire(hood, "stallholder", Day::kShop, locale);
      if (locale.tag == "town" && townsfolk >= 35) hire(hood, "crier", Day::kShop, locale);
    }
    if (is_market && townsfolk >= 55) hire(hood, "fiddler", Day::kLate, hood.premises.front().locale);
  }

  bool try_outdoors(Neighbourhood& hood, Person& person) {
    const Site& home = home_of(hood, person);
    for (const int number : near_outfields_.near(home.at, kWillingS)) {
      const Outfield& outfield = country_.layout.outfields[number];
      const OutdoorWork& work = kOutdoors[static_cast<int>(outfield.kind)];
      Worked& worked = worked_[number];
      if (worked.hands == work.hands || walk_m(home, outfield.site) > kWillingS * kGrownMS) continue;
      // The first to go out of doors goes to a field, if there is one.
      const bool is_first = hood.locales.back().tag == "well";
      if (is_first ? outfield.kind != Outfield::Kind::kField : random_.below(2) == 0) continue;
      if (worked.hands++ == 0) {
        worked.place = names_.id_for(fmt::format("{} {}", hood.named.id, work.place));
        hood.locales.push_back({{worked.place, fmt::format("the {}", work.place)}, outfield.site, outfield.facing});
      }
      person.place = worked.place;
      employ(hood, person, work.archetype, Day::kLabour, outfield.site);
      return true;
    }
    return false;
  }

  bool try_workshop(Neighbourhood& hood, Person& person) {
    for (Premises& premises : hood.premises) {
      if (premises.business != &kWorkshop || premises.hands == kHandsToAWorkshop) continue;
      if (walk_m(home_of(hood, person), premises.locale.site) > kWillingS * kGrownMS) continue;
      ++premises.hands;
      person.place = premises.locale.named.id;
      employ(hood, person, "apprentice", Day::kLabour, premises.locale.site);
      return true;
    }
    return false;
  }

  void occupy(Neighbourhood& hood, Person& person) {
    const Site& home = home_of(hood, person);
    const bool needs_farmer = hood.locales.back().tag == "well";
    if (needs_farmer && country_.towns[hood.square.town].people < 20) person.age = Person::Age::kGrown;
    if (person.age == Person::Age::kChild) return employ(hood, person, "child", Day::kChild, home);
    if (person.age == Person::Age::kOld) return employ(hood, person, "elder", Day::kRetired, home);
    if ((needs_farmer || random_.below(100) < 55) && try_outdoors(hood, person)) return;
    const std::int64_t lot = random_.below(100);
    if (lot < 40 && try_workshop(hood, person)) return;
    if (lot % 4 == 0) return employ(hood, person, "porter", Day::kLabour, home);
    if (lot % 4 == 1) return employ(hood, person, "weaver", Day::kLabour, home);
    employ(hood, person, lot % 4 == 2 ? "launderer" : "housekeeper", Day::kHouse, home);
  }

  void add_animals(int town) {
    constexpr std::array<std::string_view, 5> kKinds{"dog", "cat", "hen", "cat", "dog"};
    std::vector<std::pair<Neighbourhood*, int>> owners;
    std::vector<std::pair<Neighbourhood*, int>> shepherds;
    for (Neighbourhood& hood : country_.neighbourhoods) {
      for (int i = 0; hood.square.town == town && i < count_of(hood.people); ++i) {
        owners.emplace_back(&hood, i);
        if (hood.people[i].archetype == "shepherd") shepherds.emplace_back(&hood, i);
      }
    }
    for (int i = 0; i < country_.towns[town].animals; ++i) {
      const bool is_sheep = i % 3 == 2 && i / 3 < 3 * count_of(shepherds);
      const auto [hood, owner] = is_sheep ? shepherds[i / 9] : any_of(owners, random_);
      const std::string_view kind = is_sheep ? "sheep" : kKinds[i % kKinds.size()];
      hood->people.push_back({.named = names_.animal(kind),
                              .age = Person::Age::kAnimal,
                              .archetype = kind,
                              .household = hood->people[owner].household,
                              .place = is_sheep ? hood->people[owner].place : ""});
    }
    for (Neighbourhood& hood : country_.neighbourhoods) {
      if (hood.square.town == town) std::ranges::stable_sort(hood.people, {}, &Person::household);
    }
  }

  Country& country_;
  Names& names_;
  Random random_;
  std::vector<Worked> worked_;  ///< By outfield.
  PointIndex near_outfields_;
};

}  // namespace

void find_livings(Country& country, Names& names) {
  Employer(country, names).find_livings();
}

}  // namespace burgh::generator
