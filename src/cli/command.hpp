#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace burgh::cli {

inline constexpr int kDone = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kWrongUsage = 2;

/// Thrown to end a command.
struct Failure {
  int status = kBadInput;
  std::string code;
  std::string message;
};

[[noreturn]] void wrong_usage(std::string message);

/// Something that can be given on the command line.
struct Option {
  enum Need : std::uint8_t { kOptional, kRequired, kRepeatable };

  std::string name;   ///< `TOWN` for one known by its position, else `--json` or, with a short form, `-o,--output`.
  std::string value;  ///< What help calls its value; empty for a flag.
  std::string help;
  Need need = kOptional;
};

/// What was given, by each option's last name. A value of the wrong form is wrong usage.
class Arguments {
 public:
  void set(std::string name, std::vector<std::string> values);

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = "") const;
  [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t least, std::int64_t most) const;
  [[nodiscard]] double number(std::string_view name, double least, double most) const;
  /// Two or three numbers with commas between them.
  [[nodiscard]] std::vector<float> point(std::string_view name) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// A finite number, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// Metres with commas between them; none if any is not a number, or is absurd.
std::vector<float> parse_numbers(std::string_view given);

struct Command {
  std::string name;  ///< `opensim install` belongs to `opensim`, which comes before it and has no `run`.
  std::string summary;
  std::vector<Option> options;
  int (*run)(const Arguments& arguments) = nullptr;
};

Command new_command();
Command generate_command();
Command check_command();
Command build_command();
Command where_command();
Command why_command();
Command route_command();
Command sim_command();
Command path_command();
Command ground_command();
Command map_command();
Command graph_command();
Command lsp_command();
Command lang_command();
Command voice_command();
Command talk_command();
Command test_command();
Command misses_command();
Command serve_command();
Command completion_command();
Command man_command();
std::vector<Command> opensim_commands();
std::vector<Command> all_commands();

/// A command to run, or the exit status of a command line that asked for help or made no sense.
struct Request {
  const Command* command = nullptr;
  Arguments arguments;
  int status = kDone;
};

Request parse_command_line(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace burgh::cli
