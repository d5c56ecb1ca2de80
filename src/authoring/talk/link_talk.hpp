#pragma once

#include "authoring/talk/talk_context.hpp"

namespace burgh {

/// Once every script is in the builder: points links and `heard` at their topics, and checks every name in the index.
void link_talk(TalkContext& context);

}  // namespace burgh
