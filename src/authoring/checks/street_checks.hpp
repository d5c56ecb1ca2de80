#pragma once

#include <span>

#include "authoring/source/diagnostics.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

/// Reports playlets with a role that nobody can play, and those whose cast the plan never puts together. The lists say
/// where each `Patter` and each `Role` was written. With `has_plan` false, the pack is too faulty to be planned.
void check_playlets(const Pack& pack, std::span<const Location> patters, std::span<const Location> roles, bool has_plan,
                    Diagnostics& diagnostics);

}  // namespace burgh
