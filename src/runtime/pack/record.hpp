#pragma once

// What the records of a pack are made of.
//
// A pack is a set of tables, each an array of one plain record type that names its number in `kTable`. So that every
// released pack keeps opening: a number is never reused, a field is only ever added at the end of a record, and zero in
// a new field means what the pack meant without it. Records have no padding, so the same town gives the same bytes.

#include <compare>
#include <cstdint>

#include "runtime/core/vec.hpp"

namespace burgh {

/// Table numbers: 0-7 the pack's own, 8-31 the town, 32-47 maps, 48-63 rules, 64-127 talk.
inline constexpr std::uint32_t kTableCount = 128;

/// Text in the pack: UTF-8, followed by a zero byte.
struct Str {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;

  [[nodiscard]] constexpr bool empty() const { return size == 0; }
};

/// One record of T's table, or none.
template <class T>
struct Ref {
  std::uint32_t number = 0;  ///< The index plus one.

  static constexpr Ref at(std::uint64_t index) { return {static_cast<std::uint32_t>(index + 1)}; }
  [[nodiscard]] constexpr std::uint32_t index() const { return number - 1; }
  constexpr explicit operator bool() const { return number != 0; }
  friend constexpr auto operator<=>(Ref, Ref) = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
};

/// Consecutive records of T's table.
template <class T>
struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  [[nodiscard]] constexpr bool empty() const { return count == 0; }
  [[nodiscard]] constexpr Ref<T> ref(std::uint64_t position) const { return Ref<T>::at(first + position); }
};

/// Each header of records lists them, so that `Pack::open` can bring an older pack's tables to today's sizes.
template <class... T>
struct Tables {};

/// One item of a list of words, such as tags, zones or keys.
struct Word {
  static constexpr std::uint32_t kTable = 2;
  Str text;
};

/// One byte of data that a library reads, such as a navigation mesh.
struct Byte {
  static constexpr std::uint32_t kTable = 3;
  std::uint8_t value = 0;
};

struct Map;

/// A point on one of the town's maps.
struct Spot {
  Ref<Map> map;
  Vec3 at;

  friend constexpr bool operator==(const Spot&, const Spot&) = default;
};

}  // namespace burgh

// Record headers stand between these two, which make padding a compile error.
#if defined(__GNUC__)
#define BURGH_BEGIN_RECORDS _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define BURGH_END_RECORDS _Pragma("GCC diagnostic pop")
#else
#define BURGH_BEGIN_RECORDS
#define BURGH_END_RECORDS
#endif
