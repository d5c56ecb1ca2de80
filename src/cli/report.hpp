#pragma once

// Diagnostics for people, and for code scanning.

#include <string>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/source/source_lines.hpp"

namespace burgh::cli {

/// The diagnostic's line, then its source line with the fault marked. Each has its line end.
std::string show_diagnostic(const Diagnostic& diagnostic, SourceLines& lines);

void print_sarif(const std::vector<Diagnostic>& diagnostics);

}  // namespace burgh::cli
