#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "authoring/lang/catalog.hpp"
#include "authoring/lang/po_file.hpp"

namespace burgh {

/// Finds a message's entry in a PO file that may be older than the town. Both must outlast it.
class EntryFinder {
 public:
  enum class Obsolete { kPassOver, kRevive };

  EntryFinder(const PoFile& po, const Catalog& catalog, Obsolete obsolete);

  /// By its context, else by a former one, else one of the same text that belongs to no other message. A translated
  /// entry comes before a blank one. Null for none.
  [[nodiscard]] const PoEntry* find(const Message& message) const;

 private:
  using Entries = std::multimap<std::string_view, const PoEntry*>;

  Entries by_context_;
  Entries strays_;  ///< By their source.
};

/// Whether it has more than spaces.
[[nodiscard]] bool is_translated(const PoEntry& entry);

}  // namespace burgh
