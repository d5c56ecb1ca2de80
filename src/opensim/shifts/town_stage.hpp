#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "burgh/burgh.hpp"
#include "opensim/actors/names.hpp"
#include "opensim/shifts/stage.hpp"

namespace burgh::opensim {

/// A town's residents as actors. It is good until the town has another pack, or other residents.
struct TownCast {
  explicit TownCast(const World& world);

  std::vector<Billing> billings;
  NameIndex names;
};

/// One map of a town as a region. An entry is the next few minutes of her route.
class TownStage final : public Stage {
 public:
  TownStage(const World& world, const TownCast& cast, std::uint32_t map, const RegionPoint& origin, const Moment& now)
      : Stage(now), world_(world), cast_(cast), map_(map), origin_(origin) {}

  [[nodiscard]] std::size_t size() const override { return cast_.billings.size(); }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const override { return cast_.names.find(name); }
  [[nodiscard]] const Billing& billing(std::size_t index) const override { return cast_.billings[index]; }
  [[nodiscard]] Presence presence(std::size_t index) const override;
  [[nodiscard]] Part part(std::size_t index, std::size_t room) override;
  [[nodiscard]] Acquaintance acquaintance(std::size_t index) const override;

 private:
  [[nodiscard]] bool is_here(const burgh_status& status) const;
  [[nodiscard]] TimeMs horizon_ms() const;
  [[nodiscard]] int world_s(TimeMs time_ms) const;
  [[nodiscard]] std::string place_text(const burgh_vec3& position) const;
  /// Writes her actions, and gives the time at which they run out.
  TimeMs write_actions(burgh_resident resident, const burgh_status& first, std::size_t room);

  const World& world_;
  const TownCast& cast_;
  std::uint32_t map_;
  RegionPoint origin_;
  std::string start_, type_, pos_, rot_, actions_, next_start_, outfit_, profile_;
};

}  // namespace burgh::opensim
