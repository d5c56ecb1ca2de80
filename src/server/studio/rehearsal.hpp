#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/keeper/keeper.hpp"
#include "server/studio/crowd.hpp"

namespace burgh::server {

struct Cart {
  burgh_vec3 position{};
  float yaw = 0;
};

/// What one page wants to see with live bodies.
struct LiveScene {
  std::string session;
  Scene scene;
  std::vector<Cart> carts;
  std::optional<burgh_vec3> avatar;
};

class Rehearsal;

/// The worlds in which pages watch live bodies. Nothing done in one reaches the town.
class Rehearsals {
 public:
  explicit Rehearsals(Keeper& keeper);
  ~Rehearsals();

  void refresh(std::int64_t now_ms);
  /// The bodies' tracks. They go on from the session's last, if this scene begins about where that ended.
  [[nodiscard]] std::string play(const LiveScene& live, std::int64_t now_ms);

 private:
  Keeper& keeper_;
  std::list<std::pair<std::string, std::unique_ptr<Rehearsal>>> latest_first_;
};

}  // namespace burgh::server
