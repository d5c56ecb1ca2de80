#include "runtime/talk/say.hpp"

#include <array>
#include <charconv>

namespace burgh {
namespace {

void append_number(std::string& text, double number) {
  std::array<char, 32> digits{};
  char* const first = digits.data();
  // Fifteen digits hide the error in sums such as 0.1 + 0.2, and adding 0 turns -0 into 0.
  text.append(first, std::to_chars(first, first + digits.size(), number + 0.0, std::chars_format::general, 15).ptr);
}

std::string_view player_term(const Turn& turn) {
  if (!turn.acquaintance.known_as.empty()) return turn.acquaintance.known_as;
  return turn.script.own().stranger.empty() ? "stranger" : turn.pack[turn.script.own().stranger];
}

std::string_view last_topic(const Turn& turn) {
  const Ref<Topic> topic = turn.script.find(turn.acquaintance.last_topic);
  return topic ? turn.pack[turn.pack[topic].name] : "our last talk";
}

void say_link(Turn& turn, const Piece& piece) {
  const Pack& pack = turn.pack;
  const std::string_view words = pack[piece.words];
  const Ref<Topic> own = turn.script.find_typed(words);
  const std::size_t start = turn.reply.text.size();
  turn.reply.text += pack[piece.text];
  turn.reply.links.push_back({start, turn.reply.text.size(), pack[own ? pack[own].name : piece.topic]});
  turn.player.learn(words);
}

void say_piece(Turn& turn, const Piece& piece) {
  std::string& text = turn.reply.text;
  switch (piece.kind) {
    case Piece::Kind::kLink:
      say_link(turn, piece);
      break;
    case Piece::Kind::kPlayer:
      text += player_term(turn);
      break;
    case Piece::Kind::kLastTopic:
      text += last_topic(turn);
      break;
    case Piece::Kind::kCounter:
      append_number(text, turn.flag(turn.pack[piece.text]));
      break;
    case Piece::Kind::kGameValue:
      append_number(text, turn.game_value(turn.pack[piece.text]));
      break;
    default:
      text += turn.pack[piece.text];
  }
}

/// Gives the start of the new beat's text.
std::size_t begin_beat(Reply& reply) {
  if (!reply.beats.empty()) reply.text += '\n';
  return reply.text.size();
}

}  // namespace

void say_answer(Turn& turn, const Answer& answer) {
  const Pack& pack = turn.pack;
  for (const Beat& beat : pack[answer.beats]) {
    const std::size_t start = begin_beat(turn.reply);
    for (const Piece& piece : pack[beat.pieces]) say_piece(turn, piece);
    turn.reply.beats.push_back({start, turn.reply.text.size(), pack[beat.line_id],
                                beat.speaker.empty() ? turn.speaker.id : pack[beat.speaker], pack[beat.tags]});
  }
}

void say_stock(Turn& turn, const StockLine& line) {
  const std::size_t start = begin_beat(turn.reply);
  turn.reply.text += line.text;
  turn.reply.beats.push_back({start, turn.reply.text.size(), line.line_id, turn.speaker.id});
}

}  // namespace burgh
