// A typed line and its reply through the C API, against RiveScript. docs/benchmarks.md describes it.

#include <optional>
#include <stdexcept>

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/harness.hpp"
#include "harness/towns.hpp"
#include "talk/peer.hpp"
#include "talk/real_talk.hpp"
#include "talk/workload.hpp"

namespace burgh::bench {
namespace {

/// A player who stands beside the speaker, and types a line a second.
class Player {
 public:
  explicit Player(World& world) : world_(&world), position_(world.find_place("spot1")) { position_.position.x += 1; }

  const burgh_reply& say(std::uint32_t speaker, std::string_view line) {
    if (speaker != std::exchange(speaker_, speaker)) resident_ = world_->resident_at(speaker);
    time_ms_ += 1000;
    return world_->say({.player = "player", .time_ms = time_ms_, .resident = resident_, .position = &position_}, line);
  }

 private:
  World* world_;
  burgh_spot position_;
  std::optional<std::uint32_t> speaker_;
  burgh_resident resident_{};
  std::int64_t time_ms_ = 0;
};

/// Gives the share of the typos that reached their topic.
double check_replies(Player& player, std::span<const Subject> subjects, std::span<const Line> lines) {
  double typos = 0;
  double forgiven = 0;
  for (const Line& line : lines) {
    const burgh_reply& reply = player.say(0, line.text);
    const bool is_answered = subjects[line.subject].has_answer(reply.text);
    if (line.kind == Line::Kind::kExact && !is_answered) {
      throw std::runtime_error(fmt::format("Burgh answered \"{}\" with \"{}\"", line.text, reply.text));
    }
    typos += line.kind == Line::Kind::kTypo ? 1 : 0;
    forgiven += line.kind == Line::Kind::kTypo && is_answered ? 1 : 0;
  }
  return forgiven / typos;
}

/// Gives the seconds for one line.
double time_lines(Player& player, std::span<const Line> lines, int passes) {
  const double seconds = cpu_seconds_of([&] {
    for (int pass = 0; pass < passes; ++pass) {
      for (const Line& line : lines) player.say(0, line.text);
    }
  });
  return seconds / passes / static_cast<double>(lines.size());
}

double measure_speaker(std::size_t topics, const Flags& flags, Report& report) {
  const std::vector<Subject> subjects = make_subjects(topics, 1);
  const std::vector<Line> lines = make_lines(subjects, flags.small ? 100 : 20'000, 1);
  const std::string script = talk_file(subjects, topics);
  World world{TownPack(build_talkers("speaker", {&script, 1}))};
  Player player(world);
  const auto key = [&](std::string_view name) { return fmt::format("{}_{}", name, topics); };

  Report::heading(fmt::format("One speaker with {} topics", topics));
  report.add(key("typos_forgiven_percent"), "typos that reached their topic",
             100 * check_replies(player, subjects, lines), "%");
  const double seconds = time_lines(player, lines, flags.small ? 1 : 10);
  report.add(key("burgh_us"), "Burgh, a line", 1e6 * seconds, "us");
  std::vector<Line> misses = lines;
  std::erase_if(misses, [](const Line& line) { return line.kind != Line::Kind::kMiss; });
  report.add(key("burgh_miss_us"), "the same, for the misses alone",
             1e6 * time_lines(player, misses, flags.small ? 1 : 5), "us");

  const auto run_peer = [&](Triggers triggers, std::string_view name, std::string_view label, std::size_t count) {
    const std::size_t sample = flags.full || flags.small ? lines.size() : count;
    const double each = run_rivescript(subjects, std::span(lines).first(sample), triggers);
    report.add(key(name), fmt::format("RiveScript, {}, over {} lines", label, sample), 1e6 * each, "us");
    return each;
  };
  const double anywhere =
      run_peer(Triggers::kAnywhere, "peer_anywhere_us", "keywords anywhere", topics < 100 ? 5000 : 100);
  const double whole =
      run_peer(Triggers::kWholeLine, "peer_whole_line_us", "whole lines only", topics < 100 ? 10'000 : 1000);
  report.add(key("ratio"), "ratio, with keywords anywhere", anywhere / seconds);
  report.add(key("ratio_whole_line"), "ratio, with whole lines only", whole / seconds);
  return anywhere / seconds;
}

/// How many of `total` fall to one of `count`.
std::size_t share(std::size_t total, std::size_t index, std::size_t count) {
  return total * (index + 1) / count - total * index / count;
}

void measure_large_town(const Flags& flags, Report& report) {
  const std::size_t scale = flags.small ? 1 : 100;
  const std::size_t characters = 23 * scale;
  std::vector<std::string> scripts;
  std::vector<std::vector<Line>> lines;
  for (std::size_t i = 0; i < characters; ++i) {
    const std::vector<Subject> subjects = make_subjects(share(330 * scale, i, characters), i);
    scripts.push_back(talk_file(subjects, share(90 * scale, i, characters)));
    lines.push_back(make_lines(subjects, 10, i));
  }
  Bytes bytes;
  const double build_seconds = cpu_seconds_of([&] { bytes = build_talkers("large", scripts); });
  const std::filesystem::path file = town_folder("large.burgh");
  if (const Result<void> written = write_file(file, bytes); !written) throw std::runtime_error(written.error().message);

  std::optional<World> world;
  const double open_seconds = cpu_seconds_of([&] { world.emplace(file.string()); });
  Player player(*world);
  const double first_seconds = cpu_seconds_of([&] { player.say(0, "tell me abuot the lighthuose"); });
  const double seconds = cpu_seconds_of([&] {
    for (std::uint32_t speaker = 0; speaker < characters; ++speaker) {
      for (const Line& line : lines[speaker]) player.say(speaker, line.text);
    }
  });
  const std::string too_long(1'000'000, 'a');
  const double refusal_seconds = cpu_seconds_of([&] { player.say(characters - 1, too_long); });
  std::string longest;
  for (std::size_t i = 0; longest.size() < 990; ++i)
    longest += fmt::format("qua{}ry ", static_cast<char>('a' + i % 26));
  const double longest_seconds = cpu_seconds_of([&] { player.say(characters - 1, longest); });

  Report::heading(
      fmt::format("A town of {} characters, {} topics and {} answers", characters, 330 * scale, 420 * scale));
  report.add("large_pack_mb", "its pack", static_cast<double>(bytes.size()) / 1e6, "MB");
  report.add("large_build_s", "writing and building it", build_seconds, "s");
  report.add("large_open_ms", "opening the pack's file, and a world", 1e3 * open_seconds, "ms");
  report.add("large_first_line_us", "the first line", 1e6 * first_seconds, "us");
  report.add("large_line_us", "a line, ten to each character in turn",
             1e6 * seconds / 10 / static_cast<double>(characters), "us");
  report.add("longest_line_us", "1,000 characters of words that are all typos", 1e6 * longest_seconds, "us");
  report.add("refusal_us", "refusing a million characters", 1e6 * refusal_seconds, "us");
}

double talk(const Flags& flags, Report& report) {
  measure_large_town(flags, report);
  measure_crossfire(flags.data, report);
  measure_speaker(15, flags, report);
  return measure_speaker(flags.small ? 50 : 1000, flags, report);
}

}  // namespace
}  // namespace burgh::bench

int main(int argc, char** argv) {
  return burgh::bench::run(argc, argv, burgh::bench::talk);
}
