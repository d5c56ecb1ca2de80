#include "runtime/talk/tongue.hpp"

#include <algorithm>

#include "runtime/core/hash.hpp"
#include "runtime/pack/match_records.hpp"
#include "runtime/talk/basics.hpp"

namespace burgh {
namespace {

constexpr std::size_t kLongestTag = 35;
constexpr char kCaseBit = 0x20;

bool is_tag_letter(char c) {
  return (c | kCaseBit) >= 'a' && (c | kCaseBit) <= 'z';
}

bool is_same_word(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other,
                            [](char a, char b) { return a == b || (is_tag_letter(a) && (a ^ kCaseBit) == b); });
}

}  // namespace

std::optional<std::string> canonical_tag(std::string_view written) {
  written = written.substr(0, written.find_first_of(".@"));
  if (written.size() > kLongestTag) return std::nullopt;
  std::string tag;
  for (std::size_t start = 0; start <= written.size();) {
    const std::string_view part = written.substr(start, written.find_first_of("-_", start) - start);
    const bool is_word = std::ranges::all_of(part, is_tag_letter);
    const bool is_plain = std::ranges::all_of(part, [](char c) { return is_tag_letter(c) || (c >= '0' && c <= '9'); });
    if (start == 0 ? !is_word || part.size() < 2 || part.size() > 3 : !is_plain || part.empty()) return std::nullopt;
    // A region is in capitals, and a script has one.
    const std::size_t capitals = start == 0 || !is_word ? 0 : part.size() == 2 ? 2 : part.size() == 4 ? 1 : 0;
    if (start > 0) tag += '-';
    for (std::size_t at = 0; at < part.size(); ++at)
      tag += static_cast<char>(at < capitals ? part[at] & ~kCaseBit : part[at] | kCaseBit);
    start += part.size() + 1;
  }
  return tag;
}

std::string_view parent_tag(std::string_view tag) {
  const std::size_t last = tag.rfind('-');
  return tag.substr(0, last == tag.npos ? 0 : last);
}

void Tongue::choose(std::string_view tag) {
  for (; !tag.empty(); tag = parent_tag(tag)) {
    for (const Language& language : pack_->all<Language>()) {
      if (language.tag.size != tag.size() || (*pack_)[language.tag] != tag) continue;
      language_ = &language;
      return;
    }
  }
}

std::string_view Tongue::tag() const {
  return (*pack_)[language_->tag.empty() ? pack_->only<Town>().language : language_->tag];
}

const Lexicon& Tongue::lexicon() const {
  return language_->lexicon ? (*pack_)[language_->lexicon] : pack_->only<Lexicon>();
}

Worded Tongue::gloss(Range<Gloss> glosses, std::uint32_t index) const {
  if (index >= glosses.count) return {};
  const Gloss& found = (*pack_)[glosses.ref(index)];
  return {(*pack_)[found.text], (*pack_)[found.language]};
}

/// The record may be the default one that stands for none, and so lie outside its table.
template <class T>
std::string_view Tongue::gloss_of(Range<Gloss> glosses, const T& record) const {
  return glosses.empty() || &record == &(*pack_)[Ref<T>{}] ? "" : gloss(glosses, pack_->ref(record).index()).text;
}

WordedBeat Tongue::beat(const Beat& beat) const {
  const Pack& pack = *pack_;
  if (const std::uint32_t index = pack.ref(beat).index(); index < language_->beats.count) {
    const Rendering& rendering = pack[language_->beats.ref(index)];
    if (!rendering.pieces.empty()) {
      const bool is_own = rendering.language.offset == pack.only<Language>().tag.offset;
      return {pack[rendering.pieces], pack[rendering.language], is_own ? source() : *this, true};
    }
  }
  return {pack[beat.pieces], source().tag(), source()};
}

Worded Tongue::phrase(Phrase phrase) const {
  const PhraseText& english = phrase_text(phrase);
  if (language_->phrases.empty()) return {english.text, "en"};
  const std::span<const PhraseGloss> glosses = (*pack_)[language_->phrases];
  const std::uint64_t id = hash_text(english.id);
  const auto found = std::ranges::lower_bound(glosses, id, {}, &PhraseGloss::id);
  if (found == glosses.end() || found->id != id) return {english.text, "en"};
  return {(*pack_)[found->gloss.text], (*pack_)[found->gloss.language]};
}

Blank Tongue::link_to_basic(const Blank& written) const {
  const Basic* basic = find_basic(written.topic);
  if (basic == nullptr) return {"", written.text};
  return {"", written.text == written.topic ? phrase(basic->label).text : written.text, basic->key};
}

std::string_view Tongue::word(const Topic& topic) const {
  if (const std::string_view word = gloss_of(language_->topics, topic); !word.empty()) return word;
  const std::string_view name = (*pack_)[topic.name];
  // A label may be a whole question, so it stands in only for a wildcard.
  return name.find('*') == name.npos ? name : label(topic);
}

std::string_view Tongue::translated_label(const Topic& topic) const {
  const Pack& pack = *pack_;
  if (const std::string_view label = gloss_of(language_->labels, topic); !label.empty()) return label;
  const std::string_view label = pack[topic.label];
  if (topic.kind != Topic::Kind::kResponse || language_->yes.empty()) return label;
  const Language& own = pack.only<Language>();
  if (is_same_word(label, pack[own.yes]) || is_same_word(label, "yes")) return pack[language_->yes];
  if (is_same_word(label, pack[own.no]) || is_same_word(label, "no")) return pack[language_->no];
  return label;
}

std::string_view Tongue::stranger(const Script& script) const {
  if (script.stranger.empty()) return phrase(Phrase::kStranger).text;
  const std::string_view term = gloss_of(language_->strangers, script);
  return term.empty() ? (*pack_)[script.stranger] : term;
}

std::string_view Tongue::name(std::string_view id, std::string_view name, Ref<Persona> persona) const {
  const Pack& pack = *pack_;
  if (name.empty()) return id;
  const std::string_view translated = gloss(language_->names, persona.index()).text;
  if (translated.empty()) return name;
  return name == pack[pack[persona].name] || name == pack[pack[pack.find<Resident>(id)].name] ? translated : name;
}

}  // namespace burgh
