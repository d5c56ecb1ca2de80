#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "authoring/bake/bake.hpp"
#include "authoring/bake/patch.hpp"

namespace burgh::bake {

/// The place in the cache folder for what one level bakes to. With no folder it holds nothing.
class CacheEntry {
 public:
  CacheEntry(const Level& level, const BakeSettings& settings);

  [[nodiscard]] std::optional<Baked> read() const;
  /// Also removes the entries that have gone unused for longest, once the folder has grown large.
  void write(const Baked& baked) const;

 private:
  std::uint64_t key_ = 0;
  std::filesystem::path path_;
};

}  // namespace burgh::bake
