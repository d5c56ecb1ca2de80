#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "runtime/core/hash.hpp"

namespace burgh::generator {

struct Named {
  std::string id;
  std::string name;
};

/// Makes up names, and ids that are all distinct. A name comes twice only when new ones are hard to find.
class Names {
 public:
  explicit Names(std::uint64_t seed) : random_(seed, 0, "names") {}

  [[nodiscard]] Named town();
  [[nodiscard]] Named square();
  [[nodiscard]] std::string inn();
  [[nodiscard]] std::string surname();
  [[nodiscard]] Named person(bool is_female, const std::string& surname);
  [[nodiscard]] Named animal(std::string_view kind);
  /// `Mill Green` gives `mill_green`, and the next time `mill_green_2`.
  [[nodiscard]] std::string id_for(std::string_view words);

 private:
  template <class Make>
  std::string fresh(Make make);

  Random random_;
  std::set<std::string> given_;
  std::map<std::string, int> uses_;
};

}  // namespace burgh::generator
