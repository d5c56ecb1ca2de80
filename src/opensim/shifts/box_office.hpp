#pragma once

// Answers the questions of scripts, for the routes and the commands alike.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "opensim/shifts/company.hpp"
#include "opensim/shifts/replies.hpp"
#include "opensim/shifts/town_stage.hpp"

namespace burgh::opensim {

/// A request's values. Reading one that is wrong throws a Rebuff.
class Question {
 public:
  using Values = std::function<std::optional<std::string>(std::string_view name)>;

  Question(Values values, TimeMs now) : now_ms(now), values_(std::move(values)) {}

  [[nodiscard]] std::optional<std::string> text(std::string_view name) const { return values_(name); }
  [[nodiscard]] std::string needed(std::string_view name) const;
  /// Rounded down. An empty one is not given.
  [[nodiscard]] std::optional<std::int64_t> whole(std::string_view name, std::int64_t least, std::int64_t most) const;
  /// What the script can receive.
  [[nodiscard]] std::size_t most_bytes() const;

  const TimeMs now_ms;

 private:
  Values values_;
};

/// Whom an avatar addresses.
struct Talker {
  bool is_of_town = false;  ///< Otherwise she is in the actors' talk pack.
  std::string id;
  TimeMs time_ms = 0;  ///< Now, on the clock of her pack.
};

/// Each answer throws a Rebuff, which `error_reply` turns into what is sent. One thread uses it at a time.
class BoxOffice {
 public:
  enum class Route : std::uint8_t { kShift, kFriends, kRoster };

  /// A region with no actor files is looked for in the `town`, which may be null.
  BoxOffice(std::shared_ptr<const Company> company, const World* town) : company_(std::move(company)), town_(town) {}

  void use(std::shared_ptr<const Company> company) { company_ = std::move(company); }
  /// The town has another pack, or other residents.
  void forget_cast() { cast_.reset(); }

  [[nodiscard]] std::string answer(Route route, const Question& question);
  [[nodiscard]] Talker talker(const Question& question);

 private:
  [[nodiscard]] ActorStage actor_stage(const Company::Region& region, const Question& question) const;
  [[nodiscard]] TownStage town_stage(const std::string& region, const Question& question);

  std::shared_ptr<const Company> company_;
  const World* town_;
  std::optional<TownCast> cast_;
};

}  // namespace burgh::opensim
