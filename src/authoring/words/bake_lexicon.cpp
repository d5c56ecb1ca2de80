#include "authoring/words/bake_lexicon.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "authoring/words/bake_names.hpp"
#include "authoring/words/stock_phrases.hpp"
#include "authoring/words/word_baker.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/keywords.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh {
namespace {

/// `de` for `de-AT`.
std::string language_of(const Pack& town) {
  const std::string code = clean(town[town.only<Town>().language]);
  return code.empty() ? "en" : code.substr(0, code.find(' '));
}

void hear_dialogue(const Pack& town, WordBaker& baker) {
  CleanLine line;
  const auto hear = [&](Str text) {
    line.assign(town[text]);
    baker.hear(line.text());
  };
  for (const Piece& piece : town.all<Piece>()) {
    if (piece.kind == Piece::Kind::kLiteral || piece.kind == Piece::Kind::kLink) hear(piece.text);
  }
  for (const Script& script : town.all<Script>()) hear(script.stranger);
  for (const Persona& persona : town.all<Persona>()) hear(persona.health);
  for (const Topic& topic : town.all<Topic>()) baker.know(clean(town[topic.label]));
}

Vocabulary bake_stock(const StockPhrases& stock, std::uint32_t forgiving, WordBaker& baker) {
  std::vector<NewPhrase> phrases;
  for (const auto& [words, meanings] : stock) {
    baker.know(words);
    phrases.push_back(
        {.words = words, .value = meanings, .has_typos = (meanings & forgiving) != 0 && words.find(' ') == words.npos});
  }
  return baker.add(phrases);
}

class ListenerBaker {
 public:
  ListenerBaker(const Pack& town, const TranslatedWords& words, WordBaker& baker, PackBuilder& builder)
      : town_(&town),
        words_(&words),
        baker_(&baker),
        builder_(&builder),
        yes_(plain_word(language_of(town), Stock::kYes)),
        no_(plain_word(language_of(town), Stock::kNo)) {}

  Listener bake(const KeywordSet& set) {
    const Pack& town = *town_;
    Listener listener;
    std::vector<NewPhrase> phrases;
    std::vector<NewSpelling> hints;
    const auto add = [&](std::string_view words, Ref<Topic> ref) {
      baker_->know(words);
      // An included keyword may lead to another file's topic, so whether it forgives is left to the runtime.
      phrases.push_back({words, ref.number, true, true, true});
      if ((town[ref].flags & Topic::kListed) == 0 || !town[ref].when.empty()) return;
      for (const std::string_view word : words_of(words)) {
        if (word == words || !words_->stock.contains(word)) hints.push_back({word, ref.number});
      }
    };
    const std::vector<NewKeyword> translated = translate(set);
    listener.translated = bake_keywords(translated, *builder_);
    for (const NewKeyword& keyword : translated) {
      if (!keyword.is_wildcard) add(keyword.words, keyword.topic);
    }
    for (const Keyword& keyword : town[set.plain]) {
      const std::string_view words = town[keyword.words];
      if (std::ranges::count(translated, words, &NewKeyword::words) == 0) add(words, keyword.topic);
      if (!listener.yes && (words == yes_ || words == "yes")) listener.yes = keyword.topic;
      if (!listener.no && (words == no_ || words == "no")) listener.no = keyword.topic;
    }
    for (const Keyword& keyword : town[set.wildcards]) {
      if (town[keyword.words].find_first_not_of("* ") == std::string_view::npos) listener.anything = keyword.topic;
    }
    listener.keywords = baker_->add(phrases);
    listener.hints = baker_->add(std::move(hints));
    return listener;
  }

 private:
  /// A word goes to the first topic that wants it. It is never taken from a topic that has only the source's words.
  [[nodiscard]] std::vector<NewKeyword> translate(const KeywordSet& set) const {
    const Pack& town = *town_;
    std::set<Ref<Topic>> topics;
    std::set<std::string_view> taken;
    if (words_->keywords.empty()) return {};
    for (const Range<Keyword> keywords : {set.plain, set.wildcards}) {
      for (const Keyword& keyword : town[keywords]) {
        words_->keywords.contains(keyword.topic) ? void(topics.insert(keyword.topic))
                                                 : void(taken.insert(town[keyword.words]));
      }
    }
    std::vector<NewKeyword> translated;
    for (const Ref<Topic> topic : topics) {
      for (const std::string& words : words_->keywords.at(topic)) {
        if (taken.insert(words).second) translated.push_back({words, topic, words.find('*') != std::string::npos});
      }
    }
    return translated;
  }

  const Pack* town_;
  const TranslatedWords* words_;
  WordBaker* baker_;
  PackBuilder* builder_;
  std::string yes_;
  std::string no_;
};

}  // namespace

void bake_lexicon(const Pack& town, PackBuilder& builder) {
  const std::string language = language_of(town);
  std::ignore = bake_lexicon(town, {language, stock_phrases(language)}, builder);
}

Ref<Lexicon> bake_lexicon(const Pack& town, const TranslatedWords& words, PackBuilder& builder) {
  WordBaker baker(builder, words.language);
  hear_dialogue(town, baker);
  for (const std::string& line : words.dialogue) baker.hear(line);

  ListenerBaker listener_baker(town, words, baker, builder);
  std::vector<Listener> listeners(town.all<KeywordSet>().size());
  const auto listen = [&](Ref<KeywordSet> set) {
    if (set) listeners.at(set.index()) = listener_baker.bake(town[set]);
  };
  for (const Script& script : town.all<Script>()) listen(script.keywords);
  for (const Question& question : town.all<Question>()) listen(question.keywords);

  Lexicon lexicon{.language = builder.text(words.language), .listeners = builder.add_all(listeners)};
  lexicon.stock = bake_stock(words.stock, Stock::kBasic | Stock::kCourtesy, baker);
  lexicon.names = bake_names(town, words, baker, builder);
  for (std::size_t i = 0; i < lexicon.basics.size(); ++i) {
    lexicon.basics[i] = builder.text(plain_word(language_of(town), Stock::kName << i));
  }
  baker.finish(lexicon);
  return builder.add(lexicon);
}

Ref<Lexicon> bake_stock_lexicon(const StockPhrases& stock, PackBuilder& builder) {
  Lexicon lexicon = builder.all<Lexicon>().front();
  WordBaker baker(builder, "");
  lexicon.stock = bake_stock(stock, 0, baker);
  return builder.add(lexicon);
}

}  // namespace burgh
