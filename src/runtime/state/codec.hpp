#pragma once

// Turns values into a row's bytes and back.
//
// A struct takes part through `saved_fields`, which ties its fields. It is stored as their count and then each of them,
// so a field may only ever be added at the end: an older row leaves it at its default, and an older release knows that
// the row is too new. Numbers are little-endian, and every signed one of 64 bits is a time.

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>

#include "runtime/core/files.hpp"
#include "runtime/core/time.hpp"
#include "runtime/core/vec.hpp"

namespace burgh {

static_assert(std::endian::native == std::endian::little);

template <class T, class Plain>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Plain>;

auto saved_fields(MaybeConst<Vec3> auto& v) {
  return std::tie(v.x, v.y, v.z);
}

/// Whether a stored time could have come from a caller's time and a span.
constexpr bool is_moment(TimeMs time_ms) {
  return time_ms >= -2 * kTimeLimitMs && time_ms <= 2 * kTimeLimitMs;
}

/// Beyond any point that a caller may give, and near enough that the time of a walk there is a time.
inline constexpr float kFurthestStoredM = 2e9F;

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class Encoder {
 public:
  Bytes bytes;

  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }

  template <class T>
  void write(const T& value) {
    if constexpr (Scalar<T>) {
      bytes.resize(bytes.size() + sizeof value);
      std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
    } else if constexpr (std::ranges::range<T>) {
      write(static_cast<std::uint32_t>(value.size()));
      for (const auto& item : value) write(item);
    } else {
      const auto write_all = [this](const auto&... fields) {
        write(static_cast<std::uint8_t>(sizeof...(fields)));
        (write(fields), ...);
      };
      std::apply(write_all, saved_fields(value));
    }
  }
};

/// After a fault it reads nothing more.
class Decoder {
 public:
  explicit Decoder(std::span<const std::byte> bytes) : rest_(bytes) {}

  template <class T>
  void read(std::optional<T>& value) {
    if (take<bool>()) read(value.emplace());
  }

  void read(bool& value) {
    const auto byte = take<std::uint8_t>();
    expect(byte <= 1);
    value = byte == 1;
  }

  template <class T>
  void read(T& value) {
    if constexpr (Scalar<T>) {
      if (!expect(rest_.size() >= sizeof value)) return;
      std::memcpy(&value, rest_.data(), sizeof value);
      rest_ = rest_.subspan(sizeof value);
      if constexpr (std::floating_point<T>) expect(std::isfinite(value));
      if constexpr (std::same_as<T, TimeMs>) expect(is_moment(value) || value == kNever || value == -kNever);
    } else if constexpr (std::ranges::range<T>) {
      value.clear();
      for (auto count = take<std::uint32_t>(); count > 0 && !fault_; --count) {
        value.insert(value.end(), take<typename T::value_type>());
      }
    } else {
      const auto read_all = [this](auto&... fields) {
        int count = take<std::uint8_t>();
        if (count > int{sizeof...(fields)} && !fault_) fault_ = Fault::kTooNew;
        ((count-- > 0 ? read(fields) : void()), ...);
      };
      std::apply(read_all, saved_fields(value));
      if constexpr (std::same_as<T, Vec3>) expect(distance({}, value) <= kFurthestStoredM);
    }
  }

  /// Fails unless all that was read was sound and nothing is left.
  [[nodiscard]] Result<void> finish() {
    if (expect(rest_.empty())) return {};
    return fault_ == Fault::kTooNew ? fail(Fault::kTooNew, "a later release of Burgh wrote it")
                                    : fail(Fault::kDamaged, "its bytes are damaged");
  }

 private:
  template <class T>
  T take() {
    T value{};
    read(value);
    return value;
  }

  bool expect(bool sound) {
    if (!sound && !fault_) fault_ = Fault::kDamaged;
    return !fault_;
  }

  std::span<const std::byte> rest_;
  std::optional<Fault> fault_;
};

template <class T>
[[nodiscard]] Bytes encode(const T& value) {
  Encoder encoder;
  encoder.write(value);
  return std::move(encoder.bytes);
}

/// After a failure `value` holds nothing of use.
template <class T>
[[nodiscard]] Result<void> decode(std::span<const std::byte> bytes, T& value) {
  value = T{};
  Decoder decoder(bytes);
  decoder.read(value);
  return decoder.finish();
}

}  // namespace burgh
