#include "runtime/talk/reading.hpp"

#include <algorithm>
#include <tuple>

namespace burgh {

bool TypoHit::beats(const TypoHit& other) const {
  return std::tuple(edits, other.words.count, other.uses, words.first) <
         std::tuple(other.edits, words.count, uses, other.words.first);
}

void Reading::assign(const Pack& pack, const Lexicon& lexicon, std::string_view typed) {
  pack_ = &pack;
  lexicon_ = &lexicon;
  typed_ = typed;
  line_.assign(typed);
  words_.clear();
  for (const CleanLine::WordSpan& span : line_.words()) words_.push_back(span.hash);
  stems_.clear();
  has_suspects_ = false;
  find_stock();
}

void Reading::find_stock() {
  const PhraseTable table = (*pack_)[lexicon_->stock.phrases];
  stock_.resize(size());
  meanings_ = 0;
  for (std::size_t at = 0; at < size();) {
    StockPhrase longest;
    find_phrases_at(table, words_, at, [&](Stretch found, std::uint32_t value) {
      const std::uint32_t alone = found.count == size() ? value >> Stock::kAloneShift : 0;
      const std::uint32_t meanings = alone != 0 ? alone : value & ((1U << Stock::kAloneShift) - 1);
      if (meanings != 0) longest = {found, meanings};
    });
    meanings_ |= longest.meanings;
    do {
      stock_[at++] = longest;
    } while (at < longest.words.end());
  }
}

StockPhrase Reading::first_stock(std::uint32_t meanings) const {
  if (!has(meanings)) return {};
  return *std::ranges::find_if(stock_, [&](const StockPhrase& phrase) { return (phrase.meanings & meanings) != 0; });
}

bool Reading::is_all(Stretch words, std::uint32_t meanings) const {
  return std::ranges::all_of(std::span(stock_).subspan(words.first, words.count),
                             [&](const StockPhrase& phrase) { return (phrase.meanings & meanings) != 0; });
}

std::span<const std::uint64_t> Reading::stems() {
  const std::span<const StemBits> bits = (*pack_)[lexicon_->stem_bits];
  if (bits.empty() || !stems_.empty()) return stems_;
  stemmer_.set_language((*pack_)[lexicon_->language]);
  for (std::size_t at = 0; at < size(); ++at) {
    const bool is_worth_it = (stock_[at].meanings & Stock::kCourtesy) == 0 && may_have_stem(bits, word(at));
    stems_.push_back(is_worth_it ? hash_stem(stemmer_.stem(word(at))) : 0);
  }
  return stems_;
}

void Reading::find_suspects() {
  const PhraseTable real_words = (*pack_)[lexicon_->real_words];
  has_suspects_ = true;
  suspect_count_ = 0;
  for (std::size_t at = 0; at < size(); ++at) {
    if (stock_[at].meanings != 0 || word(at).size() < kLeastSpeltLetters) continue;
    bool is_real = false;
    look_up(real_words, words_[at], [&](std::uint32_t /*value*/) { is_real = true; });
    if (is_real) continue;
    if (suspect_count_ == suspects_.size()) suspects_.emplace_back();
    suspects_[suspect_count_].at = at;
    if (suspects_[suspect_count_].spelling.assign(word(at))) ++suspect_count_;
  }
}

std::span<const TypoHit> Reading::find_typos(const Vocabulary& vocabulary, std::uint32_t most_edits) {
  const Pack& pack = *pack_;
  const std::span<const WordShape> shapes = pack[vocabulary.typos.shapes];
  const std::span<const SpeltWord> known = pack[vocabulary.typos.words];
  if (shapes.empty() || shapes.size() != known.size() || most_edits == 0) return {};
  if (!has_suspects_) find_suspects();
  corrections_.clear();
  for (Suspect& suspect : std::span(suspects_).first(suspect_count_)) {
    const auto text_at = [&](std::uint32_t position) { return pack[known[position].text]; };
    suspect.spelling.find_intended(shapes, most_edits, text_at, [&](std::uint32_t position, std::uint32_t edits) {
      if (edits > 0) corrections_.push_back({suspect.at, hash_phrase(text_at(position)), edits, &known[position]});
    });
  }
  typo_hits_.clear();
  for (std::size_t first = 0; !corrections_.empty() && first <= corrections_.back().at; ++first) {
    follow(pack[vocabulary.phrases], {.hit = {.words = {first, 0}}}, most_edits);
  }
  return typo_hits_;
}

/// Tries the next word as it was typed, and as each of its corrections.
void Reading::follow(PhraseTable table, const Trail& trail, std::uint32_t most_edits) {
  const std::size_t at = trail.hit.words.end();
  const auto step = [&](Trail next, std::uint64_t hash, std::string_view text) {
    next.hash = extend_phrase(next.hash, hash);
    next.letters += count_letters(text);
    ++next.hit.words.count;
    const bool goes_on = look_up(table, next.hash, [&](std::uint32_t value) {
      next.hit.value = value;
      if (next.hit.edits > 0 && next.hit.edits <= edits_forgiven(next.letters)) typo_hits_.push_back(next.hit);
    });
    if (goes_on && at + 1 < size()) follow(table, next, most_edits);
  };
  step(trail, words_[at], word(at));
  auto place = std::ranges::lower_bound(corrections_, at, {}, &Correction::at);
  for (; place != corrections_.end() && place->at == at; ++place) {
    const Correction& correction = *place;
    const std::string_view text = (*pack_)[correction.word->text];
    Trail next = trail;
    if (next.hit.edits == 0) next.hit = {trail.hit.words, 0, 0, correction.word->value, at, text};
    next.hit.edits += correction.edits;
    if (next.hit.edits <= most_edits) step(next, correction.hash, text);
  }
}

}  // namespace burgh
