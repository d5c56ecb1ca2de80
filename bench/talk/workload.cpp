#include "talk/workload.hpp"

#include <set>

#include <fmt/core.h>

#include "authoring/words/common_words.hpp"
#include "authoring/words/stock_phrases.hpp"
#include "authoring/words/word_baker.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh::bench {
namespace {

constexpr std::array<std::string_view, 10> kSentences{"{0}",
                                                      "{0}?",
                                                      "Tell me about the {0}.",
                                                      "Do you know anything about {0}?",
                                                      "What can you tell me of the {1} and the {0}?",
                                                      "I heard something about {0} on the {1} last night",
                                                      "is there any {0} left",
                                                      "Someone said that your {0} was {1}, is that true?",
                                                      "I would like to hear more about {0}, if you have time.",
                                                      "what about {0}"};

/// The common words, in two halves, so that a sentence has no keyword or stem of one by chance.
struct Words {
  std::vector<std::string> keywords;
  std::vector<std::string> others;

  Words() {
    std::string frames;
    for (const std::string_view sentence : kSentences) frames += " " + clean(sentence);
    for (const auto& [phrase, meanings] : stock_phrases("en")) frames += " " + phrase;
    Stemmer stemmer;
    stemmer.set_language("en");
    std::set<std::string, std::less<>> framing;
    for (const std::string_view word : words_of(frames)) framing.emplace(stemmer.stem(word));
    std::set<std::string> sorted;
    each_common_word("en", [&](std::string_view word) {
      if (word.size() >= 4 && word.size() <= 10 && !framing.contains(stemmer.stem(word))) sorted.emplace(word);
    });
    for (const std::string& word : sorted) (hash_text(stemmer.stem(word)) % 2 == 0 ? keywords : others).push_back(word);
  }
};

const Words& words() {
  static const Words kWords;
  return kWords;
}

template <class List>
const auto& any_of(const List& list, Random& random) {
  return list[random.below(std::ssize(list))];
}

std::string with_typo(std::string word, Random& random) {
  const auto at = random.below(std::ssize(word) - 1);
  const auto letter = static_cast<char>('a' + random.below(26));
  const std::int64_t slip = random.below(4);
  if (slip == 0) std::swap(word[at], word[at + 1]);
  if (slip == 1) word.erase(at, 1);
  if (slip == 2) word.insert(at, 1, letter);
  if (slip == 3) word[at] = letter;
  return word;
}

}  // namespace

std::vector<Subject> make_subjects(std::size_t count, std::uint64_t seed) {
  Random random(seed, 0, "subjects");
  std::set<std::string> taken;
  const auto keyword = [&] {
    while (true) {
      const std::string& word = any_of(words().keywords, random);
      if (taken.insert(word).second) return word;
    }
  };
  const auto other = [&] { return any_of(words().others, random); };
  std::vector<Subject> subjects(count);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::string& word : subjects[i].keywords) word = keyword();
    if (i % 5 == 4) subjects[i].keywords[1] += " " + keyword();
    for (std::string& answer : subjects[i].answers) {
      const std::array<std::string, 3> said{other(), other(), other()};
      answer = fmt::format("They say that the {} was {} long before the {}.", said[0], said[1], said[2]);
    }
  }
  return subjects;
}

std::vector<Line> make_lines(std::span<const Subject> subjects, std::size_t count, std::uint64_t seed) {
  Random random(seed, 0, "lines");
  std::vector<Line> lines(count);
  for (Line& line : lines) {
    const std::int64_t tenth = random.below(10);
    line.kind = tenth < 5 ? Line::Kind::kExact : tenth < 6 ? Line::Kind::kTypo : Line::Kind::kMiss;
    line.subject = random.below(std::ssize(subjects));
    std::string word = any_of(subjects[line.subject].keywords, random);
    if (line.kind == Line::Kind::kTypo) word = with_typo(word, random);
    if (line.kind == Line::Kind::kMiss) word = any_of(words().others, random);
    const std::string_view sentence = any_of(kSentences, random);
    line.text = fmt::format(fmt::runtime(sentence), word, any_of(words().others, random));
  }
  return lines;
}

std::string talk_file(std::span<const Subject> subjects, std::size_t two_answers) {
  std::string text;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const Subject& subject = subjects[i];
    text += fmt::format("== {}, {}\n{}- {}\n", subject.keywords[0], subject.keywords[1], i < 5 ? "listed: true\n" : "",
                        subject.answers[0]);
    if (i < two_answers) text += fmt::format("- {}\n", subject.answers[1]);
  }
  return text;
}

}  // namespace burgh::bench
