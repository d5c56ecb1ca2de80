#pragma once

#include <cstdint>

#include "burgh/burgh.hpp"
#include "cli/command.hpp"

namespace burgh::cli {

Option fact_option();

/// Sets the facts of `--fact`, as far as they bear on the time from `from_ms` to `until_ms`.
void set_facts(const Arguments& arguments, World& world, std::int64_t from_ms, std::int64_t until_ms);

}  // namespace burgh::cli
