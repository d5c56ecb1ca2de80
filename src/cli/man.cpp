// `burgh man`: the manual page, made from the commands' own options.

#include <fmt/core.h>

#include "cli/command.hpp"

namespace burgh::cli {
namespace {

/// A line's worth of text that roff takes as it is.
std::string roff(std::string_view text) {
  std::string plain = "\\&";
  for (const char c : text) {
    if (c == '-') {
      plain += "\\-";
    } else if (c == '\\') {
      plain += "\\e";
    } else {
      plain += c;
    }
  }
  return plain;
}

void print_man_section(const Command& command) {
  std::string usage = "burgh " + command.name;
  for (const Option& option : command.options) {
    if (option.need == Option::kRequired) {
      usage += ' ' + option.name.substr(0, option.name.find(',')) + (option.value.empty() ? "" : ' ' + option.value);
    } else if (!option.name.starts_with('-')) {
      usage += " [" + option.name + (option.need == Option::kRepeatable ? "...]" : "]");
    }
  }
  fmt::print(".SS {}\n{}.\n", roff(usage), roff(command.summary));
  for (const Option& option : command.options) {
    fmt::print(".TP\n\\fB{}\\fP \\fI{}\\fP\n{}.{}\n", roff(option.name), roff(option.value), roff(option.help),
               option.need == Option::kRepeatable ? " It can be repeated." : "");
  }
}

int run_man(const Arguments& /*arguments*/) {
  fmt::print(R"(.TH BURGH 1 "" "Burgh {}"
.nh
.ad l
.SH NAME
burgh \- write, check, try and serve a game's townspeople
.SH SYNOPSIS
.B burgh
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
A town is a folder of text files that say who lives in it, the hours that they keep and what they answer.
.B burgh
checks it, shows it at any moment, compiles it into the pack that a game opens through libburgh, and serves it to an
online game. Each command takes
.BR \-\-help .
.SH EXAMPLES
.nf
burgh new mytown
burgh where mytown \-\-time 09:00
burgh talk mytown odile
burgh build mytown \-o mytown.burgh
.fi
.SH COMMANDS
)",
             BURGH_VERSION);
  for (const Command& command : all_commands()) {
    if (command.run != nullptr) print_man_section(command);
  }
  fmt::print(R"(.SH EXIT STATUS
0 when it is done, 1 when the input is at fault, and 2 for wrong usage.
.SH FILES
Under the prefix of the installation, such as /usr:
.TP
.I share/doc/burgh
The whole manual. Start with README.md.
.TP
.I share/burgh
Example towns and programs, the JSON Schemas of a town's files, and the archetypes that a talk file can include.
)");
  return kDone;
}

}  // namespace

Command man_command() {
  return {"man", "Print the manual page, for `man -l -` to show", {}, run_man};
}

}  // namespace burgh::cli
