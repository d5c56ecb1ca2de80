#pragma once

#include <deque>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace burgh {

/// Something that has happened outside any conversation, for the game to know.
struct TownEvent {
  struct Field {
    std::string name;
    std::variant<std::string, double> value;
  };

  const char* type = "";
  std::vector<Field> fields;
};

/// Keeps events until the game takes them. If it never does, the oldest give way.
class TownEvents {
 public:
  void add(TownEvent event) {
    if (waiting_.size() == kMostWaiting) waiting_.pop_front();
    waiting_.push_back(std::move(event));
  }
  [[nodiscard]] std::deque<TownEvent> take() { return std::exchange(waiting_, {}); }

 private:
  static constexpr std::size_t kMostWaiting = 65'536;
  std::deque<TownEvent> waiting_;
};

}  // namespace burgh
