#pragma once

// Naming a language model's endpoint. Its client is a part of the server, so a build without that has none of this.

#include <functional>
#include <string_view>
#include <vector>

#include "burgh/burgh.hpp"
#include "cli/command.hpp"
#include "server/model/model_options.hpp"

namespace burgh::cli {

std::vector<Option> with_model_options(std::vector<Option> options);
server::ModelOptions chosen_model(const Arguments& arguments);

using Say = std::function<const burgh_reply&(World&, const burgh_turn&, std::string_view)>;

/// Says a line, and waits for the model if one was named. Why she gave her ordinary reply instead goes to stderr.
Say chosen_say(const Arguments& arguments);

}  // namespace burgh::cli
