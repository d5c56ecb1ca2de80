#pragma once

#include <chrono>
#include <cstdint>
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
      : offset_ms_(start_ms ? *start_ms - unix_time_ms() : 0) {}

  [[nodiscard]] std::int64_t now_ms() const { return unix_time_ms() + offset_ms_; }

 private:
  std::int64_t offset_ms_;
};

}  // namespace burgh::server
