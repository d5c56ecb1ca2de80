#pragma once

#include <vector>

#include "runtime/pack/pack.hpp"

namespace burgh::leisure {

/// By a fact's number, whether anyone's free time can depend on it.
[[nodiscard]] std::vector<bool> minded_facts(const Pack& pack);

}  // namespace burgh::leisure
