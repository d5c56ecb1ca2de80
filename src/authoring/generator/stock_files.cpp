#include "authoring/generator/stock_files.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "authoring/generator/town_text.hpp"

namespace burgh::generator {
namespace {

void fill_in(std::string& text, std::string_view blank, const std::string& words) {
  for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at + words.size())) {
    text.replace(at, blank.size(), words);
  }
}

/// What anyone says when she is asked about the town.
std::string about_the_towns(const Country& country) {
  const auto name = [&](int town) { return country.neighbourhoods[town].named.name; };
  const int count = count_of(country.towns);
  if (count == 1) return fmt::format("This is {}. It is not on every map, but it is on all the good ones.", name(0));
  const std::string others = count == 2 ? name(1) : fmt::format("{}{} {}", name(1), count == 3 ? " and" : ",", name(2));
  return fmt::format("{} is the great place hereabouts, and knows it. Then there is {}{}. Name one and I will point.",
                     name(0), others, count > 3 ? " and some that I have never seen" : "");
}

/// Whether two people of these archetypes spend the day at one place, which may be their home.
bool work_together(const Country& country, std::string_view one, std::string_view other) {
  return std::ranges::any_of(country.neighbourhoods, [&](const Neighbourhood& hood) {
    for (const Person& first : hood.people) {
      if (first.archetype != one) continue;
      const auto is_beside = [&](const Person& second) {
        return &second != &first && second.archetype == other && second.place == first.place &&
               (!first.place.empty() || second.household == first.household);
      };
      if (std::ranges::any_of(hood.people, is_beside)) return true;
    }
    return false;
  });
}

}  // namespace

std::vector<NewFile> stock_files(const Country& country) {
  std::vector<NewFile> files{
#include "generator_files.inc"
  };
  // A scene is left out if it has no cast.
  const bool has_roads = !country.trails.empty();
  const std::map<std::string_view, bool> is_wanted{
      {"wayfarers.yaml", has_roads},
      {"talk/wayfarer.talk", has_roads},
      {"talk/pedlar.talk", has_roads},
      {"talk/pilgrim.talk", has_roads},
      {"talk/courier.talk", has_roads},
      {"talk/at_the_inn.talk", work_together(country, "fiddler", "publican")},
      {"talk/at_play.talk", work_together(country, "child", "child")},
      {"talk/in_the_fields.talk", work_together(country, "farmhand", "farmhand")},
      {"talk/old_times.talk", work_together(country, "elder", "elder")},
      {"talk/at_the_workshop.talk", work_together(country, "joiner", "apprentice")}};
  std::erase_if(files, [&](const NewFile& file) { return is_wanted.contains(file.name) && !is_wanted.at(file.name); });
  for (NewFile& file : files) {
    fill_in(file.content, "<towns>", about_the_towns(country));
    fill_in(file.content, "<trail limit>", std::to_string(trail_limit_m(country)));
  }
  return files;
}

}  // namespace burgh::generator
