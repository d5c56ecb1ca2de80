#include "authoring/bake/cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <functional>
#include <tuple>

#include "runtime/core/files.hpp"
#include "runtime/core/hash.hpp"

namespace burgh::bake {
namespace {

namespace fs = std::filesystem;

/// Raise this whenever the same level would bake to other records.
constexpr std::uint64_t kRecipe = 4;
constexpr std::string_view kExtension = ".ground";
constexpr std::size_t kMostEntries = 2'048;
constexpr std::uintmax_t kMostBytes = 256U << 20U;
constexpr std::chrono::days kLongestUnused{30};

struct Header {
  std::uint64_t checksum = 0;  ///< Of everything after it.
  std::uint64_t key = 0;
  std::array<std::uint64_t, 4> counts{};
  double cell_m = 0;
};

template <class List>
std::span<const std::byte> bytes_of(const List& list) {
  return std::as_bytes(std::span(list));
}

template <class BakedGround, class Visit>
void each_list(BakedGround& baked, Visit&& visit) {
  visit(0, baked.faces);
  visit(1, baked.edges);
  visit(2, baked.floors);
  visit(3, baked.floor_uses);
}

std::uint64_t key_of(const Level& level, const BakeSettings& settings) {
  std::uint64_t key = kRecipe;
  const auto add = [&](const auto& list) { key = combine(combine(key, list.size()), checksum(bytes_of(list))); };
  add(std::array{settings.walker.radius_m, settings.walker.height_m, settings.walker.step_m, level.tile_m});
  add(level.vertices);
  add(level.triangles);
  for (const Area& area : level.areas) {
    add(std::array{static_cast<float>(area.kind), area.cost, area.bottom_m, area.top_m});
    add(area.outline);
  }
  for (const Threshold& door : settings.thresholds) {
    add(std::array{door.left, door.right, Vec3{door.has_height ? 1.0F : 0.0F}});
  }
  return key;
}

void prune(const fs::path& folder) {
  std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> entries;
  std::error_code error;
  for (fs::directory_iterator file(folder, error); !error && file != fs::directory_iterator(); file.increment(error)) {
    if (file->path().extension() != kExtension) continue;
    std::error_code no_time;
    std::error_code no_size;
    entries.emplace_back(file->last_write_time(no_time), file->file_size(no_size), file->path());
    if (no_time || no_size) entries.pop_back();
  }
  std::ranges::sort(entries, std::greater());
  std::uintmax_t total = 0;
  for (std::size_t i = 1; i < entries.size(); ++i) {
    const auto& [used, size, path] = entries[i];
    total += size;
    if (i >= kMostEntries || total > kMostBytes || used < fs::file_time_type::clock::now() - kLongestUnused) {
      fs::remove(path, error);
    }
  }
}

}  // namespace

CacheEntry::CacheEntry(const Level& level, const BakeSettings& settings) {
  if (settings.cache_folder.empty()) return;
  key_ = key_of(level, settings);
  path_ = settings.cache_folder / fmt::format("{:016x}{}", key_, kExtension);
}

std::optional<Baked> CacheEntry::read() const {
  if (path_.empty()) return std::nullopt;
  const Result<Bytes> bytes = read_file(path_);
  Header header;
  if (!bytes || bytes->size() < sizeof header) return std::nullopt;
  std::memcpy(&header, bytes->data(), sizeof header);
  if (header.key != key_ || header.checksum != checksum(std::span(*bytes).subspan(sizeof header.checksum))) return {};
  Baked baked{.cell_m = static_cast<float>(header.cell_m)};
  std::span<const std::byte> rest = std::span(*bytes).subspan(sizeof header);
  bool whole = true;
  each_list(baked, [&](std::size_t number, auto& list) {
    whole = whole && header.counts[number] <= rest.size() / sizeof list[0];
    if (!whole) return;
    list.resize(header.counts[number]);
    const std::span<std::byte> target = std::as_writable_bytes(std::span(list));
    std::ranges::copy(rest.first(target.size()), target.begin());
    rest = rest.subspan(target.size());
  });
  if (!whole) return std::nullopt;
  std::error_code ignored;
  fs::last_write_time(path_, fs::file_time_type::clock::now(), ignored);
  return baked;
}

void CacheEntry::write(const Baked& baked) const {
  if (path_.empty()) return;
  Header header{.key = key_, .cell_m = baked.cell_m};
  Bytes bytes(sizeof header);
  each_list(baked, [&](std::size_t number, const auto& list) {
    header.counts[number] = list.size();
    bytes.insert(bytes.end(), bytes_of(list).begin(), bytes_of(list).end());
  });
  std::memcpy(bytes.data(), &header, sizeof header);
  header.checksum = checksum(std::span(bytes).subspan(sizeof header.checksum));
  std::memcpy(bytes.data(), &header, sizeof header);
  std::error_code ignored;
  fs::create_directories(path_.parent_path(), ignored);
  if (write_file(path_, bytes)) prune(path_.parent_path());
}

}  // namespace burgh::bake
