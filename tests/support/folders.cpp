#include "support/folders.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>

namespace burgh::testing {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
  std::string pattern = (fs::temp_directory_path() / "burgh-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a folder like " + pattern);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view content) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

fs::path source_folder() {
  return BURGH_SOURCE_DIR;
}

fs::path shared_data() {
  return source_folder().parent_path() / "shared" / "data";
}

}  // namespace burgh::testing
