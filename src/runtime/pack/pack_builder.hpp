#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "runtime/core/files.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {

/// Collects records and writes them as a pack.
class PackBuilder {
 public:
  PackBuilder();

  /// Stores text, once however often it is given.
  Str text(std::string_view text);
  Range<Word> words(std::span<const std::string> words);

  template <class T>
  Ref<T> add(const T& record) {
    return add_all(std::span<const T>(&record, 1)).ref(0);
  }

  template <class T>
  Range<T> add_all(std::span<const T> records) {
    static_assert(std::is_trivially_copyable_v<T> && T::kTable < kTableCount);
    return {append(T::kTable, sizeof(T), std::as_bytes(records)), static_cast<std::uint32_t>(records.size())};
  }

  template <class T>
  Range<T> add_all(const std::vector<T>& records) {
    return add_all(std::span<const T>(records));
  }

  /// The records so far. Adding to the table moves them.
  template <class T>
  [[nodiscard]] std::span<T> all() {
    Bytes& bytes = tables_[T::kTable].bytes;
    return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
  }

  template <class T>
  [[nodiscard]] T& operator[](Ref<T> ref) {
    return all<T>()[ref.index()];
  }

  /// Lets `Pack::find` find the record by this id.
  template <class T>
  void name(Ref<T> ref, std::string_view id) {
    add_name(T::kTable, ref.number, id, false);
  }

  /// Lets `Pack::find_renamed` find the record by an id that it once had.
  template <class T>
  void former_name(Ref<T> ref, std::string_view id) {
    add_name(T::kTable, ref.number, id, true);
  }

  /// The pack as it stands. More can be added afterwards, so a draft can answer questions about its own level.
  [[nodiscard]] Bytes finish();

 private:
  struct Table {
    Bytes bytes;
    std::uint32_t record_size = 0;
  };

  /// Returns the index of the first new record.
  std::uint32_t append(std::uint32_t table, std::uint32_t record_size, std::span<const std::byte> records);
  void add_name(std::uint32_t table, std::uint32_t number, std::string_view id, bool former);

  std::array<Table, kTableCount> tables_;
  std::unordered_map<std::string, Str> texts_;
};

}  // namespace burgh
