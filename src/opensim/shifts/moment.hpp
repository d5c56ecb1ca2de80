#pragma once

#include <cstdint>
#include <optional>

#include "opensim/actors/settings.hpp"
#include "runtime/core/time.hpp"

namespace burgh::opensim {

/// World days of one length from one epoch, as the sun and a town have.
struct SteadyDays {
  TimeMs length_ms = 0;
  TimeMs epoch_ms = 0;
};

struct WallTime {
  int seconds = 0;  ///< Since midnight.
  bool is_summer = false;
};

/// When something will happen.
struct Due {
  int wall_s = 0;
  std::int64_t in_s = 0;  ///< Real seconds, rounded up.
};

/// One moment, on the wall clocks and in the world.
class Moment {
 public:
  /// `wall_s` replaces the time of day. With no `steady` days, the wall clock's frames are the world's days.
  Moment(const Settings& settings, const RegionSettings& region, std::optional<SteadyDays> steady, TimeMs now_ms,
         std::optional<int> wall_s);

  /// Of a world time that is counted from the start of this world day, and may run past its end.
  [[nodiscard]] Due due(std::int64_t world_s) const;
  [[nodiscard]] Due due_at(TimeMs time_ms) const;
  [[nodiscard]] WallTime london() const;
  /// World days since 1970, with no restart at New Year, on a clock whose days are `day_ms` long.
  [[nodiscard]] TimeMs endless_ms(TimeMs day_ms) const;

  TimeMs now_ms = 0;
  WallTime wall;
  TimeMs frame_ms = 0;
  int frames = 1;  ///< In a real day.
  int frame = 0;
  std::int64_t world_day = 0;
  int world_s = 0;

 private:
  const Settings* settings_;
  const RegionSettings* region_;
  std::optional<SteadyDays> steady_;
  cctz::civil_day date_;
  std::int64_t endless_day_ = 0;
};

}  // namespace burgh::opensim
