#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// A hint reads every name of its kind, so a run with thousands of faults has hints for only the first.
inline constexpr std::size_t kMostHinted = 200;

[[nodiscard]] inline bool wants_hints(const Diagnostics& diagnostics) {
  return diagnostics.error_count() < kMostHinted;
}

/// `did_you_mean` over a whole town's names. Each word is looked up once, however many lines repeat the slip.
class Hints {
 public:
  explicit Hints(std::vector<std::string> known) : known_(std::move(known)) {}

  const std::string& operator()(const std::string& word) {
    const auto [hint, is_new] = hints_.try_emplace(word);
    if (is_new && hints_.size() <= kMostHinted) hint->second = did_you_mean(word, known_);
    return hint->second;
  }

 private:
  std::vector<std::string> known_;
  std::map<std::string, std::string> hints_;
};

}  // namespace burgh
