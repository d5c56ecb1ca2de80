#include "runtime/talk/keywords.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "runtime/pack/pack_builder.hpp"

namespace burgh {
namespace {

std::uint32_t check_of(std::uint64_t hash) {
  return static_cast<std::uint32_t>(hash >> 32U);
}

}  // namespace

Ref<KeywordSet> bake_keywords(std::span<const NewKeyword> keywords, PackBuilder& builder) {
  if (keywords.empty()) return {};
  KeywordSet set;
  std::vector<Keyword> plain;
  std::vector<Keyword> wildcards;
  // At most half full, so that a miss ends soon.
  std::vector<KeywordSlot> slots(std::bit_ceil(keywords.size() * 2));
  const std::size_t first = builder.all<Keyword>().size();
  for (const NewKeyword& keyword : keywords) {
    (keyword.is_wildcard ? wildcards : plain).push_back({builder.text(keyword.words), keyword.topic});
    if (keyword.is_wildcard) continue;
    const std::uint64_t hash = hash_phrase(keyword.words);
    std::size_t at = hash % slots.size();
    while (slots[at].keyword) at = (at + 1) % slots.size();
    slots[at] = {check_of(hash), Ref<Keyword>::at(first + plain.size() - 1)};
    set.most_words = std::max(set.most_words, static_cast<std::uint32_t>(std::ranges::count(keyword.words, ' ') + 1));
  }
  set.plain = builder.add_all(plain);
  set.wildcards = builder.add_all(wildcards);
  set.slots = builder.add_all(slots);
  return builder.add(set);
}

Ref<Topic> find_keyword(const Pack& pack, const KeywordSet& set, std::string_view words, std::uint64_t hash) {
  const std::span<const KeywordSlot> slots = pack[set.slots];
  for (std::size_t step = 0; step < slots.size(); ++step) {
    const KeywordSlot& slot = slots[(hash + step) & (slots.size() - 1)];
    if (!slot.keyword) break;
    if (slot.check == check_of(hash) && pack[pack[slot.keyword].words] == words) return pack[slot.keyword].topic;
  }
  return {};
}

}  // namespace burgh
