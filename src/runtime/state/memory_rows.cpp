// A player's memory as rows.

#include "runtime/state/memory.hpp"

namespace burgh {

auto saved_fields(MaybeConst<Acquaintance::OnceAnswers> auto& once) {
  return std::tie(once.topic, once.ids);
}

namespace {

// Stores keep these words.
constexpr std::string_view kFlag = "flag";
constexpr std::string_view kPassing = "passing";
constexpr std::string_view kMet = "met";
constexpr std::string_view kKept = "kept";
constexpr std::string_view kLearned = "learned";

double applied(const Row& row, double before) {
  if (row.erases()) return 0;
  return row.change == Row::Change::kAdd ? bounded_sum(before, row.number) : row.number;
}

template <class T>
Result<void> apply_entry(const Row& row, std::map<std::string, T, std::less<>>& map) {
  const std::string name(row.name());
  if (!row.erases()) return decode(row.bytes, map[name]);
  map.erase(name);
  return {};
}

}  // namespace

Result<bool> PlayerMemory::apply_row(const Row& row) {
  const std::string name(row.name());
  Result<void> done;
  if (row.kind() == kFlag) {
    flags_[name].lasting = applied(row, flags_[name].lasting);
  } else if (row.kind() == kPassing) {
    Flag& flag = flags_[name];
    flag.passing = applied(row, flag.passing);
    flag.until_ms = -kNever;
    if (!row.erases()) done = decode(row.bytes, flag.until_ms);
  } else if (row.kind() == kMet) {
    done = apply_entry(row, acquaintances_);
    if (done && !is_moment(recall(name).visits_.last_ms)) return fail(Fault::kDamaged, "its last visit has no time");
  } else if (row.kind() == kKept) {
    done = apply_entry(row, kept_);
  } else if (row.kind() == kLearned) {
    row.erases() ? void(learned_.erase(name)) : void(learned_.insert(name));
  } else {
    return false;
  }
  if (const auto flag = flags_.find(name); !changed_ && flag != flags_.end() && flag->second.is_blank())
    flags_.erase(flag);
  return done.map([] { return true; });
}

void PlayerMemory::write_flag(std::string_view name, const Flag& flag, Which which, RowSink& sink) {
  const auto write = [&](std::string_view kind, bool exists, double number, Edit edit, Bytes bytes) {
    if (which == Which::kAll || edit.set) {
      if (exists) sink.write(Row::Change::kPut, kind, name, number, std::move(bytes));
      if (!exists && which == Which::kChanged) sink.erase(kind, name);
    } else if (edit.added != 0) {
      sink.write(Row::Change::kAdd, kind, name, edit.added, std::move(bytes));
    }
  };
  write(kFlag, flag.lasting != 0, flag.lasting, flag.lasting_edit, {});
  const bool passes = flag.until_ms != -kNever;
  if (passes || flag.passing_edit.set) write(kPassing, passes, flag.passing, flag.passing_edit, encode(flag.until_ms));
}

void PlayerMemory::write_rows(Which which, RowSink& sink) const {
  const bool all = which == Which::kAll;
  for (const auto& [name, flag] : flags_) write_flag(name, flag, which, sink);
  if (!all) {
    for (const std::string& id : renamed_acquaintances_) sink.erase(kMet, id);
  }
  for (const auto& [id, met] : acquaintances_) {
    if (met.met() && (all || met.changed_)) sink.put(kMet, id, encode(met));
  }
  for (const auto& [name, words] : kept_) {
    if (!all && !newly_kept_.contains(name)) continue;
    if (!words.empty()) sink.put(kKept, name, encode(words));
    if (words.empty() && !all) sink.erase(kKept, name);
  }
  for (const std::string& keyword : learned_) {
    if (all || newly_learned_.contains(keyword)) sink.put(kLearned, keyword, {});
  }
}

void PlayerMemory::clear_changes() {
  std::erase_if(flags_, [](const auto& named) { return named.second.is_blank(); });
  for (auto& [name, flag] : flags_) flag.lasting_edit = flag.passing_edit = {};
  for (auto& [id, met] : acquaintances_) met.changed_ = false;
  newly_kept_.clear();
  newly_learned_.clear();
  renamed_acquaintances_.clear();
  changed_ = false;
}

}  // namespace burgh
