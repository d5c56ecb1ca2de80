#include "harness/city.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "harness/towns.hpp"
#include "runtime/core/hash.hpp"

namespace burgh::bench {
namespace {

namespace fs = std::filesystem;

constexpr float kBlockM = 40;
constexpr float kKerbM = 5;  ///< From the middle of a street to the houses.

struct Block {
  int column = 0;
  int row = 0;

  [[nodiscard]] float west() const { return kBlockM * static_cast<float>(column); }
  [[nodiscard]] float north() const { return kBlockM * static_cast<float>(row); }
};

std::string box(float west, float north, float east, float south) {
  return fmt::format("    - {{min: [{:.1f}, 0, {:.1f}], max: [{:.1f}, 6, {:.1f}]}}\n", west, north, east, south);
}

/// Four houses parted by alleys, or a square with a fountain.
std::string buildings(Block block, Random& random) {
  const float x = block.west();
  const float z = block.north();
  if (random.below(8) == 0) return box(x + 18, z + 18, x + 22, z + 22);
  const auto setback = [&] { return kKerbM + random.between(0, 2); };
  const float alley_x = x + random.between(15, 25);
  std::string boxes;
  for (const bool east : {false, true}) {
    const float alley_z = z + random.between(15, 25);
    for (const bool south : {false, true}) {
      const float outer_x = east ? x + kBlockM - setback() : x + setback();
      const float outer_z = south ? z + kBlockM - setback() : z + setback();
      boxes += box(east ? alley_x + 1.5F : outer_x, south ? alley_z + 1.5F : outer_z, east ? outer_x : alley_x - 1.5F,
                   south ? outer_z : alley_z - 1.5F);
    }
  }
  return boxes;
}

/// Makes up one person.
class Citizen {
 public:
  Citizen(const City& city, int number) : blocks_(city.blocks), random_(1, number, "citizen") {
    home_ = {static_cast<int>(random_.below(blocks_)), static_cast<int>(random_.below(blocks_))};
  }

  std::string commuter(int blocks_to_work) {
    const std::string home = pavement(home_);
    const std::string work = pavement(near_home(blocks_to_work));
    const std::string inn = pavement(near_home(2));
    const std::int64_t starts_s = 7 * 3600 + 1800 + random_.below(3 * 3600);
    return fmt::format(
        "  place: {0}\n  schedule:\n"
        "    - {{at: \"{3:02}:{4:02}:{5:02}\", place: {1}, do: work}}\n"
        "    - {{at: \"18:00\", place: {2}, do: eat}}\n"
        "    - {{at: \"23:30\", place: {0}, do: sleep}}\n",
        home, work, inn, starts_s / 3600, starts_s / 60 % 60, starts_s % 60);
  }

  std::string wanderer() {
    return fmt::format("  place: {}\n  movement: {{kind: wander, radius_m: 14, speed_m_s: 1.0, pause_s: 4}}\n",
                       pavement(home_));
  }

  std::string roamer() {
    const std::string place = pavement(home_);
    return fmt::format("  place: {}\n  movement: {{kind: wander, radius_m: 25, speed_m_s: {:.2f}, pause_s: 4}}\n",
                       place, random_.between(1, 1.6F));
  }

  /// Round the home block.
  std::string guard() {
    const float inset = random_.between(1, kKerbM - 1);
    return fmt::format(
        "  place: [{0:.1f}, {1:.1f}]\n"
        "  movement: {{kind: patrol, waypoints: [[0, 0], [{2:.1f}, 0], [{2:.1f}, {2:.1f}], [0, {2:.1f}]], pause_s: "
        "3}}\n",
        home_.west() + inset, home_.north() + inset, kBlockM - 2 * inset);
  }

 private:
  Block near_home(int reach) {
    const auto near = [&](int at) {
      return std::clamp(at + static_cast<int>(random_.below(2 * reach + 1)) - reach, 0, blocks_ - 1);
    };
    return {near(home_.column), near(home_.row)};
  }

  /// A point in one of the streets round a block.
  std::string pavement(Block block) {
    const float along = random_.between(kKerbM, kBlockM - kKerbM);
    const float inset = random_.between(1, kKerbM - 1);
    const float across = random_.below(2) == 0 ? inset : kBlockM - inset;
    const bool runs_east = random_.below(2) == 0;
    return fmt::format("[{:.1f}, {:.1f}]", block.west() + (runs_east ? along : across),
                       block.north() + (runs_east ? across : along));
  }

  int blocks_;
  Random random_;
  Block home_;
};

std::string characters_file(const City& city) {
  std::string text;
  for (int i = 0; i < city.characters; ++i) {
    text += fmt::format("- id: citizen{0}\n  name: Citizen {0}\n", i);
    if (city.count > 1) text += fmt::format("  count: {}\n", city.count);
    if (city.talk != nullptr) text += "  talk: citizen\n";
    Citizen citizen(city, i);
    if (city.people == City::People::kRoamers) {
      text += citizen.roamer();
    } else if (i % 10 == 9) {
      text += citizen.guard();
    } else if (city.people == City::People::kBusy) {
      text += i % 10 < 2 ? citizen.commuter(1) : citizen.roamer();
    } else {
      text += i % 10 < 6 ? citizen.commuter(3) : citizen.wanderer();
    }
  }
  return text;
}

}  // namespace

std::string city_town_file(const City& city) {
  std::string text = fmt::format("format: 1\nname: City\nseed: 1\nlevel:\n  size_m: [{0}, {0}]\n  boxes:\n",
                                 kBlockM * static_cast<float>(city.blocks));
  Random random(1, 0, "buildings");
  for (int i = 0; i < city.blocks * city.blocks; ++i) {
    const Block block{i % city.blocks, i / city.blocks};
    if ((block.column + 3 * block.row) % city.built_one_in == 0) text += buildings(block, random);
  }
  return text;
}

Bytes build_city(const City& city) {
  // Cities with the same streets share a folder, and so a baked level.
  const fs::path folder =
      town_folder(fmt::format("{}city{}-{}", city.talk != nullptr ? "talking-" : "", city.blocks, city.built_one_in));
  fmt::print(stderr, "Building {} with {} residents\n", folder.string(), city.characters * city.count);
  write_text(folder / "town.yaml", city_town_file(city));
  write_text(folder / "npcs" / "citizens.yaml", characters_file(city));
  if (city.talk != nullptr) write_text(folder / "talk" / "citizen.talk", city.talk);
  return build_town(folder);
}

}  // namespace burgh::bench
