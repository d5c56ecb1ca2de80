#include "runtime/world/hosted_talk.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <utf8proc.h>

namespace burgh::api {
namespace {

constexpr std::size_t kLongestName = 255;

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) return true;
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    if (size <= 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

}  // namespace

std::string_view checked_name(const char* pointer, const char* name) {
  const std::string_view given = text(pointer, name);
  if (given.empty() || given.size() > kLongestName || !is_utf8(given)) {
    refuse(BURGH_ERROR_ARGUMENT, std::string("`") + name + "` must be from 1 to 255 bytes of UTF-8");
  }
  return given;
}

double checked_number(double number, const char* name) {
  if (!std::isfinite(number)) refuse(BURGH_ERROR_ARGUMENT, std::string("`") + name + "` must be a finite number");
  return number;
}

CueArgument checked_argument(const burgh_field& field) {
  std::string name(checked_name(field.name, "name"));
  if (field.text != nullptr) return {std::move(name), field.text};
  std::array<char, 400> digits{};
  const double number = checked_number(field.number, "number");
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr;
  return {std::move(name), {digits.data(), end}};
}

Address checked_turn(RunningTown& town, const burgh_turn* turn) {
  const burgh_turn given = definition(turn, "turn");
  Address address{.player = checked_name(given.player, "player"),
                  .time_ms = checked_time(given.time_ms),
                  .game = {given.game_value, given.user}};
  if (given.resident.slot != 0 || given.resident.generation != 0) {
    address.resident = checked_resident(town, given.resident);
  }
  if (given.position != nullptr) address.position = checked_spot(town.pack(), *given.position);
  if (given.name != nullptr) address.name = checked_name(given.name, "name");
  return address;
}

}  // namespace burgh::api
