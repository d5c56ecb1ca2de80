#include "talk/peer.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "harness/towns.hpp"

namespace burgh::bench {
namespace {

void run_node(std::string script, std::string folder) {
  std::string node = "node";
  const std::array<char*, 4> arguments{node.data(), script.data(), folder.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, node.c_str(), nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0) {
    throw std::runtime_error("node could not run " + script);
  }
}

}  // namespace

double run_rivescript(std::span<const Subject> subjects, std::span<const Line> lines, Triggers triggers) {
  const std::filesystem::path peer = BURGH_PEER_DIR;
  if (!std::filesystem::exists(peer / "node_modules" / "rivescript")) {
    throw std::runtime_error("RiveScript is not installed; ./dev bench talk installs it");
  }
  const std::filesystem::path folder = town_folder("rivescript");
  std::string rive = "+ *\n- I know nothing of that.\n";
  for (const Subject& subject : subjects) {
    rive += fmt::format("\n+ {0} ({1}|{2}) {0}\n- {3}\n- {4}\n", triggers == Triggers::kAnywhere ? "[*]" : "",
                        subject.keywords[0], subject.keywords[1], subject.answers[0], subject.answers[1]);
  }
  std::string typed;
  for (const Line& line : lines) typed += line.text + '\n';
  write_text(folder / "topics.rive", rive);
  write_text(folder / "lines.txt", typed);
  run_node(peer / "run.mjs", folder);

  std::istringstream replies(read_text(folder / "replies.txt"));
  std::string reply;
  std::getline(replies, reply);
  const double seconds = std::stod(reply);
  for (const Line& line : lines) {
    std::getline(replies, reply);
    const bool is_within_reach = triggers == Triggers::kAnywhere || line.text == subjects[line.subject].keywords[0];
    if (line.kind == Line::Kind::kExact && is_within_reach && !subjects[line.subject].has_answer(reply)) {
      throw std::runtime_error(fmt::format("RiveScript answered \"{}\" with \"{}\"", line.text, reply));
    }
  }
  return seconds;
}

}  // namespace burgh::bench
