#include "authoring/lang/bake_languages.hpp"

#include <algorithm>
#include <array>

#include "authoring/lang/built_in.hpp"
#include "authoring/words/bake_lexicon.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh {
namespace {

constexpr std::string_view kArgumentOpens = "{arg.";

/// Whatever a language calls an option, a player may type.
constexpr std::array<std::pair<Phrase, std::uint32_t>, 5> kLabelMeanings{{{Phrase::kNameLabel, Stock::kName},
                                                                          {Phrase::kJobLabel, Stock::kJob},
                                                                          {Phrase::kHealthLabel, Stock::kHealth},
                                                                          {Phrase::kHelpLabel, Stock::kHelp},
                                                                          {Phrase::kGoodbyeLabel, Stock::kGoodbye}}};

template <class T>
T& grown_to(std::vector<T>& records, std::size_t index) {
  if (records.size() <= index) records.resize(index + 1);
  return records[index];
}

/// The first that is no wildcard, or else the first without its stars.
std::string first_word(const std::string& list) {
  const std::vector<Snippet> items = Snippet{list}.items();
  const auto plain =
      std::ranges::find_if(items, [](const Snippet& s) { return s.text.find('*') == std::string::npos; });
  std::string word = plain != items.end() ? plain->text : items.empty() ? "" : items.front().text;
  std::erase(word, '*');
  return word.substr(word.starts_with('=') ? 1 : 0);
}

/// As a writer spells it, if it holds nothing but words and arguments.
std::string spelt_line(const Pack& town, const Beat& beat) {
  std::string text;
  for (const Piece& piece : town[beat.pieces]) {
    if (piece.kind == Piece::Kind::kLiteral) {
      text += town[piece.text];
    } else if (piece.kind == Piece::Kind::kArgument && piece.form == Piece::Form::kPlain) {
      text.append(kArgumentOpens).append(town[piece.text]).append("}");
    } else {
      return "";
    }
  }
  return text;
}

/// The reverse.
Range<Piece> bake_spelt_line(std::string_view text, PackBuilder& builder) {
  std::vector<Piece> pieces;
  while (!text.empty()) {
    const bool is_argument = text.starts_with(kArgumentOpens);
    if (is_argument) text.remove_prefix(kArgumentOpens.size());
    const std::string_view part = text.substr(0, text.find(is_argument ? "}" : kArgumentOpens));
    pieces.push_back({is_argument ? Piece::Kind::kArgument : Piece::Kind::kLiteral, builder.text(part)});
    text.remove_prefix(std::min(part.size() + (is_argument ? 1 : 0), text.size()));
  }
  return builder.add_all(pieces);
}

/// The pieces of each translated line, which a region shares with its parent.
using BakedPieces = std::map<const TranslatedText*, Range<Piece>>;

class LanguageBaker {
 public:
  LanguageBaker(const Pack& town, const Catalog& catalog, std::span<const Translation> translations, std::string tag,
                PackBuilder& builder, BakedPieces& pieces)
      : town_(town),
        catalog_(catalog),
        tag_(std::move(tag)),
        code_(base_language(tag_)),
        builder_(builder),
        pieces_(pieces),
        chain_(lineage(translations, tag_)),
        own_count_(chain_.size()),
        phrases_(phrases().size()) {
    std::ranges::copy(lineage(translations, catalog.language), std::back_inserter(chain_));
    if (is_town_language()) own_count_ = chain_.size();
  }

  void bake() {
    words_.language = code_;
    add_neighbours_lines();
    for (std::size_t at = 0; at < catalog_.messages.size(); ++at) add(at);
    Language language{builder_.text(tag_), own_count_ == 0 && tag_ != catalog_.language ? Language::kBuiltInOnly : 0};
    language.phrases = bake_phrases();
    language.lexicon = bake_words();
    inherit_strangers();
    language.beats = builder_.add_all(beats_);
    language.topics = builder_.add_all(glosses_[Message::Kind::kKeywords]);
    language.labels = builder_.add_all(glosses_[Message::Kind::kLabel]);
    language.strangers = builder_.add_all(glosses_[Message::Kind::kStranger]);
    language.names = builder_.add_all(glosses_[Message::Kind::kName]);
    language.jobs = builder_.add_all(glosses_[Message::Kind::kJob]);
    language.healths = builder_.add_all(glosses_[Message::Kind::kHealth]);
    language.places = builder_.add_all(glosses_[Message::Kind::kPlace]);
    const StockLists shipped = stock_lists(code_);
    language.yes = builder_.text(first_word(lists_[0].empty() ? shipped[0] : lists_[0]));
    language.no = builder_.text(first_word(lists_[1].empty() ? shipped[1] : lists_[1]));
    builder_.add(language);
  }

