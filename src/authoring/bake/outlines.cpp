#include "authoring/bake/outlines.hpp"

#include <Recast.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace burgh::bake {
namespace {

/// A corner as Recast keeps it: x, y, z, and the region across the side that starts there.
using RecastCorner = std::array<int, 4>;

int region_across(const RecastCorner& corner) {
  return corner[3] & RC_CONTOUR_REG_MASK;
}

class Straightener {
 public:
  Straightener(const std::vector<RecastCorner>& corners, Point origin, std::span<const Mark* const> marks,
               double most_cells, double border_cells)
      : corners_(corners),
        origin_(origin),
        marks_(marks),
        most_cells_(most_cells),
        border_cells_(border_cells),
        kept_(corners.size()) {}

  std::vector<bool> choose() {
    std::vector<std::size_t> posts;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      if (region_across(corners_[i]) != region_across(corners_[(i + corners_.size() - 1) % corners_.size()])) {
        posts.push_back(i);
      }
    }
    if (posts.empty()) posts.push_back(0);
    posts.push_back(posts[0] + corners_.size());
    for (std::size_t i = 0; i + 1 < posts.size(); ++i) split(posts[i], posts[i + 1]);
    return kept_;
  }

 private:
  [[nodiscard]] Point at(std::size_t i) const {
    const RecastCorner& corner = corners_[i % corners_.size()];
    return origin_ + Point{static_cast<double>(corner[0]), static_cast<double>(corner[2])};
  }

  [[nodiscard]] bool brushes_a_mark(Point a, Point b) const {
    const std::array ends{a, b};
    const Bounds bounds = bounds_of(ends);
    return std::ranges::any_of(marks_, [&](const Mark* mark) {
      const Point before = mark->bounds.low - bounds.high;
      const Point after = bounds.low - mark->bounds.high;
      return std::max({before.x, before.z, after.x, after.z}) < mark->margin && gap(mark->outline, a, b) < mark->margin;
    });
  }

  /// The corner between two that scores highest. Both regions along a border pick the same one.
  template <class Score>
  [[nodiscard]] std::pair<std::size_t, double> highest(std::size_t first, std::size_t last, Score&& score) const {
    std::size_t best = first + 1;
    const auto rank = [&](std::size_t i) { return std::array{score(at(i)), at(i).x, at(i).z}; };
    for (std::size_t i = first + 2; i < last; ++i) best = rank(i) > rank(best) ? i : best;
    return {best, score(at(best))};
  }

  /// The corner between two that a straight side cannot do without; `first` if there is none.
  [[nodiscard]] std::size_t needed(std::size_t first, std::size_t last) const {
    const Point a = at(first);
    const Point b = at(last);
    if (a == b) return highest(first, last, [&](Point p) { return span(a, p); }).first;
    if (region_across(corners_[first % corners_.size()]) != 0) {
      const auto [corner, off] = highest(first, last, [&](Point p) { return std::abs(cross(b - a, p - a)); });
      return off > border_cells_ * span(a, b) ? corner : first;
    }
    // Recast's outlines turn right, so the wall is on the left.
    const auto [outmost, out] = highest(first, last, [&](Point p) { return cross(b - a, p - a); });
    if (out > 0) return outmost;
    const auto [inmost, in] = highest(first, last, [&](Point p) { return span(nearest_on(a, b, p), p); });
    return in > most_cells_ || brushes_a_mark(a, b) ? inmost : first;
  }

  void split(std::size_t first, std::size_t last) {
    kept_[first % kept_.size()] = true;
    const std::size_t corner = last - first < 2 ? first : needed(first, last);
    if (corner == first) return;
    split(first, corner);
    split(corner, last);
  }

  const std::vector<RecastCorner>& corners_;
  Point origin_;
  std::span<const Mark* const> marks_;
  double most_cells_;
  double border_cells_;
  std::vector<bool> kept_;
};

}  // namespace

void straighten(rcContour& contour, Point origin, std::span<const Mark* const> marks, double most_cells,
                double border_cells) {
  if (contour.nverts == 0) return;
  std::vector<RecastCorner> corners(contour.nverts);
  for (std::size_t i = 0; i < corners.size(); ++i) std::copy_n(contour.verts + 4 * i, 4, corners[i].begin());
  const std::vector<bool> kept = Straightener(corners, origin, marks, most_cells, border_cells).choose();
  contour.nverts = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (!kept[i]) continue;
    // Without this flag Recast leaves the corner be, and so never mixes two regions in one polygon.
    corners[i][3] &= ~RC_BORDER_VERTEX;
    std::ranges::copy(corners[i], contour.verts + 4 * contour.nverts++);
  }
}

}  // namespace burgh::bake
