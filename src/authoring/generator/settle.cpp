#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "authoring/generator/country.hpp"

namespace burgh::generator {
namespace {

/// Sets things out in a ring inside a square, where they are in nobody's way.
class Furnisher {
 public:
  Furnisher(Neighbourhood& hood, Layout& layout, Names& names, Random random)
      : hood_(hood), layout_(layout), names_(names), random_(random), centre_(hood.square.centre.at) {
    for (int hour = 0; hour < 12; ++hour) {
      const auto is_street = [&](Point turn) { return dot(unit(turn - centre_), bearing(hour)) > 0.966; };
      if (std::ranges::none_of(hood.square.beat, is_street)) free_.push_back(bearing(hour));
    }
  }

  void furnish(int stalls, int benches) {
    const auto inn = std::ranges::find(hood_.premises, &kInn, &Premises::business);
    if (inn != hood_.premises.end())
      add_seat(take(inn->locale.site.at - centre_), "table", "the inn's table", "tavern");
    const Point market_side = any_direction(random_);
    for (int i = 0; i < stalls; ++i) {
      const Point way = take(market_side);
      // A stall is solid, and must leave room for the doorsteps behind it.
      const Point at = centre_ + way * std::min(ring_m(), hood_.square.radius_m - 5);
      layout_.features.push_back({Feature::Ground::kSolid, "stall", strip(at + way * 0.8, at + way * 2.4, 3)});
      add("stall", "the market", at, way * -1, "stall");
    }
    for (int i = 0; i < benches && !free_.empty(); ++i)
      add_seat(take(any_direction(random_)), "bench", "the bench", "bench");
    const Point way = market_side * -1;
    const Point well = centre_ + way * (0.38 * hood_.square.radius_m);
    layout_.features.push_back({Feature::Ground::kSolid, "well", bake::hull(round_patch(well, 1, 0, random_))});
    add("well", "the well", well + left_of(way) * 1.7, {}, "well");
  }

 private:
  [[nodiscard]] double ring_m() const {
    return std::min(hood_.square.radius_m - 2.2, 6 + 0.25 * hood_.square.radius_m);
  }

  Point take(Point wanted) {
    const auto nearest = std::ranges::max_element(free_, {}, [&](Point way) { return dot(way, wanted); });
    const Point way = *nearest;
    free_.erase(nearest);
    return way;
  }

  void add(std::string_view what, std::string_view name, Point at, Point facing, std::string_view tag) {
    const std::string id = names_.id_for(fmt::format("{} {}", hood_.named.id, what));
    hood_.locales.push_back({{id, std::string(name)}, {at, hood_.square.centre.is_west}, facing, tag});
  }

  void add_seat(Point way, std::string_view what, std::string_view name, std::string_view tag) {
    const Point at = centre_ + way * ring_m();
    layout_.features.push_back({Feature::Ground::kScenery, "bench", strip(at - way * 0.3, at + way * 0.4, 2.2)});
    add(what, name, at, way * -1, tag);
  }

  Neighbourhood& hood_;
  Layout& layout_;
  Names& names_;
  Random random_;
  Point centre_;
  std::vector<Point> free_;
};

class Settler {
 public:
  Settler(Country& country, Names& names) : country_(country), layout_(country.layout), names_(names) {}

  void settle() {
    vacant_.resize(layout_.squares.size());
    for (const Square& square : layout_.squares) {
      const bool is_market = country_.neighbourhoods.size() < country_.towns.size();
      Neighbourhood& hood = country_.neighbourhoods.emplace_back();
      hood.named = is_market ? names_.town() : names_.square();
      hood.square = square;
      hood.locales.push_back({hood.named, square.centre, {}, is_market ? "town" : "square", 0});
      hood.venues.square = hood.named.id;
      for (const Point turn : square.beat) hood.venues.beat.push_back(turn - square.centre.at);
    }
    for (const Building& building : layout_.buildings) vacant_[building.square].push_back(&building);
    for (int town = 0; town < count_of(country_.towns); ++town) settle_town(town);
  }

