#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "authoring/levels/file_opener.hpp"
#include "authoring/levels/outlines.hpp"

namespace burgh::levels {

/// One rule about the ground, and the areas that it has given so far.
struct Mark {
  Ground kind = Ground::kSolid;
  float cost = 1;
  std::optional<float> bottom_m;
  std::optional<float> top_m;
  std::optional<Written<std::string>> name;  ///< Of the parts of the file that it is about.
  bool matched = false;
  std::vector<Area> areas;
  Shape::Look look = Shape::Look::kUntold;
  bool is_only_seen = false;  ///< It changes nothing for a walker.
  Outline whole;              ///< The polygon that `areas` are the convex pieces of, if there is one.
};

/// The marks that hold for one part of a file, by number.
using Marks = std::set<std::size_t>;

/// A level that is being read.
class Import {
 public:
  Import(const LevelSpec& level_spec, Diagnostics& sink) : spec(level_spec), diagnostics(sink) {}

  /// Where two costs overlap, that of the later mark wins.
  std::size_t add_mark(Mark mark);
  /// A mark that the format itself makes, which all of the town's outrank.
  std::size_t add_default_mark(Ground kind, float cost = 1);
  [[nodiscard]] Ground kind_of(std::size_t mark) const { return marks_[mark].kind; }
  /// Whether one of the marks keeps walkers out.
  [[nodiscard]] bool bars(const Marks& marks) const;
  /// Notes that the file has a part of this name, and adds the marks that ask for it.
  void match(std::string_view name, Marks& marks);

  /// `outline` is convex. The heights hold where the mark gives none.
  void add_area(std::size_t mark, const Outline& outline, const Location& where, float bottom_m = -kAnyHeightM,
                float top_m = kAnyHeightM);
  void add_areas(const Marks& marks, std::span<const Outline> outlines, const Location& where);
  /// Flat ground at height 0.
  void add_floor(Vec2 least, Vec2 most, const Location& where);
  void add_marker(Marker marker);

  /// Reports names that matched nothing, and hands over the level with all its areas.
  Level finish();

  const LevelSpec& spec;
  Diagnostics& diagnostics;
  FileOpener files;
  Level level;

 private:
  std::vector<Mark> marks_;
  std::vector<std::pair<std::size_t, std::string>> wanted_;  ///< The marks that ask for a name, and that name folded.
  std::size_t default_marks_ = 0;
  std::size_t area_count_ = 0;
  std::size_t corner_count_ = 0;
  std::set<std::string> names_;
};

/// Refuses a point that is not a number, or is too far out for a float to hold centimetres. `hint` ends the message.
void check_point(Vec3 point, const Location& where, std::string_view hint = "");

/// Adds the words of a list such as "bench, shade" that are not there yet.
void add_tags(std::string_view list, std::vector<std::string>& tags);

void read_grid(const FileName& name, Import& import);
void read_tiled(const FileName& name, Import& import);
void read_obj(const FileName& name, Import& import);
void read_gltf(const FileName& name, Import& import);
/// Flat ground or a height map, and its patches.
void read_terrain(Import& import);

}  // namespace burgh::levels
