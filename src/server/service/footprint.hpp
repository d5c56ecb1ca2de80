#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>

namespace burgh::server {

/// The files and folders that a town was made from, as they were just before they were read. Nothing else is watched,
/// so a database or a log in the town's folder sets off no reload.
class Footprint {
 public:
  void add(const std::filesystem::path& path);
  /// The same files as they are now.
  [[nodiscard]] Footprint again() const;

  bool operator==(const Footprint&) const = default;

 private:
  /// Zeros for one that is not there.
  using Stamp = std::array<std::int64_t, 4>;

  std::map<std::filesystem::path, Stamp> stamps_;
};

}  // namespace burgh::server