 private:
  void open(const Business& business, int square, const Building& building) {
    Neighbourhood& hood = country_.neighbourhoods[square];
    const std::string id = names_.id_for(fmt::format("{} {}", hood.named.id, business.name));
    const std::string name =
        &business == &kInn ? fmt::format("the {} inn", names_.inn()) : fmt::format("the {}", business.name);
    const std::string_view tag = &business == &kInn ? "inn" : business.roof == "shop" ? "shop" : "";
    hood.premises.push_back({&business, {{id, name}, building.door, building.outward, tag}});
    if (&business == &kInn && hood.venues.inn.empty()) hood.venues.inn = id;
    layout_.features.push_back({Feature::Ground::kSolid, business.roof, building.walls});
    std::erase(vacant_[building.square], &building);
  }

  [[nodiscard]] const Building& nearest_vacant(int square, const std::vector<int>& among) const {
    const Site centre = layout_.squares[square].centre;
    const Building* best = nullptr;
    for (const int other : among) {
      for (const Building* building : vacant_[other]) {
        if (best == nullptr || walk_m(building->door, centre) < walk_m(best->door, centre)) best = building;
      }
    }
    return *best;
  }

  void open_businesses(int town, const std::vector<int>& squares, Random& random) {
    const Census& census = country_.towns[town];
    for (const Business* business : census.on_the_market) open(*business, town, nearest_vacant(town, squares));
    for (int i = 0; i < census.businesses_elsewhere; ++i) {
      const int square = std::ranges::max(squares, {}, [&](int number) {
        const std::size_t served = country_.neighbourhoods[number].premises.size();
        return static_cast<double>(vacant_[number].size()) /
               static_cast<double>(1 + served - (number == town ? served / 2 : 0));
      });
      const std::size_t turn = country_.neighbourhoods[square].premises.size() % kElsewhere.size();
      const Business& business = square == town ? kWorkshop : *kElsewhere[turn];
      open(business, square,
           &business == &kWorkshop ? *any_of(vacant_[square], random) : nearest_vacant(square, {square}));
    }
  }

  void house(int size, Neighbourhood& hood, const Building& building, Random& random) {
    const std::string surname = names_.surname();
    const Named home{names_.id_for(surname + " house"), fmt::format("the {} house", surname)};
    const bool is_old = size <= 2 && random.below(3) == 0;
    const bool first_is_female = random.below(2) == 0;
    for (int i = 0; i < size; ++i) {
      Person& person = hood.people.emplace_back();
      person.is_female = i < 2 ? first_is_female == (i == 0) : random.below(2) == 0;
      person.named = names_.person(person.is_female, surname);
      person.household = count_of(hood.households);
      const std::int64_t lot = random.below(10);
      if (is_old || (i >= 2 && lot == 0)) person.age = Person::Age::kOld;
      if (i >= 2 && lot > 2) person.age = Person::Age::kChild;
    }
    hood.households.push_back({surname, {home, building.door, building.outward}});
    layout_.features.push_back({Feature::Ground::kSolid, "house", building.walls});
  }

  void settle_town(int town) {
    const Census& census = country_.towns[town];
    Random random(country_.seed, town, "settling");
    std::vector<int> squares(layout_.squares.size());
    std::iota(squares.begin(), squares.end(), 0);
    std::erase_if(squares, [&](int square) { return layout_.squares[square].town != town; });
    open_businesses(town, squares, random);
    auto size = census.households.begin();
    for (const int square : squares) {
      Neighbourhood& hood = country_.neighbourhoods[square];
      for (const Building* building : vacant_[square]) house(*size++, hood, *building, random);
      const int stalls = square != town       ? (hood.people.size() > 140 ? 1 : 0)
                         : census.people < 50 ? 0
                                              : std::min(2 + census.people / 300, 5);
      Furnisher(hood, layout_, names_, Random(country_.seed, square, "furniture"))
          .furnish(stalls, std::min(2 + count_of(hood.people) / 40, 5));
    }
  }

  Country& country_;
  Layout& layout_;
  Names& names_;
  std::vector<std::vector<const Building*>> vacant_;  ///< Round each square.
};

}  // namespace

void settle(Country& country, Names& names) {
  Settler(country, names).settle();
}

}  // namespace burgh::generator
