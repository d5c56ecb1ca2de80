#include <fmt/core.h>

#include "cli/open_town.hpp"

namespace burgh::cli {
namespace {

int run_build(const Arguments& arguments) {
  const Bytes pack = read_town(arguments, Warnings::kAll);
  const std::string summary = town_summary(World(TownPack(pack)));
  write_output(arguments, pack, fmt::format("{}, {} bytes", summary, pack.size()));
  return kDone;
}

}  // namespace

Command build_command() {
  return {"build",
          "Compile a town into the pack that ships with a game",
          {town_option(),
           {"-o,--output", "FILE", "The pack to write, such as town.burgh", Option::kRequired},
           no_cache_option(),
           json_option()},
          run_build};
}

}  // namespace burgh::cli
