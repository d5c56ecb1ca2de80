#pragma once

#include <vector>

#include "authoring/testing/written_talk.hpp"
#include "runtime/core/time.hpp"

namespace burgh {

/// Says each `test:` phrase to everyone who has its topic. A phrase tests matching, so it passes whatever the topic's
/// gates. It reaches the answer that a stranger would get at `time_ms`.
[[nodiscard]] std::vector<TestResult> test_phrases(const Pack& pack, const std::vector<WrittenTopic>& topics,
                                                   TimeMs time_ms, ReachedAnswers& reached);

}  // namespace burgh
