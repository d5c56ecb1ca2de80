#include "server/ledger/everyday_words.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

#include "runtime/talk/clean.hpp"

namespace burgh::server {
namespace {

constexpr auto kEveryday = std::to_array<EverydayWords>({
    {"en", "English",
     "a about again all also am an and another any anybody anyone anything are around as ask at be been but by can "
     "cant could d did didnt do does doesnt doing dont else ever for from get give go going got had has have he hear "
     "heard hello "
     "her here hey hi him his how i id if im in into is isnt it its just know let like ll looking m madam many may me "
     "might more much my need no not now of oh ok okay on one or our out please re really s say see she should show "
     "sir so some someone something t talk tell thank thanks that the their them then there these they thing things "
     "think this those to today too u um up ur us ve very wanna want was we well were what whats when where which who "
     "why will with wont would yes you your",
     "sell selling sale buy buying trade shop wares goods price prices cost job work quest quests task mission errand "
     "rumour rumours rumor rumors gossip news thanks sorry weather time family home"},
    {"de", "German",
     "aber als am an auch auf aus bin bist bitte da danke das dein deine dem den denn der des dich die dir du ein eine "
     "einen er erzähl es etwas für gibt habe haben habt hast hat hier ich ihr im in ist kann kannst können mal man "
     "mein meine mich mir mit möchte nach nicht noch oder sag sie sind über und vom von wann warum was weißt welche "
     "wer wie will wir wo zu zum zur",
     "verkaufen verkaufst kaufen handel handeln laden waren preis kostet beruf arbeit auftrag aufgabe gerüchte "
     "neuigkeiten danke wetter familie"},
    {"fr", "French",
     "a ai as au aux avec avez c ce ces cette combien comment d dans de des du elle en es est et êtes il j je l la le "
     "les m ma me merci mes moi mon n ne nous on ou où parle parlez pas peux plaît pour pourquoi pouvez qu quand que "
     "quel quelle qui quoi s sais savez se son sont suis sur t ta te ton tu un une veux voudrais vos votre vous y",
     "vendre vends vendez acheter commerce boutique prix coûte métier travail quête mission rumeurs nouvelles merci "
     "temps famille"},
    {"es", "Spanish",
     "a al algo aquí cómo con cuál cuándo cuánto de del dime dónde el en eres es está están esto favor gracias háblame "
     "hay la las le lo los me mi no o para pero por puedes puedo que quién quiero sabes se sobre son soy su te tiene "
     "tienes tu un una usted y yo",
     "vender vendes comprar comercio tienda precio cuesta trabajo misión encargo rumores noticias gracias tiempo "
     "familia"},
    {"it", "Italian",
     "a al alla c che chi ci come con cosa da del della di dimmi dove e favore gli grazie ha hai ho i il in io l la le "
     "lei lo ma mi mio non o parlami per perché posso puoi qualcosa quando quanto questo qui sai sei si sono su ti tu "
     "tuo un una uno voglio vorrei",
     "vendere vendi comprare commercio negozio prezzo costa lavoro missione incarico voci notizie grazie tempo "
     "famiglia"},
    {"pt", "Portuguese",
     "a algo ao aqui as com como da de do e em está eu fale favor há isso mas me meu na não no o obrigada obrigado "
     "onde os ou para pode por posso qual quando quanto que quem quero sabe são se seu sobre sou tem tens tu um uma "
     "você",
     "vender vende comprar comércio loja preço custa trabalho missão tarefa boatos notícias obrigado tempo família"},
    {"ru", "Russian",
     "а бы в вас вы где да есть же за знаешь здесь и из к как какой когда кто ли меня мне можно мой мы на не нет но о "
     "об он она от по пожалуйста почему про расскажи с скажи сколько спасибо твой тебя ты у хочу что это я",
     "продать продаёшь купить торговля магазин цена стоит работа задание квест слухи новости спасибо погода семья"},
    {"ja", "Japanese", "私 僕 俺 何 誰 教 知 下", "売 買 店 値段 仕事 依頼 クエスト 噂 ニュース 天気 家族"},
});

WordSet set_of(std::string_view language, std::string_view EverydayWords::*list) {
  WordSet words;
  const auto* found = std::ranges::find(kEveryday, language, &EverydayWords::code);
  for (std::string_view rest = found == kEveryday.end() ? "" : found->*list; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    std::string cleaned = clean(word);
    std::erase(cleaned, ' ');
    words.insert(std::move(cleaned));
  }
  return words;
}

bool is_japanese(Writing writing) {
  return writing == Writing::kHiragana || writing == Writing::kKatakana || writing == Writing::kHan;
}

}  // namespace

std::span<const EverydayWords> everyday_languages() {
  return kEveryday;
}

WordSet small_words(std::string_view language) {
  return set_of(language, &EverydayWords::small);
}

WordSet basic_words(std::string_view language) {
  return set_of(language, &EverydayWords::basics);
}

Writing writing_of(std::string_view text) {
  utf8proc_int32_t letter = 0;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
  const auto is_in = [&](int first, int last) { return letter >= first && letter <= last; };
  if (letter < 0x370 || is_in(0x1E00, 0x1EFF)) return Writing::kLatin;
  if (is_in(0x370, 0x3FF)) return Writing::kGreek;
  if (is_in(0x400, 0x52F)) return Writing::kCyrillic;
  if (is_in(0x3040, 0x309F)) return Writing::kHiragana;
  if (is_in(0x30A0, 0x30FF)) return Writing::kKatakana;
  return is_in(0x3400, 0x9FFF) || letter == 0x3005 ? Writing::kHan : Writing::kOther;
}

std::vector<std::string_view> words_in(std::string_view line) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    const bool ends = at == line.size() || line[at] == ' ' || line[at] == '\'';
    if (!ends) {
      // A voicing mark belongs to the kana before it.
      const std::string_view rest = line.substr(at);
      if ((line[at] & 0xC0) == 0x80 || rest.starts_with("\u3099") || rest.starts_with("\u309A")) continue;
      const Writing first = writing_of(line.substr(start));
      if (writing_of(rest) == first || (!is_japanese(first) && !is_japanese(writing_of(rest)))) continue;
    }
    const std::string_view word = line.substr(start, at - start);
    // "Don", "won" and "haven" are no words of a line that has "n't" there.
    const bool is_negated = word.ends_with('n') && (line.substr(at) == "'t" || line.substr(at).starts_with("'t "));
    if (!word.empty() && !is_negated && std::ranges::count(words, word) == 0) words.push_back(word);
    start = ends ? at + 1 : at;
  }
  return words;
}

}  // namespace burgh::server
