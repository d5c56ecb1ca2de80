#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/nav/navigator.hpp"
#include "runtime/plan/leg.hpp"
#include "runtime/plan/stay.hpp"

namespace burgh {

/// A patrol's loop about one place, which all who walk it share.
class PatrolLoop {
 public:
  struct Post {
    std::size_t waypoint = 0;
    Path from_centre;
    Path from_previous;
    TimeMs centre_ms = 0;  ///< How long `from_centre` takes.
    TimeMs leave_ms = 0;   ///< Into the lap.
  };

  /// A waypoint off the ground moves to the ground nearby. One that cannot be reached is left out.
  PatrolLoop(const Pack& pack, Navigator& navigator, const Movement& movement, Spot centre);
  /// A loop through spots on the ground, of which the first is the centre.
  PatrolLoop(const Pack& pack, Navigator& navigator, std::span<const Spot> spots, float speed_m_s, TimeMs pause_ms);

  /// Appends the stretch of her legs that holds `time_ms`. The loop runs for ever, at a phase set by her id; a stay
  /// joins it at the first post that she can make, and leaves it at the last from which she is back in time.
  void write(const Stay& stay, TimeMs time_ms, Legs& legs) const;

  [[nodiscard]] const std::vector<Post>& posts() const { return posts_; }

 private:
  void add_post(Navigator& navigator, std::size_t waypoint, Spot centre, Spot spot);
  /// Joins the posts into a lap.
  void close(Navigator& navigator);

  /// Visits to posts are numbered through all time.
  [[nodiscard]] const Post& post(std::int64_t visit) const { return posts_[floor_mod(visit, std::ssize(posts_))]; }
  [[nodiscard]] TimeMs leave_ms(std::int64_t visit) const;
  /// The first visit that ends after this time since the loop's origin.
  [[nodiscard]] std::int64_t visit_at(TimeMs since_ms) const;

  const Pack* pack_;
  float speed_m_s_;
  TimeMs pause_ms_;
  TimeMs lap_ms_ = 0;
  std::vector<Post> posts_;
};

}  // namespace burgh
