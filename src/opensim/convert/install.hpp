#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

#include "opensim/actors/actor_folder.hpp"

namespace burgh::opensim {

struct Converted {
  std::size_t actors = 0;
  std::size_t regions = 0;
  std::size_t removed = 0;  ///< Working copies whose originals are gone.
};

/// Reads a folder that is to be written out again as `destination`. Nothing if either is at fault.
[[nodiscard]] std::optional<ActorFolder> read_originals(const std::filesystem::path& source,
                                                        const std::filesystem::path& destination,
                                                        Diagnostics& diagnostics);

/// Checks the originals and writes working copies. After an error it gives nothing, and has changed nothing.
[[nodiscard]] std::optional<Converted> install(const std::filesystem::path& source,
                                               const std::filesystem::path& destination, Diagnostics& diagnostics);

}  // namespace burgh::opensim
