#pragma once

#include <vector>

#include "authoring/talk/talk_context.hpp"
#include "authoring/talk/talk_files.hpp"

namespace burgh {

/// What a town's conversations were compiled from.
struct TalkSources {
  std::vector<TalkFile> files;  ///< In the order of their scripts.
  TalkIndex index;              ///< It points into `files`.
};

}  // namespace burgh
