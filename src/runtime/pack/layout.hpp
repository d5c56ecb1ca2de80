#pragma once

// The bytes of a pack: a header, a list of tables, then each table on a multiple of eight. All are little-endian.

#include <array>
#include <bit>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "runtime/pack/record.hpp"

namespace burgh {

static_assert(std::endian::native == std::endian::little, "packs are read in place");

inline constexpr std::array<char, 8> kPackMagic{'B', 'U', 'R', 'G', 'H', 'P', 'A', 'K'};
inline constexpr std::uint32_t kPackVersion = 1;

struct PackHeader {
  std::array<char, 8> magic = kPackMagic;
  std::uint32_t version = kPackVersion;
  std::uint32_t table_count = 0;
  std::uint64_t checksum = 0;  ///< Of everything after the header.
};

struct TableHeader {
  std::uint32_t table = 0;
  std::uint32_t record_size = 0;
  std::uint64_t offset = 0;
  std::uint64_t count = 0;
};

/// The table that a `Str` points into.
struct Letter {
  static constexpr std::uint32_t kTable = 0;
  char value = 0;
};

/// An id by which a record is found. The table is sorted by `order`.
struct Name {
  static constexpr std::uint32_t kTable = 1;
  std::uint64_t hash = 0;
  Str text;
  std::uint16_t table = 0;
  std::uint16_t former = 0;  ///< 1 for a name from `was:`.
  std::uint32_t number = 0;

  [[nodiscard]] auto order() const { return std::tuple(hash, table, former, number); }
};

struct Persona;
struct Resident;

/// Stands for the `Name` of a resident's or a persona's present id, in a third of the room, since there may be
/// millions. The id itself is read from the record. The table is sorted by `order`.
template <class T>
struct IdKey {
  static_assert(std::is_same_v<T, Resident> || std::is_same_v<T, Persona>);
  static constexpr std::uint32_t kTable = std::is_same_v<T, Resident> ? 6 : 7;
  std::uint32_t hash = 0;  ///< The low half.
  Ref<T> record;

  [[nodiscard]] auto order() const { return std::tuple(hash, record.number); }
};

using OwnTables = Tables<Letter, Name, Word, Byte, IdKey<Resident>, IdKey<Persona>>;

}  // namespace burgh
