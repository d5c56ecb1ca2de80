#include "runtime/state/model_use.hpp"

#include "runtime/state/codec.hpp"

namespace burgh {
namespace {

// Stores keep these words.
constexpr std::string_view kModelKind = "model";
constexpr std::string_view kPromptsRow = "prompts";
constexpr std::string_view kOffRow = "off";

}  // namespace

std::uint32_t ModelUse::prompts(TimeMs time_ms) const {
  return counts_for(time_ms) ? static_cast<std::uint32_t>(std::clamp(prompts_, 0.0, 4e9)) : 0;
}

void ModelUse::spend(TimeMs time_ms) {
  if (!counts_for(time_ms)) {
    prompts_ = 0;
    end_ms_ = day_end(time_ms);
    began_day_ = true;
  }
  ++prompts_;
  ++added_;
}

void ModelUse::set_off(bool off) {
  switched_ |= off != is_off_;
  is_off_ = off;
}

Result<bool> ModelUse::apply_row(const Row& row) {
  if (row.kind() != kModelKind) return false;
  if (row.name() == kOffRow) {
    is_off_ = !row.erases();
    return true;
  }
  if (row.name() != kPromptsRow) return false;
  if (row.erases()) {
    prompts_ = 0;
    end_ms_ = -kNever;
    return true;
  }
  prompts_ = bounded_sum(row.change == Row::Change::kAdd ? prompts_ : 0, row.number);
  return decode(row.bytes, end_ms_).map([] { return true; });
}

void ModelUse::write_rows(Which which, RowSink& sink) const {
  const bool all = which == Which::kAll;
  if (all ? end_ms_ != -kNever : began_day_) {
    sink.write(Row::Change::kPut, kModelKind, kPromptsRow, prompts_, encode(end_ms_));
  } else if (!all && added_ != 0) {
    sink.write(Row::Change::kAdd, kModelKind, kPromptsRow, added_, encode(end_ms_));
  }
  if (is_off_ && (all || switched_)) sink.put(kModelKind, kOffRow, {});
  if (!is_off_ && !all && switched_) sink.erase(kModelKind, kOffRow);
}

void ModelUse::clear_changes() {
  added_ = 0;
  began_day_ = switched_ = false;
}

}  // namespace burgh
