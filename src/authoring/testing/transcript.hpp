#pragma once

// A transcript: what a player types, and what must come back. docs/testing.md gives the format.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/testing/test_result.hpp"

namespace burgh {

/// What came of one line of input.
struct Played {
  std::vector<std::string> lines;
  std::string fault;    ///< Why the line could not be obeyed, or what it expected in vain.
  bool goes_on = true;  ///< False when the rest of the transcript would make no sense.
};

/// `is_command` for a line that starts with `/`, which cannot be taken for something to say.
using PlayLine = std::function<Played(std::string_view input, bool is_command)>;

struct TranscriptRun {
  TestResult result;
  /// The transcript with what really came back, if that is all that is wrong with it; otherwise empty.
  std::string mended;
};

[[nodiscard]] TranscriptRun run_transcript(std::string_view text, const std::string& file, const PlayLine& play);

/// A line of input and what came back, as a transcript has them.
[[nodiscard]] std::string transcript_step(std::string_view input, bool is_command, std::span<const std::string> lines);

}  // namespace burgh
