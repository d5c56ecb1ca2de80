#pragma once

// Topics and the lines that a player types at them, made of common English words.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burgh::bench {

struct Subject {
  std::array<std::string, 2> keywords;
  std::array<std::string, 2> answers;

  [[nodiscard]] bool has_answer(std::string_view text) const { return text == answers[0] || text == answers[1]; }
};

struct Line {
  enum class Kind { kExact, kTypo, kMiss };
  std::string text;
  Kind kind = Kind::kMiss;
  std::size_t subject = 0;  ///< That it asks about, unless it is a miss.
};

/// No two have a keyword in common. One in five has a phrase for its second.
std::vector<Subject> make_subjects(std::size_t count, std::uint64_t seed);

/// Of every ten, five have a keyword, one has a keyword with a typo, and four have none.
std::vector<Line> make_lines(std::span<const Subject> subjects, std::size_t count, std::uint64_t seed);

/// The subjects as a `.talk` file, with five listed. Those past `two_answers` have only their first answer.
std::string talk_file(std::span<const Subject> subjects, std::size_t two_answers);

}  // namespace burgh::bench
