#pragma once

// What the game puts among the bodies. None of it is saved.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "runtime/pack/record.hpp"

namespace burgh::live {

/// A player or a camera.
struct Observer {
  Spot spot;
  bool has_height = true;
  float body_radius_m = 0;  ///< People keep clear of it. 0 for a camera.
  std::string player;
  std::string zone;  ///< Everyone who lists it has a body.
};

/// An upright box.
struct Solid {
  Spot base;  ///< The middle of its underside.
  Vec3 size_m;
  float yaw = 0;
};

/// A place that the town's files do not have.
struct Attraction {
  Spot spot;
  std::optional<float> yaw;
  float appeal = 0;
  std::uint32_t slots = 0;
};

/// Things that the game knows by a slot and a generation.
template <class T>
class Shelf {
 public:
  struct Key {
    std::uint32_t slot = 0;  ///< From 1.
    std::uint32_t generation = 0;

    bool operator==(const Key&) const = default;
  };

  Key add(T thing) {
    if (free_.empty()) {
      free_.push_back(static_cast<std::uint32_t>(slots_.size()));
      slots_.emplace_back();
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    slots_[index] = {std::move(thing), slots_[index].generation + 1, true};
    return {index + 1, slots_[index].generation};
  }

  [[nodiscard]] T* find(Key key) {
    const bool held =
        key.slot - 1 < slots_.size() && slots_[key.slot - 1].held && slots_[key.slot - 1].generation == key.generation;
    return held ? &slots_[key.slot - 1].thing : nullptr;
  }

  /// It must be there.
  void remove(Key key) {
    free_.push_back(key.slot - 1);
    slots_[key.slot - 1].held = false;
  }

  [[nodiscard]] std::size_t slot_count() const { return slots_.size(); }
  [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }

  /// Calls `visit(key, thing)` in order of slot.
  template <class Visit>
  void each(Visit visit) {
    for (std::uint32_t i = 0; i < slots_.size(); ++i) {
      if (slots_[i].held) visit(Key{i + 1, slots_[i].generation}, slots_[i].thing);
    }
  }

 private:
  struct Slot {
    T thing;
    std::uint32_t generation = 0;
    bool held = false;
  };

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_;
};

struct Settings {
  float radius_m = 60;
  float hysteresis_m = 10;
  std::uint32_t most_bodies = 1000;
  std::uint32_t spawns_per_tick = 8;
  bool everyone = false;
};

struct Scene {
  Settings settings;
  Shelf<Observer> observers;
  Shelf<Solid> solids;
  Shelf<Attraction> attractions;
};

}  // namespace burgh::live
