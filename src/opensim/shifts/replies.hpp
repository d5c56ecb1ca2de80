#pragma once

// The JSON that scripts read. None of it is longer than `most_bytes`: what would be throws a Rebuff.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "opensim/shifts/stage.hpp"

namespace burgh::opensim {

inline constexpr std::size_t kLeastReplyBytes = 64;
inline constexpr std::size_t kUsualReplyBytes = 2048;
inline constexpr std::size_t kMostReplyBytes = 16'384;

struct Audience {
  bool has_avatars = true;
  std::optional<std::vector<std::string>> zones;  ///< The occupied ones, by `name_key`.
};

[[nodiscard]] std::string shift_reply(Stage& stage, std::size_t index, std::size_t most_bytes);
[[nodiscard]] std::string friends_reply(const Stage& stage, std::size_t index, std::size_t from,
                                        std::size_t most_bytes);
[[nodiscard]] std::string roster_reply(Stage& stage, const Audience& audience, std::size_t from,
                                       std::size_t most_bytes);
/// Lines that do not fit are left off the end, since the turn has been taken.
[[nodiscard]] std::string talk_reply(std::span<const std::string_view> lines, bool is_open, std::size_t most_bytes);
/// The message is cut to fit.
[[nodiscard]] std::string error_reply(std::string_view message, std::size_t most_bytes);

/// A `shift` reply, however long.
[[nodiscard]] std::string shift_json(const Billing& billing, const Part& part, const Moment& moment);

}  // namespace burgh::opensim
