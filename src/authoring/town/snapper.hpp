#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/levels/level.hpp"
#include "authoring/source/diagnostics.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

class Navigator;

/// A point as it is written: `[x, z]` or `[x, y, z]`.
struct WrittenPoint {
  Vec3 at;
  bool has_height = false;
};

/// Puts written points on the walkable ground.
class Snapper {
 public:
  explicit Snapper(Diagnostics& diagnostics);
  ~Snapper();

  /// Keeps what it needs of a baked map's level.
  void add(Ref<Map> map, Level level);
  /// Call it after the last map, before any question.
  void open(PackBuilder& builder);

  [[nodiscard]] const std::vector<Marker>& markers(Ref<Map> map) const;
  [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }  ///< By map.
  /// It knows the ground, and no links.
  [[nodiscard]] Navigator& navigator();

  /// The ground at the point, or beside it when the point is only too near a wall or an edge. Otherwise gives the
  /// reason, such as "in water".
  [[nodiscard]] tl::expected<Spot, std::string_view> find(Ref<Map> map, WrittenPoint point);
  /// The same, reporting the reason about `what`. With no map, whose fault is already reported, gives nothing.
  [[nodiscard]] std::optional<Spot> snap(Ref<Map> map, WrittenPoint point, std::string_view what,
                                         const Location& where);

 private:
  struct Baked;

  Diagnostics& diagnostics_;
  std::vector<Level> levels_;
  std::unique_ptr<Baked> baked_;
};

}  // namespace burgh
