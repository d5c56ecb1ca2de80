#include "runtime/world/api_shell.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>

#include "runtime/core/hash.hpp"
#include "runtime/world/limits.hpp"

namespace burgh::api {
namespace {

constexpr float kFurthestM = 1e9F;

burgh_result code_of(Fault fault) {
  switch (fault) {
    case Fault::kArgument:
      return BURGH_ERROR_ARGUMENT;
    case Fault::kNotFound:
      return BURGH_ERROR_NOT_FOUND;
    case Fault::kIo:
      return BURGH_ERROR_IO;
    case Fault::kDamaged:
      return BURGH_ERROR_DAMAGED;
    case Fault::kTooNew:
      return BURGH_ERROR_TOO_NEW;
    case Fault::kOutOfReach:
      return BURGH_ERROR_OUT_OF_REACH;
    case Fault::kState:
      return BURGH_ERROR_STATE;
  }
  return BURGH_ERROR_INTERNAL;
}

burgh_result keep(burgh_context& context, burgh_result result, const char* message) noexcept {
  if (context.log != nullptr) context.log(context.heap.user, result, message);
  try {
    const std::lock_guard lock(context.errors_mutex);
    context.errors[std::this_thread::get_id()] = message;
    return result;
  } catch (...) {
    return BURGH_ERROR_MEMORY;
  }
}

}  // namespace

void refuse(burgh_result result, std::string message) {
  throw Refusal{result, std::move(message)};
}

void refuse(const Error& error) {
  refuse(code_of(error.fault), error.message);
}

burgh_result report_exception(burgh_context& context) noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return keep(context, refusal.result, refusal.message.c_str());
  } catch (const std::bad_alloc&) {
    return keep(context, BURGH_ERROR_MEMORY, "out of memory");
  } catch (const std::exception& exception) {
    return keep(context, BURGH_ERROR_INTERNAL, exception.what());
  } catch (...) {
    return keep(context, BURGH_ERROR_INTERNAL, "an unknown exception");
  }
}

void check_room(std::size_t count, std::size_t most, const char* what) {
  if (count >= most) refuse(BURGH_ERROR_STATE, "there is no room for more than " + std::to_string(most) + " " + what);
}

std::string quoted_id(std::string_view id) {
  if (id.size() <= kLongestName) return '"' + std::string(id) + '"';
  std::size_t end = kLongestName;
  while (end > 0 && (static_cast<unsigned char>(id[end]) & 0xC0U) == 0x80U) --end;
  return '"' + std::string(id.substr(0, end)) + "...\"";
}

TimeMs checked_time(std::int64_t time_ms) {
  if (time_ms < -kTimeLimitMs || time_ms > kTimeLimitMs) {
    refuse(BURGH_ERROR_ARGUMENT, "the time " + std::to_string(time_ms) + " ms is more than 10,000 years from zero");
  }
  return time_ms;
}

TimeMs checked_end(TimeMs from_ms, std::int64_t span_ms, TimeMs longest_ms, const char* name) {
  if (span_ms < 0 || span_ms > longest_ms) {
    refuse(BURGH_ERROR_ARGUMENT, std::string("`") + name + "` must be from 0 to " + std::to_string(longest_ms));
  }
  return checked_time(checked_time(from_ms) + span_ms);
}

Ref<Map> checked_map(const Pack& pack, std::uint32_t map) {
  if (map >= pack.all<Map>().size()) refuse(BURGH_ERROR_ARGUMENT, "the town has no map " + std::to_string(map));
  return Ref<Map>::at(map);
}

GivenSpot checked_spot(const Pack& pack, burgh_spot spot) {
  const bool has_height = spot.position.y != BURGH_ON_GROUND;
  const Vec3 at{spot.position.x, has_height ? spot.position.y : 0, spot.position.z};
  if (!(distance({}, at) <= kFurthestM)) refuse(BURGH_ERROR_ARGUMENT, "a position is not a number, or is absurdly far");
  return {{checked_map(pack, spot.map), at}, has_height};
}

Spot on_ground(RunningTown& town, burgh_spot given, const char* name) {
  const std::optional<Spot> spot = town.ground(checked_spot(town.pack(), given));
  if (!spot) refuse(BURGH_ERROR_ARGUMENT, std::string("`") + name + "` is not on the walkable ground");
  return *spot;
}

burgh_resident to_c(RunningTown& town, Ref<Resident> resident) {
  // The generation is her id's hash, so a handle stays good wherever its slot holds the same person, and nowhere else.
  return {resident.number, static_cast<std::uint32_t>(hash_text(town.plan().subject(resident).id))};
}

Ref<Resident> checked_resident(RunningTown& town, burgh_resident resident) {
  const Roster& roster = town.plan().roster();
  const auto is_hers = [&](Ref<Resident> ref) {
    return ref.index() < roster.size() && to_c(town, ref).generation == resident.generation;
  };
  if (is_hers({resident.slot})) return {resident.slot};
  // A newcomer moves up when one who came before her is removed.
  for (std::uint32_t slot = std::min(resident.slot, roster.size()); slot > roster.natives(); --slot) {
    if (is_hers({slot})) return {slot};
  }
  refuse(BURGH_ERROR_HANDLE, "the handle of the resident is null or stale");
}

}  // namespace burgh::api
