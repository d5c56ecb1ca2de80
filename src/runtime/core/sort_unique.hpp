#pragma once

#include <algorithm>
#include <vector>

namespace burgh {

/// Puts the items in order, and drops the repeats.
template <class T>
void sort_unique(std::vector<T>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace burgh
