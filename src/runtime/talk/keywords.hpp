#pragma once

// The hash tables of keywords: how the compiler bakes them and how the runtime reads them.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "runtime/core/hash.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {

class PackBuilder;

/// The hash of a phrase with one more word. That of no words is 0.
constexpr std::uint64_t extend_phrase(std::uint64_t phrase_hash, std::uint64_t word_hash) {
  return phrase_hash * 0x9e3779b97f4a7c15U + word_hash;
}

/// Of words with one space between them.
constexpr std::uint64_t hash_phrase(std::string_view words) {
  std::uint64_t hash = 0;
  for (std::size_t space = words.find(' '); space != words.npos; space = words.find(' ')) {
    hash = extend_phrase(hash, hash_text(words.substr(0, space)));
    words.remove_prefix(space + 1);
  }
  return extend_phrase(hash, hash_text(words));
}

struct NewKeyword {
  std::string words;
  Ref<Topic> topic;
  bool is_wildcard = false;
};

/// No two of the keywords have the same words.
[[nodiscard]] Ref<KeywordSet> bake_keywords(std::span<const NewKeyword> keywords, PackBuilder& builder);

/// The topic of the plain keyword with these words, whose `hash_phrase` is `hash`, or none.
[[nodiscard]] Ref<Topic> find_keyword(const Pack& pack, const KeywordSet& set, std::string_view words,
                                      std::uint64_t hash);

}  // namespace burgh
