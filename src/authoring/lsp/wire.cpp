#include "authoring/lsp/wire.hpp"

#include <algorithm>
#include <charconv>
#include <istream>
#include <ostream>
#include <stdexcept>

#include "authoring/source/source_lines.hpp"
#include "authoring/yaml/value.hpp"

namespace burgh::lsp {
namespace {

constexpr const char* kLengthHeader = "Content-Length";
constexpr std::size_t kMostBytes = std::size_t{256} << 20U;

/// A letter of four bytes takes two units. Bytes that carry a letter on take none.
int units_of(char byte) {
  return (byte & 0xC0) == 0x80 ? 0 : (byte & 0xF8) == 0xF0 ? 2 : 1;
}

}  // namespace

std::optional<std::string> read_message(std::istream& input) {
  std::optional<std::size_t> size;
  for (std::string header; std::getline(input, header);) {
    if (header.ends_with('\r')) header.pop_back();
    const std::size_t colon = header.find(':');
    if (header.empty() && size) {
      std::string body(*size, '\0');
      if (!input.read(body.data(), std::ssize(body))) break;
      return body;
    }
    if (colon == std::string::npos)
      throw std::runtime_error("expected a Content-Length header; an editor runs this command");
    if (yaml::lower_ascii(header.substr(0, colon)) != yaml::lower_ascii(kLengthHeader)) continue;
    const char* const end = header.data() + header.size();
    const char* const digits = header.data() + std::min(header.find_first_not_of(' ', colon + 1), header.size());
    const auto [stop, fault] = std::from_chars(digits, end, size.emplace());
    if (fault != std::errc() || stop != end || *size > kMostBytes)
      throw std::runtime_error("a message's Content-Length is not a number of up to 256 MiB");
  }
  return std::nullopt;
}

void write_message(std::ostream& output, std::string_view body) {
  output << kLengthHeader << ": " << std::to_string(body.size()) << "\r\n\r\n" << body << std::flush;
}

int units_before(std::string_view line, int column) {
  int units = 0;
  for (const char byte : line.substr(0, offset_at(line, column))) units += units_of(byte);
  return units;
}

int column_after(std::string_view line, int units) {
  int column = 1;
  for (const char byte : line) {
    units -= units_of(byte);
    if (units < 0) break;
    column += units_of(byte) > 0 ? 1 : 0;
  }
  return column;
}

}  // namespace burgh::lsp
