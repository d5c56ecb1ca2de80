#pragma once

#include <string_view>

#include "burgh/burgh.hpp"
#include "runtime/talk/talk.hpp"

namespace burgh::cli {

/// One player's conversation with one resident of a world. A reply lasts until the next.
class Talker final : private Surroundings {
 public:
  Talker(const Pack& pack, const World& world, burgh_resident speaker);

  const Reply& greet(TimeMs time_ms);
  const Reply& say(TimeMs time_ms, std::string_view line);
  const Reply& choose(TimeMs time_ms, std::string_view option_id);
  [[nodiscard]] bool is_open() const { return conversation_.open; }

 private:
  [[nodiscard]] double fact(Ref<Fact> fact, TimeMs time_ms) const override;
  [[nodiscard]] bool present(Ref<Resident> resident, TimeMs time_ms) const override;
  [[nodiscard]] std::string_view doing(const Speaker& speaker, TimeMs time_ms) const override;
  [[nodiscard]] bool off_duty(const Speaker& speaker, TimeMs time_ms) const override;
  [[nodiscard]] Spot spot_of(const Speaker& /*speaker*/, TimeMs time_ms) const override {
    return sight(speaker_, time_ms).spot;
  }
  [[nodiscard]] Sighting sight(Ref<Resident> resident, TimeMs time_ms) const override {
    const Ref<Place> place = usual_place(resident, time_ms);
    return {pack_[place].spot, place};
  }
  [[nodiscard]] Ref<Place> usual_place(Ref<Resident> resident, TimeMs /*time_ms*/) const override {
    return pack_[pack_[resident].persona].place;
  }
  [[nodiscard]] bool exists(Ref<Place> /*place*/, TimeMs /*time_ms*/) const override { return true; }
  [[nodiscard]] std::optional<Spot> first_door(const Spot& /*from*/, const Spot& /*to*/,
                                               TimeMs /*time_ms*/) const override {
    return {};
  }
  void set_fact(Ref<Fact> /*fact*/, double /*value*/, TimeMs /*from_ms*/) override {}
  /// There is no game here to know anything.
  [[nodiscard]] double game_value(std::string_view /*name*/) const override { return 0; }

  [[nodiscard]] burgh_status status(Ref<Resident> resident, TimeMs time_ms) const;
  [[nodiscard]] Scene scene(TimeMs time_ms) {
    return {time_ms, Speaker::of(pack_, speaker_), *this, player_, conversation_};
  }

  const Pack& pack_;
  const World& world_;
  Ref<Resident> speaker_;
  Talk talk_;
  PlayerMemory player_;
  Conversation conversation_;
  Reply reply_;
};

}  // namespace burgh::cli
