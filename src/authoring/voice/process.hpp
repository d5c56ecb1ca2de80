#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "runtime/core/result.hpp"

namespace burgh {

/// The files that stand for a process's standard streams.
struct Streams {
  std::filesystem::path input;
  std::filesystem::path output;
  std::filesystem::path errors;
};

/// Runs a program from `PATH` to its end, with no shell. Fails unless it exits with 0 in time, and with
/// `Fault::kNotFound` if it cannot be started.
[[nodiscard]] Result<void> run_process(std::vector<std::string> arguments, const Streams& streams,
                                       std::chrono::seconds limit);

}  // namespace burgh
