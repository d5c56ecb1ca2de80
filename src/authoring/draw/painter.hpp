#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "authoring/draw/svg.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh {

/// Paints the shapes whose `kind` is told: roofs with ridges, fields with furrows, woods with trees.
class Painter {
 public:
  using Outline = std::vector<svg::Point>;

  Painter(svg::Point size, double pixels_per_m) : size_(size), pixels_per_m_(pixels_per_m) {}

  /// One that is off the picture is dropped.
  void add(Shape::Look look, Outline outline);
  /// The looks from `first` to `last`, the later on top.
  [[nodiscard]] std::string paint(Shape::Look first, Shape::Look last) const;

  struct Key {
    std::string_view meaning;
    std::string_view colour;
  };
  /// For a legend. It is empty for a look that explains itself.
  [[nodiscard]] static Key key_of(Shape::Look look);

 private:
  [[nodiscard]] double pixels(double metres, double least) const;
  [[nodiscard]] std::string paint_fields(const std::vector<Outline>& fields) const;
  [[nodiscard]] std::string paint_orchards(const std::vector<Outline>& orchards) const;
  [[nodiscard]] std::string paint_woods(const std::vector<Outline>& woods) const;
  [[nodiscard]] std::string paint_roofs(Shape::Look look, const std::vector<Outline>& roofs) const;
  [[nodiscard]] std::string paint_look(Shape::Look look, const std::vector<Outline>& outlines) const;

  svg::Point size_;
  double pixels_per_m_;
  std::vector<std::vector<Outline>> by_look_;
};

}  // namespace burgh
