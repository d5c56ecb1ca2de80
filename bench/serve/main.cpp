// Builds the city, and hands over to measure.py, which starts servers and databases as the tests do.

#include <unistd.h>
#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include "harness/city.hpp"
#include "harness/harness.hpp"
#include "harness/towns.hpp"

namespace burgh::bench {
namespace {

constexpr const char* kBakersTalk = "== @hello\n- Good day.\n== bread\n- Here is a loaf.\n  do: add loaves 1\n";

double measure_serving(const Flags& flags, Report& /*report*/) {
  // Wide enough that the usual radius takes in about twenty.
  const City city = flags.small ? City{.blocks = 3, .characters = 20, .talk = kBakersTalk}
                                : City{.blocks = 128, .built_one_in = 8, .talk = kBakersTalk};
  const std::filesystem::path pack = town_folder("served") / "city.burgh";
  const Bytes bytes = build_city(city);
  write_text(pack, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  setenv("BURGH_BUILD", BURGH_BUILD_DIR, 1);
  execlp("python3", "python3", "-B", BURGH_MEASURE, pack.c_str(), std::to_string(40 * city.blocks).c_str(),
         flags.small ? "small" : "whole", flags.json ? "json" : "text", nullptr);
  throw std::system_error(errno, std::generic_category(), "cannot run python3");
}

}  // namespace
}  // namespace burgh::bench

int main(int argc, char** argv) {
  return burgh::bench::run(argc, argv, burgh::bench::measure_serving);
}
