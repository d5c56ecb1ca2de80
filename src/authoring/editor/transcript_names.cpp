#include "authoring/editor/transcript_names.hpp"

#include <algorithm>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/source/source_lines.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/talk/compile_script.hpp"
#include "authoring/talk/talk_syntax.hpp"
#include "authoring/town/town_files.hpp"

namespace burgh::editor {
namespace {

constexpr std::string_view kTranscriptExtension = ".transcript";

/// Takes the first word off the text.
std::string take_word(Snippet& text) {
  const std::size_t end = std::min(text.text.find_first_of(" \t"), text.text.size());
  std::string word = text.text.substr(0, end);
  text = text.part(end);
  return word;
}

void note_command(Snippet rest) {
  std::string word = take_word(rest);
  if (word == "/expect") {
    word = take_word(rest);
    word = "/" + (word == "not" ? take_word(rest) : word);
  }
  const auto note = [&](std::string_view kind, const std::string& name) {
    if (!name.empty()) NamesSeen::note(kind, name, NameUse::Role::kReads, rest.where);
  };
  const auto before = [&](std::string_view signs) { return rest.text.substr(0, rest.text.find_first_of(signs)); };
  if (word == "/talk") note("character", rest.text);
  if (word == "/flag" || word == "/fact") note(word.substr(1), before(" \t=!<>"));
  if (word == "/cue" && rest.text.starts_with('@')) note("topic", topic_key(before(" \t")));
  if (word != "/choose" && word != "/option" && (word != "/topic" || rest.text == "none")) return;
  rest.text.find('?') != std::string::npos ? note("question", before("?")) : note("topic", topic_key(rest.text));
}

}  // namespace

bool is_transcript(std::string_view file) {
  return lower_ascii(file).ends_with(kTranscriptExtension);
}

void note_transcript_names(const std::filesystem::path& town) {
  Diagnostics left_to_the_tests;
  for (const TownFile& file : list_files(town, "tests", {kTranscriptExtension}, left_to_the_tests)) {
    Location where{file.path.string(), 0};
    const std::string text = read_source(file.path, where, left_to_the_tests).value_or("");
    for (const std::string_view line : split_lines(text)) {
      ++where.line;
      const Snippet command = Snippet{std::string(line), where}.part(0);
      if (command.text.starts_with('/')) note_command(command);
    }
  }
}

}  // namespace burgh::editor
