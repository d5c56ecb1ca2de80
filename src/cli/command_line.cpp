// The one file that includes CLI11, which is slow to compile.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "authoring/source/diagnostics.hpp"
#include "cli/command.hpp"

namespace burgh::cli {
namespace {

std::string last_name(const Option& option) {
  return option.name.substr(option.name.rfind(',') + 1);
}

void declare(CLI::App& app, const Option& option) {
  const bool is_flag = option.name.starts_with('-') && option.value.empty();
  CLI::Option* declared = is_flag ? app.add_flag(option.name)->disable_flag_override() : app.add_option(option.name);
  declared->description(option.help)->type_name(option.value)->required(option.need == Option::kRequired);
  if (option.need == Option::kRepeatable) declared->take_all();
  if (option.need == Option::kRepeatable && !option.name.starts_with('-'))
    declared->expected(1, -1)->allow_extra_args();
}

int refuse(const std::string& message, const std::string& command) {
  std::cerr << "burgh: " << message << "\nSee: burgh " << command << (command.empty() ? "" : " ") << "--help\n";
  return kWrongUsage;
}

}  // namespace

Request parse_command_line(const std::vector<Command>& commands, int argc, char** argv) {
  CLI::App app("Burgh gives a game its townspeople. TOWN is a town's folder or a built pack.", "burgh");
  app.set_version_flag("--version", "burgh " BURGH_VERSION);
  app.require_subcommand(0, 1);
  std::vector<std::string> names;
  std::map<std::string, CLI::App*> apps{{"", &app}};
  for (const Command& command : commands) {
    const std::size_t own = command.name.find(' ') + 1;
    CLI::App* parent = apps.at(command.name.substr(0, std::max<std::size_t>(own, 1) - 1));
    CLI::App* declared = apps[command.name] = parent->add_subcommand(command.name.substr(own), command.summary);
    for (const Option& option : command.options) declare(*declared, option);
    names.push_back(command.name);
  }

  std::string first = argc > 1 ? argv[1] : "";
  if (const auto group = std::ranges::find(commands, first, &Command::name); group != commands.end() && argc > 2) {
    const std::string both = first + ' ' + argv[2];
    if (apps.contains(both) || (group->run == nullptr && argv[2][0] != '-')) first = both;
  }
  const auto command = std::ranges::find(commands, first, &Command::name);
  if (command == commands.end() && !first.empty() && !first.starts_with('-')) {
    return {.status = refuse("there is no command \"" + first + "\"" + did_you_mean(first, names), "")};
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return {.status = app.exit(request)};
  } catch (const CLI::ParseError& error) {
    return {.status = refuse(error.what(), command == commands.end() ? "" : first)};
  }
  if (command == commands.end() || command->run == nullptr) {
    std::cerr << app.help();
    return {.status = kWrongUsage};
  }

  Request request{.command = &*command};
  for (const Option& option : command->options) {
    const CLI::Option* given = apps.at(first)->get_option(last_name(option));
    if (given->count() > 0) request.arguments.set(last_name(option), given->results());
  }
  return request;
}

}  // namespace burgh::cli
