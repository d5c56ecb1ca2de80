#pragma once

// The town's words as one player's language has them.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "runtime/pack/language_records.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/stock_lines.hpp"

namespace burgh {

/// The kept answer that holds the player's language.
inline constexpr std::string_view kPlayerLanguage = "@language";

/// `de-AT` for `de_at` or `de_AT.UTF-8`. Nothing for text that is no language's tag.
[[nodiscard]] std::optional<std::string> canonical_tag(std::string_view written);
/// `de` for `de-AT`, and nothing for `de`.
[[nodiscard]] std::string_view parent_tag(std::string_view tag);

/// Text from the pack, and the tag of the language that it turned out to be in.
struct Worded {
  std::string_view text;
  std::string_view language;
};

struct WordedBeat;

/// Each look-up gives the source's words where the language has none.
class Tongue {
 public:
  /// The town's own.
  explicit Tongue(const Pack& pack) : pack_(&pack), language_(&pack.only<Language>()) {}
  /// The pack's nearest to a canonical tag, or else the town's own.
  Tongue(const Pack& pack, std::string_view tag) : Tongue(pack) {
    if (!tag.empty()) choose(tag);
  }

  [[nodiscard]] Tongue source() const { return Tongue(*pack_); }
  [[nodiscard]] bool is_source() const { return language_ == &pack_->only<Language>(); }
  [[nodiscard]] std::string_view tag() const;
  [[nodiscard]] const Lexicon& lexicon() const;

  [[nodiscard]] WordedBeat beat(const Beat& beat) const;
  [[nodiscard]] Worded phrase(Phrase phrase) const;
  /// Calls `write` with each stretch of the phrase, as `fill_phrase` does, and gives its language.
  template <class Write>
  std::string_view fill(Phrase which, Blanks blanks, const Write& write) const {
    const Worded worded = phrase(which);
    fill_phrase(worded.text, blanks, [&](const Blank& part) {
      write(part.name.empty() && !part.topic.empty() ? link_to_basic(part) : part);
    });
    return worded.language;
  }

  /// What a sentence calls the topic.
  [[nodiscard]] std::string_view word(const Topic& topic) const;
  [[nodiscard]] std::string_view label(const Topic& topic) const {
    return language_->labels.empty() && is_source() ? (*pack_)[topic.label] : translated_label(topic);
  }
  [[nodiscard]] std::string_view stranger(const Script& script) const;
  /// A name that the game gave is never translated.
  [[nodiscard]] std::string_view name(std::string_view id, std::string_view name, Ref<Persona> persona) const;
  /// These three are empty where the language has no words of its own.
  [[nodiscard]] Worded job(Ref<Persona> persona) const { return gloss(language_->jobs, persona.index()); }
  [[nodiscard]] Worded health(Ref<Persona> persona) const { return gloss(language_->healths, persona.index()); }
  [[nodiscard]] std::string_view place(Ref<Place> place) const { return gloss(language_->places, place.index()).text; }

 private:
  void choose(std::string_view tag);
  [[nodiscard]] Worded gloss(Range<Gloss> glosses, std::uint32_t index) const;
  template <class T>
  [[nodiscard]] std::string_view gloss_of(Range<Gloss> glosses, const T& record) const;
  [[nodiscard]] std::string_view translated_label(const Topic& topic) const;
  [[nodiscard]] Blank link_to_basic(const Blank& written) const;

  const Pack* pack_;
  const Language* language_;
};

struct WordedBeat {
  std::span<const Piece> pieces;
  std::string_view language;
  Tongue tongue;  ///< What fills its placeholders: a line that falls back does so whole.
  bool is_translated = false;
};

}  // namespace burgh
