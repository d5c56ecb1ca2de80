#pragma once

#include <cstdint>

#include "runtime/core/time.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {

/// The time between one trip and the next. Whatever she does in it starts and ends at `centre`.
struct Stay {
  Spot centre;
  TimeMs from_ms = -kNever;
  TimeMs until_ms = kNever;
  float yaw = 0;           ///< As she arrives.
  std::uint64_t seed = 0;  ///< The town's.
  std::uint64_t who = 0;   ///< The hash of her id.
};

}  // namespace burgh