 private:
  [[nodiscard]] bool is_town_language() const { return code_ == base_language(catalog_.language); }

  /// The language of whatever Burgh says unasked.
  [[nodiscard]] std::string_view built_in_code() const {
    return is_built_in(code_) ? code_ : base_language(catalog_.language);
  }

  /// Nobody chose to include these, so they come translated, as the phrases do.
  void add_neighbours_lines() {
    const std::string_view code = built_in_code();
    if (code == "en" && base_language(catalog_.language) == "en") return;
    for (const Topic& topic : town_[town_[town_.find<Script>(kNeighbourScript)].topics]) {
      for (const Answer& answer : town_[topic.answers]) {
        for (const Beat& beat : town_[answer.beats]) {
          const std::string_view text = built_in_line(code, spelt_line(town_, beat));
          if (text.empty()) continue;
          grown_to(beats_, town_.ref(beat).index()) = {bake_spelt_line(text, builder_), builder_.text(code)};
        }
      }
    }
  }

  /// The nearest file's. The town's own file is no help with what Burgh has in this language already.
  [[nodiscard]] const Translation* find(std::size_t at) const {
    const Message& message = catalog_.messages[at];
    const bool has_shipped = message.is_built_in()
                                 ? message.kind == Message::Kind::kWords || is_built_in(code_)
                                 : (message.is_shipped && code_ == "en") || !built_in_text(code_, message).empty();
    for (const Translation* translation : std::span(chain_).first(has_shipped ? own_count_ : chain_.size())) {
      if (!translation->texts[at].text.empty()) return translation;
    }
    return nullptr;
  }

  void add(std::size_t at) {
    using Kind = Message::Kind;
    const Message& message = catalog_.messages[at];
    if (message.kind == Kind::kStranger) has_stranger_.insert(Ref<Script>::at(message.index));
    const Translation* from = find(at);
    const auto labels = glosses_.find(Kind::kLabel);
    // The topic's keywords came first, and gave it a label that it must not have.
    if (message.kind == Kind::kLabel && labels != glosses_.end() && message.index < labels->second.size())
      labels->second[message.index] = {};
    if (from == nullptr) return;
    const TranslatedText& translated = from->texts[at];
    const std::string& text = translated.text;
    const auto gloss = [&](Kind kind, std::string_view words) {
      grown_to(glosses_[kind], message.index) = {builder_.text(words), builder_.text(from->file.tag)};
    };
    switch (message.kind) {
      case Kind::kLine:
        grown_to(beats_, message.index) = {bake_pieces(translated), builder_.text(from->file.tag)};
        return;
      case Kind::kKeywords:
        gloss(Kind::kKeywords, first_word(text));
        return gloss(Kind::kLabel, first_word(text));
      case Kind::kPhrase:
        phrases_[message.index] = {text, from->file.tag};
        return;
      case Kind::kWords:
        for (const Snippet& item : Snippet{text}.items()) lists_[message.index].append(item.text).append(",");
        return;
      default:
        gloss(message.kind, text);
        hear_names(message, at);
        words_.dialogue.push_back(clean(text));
    }
  }

  /// A region's player may use the parent's word too.
  void hear_names(const Message& message, std::size_t at) {
    for (const Translation* translation : chain_) {
      const std::string& text = translation->texts[at].text;
      if (text.empty()) continue;
      if (message.kind == Message::Kind::kName) words_.names.emplace(Ref<Persona>::at(message.index), text);
      if (message.kind == Message::Kind::kJob) words_.jobs.emplace(Ref<Persona>::at(message.index), text);
      if (message.kind == Message::Kind::kPlace) words_.places.emplace(Ref<Place>::at(message.index), text);
    }
  }

