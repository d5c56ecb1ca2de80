#pragma once

#include <string>
#include <string_view>

#include "authoring/graph/word_graph.hpp"

namespace burgh {

/// An SVG document. Of a graph that is too large to read, it draws a part and says so.
[[nodiscard]] std::string draw_graph(const Pack& pack, const WordGraph& graph, std::string_view title);

}  // namespace burgh
