#include "runtime/talk/spelling.hpp"

namespace burgh {
namespace {

constexpr std::uint32_t kLetterBits = (1U << 26U) - 1;

/// Takes a letter off the text. Its bytes stand side by side, which tells letters apart as well as decoding would.
inline char32_t take_letter(std::string_view& text) {
  char32_t letter = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (letter < 0x80) return letter;
  for (; !text.empty() && (text.front() & 0xC0) == 0x80; text.remove_prefix(1)) {
    letter = letter << 8U | static_cast<unsigned char>(text.front());
  }
  return letter;
}

/// An edit brings in at most one new letter, and takes out at most one.
template <std::uint32_t kEdits>
bool may_be_alike(std::uint32_t one, std::uint32_t other) {
  std::uint32_t added = one & ~other & kLetterBits;
  std::uint32_t lost = other & ~one & kLetterBits;
  for (std::uint32_t edit = 0; edit < kEdits; ++edit) {
    added &= added - 1;
    lost &= lost - 1;
  }
  return (added | lost) == 0;
}

/// A closer look. The edits that make a word longer take no letter out, and those that make it shorter bring none in.
bool has_edits_left(std::uint32_t one, std::uint32_t other, std::uint32_t edits) {
  const std::uint32_t longer_by = std::max(letters_of({one}), letters_of({other})) - letters_of({other});
  const std::uint32_t shorter_by = std::max(letters_of({one}), letters_of({other})) - letters_of({one});
  const auto count_to_three = [](std::uint32_t bits) {
    const std::uint32_t rest = bits & (bits - 1);
    return unsigned{bits != 0} + unsigned{rest != 0} + unsigned{(rest & (rest - 1)) != 0};
  };
  return std::max(count_to_three(one & ~other & kLetterBits) + shorter_by,
                  count_to_three(other & ~one & kLetterBits) + longer_by) <= edits;
}

template <std::uint32_t kEdits>
void keep_alike(std::span<const WordShape> shapes, std::uint32_t at, std::uint32_t bits,
                std::vector<std::uint32_t>& alike) {
  // A block of fixed size becomes vector instructions, and most blocks have no such word.
  constexpr std::uint32_t kBlock = 16;
  for (; at < shapes.size(); at += kBlock) {
    if (at + kBlock <= shapes.size()) {
      const WordShape* const block = &shapes[at];
      std::uint32_t count = 0;
      for (std::size_t i = 0; i < kBlock; ++i) count += may_be_alike<kEdits>(block[i].bits, bits) ? 1 : 0;
      if (count == 0) continue;
    }
    for (std::uint32_t i = at; i < std::min<std::size_t>(at + kBlock, shapes.size()); ++i) {
      if (may_be_alike<kEdits>(shapes[i].bits, bits) && has_edits_left(shapes[i].bits, bits, kEdits))
        alike.push_back(i);
    }
  }
}

/// How many of the sorted shapes have fewer letters. It has no branch to guess wrongly.
std::uint32_t count_shorter(std::span<const WordShape> shapes, std::uint32_t letters) {
  std::size_t first = 0;
  for (std::size_t left = shapes.size(); left > 1; left -= left / 2) {
    first += letters_of(shapes[first + left / 2 - 1]) < letters ? left / 2 : 0;
  }
  return static_cast<std::uint32_t>(first + (letters_of(shapes[first]) < letters ? 1 : 0));
}

}  // namespace

WordShape shape_of(std::string_view word) {
  std::uint32_t bits = 0;
  std::uint32_t letters = 0;
  for (; !word.empty() && letters <= kMostSpeltLetters; ++letters) bits |= 1U << take_letter(word) % 26;
  return {letters << 26U | bits};
}

bool Spelling::assign(std::string_view word) {
  word_ = word;
  shape_ = shape_of(word);
  is_prepared_ = false;
  return letters() >= kLeastSpeltLetters && letters() <= kMostSpeltLetters;
}

void Spelling::prepare() {
  for (const char32_t letter : letters_) ascii_places_[letter % 128] = 0;
  letters_.clear();
  for (std::string_view rest = word_; !rest.empty() && letters_.size() < letters();) {
    const char32_t letter = take_letter(rest);
    if (letter < 128) ascii_places_[letter] |= std::uint64_t{1} << letters_.size();
    letters_.push_back(letter);
  }
  is_prepared_ = true;
}

std::uint64_t Spelling::places_of(char32_t letter) const {
  if (letter < 128) return ascii_places_[letter];
  std::uint64_t places = 0;
  for (std::size_t at = 0; at < letters_.size(); ++at) places |= std::uint64_t{letters_[at] == letter} << at;
  return places;
}

// Hyyrö's bit-vector form of the distance: a column of the usual table is two words, of its steps up and down.
std::uint32_t Spelling::edits_to(std::string_view other) {
  if (!is_prepared_) prepare();
  const std::uint32_t last = letters() - 1;
  std::uint32_t edits = letters();
  std::uint64_t up = ~std::uint64_t{0};
  std::uint64_t down = 0;
  std::uint64_t level = 0;
  std::uint64_t places_before = 0;
  while (!other.empty()) {
    const std::uint64_t places = places_of(take_letter(other));
    const std::uint64_t swapped = ((~level & places) << 1U) & places_before;
    level = (((places & up) + up) ^ up) | places | down | swapped;
    std::uint64_t rises = down | ~(level | up);
    const std::uint64_t falls = level & up;
    edits += (rises >> last & 1U) - (falls >> last & 1U);
    rises = rises << 1U | 1U;
    up = falls << 1U | ~(level | rises);
    down = rises & level;
    places_before = places;
  }
  return edits;
}

std::span<const std::uint32_t> Spelling::alike(std::span<const WordShape> shapes, std::uint32_t edits,
                                               std::uint32_t least, std::uint32_t most) {
  alike_.clear();
  least = std::max(least, letters() - std::min(edits, letters()));
  most = std::min(most, letters() + edits);
  if (least > most || shapes.empty()) return {};
  const std::uint32_t first = count_shorter(shapes, least);
  shapes = shapes.first(count_shorter(shapes, most + 1));
  const auto keep = edits <= 1 ? keep_alike<1> : edits == 2 ? keep_alike<2> : keep_alike<3>;
  keep(shapes, first, shape_.bits, alike_);
  return alike_;
}

}  // namespace burgh
