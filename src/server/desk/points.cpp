#include "server/desk/points.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "authoring/source/source_lines.hpp"
#include "authoring/yaml/value.hpp"
#include "runtime/pack/map_records.hpp"
#include "runtime/pack/town_records.hpp"
#include "server/http/response.hpp"

namespace burgh::server::desk {
namespace {

using yaml::Node;

const Node* under(const Node* map, std::string_view key) {
  if (map == nullptr) return nullptr;
  const auto found = std::ranges::find_if(map->members, [&](const auto& member) { return member.key->text == key; });
  return found == map->members.end() ? nullptr : found->value;
}

/// None unless it is a list of two or three.
std::vector<WrittenNumber> numbers_in(const Node* list) {
  if (list == nullptr || list->items.size() < 2 || list->items.size() > 3) return {};
  std::vector<WrittenNumber> numbers;
  Diagnostics ignored;
  for (const Node* item : list->items) {
    const yaml::Value value(*item, "", ignored);
    const std::optional<double> number = value.number(-1e9, 1e9);
    if (!number) return {};
    numbers.push_back({value.text_where(), item->text, *number});
  }
  return numbers;
}

class PointFinder {
 public:
  explicit PointFinder(const Pack& pack) : pack_(pack) {}

  void read(const SourceFile& file, bool is_town) {
    file_ = &file;
    seen_.clear();
    Diagnostics ignored;
    const std::unique_ptr<yaml::File> parsed = yaml::parse(file.text, file.path, ignored);
    if (!parsed) return;
    for (const Node* document : parsed->documents) {
      if (is_town) {
        read_places(under(document, "places"));
      } else if (document->kind == Node::Kind::kMap) {
        read_character(*document);
      } else {
        for (const Node* item : document->items) read_character(*item);
      }
    }
  }

  std::vector<MovablePoint> points;

 private:
  /// An alias is the same node again, and moves with its anchor.
  void add(MovablePoint point, const Node* list) {
    point.numbers = numbers_in(list);
    if (point.numbers.empty() || !seen_.insert(list).second) return;
    point.path = file_->path;
    point.version = file_->version;
    if (point.numbers.size() == 3) point.height_m = static_cast<float>(point.numbers[1].value);
    points.push_back(std::move(point));
  }

  /// `[x, z]`, or a map with `at` and `map`.
  void add_spot(std::string id, const std::string& owner, const Node* value, Ref<Place> place) {
    const Node* map = under(value, "map");
    add({.id = std::move(id),
         .owner = owner,
         .map = map != nullptr && !map->text.empty() ? map->text : std::string(pack_[pack_[Ref<Map>::at(0)].id]),
         .height_m = place ? pack_[place].spot.at.y : 0},
        value->kind == Node::Kind::kMap ? under(value, "at") : value);
  }

  void read_places(const Node* places) {
    if (places == nullptr) return;
    for (const auto& [key, value] : places->members) {
      add_spot("place/" + key->text, key->text, value, pack_.find<Place>(key->text));
    }
  }

  void read_character(const Node& character) {
    const Node* id = under(&character, "id");
    owner_ = yaml::composed(id != nullptr ? id->text : std::filesystem::path(file_->path).stem().string());
    persona_ = pack_.find<Persona>(owner_);
    walked_.clear();
    walk(character, "npc/" + owner_);
  }

  void walk(const Node& node, const std::string& id) {
    if (!walked_.insert(&node).second) return;
    for (std::size_t at = 0; at < node.items.size(); ++at) walk(*node.items[at], fmt::format("{}/{}", id, at + 1));
    for (const auto& [key, value] : node.members) {
      const std::string own = id + "/" + key->text;
      if (key->text == "place" || key->text == "home") {
        add_spot(own, owner_, value, persona_ ? pack_[persona_].place : Ref<Place>());
      } else if (const Node* waypoints = key->text == "movement" ? under(value, "waypoints") : nullptr) {
        add_patrol(own + "/waypoints", *waypoints, under(&node, "place"));
      } else {
        walk(*value, own);
      }
    }
  }

  void add_patrol(const std::string& id, const Node& waypoints, const Node* place) {
    const Ref<Place> base = base_of(waypoints, place);
    if (!base) return;
    const Spot spot = pack_[base].spot;
    for (std::size_t at = 0; at < waypoints.items.size(); ++at) {
      add({.id = fmt::format("{}/{}", id, at + 1),
           .owner = owner_,
           .patrol = id,
           .map = std::string(pack_[pack_[spot.map].id]),
           .origin = spot.at,
           .height_m = spot.at.y},
          waypoints.items[at]);
    }
  }

