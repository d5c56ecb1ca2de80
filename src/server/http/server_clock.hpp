#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

namespace burgh::server {

inline std::int64_t unix_time_ms() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

/// Unix time, or a clock that runs on from `--start-ms`. Copies agree.
class ServerClock {
 public:
  explicit ServerClock(std::optional<std::int64_t> start_ms = {})
      : offset_ms_(std::make_shared<std::atomic<std::int64_t>>(start_ms ? *start_ms - unix_time_ms() : 0)) {}

  [[nodiscard]] std::int64_t now_ms() const { return unix_time_ms() + offset_ms_->load(std::memory_order_relaxed); }
  /// It runs on from there, in every copy.
  void set(std::int64_t time_ms) const { *offset_ms_ = time_ms - unix_time_ms(); }

 private:
  std::shared_ptr<std::atomic<std::int64_t>> offset_ms_;
};

}  // namespace burgh::server
