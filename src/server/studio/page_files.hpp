#pragma once

#include <string_view>

namespace burgh::server {

/// What studio/build.mjs bundles. All are empty in a program that was built without the studio.
struct PageFiles {
  std::string_view html;
  std::string_view icon;
  std::string_view script;
  std::string_view styles;
};

extern const PageFiles kPageFiles;

}  // namespace burgh::server
