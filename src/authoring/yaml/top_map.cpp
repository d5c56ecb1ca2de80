#include "authoring/yaml/top_map.hpp"

#include <limits>

namespace burgh::yaml {

Value top_map(const File* file, std::string_view label, Keys known, Diagnostics& diagnostics) {
  if (file == nullptr || file->documents.empty()) return {};
  if (file->documents.size() > 1)
    diagnostics.error("bad-yaml", file->documents[1]->where(),
                      "this file is one document; take out the `---` above this");
  const Value top(*file->documents.front(), label, diagnostics);
  if (top["format"].integer(1, std::numeric_limits<std::int32_t>::max()) > 1) {
    top["format"].error("newer-format", "this release of Burgh reads format 1 of this file; use a newer release");
    return {};
  }
  return top.expect_map(known) ? top : Value();
}

}  // namespace burgh::yaml
