#include "authoring/voice/wanted_clips.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "authoring/talk/street_syntax.hpp"
#include "authoring/voice/street_lines.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/clips.hpp"
#include "runtime/talk/scene.hpp"
#include "runtime/talk/script_view.hpp"

namespace burgh {
namespace {

constexpr std::size_t kLongestKeyPart = 60;
constexpr std::size_t kMostSpeakersOfAClip = 3;

/// Letters and digits of ASCII in lower case, with one hyphen for all that lies between them.
std::string key_part(std::string_view text) {
  std::string part;
  for (const char letter : clean(text).substr(0, kLongestKeyPart)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain || (!part.empty() && part.back() != '-')) part += is_plain ? letter : '-';
  }
  if (part.ends_with('-')) part.pop_back();
  return part;
}

bool has_piece(const WordedBeat& beat, Piece::Kind kind) {
  return std::ranges::count(beat.pieces, kind, &Piece::kind) > 0;
}

class ClipLister {
 public:
  explicit ClipLister(const Pack& pack) : pack_(pack) {}

  void add(const Speaker& speaker, const Tongue& tongue) {
    const Persona& persona = pack_[speaker.persona];
    const ScriptView script(pack_, persona.talk);
    for (const ScriptLayer layer : script.layers()) {
      for (const Topic& topic : pack_[pack_[layer.script].topics]) {
        if (script.winner(pack_.ref(topic)) != pack_.ref(topic)) continue;
        if (street_kind(pack_[topic.key]) >= Patter::Kind::kGreeting) continue;
        for (const Answer& answer : pack_[topic.answers]) {
          for (const Beat& beat : pack_[answer.beats]) add_beat(speaker, tongue, beat, {});
        }
      }
    }
    for (const PhraseText& phrase : phrases()) {
      if (is_whole_line(phrase)) add_phrase(speaker, tongue, phrase.phrase, {});
    }
    for (const Basic& basic : kBasics) {
      if (!speaker.name.empty() && !script.find_typed(basic.key)) add_basic(speaker, tongue, basic);
    }
  }

  void add_beat(const Speaker& addressed, const Tongue& tongue, const Beat& beat, std::span<const NamedPerson> named) {
    const Script& script = pack_[pack_[addressed.persona].talk];
    const WordedBeat worded = tongue.beat(beat);
    const std::string_view name =
        addressed.name.empty() ? "" : worded.tongue.name(addressed.id, addressed.name, addressed.persona);
    if (!spoken_words(pack_, worded, script, name, named, words_)) {
      unvoiced_.emplace(pack_[beat.line_id]);
      return;
    }
    const Speaker speaker =
        beat.speaker.empty() ? addressed : Speaker::of(pack_, pack_.find<Resident>(pack_[beat.speaker]));
    add_clip(speaker, pack_[beat.line_id], worded.language,
             has_piece(worded, Piece::Kind::kPlayer) ? worded.tongue.stranger(script) : "");
  }

  WantedClips finish() {
    WantedClips wanted;
    for (auto& [key, clip] : clips_) {
      unvoiced_.erase(clip.line_id);
      wanted.clips.push_back(std::move(clip));
    }
    wanted.unvoiced.assign(unvoiced_.begin(), unvoiced_.end());
    return wanted;
  }

 private:
  /// A sentence with no blank, and so the same from everyone.
  static bool is_whole_line(const PhraseText& phrase) {
    return phrase.text.find('{') == phrase.text.npos && phrase.text.find_last_of(".?!") == phrase.text.size() - 1;
  }

  void add_phrase(const Speaker& speaker, const Tongue& tongue, Phrase phrase, Blanks blanks) {
    words_.clear();
    const std::string_view language = tongue.fill(phrase, blanks, [&](const Blank& part) { words_ += part.text; });
    add_clip(speaker, phrase_text(phrase).id, language);
  }

  void add_basic(const Speaker& speaker, const Tongue& tongue, const Basic& basic) {
    const BasicLine line = basic_line(pack_, tongue, speaker, basic);
    if (line.phrase) return add_phrase(speaker, line.tongue, *line.phrase, {{basic.key, line.field.text}});
    words_ = line.field.text;
    add_clip(speaker, fmt::format("{}.{}", pack_[pack_[speaker.persona].id], basic.key), line.field.language);
  }

  void add_clip(const Speaker& speaker, std::string_view line_id, std::string_view language,
                std::string_view term = "") {
    const std::string_view voice = pack_[pack_[speaker.persona].voice];
    if (voice == "none" || voice == "false") return;
    const std::uint64_t hash = hash_clip({line_id, language, voice, words_});
    WantedClip*& clip = by_hash_[hash];
    if (clip == nullptr) {
      // Case and punctuation are left out of the key, so that mending them costs no recording.
      const std::string plain = clean(words_);
      if (plain.empty()) return;
      std::string key = fmt::format("{}/{}/", language, key_part(voice).empty() ? "default" : key_part(voice));
      for (const std::string& part : {key_part(line_id), key_part(term)})
        key.append(part).append(part.empty() ? "" : "-");
      key += fmt::format("{:010x}", hash_clip({line_id, language, voice, plain}) >> 24U);
      clip = &clips_
                  .try_emplace(key,
                               WantedClip{key, std::string(line_id), std::string(language), std::string(voice), words_})
                  .first->second;
      clip->hashes.push_back(hash);
    }
    std::vector<std::string>& names = clip->speakers;
    if (!speaker.name.empty() && names.size() < kMostSpeakersOfAClip && std::ranges::count(names, speaker.name) == 0)
      names.emplace_back(speaker.name);
  }

  const Pack& pack_;
  std::string words_;
  std::map<std::string, WantedClip> clips_;
  std::map<std::uint64_t, WantedClip*> by_hash_;
  std::set<std::string> unvoiced_;
};

}  // namespace

WantedClips list_wanted_clips(const Pack& pack) {
  std::vector<Speaker> everyone;
  for (const Resident& resident : pack.all<Resident>()) everyone.push_back(Speaker::of(pack, pack.ref(resident)));
  for (const Persona& persona : pack.all<Persona>()) {
    if ((persona.flags & Persona::kArchetype) != 0)
      everyone.push_back({pack[persona.id], pack[persona.name], pack.ref(persona)});
  }
  const std::vector<Speaker> speakers = without_doubles(everyone);
  ClipLister lister(pack);
  for (const Language& language : pack.all<Language>()) {
    if ((language.flags & Language::kBuiltInOnly) != 0) continue;
    const Tongue tongue(pack, pack[language.tag]);
    for (const Speaker& speaker : speakers) lister.add(speaker, tongue);
    visit_street_lines(pack, everyone,
                       [&](const Speaker& speaker, const Beat& beat, std::span<const NamedPerson> named) {
                         lister.add_beat(speaker, tongue, beat, named);
                       });
  }
  return lister.finish();
}

}  // namespace burgh
