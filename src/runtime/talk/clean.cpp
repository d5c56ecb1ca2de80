#include "runtime/talk/clean.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

bool is_mark(utf8proc_category_t category) {
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

/// Whether it belongs with the letter before it, as a mark and the later parts of a Korean syllable do.
bool joins_on(std::int32_t letter) {
  return (letter >= 0x1160 && letter <= 0x11FF) || (letter >= 0x300 && is_mark(utf8proc_category(letter)));
}

/// Each ASCII character as it is written, or zero for one that parts words.
constexpr auto kAsciiLetters = [] {
  std::array<char, 128> letters{};
  for (char c = '0'; c <= '9'; ++c) letters[c] = c;
  for (char c = 'a'; c <= 'z'; ++c) letters[c] = letters[c - 'a' + 'A'] = c;
  return letters;
}();

char fold_ascii(char letter, CleanLine::Stars stars) {
  return stars == CleanLine::Stars::kKeep && letter == '*' ? '*' : kAsciiLetters[letter];
}

}  // namespace

void CleanLine::assign(std::string_view line, Stars stars) {
  text_.clear();
  words_.clear();
  if (std::ranges::all_of(line, [](char c) { return (c & 0x80) == 0; })) {
    write_ascii(line, stars);
  } else {
    fold(line, stars);
  }
  if (!text_.empty()) text_.pop_back();
}

void CleanLine::write_ascii(std::string_view line, Stars stars) {
  text_.resize(line.size() + 1);
  char* const out = text_.data();
  std::uint32_t size = 0;
  for (std::uint32_t at = 0; at < line.size(); ++at) {
    const std::uint32_t start = size;
    for (char letter = 0; at < line.size() && (letter = fold_ascii(line[at], stars)) != 0; ++at) out[size++] = letter;
    if (size == start) continue;
    words_.push_back({hash_text({out + start, size - start}), start, size, at - (size - start), at});
    out[size++] = ' ';
  }
  text_.resize(size);
}

void CleanLine::fold(std::string_view line, Stars stars) {
  constexpr auto kFolding = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  const auto* const bytes = reinterpret_cast<const utf8proc_uint8_t*>(line.data());
  word_ = {};
  stands_alone_ = false;
  std::uint32_t cluster_start = 0;
  std::uint32_t cluster_end = 0;
  std::array<std::int32_t, 32> parts{};
  for (std::uint32_t at = 0; at < line.size(); at = cluster_end) {
    std::int32_t letter = 0;
    const auto size = utf8proc_iterate(bytes + at, std::ssize(line) - at, &letter);
    const auto count = utf8proc_decompose_char(size > 0 ? letter : ' ', parts.data(), parts.size(), kFolding, nullptr);
    if (count <= 0 || !joins_on(parts[0])) {
      write_cluster(cluster_start, cluster_end, stars);
      cluster_start = at;
    }
    cluster_end = at + (size > 0 ? size : 1);
    for (std::ptrdiff_t i = 0; i < std::min(count, std::ssize(parts)); ++i) keep_folded(parts[i]);
  }
  write_cluster(cluster_start, cluster_end, stars);
  end_word();
}

void CleanLine::keep_folded(std::int32_t letter) {
  if (letter < 0x80) {
    cluster_.push_back(letter);
    return;
  }
  constexpr std::int32_t kZeroWidthSpace = 0x200B;
  if (utf8proc_category(letter) == UTF8PROC_CATEGORY_CF && letter != kZeroWidthSpace) return;
  if (within(kOptionalMarks, letter) && (cluster_.empty() || !makes_cyrillic_letter(cluster_.back(), letter))) return;
  for (const auto& [accented, plain] : kPlainForms) {
    if (static_cast<char32_t>(letter) != accented) continue;
    cluster_.insert(cluster_.end(), plain.begin(), plain.end());
    return;
  }
  // The marks on one letter may be typed in any order.
  auto place = cluster_.end();
  const int order = mark_order(letter);
  while (order != 0 && place != cluster_.begin() && mark_order(*(place - 1)) > order) --place;
  cluster_.insert(place, letter);
}

void CleanLine::write_cluster(std::uint32_t typed_start, std::uint32_t typed_end, Stars stars) {
  if (cluster_.size() > 1) {
    const auto composed = utf8proc_normalize_utf32(cluster_.data(), std::ssize(cluster_), UTF8PROC_COMPOSE);
    cluster_.resize(std::max<std::ptrdiff_t>(composed, 0));
  }
  for (std::int32_t letter : cluster_) {
    const utf8proc_category_t category = utf8proc_category(letter);
    const bool is_picture = category == UTF8PROC_CATEGORY_SO;
    bool is_kept = is_picture || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO);
    if (is_mark(category)) {
      is_kept = text_.size() > word_.start;
    } else {
      const bool follows_one = std::exchange(stands_alone_, is_picture || within(kUnspaced, letter));
      if (stands_alone_ || follows_one) end_word();
    }
    if (letter < 0x80) {
      letter = static_cast<unsigned char>(fold_ascii(static_cast<char>(letter), stars));
      is_kept = letter != 0;
    }
    if (!is_kept) {
      end_word();
      continue;
    }
    if (text_.size() == word_.start) word_.typed_start = typed_start;
    word_.typed_end = typed_end;
    std::array<utf8proc_uint8_t, 4> bytes{};
    text_.append(reinterpret_cast<const char*>(bytes.data()), utf8proc_encode_char(letter, bytes.data()));
  }
  cluster_.clear();
}

void CleanLine::end_word() {
  if (text_.size() == word_.start) return;
  word_.hash = hash_text(text().substr(word_.start));
  word_.end = static_cast<std::uint32_t>(text_.size());
  words_.push_back(word_);
  text_ += ' ';
  word_.start = word_.end + 1;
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
