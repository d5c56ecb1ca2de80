#pragma once

// What the `.talk` files say as it was written, for translators and actors.

#include <string>
#include <vector>

#include "authoring/talk/talk_syntax.hpp"

namespace burgh {

struct WrittenBeat {
  std::string topic;  ///< Its key.
  std::string line_id;
  BeatSyntax syntax;
};

struct WrittenScript {
  ScriptSyntax syntax;
  bool is_shipped = false;
  std::vector<WrittenBeat> beats;
};

/// In the order of the pack's scripts.
using WrittenTalk = std::vector<WrittenScript>;

}  // namespace burgh
