#include "authoring/words/bake_lexicon.hpp"

#include <algorithm>

#include "authoring/words/bake_names.hpp"
#include "authoring/words/stock_phrases.hpp"
#include "authoring/words/word_baker.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/clean.hpp"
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

Vocabulary bake_stock(const StockPhrases& stock, WordBaker& baker) {
  constexpr std::uint32_t kForgiving = Stock::kBasic | Stock::kCourtesy;
  std::vector<NewPhrase> phrases;
  for (const auto& [words, meanings] : stock) {
    baker.know(words);
    phrases.push_back({.words = words,
                       .value = meanings,
                       .has_typos = (meanings & kForgiving) != 0 && words.find(' ') == words.npos});
  }
  return baker.add(phrases);
}

class ListenerBaker {
 public:
  ListenerBaker(const Pack& town, std::string_view language, const StockPhrases& stock, WordBaker& baker)
      : town_(&town),
        stock_(&stock),
        baker_(&baker),
        yes_(plain_word(language, Stock::kYes)),
        no_(plain_word(language, Stock::kNo)) {}

  Listener bake(const KeywordSet& set) {
    const Pack& town = *town_;
    Listener listener;
    std::vector<NewPhrase> phrases;
    std::vector<NewSpelling> hints;
    for (const Keyword& keyword : town[set.plain]) {
      const std::string_view words = town[keyword.words];
      const Topic& topic = town[keyword.topic];
      baker_->know(words);
      // An included keyword may lead to another file's topic, so whether it forgives is left to the runtime.
      phrases.push_back({words, keyword.topic.number, true, true, true});
      if (!listener.yes && (words == yes_ || words == "yes")) listener.yes = keyword.topic;
      if (!listener.no && (words == no_ || words == "no")) listener.no = keyword.topic;
      if ((topic.flags & Topic::kListed) == 0 || !topic.when.empty()) continue;
      for (const std::string_view word : words_of(words)) {
        if (word == words || !stock_->contains(word)) hints.push_back({word, keyword.topic.number});
      }
    }
    for (const Keyword& keyword : town[set.wildcards]) {
      if (town[keyword.words].find_first_not_of("* ") == std::string_view::npos) listener.anything = keyword.topic;
    }
    listener.keywords = baker_->add(phrases);
    listener.hints = baker_->add(std::move(hints));
    return listener;
  }

 private:
  const Pack* town_;
  const StockPhrases* stock_;
  WordBaker* baker_;
  std::string yes_;
  std::string no_;
};

}  // namespace

void bake_lexicon(const Pack& town, PackBuilder& builder) {
  const std::string language = language_of(town);
  const StockPhrases stock = stock_phrases(language);
  WordBaker baker(builder, language);
  hear_dialogue(town, baker);

  ListenerBaker listener_baker(town, language, stock, baker);
  std::vector<Listener> listeners(town.all<KeywordSet>().size());
  const auto listen = [&](Ref<KeywordSet> set) {
    if (set) listeners.at(set.index()) = listener_baker.bake(town[set]);
  };
  for (const Script& script : town.all<Script>()) listen(script.keywords);
  for (const Question& question : town.all<Question>()) listen(question.keywords);

  Lexicon lexicon{.language = builder.text(language), .listeners = builder.add_all(listeners)};
  lexicon.stock = bake_stock(stock, baker);
  lexicon.names = bake_names(town, language, stock, baker, builder);
  for (std::size_t i = 0; i < lexicon.basics.size(); ++i) {
    lexicon.basics[i] = builder.text(plain_word(language, Stock::kName << i));
  }
  baker.finish(lexicon);
  builder.add(lexicon);
}

}  // namespace burgh
