#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/core/files.hpp"
#include "runtime/core/result.hpp"
#include "runtime/pack/record.hpp"

namespace burgh {

class RunningChecksum;

/// A compiled town. It never changes, so any number of threads and worlds can share it.
///
/// Every read is checked against its table: a reference to nothing gives a default record, no records or no text.
class Pack {
 public:
  [[nodiscard]] static Result<Pack> open(Bytes bytes);
  /// These two work out the checksum as they copy, and so pass over the bytes once. The first's errors name the file.
  [[nodiscard]] static Result<Pack> open_file(const std::filesystem::path& path);
  [[nodiscard]] static Result<Pack> open_copy(std::span<const std::byte> bytes);

  Pack(Pack&&) = default;
  Pack& operator=(Pack&&) = default;

  template <class T>
  [[nodiscard]] std::span<const T> all() const {
    const Table& table = tables_[T::kTable];
    return {reinterpret_cast<const T*>(table.data), table.count};
  }

  template <class T>
  [[nodiscard]] const T& operator[](Ref<T> ref) const {
    static constexpr T kNone{};
    const std::span<const T> records = all<T>();
    return ref.index() < records.size() ? records[ref.index()] : kNone;
  }

  template <class T>
  [[nodiscard]] std::span<const T> operator[](Range<T> range) const {
    const std::span<const T> records = all<T>();
    if (std::uint64_t{range.first} + range.count > records.size()) return {};
    return records.subspan(range.first, range.count);
  }

  /// A zero byte follows the text, so its `data()` is a C string.
  [[nodiscard]] std::string_view operator[](Str text) const;

  /// The record of a table that has one.
  template <class T>
  [[nodiscard]] const T& only() const {
    return (*this)[Ref<T>::at(0)];
  }

  /// The reference to a record that was read from this pack.
  template <class T>
  [[nodiscard]] Ref<T> ref(const T& record) const {
    return Ref<T>::at(static_cast<std::uint64_t>(&record - all<T>().data()));
  }

  /// The record with this id, or none.
  template <class T>
  [[nodiscard]] Ref<T> find(std::string_view id) const {
    return {find(T::kTable, id, false)};
  }

  /// The record that has this id or, failing that, had it before a rename.
  template <class T>
  [[nodiscard]] Ref<T> find_renamed(std::string_view id) const {
    return {find(T::kTable, id, true)};
  }

  [[nodiscard]] bool contains(Range<Word> words, std::string_view word) const;

  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  /// Tells one pack from another.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 private:
  struct Table {
    const std::byte* data = nullptr;
    std::uint32_t count = 0;
    std::uint32_t record_size = 0;
  };

  Pack() = default;
  [[nodiscard]] static Result<Pack> open(Bytes bytes, RunningChecksum sum);
  [[nodiscard]] std::uint32_t find(std::uint32_t table, std::string_view id, bool or_former) const;
  template <class... T>
  [[nodiscard]] bool fit(Tables<T...> tables);
  [[nodiscard]] bool fit(Table& table, std::uint32_t record_size);

  Bytes bytes_;
  std::vector<Bytes> widened_;
  std::array<Table, kTableCount> tables_{};
  std::uint64_t hash_ = 0;
};

}  // namespace burgh
