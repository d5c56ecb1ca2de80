#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "authoring/leisure/spot_index.hpp"
#include "runtime/plan/free/survey.hpp"

namespace burgh::leisure {

/// A site that may be needed.
struct Plot {
  enum class Kind : std::uint8_t { kCentre, kPlace, kStroll, kThreshold };
  Kind kind = Kind::kCentre;
  Spot spot;
  Ref<Place> place;  ///< Of a place or a centre.
  float room_m = 0;  ///< Of a stroll's end.
};

/// A haunt, before its sites are written.
struct Survey {
  std::vector<std::uint32_t> plots;  ///< In the order of the landmarks.
  std::vector<bool> indoors;
  std::uint32_t places = 0;
  std::uint32_t strolls = 0;
  std::vector<Distance> distances;
  std::vector<Passage> passages;
  std::vector<Reach> boxes;  ///< Round any walk between two landmarks that is no longer than the table's.
};

/// Finds what lies within a leash, and the distances between. It measures each way once, however many haunts have it.
class Surveyor {
 public:
  Surveyor(const Pack& town, Navigator& navigator);

  /// Personas with the same number pass the same doors.
  [[nodiscard]] std::uint32_t keyring_of(Ref<Persona> persona);
  [[nodiscard]] std::uint32_t number_of(const Plot& plot);
  [[nodiscard]] Survey survey(std::uint32_t centre, float leash_m, std::uint32_t keyring, std::uint32_t most_places);

  [[nodiscard]] const std::vector<Plot>& plots() const { return plots_; }
  /// The places that draw people, by their index.
  [[nodiscard]] const SpotIndex& places() const { return places_; }

 private:
  struct Measured {
    Distance distance;
    std::vector<Spot> link_ends;
  };
  struct Keyring {
    Ref<Persona> holder;
    Traveller traveller;
    std::unordered_map<std::uint64_t, Measured> ways;
  };
  /// The centre, or the far end of a link near it, and how far it is as the crow flies.
  struct Origin {
    Spot spot;
    float spent_m = 0;
    int links = 0;
  };
  struct Door {
    Ref<Link> link;
    bool back = false;
    std::uint32_t outside = 0;  ///< Plots.
    std::uint32_t inside = 0;
    bool used = false;
  };

  [[nodiscard]] const Measured& way(std::uint32_t from, std::uint32_t to);
  [[nodiscard]] float effort_m(std::uint32_t from, std::uint32_t to) {
    return leisure::effort_m(way(from, to).distance);
  }
  void find_origins();
  void find_places(Survey& survey, std::uint32_t most);
  /// Whether a door leads there, and marks those that do.
  [[nodiscard]] bool find_doors_to(std::uint32_t plot);
  void find_strolls(Survey& survey);
  void add_doors(Survey& survey);
  void fill_table(Survey& survey);

  const Pack& town_;
  Navigator& navigator_;
  SpotIndex places_{32};
  SpotIndex link_ends_{32};  ///< Twice the link's index, and one more for the way back.
  std::vector<Ref<Link>> locks_;
  std::vector<Plot> plots_;
  std::map<std::tuple<Plot::Kind, std::uint32_t, float, float, float, std::uint32_t, float>, std::uint32_t> numbers_;
  std::vector<Keyring> keyrings_;
  std::map<std::vector<Ref<Link>>, std::uint32_t> keyring_numbers_;

  // The survey in hand.
  Keyring* keyring_ = nullptr;
  std::uint32_t centre_ = 0;
  float leash_m_ = 0;
  std::vector<Origin> origins_;
  std::vector<Door> doors_;
};

}  // namespace burgh::leisure
