#pragma once

#include <string_view>

#include "authoring/talk/talk_context.hpp"

namespace burgh {

[[nodiscard]] Range<Answer> compile_answers(const TopicSyntax& topic, std::string_view topic_key, TalkContext& context);

}  // namespace burgh
