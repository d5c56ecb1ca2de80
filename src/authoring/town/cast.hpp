#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/town/draft.hpp"

namespace burgh {

/// What a wayfarer has from her trail. A template has neither.
struct Wayfarer {
  Ref<Trail> trail;
  Ref<Place> first_stop;
};

/// One entry of a characters file.
struct Character {
  std::string id;
  yaml::Value value;
  bool is_archetype = false;
  std::optional<std::uint32_t> count;
  std::vector<std::string> former_ids;
  const Character* like = nullptr;
  bool lost_like = false;            ///< Her `like`, or one further up, is at fault, so some of her keys are unknown.
  std::optional<Wayfarer> wayfarer;  ///< She is from `trails.yaml` or `wayfarers.yaml`.

  /// She makes no resident, until the game adds one.
  [[nodiscard]] bool is_nobody() const { return is_archetype || count == 0U; }
  /// Her own value for the key, or else that of whoever she is like.
  [[nodiscard]] yaml::Value operator[](std::string_view key) const { return giver({key}).value[key]; }
  /// The nearest along her `like`s, herself first, who writes one of these keys; herself if nobody does.
  [[nodiscard]] const Character& giver(std::initializer_list<std::string_view> keys) const;
};

/// Every character of a town, in the order of the files.
struct Cast {
  std::vector<std::unique_ptr<yaml::File>> files;
  std::vector<Character> characters;
  bool is_too_big = false;  ///< It passes a limit, which has been reported, and must not be built.
};

/// Loads the files under `npcs`, and settles ids, counts and `like`.
[[nodiscard]] Cast load_cast(Draft& draft);

/// The id of one of those whom a `count` makes. They are numbered from 1.
[[nodiscard]] std::string numbered_id(std::string_view id, std::uint32_t number);

}  // namespace burgh
