#include "authoring/source/source_lines.hpp"

#include <algorithm>
#include <filesystem>

#include "authoring/source/source_text.hpp"

namespace burgh {
namespace {

bool starts_letter(char byte) {
  return (byte & 0xC0) != 0x80;
}

}  // namespace

FileKind kind_of_file(std::string_view name) {
  std::string extension(name.substr(std::min(name.rfind('.'), name.size())));
  for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (extension == ".talk") return FileKind::kTalk;
  return extension == ".yaml" || extension == ".yml" ? FileKind::kYaml : FileKind::kOther;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t end = text.find('\n'); end != text.npos; end = text.find('\n')) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  lines.push_back(text);
  return lines;
}

int column_at(std::string_view line, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count_if(line.substr(0, offset), starts_letter));
}

std::size_t offset_at(std::string_view line, int column) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (starts_letter(line[at]) && --column <= 0) return at;
  }
  return line.size();
}

int end_column(std::string_view line, int column) {
  constexpr std::string_view kOpeners = "[{\"'";
  constexpr std::string_view kClosers = "]}\"'";
  const std::size_t start = offset_at(line, column);
  if (start == line.size()) return column;
  std::size_t end = line.find_last_not_of(" \t") + 1;
  if (const std::size_t bracket = kOpeners.find(line[start]); bracket != kOpeners.npos) {
    end = std::min(line.find(kClosers[bracket], start + 1), end - 1) + 1;
  } else if (start != line.find_first_not_of(" \t") || std::string_view("=-+").find(line[start]) == line.npos) {
    end = std::min(line.find_first_of(" \t,;)]}\"", start + 1), end);
    if (end > start + 1 && line[end - 1] == ':') --end;
  }
  return std::max(column + 1, column_at(line, end));
}

std::optional<std::string_view> SourceLines::line(const Location& where) {
  const auto [file, is_new] = files_.try_emplace(where.file);
  Text& text = file->second;
  if (std::error_code fault; is_new && std::filesystem::is_regular_file(where.file, fault)) {
    Diagnostics ignored;
    if (std::optional<std::string> whole = read_source(where.file, where, ignored)) {
      text.whole = std::move(*whole);
      text.lines = split_lines(text.whole);
    }
  }
  if (where.line < 1 || where.line > std::ssize(text.lines)) return std::nullopt;
  return text.lines[where.line - 1];
}

}  // namespace burgh
