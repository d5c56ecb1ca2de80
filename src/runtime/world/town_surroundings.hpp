#pragma once

#include <string>
#include <string_view>

#include "runtime/talk/scene.hpp"
#include "runtime/world/running_town.hpp"

namespace burgh {

/// The game's callback for what it knows of a player.
struct GameValues {
  double (*read)(void* user, const char* player, const char* name) = nullptr;
  void* user = nullptr;
};

[[nodiscard]] Speaker speaker_of(RunningTown& town, Ref<Resident> resident);

/// The running town, as a conversation sees it. While this lasts the plan gives the player's view.
class TownSurroundings final : public Surroundings {
 public:
  /// A zero byte follows `player`.
  TownSurroundings(RunningTown& town, std::string_view player, TimeMs now_ms, GameValues game);
  ~TownSurroundings() override;
  TownSurroundings(const TownSurroundings&) = delete;
  TownSurroundings& operator=(const TownSurroundings&) = delete;

  [[nodiscard]] double fact(Ref<Fact> fact, TimeMs time_ms) const override;
  [[nodiscard]] bool present(Ref<Resident> resident, TimeMs time_ms) const override;
  [[nodiscard]] std::string_view doing(const Speaker& speaker, TimeMs time_ms) const override;
  [[nodiscard]] bool off_duty(const Speaker& speaker, TimeMs time_ms) const override;
  [[nodiscard]] Spot spot_of(const Speaker& speaker, TimeMs time_ms) const override;
  [[nodiscard]] double game_value(std::string_view name) const override;
  [[nodiscard]] Sighting sight(Ref<Resident> resident, TimeMs time_ms) const override;
  [[nodiscard]] Ref<Place> usual_place(Ref<Resident> resident, TimeMs time_ms) const override;
  [[nodiscard]] bool exists(Ref<Place> place, TimeMs time_ms) const override;
  [[nodiscard]] std::optional<Spot> first_door(const Spot& from, const Spot& to, TimeMs time_ms) const override;
  void set_fact(Ref<Fact> fact, double value, TimeMs from_ms) override;

 private:
  RunningTown& town_;
  std::string_view player_;
  TimeMs now_ms_;
  GameValues game_;
  std::string former_viewer_;
};

}  // namespace burgh
