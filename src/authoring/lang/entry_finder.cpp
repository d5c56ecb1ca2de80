#include "authoring/lang/entry_finder.hpp"

#include <set>
#include <tuple>

namespace burgh {

EntryFinder::EntryFinder(const PoFile& po, const Catalog& catalog, Obsolete obsolete) {
  std::set<std::string_view> contexts;
  for (const Message& message : catalog.messages) contexts.insert(message.context);
  for (const PoEntry& entry : po.entries) {
    if (entry.source_plural || (entry.is_obsolete && obsolete == Obsolete::kPassOver)) continue;
    if (entry.context) by_context_.emplace(*entry.context, &entry);
    if ((entry.context && contexts.contains(*entry.context)) || !is_translated(entry)) continue;
    // Of the many that may share a source, only the first in use, or else the first, can be chosen.
    const auto rival = strays_.find(entry.source);
    if (rival == strays_.end()) {
      strays_.emplace(entry.source, &entry);
    } else if (rival->second->is_obsolete && !entry.is_obsolete) {
      rival->second = &entry;
    }
  }
}

const PoEntry* EntryFinder::find(const Message& message) const {
  const PoEntry* best = nullptr;
  const auto rank = [&](const PoEntry& entry) {
    return std::tuple(is_translated(entry), !entry.is_obsolete, entry.source == message.text);
  };
  const auto consider = [&](const Entries& entries, std::string_view key) {
    if (best != nullptr && is_translated(*best)) return;
    const auto [first, last] = entries.equal_range(key);
    for (auto at = first; at != last; ++at) {
      if (best == nullptr || rank(*at->second) > rank(*best)) best = at->second;
    }
  };
  consider(by_context_, message.context);
  for (const std::string& context : message.former_contexts) consider(by_context_, context);
  // A blank that is in its place may have been left so on purpose, so only an entry in use fills it.
  const PoEntry* own = best;
  consider(strays_, message.text);
  return own != nullptr && best->is_obsolete ? own : best;
}

bool is_translated(const PoEntry& entry) {
  std::string text = entry.text;
  std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; });
  return !Snippet{text}.part(0).text.empty();
}

}  // namespace burgh
