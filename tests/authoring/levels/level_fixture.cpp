#include "level_fixture.hpp"

#include <algorithm>

namespace burgh::testing {
namespace {

float side(Vec2 a, Vec2 b, Vec2 p) {
  return (b.z - a.z) * (p.x - a.x) - (b.x - a.x) * (p.z - a.z);
}

Vec2 flat(Vec3 point) {
  return {point.x, point.z};
}

bool holds(const std::vector<Vec2>& outline, Vec2 point) {
  bool left = false;
  bool right = false;
  for (std::size_t i = 0; i < outline.size() && !(left && right); ++i) {
    const float turn = side(outline[i], outline[(i + 1) % outline.size()], point);
    left |= turn > 0;
    right |= turn < 0;
  }
  return left != right;
}

}  // namespace

const Area* area_at(const Level& level, float x, float z) {
  for (auto area = level.areas.rbegin(); area != level.areas.rend(); ++area) {
    if (holds(area->outline, {x, z})) return &*area;
  }
  return nullptr;
}

std::string picture(const Level& level, int columns, int rows, int left, int top) {
  const float side_m = level.tile_m > 0 ? level.tile_m : 1;
  std::string text;
  for (int row = top; row < top + rows; ++row) {
    if (row > top) text += '\n';
    for (int column = left; column < left + columns; ++column) {
      const Area* area = area_at(level, (column + 0.5F) * side_m, (row + 0.5F) * side_m);
      text += area == nullptr ? '.' : "#~$"[static_cast<int>(area->kind)];
    }
  }
  return text;
}

std::vector<float> floors_at(const Level& level, float x, float z) {
  std::vector<float> heights;
  for (const auto [i, j, k] : level.triangles) {
    const auto [a, b, c] = std::array{level.vertices[i], level.vertices[j], level.vertices[k]};
    const float whole = side(flat(a), flat(b), flat(c));
    if (whole <= 0 || !holds({flat(a), flat(b), flat(c)}, {x, z})) continue;
    heights.push_back((a.y * side(flat(b), flat(c), {x, z}) + b.y * side(flat(c), flat(a), {x, z}) +
                       c.y * side(flat(a), flat(b), {x, z})) /
                      whole);
  }
  std::ranges::sort(heights);
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
  return heights;
}

float floor_area(const Level& level) {
  float area = 0;
  for (const auto [i, j, k] : level.triangles) {
    area += side(flat(level.vertices[i]), flat(level.vertices[j]), flat(level.vertices[k])) / 2;
  }
  return area;
}

ShapeSpec named(const std::string& name, std::optional<float> cost) {
  ShapeSpec shape{.name = {{name, {"town.yaml", 7, 3}}}};
  if (cost) shape.cost = {*cost};
  return shape;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

void LevelTest::use_file(const std::string& name, std::string_view content) {
  spec.file = {folder.write(name, content), {"town.yaml", 2, 9}};
}

Level LevelTest::load() {
  Diagnostics diagnostics;
  const std::optional<Level> level = load_level(spec, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.sorted()) ADD_FAILURE() << to_string(diagnostic);
  return level.value_or(Level());
}

void LevelTest::expect_fault(std::initializer_list<std::string_view> words) {
  Diagnostics diagnostics;
  EXPECT_FALSE(load_level(spec, diagnostics));
  std::string report;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) report += to_string(diagnostic) + "\n";
  for (const std::string_view word : words) EXPECT_NE(report.find(word), std::string::npos) << word << " in " << report;
}

void LevelTest::expect_warning(std::string_view code, std::string_view words) {
  Diagnostics diagnostics;
  EXPECT_TRUE(load_level(spec, diagnostics));
  const std::vector<Diagnostic> all = diagnostics.sorted();
  ASSERT_EQ(all.size(), 1);
  EXPECT_EQ(all[0].code, code);
  EXPECT_NE(all[0].message.find(words), std::string::npos) << all[0].message;
}

void LevelTest::damage(const std::string& name, const std::string& content) {
  for (std::size_t at = 0; at < content.size(); at += 3) {
    Diagnostics diagnostics;
    std::filesystem::remove(folder.path() / name);
    folder.write(name, content.substr(0, at));
    EXPECT_FALSE(load_level(spec, diagnostics)) << "cut at " << at;
    EXPECT_TRUE(diagnostics.has_errors());

    std::string changed = content;
    changed[at] = "9-\"\xFF{"[at % 5];
    std::filesystem::remove(folder.path() / name);
    folder.write(name, changed);
    Diagnostics after_change;
    const bool loaded = load_level(spec, after_change).has_value();
    EXPECT_NE(loaded, after_change.has_errors()) << "changed at " << at;
  }
}

}  // namespace burgh::testing
