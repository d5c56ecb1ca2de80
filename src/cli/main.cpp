#include <cerrno>
#include <cstdio>
#include <exception>
#include <system_error>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

int report(const Failure& failure, const Arguments& arguments) {
  std::fputs(fmt::format("burgh: {}\n", printable(failure.message)).c_str(), stderr);
  if (arguments.has("--json") && std::ferror(stdout) == 0) {
    Json json;
    json.open_object().key("error").open_object();
    json.key("code").string(failure.code).key("message").string(failure.message);
    json.close_object().close_object().print();
  }
  return failure.status;
}

int run(const Command& command, const Arguments& arguments) {
  try {
    const int status = command.run(arguments);
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return status;
  } catch (const Failure& failure) {
    return report(failure, arguments);
  } catch (const std::exception& error) {
    return report({kBadInput, "failed", error.what()}, arguments);
  }
}

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands{new_command(),   generate_command(), check_command(), build_command(), ground_command(),
                                map_command(),   path_command(),     where_command(), why_command(),   route_command(),
                                sim_command(),   talk_command(),     test_command(),  graph_command(), lang_command(),
                                voice_command(), lsp_command()};
  for (const Command& command : opensim_commands()) commands.push_back(command);
#ifdef BURGH_HAS_SERVER
  commands.push_back(misses_command());
  commands.push_back(serve_command());
#endif
  commands.push_back(completion_command());
  commands.push_back(man_command());
  return commands;
}

}  // namespace burgh::cli

int main(int argc, char** argv) {
  using namespace burgh::cli;
  const std::vector<Command> commands = all_commands();
  const Request request = parse_command_line(commands, argc, argv);
  return request.command == nullptr ? request.status : run(*request.command, request.arguments);
}
