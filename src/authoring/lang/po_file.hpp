#pragma once

// gettext's PO format. Reading a file and writing it again keeps all but how its lines were wrapped.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

struct PoEntry {
  std::optional<std::string> context;
  std::string source;
  std::string text;
  std::optional<std::string> source_plural;
  std::vector<std::string> further_plurals;  ///< `msgstr[1]` and on.
  std::optional<std::string> former_source;  ///< `#| msgid`: what was translated, before it was reworded.
  std::vector<std::string> remarks;          ///< The translator's comments.
  std::vector<std::string> notes;            ///< `#.`
  std::vector<std::string> references;       ///< `#:`
  std::vector<std::string> flags;            ///< But for `fuzzy`.
  bool is_fuzzy = false;
  bool is_obsolete = false;
  int line = 1;  ///< Of its `msgstr`.
};

struct PoFile {
  PoEntry header;
  std::vector<PoEntry> entries;
};

/// `text` is as `read_source` gives it. Nothing after an error.
[[nodiscard]] std::optional<PoFile> parse_po(std::string_view text, const std::string& file, Diagnostics& diagnostics);
[[nodiscard]] std::optional<PoFile> read_po(const std::filesystem::path& file, Diagnostics& diagnostics);
[[nodiscard]] std::string write_po(const PoFile& po);

}  // namespace burgh
