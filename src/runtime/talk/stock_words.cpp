#include "runtime/talk/stock_words.hpp"

#include <algorithm>
#include <array>

#include "runtime/talk/keywords.hpp"

namespace burgh {
namespace {

constexpr std::size_t kMostWords = 3;

struct Phrase {
  std::uint64_t hash = 0;
  Stock meaning = Stock::kNone;
};

struct Forms {
  Stock meaning;
  std::string_view phrases;  ///< Cleaned, each followed by a comma.
};

constexpr std::array<Forms, 3> kYesOrNo{{
    {Stock::kYes,
     "yes,y,yeah,yea,yep,yup,aye,sure,ok,okay,alright,all right,of course,certainly,absolutely,definitely,"
     "indeed,gladly,why not,no problem,go on,go ahead,"},
    {Stock::kNo,
     "no,n,nope,nah,nay,never,not now,not today,not really,not ok,not okay,rather not,of course not,"
     "certainly not,absolutely not,definitely not,"},
    {Stock::kNone, "not sure,no idea,no clue,"},
}};

constexpr std::array<Forms, 2> kCourtesies{{
    {Stock::kHello,
     "hello,hi,hey,hiya,hail,howdy,greetings,good morning,good afternoon,good evening,good day,well met,"},
    {Stock::kGoodbye, "bye,goodbye,byebye,farewell,good night,goodnight,see you,see ya,cya,cheerio,"},
}};

template <const auto& kForms>
constexpr auto sorted_phrases() {
  constexpr std::size_t kCount = [] {
    std::size_t count = 0;
    for (const Forms& forms : kForms) count += std::count(forms.phrases.begin(), forms.phrases.end(), ',');
    return count;
  }();
  std::array<Phrase, kCount> phrases{};
  std::size_t at = 0;
  for (Forms forms : kForms) {
    while (!forms.phrases.empty()) {
      const std::size_t comma = forms.phrases.find(',');
      phrases[at++] = {hash_phrase(forms.phrases.substr(0, comma)), forms.meaning};
      forms.phrases.remove_prefix(comma + 1);
    }
  }
  std::sort(phrases.begin(), phrases.end(), [](const Phrase& a, const Phrase& b) { return a.hash < b.hash; });
  return phrases;
}

/// The meaning of the leftmost phrase, and of the longest among those.
Stock find_first(std::span<const Phrase> phrases, const CleanLine& line) {
  const auto words = line.words();
  for (std::size_t first = 0; first < words.size(); ++first) {
    // "y" and "n" mean something only when they are all that is said.
    if (words.size() > 1 && line.phrase(first, 1).size() == 1) continue;
    const Phrase* longest = nullptr;
    std::uint64_t hash = 0;
    for (const auto& word : words.subspan(first, std::min(kMostWords, words.size() - first))) {
      hash = extend_phrase(hash, word.hash);
      const auto found = std::ranges::lower_bound(phrases, hash, {}, &Phrase::hash);
      if (found != phrases.end() && found->hash == hash) longest = &*found;
    }
    if (longest != nullptr) return longest->meaning;
  }
  return Stock::kNone;
}

}  // namespace

Stock find_yes_or_no(const CleanLine& line) {
  static constexpr auto kPhrases = sorted_phrases<kYesOrNo>();
  return find_first(kPhrases, line);
}

Stock find_courtesy(const CleanLine& line) {
  static constexpr auto kPhrases = sorted_phrases<kCourtesies>();
  return find_first(kPhrases, line);
}

}  // namespace burgh
