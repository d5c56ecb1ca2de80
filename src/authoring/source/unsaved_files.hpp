#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>

namespace burgh {

/// While it lives, `read_source` on this thread takes these texts in place of the files on disk, as an editor needs.
class UnsavedFiles {
 public:
  /// By path, spelt as the compiler comes to it from the town's folder.
  using Texts = std::map<std::string, std::string>;

  explicit UnsavedFiles(const Texts& texts) : outer_(std::exchange(current_, &texts)) {}
  UnsavedFiles(const UnsavedFiles&) = delete;
  UnsavedFiles& operator=(const UnsavedFiles&) = delete;
  ~UnsavedFiles() { current_ = outer_; }

  [[nodiscard]] static const std::string* find(const std::filesystem::path& file) {
    if (current_ == nullptr) return nullptr;
    const auto found = current_->find(file.string());
    return found != current_->end() ? &found->second : nullptr;
  }

 private:
  static inline thread_local const Texts* current_ = nullptr;

  const Texts* outer_;
};

}  // namespace burgh
