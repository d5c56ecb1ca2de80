#pragma once

#include <string>
#include <vector>

#include "authoring/draw/draw.hpp"
#include "authoring/draw/svg.hpp"
#include "runtime/nav/navigator.hpp"

namespace burgh {

/// The picture of one map, with its corner at (0, 0).
class Panel {
 public:
  Panel(const Pack& pack, Ref<Map> map, const View& view, double pixels_per_m);

  /// With its heading and its scale.
  [[nodiscard]] svg::Point size() const;
  [[nodiscard]] std::string draw(Navigator& navigator, const std::vector<Trail>& trails);

 private:
  [[nodiscard]] svg::Point project(Vec3 at) const;
  [[nodiscard]] bool shows(Spot spot) const;
  [[nodiscard]] std::string outline(const Shape& shape) const;
  [[nodiscard]] bool is_jump(Spot from, Spot to) const;
  void draw_shapes(Shape::Kind kind, std::string_view colour);
  void draw_floors(const std::vector<std::vector<Vec3>>& polygons);
  void draw_costs();
  void draw_trail(const Trail& trail, std::string_view colour);
  void draw_doorway(const Link& link);
  void draw_links();
  void draw_places();
  void draw_labels();
  void draw_scale();

  struct Label {
    svg::Point at;
    std::string text;
    std::string_view colour;
  };

  const Pack& pack_;
  Ref<Map> map_;
  Vec3 corner_;  ///< At the top left.
  float below_m_;
  double pixels_per_m_;
  svg::Point ground_size_;
  std::vector<Label> labels_;
  std::string svg_;
};

}  // namespace burgh
