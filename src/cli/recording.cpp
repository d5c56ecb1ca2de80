#include "cli/recording.hpp"

#include <fmt/core.h>

#include "authoring/testing/transcript.hpp"
#include "cli/open_town.hpp"
#include "cli/print_reply.hpp"

namespace burgh::cli {
namespace {

std::string time_command(const Arguments& arguments, const World& world) {
  const bool is_given = arguments.has("--ms") || arguments.has("--time") || arguments.has("--day");
  const std::int64_t time_ms = is_given ? chosen_time(arguments, world) : usual_test_time(world);
  const burgh_clock clock = world.read_clock(time_ms);
  if (world.find_time(clock.day, clock.time_of_day_ms / 60'000 * 60'000) != time_ms) {
    return fmt::format("/time {} ms", time_ms);
  }
  return fmt::format("/time {} day {}", clock_text(world, time_ms).substr(0, 5), clock.day);
}

}  // namespace

Recording::Recording(const Arguments& arguments) : file_(arguments.text("--record")) {
  if (arguments.has("--save")) wrong_usage("a transcript begins with a stranger, so --record cannot go with --save");
  if (file_.extension() != ".transcript") wrong_usage("--record takes a file such as tests/bread.transcript");
  std::error_code ignored;
  if (std::filesystem::exists(std::filesystem::symlink_status(file_, ignored))) {
    throw Failure{kBadInput, "cannot-write", file_.string() + " exists already; `burgh test --update` renews one"};
  }
}

std::vector<std::string> Recording::opening(const Arguments& arguments, const World& world) {
  std::vector<std::string> lines{time_command(arguments, world)};
  for (const std::string_view name : {"player", "lang", "name", "fact", "game"}) {
    for (const std::string& value : arguments.all(fmt::format("--{}", name))) {
      lines.push_back(fmt::format("/{} {}", name, value));
    }
  }
  lines.push_back("/talk " + arguments.text("NPC"));
  return lines;
}

void Recording::add(const World& world, const std::string& player, std::string_view line, const burgh_reply* reply) {
  if (line.starts_with("/talk ")) text_ += '\n';
  text_ += transcript_step(line, Talker::is_command(line),
                           reply == nullptr ? std::vector<std::string>() : reply_lines(world, player, *reply));
}

void Recording::write() const {
  std::error_code ignored;
  std::filesystem::create_directory(file_.parent_path(), ignored);
  const Result<void> written = write_file(file_, std::as_bytes(std::span(text_)));
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
}

}  // namespace burgh::cli
