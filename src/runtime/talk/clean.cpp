#include "runtime/talk/clean.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

struct Block {
  std::int32_t first;
  std::int32_t last;
};

bool within(std::span<const Block> blocks, std::int32_t letter) {
  return std::ranges::any_of(blocks, [&](Block block) { return letter >= block.first && letter <= block.last; });
}

/// Marks that people leave out: the accents of Latin, Greek and Cyrillic, Hebrew and Arabic vowel points, the Arabic
/// stretching stroke, variation selectors and skin tones. The marks of kana, Thai and Indian scripts make other words.
constexpr std::array<Block, 13> kOptionalMarks{{{0x300, 0x36F},
                                                {0x591, 0x5BD},
                                                {0x5BF, 0x5BF},
                                                {0x5C1, 0x5C2},
                                                {0x5C4, 0x5C7},
                                                {0x640, 0x640},
                                                {0x64B, 0x65F},
                                                {0x670, 0x670},
                                                {0x1AB0, 0x1AFF},
                                                {0x1DC0, 0x1DFF},
                                                {0xFE00, 0xFE0F},
                                                {0x1F3FB, 0x1F3FF},
                                                {0xE0100, 0xE01EF}}};

/// Thai and Lao, Tibetan, Myanmar, Khmer, kana and Han.
constexpr std::array<Block, 7> kUnspaced{{{0xE00, 0xFFF},
                                          {0x1000, 0x109F},
                                          {0x1780, 0x17FF},
                                          {0x3005, 0x312F},
                                          {0x31F0, 0x9FFF},
                                          {0xF900, 0xFAFF},
                                          {0x20000, 0x3FFFF}}};

/// Letters whose accent Unicode does not take apart, and the apostrophe that it counts as a letter.
constexpr std::array<std::pair<char32_t, std::string_view>, 11> kPlainForms{{{U'ø', "o"},
                                                                             {U'ł', "l"},
                                                                             {U'ı', "i"},
                                                                             {U'đ', "d"},
                                                                             {U'ð', "d"},
                                                                             {U'ħ', "h"},
                                                                             {U'ŧ', "t"},
                                                                             {U'æ', "ae"},
                                                                             {U'œ', "oe"},
                                                                             {U'þ', "th"},
                                                                             {U'\u02BC', " "}}};

/// Whether the mark makes й, ў or ї, which are letters in their own right.
bool makes_cyrillic_letter(std::int32_t base, std::int32_t mark) {
  return (mark == 0x306 && (base == U'и' || base == U'у')) || (mark == 0x308 && base == U'і');
}

int mark_order(std::int32_t letter) {
  return utf8proc_get_property(letter)->combining_class;
}

}  // namespace

void CleanLine::assign(std::string_view line, Stars stars) {
  text_.clear();
  words_.clear();
  word_start_ = 0;
  if (std::ranges::all_of(line, [](char c) { return (c & 0x80) == 0; })) {
    for (const char letter : line) write_ascii(letter, stars);
  } else {
    fold(line);
    write_folded(stars);
  }
  end_word();
  if (!text_.empty()) text_.pop_back();
}

void CleanLine::fold(std::string_view line) {
  constexpr auto kFolding = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  letters_.clear();
  while (!line.empty()) {
    std::int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(line.data()), std::ssize(line), &letter);
    line.remove_prefix(size > 0 ? size : 1);
    std::array<std::int32_t, 32> parts{};
    const auto count = utf8proc_decompose_char(size > 0 ? letter : ' ', parts.data(), parts.size(), kFolding, nullptr);
    for (std::ptrdiff_t i = 0; i < std::min(count, std::ssize(parts)); ++i) keep_folded(parts[i]);
  }
  const auto composed = utf8proc_normalize_utf32(letters_.data(), std::ssize(letters_), UTF8PROC_COMPOSE);
  letters_.resize(std::max<std::ptrdiff_t>(composed, 0));
}

void CleanLine::keep_folded(std::int32_t letter) {
  constexpr std::int32_t kZeroWidthSpace = 0x200B;
  if (utf8proc_category(letter) == UTF8PROC_CATEGORY_CF && letter != kZeroWidthSpace) return;
  if (within(kOptionalMarks, letter) && (letters_.empty() || !makes_cyrillic_letter(letters_.back(), letter))) return;
  for (const auto& [accented, plain] : kPlainForms) {
    if (static_cast<char32_t>(letter) != accented) continue;
    letters_.insert(letters_.end(), plain.begin(), plain.end());
    return;
  }
  // The marks on one letter may be typed in any order.
  auto place = letters_.end();
  const int order = mark_order(letter);
  while (order != 0 && place != letters_.begin() && mark_order(*(place - 1)) > order) --place;
  letters_.insert(place, letter);
}

void CleanLine::write_folded(Stars stars) {
  bool stands_alone = false;
  for (const std::int32_t letter : letters_) {
    const utf8proc_category_t category = utf8proc_category(letter);
    const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    const bool is_picture = category == UTF8PROC_CATEGORY_SO;
    if (!is_mark) {
      const bool follows_one = stands_alone;
      stands_alone = is_picture || within(kUnspaced, letter);
      if (stands_alone || follows_one) end_word();
    }
    if (letter < 0x80) {
      write_ascii(static_cast<char>(letter), stars);
    } else if (is_mark ? text_.size() > word_start_
                       : is_picture || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)) {
      std::array<utf8proc_uint8_t, 4> bytes{};
      text_.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(letter, bytes.data()));
    } else {
      end_word();
    }
  }
}

void CleanLine::write_ascii(char letter, Stars stars) {
  if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
      (letter == '*' && stars == Stars::kKeep)) {
    text_ += letter;
  } else if (letter >= 'A' && letter <= 'Z') {
    text_ += static_cast<char>(letter - 'A' + 'a');
  } else {
    end_word();
  }
}

void CleanLine::end_word() {
  if (text_.size() == word_start_) return;
  words_.push_back({hash_text(text().substr(word_start_)), static_cast<std::uint32_t>(word_start_),
                    static_cast<std::uint32_t>(text_.size())});
  text_ += ' ';
  word_start_ = text_.size();
}

std::string clean(std::string_view line, CleanLine::Stars stars) {
  CleanLine cleaned;
  cleaned.assign(line, stars);
  return std::string(cleaned.text());
}

std::size_t count_letters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

}  // namespace burgh
