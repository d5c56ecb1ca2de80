#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "burgh/burgh.hpp"
#include "server/keeper/player_view.hpp"

namespace burgh::server {

/// Where a client asks about. The map is known by its id, which outlasts a reload.
struct Viewpoint {
  burgh_vec3 position{};
  std::optional<std::string> map;
  float radius_m = 0;
  std::string player;  ///< Empty for none.
};

/// Writes who is near, for one world. Each resident's JSON is kept for as long as it is true, but for her position and
/// whether the player has met her, so that most of a reply is copied.
class Listing {
 public:
  /// What follows is about this look, until the next.
  void look(const World& world, const Viewpoint& viewpoint, std::int64_t now_ms);

  [[nodiscard]] std::uint32_t map() const { return map_; }
  [[nodiscard]] std::span<const burgh_sighting> sightings() const { return sightings_; }
  /// The piles on the ground, as a JSON array.
  [[nodiscard]] const std::string& loot() const { return loot_; }
  [[nodiscard]] const std::string& id_of(const burgh_sighting& seen) const { return kept_[seen.resident.slot].id; }
  /// Appends `"server_time_ms":T,"npcs":[...],"arriving":[...]` for some of the sightings. `view` may be null.
  void write(std::string& json, std::span<const burgh_sighting> sightings, const PlayerView* view) const;

  /// Stamps mean nothing from one pack to the next.
  void forget() { *this = {}; }

 private:
  struct Kept {
    std::uint64_t stamp = 0;
    bool moves = false;
    std::string json;  ///< Up to her position's first number or, unless she moves, to its end.
    std::string id;
  };

  void keep(const World& world, std::size_t index);

  std::int64_t now_ms_ = 0;
  std::uint32_t map_ = 0;
  std::vector<burgh_sighting> sightings_;
  std::string loot_;
  std::vector<Kept> kept_;  ///< By slot.
  std::size_t kept_bytes_ = 0;
};

}  // namespace burgh::server
