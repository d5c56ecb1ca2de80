#pragma once

// What every benchmark shares: its flags, its meters and its report.

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burgh::bench {

/// Where other people's files are looked for: `../shared/data`, from the top of the sources.
std::filesystem::path default_data_folder();

struct Flags {
  bool json = false;
  bool small = false;  ///< A moment's run that shows that the benchmark works. Its figures mean nothing.
  bool full = false;   ///< A slow peer runs the whole workload, and not a sample of it.
  std::filesystem::path data = default_data_folder();
};

/// Prints figures as they come, and keeps them for the last line.
class Report {
 public:
  static void heading(std::string_view text);
  void add(std::string_view key, std::string_view label, double value, std::string_view unit = "");
  /// `{"ratio": R, ...}`, or without the ratio if there is none.
  [[nodiscard]] std::string json(std::optional<double> ratio) const;

 private:
  std::string members_;
};

/// Gives how many times faster Burgh is than its peer, if it has one. It throws if it fails.
using Benchmark = std::function<std::optional<double>(const Flags& flags, Report& report)>;

/// The whole of `main`.
int run(int argc, char** argv, const Benchmark& benchmark);

/// The processor time that this thread has used.
double cpu_seconds();

template <class Work>
double cpu_seconds_of(const Work& work) {
  const double start = cpu_seconds();
  work();
  return cpu_seconds() - start;
}

/// The bytes that the allocator has handed out and not had back, with its own overhead.
std::size_t heap_bytes();

double mean(std::span<const double> values);
/// The value that this share of the values does not exceed.
double percentile(std::vector<double> values, double share);

}  // namespace burgh::bench
