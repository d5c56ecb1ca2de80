#include <algorithm>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

void print_diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
  Json json;
  write_diagnostics(json.open_object(), diagnostics);
  json.close_object().print();
}

void print_diagnostics(const std::vector<Diagnostic>& diagnostics) {
  SourceLines lines;
  for (const Diagnostic& diagnostic : diagnostics) fmt::print("{}", show_diagnostic(diagnostic, lines));
  const std::size_t errors = std::ranges::count(diagnostics, Severity::kError, &Diagnostic::severity);
  fmt::print("{}, {}\n", counted(errors, "error"), counted(diagnostics.size() - errors, "warning"));
}

int run_check(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.has("--sarif")) wrong_usage("give --json or --sarif, but not both");
  Diagnostics diagnostics;
  const std::optional<Bytes> pack = check_town(arguments, diagnostics, true);
  if (arguments.has("--sarif")) {
    print_sarif(diagnostics.sorted());
  } else if (arguments.has("--json")) {
    print_diagnostics_json(diagnostics.sorted());
  } else {
    if (pack) fmt::print("{}\n", town_summary(World(TownPack(*pack))));
    print_diagnostics(diagnostics.sorted());
  }
  return pack && (!arguments.has("--strict") || diagnostics.sorted().empty()) ? kDone : kBadInput;
}

}  // namespace

Command check_command() {
  return {"check",
          "Report every fault in a town, or verify a pack",
          {town_option(),
           {"--against", "OLD.burgh", "Also list what saves made with an earlier pack would lose"},
           {"--strict", "", "Exit with 1 after a warning too"},
           {"--sarif", "", "Print SARIF 2.1.0, for a CI service's code scanning"},
           no_cache_option(),
           json_option()},
          run_check};
}

}  // namespace burgh::cli
