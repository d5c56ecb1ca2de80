#pragma once

#include <string>

namespace burgh {

/// A point in a file that someone wrote. Lines and columns count from 1.
struct Location {
  std::string file;
  int line = 1;
  int column = 1;
};

}  // namespace burgh
