#include "runtime/world/journal.hpp"

#include <algorithm>

#include "runtime/state/sealed.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh {

auto saved_fields(MaybeConst<JournalMark> auto& mark) {
  return std::tie(mark.start, mark.end, mark.topic);
}

auto saved_fields(MaybeConst<JournalLine> auto& line) {
  return std::tie(line.speaker, line.text, line.marks);
}

auto saved_fields(MaybeConst<JournalTurn> auto& turn) {
  return std::tie(turn.time_ms, turn.conversation, turn.kind, turn.resident, turn.name, turn.lines);
}

namespace {

constexpr SealedFormat kJournalFormat{"BURGHJNL", 1, "journal"};

bool has_sound_marks(const JournalLine& line) {
  std::uint32_t reached = 0;
  for (const JournalMark& mark : line.marks) {
    if (mark.start < std::exchange(reached, mark.end) || mark.end <= mark.start) return false;
  }
  return reached <= line.text.size() && line.text.find('\0') == std::string::npos;
}

bool is_sound_turn(const JournalTurn& turn) {
  return is_moment(turn.time_ms) && turn.kind <= static_cast<std::uint8_t>(ReplyKind::kGoodbye) &&
         std::ranges::all_of(turn.lines, has_sound_marks);
}

}  // namespace

void Journal::add(JournalTurn turn, TimeMs now_ms, bool goes_on) {
  turn.time_ms = now_ms + offset_ms;
  if (!turns.empty()) {
    turn.conversation = turns.back().conversation + (goes_on && turns.back().resident == turn.resident ? 0 : 1);
  }
  std::erase_if(turns, [this, first = first_day(now_ms)](const JournalTurn& old) { return day_of(old) < first; });
  turns.push_back(std::move(turn));
  while (turns.size() > kMostJournalTurns) turns.pop_front();
}

Bytes Journal::save() const {
  return encode_sealed(kJournalFormat, turns);
}

Result<void> Journal::load(std::span<const std::byte> bytes) {
  std::deque<JournalTurn> stored;
  if (Result<void> read = decode_sealed(kJournalFormat, bytes, stored); !read) return read;
  if (!std::ranges::all_of(stored, is_sound_turn)) return fail(Fault::kDamaged, "the journal is damaged");
  turns = std::move(stored);
  return {};
}

}  // namespace burgh
