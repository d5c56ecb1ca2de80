// `burgh completion`: scripts for shells, made from the commands' own options.

#include <algorithm>

#include <fmt/format.h>

#include "cli/command.hpp"

namespace burgh::cli {
namespace {

/// The command, or group of them, that `burgh WORDS` names. With no words it is the program itself.
struct Completed {
  std::string words;
  std::vector<Option> flags;
  std::vector<Command> members;  ///< Each by its last word.
};

std::vector<Completed> completed_commands() {
  const Option help{"--help", "", "Print the help"};
  std::vector<Completed> all{{"", {help, {"--version", "", "Print the version"}}}};
  for (Command command : all_commands()) {
    Completed own{command.name, {help}};
    for (Option option : command.options) {
      if (!option.name.starts_with('-')) continue;
      option.name.erase(0, option.name.rfind(',') + 1);
      own.flags.push_back(option);
    }
    const std::size_t last = command.name.find(' ') + 1;
    const std::string group = command.name.substr(0, last == 0 ? 0 : last - 1);
    command.name.erase(0, last);
    std::ranges::find(all, group, &Completed::words)->members.push_back(command);
    all.push_back(own);
  }
  // A script tries them in order, so members go before their group.
  std::ranges::reverse(all);
  return all;
}

/// In single quotes, in a way that all three shells read.
std::string in_quotes(std::string_view text) {
  std::string word = "'";
  for (const char c : text) c == '\'' ? word += "'\\''" : word += c;
  return word + "'";
}

/// Matches the words before the cursor, each with a space after it.
std::string words_pattern(const Completed& command) {
  return command.words.empty() ? "*" : in_quotes(command.words + ' ') + '*';
}

void print_for_bash() {
  fmt::print("_burgh() {{\n  local word=${{COMP_WORDS[COMP_CWORD]}} flags members=\n");
  fmt::print("  case \"${{COMP_WORDS[*]:1:COMP_CWORD-1}} \" in\n");
  for (const Completed& command : completed_commands()) {
    std::string flags;
    std::string members;
    for (const Option& flag : command.flags) flags += flag.name + ' ';
    for (const Command& member : command.members) members += member.name + ' ';
    fmt::print("    {}) flags={} members={} ;;\n", words_pattern(command), in_quotes(flags), in_quotes(members));
  }
  fmt::print(
      "  esac\n  [[ $word == -* ]] && members=$flags\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$members\" -- \"$word\")\n}}\n"
      "complete -o default -F _burgh burgh\n");
}

void print_for_zsh() {
  fmt::print("#compdef burgh\nlocal -a flags members\ncase \"${{words[2,CURRENT-1]}} \" in\n");
  for (const Completed& command : completed_commands()) {
    fmt::print("  {})\n", words_pattern(command));
    for (const Option& flag : command.flags) fmt::print("    flags+={}\n", in_quotes(flag.name + ':' + flag.help));
    for (const Command& member : command.members) {
      fmt::print("    members+={}\n", in_quotes(member.name + ':' + member.summary));
    }
    fmt::print("    ;;\n");
  }
  fmt::print(
      "esac\nif [[ $PREFIX == -* ]]; then\n  _describe option flags\n"
      "elif (( $#members )); then\n  _describe command members\nelse\n  _files\nfi\n");
}

void print_for_fish() {
  fmt::print("function __burgh_command\n  set -l words (commandline -opc)\n  switch \"$words[2..] \"\n");
  for (const Completed& command : completed_commands()) {
    fmt::print("    case '{}*'\n      echo {}\n", command.words.empty() ? "" : command.words + ' ',
               in_quotes("burgh " + command.words));
  }
  fmt::print("  end\nend\n");
  for (const Completed& command : completed_commands()) {
    const std::string start =
        fmt::format("complete -c burgh -n 'test (__burgh_command) = \"burgh {}\"'", command.words);
    for (const Option& flag : command.flags) {
      fmt::print("{} -l {}{} -d {}\n", start, flag.name.substr(2), flag.value.empty() ? "" : " -r",
                 in_quotes(flag.help));
    }
    for (const Command& member : command.members) {
      fmt::print("{} -f -a {} -d {}\n", start, member.name, in_quotes(member.summary));
    }
  }
}

int run_completion(const Arguments& arguments) {
  const std::string shell = arguments.text("SHELL");
  if (shell == "bash") {
    print_for_bash();
  } else if (shell == "zsh") {
    print_for_zsh();
  } else if (shell == "fish") {
    print_for_fish();
  } else {
    wrong_usage("SHELL is bash, zsh or fish, not \"" + shell + '"');
  }
  return kDone;
}

}  // namespace

Command completion_command() {
  return {"completion",
          "Print a script that completes commands and options in a shell",
          {{"SHELL", "", "bash, zsh or fish", Option::kRequired}},
          run_completion};
}

}  // namespace burgh::cli
