#include "runtime/talk/say.hpp"

#include <algorithm>

#include "runtime/talk/basics.hpp"
#include "runtime/talk/placeholders.hpp"
#include "runtime/talk/select.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh {
namespace {

void write_link(Reply& reply, std::string_view text, std::string_view topic) {
  reply.links.push_back({reply.text.size(), reply.text.size() + text.size(), topic});
  reply.text += text;
}

void say_link(Turn& turn, const Piece& piece) {
  const Pack& pack = turn.pack;
  const std::string_view words = pack[piece.words];
  const Ref<Topic> own = turn.script.find_learned(words);
  // The name of her own secret would tell that she has one.
  write_link(turn.reply, pack[piece.text], pack[own && !is_hidden(turn, pack[own]) ? pack[own].name : piece.topic]);
  turn.player.learn(words);
}

/// Links the first mention of each topic that may be asked now, in what the writer wrote of the beat.
void link_mentions(Turn& turn, const Topic& in_hand, std::size_t beat_start) {
  Workspace& space = turn.workspace;
  std::vector<ReplyLink>& links = turn.reply.links;
  find_mentions(turn.pack, turn.script, std::string_view(turn.reply.text).substr(beat_start), space.line,
                space.mentions);
  for (const Mention& mention : space.mentions) {
    const Topic& topic = turn.pack[mention.topic];
    const ReplyLink link{beat_start + mention.start, beat_start + mention.end, turn.pack[topic.name]};
    const auto holds_it = [&](Workspace::Stretch prose) { return prose.start <= link.start && link.end <= prose.end; };
    if (&topic == &in_hand || (topic.flags & Topic::kBasic) != 0 || std::ranges::none_of(space.prose, holds_it))
      continue;
    if (std::ranges::find(links, link.topic, &ReplyLink::topic) != links.end() || !is_open(turn, topic)) continue;
    links.insert(std::ranges::upper_bound(links, link.start, {}, &ReplyLink::start), link);
    turn.player.learn(turn.pack[topic.key]);
  }
}

/// Gives the start of the new beat's text.
std::size_t begin_beat(Reply& reply) {
  if (!reply.beats.empty()) reply.text += '\n';
  return reply.text.size();
}

void say_pieces(Turn& turn, const Beat& beat) {
  std::string& text = turn.reply.text;
  turn.workspace.prose.clear();
  for (const Piece& piece : turn.pack[beat.pieces]) {
    if (piece.kind == Piece::Kind::kLiteral) {
      turn.workspace.prose.push_back({text.size(), text.size() + piece.text.size});
      text += turn.pack[piece.text];
    } else if (piece.kind == Piece::Kind::kLink) {
      say_link(turn, piece);
    } else if (piece.kind != Piece::Kind::kHint) {
      append_piece(text, turn, piece);
    } else if (!turn.hint.empty()) {
      const Blank hint = hint_blank(turn);
      write_link(turn.reply, hint.text, hint.topic);
    }
  }
}

}  // namespace

void say_answer(Turn& turn, const Topic& topic, const Answer& answer) {
  const Pack& pack = turn.pack;
  turn.reply.sources.push_back({&topic, &answer});
  for (const Beat& beat : pack[answer.beats]) {
    if (beat.pieces.empty()) continue;
    const std::size_t start = begin_beat(turn.reply);
    say_pieces(turn, beat);
    if ((turn.script.own().flags & Script::kAutoLinks) != 0) link_mentions(turn, topic, start);
    turn.reply.beats.push_back({start, turn.reply.text.size(), pack[beat.line_id],
                                beat.speaker.empty() ? turn.speaker.id : pack[beat.speaker], pack[beat.tags]});
  }
}

void say_phrase(Turn& turn, Phrase phrase, Blanks blanks) {
  Reply& reply = turn.reply;
  const std::size_t start = begin_beat(reply);
  fill_phrase(phrase, blanks, [&](const Blank& part) {
    if (part.topic.empty()) {
      reply.text += part.text;
    } else if (!part.name.empty()) {
      write_link(reply, part.text, part.topic);
    } else if (const Basic* basic = find_basic(part.topic)) {
      write_link(reply, phrase_text(basic->label).text, basic->key);
      turn.player.learn(basic->key);
    }
  });
  reply.beats.push_back({start, reply.text.size(), phrase_text(phrase).id, turn.speaker.id});
}

void say_plain(Turn& turn, std::string_view line_id, std::string_view text) {
  const std::size_t start = begin_beat(turn.reply);
  turn.reply.text += text;
  turn.reply.beats.push_back({start, turn.reply.text.size(), line_id, turn.speaker.id});
}

Blank hint_blank(const Turn& turn) {
  if (const Basic* basic = find_basic(turn.hint)) return {"topic", phrase_text(basic->label).text, basic->key};
  const Topic& topic = turn.pack[turn.script.find(turn.hint)];
  const std::string_view name = turn.pack[topic.name];
  // A label may be a whole question, so it stands in only for a wildcard.
  return {"topic", name.find('*') == name.npos ? name : turn.pack[topic.label], name};
}

}  // namespace burgh
