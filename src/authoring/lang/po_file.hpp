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
  std::optional<std::string> former_context;
  std::optional<std::string> former_plural;
  std::vector<std::string> remarks;     ///< The translator's comments.
  std::vector<std::string> notes;       ///< `#.`
  std::vector<std::string> references;  ///< `#:`
  std::vector<std::string> flags;       ///< But for `fuzzy`.
  bool is_fuzzy = false;
  bool is_obsolete = false;
  int line = 1;  ///< Of its `msgstr`.

  /// Fuzzy, and not merely because its own source was reworded: a translator's draft, or what `msgmerge` has guessed
  /// from another entry.
  [[nodiscard]] bool is_draft() const {
    return is_fuzzy && (!former_source || (former_context && former_context != context));
  }
};

struct PoFile {
  PoEntry header;
  std::vector<PoEntry> entries;
  std::vector<std::string> closing_remarks;  ///< After the last entry.
  std::string charset = "UTF-8";             ///< That it was read in.
  bool has_crlf = false;
};

/// `text` is as `read_source` gives it. Nothing after an error. `charset` is that of the bytes that escapes spell.
[[nodiscard]] std::optional<PoFile> parse_po(std::string_view text, const std::string& file, Diagnostics& diagnostics,
                                             const std::string& charset = "UTF-8");
[[nodiscard]] std::optional<PoFile> read_po(const std::filesystem::path& file, Diagnostics& diagnostics);
/// In UTF-8, with `\n`.
[[nodiscard]] std::string write_po(const PoFile& po);

}  // namespace burgh
