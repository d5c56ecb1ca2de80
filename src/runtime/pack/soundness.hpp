#pragma once

#include <string_view>

#include "runtime/core/result.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {

/// For a pack from outside. A checksum finds accidents, but anyone can make one good, so this refuses a record whose
/// numbers the compiler could not have written and the runtime would trust. The error names the `file`, if there is
/// one.
///
/// The bounds are wider than the compiler's. What is only read through `Pack`, which checks every read, is not visited.
[[nodiscard]] Result<Pack> if_sound(Pack pack, std::string_view file = {});

}  // namespace burgh
