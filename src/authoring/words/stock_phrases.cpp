#include "authoring/words/stock_phrases.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "runtime/talk/clean.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh {
namespace {

struct StockLanguage {
  std::string_view code;
  /// In the order of `Stock`'s bits: yes, no, unsure, hello, goodbye, where, lead, tail, filler, name, job, health and
  /// help. The plain word comes first, and `=` marks a phrase that counts only as the whole line.
  std::array<std::string_view, 13> phrases;
};

constexpr std::array<StockLanguage, 8> kLanguages{{
    {"en",
     {"yes,=y,=k,yeah,yea,yeh,yep,yup,=ya,aye,sure,ok,okay,alright,all right,of course,certainly,absolutely,definitely,"
      "indeed,gladly,why not,no problem,go on,go ahead,=fine,=deal,=please,=please do,=i do,=i will,=i am,=i have,uh "
      "huh,"
      "sounds good,i'd love to,very well,by all means",
      "no,=n,nope,nah,nay,never,not now,not today,not yet,not really,not ok,not okay,not at all,not interested,rather "
      "not,"
      "of course not,certainly not,absolutely not,definitely not,sure not,maybe later,=i don't,=i won't,=i'm not,"
      "i don't think so,i don't want,i do not want,=pass",
      "not sure,not so sure,i'm not sure,i am not sure,no idea,no clue,don't know,i don't know,do not know,dunno,no "
      "one",
      "hello,hi,hey,hiya,heya,hullo,=hail,howdy,greetings,=yo,good morning,good afternoon,good evening,good day,well "
      "met,"
      "nice to see you,good to see you,nice to meet you,pleased to meet you",
      "goodbye,bye,good bye,bye bye,byebye,farewell,good night,goodnight,=see you,see you later,see you soon,"
      "see you around,see you tomorrow,see ya,cya,cheerio,=so long,=take care,gotta go,=i must go,=i have to go",
      "where,where's,wheres,wher,wehre,were is,whereabouts,find,looking for,i'm looking for,i am looking for,have you "
      "seen,way to,"
      "directions to,how do i get to,how can i get to,take me to",
      "my name is,my name's,the name is,the name's,name's,i am,i'm,im,i am called,i'm called,call me,you can call me,"
      "you may call me,they call me,people call me,it is,it's,this is",
      "please,thanks,thank you",
      "the,a,an,is,are,s,of,to,at,can,could,do,does,would,might,i,you,me,know,tell,please,thanks,thank you,excuse me,"
      "sir,madam,now,right now,today,then,well,oh,um,so,and,just,there,live,lives",
      "name,your name,who are you,who're you,what are you called",
      "job,=work,occupation,profession,your work,your trade,=what do you do,for a living",
      "health,how are you,how're you,how do you do,how do you feel,are you well,are you ok,how's it going",
      "help,what can i ask,what can i say"}},
    {"de",
     {"ja,=j,jawohl,jo,jep,klar,na klar,sicher,natürlich,gern,gerne,einverstanden,in ordnung,=gut,=doch,=bitte,"
      "warum nicht,kein problem,auf jeden fall",
      "nein,=n,nee,ne,nö,niemals,nie,lieber nicht,jetzt nicht,heute nicht,sicher nicht,natürlich nicht,auf keinen fall",
      "weiß nicht,weiß ich nicht,keine ahnung,nicht sicher",
      "hallo,guten tag,guten morgen,guten abend,=tag,moin,servus,grüß gott,grüß dich,grüezi,sei gegrüßt,seid gegrüßt",
      "tschüss,tschüs,tschuess,tschau,ciao,auf wiedersehen,wiedersehen,leb wohl,lebt wohl,lebewohl,gute nacht,bis bald,"
      "bis später,bis morgen,bis dann",
      "wo,wohin,ich suche,wie komme ich,weg zum,weg zur,gesehen",
      "ich heiße,mein name ist,ich bin,nenn mich,nennt mich,nennen sie mich,man nennt mich", "bitte,danke",
      "der,die,das,den,dem,des,ein,eine,einen,ist,sind,finde,ich,du,sie,hast,haben,kann,finden,zum,zur,zu,von,bitte,"
      "danke,denn,jetzt,gerade,heute,wohnt,entschuldigung",
      "name,wie heißt du,wie heißen sie,wie heißt ihr,wer bist du,wer sind sie,wer seid ihr",
      "beruf,=arbeit,deine arbeit,=was machst du,=was machen sie,beruflich",
      "gesundheit,wie geht es,wie geht's,wie gehts", "hilfe,hilf mir,helfen"}},
    {"fr",
     {"oui,=o,ouais,=si,d'accord,bien sûr,volontiers,certainement,absolument,avec plaisir,pourquoi pas,pas de problème",
      "non,=n,nan,jamais,pas maintenant,pas du tout,pas question,pas d'accord,bien sûr que non,certainement pas,"
      "absolument pas",
      "sais pas,aucune idée,pas sûr", "bonjour,bonsoir,salut,coucou,enchanté,enchantée",
      "au revoir,adieu,salut,à bientôt,à demain,à plus tard,=à plus,bonne nuit,bonne journée,bonne soirée",
      "où est,où sont,où se trouve,où trouver,où habite,où puis-je,où ça,est où,je cherche,comment aller,as-tu vu,"
      "avez-vous vu",
      "je m'appelle,mon nom est,je suis,moi c'est,c'est,appelle-moi,appelez-moi,on m'appelle", "merci",
      "le,la,les,l,un,une,du,de,d,des,au,à,est,trouver,s'il vous plaît,s'il te plaît,merci,pardon,excusez-moi,"
      "maintenant",
      "nom,comment tu t'appelles,comment t'appelles-tu,comment vous appelez-vous,qui es-tu,qui êtes-vous",
      "métier,=travail,ton travail,votre travail,profession,=que fais-tu,=que faites-vous",
      "santé,ça va,comment vas-tu,comment allez-vous", "aide,aidez-moi,aider"}},
    {"es",
     {"sí,=s,claro,vale,=bueno,de acuerdo,por supuesto,desde luego,con gusto,dale,por qué no,cómo no,no hay problema",
      "no,=n,nunca,jamás,ahora no,claro que no,por supuesto que no,ni hablar,para nada",
      "no sé,no lo sé,ni idea,no estoy seguro,no estoy segura",
      "hola,buenos días,buenas tardes,buenas noches,=buenas,saludos,mucho gusto,encantado,encantada",
      "adiós,chao,chau,buenas noches,hasta luego,hasta pronto,hasta mañana,hasta la vista,nos vemos",
      "dónde,adónde,busco,estoy buscando,cómo llego,cómo se va,has visto,ha visto",
      "me llamo,mi nombre es,soy,yo soy,llámame,llámeme,me llaman", "gracias",
      "el,la,los,las,un,una,al,a,de,del,está,están,queda,vive,puedo,encontrar,encuentro,por favor,gracias,perdón,ahora",
      "nombre,cómo te llamas,cómo se llama usted,quién eres,quién es usted",
      "trabajo,oficio,profesión,a qué te dedicas,a qué se dedica",
      "salud,cómo estás,cómo está usted,=cómo está,qué tal", "ayuda,ayúdame,ayudarme"}},
    {"it",
     {"sì,=s,certo,certamente,va bene,d'accordo,volentieri,sicuro,perché no,nessun problema",
      "no,=n,mai,non ora,non adesso,certo che no,per niente,non va bene",
      "non so,non lo so,boh,non sono sicuro,non sono sicura",
      "ciao,salve,buongiorno,buon giorno,buonasera,buona sera,=piacere",
      "arrivederci,ciao,arrivederla,addio,a presto,a dopo,a domani,ci vediamo,buonanotte,buona notte",
      "dove,dov'è,cerco,sto cercando,come arrivo,hai visto,ha visto",
      "mi chiamo,il mio nome è,sono,io sono,chiamami,mi chiami", "grazie,piacere",
      "il,lo,la,l,i,gli,le,un,uno,una,al,alla,a,di,del,della,è,si trova,trovo,posso,trovare,abita,per favore,grazie,"
      "scusa,scusi,adesso,ora",
      "nome,come ti chiami,come si chiama lei,chi sei,chi è lei", "lavoro,mestiere,professione,=cosa fai,=che fai",
      "salute,come stai,come sta,come va", "aiuto,aiutami,aiutarmi"}},
    {"pt",
     {"sim,=s,claro,=certo,com certeza,está bem,tá bom,pode ser,de acordo,por que não,sem problema",
      "não,=n,=no,nunca,jamais,agora não,claro que não,de jeito nenhum,nem pensar",
      "não sei,sei lá,não faço ideia,não tenho certeza", "olá,oi,bom dia,boa tarde,boa noite,saudações,muito prazer",
      "adeus,tchau,boa noite,até logo,até mais,até breve,até amanhã,até já",
      "onde,aonde,cadê,procuro,estou procurando,estou à procura,como chego,você viu",
      "meu nome é,o meu nome é,me chamo,eu me chamo,chamo-me,sou,eu sou,sou o,sou a,eu sou o,eu sou a,me chame de",
      "obrigado,obrigada",
      "o,a,os,as,um,uma,ao,de,do,da,é,está,estão,fica,mora,posso,encontrar,encontro,por favor,obrigado,obrigada,agora",
      "nome,como te chamas,como você se chama,quem é você,quem és",
      "trabalho,profissão,ofício,=o que você faz,=o que fazes", "saúde,como vai,como está,como estás,tudo bem",
      "ajuda,ajude,ajudar,socorro"}},
    {"ru",
     {"да,=д,ага,угу,конечно,хорошо,ладно,давай,давайте,согласен,согласна,разумеется,почему бы и нет,нет проблем",
      "нет,=н,=не,неа,никогда,не надо,не хочу,не сейчас,да нет,конечно нет,не согласен,не согласна,ни за что",
      "не знаю,не уверен,не уверена,без понятия",
      "привет,здравствуй,здравствуйте,приветствую,добрый день,доброе утро,добрый вечер,очень приятно",
      "до свидания,=пока,=ну пока,=пока пока,прощай,прощайте,до встречи,до завтра,увидимся,всего доброго,"
      "спокойной ночи",
      "где,ищу,я ищу,как пройти,как найти,как добраться", "меня зовут,моё имя,я,зови меня,зовите меня", "спасибо",
      "а,и,же,к,в,на,до,мне,можно,найти,находится,живёт,сейчас,тут,здесь,пожалуйста,спасибо,скажи,скажите,извините",
      "имя,как тебя зовут,как вас зовут,кто ты,кто вы,ты кто,вы кто",
      "работа,профессия,кем работаешь,кем работаете,чем занимаешься,чем занимаетесь",
      "здоровье,как дела,как поживаешь,как поживаете,=как ты", "помощь,помоги,помогите"}},
    {"ja",
     {"はい,=うん,=ええ,もちろん,いいよ,いいですよ,お願いします,おねがいします,わかりました,分かりました,了解",
      "いいえ,=いや,=いえ,ううん,いやだ,だめ,ダメ,結構です,けっこうです,いらない,いりません,やめておく",
      "わからない,分からない,わかりません,分かりません,知らない",
      "こんにちは,こんばんは,おはよう,おはようございます,はじめまして,=やあ,もしもし,よろしく,よろしくお願いします",
      "さようなら,さよなら,またね,じゃあね,バイバイ,おやすみ,おやすみなさい,また明日,失礼します",
      "どこ,はどこ,何処,どちら,探して,行き方",
      "私は,わたしは,僕は,ぼくは,俺は,名前は,私の名前は,わたしの名前は,僕の名前は",
      "です,だよ,といいます,と言います,と申します,と呼んで,と呼んでください",
      "は,の,に,を,が,へ,か,ですか,さん,います,いますか,いる,ありますか,ある,すみません,今",
      "名前,なまえ,お名前は,=名前は,あなたの名前は,名前は何,あなたは誰,=誰", "仕事,しごと,職業",
      "元気,げんき,健康,調子", "ヘルプ,助けて,たすけて,手伝って"}},
}};

/// Players try these in any language.
constexpr StockLanguage kEverywhere{
    "",
    {"yes,ok,okay", "=no", "", "hello,=hi,=hey", "goodbye,bye", "", "", "", "", "=name", "=job", "=health", "=help"}};

const StockLanguage& language_of(std::string_view code) {
  const auto* const found = std::ranges::find(kLanguages, code, &StockLanguage::code);
  return found == kLanguages.end() ? kLanguages.front() : *found;
}

template <class Lists>
StockPhrases read_lists(const Lists& lists) {
  StockPhrases phrases;
  for (std::size_t bit = 0; bit < lists.size(); ++bit) {
    for (std::string_view rest = lists[bit]; !rest.empty();) {
      const std::string_view phrase = rest.substr(0, rest.find(','));
      rest.remove_prefix(std::min(phrase.size() + 1, rest.size()));
      phrases[clean(phrase)] |= 1U << (bit + (phrase.starts_with('=') ? Stock::kAloneShift : 0));
    }
  }
  phrases.erase("");
  return phrases;
}

}  // namespace

StockLists stock_lists(std::string_view language) {
  StockLists lists;
  if (language_of(language).code == language) std::ranges::copy(language_of(language).phrases, lists.begin());
  return lists;
}

StockPhrases stock_phrases(std::string_view language, const StockLists& instead) {
  StockLists lists = stock_lists(language);
  for (std::size_t bit = 0; bit < lists.size(); ++bit) {
    if (!instead[bit].empty()) lists[bit] = instead[bit];
  }
  StockPhrases own = read_lists(lists);
  if (language_of(language).code != language) own.merge(read_lists(language_of(language).phrases));
  own.merge(read_lists(kEverywhere.phrases));
  return own;
}

std::string plain_word(std::string_view language, std::uint32_t meaning) {
  const std::string_view phrases = language_of(language).phrases.at(std::countr_zero(meaning));
  return clean(phrases.substr(0, phrases.find(',')));
}

}  // namespace burgh
