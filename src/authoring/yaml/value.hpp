#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "authoring/yaml/document.hpp"
#include "runtime/core/time.hpp"

namespace burgh::yaml {

using Keys = std::span<const std::string_view>;

/// What a file gives for one key, which may be nothing.
///
/// Each typed reader gives nothing, in silence, for a value that is left out or null. For one of the wrong type or
/// out of range it reports the fault and gives nothing. A value lasts as long as its `File`.
class Value {
 public:
  Value() = default;
  /// `label` names the value in messages.
  Value(const Node& node, std::string_view label, Diagnostics& diagnostics)
      : node_(&node), label_(label), diagnostics_(&diagnostics) {}

  /// Whether it is there and not null.
  explicit operator bool() const { return node_ != nullptr && node_->kind != Node::Kind::kNull; }
  /// Whether it is there, even as null.
  [[nodiscard]] bool written() const { return node_ != nullptr; }
  [[nodiscard]] bool is_scalar() const { return is(Node::Kind::kScalar); }
  [[nodiscard]] bool is_list() const { return is(Node::Kind::kList); }
  [[nodiscard]] bool is_map() const { return is(Node::Kind::kMap); }
  /// A scalar's text in lower case, and otherwise nothing: for telling a fixed word from other forms.
  [[nodiscard]] std::string keyword() const;
  /// The key that it stands under, as a value of its own.
  [[nodiscard]] Value key() const { return key_ != nullptr ? Value(*key_, label_, *diagnostics_) : *this; }
  [[nodiscard]] std::string_view label() const { return label_; }

  /// These four need a value that is written.
  [[nodiscard]] Location where() const { return node_->where(); }
  /// Where its text starts, after any quote.
  [[nodiscard]] Location text_where() const {
    return {*node_->file, node_->line, node_->column + (node_->is_quoted ? 1 : 0)};
  }
  void error(std::string_view code, std::string message) const;
  /// Reports that it should be `wanted`, such as "a number".
  void expected(std::string_view wanted) const;

  [[nodiscard]] Value operator[](std::string_view key) const;
  /// Whether `expect_map` has reported a key that is nearly this one.
  [[nodiscard]] bool misspells(std::string_view key) const;
  /// The value for a key. Reports one that is left out, unless it is there misspelt.
  [[nodiscard]] Value required(std::string_view key) const;
  /// Whether it is a map. Reports any other value, and keys that are not among `known`.
  bool expect_map(Keys known) const;
  /// Of two keys that exclude each other, the one that is given. Reports it when both are.
  [[nodiscard]] Value either(std::string_view key, std::string_view other) const;
  /// The values of a map whose keys are the writer's own.
  [[nodiscard]] std::vector<Value> members() const;
  /// The items of a list, none of them null. Anything else is a list of one.
  [[nodiscard]] std::vector<Value> items() const;

  [[nodiscard]] std::optional<std::string> text() const;
  /// Text that `id_fault` accepts, in NFC.
  [[nodiscard]] std::optional<std::string> id() const;
  /// One id or a list of them, without repeats.
  [[nodiscard]] std::vector<std::string> ids() const;
  /// The position of the word among `words`, in any case.
  [[nodiscard]] std::optional<std::size_t> choice(Keys words) const;
  /// `true`, `yes` or `on`; `false`, `no` or `off`.
  [[nodiscard]] std::optional<bool> boolean() const;
  [[nodiscard]] bool is_boolean() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] std::optional<double> number(double least, double most) const;
  [[nodiscard]] std::optional<float> real(double least, double most) const;
  [[nodiscard]] std::optional<std::int64_t> integer(std::int64_t least, std::int64_t most) const;
  /// Seconds in the file, as whole milliseconds.
  [[nodiscard]] std::optional<TimeMs> seconds(double least, double most) const;
  [[nodiscard]] std::optional<TownMs> time_of_day() const;
  /// `21:00-03:00`, or a list of the two times.
  [[nodiscard]] std::optional<Window> window() const;

 private:
  [[nodiscard]] bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }
  [[nodiscard]] Value member(const Node::Member& member) const;

  const Node* node_ = nullptr;
  const Node* key_ = nullptr;
  std::string_view label_;
  Diagnostics* diagnostics_ = nullptr;
};

/// Why the text cannot be an id, or nothing if it can.
[[nodiscard]] std::string_view id_fault(std::string_view text);

/// With A to Z in lower case, whatever the locale.
[[nodiscard]] std::string lower_ascii(std::string text);

}  // namespace burgh::yaml
