#include "harness/harness.hpp"

#include <malloc.h>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <stdexcept>

#include <fmt/core.h>

namespace burgh::bench {
namespace {

std::string figure(double value) {
  if (!std::isfinite(value)) throw std::runtime_error("a measurement is not a number");
  return std::abs(value) >= 1000 ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value);
}

}  // namespace

std::filesystem::path default_data_folder() {
  return std::filesystem::path(BURGH_SOURCE_DIR).parent_path() / "shared" / "data";
}

void Report::heading(std::string_view text) {
  fmt::print("\n{}\n", text);
  std::fflush(stdout);
}

void Report::add(std::string_view key, std::string_view label, double value, std::string_view unit) {
  fmt::print("  {:<60}{:>10} {}\n", label, figure(value), unit);
  std::fflush(stdout);
  members_ += fmt::format(", \"{}\": {}", key, figure(value));
}

std::string Report::json(std::optional<double> ratio) const {
  return "{" + (ratio ? "\"ratio\": " + figure(*ratio) + members_ : members_.substr(2)) + "}";
}

int run(int argc, char** argv, const Benchmark& benchmark) {
  Flags flags;
  for (const std::string_view flag : std::span(argv, argc).subspan(1)) {
    if (flag == "--json") {
      flags.json = true;
    } else if (flag == "--small") {
      flags.small = true;
    } else if (flag == "--full") {
      flags.full = true;
    } else if (flag.starts_with("--data=")) {
      flags.data = flag.substr(flag.find('=') + 1);
    } else {
      fmt::print(stderr, "Usage: {} [--json] [--full] [--small] [--data=FOLDER]\n", argv[0]);
      return 2;
    }
  }
  try {
    Report report;
    const std::optional<double> ratio = benchmark(flags, report);
    if (ratio) fmt::print("\nBurgh is {} times as fast as its peer.\n", figure(*ratio));
    if (flags.json) fmt::print("{}\n", report.json(ratio));
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "The benchmark failed: {}\n", error.what());
    return 1;
  }
}

double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

std::size_t heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

double mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double percentile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

}  // namespace burgh::bench
