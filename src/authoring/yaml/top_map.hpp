#pragma once

#include <string_view>

#include "authoring/yaml/value.hpp"

namespace burgh::yaml {

/// The map of a file that is one document, with an optional `format` of 1, which must be among `known`. Nothing for a
/// file that is null or empty, or after reporting that it is no map or is newer than this release.
[[nodiscard]] Value top_map(const File* file, std::string_view label, Keys known, Diagnostics& diagnostics);

}  // namespace burgh::yaml
