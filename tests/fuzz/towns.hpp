#pragma once

// The files that harnesses start from, and compiling them.

#include <filesystem>
#include <optional>

#include "authoring/source/diagnostics.hpp"
#include "harness.hpp"
#include "support/folders.hpp"

namespace burgh::fuzz {

/// A file of the checkout, from its root.
[[nodiscard]] std::string content_of(const std::filesystem::path& file);
/// The files with that extension under a folder of the checkout, in order.
[[nodiscard]] std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                                             std::string_view extension);

/// Each has a place and a message, and can be printed. There is an error if and only if the job failed.
void expect_sound_report(const Diagnostics& diagnostics, bool failed);

/// A copy of a folder of the checkout, in which files can be replaced.
class Workshop {
 public:
  explicit Workshop(const std::filesystem::path& folder = "tests/fuzz/town");

  [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
  void write(const std::string& file, std::string_view content) const { folder_.write(file, content); }

  /// Leaves the town two people on flat ground, and what their talk needs, so that it compiles sooner.
  void strip() const;

  /// The town's pack, or nothing if it has errors.
  [[nodiscard]] std::optional<std::string> compile() const;
  /// The same for a town that must have none.
  [[nodiscard]] std::string pack() const;
  /// If the town compiles, plays parts of it at a time that `luck` chooses.
  void compile_and_play(unsigned parts, std::uint64_t luck, const std::vector<std::string>& more_lines = {}) const;

 private:
  testing::TempFolder folder_;
};

}  // namespace burgh::fuzz
