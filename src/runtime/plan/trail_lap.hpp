#pragma once

#include <cstddef>
#include <vector>

#include "runtime/nav/navigator.hpp"
#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh {

/// A trail walked there and back at one pace, which all who travel it so share.
class TrailLap {
 public:
  /// A point of the lap.
  struct Point {
    Spot spot;
    TimeMs moment_ms = 0;   ///< Into the lap.
    std::size_t stage = 0;  ///< It lies between this stop and the next.
  };

  TrailLap(const Pack& pack, Navigator& navigator, const Movement& movement);

  /// Appends her legs from one stop until she leaves the next. The lap repeats for ever, at a phase set by her id.
  void write(const Stay& stay, TimeMs time_ms, Legs& legs) const;
  /// How far into the lap someone is at a moment. `who` is the hash of her id.
  [[nodiscard]] TimeMs moment_ms(std::uint64_t seed, std::uint64_t who, TimeMs time_ms) const;

  /// The point nearest to `at`, in the same direction of travel as the moment `like_ms`.
  [[nodiscard]] Point nearest(Vec3 at, TimeMs like_ms = 0) const;
  /// The stop from which she sets off on the stage that holds a point.
  [[nodiscard]] Point stop_before(const Point& point) const;

  [[nodiscard]] const std::vector<Spot>& stops() const { return stops_; }
  [[nodiscard]] const Legs& legs() const { return legs_; }
  /// At least 1.
  [[nodiscard]] TimeMs lap_ms() const { return departures_ms_.back(); }

 private:
  /// The number of the last departure by a moment of the lap.
  [[nodiscard]] std::size_t departure_at(TimeMs moment_ms) const;
  [[nodiscard]] Point point_at(TimeMs moment_ms) const;

  std::vector<Spot> stops_;
  Legs legs_;
  std::vector<TimeMs> departures_ms_;  ///< From each stop, outward and then homeward, and last the lap's end.
};

/// The movement of a wayfarer; none for anyone else.
[[nodiscard]] Ref<Movement> travel_of(const Pack& pack, const Persona& persona);

}  // namespace burgh
