#pragma once

#include <string>
#include <vector>

#include "authoring/draw/draw.hpp"
#include "authoring/draw/painter.hpp"
#include "authoring/draw/svg.hpp"
#include "runtime/nav/navigator.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// With more routes than this, each is drawn faintly.
inline constexpr std::size_t kMostBoldTrails = 28;

/// Whether a map is flat, with scenery from corner to corner. Its picture then shows that in place of its floors.
[[nodiscard]] bool is_painted(const Pack& pack, const Map& map);

/// The picture of one map, with its corner at (0, 0).
class Panel {
 public:
  Panel(const Pack& pack, Ref<Map> map, const View& view, double pixels_per_m);

  /// With its heading and its scale.
  [[nodiscard]] svg::Point size() const;
  [[nodiscard]] std::string draw(Navigator& navigator, const std::vector<DrawnRoute>& trails);

 private:
  [[nodiscard]] svg::Point project(Vec3 at) const;
  [[nodiscard]] bool shows(Spot spot) const;
  [[nodiscard]] Painter::Outline outline(const Shape& shape) const;
  [[nodiscard]] bool is_jump(Spot from, Spot to) const;
  void draw_ground(Navigator& navigator);
  void draw_shapes(Shape::Kind kind, std::string_view colour);
  void draw_floors(const std::vector<std::vector<Vec3>>& polygons);
  void draw_costs();
  void draw_trail(const DrawnRoute& trail, std::string_view colour, bool is_faint);
  void draw_doorway(const Link& link);
  void draw_links();
  /// Names a town, a square or a shop if the scale has room for it. False if the place is to get its usual mark.
  bool name_landmark(const Place& place);
  void draw_places();
  void draw_labels();
  void draw_scale();

  struct Label {
    svg::Point at;
    std::string text;
    std::string_view colour;
    double size = 12;
  };

  const Pack& pack_;
  Ref<Map> map_;
  Vec3 corner_;  ///< At the top left.
  float below_m_;
  double pixels_per_m_;
  bool is_painted_;
  svg::Point ground_size_;
  std::vector<Label> labels_;
  std::string svg_;
};

}  // namespace burgh
