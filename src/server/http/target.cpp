#include "server/http/target.hpp"

#include <strings.h>
#include <algorithm>
#include <charconv>

namespace burgh::server {
namespace {

bool is_unreserved(unsigned char byte) {
  const int lower = byte | 0x20;
  return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '-' || byte == '.' || byte == '_' ||
         byte == '~';
}

void unescape_unreserved(std::string& target) {
  std::string plain;
  std::size_t copied = 0;
  for (std::size_t at = target.find('%'); at != std::string::npos && at + 2 < target.size();
       at = target.find('%', at + 3)) {
    const char* digits = target.data() + at + 1;
    unsigned char byte = 0;
    // Whatever reads this one refuses it. Going on could make a sound escape of it.
    if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) break;
    if (!is_unreserved(byte)) continue;
    plain.append(target, copied, at - copied).push_back(static_cast<char>(byte));
    copied = at + 3;
  }
  if (copied != 0) target = plain.append(target, copied);
}

}  // namespace

void take_host_from(std::string& target, std::string& host) {
  if (target.starts_with('/')) return;
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (strncasecmp(target.c_str(), scheme.data(), scheme.size()) != 0) continue;
    const std::size_t end = std::min(target.find_first_of("/?", scheme.size()), target.size());
    host = target.substr(scheme.size(), end - scheme.size());
    target.erase(0, end);
    if (!target.starts_with('/')) target.insert(0, "/");
  }
}

void set_target(Request& request, std::string& target) {
  unescape_unreserved(target);
  const std::string_view whole = target;
  request.path = whole.substr(0, whole.find('?'));
  request.query = whole.substr(std::min(request.path.size() + 1, whole.size()));
}

}  // namespace burgh::server
