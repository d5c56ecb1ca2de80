#pragma once

// All that lasts is a set of rows. A snapshot is a file of them, and a host may keep them in a table.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/core/files.hpp"

namespace burgh {

/// A sum that stays finite, so that it can always be saved.
inline double bounded_sum(double a, double b) {
  return std::clamp(a + b, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

/// A row, or a change to one.
struct Row {
  enum class Change : std::uint8_t {
    kPut,
    kAdd,  ///< Adds to the number, which is 0 in a row that is not there, and replaces the bytes.
    kErase,
    kErasePlayer,
    kEraseAll,
  };

  Change change = Change::kPut;
  std::string player;  ///< Empty for the town's own rows.
  std::string key;     ///< `KIND/NAME`.
  double number = 0;
  Bytes bytes;

  [[nodiscard]] std::string_view kind() const { return std::string_view(key).substr(0, key.find('/')); }
  [[nodiscard]] std::string_view name() const {
    return std::string_view(key).substr(std::min(kind().size() + 1, key.size()));
  }
  [[nodiscard]] bool erases() const { return change == Change::kErase; }
};

using Rows = std::vector<Row>;

/// Whether a walk over some state gives every row, or those that have changed.
enum class Which { kAll, kChanged };

/// Adds the rows of one player, or of the town, to a list.
class RowSink {
 public:
  RowSink(Rows& rows, std::string_view player) : rows_(rows), player_(player) {}

  void write(Row::Change change, std::string_view kind, std::string_view name, double number = 0, Bytes bytes = {}) {
    rows_.push_back(
        {change, std::string(player_), std::string(kind).append("/").append(name), number, std::move(bytes)});
  }
  void put(std::string_view kind, std::string_view name, Bytes bytes) {
    write(Row::Change::kPut, kind, name, 0, std::move(bytes));
  }
  void erase(std::string_view kind, std::string_view name) { write(Row::Change::kErase, kind, name); }

 private:
  Rows& rows_;
  std::string_view player_;
};

}  // namespace burgh
