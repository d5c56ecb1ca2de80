#pragma once

// The options that commands share, and what they stand for.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "burgh/burgh.hpp"
#include "cli/command.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh {
struct CompileOptions;
}

namespace burgh::cli {

Option town_option();
Option json_option();
Option no_cache_option();
Option database_option();
/// `options`, with `--ms`, `--time`, `--day` and `--fact` after them.
std::vector<Option> with_time_options(std::vector<Option> options);

/// The folder or the pack that TOWN stands for.
std::filesystem::path town_path(const Arguments& arguments);
/// The file or the URL that `--db` or BURGH_DB gives, or else the file by the town.
std::string chosen_database(const Arguments& arguments, const std::string& otherwise = "");
/// Compiles TOWN if it is a folder, or reads and verifies it if it is a pack. Gives nothing after an error.
/// With `--against`, it also reports what that pack's saves would lose. The story is checked on request.
std::optional<Bytes> check_town(const Arguments& arguments, Diagnostics& diagnostics, bool check_story = false);
/// Which are printed. Those of levels say that the ground may not be what its maker meant.
enum class Warnings : std::uint8_t { kNone, kOfLevels, kAll };
/// The same, but prints the errors on stderr and fails.
Bytes read_town(const Arguments& arguments, Warnings shown = Warnings::kNone);
Pack read_pack_of_town(const Arguments& arguments, Warnings shown = Warnings::kNone);
World open_town(const Arguments& arguments);
/// For a command that works on a town's files, so that a pack will not do.
Pack read_town_folder(const Arguments& arguments, const CompileOptions& options);
/// The canonical tags that an option gives. One value may have several, with commas.
std::vector<std::string> chosen_languages(const Arguments& arguments, std::string_view option);

/// Writes the `--output` file whole or not at all, and says so.
void write_output(const Arguments& arguments, std::span<const std::byte> bytes, const std::string& summary);

/// The time that the options give; with none, now.
std::int64_t chosen_time(const Arguments& arguments, const World& world);
/// The resident whom NPC names; with no NPC, everyone.
std::vector<burgh_resident> chosen_residents(const Arguments& arguments, const World& world);
/// The point of one option on the map of another, which falls back to `--map` and then to the first map.
burgh_spot chosen_spot(const Arguments& arguments, const World& world, std::string_view point, std::string_view map);

struct Circle {
  burgh_spot centre{};
  float radius_m = 0;
};

/// What `--near`, `--radius` and `--map` give, if they are given.
std::optional<Circle> chosen_circle(const Arguments& arguments, const World& world);

/// Text from the library, where null is none.
inline std::string text_of(const char* text) {
  return text == nullptr ? "" : text;
}

/// `18:30:00`.
std::string clock_text(const World& world, std::int64_t time_ms);
/// `[12.0, 30.5]`, with the height if there is one and the map if there are several.
std::string spot_text(const World& world, burgh_spot spot);
/// `Saltmere: 12 residents, 2 maps`.
std::string town_summary(const World& world);

}  // namespace burgh::cli
