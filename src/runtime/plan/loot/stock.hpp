#pragma once

// Where each item is at a moment. Nothing here changes anything that is stored.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/plan/nearby.hpp"

namespace burgh {

using ShopStock = std::map<std::string, std::vector<Goods>, std::less<>>;

/// Adds to the line of that item and price, and keeps the lines in order.
void add_goods(const Goods& goods, std::vector<Goods>& lines);
/// Adds a pile's items at the shop's prices.
void shelve(const Pile& pile, std::vector<Goods>& lines);
/// The id that a resident has now, or the stored one if she is gone.
[[nodiscard]] std::string_view present_id(const Plan& plan, std::string_view stored_id);

/// What one shop offers, or with an empty id every shop. Those with nothing are left out.
[[nodiscard]] ShopStock stock_at(const Plan& plan, std::string_view shop, TimeMs time_ms);

/// Finds piles by where they were dropped.
class PileIndex {
 public:
  PileIndex(const Pack& pack, const Deviations& deviations);

  /// The numbers of those in a vicinity, in order.
  [[nodiscard]] std::vector<std::uint64_t> near(const Vicinity& vicinity) const;

 private:
  struct Filed {
    Spot spot;
    std::uint64_t number = 0;
  };

  std::vector<Filed> west_to_east_;
};

}  // namespace burgh
