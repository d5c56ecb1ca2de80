#include "runtime/talk/say.hpp"

#include <algorithm>

#include "runtime/talk/basics.hpp"
#include "runtime/talk/clips.hpp"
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
void link_mentions(Turn& turn, const Topic& in_hand, const WordedBeat& beat, std::size_t beat_start) {
  Workspace& space = turn.workspace;
  std::vector<ReplyLink>& links = turn.reply.links;
  find_mentions(turn.pack, turn.script, std::string_view(turn.reply.text).substr(beat_start), space.line,
                space.mentions, beat.is_translated ? &beat.tongue.lexicon() : nullptr);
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

void say_pieces(Turn& turn, const WordedBeat& beat) {
  std::string& text = turn.reply.text;
  turn.workspace.prose.clear();
  for (const Piece& piece : beat.pieces) {
    if (piece.kind == Piece::Kind::kLiteral) {
      turn.workspace.prose.push_back({text.size(), text.size() + piece.text.size});
      text += turn.pack[piece.text];
    } else if (piece.kind == Piece::Kind::kLink) {
      say_link(turn, piece);
    } else if (piece.kind != Piece::Kind::kHint) {
      append_piece(text, turn, piece, beat.tongue, beat.language);
    } else if (!turn.hint.empty()) {
      const Blank hint = hint_blank(turn, beat.tongue);
      write_link(turn.reply, hint.text, hint.topic);
    }
  }
}

bool has_clips(const Turn& turn) {
  return !turn.pack.all<Clip>().empty();
}

/// Gives the last beat the clip in which that persona's voice says these words, if there is one.
void add_clip(Turn& turn, Ref<Persona> persona, std::string_view words) {
  const Pack& pack = turn.pack;
  ReplyBeat& beat = turn.reply.beats.back();
  const Clip* clip = find_clip(pack, {beat.line_id, beat.language, pack[pack[persona].voice], words});
  if (clip == nullptr || (words != turn.reply.text_of(beat) && !turn.memory.kept(kPlayerSilence).empty())) return;
  beat.clip = pack[clip->key];
  beat.clip_ms = clip->length_ms;
}

void add_clip(Turn& turn, const Beat& beat, const WordedBeat& worded) {
  const Pack& pack = turn.pack;
  const Speaker& speaker = turn.speaker;
  std::string& words = turn.workspace.spoken;
  const std::string_view name = worded.tongue.name(speaker.id, speaker.name, speaker.persona);
  if (!spoken_words(pack, worded, turn.script.own(), name, turn.named, words)) return;
  add_clip(turn, beat.speaker.empty() ? speaker.persona : pack[pack.find<Resident>(pack[beat.speaker])].persona, words);
}

void end_own_beat(Turn& turn, std::size_t start, std::string_view line_id, std::string_view language) {
  Reply& reply = turn.reply;
  reply.beats.push_back({start, reply.text.size(), line_id, turn.speaker.id, {}, language});
  if (has_clips(turn)) add_clip(turn, turn.speaker.persona, reply.text_of(reply.beats.back()));
}

}  // namespace

void say_answer(Turn& turn, const Topic& topic, const Answer& answer) {
  const Pack& pack = turn.pack;
  turn.reply.sources.push_back({&topic, &answer});
  for (const Beat& beat : pack[answer.beats]) {
    if (beat.pieces.empty()) continue;
    const std::size_t start = begin_beat(turn.reply);
    const WordedBeat worded = turn.tongue.beat(beat);
    say_pieces(turn, worded);
    if ((turn.script.own().flags & Script::kAutoLinks) != 0) link_mentions(turn, topic, worded, start);
    turn.reply.beats.push_back({start, turn.reply.text.size(), pack[beat.line_id],
                                beat.speaker.empty() ? turn.speaker.id : pack[beat.speaker], pack[beat.tags],
                                worded.language});
    if (has_clips(turn)) add_clip(turn, beat, worded);
  }
}

void say_phrase(Turn& turn, Phrase phrase, Blanks blanks) {
  say_phrase(turn, turn.tongue, phrase, blanks);
}

void say_phrase(Turn& turn, const Tongue& tongue, Phrase phrase, Blanks blanks) {
  Reply& reply = turn.reply;
  const std::size_t start = begin_beat(reply);
  const std::string_view language = tongue.fill(phrase, blanks, [&](const Blank& part) {
    if (part.topic.empty()) {
      reply.text += part.text;
      return;
    }
    write_link(reply, part.text, part.topic);
    if (part.name.empty()) turn.player.learn(part.topic);
  });
  end_own_beat(turn, start, phrase_text(phrase).id, language);
}

void say_plain(Turn& turn, std::string_view line_id, std::string_view text, std::string_view language) {
  const std::size_t start = begin_beat(turn.reply);
  turn.reply.text += text;
  end_own_beat(turn, start, line_id, language.empty() ? turn.tongue.tag() : language);
}

Blank hint_blank(const Turn& turn, const Tongue& tongue) {
  if (const Basic* basic = find_basic(turn.hint)) return {"topic", tongue.phrase(basic->label).text, basic->key};
  const Topic& topic = turn.pack[turn.script.find(turn.hint)];
  return {"topic", tongue.word(topic), turn.pack[topic.name]};
}

}  // namespace burgh
