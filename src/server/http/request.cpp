#include "server/http/request.hpp"

#include <charconv>
#include <stdexcept>

#include "server/http/json_writer.hpp"
#include "server/http/response.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kLongestPlayerBytes = 255;

}  // namespace

std::string unescape(std::string_view text, bool plus_is_space) {
  std::string plain;
  bool ascii = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%') {
      const char* digits = text.data() + i + 1;
      if (i + 2 >= text.size() || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
        bad_request("a % in the address must be followed by two hexadecimal digits");
      }
      i += 2;
    } else if (byte == '+' && plus_is_space) {
      byte = ' ';
    }
    if (byte == 0) bad_request("the address holds a NUL");
    ascii = ascii && byte < 0x80;
    plain += static_cast<char>(byte);
  }
  if (!ascii && !is_utf8(plain)) bad_request("the address is not UTF-8");
  return plain;
}

const std::string& Request::part(std::string_view name) const {
  for (const auto& [known, value] : parts) {
    if (known == name) return value;
  }
  throw std::logic_error("the route has no part " + std::string(name));
}

std::optional<std::string> Request::text(std::string_view name) const {
  std::optional<std::string> found;
  for (std::size_t start = 0; start < query.size();) {
    const std::string_view pair = query.substr(start, query.find('&', start) - start);
    start += pair.size() + 1;
    if (!pair.starts_with(name) || (pair.size() > name.size() && pair[name.size()] != '=')) continue;
    if (found) bad_request(std::string(name) + " is given twice");
    found = unescape(pair.substr(std::min(pair.size(), name.size() + 1)), true);
  }
  return found;
}

std::optional<double> Request::number(std::string_view name, double least, double most) const {
  const std::optional<std::string> given = text(name);
  if (!given) return std::nullopt;
  double value = 0;
  const auto [end, error] = std::from_chars(given->data(), given->data() + given->size(), value);
  if (error == std::errc() && end == given->data() + given->size() && value >= least && value <= most) return value;
  bad_request(std::string(name) + " must be a number from " + JsonWriter().number(least).take() + " to " +
              JsonWriter().number(most).take());
}

std::string Request::player(std::optional<std::string> named) const {
  if (caller.access == Access::kPlayer) {
    if (named && *named != caller.player) throw Refusal{403, "forbidden", "this token is for another player"};
    return caller.player;
  }
  if (!named) bad_request("player is missing");
  if (named->empty() || named->size() > kLongestPlayerBytes || named->find('\0') != std::string::npos) {
    bad_request("player must be 1 to 255 bytes of text");
  }
  return std::move(*named);
}

}  // namespace burgh::server
