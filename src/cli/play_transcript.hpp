#pragma once

#include <set>
#include <string>

#include "authoring/testing/transcript.hpp"
#include "burgh/burgh.hpp"
#include "runtime/pack/pack.hpp"

namespace burgh::cli {

/// Plays transcripts, each in a world of its own.
class TranscriptPlayer {
 public:
  /// Both are the same town.
  TranscriptPlayer(TownPack town, const Pack& pack);

  [[nodiscard]] TranscriptRun play(std::string_view text, const std::string& file, ReachedAnswers& reached) const;

 private:
  /// Throws for a name that nothing in the town has, since a test of it could never fail.
  void check_names(std::string_view line) const;

  TownPack town_;
  std::set<std::string> flags_;
  std::set<std::string> options_;
};

}  // namespace burgh::cli
