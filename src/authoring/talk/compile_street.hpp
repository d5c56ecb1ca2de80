#pragma once

#include "authoring/talk/talk_context.hpp"

namespace burgh {

/// Adds the `Patter` of a street topic that has been compiled. Of any other topic, it reports street keys.
void compile_street(const TopicSyntax& written, Ref<Topic> topic, std::string_view key, TalkContext& context);

}  // namespace burgh
