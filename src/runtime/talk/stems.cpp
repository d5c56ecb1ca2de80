#include "runtime/talk/stems.hpp"

#include <algorithm>

#include <libstemmer.h>

#include "runtime/core/hash.hpp"

namespace burgh {
namespace {

constexpr std::size_t kMostStartBytes = 6;

/// The start is its bytes, side by side.
std::uint64_t bit_of(std::uint64_t start, std::size_t part_count) {
  return (start * 0x9e3779b97f4a7c15U >> 32U) & (64 * part_count - 1);
}

}  // namespace

void Stemmer::Closer::operator()(sb_stemmer* stemmer) const {
  sb_stemmer_delete(stemmer);
}

void Stemmer::set_language(std::string_view language) {
  if (language == language_) return;
  language_ = language;
  stemmer_.reset(sb_stemmer_new(language == "nb" || language == "nn" ? "no" : language_.c_str(), "UTF_8"));
}

std::string_view Stemmer::stem(std::string_view word) {
  if (!stemmer_) return word;
  const sb_symbol* stem =
      sb_stemmer_stem(stemmer_.get(), reinterpret_cast<const sb_symbol*>(word.data()), static_cast<int>(word.size()));
  const auto size = static_cast<std::size_t>(sb_stemmer_length(stemmer_.get()));
  return stem == nullptr || size == 0 ? word : std::string_view(reinterpret_cast<const char*>(stem), size);
}

std::uint64_t hash_stem(std::string_view stem) {
  return ~hash_text(stem);
}

void add_stem(std::span<StemBits> bits, std::string_view stem) {
  // A stemmer cuts a word short, and may change the last letter that is left: "pony" gives "poni".
  std::size_t size = stem.size();
  while (size > 1 && (stem[size - 1] & 0xC0) == 0x80) --size;
  size = size <= 2 ? std::min<std::size_t>(stem.size(), 2) : std::min(size - 1, kMostStartBytes);
  std::uint64_t start = 0;
  for (const char c : stem.substr(0, size)) start = start << 8U | static_cast<unsigned char>(c);
  const std::uint64_t bit = bit_of(start, bits.size());
  bits[bit / 64].bits |= std::uint64_t{1} << bit % 64;
}

bool may_have_stem(std::span<const StemBits> bits, std::string_view word) {
  if (bits.empty()) return false;
  std::uint64_t start = 0;
  std::uint64_t found = 0;
  for (std::size_t at = 0; at < std::min(word.size(), kMostStartBytes); ++at) {
    start = start << 8U | static_cast<unsigned char>(word[at]);
    const std::uint64_t bit = bit_of(start, bits.size());
    if (at > 0 || word.size() == 1) found |= bits[bit / 64].bits >> bit % 64;
  }
  return (found & 1U) != 0;
}

}  // namespace burgh
