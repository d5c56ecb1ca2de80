#include "authoring/words/common_words.hpp"
#include "match_table.hpp"

namespace burgh::testing {
namespace {

struct Sample {
  std::string language, yes, no, hello, goodbye, where, introduction, job;
};

TEST(Languages, HaveTheirOwnStockWords) {
  for (const Sample& sample : std::initializer_list<Sample>{
           {"de-AT", "Na klar", "lieber nicht", "Grüß Gott", "Tschüß", "Wo ist Odile?", "Ich heiße Ana", "dein Beruf?"},
           {"fr", "bien sûr", "non merci", "Bonjour", "au revoir", "Où est Odile ?", "Je m’appelle Ana",
            "votre métier"},
           {"es", "SÍ", "claro que no", "¡Hola!", "adiós", "¿Dónde está Odile?", "Me llamo Ana", "¿a qué te dedicas?"},
           {"it", "va bene", "mai", "ciao", "grazie, ciao", "Dov'è Odile?", "Mi chiamo Ana", "che lavoro fai"},
           {"pt-BR", "sim", "não", "Olá", "tchau", "Onde fica Odile?", "Meu nome é Ana", "sua profissão"},
           {"ru", "Да", "да нет", "Привет", "пока", "Где Odile?", "Меня зовут Ana", "кем работаешь"},
           {"ja", "はい", "いいえ", "こんにちは", "さようなら", "Odileさんはどこですか", "私はAnaです。", "お仕事は？"},
           {"tlh", "sure", "nope", "hello", "bye", "where is Odile", "I'm Ana", "job"}}) {
    MatchTable table(
        {topics({"q? yes", "q? no", "who? *"}), "language: " + sample.language + "\n", "- {id: odile, place: p1}\n"});
    table.expect({{sample.hello, "@hello"},
                  {sample.goodbye, "@goodbye"},
                  {sample.where, ">odile"},
                  {sample.job, "+job"},
                  {"bye", "@goodbye"}});
    table.conversation.question = "q";
    table.expect({{sample.yes, "q? yes"}, {sample.no, "q? no"}});
    table.conversation.question = "who";
    table.expect({{sample.introduction, "who? * <Ana>"}});
  }
}

TEST(Languages, TakeTopicsWrittenInThem) {
  MatchTable table({topics({"q? ja", "q? nein", "Beruf", "Haus", "Straße"}), "language: de\n"});
  table.expect({{"was machst du", "beruf"}, {"Häuser", "haus (stem)"}, {"STRASSEN", "strasse (stem)"}});
  table.conversation.question = "q";
  table.expect({{"gerne", "q? ja"}, {"nee", "q? nein"}});
  MatchTable({topics({"комната", "хлеб"}), "language: ru\n"})
      .expect({{"есть комнаты?", "комната (stem)"}, {"хелб", "хлеб (хелб~хлеб)"}});
}

TEST(Languages, GuardTheirOwnCommonWords) {
  bool has_list = false;
  each_common_word("de", [&](std::string_view /*word*/) { has_list = true; });
  if (!has_list) GTEST_SKIP() << "the tools were built without a list of German words";
  MatchTable({topics({"Geld"}), "language: de\n"}).expect({{"Feld", "-"}, {"Gedl", "geld (gedl~geld)"}});
}

TEST(Languages, BakeOnlyTheRealWordsThatATownNeeds) {
  const MatchTable table({topics({"test"})});
  EXPECT_LT(table.pack.only<Lexicon>().real_words.count, 1000U);
}

}  // namespace
}  // namespace burgh::testing
