#pragma once

#include <functional>
#include <string_view>

namespace burgh {

/// Visits each common word of a language such as `en`, cleaned, and some more than once. There are none when the tools
/// were built without a list for it.
void each_common_word(std::string_view language, const std::function<void(std::string_view)>& visit);
/// The next most common, such as "dragons" and "tavern". Only English has them.
void each_rarer_word(std::string_view language, const std::function<void(std::string_view)>& visit);

}  // namespace burgh
