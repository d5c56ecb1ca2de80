#include "authoring/town/id_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/hints.hpp"
#include "authoring/source/names_seen.hpp"

namespace burgh {

bool IdTable::declare(const std::string& id, const Location& where) {
  const auto [first, is_new] = ids_.try_emplace(id, Declared{where});
  NamesSeen::note(kind_, id, NameUse::Role::kDefines, where);
  if (!is_new) {
    diagnostics_.error("duplicate-id", where,
                       fmt::format("there is already a {} \"{}\", at {}:{}", kind_, id, first->second.where.file,
                                   first->second.where.line));
  }
  return is_new;
}

std::optional<std::string> IdTable::declare(const yaml::Value& id) {
  std::optional<std::string> word = id.id();
  return word && declare(*word, id.where()) ? word : std::nullopt;
}

std::vector<std::string> IdTable::declare_former(const yaml::Value& was) {
  std::vector<std::string> kept;
  for (std::string& id : was.ids()) {
    if (contains(id)) {
      was.error("duplicate-id", fmt::format("`was` names \"{}\", which is still a {}", id, kind_));
    } else if (const auto [first, is_new] = former_.try_emplace(id, was.where()); !is_new) {
      was.error("duplicate-id", fmt::format("another {} already was \"{}\", at {}:{}", kind_, id, first->second.file,
                                            first->second.line));
    } else {
      kept.push_back(std::move(id));
    }
  }
  return kept;
}

std::vector<std::string> IdTable::ids() const {
  std::vector<std::string> known;
  known.reserve(ids_.size());
  for (const auto& each : ids_) known.push_back(each.first);
  return known;
}

std::uint32_t IdTable::find_number(const yaml::Value& id) const {
  const std::optional<std::string> word = id.id();
  if (!word) return 0;
  if (NamesSeen::is_wanted()) NamesSeen::note(kind_, *word, NameUse::Role::kReads, id.where());
  if (const auto found = ids_.find(*word); found != ids_.end()) return found->second.number;
  if (forgiving_) return 0;
  const auto [hint, is_new] = hints_.try_emplace(*word);
  if (is_new && hints_.size() <= kMostHinted) hint->second = did_you_mean(*word, ids());
  id.error(fmt::format("unknown-{}", kind_), fmt::format("there is no {} \"{}\"{}", kind_, *word, hint->second));
  return 0;
}

std::string spaced(std::string id) {
  std::ranges::replace(id, '_', ' ');
  std::ranges::replace(id, '-', ' ');
  return id;
}

}  // namespace burgh
