#include "runtime/plan/free/traits.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

constexpr TownMs kMostShiftMs = 40 * 60'000;

}  // namespace

Traits traits_of(std::uint64_t seed, const Persona& persona, std::uint64_t who) {
  Random random(seed, who, "traits");
  const auto trait = [&](std::size_t index) {
    const float drawn = random.unit();
    return persona.traits.at(index) >= 1 ? std::min(persona.traits.at(index) - 1, 1.0F) : drawn;
  };
  return {trait(0), trait(1), trait(2),
          trait(3), trait(4), static_cast<TownMs>(random.below(TimeMs{2} * kMostShiftMs)) - kMostShiftMs};
}

}  // namespace burgh
