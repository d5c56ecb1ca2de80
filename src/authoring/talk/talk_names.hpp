#pragma once

#include <vector>

#include "authoring/talk/talk_context.hpp"
#include "authoring/talk/talk_files.hpp"

namespace burgh {

/// Tells `NamesSeen` of the topics, flags, questions and files that linked scripts define and use.
void note_talk_names(const std::vector<TalkFile>& files, TalkContext& context);

}  // namespace burgh
