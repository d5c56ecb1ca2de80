#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "cli/talker.hpp"

namespace burgh::cli {

/// The journal of `burgh talk`. Its clock starts at the local time, whatever the town's says.
class TalkJournal {
 public:
  TalkJournal(const Arguments& arguments, World& world, Talker& talker);

  /// The talker's present moment is the local time.
  void set_clock();
  /// One who comes in by `/player` gets a journal of their own, for this run.
  void follow_player();
  /// Obeys `/journal`.
  void show(std::string_view words) const;
  void save() const;

 private:
  const Arguments& arguments_;
  World& world_;
  Talker& talker_;
  std::string owner_;  ///< Of the file.
  burgh_journal_def def_{};
};

}  // namespace burgh::cli
