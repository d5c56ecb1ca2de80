#pragma once

#include <algorithm>
#include <span>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

inline std::span<const Resident> residents_of(const Pack& pack, const Persona& persona) {
  const std::span<const Resident> all = pack.all<Resident>();
  return {std::ranges::lower_bound(all, pack.ref(persona), {}, &Resident::persona),
          std::ranges::upper_bound(all, pack.ref(persona), {}, &Resident::persona)};
}

}  // namespace burgh
