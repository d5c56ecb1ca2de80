#pragma once

// Settings that are kept off the command line, which others on the machine can read.

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace burgh::cli {

/// Nothing for a variable that is not set.
std::optional<std::string> environment_value(const char* name);

/// The text of the file that the option names, or else `otherwise`, without the blanks around it.
std::optional<std::string> key_from_file(const Arguments& arguments, std::string_view option,
                                         std::optional<std::string> otherwise);

/// Whether it can follow `Bearer` in a header.
bool is_sendable_key(std::string_view key);

}  // namespace burgh::cli
