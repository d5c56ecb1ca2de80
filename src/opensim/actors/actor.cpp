#include "opensim/actors/actor.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "authoring/source/typography.hpp"
#include "opensim/actors/actions.hpp"
#include "opensim/actors/lsl_values.hpp"
#include "opensim/actors/names.hpp"

namespace burgh::opensim {
namespace {

/// Each key of `animation` becomes a field of the reply, beside these.
constexpr std::string_view kReplyFields =
    "err message npc fname lname gender gmt bst pst pstwc pdt tstring frame next_frame next_frame_start curshift "
    "actionid shift_start shift_index shift_type shift_sleep pos rot actions nextshiftid nextactionid nextshiftstart "
    "nextshiftunix next_event_time next_in keepalive autospawn zone pabout pimage auuid iuuid outfit talks speed_m_s";

class ActorReader {
  using Kind = JsonNode::Kind;

 public:
  ActorReader(const std::string& file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

  Actor read(const JsonNode& root, std::string_view stem) {
    Actor actor;
    if (root.kind != Kind::kObject) {
      expected(root, "an object with her `name` and her `cycle`");
      return actor;
    }
    warn_of_near_keys(root, {"name", "fname", "lname", "gender", "keepalive", "autospawn", "shifts", "outfit",
                             "profile", "animation", "acq", "frs", "zone", "cycle", "warning"});
    actor.name = name(root["name"]);
    if (actor.name.empty()) actor.name = stem;
    std::tie(actor.first_name, actor.last_name) = split_name(actor.name);
    if (std::string first = name(root["fname"]); !first.empty()) actor.first_name = std::move(first);
    if (root["lname"]) actor.last_name = name(root["lname"]);
    if (root["gender"]) actor.gender = name_key(text(root["gender"]));
    if (actor.gender != "f" && actor.gender != "m" && actor.gender != "n") expected(root["gender"], "f, m or n");
    actor.keepalive = flag(root["keepalive"]);
    actor.autospawn = flag(root["autospawn"]);
    read_zones(root["zone"], actor);
    actor.outfit = outfit(root["outfit"]);
    actor.profile = profile(root["profile"]).value_or(Profile{});
    read_animations(root["animation"], actor);
    actor.acquaintances = texts(root["acq"]);
    actor.friends = texts(root["frs"]);
    for (const JsonNode& each : objects(root, "cycle", "shift")) actor.cycle.push_back(shift(each));
    place_entries(actor);
    return actor;
  }

 private:
  [[nodiscard]] Location where(const JsonNode& node) const { return {file_, node.line, node.column}; }

  void expected(const JsonNode& node, std::string_view wanted) {
    const std::string label = node.key.empty() ? "this" : fmt::format("`{}`", node.key);
    const std::string found = node.items.empty() ? ", not " + compact_json(node) : "";
    diagnostics_.error("bad-actor", where(node), fmt::format("{} should be {}{}", label, wanted, found));
  }

  /// False for one that is left out. So is `[]` for an object, which is how PHP writes an empty one.
  bool is(const JsonNode& node, Kind kind, std::string_view wanted) {
    if (!node || (kind == Kind::kObject && node.kind == Kind::kList && node.items.empty())) return false;
    if (node.kind != kind) expected(node, wanted);
    return node.kind == kind;
  }

  /// Unknown keys are the owner's own, unless one looks like a key that is missing.
  void warn_of_near_keys(const JsonNode& object, std::vector<std::string> known) {
    std::vector<std::string> missing = known;
    std::erase_if(missing, [&](const std::string& key) { return static_cast<bool>(object[key]); });
    for (const JsonNode& member : object.items) {
      if (std::ranges::count(known, member.key) > 0) continue;
      const std::string hint = did_you_mean(member.key, missing);
      if (hint.empty()) continue;
      diagnostics_.warning("unread-key", where(member), fmt::format("\"{}\" is not read{}", member.key, hint));
    }
  }

  std::string text(const JsonNode& node) { return is(node, Kind::kText, "text in quotes") ? node.text : ""; }

  /// One that was pasted from a page may have no-break spaces, which her prim's name will not.
  std::string name(const JsonNode& node) {
    std::string found = with_plain_spaces(without_spaces(trimmed(text(node))));
    if (std::ranges::any_of(found, [](unsigned char c) { return c < ' '; })) {
      expected(node, "one line, with no tab or other control character");
    }
    return found;
  }

  std::vector<std::string> texts(const JsonNode& node) {
    std::vector<std::string> found;
    if (!is(node, Kind::kList, "a list in square brackets")) return found;
    for (const JsonNode& item : node.items) {
      item.kind == Kind::kText ? found.push_back(item.text) : expected(item, "text in quotes");
    }
    return found;
  }

  bool flag(const JsonNode& node) {
    const std::string word = name_key(node.text);
    if (node && word != "true" && word != "1" && word != "false" && word != "0") expected(node, "true or false");
    return word == "true" || word == "1";
  }

  std::span<const JsonNode> objects(const JsonNode& parent, std::string_view key, std::string_view what) {
    const JsonNode& list = parent[key];
    const auto other =
        std::ranges::find_if(list.items, [](const JsonNode& item) { return item.kind != Kind::kObject; });
    if (!list) {
      diagnostics_.error("bad-actor", where(parent), fmt::format("`{}` is missing", key));
    } else if (list.kind != Kind::kList || list.items.empty()) {
      expected(list, fmt::format("a list of at least one {}", what));
    } else if (other != list.items.end()) {
      expected(*other, fmt::format("one {}, in curly brackets", what));
    } else {
      return list.items;
    }
    return {};
  }

  std::string uuid(const JsonNode& node) {
    std::string id(trimmed(text(node)));
    if (!id.empty() && !is_uuid(id)) {
      diagnostics_.warning("not-uuid", where(node),
                           fmt::format("\"{}\" is not a UUID, so it must name something in her prim", id));
    }
    return id;
  }

  std::string outfit(const JsonNode& node) {
    if (!is(node, Kind::kObject, R"(like {"name": "Day dress", "uuid": "..."})")) return {};
    std::string id = uuid(node["uuid"]);
    if (id.empty() && !node["name"].text.empty()) {
      diagnostics_.warning("not-uuid", where(node), "this outfit has no `uuid`, so it is not worn");
    }
    return id;
  }

  std::optional<Profile> profile(const JsonNode& node) {
    if (!is(node, Kind::kObject, "an object with `about`, `image`, `auuid` and `iuuid`")) return std::nullopt;
    if (node.items.empty()) return std::nullopt;
    return Profile{text(node["about"]), text(node["image"]), uuid(node["auuid"]), uuid(node["iuuid"])};
  }

  void read_zones(const JsonNode& node, Actor& actor) {
    if (!is(node, Kind::kList, "a list in square brackets")) return;
    actor.zones_json = compact_json(node);
    for (const JsonNode& zone : node.items) {
      const bool is_name = zone.kind == Kind::kText || zone.kind == Kind::kNumber;
      if (!is_name || zone.text.find(',') != std::string::npos) expected(zone, "a zone's name, with no comma");
      actor.zones.push_back(zone.text);
    }
  }

  void read_animations(const JsonNode& node, Actor& actor) {
    if (!is(node, Kind::kObject, R"(like {"stand": "stand1", "walk": "walk1"})")) return;
    for (const JsonNode& each : node.items) {
      if (std::ranges::count(split_at(kReplyFields, ' '), each.key) > 0) {
        diagnostics_.error("bad-actor", where(each),
                           fmt::format("\"{}\" is a field of the reply; give this animation another key", each.key));
      }
      actor.animations.emplace_back(each.key, text(each));
    }
  }

  ShiftEntry entry(const JsonNode& node) {
    warn_of_near_keys(node, {"index", "name", "start", "type", "pos", "rot", "actions", "outfit"});
    ShiftEntry entry{where(node), node["start"].text};
    entry.start_s = parse_world_time(entry.start).value_or(kDayS);
    if (!node["start"]) {
      diagnostics_.error("bad-actor", entry.where, "`start` is missing");
    } else if (entry.start_s == kDayS) {
      expected(node["start"], "HH:MM or HH:MM:SS, from 00:00 to 23:59:59");
    }
    entry.type = text(node["type"]);
    entry.is_gone = name_key(entry.type) == "sleep" || name_key(entry.type) == "despawn";
    entry.pos = trimmed(text(node["pos"]));
    if (!entry.pos.empty() && !parse_vector(entry.pos)) expected(node["pos"], "a vector such as <100,90,22>");
    const std::string rot = text(node["rot"]);
    entry.rot = parse_rotation(rot.empty() ? kNoRotation : rot).value_or("");
    if (entry.rot.empty()) expected(node["rot"], "a compass point such as NE, or <0,0,z,s> with only z and s set");
    entry.outfit = outfit(node["outfit"]);
    entry.actions = texts(node["actions"]);
    for (const JsonNode& action : node["actions"].items) {
      const std::string fault = action.kind == Kind::kText ? action_fault(action.text) : "";
      if (!fault.empty()) diagnostics_.warning("skipped-action", where(action), fault);
    }
    if (node["profile"]) {
      diagnostics_.warning("unread-key", where(node["profile"]), "only a shift or the actor can have a `profile`");
    }
    return entry;
  }

  Shift shift(const JsonNode& node) {
    warn_of_near_keys(node, {"shiftid", "name", "neg", "outfit", "profile", "entries"});
    Shift shift{.neg = texts(node["neg"]), .outfit = outfit(node["outfit"]), .profile = profile(node["profile"])};
    for (const JsonNode& each : objects(node, "entries", "entry")) {
      ShiftEntry next = entry(each);
      const ShiftEntry* last = shift.entries.empty() ? nullptr : &shift.entries.back();
      if (last != nullptr && last->start_s < kDayS && next.start_s <= last->start_s) {
        expected(each["start"], fmt::format("later than the entry before it, which starts at {}", last->start));
      }
      shift.entries.push_back(std::move(next));
    }
    return shift;
  }

  /// Twice round, since the last shift leads into the first.
  void place_entries(Actor& actor) {
    std::string last;
    for (const bool fills : {false, true}) {
      for (Shift& each : actor.cycle) {
        for (ShiftEntry& entry : each.entries) {
          if (fills && entry.pos.empty() && !entry.is_gone) {
            entry.pos = last;
            diagnostics_.warning("no-position", entry.where,
                                 "there is no `pos`, so she is spawned at " + (last.empty() ? "her prim" : last));
          }
          if (!entry.pos.empty()) last = entry.pos;
          for (const std::string& action : entry.actions) {
            if (const std::optional<RegionPoint> to = destination_of(action)) last = vector_text(*to);
          }
        }
      }
    }
  }

  const std::string& file_;
  Diagnostics& diagnostics_;
};

}  // namespace

std::optional<Actor> read_actor(const JsonNode& root, const std::string& file, std::string_view stem,
                                Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  Actor actor = ActorReader(file, diagnostics).read(root, stem);
  return diagnostics.error_count() == errors ? std::optional(std::move(actor)) : std::nullopt;
}

std::pair<std::string, std::string> split_name(std::string_view name) {
  const std::size_t space = std::min(name.find(' '), name.size());
  return {std::string(name.substr(0, space)), std::string(trimmed(name.substr(space)))};
}

}  // namespace burgh::opensim
