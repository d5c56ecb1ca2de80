#include "authoring/voice/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <csignal>
#include <system_error>
#include <thread>

#include <fmt/core.h>

namespace burgh {

Result<void> run_process(std::vector<std::string> arguments, const Streams& streams, std::chrono::seconds limit) {
  using namespace std::chrono_literals;
  const std::string& program = arguments.front();
  std::vector<char*> argv(arguments.size() + 1);
  std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, streams.input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams.output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams.errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child = 0;
  const int fault = posix_spawnp(&child, program.c_str(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (fault != 0)
    return fail(Fault::kNotFound, fmt::format("cannot run {}: {}", program, std::generic_category().message(fault)));

  const auto deadline = std::chrono::steady_clock::now() + limit;
  int status = 0;
  for (auto pause = 1ms; waitpid(child, &status, WNOHANG) == 0; pause = std::min(pause + 1ms, 50ms)) {
    if (std::chrono::steady_clock::now() > deadline) {
      kill(child, SIGKILL);
      waitpid(child, &status, 0);
      return fail(Fault::kIo, fmt::format("{} took more than {} s", program, limit.count()));
    }
    std::this_thread::sleep_for(pause);
  }
  if (WIFSIGNALED(status)) return fail(Fault::kIo, fmt::format("{} was ended by signal {}", program, WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0) return fail(Fault::kIo, fmt::format("{} exited with {}", program, WEXITSTATUS(status)));
  return {};
}

}  // namespace burgh
