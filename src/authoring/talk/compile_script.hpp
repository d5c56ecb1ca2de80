#pragma once

#include <string>
#include <string_view>

#include "authoring/talk/talk_context.hpp"

namespace burgh {

/// Compiles one file's own topics. Its layers, and what it takes from them, are left to the caller.
[[nodiscard]] Script compile_script(const ScriptSyntax& syntax, TalkContext& context);

/// The key of the topic that someone writes as `Rye Flour`, `@hello` or `loaf? yes`.
[[nodiscard]] std::string topic_key(std::string_view written);

}  // namespace burgh
