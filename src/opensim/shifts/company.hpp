#pragma once

#include <optional>
#include <string>
#include <vector>

#include "opensim/actors/actor_folder.hpp"
#include "opensim/shifts/stage.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh::opensim {

/// An actor, ready to be asked about. Her cycle is a pack's schedule, and what replies say of her is JSON already.
class Performer {
 public:
  Performer(const RegionFiles& region, const ActorFile& file);

  [[nodiscard]] Part part(const Moment& moment) const;
  [[nodiscard]] Presence presence(const Moment& moment) const;
  [[nodiscard]] Acquaintance acquaintance(const Moment& moment) const;
  /// The same at a world time, but for when her next entry is due. That is in `next_s`, from the start of the day.
  [[nodiscard]] Part part_at(std::int64_t world_day, int world_s, std::int64_t& next_s) const;

  Billing billing;
  std::string talker;  ///< Her id in the talk pack.

 private:
  struct Line {
    std::int64_t shift = 0;
    std::int64_t action = 0;
    int start_s = 0;
    bool is_gone = false;
    std::string start, type, pos, rot, actions;
  };

  void check() const;

  std::string fault_;
  bool keepalive_ = false;
  std::optional<Pack> pack_;
  std::vector<Line> lines_;  ///< One for each entry of the pack.
  std::vector<Acquaintance> acquaintance_;
};

/// The actors of every region of a folder. It never changes, so any thread may read it.
class Company {
 public:
  struct Region {
    std::string name;
    RegionSettings settings;
    std::vector<Performer> performers;
    NameIndex names;
  };

  explicit Company(const ActorFolder& folder);

  /// Null for none.
  [[nodiscard]] const Region* find(std::string_view region) const;
  [[nodiscard]] const std::vector<Region>& regions() const { return regions_; }

  const Settings settings;

 private:
  std::vector<Region> regions_;
  NameIndex names_;
};

class ActorStage final : public Stage {
 public:
  ActorStage(const Company::Region& region, const Moment& now) : Stage(now), region_(region) {}

  [[nodiscard]] std::size_t size() const override { return region_.performers.size(); }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const override {
    return region_.names.find(name);
  }
  [[nodiscard]] const Billing& billing(std::size_t index) const override { return at(index).billing; }
  [[nodiscard]] Presence presence(std::size_t index) const override { return at(index).presence(moment); }
  [[nodiscard]] Part part(std::size_t index, std::size_t /*room*/) override { return at(index).part(moment); }
  [[nodiscard]] Acquaintance acquaintance(std::size_t index) const override { return at(index).acquaintance(moment); }

 private:
  [[nodiscard]] const Performer& at(std::size_t index) const { return region_.performers[index]; }

  const Company::Region& region_;
};

}  // namespace burgh::opensim
