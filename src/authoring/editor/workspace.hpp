#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

#include "authoring/editor/analysis.hpp"

namespace burgh::editor {

/// The files that are open in an editor. It checks their towns on a thread of its own whenever typing pauses.
class Workspace {
 public:
  /// Told of each analysis, on that thread. `before` is the town's last one, or null.
  using Listener = std::function<void(const Analysis& now, const Analysis* before)>;

  explicit Workspace(Listener listener);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  /// Opens or changes a file. One that is no part of a town is passed over.
  void set_text(const std::filesystem::path& file, std::string text);
  void close(const std::filesystem::path& file);
  /// Files have changed on disk.
  void refresh();

  [[nodiscard]] std::optional<std::string> text_of(const std::filesystem::path& file) const;
  /// Waits until the file's town has been checked as it now stands. Null for a file of no town.
  [[nodiscard]] std::shared_ptr<const Analysis> current(const std::filesystem::path& file);
  /// Waits only for a town's first analysis. While a town has errors, it keeps the names that they may hide.
  [[nodiscard]] std::shared_ptr<const Vocabulary> vocabulary(const std::filesystem::path& file);

 private:
  struct Town {
    UnsavedFiles::Texts texts;
    std::uint64_t edition = 1;
    std::uint64_t analysed = 0;  ///< The edition of `analysis`.
    std::shared_ptr<const Analysis> analysis;
    std::shared_ptr<const Analysis> last_sound;
    std::shared_ptr<const Vocabulary> vocabulary;
  };

  Town* town_with(const std::filesystem::path& file);
  void touch(Town& town);
  void wait_for(const Town& town, std::uint64_t edition, std::unique_lock<std::mutex>& lock);
  void work();
  void check(const std::filesystem::path& folder, Town& town, std::unique_lock<std::mutex>& lock);

  Listener listener_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::filesystem::path, Town> towns_;
  std::chrono::steady_clock::time_point quiet_at_;
  bool is_ending_ = false;
  std::thread worker_;
};

}  // namespace burgh::editor