  [[nodiscard]] bool walks(const Entry& entry, const Node& waypoints) const {
    const auto is_same = [](const Waypoint& baked, const Node* written) {
      const std::vector<WrittenNumber> numbers = numbers_in(written);
      return numbers.size() == 2 && static_cast<float>(numbers[0].value) == baked.offset.x &&
             static_cast<float>(numbers[1].value) == baked.offset.z;
    };
    return entry.movement && pack_[entry.place].spot.map &&
           std::ranges::equal(pack_[pack_[entry.movement].waypoints], waypoints.items, is_same);
  }

  [[nodiscard]] std::vector<Ref<Place>> bases_of(const Persona& persona, const Node& waypoints) const {
    std::vector<Ref<Place>> bases;
    for (const Schedule& schedule : pack_[persona.schedules]) {
      for (const Day& day : pack_[schedule.days]) {
        for (const Entry& entry : pack_[day.entries]) {
          if (walks(entry, waypoints)) bases.push_back(entry.place);
        }
      }
    }
    return bases;
  }

  /// One patrol may be walked about several places. The one written beside it is preferred, and then her own.
  [[nodiscard]] Ref<Place> base_of(const Node& waypoints, const Node* place) const {
    std::vector<Ref<Place>> bases;
    if (persona_) bases = bases_of(pack_[persona_], waypoints);
    // An archetype's is walked by those who are like her.
    for (const Persona& other : pack_.all<Persona>()) {
      if (!bases.empty()) break;
      bases = bases_of(other, waypoints);
    }
    const std::vector<WrittenNumber> at = numbers_in(under(place, "at") != nullptr ? under(place, "at") : place);
    const auto rank = [&](Ref<Place> base) -> double {
      const Place& own = pack_[base];
      if (!at.empty()) return std::hypot(own.spot.at.x - at.front().value, own.spot.at.z - at.back().value);
      if (place != nullptr && pack_[own.id] == place->text) return 0;
      return persona_ && base == pack_[persona_].place ? 1 : 2;
    };
    return bases.empty() ? Ref<Place>() : std::ranges::min(bases, {}, rank);
  }

  const Pack& pack_;
  const SourceFile* file_ = nullptr;
  std::set<const Node*> seen_;
  std::set<const Node*> walked_;
  std::string owner_;
  Ref<Persona> persona_;
};

void rewrite(std::string& text, const WrittenNumber& number, double value) {
  const double rounded = std::round(value * 100) / 100 + 0.0;  // The sum is never -0.
  if (std::abs(rounded - number.value) < 0.005) return;
  const std::string_view line = split_lines(text).at(number.where.line - 1);
  const std::size_t at = line.data() - text.data() + offset_at(line, number.where.column);
  if (text.compare(at, number.text.size(), number.text) != 0) {
    throw Refusal{409, "cannot-move",
                  fmt::format("{}:{}: this number has an anchor or a tag, so change it in the file", number.where.file,
                              number.where.line)};
  }
  text.replace(at, number.text.size(), fmt::format("{}", rounded));
}

}  // namespace

Vec3 MovablePoint::position() const {
  return {static_cast<float>(origin.x + numbers.front().value), height_m,
          static_cast<float>(origin.z + numbers.back().value)};
}

std::vector<MovablePoint> find_points(const TownFolder& folder, const Pack& pack) {
  PointFinder finder(pack);
  for (const auto& [path, version] : folder.list()) {
    const std::string lower = yaml::lower_ascii(path);
    const bool is_town = lower.starts_with("town.");
    if (is_town || lower.starts_with("npcs/")) finder.read(folder.read(path), is_town);
  }
  return std::move(finder.points);
}

std::string with_point_moved(std::string_view text, const MovablePoint& point, Vec3 to, bool has_height) {
  std::vector<std::pair<const WrittenNumber*, double>> changes{{&point.numbers.front(), to.x - point.origin.x},
                                                               {&point.numbers.back(), to.z - point.origin.z}};
  if (has_height && point.numbers.size() == 3) changes.emplace_back(&point.numbers[1], to.y);
  // The last first, so that the others stay where they are.
  std::ranges::sort(changes, std::greater(),
                    [](const auto& change) { return std::pair(change.first->where.line, change.first->where.column); });
  std::string moved(text);
  for (const auto& [number, value] : changes) rewrite(moved, *number, value);
  return moved;
}

}  // namespace burgh::server::desk
