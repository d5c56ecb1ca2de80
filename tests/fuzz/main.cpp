// libFuzzer's entry points. It passes over flags with two dashes, which are ours:
//
//   --harness=NAME     which harness to run
//   --seeds=FOLDER     first write its seeds there
//   --cpu-seconds=N    stop after this much of the processor's time
//   --replay           take every step for every input

#include <sys/time.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>

#include "harness.hpp"
#include "runtime/core/files.hpp"

namespace burgh::fuzz {
namespace {

/// Of the processor's time, since libFuzzer's own limit is on the wall's clock and so fails on a busy machine.
constexpr int kLongestInputS = 10;

Harness* running = nullptr;
bool is_replay = false;
double most_cpu_s = 0;

void time_out(int /*signal*/) {
  expect(false, "an input takes under ten seconds");
}

void set_deadline(int seconds) {
  const itimerval deadline{.it_value = {.tv_sec = seconds}};
  setitimer(ITIMER_PROF, &deadline, nullptr);
}

void start(std::span<char*> arguments) {
  std::map<std::string, std::string> flags;
  for (const std::string argument : arguments) {
    flags[argument.substr(0, argument.find('='))] = argument.substr(argument.find('=') + 1);
  }
  const std::map<std::string, Harness& (*)()> harnesses{
      {"gates", gates_harness},       {"levels", levels_harness}, {"pack", pack_harness}, {"po", po_harness},
      {"requests", requests_harness}, {"save", save_harness},     {"talk", talk_harness}, {"town", town_harness}};
  expect(harnesses.contains(flags["--harness"]), "--harness names a harness");
  running = &harnesses.at(flags["--harness"])();
  is_replay = flags.contains("--replay");
  if (flags.contains("--cpu-seconds")) most_cpu_s = std::stod(flags["--cpu-seconds"]);
  if (flags.contains("--seeds")) {
    int number = 0;
    for (const std::string& seed : running->seeds()) {
      const auto file = std::filesystem::path(flags["--seeds"]) / ("seed-" + std::to_string(++number));
      expect(write_file(file, bytes_of(seed)).has_value(), "a seed can be written", file.string());
    }
  }
  std::signal(SIGPROF, time_out);
}

}  // namespace

void expect(bool holds, std::string_view promise, std::string_view detail) {
  if (holds) return;
  std::fprintf(stderr, "BROKEN PROMISE: %.*s\n%.*s\n", static_cast<int>(promise.size()), promise.data(),
               static_cast<int>(detail.size()), detail.empty() ? "" : detail.data());
  std::abort();
}

bool is_chosen(std::string_view input, unsigned share) {
  return is_replay || hash_text(input) % share == 0;
}

}  // namespace burgh::fuzz

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): they are libFuzzer's

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  burgh::fuzz::start({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace burgh::fuzz;
  set_deadline(kLongestInputS);
  running->run({reinterpret_cast<const char*>(data), size});
  set_deadline(0);
  // libFuzzer takes this signal as a request to print its figures and stop.
  if (most_cpu_s > 0 && static_cast<double>(std::clock()) >= most_cpu_s * CLOCKS_PER_SEC) std::raise(SIGUSR1);
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  std::string input(data, data + size);
  burgh::Random random(seed, 0, "mutation");
  burgh::fuzz::running->mutate(input, random);
  input.resize(std::clamp<std::size_t>(input.size(), 1, most));
  return std::ranges::copy(input, data).out - data;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
