#include <fmt/core.h>

#include "authoring/starter/starter.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

int run_new(const Arguments& arguments) {
  const std::string folder = arguments.text("DIR");
  if (folder.empty()) wrong_usage("DIR is empty");
  const Result<void> written = write_starter_town(folder);
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
  fmt::print(
      "Made a small town in {0}. Start with its town.yaml, and try:\n\n"
      "  burgh check {0}\n  burgh where {0} --time 09:00\n  burgh talk {0} odile\n  burgh map {0} -o town.svg\n",
      printable(shell_word(folder)));
  return kDone;
}

}  // namespace

Command new_command() {
  return {"new", "Start a town", {{"DIR", "", "The folder to write it in", Option::kRequired}}, run_new};
}

}  // namespace burgh::cli
