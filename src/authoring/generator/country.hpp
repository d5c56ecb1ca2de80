#pragma once

// All that is to be written: the ground, the places on it, and who lives there.

#include <string>
#include <string_view>
#include <vector>

#include "authoring/generator/census.hpp"
#include "authoring/generator/layout.hpp"
#include "authoring/generator/names.hpp"
#include "authoring/generator/routines.hpp"

namespace burgh::generator {

struct Locale {
  Named named;
  Site site;
  Point facing;  ///< Zero for no way in particular.
  std::string_view tag;
  int slots = kNone;
};

struct Premises {
  const Business* business = nullptr;
  Locale locale;
  int hands = 0;  ///< Who work there beside its keeper.
};

struct Person {
  enum class Age { kChild, kGrown, kOld, kAnimal };
  Named named;
  Age age = Age::kGrown;
  bool is_female = false;
  std::string_view archetype;  ///< Empty until she has a living.
  int household = 0;
  std::string place;  ///< Empty for her home.
  Routine routine;
  std::vector<int> friends;  ///< Among her neighbourhood's people, as are these.
  std::vector<int> acquaintances;
};

struct Household {
  std::string surname;
  Locale home;
};

/// A square, and the buildings to which it is the nearest.
struct Neighbourhood {
  Named named;
  Square square;
  std::vector<Locale> locales;  ///< All but its premises and homes.
  std::vector<Premises> premises;
  std::vector<Household> households;
  std::vector<Person> people;  ///< By household.
  Venues venues;
};

struct Wayfarer {
  Named named;
  bool is_female = false;
  std::string_view archetype;
};

struct Trail {
  Footpath path;
  std::vector<Wayfarer> wayfarers;
};

struct Country {
  std::uint64_t seed = 0;
  Layout layout;
  std::vector<Census> towns;
  std::vector<Neighbourhood> neighbourhoods;  ///< As the layout's squares, so a town's name is that of its own number.
  std::vector<Trail> trails;
  double longest_walk_s = 0;
};

/// Gives each building a business or a household, and each square its name and its furniture.
void settle(Country& country, Names& names);

/// Gives everyone a living and a routine, and adds the animals.
void find_livings(Country& country, Names& names);

void make_friends(Neighbourhood& neighbourhood, Random random);

}  // namespace burgh::generator
