#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/http/metric_text.hpp"
#include "server/http/routes.hpp"

namespace burgh::server {

/// A count that one thread keeps and any may read.
class Tally {
 public:
  void add(std::int64_t amount = 1) { value_.store(value() + amount, std::memory_order_relaxed); }
  [[nodiscard]] std::int64_t value() const { return value_.load(std::memory_order_relaxed); }

 private:
  std::atomic<std::int64_t> value_ = 0;
};

/// What one thread has served.
struct Traffic {
  static constexpr std::array kBucketsMs{0.1, 0.25, 1.0, 2.5, 10.0, 25.0, 100.0, 250.0, 1000.0, 2500.0};

  struct OfRoute {
    std::array<Tally, 600> by_status;
    std::array<Tally, kBucketsMs.size() + 1> by_time;
    Tally total_ns;
  };

  /// One more is for requests that have no route.
  explicit Traffic(std::size_t route_count) : routes(route_count + 1) {}

  void count(std::size_t route, int status, double took_ms);

  std::vector<OfRoute> routes;
  Tally sockets;
  Tally pushes;
  Tally timeouts;
};

/// Prometheus's text.
std::string traffic_text(std::span<const Traffic* const> threads, std::span<const Route> routes);

}  // namespace burgh::server
