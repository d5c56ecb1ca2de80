// A town's YAML files, and actor files. An input is the name of one, and then what it holds instead.

#include <algorithm>
#include <array>

#include "opensim/shifts/company.hpp"
#include "play.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

constexpr std::array kTownFiles{"town.yaml", "npcs/people.yaml", "trails.yaml", "wayfarers.yaml"};
constexpr const char* kActorFile = "Saltmere/Old Tom.json";

class TownHarness final : public LabelledHarness {
 public:
  TownHarness() { std::filesystem::remove_all(town_.path() / "lang"); }

  std::vector<std::string> seeds() override {
    std::vector<std::string> all;
    all.reserve(kTownFiles.size());
    for (const std::string file : kTownFiles) all.push_back(file + '\n' + content_of("tests/fuzz/town/" + file));
    for (const auto& file : files_under("examples/opensim", ".json")) {
      all.push_back(kActorFile + ('\n' + content_of(file)));
    }
    return all;
  }

  void run(std::string_view input) override {
    const Labelled file(input);
    if (file.label == kActorFile) return perform(file.content);
    if (std::ranges::count(kTownFiles, file.label) == 0) return;
    town_.write(file.label, file.content);
    town_.compile_and_play(Game::kPlan | Game::kChanges | Game::kBodies, hash_text(input));
    town_.write(file.label, content_of("tests/fuzz/town/" + file.label));
  }

 private:
  void perform(const std::string& actor) const {
    region_.write(kActorFile, actor);
    Diagnostics diagnostics;
    const opensim::Company company(opensim::read_actor_folder(region_.path(), diagnostics));
    expect_sound_report(diagnostics, diagnostics.has_errors());
    Random random(hash_text(actor), 0, "moment");
    for (const opensim::Performer& her : company.regions().at(0).performers) {
      try {
        std::int64_t next_s = 0;
        std::ignore = her.part_at(random.below(100), static_cast<int>(random.below(86'400)), next_s);
      } catch (const opensim::Rebuff& rebuff) {
        expect(diagnostics.has_errors(), "an actor with no error has a part", rebuff.message);
      }
    }
  }

  Workshop town_;
  Workshop region_{"examples/opensim"};
};

}  // namespace

Harness& town_harness() {
  static TownHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
