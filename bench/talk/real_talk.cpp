#include "talk/real_talk.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "burgh/burgh.hpp"
#include "harness/crossfire.hpp"
#include "harness/towns.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh::bench {
namespace {

struct Asking {
  std::uint32_t speaker = 0;
  std::string line;
  std::string topic;  ///< That must answer; empty when any reply will do.
};

std::string escaped(std::string_view text) {
  std::string plain;
  for (const char letter : text) {
    if (std::string_view("[]{}\\").find(letter) != std::string_view::npos) plain += '\\';
    plain += letter;
  }
  return plain;
}

/// The first of two topics with one keyword keeps it, as in the game. Regular expressions are left out.
std::string convert(const CrossfireConversation& conversation, std::uint32_t speaker, std::vector<Asking>& askings) {
  std::string script;
  std::set<std::string> taken;
  for (const CrossfireTopic& topic : conversation) {
    std::string name;
    std::string heading;
    for (const std::string& written : topic.keywords) {
      const std::string keyword = written == "*" ? "@unknown" : clean(written);
      if (keyword.empty() || written.find('[') != written.npos || !taken.insert(keyword).second) continue;
      if (written == "*") {
        script += fmt::format("== @unknown\n- {}\n", escaped(topic.answer));
        continue;
      }
      if (name.empty()) name = keyword;
      heading += (heading.empty() ? "== " : ", ") + keyword;
      askings.push_back({speaker, written, name});
    }
    if (!heading.empty()) script += fmt::format("{}\n- {}\n", heading, escaped(topic.answer));
    for (const std::string& sentence : sentences_of(topic.answer)) askings.push_back({speaker, sentence});
  }
  return script;
}

}  // namespace

void measure_crossfire(const std::filesystem::path& data, Report& report) {
  Report::heading("Crossfire's conversations: each keyword, and each sentence of each answer");
  if (!std::filesystem::exists(crossfire_file(data))) {
    fmt::print("  skipped: there is no {}\n", crossfire_file(data).string());
    return;
  }
  std::vector<std::string> scripts;
  std::vector<Asking> askings;
  for (const CrossfireConversation& conversation : read_crossfire(data)) {
    scripts.push_back(convert(conversation, static_cast<std::uint32_t>(scripts.size()), askings));
  }
  World world{TownPack(build_talkers("crossfire", scripts, Warnings::kAllow))};
  double keywords = 0;
  const double seconds = cpu_seconds_of([&] {
    for (const Asking& asking : askings) {
      const burgh_reply& reply =
          world.say({.player = "player", .resident = world.resident_at(asking.speaker)}, asking.line);
      if (asking.topic.empty()) continue;
      ++keywords;
      if (reply.topic == nullptr || reply.topic != asking.topic) {
        throw std::runtime_error(fmt::format("\"{}\" did not reach its topic at npc{}", asking.line, asking.speaker));
      }
    }
  });
  report.add("crossfire_conversations", "conversations", static_cast<double>(scripts.size()));
  report.add("crossfire_keywords", "keywords, which all reached their topics", keywords);
  report.add("crossfire_lines", "lines in all", static_cast<double>(askings.size()));
  report.add("crossfire_us", "a line, each said once", 1e6 * seconds / static_cast<double>(askings.size()), "us");
}

}  // namespace burgh::bench
