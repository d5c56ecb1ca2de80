#include <algorithm>
#include <tuple>

#include "authoring/generator/country.hpp"

namespace burgh::generator {
namespace {

void tie(Neighbourhood& hood, int who, int whom, std::vector<int> Person::*list) {
  Person& person = hood.people[who];
  const bool is_known = std::ranges::count(person.friends, whom) + std::ranges::count(person.acquaintances, whom) > 0;
  if (!is_known && person.household != hood.people[whom].household) (person.*list).push_back(whom);
}

}  // namespace

void make_friends(Neighbourhood& neighbourhood, Random random) {
  // In this order, each is next to those of her own age who work or rest where she does.
  std::vector<std::tuple<Person::Age, std::string_view, Routine::Leisure, std::uint64_t, int>> order;
  for (int i = 0; i < count_of(neighbourhood.people); ++i) {
    const Person& person = neighbourhood.people[i];
    if (person.age == Person::Age::kAnimal) continue;
    const bool has_workmates =
        person.archetype == "farmhand" || person.archetype == "apprentice" || person.archetype == "joiner";
    order.emplace_back(person.age, has_workmates ? std::string_view(person.place) : "", person.routine.leisure,
                       random.next(), i);
  }
  std::ranges::sort(order);
  const auto person_at = [&](std::size_t i) { return std::get<int>(order[i]); };
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (std::get<Person::Age>(order[i]) != std::get<Person::Age>(order[i - 1])) continue;
    if (i % 2 == 1 || random.below(2) == 0) tie(neighbourhood, person_at(i), person_at(i - 1), &Person::friends);
    if (i % 2 == 1) tie(neighbourhood, person_at(i - 1), person_at(i), &Person::friends);
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    const int other = std::get<int>(any_of(order, random));
    tie(neighbourhood, person_at(i), other, &Person::acquaintances);
    tie(neighbourhood, other, person_at(i), &Person::acquaintances);
  }
}

}  // namespace burgh::generator
