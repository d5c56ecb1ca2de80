#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "burgh/burgh.h"

namespace burgh::server {

/// A request's body, or a part of it. Reading it as what it is not throws a 400 that names the key. Copies share the
/// document and may go to other threads.
class JsonValue {
 public:
  /// The text must be an object. An empty one is `{}`.
  static JsonValue parse(std::string_view text);

  /// A member of an object. One that is missing or null is not `given`.
  [[nodiscard]] JsonValue operator[](std::string_view key) const;
  [[nodiscard]] bool given() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] bool is_boolean() const;

  /// UTF-8 with no NUL, so that it can be passed as a C string.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::optional<std::string> text_if_given() const;
  /// UTF-8 that may hold a NUL: what a player typed.
  [[nodiscard]] std::string any_text() const;
  [[nodiscard]] double number(double least = -1e300, double most = 1e300) const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] bool boolean() const;
  /// `[x, y, z]`, or `[x, z]` with BURGH_ON_GROUND for y.
  [[nodiscard]] burgh_vec3 point() const;
  [[nodiscard]] std::vector<JsonValue> items() const;
  /// In order of key.
  [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> members() const;
  /// As JSON again.
  [[nodiscard]] std::string dump() const;

 private:
  JsonValue(std::shared_ptr<const void> node, std::string name) : node_(std::move(node)), name_(std::move(name)) {}
  [[noreturn]] void must_be(std::string_view what) const;

  std::shared_ptr<const void> node_;  ///< Null for a missing member.
  std::string name_;
};

/// How far from the origin a client's point may be.
inline constexpr double kFarthestM = 1e7;

}  // namespace burgh::server
