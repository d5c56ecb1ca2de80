#pragma once

// The steps of `compile_town`, in order. Each reports its faults and leaves out of the draft what they spoil.

#include <vector>

#include "authoring/town/cast.hpp"
#include "authoring/town/doorway_reader.hpp"
#include "authoring/town/draft.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh {

void read_clock(Draft& draft, const yaml::Value& clock);
void read_calendar(Draft& draft, const yaml::Value& calendar);
void read_facts(Draft& draft, const yaml::Value& facts);

/// A map and its level's `places` key.
struct MapPlaces {
  Ref<Map> map;
  yaml::Value places;
};

/// Reads `walker` and `level` or `maps`, bakes them and opens the snapper.
[[nodiscard]] std::vector<MapPlaces> read_maps(Draft& draft, const yaml::Value& town,
                                               std::vector<WrittenDoorway>& doorways);
void read_places(Draft& draft, const yaml::Value& places, const std::vector<MapPlaces>& maps);
void read_links(Draft& draft, const yaml::Value& links);

/// The ground of a lot or an area.
struct Plot {
  Ref<Map> map;
  Range<Corner> outline;  ///< Empty after a fault.
  float bottom_m = 0;
  float top_m = 0;
  double area_m2 = 0;
};

[[nodiscard]] Plot read_plot(Draft& draft, const yaml::Value& value, std::string_view kind, const std::string& id);
/// Reads `lots` and `roster`.
void read_lots(Draft& draft, const yaml::Value& town);
/// Those with `game: true`.
[[nodiscard]] std::set<std::string> read_game_flags(const yaml::Value& flags);
/// Follows the scripts, whose gates it looks through.
void read_flags(Draft& draft, const yaml::Value& flags);

/// Reads `talk` and `verbs`, and every file under `talk`.
void read_talk(Draft& draft, const yaml::Value& town);

/// Those under `lang`.
[[nodiscard]] std::vector<LanguageFile> find_language_files(Draft& draft);
/// Reads them, and the clips under `voice`. It comes last, and `source` is the pack from before its lexicon.
void read_languages(Draft& draft, const Pack& source);

void read_characters(Draft& draft, const Cast& cast);
/// Warns of `keys` that nobody could hold.
void check_door_keys(Draft& draft);

}  // namespace burgh
