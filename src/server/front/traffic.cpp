#include "server/front/traffic.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace burgh::server {

void Traffic::count(std::size_t route, int status, double took_ms) {
  OfRoute& counts = routes[route];
  counts.by_status[std::clamp(status, 0, 599)].add();
  counts.by_time[std::ranges::lower_bound(kBucketsMs, took_ms) - kBucketsMs.begin()].add();
  counts.total_ns.add(static_cast<std::int64_t>(took_ms * 1e6));
}

std::string traffic_text(std::span<const Traffic* const> threads, std::span<const Route> routes) {
  const auto sum = [&](auto pick) {
    std::int64_t total = 0;
    for (const Traffic* traffic : threads) total += pick(*traffic).value();
    return total;
  };
  std::string counts = metric_heading("burgh_requests_total", "counter", "Requests answered, by HTTP or WebSocket.");
  std::string times = metric_heading("burgh_request_seconds", "histogram", "From a whole request to its reply.");
  for (std::size_t i = 0; i <= routes.size(); ++i) {
    const std::string labels =
        i < routes.size() ? fmt::format(R"(method="{}",route="{}")", routes[i].method, routes[i].path) : "route=\"\"";
    for (std::size_t status = 100; status < 600; ++status) {
      const std::int64_t count = sum([&](const Traffic& one) -> auto& { return one.routes[i].by_status[status]; });
      if (count > 0) counts += fmt::format("burgh_requests_total{{{},status=\"{}\"}} {}\n", labels, status, count);
    }
    std::string buckets;
    std::int64_t count = 0;
    for (std::size_t bucket = 0; bucket <= Traffic::kBucketsMs.size(); ++bucket) {
      count += sum([&](const Traffic& one) -> auto& { return one.routes[i].by_time[bucket]; });
      const std::string most =
          bucket < Traffic::kBucketsMs.size() ? fmt::format("{}", Traffic::kBucketsMs[bucket] / 1000) : "+Inf";
      buckets += fmt::format("burgh_request_seconds_bucket{{{},le=\"{}\"}} {}\n", labels, most, count);
    }
    if (count == 0) continue;
    const auto total_ns = static_cast<double>(sum([&](const Traffic& one) -> auto& { return one.routes[i].total_ns; }));
    times += buckets + fmt::format("burgh_request_seconds_sum{{{0}}} {1}\nburgh_request_seconds_count{{{0}}} {2}\n",
                                   labels, total_ns / 1e9, count);
  }
  const auto total = [&](Tally Traffic::*tally) {
    return static_cast<double>(sum([&](const Traffic& one) -> auto& { return one.*tally; }));
  };
  return counts + times + metric_text("burgh_websockets", "gauge", "Open WebSockets.", total(&Traffic::sockets)) +
         metric_text("burgh_pushes_total", "counter", "Messages pushed.", total(&Traffic::pushes)) +
         metric_text("burgh_timeouts_total", "counter", "Clients dropped as idle or slow.", total(&Traffic::timeouts));
}

}  // namespace burgh::server
