#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/desk/draft.hpp"
#include "server/desk/scholar.hpp"

namespace burgh::server::desk {

/// What a writer can do to a town's folder. Each call gives a reply's JSON or throws a Refusal. One thread makes the
/// checks, and one the other calls that are not const.
class Desk {
 public:
  Desk(const std::filesystem::path& folder, std::function<void(std::span<const std::byte>)> on_saved)
      : folder_(folder), on_saved_(std::move(on_saved)) {}

  [[nodiscard]] std::string list() const;
  [[nodiscard]] std::string read(const std::string& path) const;
  /// It needs a check to have been made.
  [[nodiscard]] std::string complete(const Draft& draft, int line, int column) const;

  std::string check(const std::vector<Draft>& drafts);
  /// A draft with no version makes a new file. A town may be saved with errors.
  std::string save(const Draft& draft);
  /// Refuses a move that would leave the town with an error.
  std::string move(const std::string& point_id, const std::string& version, Vec3 to, bool has_height);

  [[nodiscard]] const TownFolder& folder() const { return folder_; }
  [[nodiscard]] Scholar& scholar() { return scholar_; }

 private:
  std::string write(const SourceFile& old, const std::string& text, bool must_be_sound);

  TownFolder folder_;
  Scholar scholar_{folder_};
  std::function<void(std::span<const std::byte>)> on_saved_;
};

}  // namespace burgh::server::desk
