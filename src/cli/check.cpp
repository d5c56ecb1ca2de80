#include <algorithm>

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

void print_diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
  Json json;
  json.open_object().key("diagnostics").open_array();
  for (const Diagnostic& diagnostic : diagnostics) {
    json.open_object().key("severity").string(diagnostic.severity == Severity::kError ? "error" : "warning");
    json.key("code").string(diagnostic.code).key("file").string(diagnostic.where.file);
    json.key("line").integer(diagnostic.where.line).key("column").integer(diagnostic.where.column);
    json.key("message").string(diagnostic.message).close_object();
  }
  json.close_array().close_object().print();
}

void print_diagnostics(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) fmt::print("{}\n", printable(to_string(diagnostic)));
  const std::size_t errors = std::ranges::count(diagnostics, Severity::kError, &Diagnostic::severity);
  fmt::print("{}, {}\n", counted(errors, "error"), counted(diagnostics.size() - errors, "warning"));
}

int run_check(const Arguments& arguments) {
  Diagnostics diagnostics;
  const std::optional<Bytes> pack = check_town(arguments, diagnostics);
  if (arguments.has("--json")) {
    print_diagnostics_json(diagnostics.sorted());
  } else {
    if (pack) fmt::print("{}\n", town_summary(World(TownPack(*pack))));
    print_diagnostics(diagnostics.sorted());
  }
  return pack ? kDone : kBadInput;
}

}  // namespace

Command check_command() {
  return {"check",
          "Report every fault in a town, or verify a pack",
          {town_option(),
           {"--against", "OLD.burgh", "Also list what saves made with an earlier pack would lose"},
           no_cache_option(),
           json_option()},
          run_check};
}

}  // namespace burgh::cli
