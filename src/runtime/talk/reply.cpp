#include "runtime/talk/reply.hpp"

#include <array>

namespace burgh {

std::string_view name_of(ReplyKind kind) {
  constexpr std::array<std::string_view, 9> kNames{"greeting", "answer",  "question",  "refused", "not_yet",
                                                   "unknown",  "chatter", "generated", "goodbye"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string_view name_of(MatchKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"exact", "wildcard", "stem", "fuzzy", "none"};
  return kNames[static_cast<std::size_t>(kind)];
}

void Reply::clear() {
  kind = ReplyKind::kUnknown;
  topic = "";
  match = MatchKind::kNone;
  text.clear();
  beats.clear();
  links.clear();
  options.clear();
  events.clear();
}

}  // namespace burgh
