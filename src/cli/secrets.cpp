#include "cli/secrets.hpp"

#include <algorithm>
#include <cstdlib>

#include "runtime/core/files.hpp"

namespace burgh::cli {

std::optional<std::string> environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

std::optional<std::string> key_from_file(const Arguments& arguments, std::string_view option,
                                         std::optional<std::string> otherwise) {
  std::optional<std::string> key = std::move(otherwise);
  if (arguments.has(option)) {
    const Result<Bytes> bytes = read_file(arguments.text(option));
    if (!bytes) throw Failure{kBadInput, "unreadable-file", bytes.error().message};
    key.emplace(reinterpret_cast<const char*>(bytes->data()), bytes->size());
    if (key->starts_with("\xEF\xBB\xBF")) key->erase(0, 3);
  }
  if (!key) return key;
  key->erase(key->find_last_not_of(" \t\r\n") + 1);
  return key->erase(0, key->find_first_not_of(" \t\r\n"));
}

bool is_sendable_key(std::string_view key) {
  return std::ranges::all_of(key, [](char c) { return c > ' ' && c <= '~'; });
}

}  // namespace burgh::cli
