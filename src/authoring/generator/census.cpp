#include "authoring/generator/census.hpp"

#include <algorithm>

#include "authoring/generator/plane.hpp"

namespace burgh::generator {
namespace {

constexpr int kResidentsToAnAnimal = 22;
constexpr int kPeopleToABusiness = 24;
/// The market serves this many by itself.
constexpr int kServedByTheMarket = 100;

Census census_of(int residents, Random random) {
  constexpr std::array kSizes{1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6};
  Census census;
  census.animals = residents < 6 ? 0 : 1 + residents / kResidentsToAnAnimal;
  census.people = residents - census.animals;
  for (int left = census.people; left > 0; left -= census.households.back()) {
    // A hamlet has more to show for its people if they live apart.
    census.households.push_back(std::min({any_of(kSizes, random), left, 2 + census.people / 12}));
  }
  for (const Business* business : kOnTheMarket) {
    if (census.people >= business->least_people) census.on_the_market.push_back(business);
  }
  census.businesses_elsewhere = std::max(census.people - kServedByTheMarket, 0) / kPeopleToABusiness;
  return census;
}

}  // namespace

std::vector<Census> take_census(int residents, int towns, std::uint64_t seed) {
  // As in real countries, a town's size falls off with its rank.
  const auto weight = [](int rank) { return 1 / (rank + 1.5); };
  double total = 0;
  for (int rank = 0; rank < towns; ++rank) total += weight(rank);
  // Five are enough for a store, an inn, both watches and a field.
  const int least = std::min(residents / towns, 5);
  std::vector<Census> all(towns);
  int left = residents;
  for (int rank = towns - 1; rank >= 0; --rank) {
    const int share = rank == 0 ? left : least + static_cast<int>((residents - least * towns) * weight(rank) / total);
    all[rank] = census_of(share, Random(seed, rank, "census"));
    left -= share;
  }
  return all;
}

}  // namespace burgh::generator
