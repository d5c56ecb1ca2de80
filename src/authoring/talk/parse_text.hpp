#pragma once

#include "authoring/talk/talk_syntax.hpp"

namespace burgh {

/// Takes the line id off a beat's lines, and splits the rest into its pieces.
void parse_text(BeatSyntax& beat, Diagnostics& diagnostics);

}  // namespace burgh
