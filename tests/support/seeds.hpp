#pragma once

#include <cstdlib>
#include <string>

namespace burgh::testing {

/// How many seeds a property is tried on: `usual`, unless the environment's BURGH_SEEDS asks for a longer search.
inline int seed_count(int usual) {
  const char* asked = std::getenv("BURGH_SEEDS");
  return asked != nullptr ? std::stoi(asked) : usual;
}

}  // namespace burgh::testing
