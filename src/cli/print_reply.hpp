#pragma once

#include <string>
#include <vector>

#include "burgh/burgh.hpp"

namespace burgh::cli {

/// `emote name=bow speaker=odile`.
std::string event_text(const burgh_event& event);
void print_reply_json(const burgh_reply& reply);
/// For people: each beat after its speaker's name, and then the events. Links are in brackets, or else in colour.
[[nodiscard]] std::vector<std::string> reply_lines(const World& world, const std::string& player,
                                                   const burgh_reply& reply, bool in_colour = false);
void print_reply(const World& world, const std::string& player, const burgh_reply& reply, bool with_options);

}  // namespace burgh::cli
