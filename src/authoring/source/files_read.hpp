#pragma once

#include <filesystem>
#include <functional>
#include <utility>

namespace burgh {

/// While it lives, it is told of each of a town's files and folders just before this thread tries to read it. A level
/// may lie anywhere, and name further files, so this is the only way to know what a town is made from.
class FilesRead {
 public:
  using Listener = std::function<void(const std::filesystem::path&)>;

  explicit FilesRead(Listener listener) : listener_(std::move(listener)), outer_(std::exchange(current_, this)) {}
  FilesRead(const FilesRead&) = delete;
  FilesRead& operator=(const FilesRead&) = delete;
  ~FilesRead() { current_ = outer_; }

  static void note(const std::filesystem::path& file) {
    if (current_ != nullptr) current_->listener_(file);
  }

 private:
  static inline thread_local FilesRead* current_ = nullptr;

  Listener listener_;
  FilesRead* outer_;
};

}  // namespace burgh
