#include "runtime/talk/clips.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"

namespace burgh {

std::uint64_t hash_clip(const ClipSubject& subject) {
  return combine(combine(hash_text(subject.line_id), hash_text(subject.language)),
                 combine(hash_text(subject.voice), hash_text(subject.words)));
}

const Clip* find_clip(const Pack& pack, const ClipSubject& subject) {
  const std::span<const Clip> clips = pack.all<Clip>();
  const std::uint64_t hash = hash_clip(subject);
  const auto found = std::ranges::lower_bound(clips, hash, {}, &Clip::hash);
  return found != clips.end() && found->hash == hash ? &*found : nullptr;
}

bool spoken_words(const Pack& pack, const WordedBeat& beat, const Script& script, std::string_view speaker_name,
                  std::span<const NamedPerson> named, std::string& words) {
  words.clear();
  for (const Piece& piece : beat.pieces) {
    if (piece.kind == Piece::Kind::kLiteral || piece.kind == Piece::Kind::kLink) {
      words += pack[piece.text];
    } else if (piece.kind == Piece::Kind::kPlayer) {
      words += beat.tongue.stranger(script);
    } else if (piece.kind == Piece::Kind::kLastTopic) {
      words += beat.tongue.phrase(Phrase::kNoLastTopic).text;
    } else if (piece.kind == Piece::Kind::kSpeaker && !speaker_name.empty()) {
      words += speaker_name;
    } else if (piece.kind == Piece::Kind::kArgument && piece.form == Piece::Form::kPlain) {
      const std::string_view name = name_among(named, pack[piece.text], beat.tongue);
      if (name.empty()) return false;
      words += name;
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace burgh
