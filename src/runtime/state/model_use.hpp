#pragma once

#include <cstdint>

#include "runtime/core/result.hpp"
#include "runtime/core/time.hpp"
#include "runtime/state/row.hpp"

namespace burgh {

/// How much one player, or the whole town, has asked of the language model.
///
/// A budget is money, so its day is 24 hours of the caller's clock and not the town's.
class ModelUse {
 public:
  /// When the count of this moment goes back to 0.
  [[nodiscard]] static TimeMs day_end(TimeMs time_ms) { return (floor_div(time_ms, kDayMs) + 1) * kDayMs; }

  [[nodiscard]] std::uint32_t prompts(TimeMs time_ms) const;
  void spend(TimeMs time_ms);

  /// The kill switch, which only the town's has.
  [[nodiscard]] bool is_off() const { return is_off_; }
  void set_off(bool off);

  /// Gives false, and changes nothing, for any other kind of row.
  [[nodiscard]] Result<bool> apply_row(const Row& row);
  void write_rows(Which which, RowSink& sink) const;
  [[nodiscard]] bool has_changes() const { return added_ != 0 || switched_; }
  void clear_changes();

 private:
  static constexpr TimeMs kDayMs = 86'400'000;

  /// A replica whose clock is behind at midnight must not begin yesterday again.
  [[nodiscard]] bool counts_for(TimeMs time_ms) const {
    return end_ms_ == day_end(time_ms) || end_ms_ == day_end(time_ms) + kDayMs;
  }

  double prompts_ = 0;
  TimeMs end_ms_ = -kNever;  ///< Of the day that is counted.
  bool is_off_ = false;

  double added_ = 0;  ///< These three are since a host last took the changes.
  bool began_day_ = false;
  bool switched_ = false;
};

}  // namespace burgh
