#include "authoring/town/cache_folder.hpp"

#include <cstdlib>

namespace burgh {
namespace {

std::filesystem::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path cache_folder() {
  if (auto chosen = from_environment("BURGH_CACHE_DIR"); !chosen.empty()) return chosen;
  // The XDG rules say to ignore a relative path.
  for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    if (const auto caches = from_environment(name); caches.is_absolute()) return caches / "burgh";
  }
  const std::filesystem::path home = from_environment("HOME");
  return home.is_absolute() ? home / ".cache" / "burgh" : std::filesystem::path();
}

}  // namespace burgh
