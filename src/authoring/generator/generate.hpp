#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/result.hpp"

namespace burgh {

struct GenerateOptions {
  static constexpr int kMostPeople = 200'000;
  static constexpr int kMostTowns = 200;

  int people = 1;  ///< Residents of every kind: wayfarers and animals too.
  int towns = 1;   ///< No more than `people`, since each has a shopkeeper.
  std::int64_t seed = 0;
  std::function<void(std::string_view task, std::size_t done, std::size_t total)> progress;
};

struct GeneratedTown {
  std::string name;
  int people = 0;
  int animals = 0;
  int buildings = 0;
};

struct GeneratedWorld {
  std::vector<GeneratedTown> towns;
  int wayfarers = 0;
  int day_length_s = 0;
  std::string shopkeeper;  ///< The id of someone to talk to first.
  int market_x_m = 0;      ///< Of the first town.
  int market_z_m = 0;
};

/// Writes a town's folder, which depends on the three numbers alone. It overwrites nothing.
[[nodiscard]] Result<GeneratedWorld> generate_town(const std::filesystem::path& folder, const GenerateOptions& options);

}  // namespace burgh
