#include "server/story/last_turn.hpp"

#include "runtime/state/codec.hpp"

namespace burgh::server {

auto saved_fields(MaybeConst<LastTurn::WithModel> auto& noted) {
  return std::tie(noted.request, noted.prompt_id, noted.until_ms);
}

// `seq` is the row's number.
auto saved_fields(MaybeConst<LastTurn> auto& turn) {
  return std::tie(turn.request, turn.npc_id, turn.reply, turn.with_model);
}

namespace {

constexpr std::string_view kTurnNote = "turn";

}  // namespace

LastTurn read_last_turn(const Desk& desk) {
  LastTurn turn;
  const Row* note = desk.note(kTurnNote);
  if (note == nullptr) return turn;
  if (const Result<void> read = decode(note->bytes, turn); !read) {
    throw std::runtime_error("cannot read a player's last turn: " + read.error().message);
  }
  turn.seq = static_cast<std::int64_t>(note->number);
  return turn;
}

void keep_last_turn(Desk& desk, const LastTurn& turn) {
  const Bytes bytes = encode(turn);
  desk.keep_note(kTurnNote, static_cast<double>(turn.seq), {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace burgh::server
