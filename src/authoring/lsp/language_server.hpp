#pragma once

#include <iosfwd>
#include <string_view>

namespace burgh::lsp {

/// Speaks the Language Server Protocol until `exit` or the end of the input. True if `shutdown` came first.
/// Throws `std::runtime_error` when the input is not framed as the protocol's messages.
[[nodiscard]] bool serve(std::istream& input, std::ostream& output, std::string_view version);

}  // namespace burgh::lsp
