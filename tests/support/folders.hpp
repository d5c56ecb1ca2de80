#pragma once

#include <filesystem>
#include <string_view>

namespace burgh::testing {

/// A folder that lasts as long as the object.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Writes a file below it, with any folders that it needs, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

/// The root of the checkout.
std::filesystem::path source_folder();

/// Other people's levels and word lists, which are kept beside the checkout.
std::filesystem::path shared_data();

}  // namespace burgh::testing

#define BURGH_SKIP_WITHOUT_SHARED_DATA()                       \
  if (!std::filesystem::exists(burgh::testing::shared_data())) \
  GTEST_SKIP() << "skipped: there is no ../shared/data beside the checkout"