  Range<Piece> bake_pieces(const TranslatedText& translated) {
    for (const TranslatedPiece& piece : translated.pieces) words_.dialogue.push_back(clean(piece.text));
    const auto [baked, is_new] = pieces_.try_emplace(&translated);
    if (!is_new) return baked->second;
    std::vector<Piece> pieces;
    for (const TranslatedPiece& piece : translated.pieces) {
      Piece& record = pieces.emplace_back(piece.source);
      if (record.kind == Piece::Kind::kLiteral || record.kind == Piece::Kind::kLink)
        record.text = builder_.text(piece.text);
      if (!piece.plurals.empty()) record.plurals = builder_.words(piece.plurals);
    }
    return baked->second = builder_.add_all(pieces);
  }

  Range<PhraseGloss> bake_phrases() {
    const std::string_view code = built_in_code();
    std::vector<PhraseGloss> glosses;
    for (const PhraseText& english : phrases()) {
      Worded& phrase = phrases_[static_cast<std::size_t>(english.phrase)];
      if (phrase.text.empty() && code != "en") phrase = {built_in_phrase(code, english.phrase), code};
      if (!phrase.text.empty())
        glosses.push_back({hash_text(english.id), {builder_.text(phrase.text), builder_.text(phrase.language)}});
    }
    std::ranges::sort(glosses, {}, &PhraseGloss::id);
    return builder_.add_all(glosses);
  }

  Ref<Lexicon> bake_words() {
    if (own_count_ == 0 && is_town_language()) return Ref<Lexicon>::at(0);
    words_.stock = stock_phrases(code_, lists_);
    if (chain_.empty()) return bake_stock_lexicon(words_.stock, builder_);
    for (const auto& [label, meaning] : kLabelMeanings) {
      const std::string words = clean(phrases_[static_cast<std::size_t>(label)].text);
      if (!words.empty()) words_.stock.try_emplace(words, meaning);
    }
    for (const Translation* translation : chain_) {
      for (const auto& [topic, words] : translation->keywords) {
        if (!words.empty()) std::ranges::copy(words, std::back_inserter(words_.keywords[topic]));
      }
    }
    return bake_lexicon(town_, words_, builder_);
  }

  void inherit_strangers() {
    std::vector<Gloss>& strangers = glosses_[Message::Kind::kStranger];
    if (strangers.empty()) return;
    strangers.resize(town_.all<Script>().size());
    for (const Script& script : town_.all<Script>()) {
      const auto layers = town_[script.layers];
      const auto giver =
          std::ranges::find_if(layers, [&](ScriptLayer layer) { return has_stranger_.contains(layer.script); });
      if (giver != layers.end()) strangers[town_.ref(script).index()] = strangers[giver->script.index()];
    }
  }

  const Pack& town_;
  const Catalog& catalog_;
  const std::string tag_;
  const std::string_view code_;
  PackBuilder& builder_;
  BakedPieces& pieces_;
  std::vector<const Translation*> chain_;  ///< The files that it falls back through. The town's own come last.
  std::size_t own_count_;                  ///< Of those that are in this language.

  std::vector<Rendering> beats_;
  std::map<Message::Kind, std::vector<Gloss>> glosses_;
  std::vector<Worded> phrases_;
  std::set<Ref<Script>> has_stranger_;
  StockLists lists_;
  TranslatedWords words_;
};

}  // namespace

void bake_languages(const Pack& town, const Catalog& catalog, std::span<const Translation> translations,
                    PackBuilder& builder) {
  std::vector<std::string> tags{catalog.language};
  const auto add = [&](std::string_view tag) {
    if (std::ranges::count(tags, tag) == 0) tags.emplace_back(tag);
  };
  for (const Translation& translation : translations) add(translation.file.tag);
  for (const std::string_view code : built_in_languages()) {
    if (code != base_language(catalog.language)) add(code);
  }
  BakedPieces pieces;
  for (const std::string& tag : tags) LanguageBaker(town, catalog, translations, tag, builder, pieces).bake();
}

}  // namespace burgh
