#include "runtime/street/pace.hpp"

#include <algorithm>
#include <utility>

namespace burgh::street {
namespace {

constexpr TimeMs kBoxMs = 1'000;
constexpr TimeMs kLetterMs = 60;
constexpr TimeMs kPlaceholderMs = 8 * kLetterMs;
constexpr TimeMs kUsualEmoteMs = 2'000;
/// Behind a longer queue than this, an emote would no longer belong to its line.
constexpr TimeMs kLongestEmoteQueueMs = 30'000;

TimeMs letters_ms(std::string_view text) {
  TimeMs total_ms = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0U) != 0x80 && c != '\n') total_ms += byte >= 0xE3 && byte <= 0xED ? 3 * kLetterMs : kLetterMs;
  }
  return total_ms;
}

TimeMs emote_ms(const Pack& pack, std::string_view name) {
  for (const EmoteLength& emote : pack.all<EmoteLength>()) {
    if (pack[emote.name] == name) return emote.length_ms;
  }
  return kUsualEmoteMs;
}

}  // namespace

TimeMs reading_ms(const Reply& reply) {
  TimeMs total_ms = 0;
  for (const ReplyBeat& beat : reply.beats)
    total_ms += std::max(kBoxMs + letters_ms(reply.text_of(beat)), beat.clip_ms);
  return total_ms;
}

bool has_words(const Pack& pack, const Answer& answer) {
  return std::ranges::any_of(pack[answer.beats], [](const Beat& beat) { return !beat.pieces.empty(); });
}

TimeMs playing_ms(const Pack& pack, const Answer& answer) {
  TimeMs total_ms = 0;
  for (const Beat& beat : pack[answer.beats]) {
    if (!beat.pieces.empty()) total_ms += kBoxMs;
    for (const Piece& piece : pack[beat.pieces]) {
      const bool is_written = piece.kind == Piece::Kind::kLiteral || piece.kind == Piece::Kind::kLink;
      total_ms += is_written ? letters_ms(pack[piece.text]) : kPlaceholderMs;
    }
  }
  if (total_ms > 0) return total_ms;
  for (const Action& action : pack[answer.actions]) {
    if (action.verb == Action::Verb::kEmote) total_ms += emote_ms(pack, pack[action.name]);
  }
  return total_ms;
}

TimeMs playing_ms(const Pack& pack, const Patter& scene) {
  TimeMs total_ms = 0;
  for (const SceneLine& line : pack[scene.lines]) total_ms += line.delay_ms;
  for (const Answer& answer : pack[pack[scene.topic].answers]) total_ms += playing_ms(pack, answer) + kBreathMs;
  return total_ms;
}

TimeMs pace_emotes(const Pack& pack, Reply& reply, TimeMs now_ms, TimeMs busy_ms) {
  const auto is_emote = [&](const ReplyEvent& event) {
    return event.type == "emote" && event.field_count > 0 &&
           std::holds_alternative<std::string_view>(reply.fields[event.first_field].value);
  };
  if (busy_ms - now_ms > kLongestEmoteQueueMs) std::erase_if(reply.events, is_emote);
  for (ReplyEvent& event : reply.events) {
    if (!is_emote(event)) continue;
    const TimeMs start_ms = std::max(now_ms, busy_ms);
    busy_ms = start_ms + emote_ms(pack, std::get<std::string_view>(reply.fields[event.first_field].value));
    if (start_ms == now_ms) continue;
    // An event's fields are consecutive, so they move to the end to gain one.
    const std::size_t first = std::exchange(event.first_field, reply.fields.size());
    for (std::size_t at = 0; at < event.field_count; ++at) reply.fields.push_back(EventField(reply.fields[first + at]));
    reply.fields.push_back({"after_ms", static_cast<double>(start_ms - now_ms)});
    ++event.field_count;
  }
  return busy_ms;
}

}  // namespace burgh::street
