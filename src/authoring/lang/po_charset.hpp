#pragma once

// A PO file names its own charset, in its header.

#include <optional>
#include <string>
#include <string_view>

#include "authoring/source/encoding.hpp"

namespace burgh {

inline constexpr std::string_view kPoUtf8 = "UTF-8";

/// The charset to read a file in. It is the header's only when the bytes are not Unicode text as they stand, since an
/// editor that saves as UTF-8 leaves the header alone.
[[nodiscard]] std::string po_charset(std::string_view bytes);

/// Nothing for a charset that is not known, or does not hold ASCII.
[[nodiscard]] std::optional<Recoded> from_po_charset(std::string_view bytes, const std::string& charset);
/// Nothing unless all of the text can be read back.
[[nodiscard]] std::optional<std::string> in_po_charset(std::string_view text, const std::string& charset);

}  // namespace burgh
