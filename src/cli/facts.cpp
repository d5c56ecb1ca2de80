#include "cli/facts.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <vector>

#include <fmt/core.h>

#include "cli/words.hpp"

namespace burgh::cli {
namespace {

/// A game pays for each change as it comes, but a command would pay for them all on each run. So of the changes of one
/// fact that lie behind, it leaves out whole batches of this many, and keeps at least one batch.
constexpr std::size_t kBatch = 64;

struct Setting {
  std::int64_t from_ms = BURGH_ALWAYS;
  std::string fact;
  double value = 0;
};

Setting parse_setting(std::string_view given) {
  const auto refuse = [&] {
    wrong_usage(fmt::format("--fact takes NAME=NUMBER or NAME=NUMBER@MS, not \"{}\"", given));
  };
  const std::size_t equals = given.find('=');
  if (equals == 0 || equals == std::string_view::npos) refuse();
  const std::size_t at = given.find('@', equals);
  const std::string_view word = given.substr(equals + 1, at - equals - 1);
  const std::optional<double> value = parse_value(word);
  if (!value) refuse();
  Setting setting{.fact = std::string(given.substr(0, equals)), .value = value.value_or(0)};
  if (at == std::string_view::npos) return setting;
  const auto [end, error] = std::from_chars(given.data() + at + 1, given.data() + given.size(), setting.from_ms);
  if (error != std::errc() || end != given.data() + given.size() || setting.from_ms < -BURGH_TIME_LIMIT_MS ||
      setting.from_ms > BURGH_TIME_LIMIT_MS) {
    refuse();
  }
  return setting;
}

}  // namespace

Option fact_option() {
  return {"--fact", "NAME=VALUE[@MS]", "Set a fact for all time, or from a moment", Option::kRepeatable};
}

void set_facts(const Arguments& arguments, World& world, std::int64_t from_ms, std::int64_t until_ms) {
  std::vector<Setting> settings;
  std::map<std::string, std::size_t> left_out;
  for (const std::string& given : arguments.all("--fact")) {
    const Setting& setting = settings.emplace_back(parse_setting(given));
    double value = 0;
    if (burgh_read_fact(world.handle(), setting.fact.c_str(), 0, &value) != BURGH_OK) {
      throw Failure{kBadInput, "unknown-fact", burgh_last_error(world.handle().context)};
    }
    left_out[setting.fact] += setting.from_ms <= from_ms ? 1 : 0;
  }
  for (auto& [fact, count] : left_out) count = (std::max(count, kBatch) / kBatch - 1) * kBatch;

  std::ranges::stable_sort(settings, {}, &Setting::from_ms);
  for (const Setting& setting : settings) {
    if (std::size_t& count = left_out[setting.fact]; count > 0) {
      --count;
    } else if (setting.from_ms <= until_ms) {
      world.set_fact(setting.fact, setting.value, from_ms, setting.from_ms);
    }
  }
}

}  // namespace burgh::cli
