#pragma once

#include <algorithm>
#include <span>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

inline std::span<const Resident> residents_of(const Pack& pack, Ref<Persona> persona) {
  const auto found = std::ranges::equal_range(pack.all<Resident>(), persona, {}, &Resident::persona);
  return {found.begin(), found.end()};
}

}  // namespace burgh
