#pragma once

// From a location back to the text that stands there.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/location.hpp"

namespace burgh {

enum class FileKind { kTalk, kYaml, kOther };

/// By the name's extension, in any case.
[[nodiscard]] FileKind kind_of_file(std::string_view name);

/// At least one, without their ends.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);
/// The column, in letters from 1, of a byte of the line.
[[nodiscard]] int column_at(std::string_view line, std::size_t offset);
/// The byte at which a column starts, or the line's size.
[[nodiscard]] std::size_t offset_at(std::string_view line, int column);
/// The column after what a diagnostic at this column is about: a word, a link, a quotation or the rest of the line.
[[nodiscard]] int end_column(std::string_view line, int column);

/// Reads files as they are asked for, as `read_source` does.
class SourceLines {
 public:
  /// Nothing when the file or the line is not there. It lasts as long as this does.
  [[nodiscard]] std::optional<std::string_view> line(const Location& where);

 private:
  struct Text {
    std::string whole;
    std::vector<std::string_view> lines;
  };

  std::map<std::string, Text> files_;
};

}  // namespace burgh
