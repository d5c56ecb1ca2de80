// Talk files. An input is one. If it compiles, its own keywords are typed at whoever speaks from it.

#include "authoring/gates/compile_gate.hpp"
#include "authoring/talk/compile_talk.hpp"
#include "play.hpp"
#include "support/small_town.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

constexpr std::size_t kMostTypedLines = 6;

/// Raw bytes, as a player may send.
std::vector<std::string> lines_for(std::string_view talk) {
  std::vector<std::string> lines;
  for (std::size_t at = talk.find("== "); at != talk.npos && lines.size() < kMostTypedLines;
       at = talk.find("== ", at)) {
    at += 3;
    if (!talk.substr(at).starts_with('@')) lines.emplace_back(talk.substr(at, talk.find_first_of(",\n", at) - at));
  }
  return lines;
}

class TalkHarness final : public Harness {
 public:
  TalkHarness() { town_.strip(); }

  std::vector<std::string> seeds() override {
    std::vector<std::string> all;
    for (const char* folder : {"tests/fuzz/town", "tests/fixtures", "examples/farm", "src/authoring/talk/archetypes"}) {
      for (const auto& file : files_under(folder, ".talk")) all.push_back(content_of(file));
    }
    return all;
  }

  void run(std::string_view input) override {
    town_.write("talk/odile.talk", input);
    if (is_chosen(input, 8)) {
      return town_.compile_and_play(Game::kTalk | Game::kStreet, hash_text(input) / 8, lines_for(input));
    }
    PackBuilder builder = testing::small_town();
    Diagnostics diagnostics;
    GateCompiler gates(builder, diagnostics);
    expect(compile_talk(town_.path(), builder, gates, diagnostics).contains("odile"), "a faulty file has a script");
    gates.link_residents();
    expect_sound_report(diagnostics, diagnostics.has_errors());
  }

 private:
  Workshop town_;
};

}  // namespace

Harness& talk_harness() {
  static TalkHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
