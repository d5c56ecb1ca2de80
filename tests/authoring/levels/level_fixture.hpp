#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "authoring/levels/level_spec.hpp"
#include "support/folders.hpp"

namespace burgh::testing {

/// The area that decides what the ground is at a point; null for plain ground.
const Area* area_at(const Level& level, float x, float z);

/// The centres of a block of cells, a row a line: `#` solid, `~` water, `$` costly, `.` plain.
std::string picture(const Level& level, int columns, int rows, int left = 0, int top = 0);

/// The heights of the floors at a point, lowest first.
std::vector<float> floors_at(const Level& level, float x, float z);

/// The square metres of floor, seen from above, less those of ceiling.
float floor_area(const Level& level);

ShapeSpec named(const std::string& name, std::optional<float> cost = std::nullopt);
std::string replaced(std::string text, std::string_view old, std::string_view with);

class LevelTest : public ::testing::Test {
 protected:
  void use_file(const std::string& name, std::string_view content);
  Level load();
  /// Expects `load_level` to refuse with all these words.
  void expect_fault(std::initializer_list<std::string_view> words);
  /// Expects the level to be read, with this one warning.
  void expect_warning(std::string_view code, std::string_view words);
  /// Expects every cut of a file to be refused, and no changed byte to do harm.
  void damage(const std::string& name, const std::string& content);

  TempFolder folder;
  LevelSpec spec;
};

}  // namespace burgh::testing
