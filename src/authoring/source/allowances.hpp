#pragma once

// Comments that silence a code: `# burgh: allow unset-flag, dead-link`.

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/location.hpp"

namespace burgh {

/// One code of one comment.
struct Allowance {
  std::string code;  ///< Empty when the comment names none.
  Location where;
  int first_line = 1;
  int last_line = 1;
  bool is_used = false;
};

class Allowances {
 public:
  /// Finds the comments of a `.talk` or YAML file. Any other file, and one that was read before, is passed over.
  void read(const std::string& file, std::string_view text);

  /// The narrowest that covers a code at this point, or null.
  [[nodiscard]] Allowance* find(std::string_view code, const Location& where);
  [[nodiscard]] std::vector<Allowance> unused() const;

 private:
  using ByCode = std::map<std::string, std::vector<Allowance>, std::less<>>;

  std::map<std::string, ByCode, std::less<>> files_;
  ByCode town_;
};

}  // namespace burgh
