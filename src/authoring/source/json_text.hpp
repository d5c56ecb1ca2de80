#pragma once

#include <string>
#include <string_view>

namespace burgh {

/// JSON as people write it, with plain spaces for its comments, its trailing commas and the odd spaces between its
/// values. Lines and columns stay as they are, and so does every other fault.
[[nodiscard]] std::string plain_json(std::string_view text);

}  // namespace burgh
