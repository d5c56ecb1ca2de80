#pragma once

// The piles of `burgh sim --drop`, and what becomes of them.

#include <cstdint>
#include <string>
#include <vector>

#include "burgh/burgh.hpp"
#include "cli/command.hpp"
#include "cli/json.hpp"

namespace burgh::cli {

Option drop_option();

class SimLoot {
 public:
  /// Drops the piles that the options give.
  SimLoot(const Arguments& arguments, World& world, std::int64_t time_ms);

  /// Prints what has happened to each since the last call.
  void print(std::int64_t time_ms);
  /// Adds `loot` and `stock` to a sample, if anything was dropped.
  void add_to(Json& json, std::int64_t time_ms) const;

 private:
  struct Told {
    std::uint64_t pile = 0;
    enum class Stage : std::uint8_t { kNothing, kDropped, kPickedUp, kDelivered } stage = Stage::kNothing;
    std::string finder;
    std::string shop;
  };

  [[nodiscard]] std::string name_of(const std::string& id) const;

  World& world_;
  std::vector<Told> told_;
};

}  // namespace burgh::cli
