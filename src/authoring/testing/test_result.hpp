#pragma once

#include <set>
#include <span>
#include <string>

#include "authoring/source/diagnostics.hpp"

namespace burgh {

/// Of one `test:` phrase or one transcript.
struct TestResult {
  enum class Outcome { kPassed, kFailed, kSkipped };

  std::string name;
  Location where;  ///< Of the phrase, or of a transcript's first fault.
  Outcome outcome = Outcome::kPassed;
  std::string message;  ///< One line, unless it passed.
  std::string diff;     ///< Whole lines, or nothing.
};

/// The first line ids of the answers that tests have been given.
using ReachedAnswers = std::set<std::string, std::less<>>;

/// JUnit's XML, with a suite for each run of results from one file.
[[nodiscard]] std::string junit_xml(std::span<const TestResult> results);

}  // namespace burgh
