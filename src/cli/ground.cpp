#include <cmath>

#include <fmt/core.h>

#include "authoring/survey/survey.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

constexpr std::size_t kListedPieces = 5;
constexpr std::int64_t kUsualPoints = 6;
constexpr std::int64_t kMostPoints = 100;

/// To a decimetre, and never "-0".
double rough_m(float metres) {
  return std::round(metres * 10.0) / 10 + 0.0;
}

void write_pieces(Json& json, const Pack& pack, const Map& map, const std::vector<GroundPiece>& pieces) {
  json.open_object().key("id").string(pack[map.id]).key("min").point(map.min).key("max").point(map.max);
  json.key("pieces").open_array();
  for (const GroundPiece& piece : pieces) {
    json.open_object().key("area_m2").number(static_cast<float>(piece.area_m2));
    json.key("min").point(piece.min).key("max").point(piece.max).key("points").open_array();
    for (const Vec3 at : piece.points) json.point(at);
    json.close_array().close_object();
  }
  json.close_array().close_object();
}

void print_pieces(const Pack& pack, const Map& map, const std::vector<GroundPiece>& pieces) {
  const Vec3 size = map.max - map.min;
  fmt::print("{} is {} by {} m, from [{}, {}] to [{}, {}], and {} m from bottom to top\n", printable(pack[map.id]),
             rough_m(size.x), rough_m(size.z), rough_m(map.min.x), rough_m(map.min.z), rough_m(map.max.x),
             rough_m(map.max.z), rough_m(size.y));
  if (pieces.empty()) return fmt::print("No ground there can be walked.\n");

  // Where floors may lie over each other, only a height tells which is meant.
  const bool is_level = std::ranges::all_of(
      pieces, [&](const GroundPiece& piece) { return piece.min.y == pieces[0].min.y && piece.max.y == piece.min.y; });
  std::vector<std::vector<std::string>> rows{{"Piece", "Area", "Height", "Points to stand on"}};
  for (const GroundPiece& piece : std::span(pieces).first(std::min(pieces.size(), kListedPieces))) {
    std::string points;
    for (const Vec3 at : piece.points) {
      points += fmt::format("{}[{}, {}{}]", points.empty() ? "" : " ", rough_m(at.x),
                            is_level ? "" : fmt::format("{}, ", rough_m(at.y)), rough_m(at.z));
    }
    const double low_m = rough_m(piece.min.y);
    const double high_m = rough_m(piece.max.y);
    rows.push_back({std::to_string(rows.size()), fmt::format("{:.0f} m²", piece.area_m2),
                    low_m == high_m ? fmt::format("{} m", low_m) : fmt::format("{} to {} m", low_m, high_m), points});
  }
  print_table(rows);
  if (pieces.size() > kListedPieces) fmt::print("  and {}\n", counted(pieces.size() - kListedPieces, "smaller piece"));
}

int run_ground(const Arguments& arguments) {
  const std::int64_t points = arguments.has("--points") ? arguments.integer("--points", 1, kMostPoints) : kUsualPoints;
  SurveyOptions options{.sampled_pieces = kListedPieces, .points = static_cast<std::size_t>(points)};
  const Pack pack = read_pack_of_town(arguments, Warnings::kOfLevels);
  const std::optional<Circle> circle = chosen_circle(arguments, World(TownPack(pack.bytes())));
  if (circle) {
    options.centre = Vec2{circle->centre.position.x, circle->centre.position.z};
    options.radius_m = circle->radius_m;
  }
  Json json;
  json.open_object().key("maps").open_array();
  for (const Map& map : pack.all<Map>()) {
    if (circle && circle->centre.map != pack.ref(map).index()) continue;
    const std::vector<GroundPiece> pieces = survey_ground(pack, pack.ref(map), options);
    if (arguments.has("--json")) {
      write_pieces(json, pack, map, pieces);
    } else {
      print_pieces(pack, map, pieces);
    }
  }
  if (arguments.has("--json")) json.close_array().close_object().print();
  return kDone;
}

}  // namespace

Command ground_command() {
  return {"ground",
          "Measure the maps, and list points that people can stand on and walk between",
          {town_option(),
           {"--points", "N", "How many for each piece of ground (default: 6)"},
           {"--near", "X,Z", "Keep to the square round this point"},
           {"--radius", "M", "Half the side of that square, in metres"},
           {"--map", "ID", "The map of --near (default: the first)"},
           json_option()},
          run_ground};
}

}  // namespace burgh::cli
