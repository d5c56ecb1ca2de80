#pragma once

#include <filesystem>
#include <string_view>

namespace burgh::editor {

[[nodiscard]] bool is_transcript(std::string_view file);

/// Tells `NamesSeen` of the people, topics, questions, flags and facts that the commands of a town's transcripts name.
void note_transcript_names(const std::filesystem::path& town);

}  // namespace burgh::editor
