#include "authoring/generator/parcel.hpp"

namespace burgh::generator {

Parcel Parcel::cut(Point on_line, Point inward, int label) const {
  Parcel kept;
  for (int side = 0; side < sides(); ++side) {
    const double from = dot(corners[side] - on_line, inward);
    const double to = dot(end_of(side) - on_line, inward);
    if (from > 0) {
      kept.corners.push_back(corners[side]);
      kept.beyond.push_back(beyond[side]);
    }
    if ((from > 0) != (to > 0)) {
      kept.corners.push_back(between(corners[side], end_of(side), from / (from - to)));
      kept.beyond.push_back(from > 0 ? label : beyond[side]);
    }
  }
  return kept;
}

}  // namespace burgh::generator
