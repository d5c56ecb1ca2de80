#include "runtime/world/hosted_talk.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <utf8proc.h>

#include "runtime/world/limits.hpp"

namespace burgh::api {
namespace {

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

std::string text_of_argument(const burgh_field& field) {
  if (field.text != nullptr) {
    const std::string_view given = field.text;
    if (given.size() > kLongestArgument || !is_utf8(given)) {
      refuse(BURGH_ERROR_ARGUMENT, "an argument's `text` must be at most 1,024 bytes of UTF-8");
    }
    return std::string(given);
  }
  std::array<char, 400> digits{};
  const double number = checked_number(field.number, "number");
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr};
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

std::vector<CueArgument> checked_arguments(const burgh_field* first, std::size_t count) {
  if (count > kMostArguments) refuse(BURGH_ERROR_ARGUMENT, "there may be at most 16 arguments");
  std::vector<CueArgument> arguments;
  for (const burgh_field& field : items(first, count, "arguments")) {
    arguments.push_back({std::string(checked_name(field.name, "name")), text_of_argument(field)});
  }
  return arguments;
}

std::span<const std::byte> checked_save(const void* bytes, std::size_t size) {
  if (size > kLargestSave)
    refuse(BURGH_ERROR_ARGUMENT, "`size` is " + std::to_string(size) + ", and no save is over 2 GB");
  return items(static_cast<const std::byte*>(bytes), size, "bytes");
}

void check_room_for_newcomer(RunningTown& town) {
  check_room(town.deviations().newcomers.size(), kMostNewcomers, "newcomers");
}

void remove_newcomer(HostedTalk& talk, Ref<Resident> her) {
  const std::string id(talk.town.plan().subject(her).id);
  value(talk.town.edits().remove(her));
  if (talk.players.leases().contains(id)) talk.players.edit_leases(id).clear();
  talk.saving.note_erasure();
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
