#include "runtime/talk/miss.hpp"

#include "runtime/talk/respond.hpp"

namespace burgh {

void miss_unknown(Turn& turn) {
  respond_cue(turn, kUnknownKey, ReplyKind::kUnknown, {"burgh.unknown", "I know nothing about that."});
}

void miss_not_yet(Turn& turn) {
  respond_cue(turn, kNotYetKey, ReplyKind::kNotYet, {"burgh.not_yet", "I cannot speak of that just now."});
}

void miss_too_long(Turn& turn) {
  turn.reply.kind = ReplyKind::kRefused;
  say_stock(turn, {"burgh.too_long", "That is too much to take in at once."});
}

void report_miss(Turn& turn, std::string_view words) {
  const ReplyKind kind = turn.reply.kind;
  if (kind != ReplyKind::kUnknown && kind != ReplyKind::kNotYet && kind != ReplyKind::kRefused) return;
  turn.reply.add_event("miss",
                       {{"kind", name_of(kind)}, {"speaker", turn.speaker.id}, {"words", turn.reply.keep(words)}});
}

}  // namespace burgh
