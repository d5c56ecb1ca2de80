#include "authoring/words/word_baker.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "authoring/words/common_words.hpp"
#include "runtime/core/sort_unique.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/phrases.hpp"
#include "runtime/talk/spelling.hpp"

namespace burgh {
namespace {

/// A wrong digit makes another number, and no slip of spelling.
bool can_be_misspelt(std::string_view word) {
  const std::size_t letters = count_letters(word);
  return letters >= kLeastSpeltLetters && letters <= kMostSpeltLetters &&
         word.find_first_not_of("0123456789 ") != word.npos;
}

std::vector<WordShape> sort_by_shape(std::vector<NewSpelling>& words) {
  std::vector<std::tuple<std::uint32_t, std::string_view, std::uint32_t>> order;
  order.reserve(words.size());
  for (const NewSpelling& word : words) order.emplace_back(shape_of(word.word).bits, word.word, word.value);
  sort_unique(order);
  words.clear();
  std::vector<WordShape> shapes;
  for (const auto& [bits, word, value] : order) {
    shapes.push_back({bits});
    words.push_back({word, value});
  }
  return shapes;
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    words.push_back(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(words.back().size() + 1, text.size()));
  }
  return words;
}

WordBaker::WordBaker(PackBuilder& builder, std::string_view language) : builder_(&builder), language_(language) {
  stemmer_.set_language(language);
}

void WordBaker::hear(std::string_view cleaned) {
  for (const std::string_view word : words_of(cleaned)) ++uses_[std::string(word)];
}

void WordBaker::know(std::string_view cleaned) {
  for (const std::string_view word : words_of(cleaned)) {
    if (can_be_misspelt(word)) uses_.try_emplace(std::string(word));
  }
}

Vocabulary WordBaker::add(std::span<const NewPhrase> phrases) {
  std::vector<Entry> entries;
  std::vector<NewSpelling> typos;
  const auto forgive = [&](std::string_view word) {
    if (!can_be_misspelt(word)) return;
    const auto uses = uses_.find(std::string(word));
    typos.push_back({word, uses == uses_.end() ? 0 : uses->second});
    intended_.emplace(word);
  };
  for (const NewPhrase& phrase : phrases) {
    const std::vector<std::string_view> words = words_of(phrase.words);
    const bool has_typos = phrase.has_typos && edits_forgiven(count_letters(phrase.words) + 1 - words.size()) > 0;
    std::uint64_t hash = 0;
    std::uint64_t stems_hash = 0;
    for (const std::string_view& word : words) {
      const std::uint32_t value = &word == &words.back() ? phrase.value : PhraseSlot::kGoesOn;
      hash = extend_phrase(hash, hash_text(word));
      entries.push_back({hash, value});
      if (has_typos) forgive(word);
      if (!phrase.has_stems || !stemmer_.works()) continue;
      const std::string_view stem = *stems_.emplace(stemmer_.stem(word)).first;
      stems_hash = extend_phrase(stems_hash, hash_stem(stem));
      entries.push_back({stems_hash, value});
    }
    if (has_typos && phrase.runs_together && words.size() == 2) forgive(phrase.words);
  }
  return {add_table(std::move(entries)), add(std::move(typos))};
}

Spellings WordBaker::add(std::vector<NewSpelling> words) {
  std::erase_if(words, [](const NewSpelling& word) { return !can_be_misspelt(word.word); });
  const std::vector<WordShape> shapes = sort_by_shape(words);
  std::vector<SpeltWord> records;
  records.reserve(words.size());
  for (const NewSpelling& word : words) records.push_back({builder_->text(word.word), word.value});
  return {builder_->add_all(shapes), builder_->add_all(records)};
}

Range<PhraseSlot> WordBaker::add_table(std::vector<Entry> entries) {
  if (entries.empty()) return {};
  // The values of one phrase are met in this order, so the topic that was written first wins.
  const auto key = [](const Entry& entry) { return std::tuple(entry.hash, entry.value); };
  std::sort(entries.begin(), entries.end(), [&](const Entry& a, const Entry& b) { return key(a) < key(b); });
  entries.erase(
      std::unique(entries.begin(), entries.end(), [&](const Entry& a, const Entry& b) { return key(a) == key(b); }),
      entries.end());
  // At most half full, so that a miss ends soon.
  std::vector<PhraseSlot> slots(2 * entries.size());
  for (const Entry& entry : entries) {
    std::size_t at = first_slot(entry.hash, slots.size());
    while (slots[at].value != PhraseSlot::kEmpty) at = (at + 1) % slots.size();
    slots[at] = {static_cast<std::uint32_t>(entry.hash), static_cast<std::uint32_t>(entry.hash >> 32U), entry.value};
  }
  return builder_->add_all(slots);
}

Range<PhraseSlot> WordBaker::add_real_words() {
  std::vector<NewSpelling> intended;
  intended.reserve(intended_.size());
  for (const std::string& word : intended_) intended.push_back({word});
  const std::vector<WordShape> shapes = sort_by_shape(intended);
  std::vector<Entry> entries;
  Spelling spelling;
  const auto keep_if_near = [&](std::string_view word) {
    if (!spelling.assign(word)) return;
    bool is_near = intended_.contains(word);
    const auto text_at = [&](std::uint32_t position) { return intended[position].word; };
    if (!is_near) spelling.find_intended(shapes, 2, text_at, [&](std::uint32_t, std::uint32_t) { is_near = true; });
    if (is_near) entries.push_back({hash_text(word), 1});
  };
  for (const auto& [word, uses] : uses_) keep_if_near(word);
  each_common_word(language_, keep_if_near);
  return add_table(std::move(entries));
}

void WordBaker::finish(Lexicon& lexicon) {
  lexicon.real_words = add_real_words();
  if (stems_.empty()) return;
  // A word tries five bits, so few of them may be set.
  std::vector<StemBits> bits(std::bit_ceil(stems_.size()));
  for (const std::string& stem : stems_) add_stem(bits, stem);
  lexicon.stem_bits = builder_->add_all(bits);
}

}  // namespace burgh
