#pragma once

#include <string>

#include "runtime/talk/turn.hpp"

namespace burgh {

/// Adds what a piece shows. What fills a placeholder is copied as it is, and never read for more of them.
void append_piece(std::string& text, const Outlook& outlook, const Piece& piece);
/// The same for a line that is in `language`, and not the town's own.
void append_piece(std::string& text, const Outlook& outlook, const Piece& piece, const Tongue& tongue,
                  std::string_view language);

}  // namespace burgh
