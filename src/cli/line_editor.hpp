#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace burgh::cli {

/// Reads lines from a terminal, with editing keys, a history and completion.
class LineEditor {
 public:
  /// Gives the whole lines that Tab may complete.
  using Completions = std::function<std::vector<std::string>()>;

  explicit LineEditor(Completions completions);
  ~LineEditor();

  /// False at the end of the input.
  bool read(std::string& line);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace burgh::cli
