#pragma once

// Deviations as rows: one for each fact's history, for each resident in each view, and for each newcomer.

#include <span>

#include "runtime/state/deviations.hpp"
#include "runtime/state/row.hpp"

namespace burgh {

// Stores keep these words.
inline constexpr std::string_view kFactRow = "fact";
inline constexpr std::string_view kResidentRow = "resident";
inline constexpr std::string_view kNewcomerRow = "newcomer";

void write_rows(const Deviations& deviations, Which which, Rows& rows);
/// Those of one player's view.
void write_view_rows(const Deviations& deviations, std::string_view player, Rows& rows);

[[nodiscard]] bool is_deviation(const Row& row);
/// Whether a row that is a deviation can be read.
[[nodiscard]] Result<void> check_deviation(const Row& row);
/// Takes the rows that are deviations, which have been checked, and those that erase a player or everything.
void apply_rows(std::span<const Row> rows, Deviations& deviations);

}  // namespace burgh
