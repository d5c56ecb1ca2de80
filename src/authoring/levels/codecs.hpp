#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Each gives nothing for damaged input.
namespace burgh::levels {

std::optional<std::string> from_base64(std::string_view text);

enum class Packing { kDeflate, kZstd };  ///< `kDeflate` takes zlib and gzip streams alike.

/// How many bytes a stream holds, found without keeping them. Counting stops soon after `most`.
std::optional<std::size_t> unpacked_size(Packing packing, std::string_view bytes, std::size_t most);

/// Gives nothing, too, for a stream that holds more than `most` bytes.
std::optional<std::string> unpack(Packing packing, std::string_view bytes, std::size_t most);

}  // namespace burgh::levels
