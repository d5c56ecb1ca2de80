#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/leisure_records.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh::leisure {

using Rules = std::vector<Appeal>;

/// What a town's `free_time` says. Its rules come before the usual ones, which apply where none of them does.
struct Tastes {
  std::map<std::string, Rules, std::less<>> tags;
  Rules home;
  Rules stroll;
  Rules company;
};

[[nodiscard]] Rules rules_of(const Pack& town, const Tastes& tastes, const Place& place);
[[nodiscard]] Rules home_rules(const Pack& town, const Tastes& tastes);
[[nodiscard]] Rules stroll_rules(const Tastes& tastes);
[[nodiscard]] Rules company_rules(const Tastes& tastes);

/// How many slots a place has, or 0 if it draws nobody.
[[nodiscard]] std::uint32_t slots_of(const Pack& town, const Place& place);

}  // namespace burgh::leisure
