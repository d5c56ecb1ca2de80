#pragma once

#include <string>
#include <vector>

#include "runtime/talk/match.hpp"
#include "runtime/talk/trace.hpp"

namespace burgh {

/// Memory that the stages after matching use again for line after line. Nothing in it outlasts the function that
/// fills it.
struct Workspace {
  /// Bytes of a reply's text.
  struct Stretch {
    std::size_t start = 0;
    std::size_t end = 0;
  };

  CleanLine line;
  Trace trace;  ///< It lasts until the next reply.
  std::vector<Mention> mentions;
  std::vector<Stretch> prose;  ///< What the writer wrote of a beat, but for its links.
  std::vector<Ref<Topic>> learned;
  std::vector<ReplyOption> heard;
  std::string flag;
  std::string value;
  std::string spoken;
  std::string way;
  std::string place;
  std::string usual_place;
};

}  // namespace burgh
