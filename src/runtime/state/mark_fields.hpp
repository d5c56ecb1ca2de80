#pragma once

#include "runtime/state/codec.hpp"
#include "runtime/state/deviations.hpp"

namespace burgh {

auto saved_fields(MaybeConst<Mark> auto& mark) {
  auto& [map, at, aloft] = mark;
  return std::tie(map, at, aloft);
}

}  // namespace burgh
