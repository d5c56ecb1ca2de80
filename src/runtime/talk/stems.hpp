#pragma once

// Snowball's stems. Packs store their hashes.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "runtime/pack/match_records.hpp"

struct sb_stemmer;

namespace burgh {

class Stemmer {
 public:
  /// By a code such as `de`. It costs nothing when the language is the same as before.
  void set_language(std::string_view language);
  /// Whether Snowball has the language.
  [[nodiscard]] bool works() const { return stemmer_ != nullptr; }
  /// Of a cleaned word. It lasts until the next call.
  [[nodiscard]] std::string_view stem(std::string_view word);

 private:
  struct Closer {
    void operator()(sb_stemmer* stemmer) const;
  };
  std::string language_;
  std::unique_ptr<sb_stemmer, Closer> stemmer_;
};

/// It differs from the hash of the same letters as a word, so that one table holds both.
[[nodiscard]] std::uint64_t hash_stem(std::string_view stem);

/// Notes how the words with this stem begin.
void add_stem(std::span<StemBits> bits, std::string_view stem);
/// False for most words whose stem was not added.
[[nodiscard]] bool may_have_stem(std::span<const StemBits> bits, std::string_view word);

}  // namespace burgh
