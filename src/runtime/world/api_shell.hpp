#pragma once

// What the C API's functions share: the context, the guard that turns every failure into a result code, and the
// checks and conversions of arguments.

#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "burgh/burgh.h"
#include "runtime/core/heap.hpp"
#include "runtime/world/handle_table.hpp"
#include "runtime/world/lent_events.hpp"
#include "runtime/world/running_town.hpp"

namespace burgh::api {

struct HostedTalk;
struct LentLoot;
struct LentLots;

/// A world, with the arrays that its calls have lent out.
struct HostedWorld {
  explicit HostedWorld(std::shared_ptr<const LoadedPack> pack) : town(std::move(pack)) {}

  RunningTown town;
  bool busy = false;  ///< A call that may ask for `game_value` is under way, so another can only have come from there.
  std::shared_ptr<HostedTalk> talk;  ///< Made when it is first needed.
  std::shared_ptr<LentLots> lots;
  std::shared_ptr<LentLoot> loot;
  std::vector<burgh_path_point> path;
  std::vector<burgh_waypoint> route;
  std::vector<burgh_resident> near;
  std::vector<burgh_sighting> sightings;
  std::vector<const char*> words;
  std::vector<const char*> facts;
  std::vector<const char*> languages;
  LentEvents events;
  LentEvents reasons;
  std::vector<burgh_body> bodies;
  std::vector<burgh_body_event> body_events;
};

}  // namespace burgh::api

struct burgh_context {
  burgh::Heap heap;  ///< Its `user` is also the log's.
  void (*log)(void* user, burgh_result result, const char* message) = nullptr;
  burgh::HandleTable<const burgh::LoadedPack> packs;
  burgh::HandleTable<burgh::api::HostedWorld> worlds;
  std::mutex errors_mutex;
  std::map<std::thread::id, std::string> errors;
};

namespace burgh::api {

/// Ends a call with a result code. It never leaves `guard`.
struct Refusal {
  burgh_result result;
  std::string message;
};

[[noreturn]] void refuse(burgh_result result, std::string message);
[[noreturn]] void refuse(const Error& error);

/// Keeps and logs the message of the exception in flight, and gives its code.
burgh_result report_exception(burgh_context& context) noexcept;

template <class Body>
burgh_result guard(burgh_context* context, Body body) noexcept {
  if (context == nullptr) return BURGH_ERROR_HANDLE;
  const HeapScope scope(&context->heap);
  try {
    body();
    return BURGH_OK;
  } catch (...) {
    return report_exception(*context);
  }
}

template <class T>
std::shared_ptr<T> alive(std::shared_ptr<T> object, const char* kind) {
  if (!object) refuse(BURGH_ERROR_HANDLE, std::string("the handle of the ") + kind + " is null or stale");
  return object;
}

template <class Body>
burgh_result with_world(burgh_world world, Body body) noexcept {
  return guard(world.context, [&] {
    const std::shared_ptr<HostedWorld> hosted = alive(world.context->worlds.find(world), "world");
    if (hosted->busy) refuse(BURGH_ERROR_STATE, "`game_value` must not use the world");
    body(*hosted);
  });
}

template <class T>
T value(Result<T> result) {
  if (!result) refuse(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// What a pointer argument points to.
template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) refuse(BURGH_ERROR_ARGUMENT, std::string("`") + name + "` is null");
  return *pointer;
}

/// Whether a struct's `size` can be that of this release or of an earlier one.
template <class T>
bool has_known_size(const T& given) {
  return given.size > sizeof(given.size) && given.size <= sizeof(T) && given.size % alignof(T) == 0;
}

/// A copy of a struct that carries its size, with zeros for the fields that the caller's release did not have.
template <class T>
T definition(const T* pointer, const char* name) {
  if (!has_known_size(required(pointer, name))) {
    refuse(BURGH_ERROR_ARGUMENT,
           std::string("the `size` of `") + name + "` must be that of its struct, in this release or an earlier one");
  }
  if (pointer->size == sizeof(T)) return *pointer;
  T whole{};
  std::memcpy(&whole, pointer, pointer->size);
  return whole;
}

inline std::string_view text(const char* pointer, const char* name) {
  return &required(pointer, name);
}

/// Refuses the next of something, when there are `count` already.
void check_room(std::size_t count, std::size_t most, const char* what);
/// An id in quotes, cut short if no real one is so long.
std::string quoted_id(std::string_view id);

/// The record that an `id` argument names.
template <class T>
Ref<T> find(const Pack& pack, const char* id, const char* kind) {
  const Ref<T> found = pack.find_renamed<T>(text(id, "id"));
  if (!found) refuse(BURGH_ERROR_NOT_FOUND, std::string("the town has no ") + kind + " " + quoted_id(id));
  return found;
}

TimeMs checked_time(std::int64_t time_ms);
/// The end of a span that is not negative and at most `longest_ms`.
TimeMs checked_end(TimeMs from_ms, std::int64_t span_ms, TimeMs longest_ms, const char* name);
Ref<Map> checked_map(const Pack& pack, std::uint32_t map);
GivenSpot checked_spot(const Pack& pack, burgh_spot spot);
Spot on_ground(RunningTown& town, burgh_spot given, const char* name);
Ref<Resident> checked_resident(RunningTown& town, burgh_resident resident);

burgh_resident to_c(RunningTown& town, Ref<Resident> resident);

inline burgh_vec3 to_c(Vec3 v) {
  return {v.x, v.y, v.z};
}

inline burgh_spot to_c(Spot spot) {
  return {to_c(spot.at), spot.map.index()};
}

/// For text from a pack, which ends in a zero.
inline const char* or_null(std::string_view text) {
  return text.empty() ? nullptr : text.data();
}

}  // namespace burgh::api
