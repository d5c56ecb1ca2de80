#pragma once

// Every text of a town that can be translated.

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/talk/written_talk.hpp"

namespace burgh {

class Pack;

struct Message {
  enum class Kind {
    kLine,      ///< `index` is a beat's,
    kKeywords,  ///< a topic's,
    kLabel,
    kStranger,  ///< a script's,
    kName,      ///< a persona's,
    kJob,
    kHealth,
    kPlace,   ///< a place's,
    kPhrase,  ///< a `Phrase`,
    kWords,   ///< or the number of a `Stock` meaning's bit.
  };
  Kind kind = Kind::kLine;
  std::uint32_t index = 0;
  std::string context;  ///< Its `msgctxt`, which for a line is its id.
  std::string text;
  Location where;
  bool is_shipped = false;  ///< Burgh wrote it, in English.
  std::string speakers;
  std::string topic;
  std::vector<std::string> notes;            ///< The writer's.
  std::vector<std::string> former_contexts;  ///< From `was`.
  int unstamped_line = 0;                    ///< Of a line with no id in its file: where its text ends.
  bool is_neighbours = false;                ///< A line of the `neighbour` script, which Burgh may have translated.

  [[nodiscard]] bool is_built_in() const { return kind == Kind::kPhrase || kind == Kind::kWords; }
};

struct LanguageFile {
  std::string tag;
  std::filesystem::path path;
};

struct Catalog {
  std::filesystem::path folder;     ///< The town's.
  std::string language;             ///< The town's own.
  std::vector<LanguageFile> files;  ///< In order of tag, so `de` comes before `de-AT`.
  std::vector<Message> messages;

  [[nodiscard]] std::filesystem::path language_folder() const {
    return files.empty() ? folder / "lang" : files.front().path.parent_path();
  }
};

/// The town's tag, as `canonical_tag` spells it.
[[nodiscard]] std::string own_language(const Pack& town);
/// `de` for `de-AT` or `de`.
[[nodiscard]] inline std::string_view base_language(std::string_view tag) {
  return tag.substr(0, tag.find('-'));
}

/// `personas` and `places` say where each was written.
[[nodiscard]] std::vector<Message> list_messages(const Pack& town, const WrittenTalk& talk,
                                                 std::span<const Location> personas, std::span<const Location> places);

}  // namespace burgh
