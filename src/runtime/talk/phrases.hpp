#pragma once

// Hash tables of phrases. The start of every longer phrase is in the table too, so most words cost one look.

#include <cstdint>
#include <span>

#include "runtime/pack/match_records.hpp"
#include "runtime/talk/keywords.hpp"

namespace burgh {

using PhraseTable = std::span<const PhraseSlot>;

/// Where the search for a phrase begins.
constexpr std::size_t first_slot(std::uint64_t hash, std::size_t slot_count) {
  return (hash >> 32U) * slot_count >> 32U;
}

/// Calls `found(value)` for each value of the phrase, and tells whether a longer phrase begins with it.
template <class Found>
bool look_up(PhraseTable table, std::uint64_t hash, const Found& found) {
  bool goes_on = false;
  std::size_t at = first_slot(hash, table.size());
  for (std::size_t left = table.size(); left > 0 && table[at].value != PhraseSlot::kEmpty; --left) {
    const PhraseSlot& slot = table[at];
    if (slot.hash_low == static_cast<std::uint32_t>(hash) && slot.hash_high == hash >> 32U) {
      if (slot.value == PhraseSlot::kGoesOn) {
        goes_on = true;
      } else {
        found(slot.value);
      }
    }
    if (++at == table.size()) at = 0;
  }
  return goes_on;
}

/// Some words of a line.
struct Stretch {
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] std::size_t end() const { return first + count; }
  [[nodiscard]] bool covers(Stretch other) const { return first <= other.first && other.end() <= end(); }
};

/// Calls `found(stretch, value)` for each phrase that starts at the `first` of the words' hashes, the shortest first.
/// A hash of zero is in no phrase.
template <class Found>
void find_phrases_at(PhraseTable table, std::span<const std::uint64_t> words, std::size_t first, const Found& found) {
  std::uint64_t hash = 0;
  for (std::size_t last = first; last < words.size() && words[last] != 0; ++last) {
    hash = extend_phrase(hash, words[last]);
    if (!look_up(table, hash, [&](std::uint32_t value) { found(Stretch{first, last - first + 1}, value); })) return;
  }
}

template <class Found>
void find_phrases(PhraseTable table, std::span<const std::uint64_t> words, const Found& found) {
  if (table.empty()) return;
  for (std::size_t first = 0; first < words.size(); ++first) find_phrases_at(table, words, first, found);
}

}  // namespace burgh
