#include "server/desk/draft.hpp"

#include "authoring/source/source_lines.hpp"
#include "server/http/response.hpp"
#include "server/story/asking.hpp"

namespace burgh::server::desk {

Draft Draft::of(const JsonValue& object) {
  constexpr std::int64_t kMostLines = 100'000'000;
  Draft draft{object["path"].text(), object["version"].text_if_given(), object["text"].text_if_given()};
  if (draft.text.has_value() == object["edits"].given()) bad_request("give either `text` or `edits`");
  if (draft.text) return draft;
  if (!draft.version) bad_request("`edits` need the `version` that they were made to");
  for (const JsonValue& edit : object["edits"].items()) {
    refuse_other_keys(edit, "an edit", {"line", "remove", "insert"});
    Edit& own = draft.edits.emplace_back();
    own.line = edit["line"].integer(1, kMostLines);
    own.remove = edit["remove"].integer(0, kMostLines);
    for (const JsonValue& line : edit["insert"].items()) own.insert.push_back(line.text());
  }
  return draft;
}

std::string Draft::applied_to(std::string_view base) const {
  if (text) return *text;
  const std::vector<std::string_view> lines = split_lines(base);
  std::string result;
  std::size_t next = 0;
  const auto copy_up_to = [&](std::size_t end) {
    for (; next < end; ++next) result.append(lines[next]).append("\n");
  };
  for (const Edit& edit : edits) {
    if (edit.line - 1 < next || edit.line - 1 + edit.remove > lines.size()) {
      bad_request("`edits` must be in order, apart, and within the file's " + std::to_string(lines.size()) + " lines");
    }
    copy_up_to(edit.line - 1);
    for (const std::string& line : edit.insert) result.append(line).append("\n");
    next += edit.remove;
  }
  copy_up_to(lines.size());
  if (!result.empty()) result.pop_back();
  return result;
}

std::string Draft::text_in(const TownFolder& folder) const {
  return text ? *text : applied_to(folder.read(path, version.value_or("")).text);
}

}  // namespace burgh::server::desk
