#pragma once

#include <deque>
#include <vector>

#include "burgh/burgh.h"
#include "runtime/world/town_events.hpp"

namespace burgh::api {

/// Events in the C API's structs.
class LentEvents {
 public:
  /// Keeps them until the next call.
  void lend(std::deque<TownEvent> given, const burgh_event*& first, std::size_t& count);

 private:
  std::deque<TownEvent> kept_;
  std::vector<burgh_event> events_;
  std::vector<burgh_field> fields_;
};

}  // namespace burgh::api
