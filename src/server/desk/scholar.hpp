#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <set>

#include "authoring/editor/analysis.hpp"
#include "authoring/lang/catalog.hpp"
#include "runtime/pack/pack.hpp"
#include "server/desk/town_folder.hpp"

namespace burgh::server::desk {

/// A town that compiled, with where its names and texts are written.
struct Study {
  Pack pack;
  Catalog catalog;
  std::vector<NameUse> names;
};

struct Trial {
  std::shared_ptr<const Study> study;  ///< Null after an error.
  std::string first_error;
};

/// Compiles the town, as it is on disk or with unsaved texts. A town may name a level or a word list that lies
/// anywhere, and a fault would quote it. So an unsaved text is refused if it leads to a file outside the folder, unless
/// the town on disk has been seen to read that one.
///
/// One thread calls `check`, any `vocabulary` and `stop`, and one the rest.
class Scholar {
 public:
  explicit Scholar(const TownFolder& folder) : folder_(folder) {}

  /// As `burgh check` would report.
  [[nodiscard]] std::vector<Diagnostic> check(const UnsavedFiles::Texts& texts);
  [[nodiscard]] Trial attempt(const UnsavedFiles::Texts& texts);
  /// The files are now what `trial` was made from.
  void adopt(Trial trial, Versions versions);

  /// Of the files on disk.
  const Trial& current();
  /// The last that was sound.
  [[nodiscard]] std::shared_ptr<const Study> sound();

  /// Null before the first check. While the town has errors, it keeps the names that they may hide.
  [[nodiscard]] std::shared_ptr<const editor::Vocabulary> vocabulary() const;
  /// Long work is given up from now on.
  void stop() { is_stopping_ = true; }

 private:
  [[nodiscard]] Trial compile(const UnsavedFiles::Texts& texts) const;
  Trial compile_disk();
  void fenced(const std::function<void()>& work);

  const TownFolder& folder_;
  std::optional<Versions> versions_;
  Trial current_;
  std::shared_ptr<const Study> sound_;
  editor::Vocabulary sound_vocabulary_;
  mutable std::mutex mutex_;  ///< Of the next two.
  std::set<std::filesystem::path> read_from_disk_;
  std::shared_ptr<const editor::Vocabulary> vocabulary_;
  std::atomic<bool> is_stopping_ = false;
};

}  // namespace burgh::server::desk
