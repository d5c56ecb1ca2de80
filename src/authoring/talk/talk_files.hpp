#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "authoring/talk/talk_syntax.hpp"

namespace burgh {

struct TalkFile {
  std::string id;
  ScriptSyntax syntax;
  bool is_shipped = false;          ///< One of Burgh's archetypes, which the town includes.
  std::vector<std::size_t> layers;  ///< The positions of this file and of all that it includes. An earlier one wins.
};

/// The ids of Burgh's own scripts, which any town may include.
[[nodiscard]] std::vector<std::string> shipped_scripts();

/// Parses the `.talk` files under a folder, in order of id, and follows their includes. Those of Burgh's own
/// scripts that are `wanted` count as the town's. With `has_ties`, Burgh's `neighbour` is read too.
[[nodiscard]] std::vector<TalkFile> read_talk_files(const std::filesystem::path& folder, Diagnostics& diagnostics,
                                                    const std::vector<std::string>& wanted, bool has_ties = false);

}  // namespace burgh
