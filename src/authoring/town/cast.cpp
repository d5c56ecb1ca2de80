#include "authoring/town/cast.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "authoring/source/limits.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/personas.hpp"
#include "authoring/town/road_reader.hpp"
#include "authoring/town/town_files.hpp"

namespace burgh {
namespace {

/// `stem` is the file's name, for a character who has the file to herself.
void add_character(Draft& draft, const yaml::Value& value, const std::string* stem, Cast& cast) {
  if (!value.expect_map(keys::kCharacter)) return;
  std::optional<std::string> id;
  if (value["id"] || stem == nullptr) {
    id = draft.characters.declare(value.required("id"));
  } else if (const std::string_view fault = yaml::id_fault(*stem); !fault.empty()) {
    value.error("bad-id", fmt::format("this file's name cannot be an id, as {}; give an `id`", fault));
  } else if (draft.characters.declare(*stem, value.where())) {
    id = *stem;
  }
  // One with no id is still read, for her other faults.
  Character& character = cast.characters.emplace_back(Character{id.value_or(""), value});
  if (id) draft.characters.define(*id, cast.characters.size());
  character.is_archetype = value["archetype"].boolean().value_or(false);
  if (value["count"]) character.count = value["count"].integer(0, text_limits::kResidents).value_or(1);
  if (character.is_archetype && character.count)
    value["count"].key().error("conflicting-keys",
                               "an archetype is nobody; put `count` on a character who is `like` it");
}

void load_file(Draft& draft, const TownFile& source, Cast& cast) {
  std::unique_ptr<yaml::File> file = yaml::load(source.path, draft.diagnostics);
  if (!file) {
    draft.characters.forgive();
    return;
  }
  if (file->documents.empty()) draft.diagnostics.warning("empty-file", {file->name}, "this file holds no character");
  for (const yaml::Node* document : file->documents) {
    const yaml::Value root(*document, "character", draft.diagnostics);
    const bool alone = file->documents.size() == 1 && !root.is_list();
    for (const yaml::Value& value : root.items()) add_character(draft, value, alone ? &source.stem : nullptr, cast);
  }
  cast.files.push_back(std::move(file));
}

void add_road_character(Draft& draft, const RoadCharacter& written, Cast& cast) {
  const bool is_template = !written.template_id.empty();
  const std::size_t before = cast.characters.size();
  add_character(draft, written.value, is_template ? &written.template_id : nullptr, cast);
  if (cast.characters.size() == before) return;
  Character& character = cast.characters.back();
  character.wayfarer = written.wayfarer;
  character.is_archetype = character.is_archetype || is_template;
  if (is_template && character.count) {
    written.value["count"].key().error("conflicting-keys", "a template is nobody; put `count` on a wayfarer");
  }
}

void check_chain(Character& character) {
  std::string chain = character.id;
  std::size_t length = 0;
  for (const Character* next = character.like; next != nullptr; next = next->like) {
    chain += " is like " + next->id;
    if (next == &character) {
      character.value["like"].error("like-loop", chain);
    } else if (++length > text_limits::kLikeChain) {
      character.value["like"].error("like-loop",
                                    fmt::format("this leads through more than {} others", text_limits::kLikeChain));
    } else {
      continue;
    }
    character.like = nullptr;
    character.lost_like = true;
    return;
  }
}

void resolve_likes(Draft& draft, std::vector<Character>& characters) {
  for (Character& character : characters) {
    const auto like = draft.characters.find<Character>(character.value["like"]);
    if (like) character.like = &characters[like.index()];
    character.lost_like = character.value["like"] && !like;
  }
  // Loops first, so that one who only leads into a loop is not blamed for it.
  for (Character& character : characters) {
    const Character* next = character.like;
    for (std::size_t i = 0; i < text_limits::kLikeChain && next != nullptr && next != &character; ++i)
      next = next->like;
    if (next == &character) check_chain(character);
  }
  for (Character& character : characters) check_chain(character);
  for (Character& character : characters) {
    for (const Character* next = character.like; next != nullptr; next = next->like)
      character.lost_like |= next->lost_like;
  }
}

/// Reports an id, such as `guard-2`, that a `count` also makes.
void check_numbered(const std::vector<Character>& characters) {
  std::map<std::string_view, const Character*> counted;
  for (const Character& character : characters) {
    if (!character.count) continue;
    counted[character.id] = &character;
    for (const std::string& id : character.former_ids) counted[id] = &character;
  }
  const auto check = [&](std::string_view id, const yaml::Value& value) {
    const std::size_t dash = id.rfind('-');
    const auto maker = dash == std::string_view::npos ? counted.end() : counted.find(id.substr(0, dash));
    if (maker == counted.end()) return;
    std::uint32_t number = 0;
    std::from_chars(id.data() + dash + 1, id.data() + id.size(), number);
    if (number == 0 || number > maker->second->count || id != numbered_id(maker->first, number)) return;
    const Location where = maker->second->value["count"].where();
    value.error("duplicate-id", fmt::format("the `count` at {}:{} also makes \"{}\"", where.file, where.line, id));
  };
  for (const Character& character : characters) {
    check(character.id, character.value["id"] ? character.value["id"] : character.value);
    for (const std::string& id : character.former_ids) check(id, character.value["was"]);
  }
}

bool has_too_many_residents(const std::vector<Character>& characters) {
  std::int64_t residents = 0;
  for (const Character& character : characters) {
    residents += character.count.value_or(character.is_archetype ? 0 : 1);
    if (residents <= text_limits::kResidents) continue;
    (character.count ? character.value["count"] : character.value)
        .error("too-big", fmt::format("a town holds at most {} residents", text_limits::kResidents));
    return true;
  }
  return false;
}

/// An empty day counts as an entry. `depth` is the steps that are left from `schedules` down to one.
std::size_t count_entries(const yaml::Value& value, int depth = 5) {
  if (!value) return 0;
  std::size_t count = 0;
  if (depth > 0) {
    for (const yaml::Value& part : value.is_list() ? value.items() : std::vector{value["entries"], value["cycle"]})
      count += count_entries(part, depth - 1);
  }
  return std::max<std::size_t>(count, 1);
}

bool has_too_many_entries(const std::vector<Character>& characters) {
  std::map<const Character*, std::size_t> counts;
  std::size_t total = 0;
  for (const Character& character : characters) {
    const Character& giver = character.giver({"schedule", "cycle", "schedules"});
    const auto [count, is_new] = counts.try_emplace(&giver, 0);
    if (is_new) {
      for (const std::string_view key : {"schedule", "cycle", "schedules"})
        count->second += count_entries(giver.value[key]);
    }
    total += count->second;
    if (count->second > text_limits::kEntriesOfCharacter) {
      giver.value.error("too-big", fmt::format("a character's schedules hold at most {} entries, and these have {}",
                                               text_limits::kEntriesOfCharacter, count->second));
      return true;
    }
    if (total > text_limits::kEntriesOfTown) {
      character.value.error("too-big",
                            fmt::format("a town's schedules hold at most {} entries; those of a `count` share theirs",
                                        text_limits::kEntriesOfTown));
      return true;
    }
  }
  return false;
}

}  // namespace

const Character& Character::giver(std::initializer_list<std::string_view> keys) const {
  for (const Character* next = this; next != nullptr; next = next->like) {
    if (std::ranges::any_of(keys, [&](std::string_view key) { return next->value[key].written(); })) return *next;
  }
  return *this;
}

Cast load_cast(Draft& draft) {
  Cast cast;
  for (const TownFile& file : list_files(draft.folder, "npcs", {".yaml", ".yml"}, draft.diagnostics))
    load_file(draft, file, cast);
  for (const RoadCharacter& written : read_roads(draft, cast)) add_road_character(draft, written, cast);
  for (const yaml::Value& persona : shipped_personas(draft, cast)) add_character(draft, persona, nullptr, cast);
  for (Character& character : cast.characters)
    character.former_ids = draft.characters.declare_former(character.value["was"]);
  resolve_likes(draft, cast.characters);
  check_numbered(cast.characters);
  cast.is_too_big = has_too_many_residents(cast.characters) || has_too_many_entries(cast.characters);
  check_roster(draft, cast);
  return cast;
}

std::string numbered_id(std::string_view id, std::uint32_t number) {
  return fmt::format("{}-{}", id, number);
}

}  // namespace burgh
