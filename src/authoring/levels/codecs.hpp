#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Each gives nothing for damaged input, or for input that holds more than `most` bytes.
namespace burgh::levels {

std::optional<std::string> from_base64(std::string_view text);
/// Takes zlib and gzip streams alike.
std::optional<std::string> from_deflate(std::string_view bytes, std::size_t most);
std::optional<std::string> from_zstd(std::string_view bytes, std::size_t most);

}  // namespace burgh::levels
