#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/talker.hpp"

namespace burgh::cli {

/// The transcript that `burgh talk --record` writes.
class Recording {
 public:
  /// Fails if the file is there already.
  explicit Recording(const Arguments& arguments);

  /// The commands that do what the options ask, ending with `/talk`.
  [[nodiscard]] static std::vector<std::string> opening(const Arguments& arguments, const World& world);

  /// `reply` may be null.
  void add(const World& world, const std::string& player, std::string_view line, const burgh_reply* reply);
  void write() const;

 private:
  std::filesystem::path file_;
  std::string text_;
};

}  // namespace burgh::cli
