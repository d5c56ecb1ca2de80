#include "authoring/voice/actor_script.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <tuple>

namespace burgh {
namespace {

void write_script_row(std::string& out, std::initializer_list<std::string_view> cells) {
  for (const std::string_view& cell : cells) {
    out += &cell == cells.begin() ? "\"" : ",\"";
    // A spreadsheet would run it as a formula.
    if (cell.find_first_of("=+-@\t\r") == 0) out += '\'';
    for (const char letter : cell) out.append(letter == '"' ? 2 : 1, letter);
    out += '"';
  }
  out += "\r\n";
}

std::string joined_with(std::span<const std::string> parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : between).append(part);
  return text;
}

}  // namespace

std::string write_actor_script(std::span<const ClipState> clips, const Catalog& catalog) {
  std::map<std::string_view, std::size_t> positions;
  for (const Message& message : catalog.messages) positions.emplace(message.context, positions.size());
  std::vector<std::tuple<std::string_view, std::string_view, std::size_t, const ClipState*>> rows;
  for (const ClipState& clip : clips) {
    const auto found = positions.find(clip.wanted->line_id);
    rows.emplace_back(clip.wanted->language, clip.wanted->voice,
                      found != positions.end() ? found->second : catalog.messages.size(), &clip);
  }
  std::ranges::sort(rows);

  // The mark tells a spreadsheet that this is UTF-8.
  std::string out = "\xEF\xBB\xBF";
  write_script_row(out, {"language", "voice", "speaker", "topic", "text", "note", "line_id", "state", "file"});
  const Message unwritten;
  for (const auto& [language, voice, position, clip] : rows) {
    const WantedClip& line = *clip->wanted;
    const Message& message = position < catalog.messages.size() ? catalog.messages[position] : unwritten;
    write_script_row(out, {language, voice, joined_with(line.speakers, ", "), message.topic, line.words,
                           joined_with(message.notes, " "), line.line_id, name_of(clip->kind),
                           clip_file("", line.key).generic_string()});
  }
  return out;
}

}  // namespace burgh
