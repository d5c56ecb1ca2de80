#pragma once

// Brings PO files up to date with a town.

#include <filesystem>
#include <string_view>
#include <vector>

#include "authoring/lang/catalog.hpp"
#include "authoring/lang/po_file.hpp"

namespace burgh {

/// An entry for each message, with the translations of `old`. Those that the town has no more use for come last, as
/// obsolete. With no tag, it is the template.
[[nodiscard]] PoFile merge_po(const Catalog& catalog, std::string_view town_name, std::string_view tag,
                              const PoFile& old);

/// Merges `lang/messages.pot` and each of the catalog's files, which need not exist yet. One that cannot be read is
/// reported and left alone, as is one that needs no change. Gives those that were written.
std::vector<std::filesystem::path> merge_language_files(const Catalog& catalog, std::string_view town_name,
                                                        Diagnostics& diagnostics);

}  // namespace burgh
