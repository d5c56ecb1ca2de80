#pragma once

// A town with a calendar, two facts and two residents but no level, for tests of gates and talk.

#include <string>

#include "authoring/source/diagnostics.hpp"
#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/talk/scene.hpp"

namespace burgh::testing {

/// On the default clock.
inline constexpr TimeMs kHourMs = 60'000;
inline constexpr TimeMs kDayMs = 24 * kHourMs;

inline PackBuilder small_town(TownMs day_starts_ms = 0) {
  PackBuilder builder;
  builder.add(ClockSettings{.day_starts_ms = day_starts_ms});
  builder.add(Period{builder.text("night"), {21 * kTownHourMs, 3 * kTownHourMs}});
  for (const char* day : {"monday", "tuesday", "wednesday"}) builder.add(Weekday{builder.text(day)});
  for (const char* season : {"spring", "winter"}) builder.add(Season{builder.text(season), 10});
  builder.add(Festival{builder.text("fair"), 4, 2});
  for (const char* fact : {"rain", "flood"}) builder.name(builder.add(Fact{builder.text(fact)}), fact);
  for (const char* id : {"odile", "miller"}) {
    builder.name(builder.add(Resident{builder.text(id), {}, builder.add(Persona{builder.text(id)})}), id);
  }
  return builder;
}

/// Surroundings that a test sets by hand. At first Odile alone is present.
struct FixedSurroundings final : Surroundings {
  double rain = 0;
  TimeMs rain_from_ms = 0;
  bool is_off_duty = false;
  bool all_present = false;
  bool places_exist = true;
  Spot speaker_spot;
  Sighting sighting;
  Ref<Place> usual;
  std::optional<Spot> door;

  [[nodiscard]] double fact(Ref<Fact> fact, TimeMs /*time_ms*/) const override { return fact.index() == 0 ? rain : 0; }
  [[nodiscard]] bool present(Ref<Resident> resident, TimeMs /*time_ms*/) const override {
    return all_present || resident.index() == 0;
  }
  [[nodiscard]] std::string_view doing(const Speaker& /*speaker*/, TimeMs /*time_ms*/) const override { return "work"; }
  [[nodiscard]] bool off_duty(const Speaker& /*speaker*/, TimeMs /*time_ms*/) const override { return is_off_duty; }
  [[nodiscard]] double game_value(std::string_view name) const override { return name == "gold" ? 12 : 0; }
  [[nodiscard]] Spot spot_of(const Speaker& /*speaker*/, TimeMs /*time_ms*/) const override { return speaker_spot; }
  [[nodiscard]] Sighting sight(Ref<Resident> /*resident*/, TimeMs /*time_ms*/) const override { return sighting; }
  [[nodiscard]] Ref<Place> usual_place(Ref<Resident> /*resident*/, TimeMs /*time_ms*/) const override { return usual; }
  [[nodiscard]] bool exists(Ref<Place> /*place*/, TimeMs /*time_ms*/) const override { return places_exist; }
  [[nodiscard]] std::optional<Spot> first_door(const Spot& /*from*/, const Spot& /*to*/,
                                               TimeMs /*time_ms*/) const override {
    return door;
  }
  void set_fact(Ref<Fact> fact, double value, TimeMs from_ms) override {
    if (fact.index() != 0) return;
    rain = value;
    rain_from_ms = from_ms;
  }
};

/// `line:column code` for each, with `; ` between them.
inline std::string brief(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& d : diagnostics.sorted()) {
    text +=
        (text.empty() ? "" : "; ") + std::to_string(d.where.line) + ":" + std::to_string(d.where.column) + " " + d.code;
  }
  return text;
}

}  // namespace burgh::testing
