#include "authoring/source/uri.hpp"

#include <charconv>

#include <fmt/core.h>

namespace burgh {

std::string percent_encoded(std::string_view path) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._~-";
  std::string encoded;
  for (const char byte : path) {
    encoded += kPlain.find(byte) != kPlain.npos ? std::string(1, byte)
                                                : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return encoded;
}

std::string file_uri(const std::filesystem::path& path) {
  const std::string text = path.generic_string();
  return (text.starts_with('/') ? "file://" : "file:///") + percent_encoded(text);
}

std::optional<std::filesystem::path> path_of_uri(std::string_view uri) {
  if (!uri.starts_with("file:/")) return std::nullopt;
  uri.remove_prefix(uri.starts_with("file://localhost/") ? 16 : uri.starts_with("file://") ? 7 : 5);
  if (!uri.starts_with('/')) return std::nullopt;
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned char byte = uri[at];
    if (byte == '%') {
      if (at + 2 >= uri.size() || std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16).ptr != &uri[at + 1] + 2)
        return std::nullopt;
      at += 2;
    }
    if (byte == 0) return std::nullopt;
    path += static_cast<char>(byte);
  }
  // A Windows drive follows a slash.
  std::filesystem::path after_slash(path.substr(1));
  return (after_slash.has_root_name() ? after_slash : std::filesystem::path(path)).lexically_normal();
}

}  // namespace burgh
