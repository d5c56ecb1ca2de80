#pragma once

#include "burgh/burgh.hpp"

namespace burgh::cli {

/// How the world's last reply came about. The world keeps explanations.
void print_why(const World& world, const burgh_reply& reply);
void print_why_json(const World& world, const burgh_reply& reply);

}  // namespace burgh::cli
