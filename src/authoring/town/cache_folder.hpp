#pragma once

#include <filesystem>

namespace burgh {

/// Where baked levels are kept: `BURGH_CACHE_DIR`, else `burgh` in the user's cache folder. Empty when there is none.
[[nodiscard]] std::filesystem::path cache_folder();

}  // namespace burgh
