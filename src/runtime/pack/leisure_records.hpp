#pragma once

// Where people spend their free time, and what draws them there.

#include "runtime/pack/map_records.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh::leisure {
BURGH_BEGIN_RECORDS

/// A spot for one person: a slot of a place, or one of those round a home or at the end of a stroll.
struct Perch {
  static constexpr std::uint32_t kTable = 20;
  Vec3 at;
  float yaw = 0;
  float out_m = 0;     ///< The walk from its site.
  Vec3 beside;         ///< Where a companion stands.
  float beside_m = 0;  ///< The walk there from the site; 0 if there is no room for one.
};

/// Those of a site's users who are free in the same hours.
struct Shift {
  static constexpr std::uint32_t kTable = 21;
  std::uint32_t hours = 0;     ///< A bit for each hour of the town's day.
  std::uint32_t weekdays = 0;  ///< A bit for each weekday.
  std::uint32_t count = 0;
};

/// One rule for how much a tag appeals. Of a tag's rules, the first that applies is kept, and the last always does.
struct Appeal {
  static constexpr std::uint32_t kTable = 22;
  Window hours;
  Gate when;
  float score = 0;
  std::uint32_t last = 0;  ///< 1 for the last of its tag.
};

/// Somewhere to go, which everyone who goes there shares.
struct Site {
  static constexpr std::uint32_t kTable = 23;
  static constexpr std::uint32_t kGated = 1;  ///< A gate can shut it or change its appeal.
  std::uint64_t key = 0;                      ///< For chance. It does not change when other sites come or go.
  Spot spot;
  Ref<Place> place;  ///< If the perches are a place's slots.
  std::uint32_t flags = 0;
  Range<Perch> perches;
  Range<Shift> shifts;   ///< Only a place has more than one.
  Range<Appeal> appeal;  ///< The rules of each of the place's tags.
};

/// A site, as part of one haunt.
struct Landmark {
  static constexpr std::uint32_t kTable = 24;
  Ref<Site> site;
  std::uint32_t indoors = 0;  ///< 1 if the way there from the centre is through a door that can be shut.
};

/// The way from one landmark to another that no gate can shut, rounded up.
struct Distance {
  static constexpr std::uint32_t kTable = 25;
  static constexpr std::uint16_t kNone = 0xffff;
  std::uint16_t walk_dm = kNone;
  std::uint16_t cross_ds = 0;  ///< The time in links, in tenths of a second. Not 0 if it has a link.
};

/// A door that can be shut, between two landmarks.
struct Passage {
  static constexpr std::uint32_t kTable = 26;
  Ref<Link> link;
  std::uint32_t back = 0;
  std::uint32_t outside = 0;
  std::uint32_t inside = 0;
};

struct Pastime;

/// People who live near a haunt, or in it.
struct Neighbour {
  static constexpr std::uint32_t kTable = 27;
  Range<Resident> residents;
};

/// All that is within one leash of one centre.
struct Haunt {
  static constexpr std::uint32_t kTable = 28;
  /// The centre, then the places, then the ends of strolls, then the two sides of each door.
  Range<Landmark> landmarks;
  std::uint32_t places = 0;
  std::uint32_t strolls = 0;
  Range<Distance> distances;  ///< A row from each landmark.
  Range<Passage> passages;
  Range<Neighbour> neighbours;
  /// No walk between two keyframes' spots takes more than these together, straight there or by way of the centre.
  float longest_m = 0;
  std::int32_t longest_cross_ms = 0;
};

/// Where a persona's first resident stands among the users of a site. The others follow her.
struct Ticket {
  static constexpr std::uint32_t kTable = 29;
  std::uint32_t shift = 0;
  std::uint32_t rank = 0;  ///< Within the shift.
};

/// One persona's use of one haunt.
struct Pastime {
  static constexpr std::uint32_t kTable = 30;
  Ref<Haunt> haunt;
  Ref<Place> centre;
  Range<Resident> residents;
  Range<Ticket> tickets;  ///< For the centre, the places and the strolls.
};

/// What holds for all free time.
struct Customs {
  static constexpr std::uint32_t kTable = 31;
  Range<Appeal> home;
  Range<Appeal> stroll;
  Range<Appeal> company;
  TimeMs memory_ms = 0;  ///< No choice depends on a fact as it was longer ago than this.
};

using LeisureTables =
    Tables<Perch, Shift, Appeal, Site, Landmark, Distance, Passage, Neighbour, Haunt, Ticket, Pastime, Customs>;

BURGH_END_RECORDS
}  // namespace burgh::leisure
