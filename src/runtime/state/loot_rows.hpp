#pragma once

// Loot as rows: one for each pile, one for each shop's stock, and the ledger.

#include "runtime/state/deviations.hpp"
#include "runtime/state/row.hpp"

namespace burgh {

[[nodiscard]] bool is_loot(const Row& row);
/// Whether a row of loot can be read.
[[nodiscard]] Result<void> check_loot(const Row& row);
/// Takes a row of loot that has been checked.
void apply_loot(const Row& row, Deviations& deviations);
void write_loot_rows(const Deviations& deviations, Which which, RowSink& town);

}  // namespace burgh
