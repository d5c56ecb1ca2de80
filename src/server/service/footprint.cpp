#include "server/service/footprint.hpp"

#include <strings.h>
#include <sys/stat.h>
#include <algorithm>

#include "runtime/core/hash.hpp"

namespace burgh::server {
namespace {

namespace fs = std::filesystem;

/// Of the names that a town, or a folder of actors, could be made from.
std::int64_t hash_of_sources(const fs::path& folder) {
  static constexpr std::array kSources{".yaml", ".yml", ".talk", ".po", ".json", ".wav"};
  std::uint64_t sum = 1;
  std::error_code fault;
  for (fs::directory_iterator it(folder, fault); !fault && it != fs::directory_iterator(); it.increment(fault)) {
    const std::string name = it->path().filename().string();
    const auto ends_it = [&](const char* source) { return strcasecmp(it->path().extension().c_str(), source) == 0; };
    std::error_code ignored;
    if (!name.starts_with('.') && (std::ranges::any_of(kSources, ends_it) || it->is_directory(ignored))) {
      sum += hash_text(name);
    }
  }
  return static_cast<std::int64_t>(sum);
}

}  // namespace

void Footprint::add(const fs::path& path) {
  if (stamps_.contains(path)) return;
  Stamp& stamp = stamps_[path];
  struct stat found {};
  if (stat(path.c_str(), &found) != 0) return;
  std::error_code ignored;
  // The inode and the time of change show a file that was swapped for one with the same date.
  stamp = S_ISDIR(found.st_mode) ? Stamp{hash_of_sources(path)}
                                 : Stamp{fs::last_write_time(path, ignored).time_since_epoch().count(), found.st_size,
                                         static_cast<std::int64_t>(found.st_ino), found.st_ctime};
}

Footprint Footprint::again() const {
  Footprint now;
  for (const auto& [path, stamp] : stamps_) now.add(path);
  return now;
}

}  // namespace burgh::server
