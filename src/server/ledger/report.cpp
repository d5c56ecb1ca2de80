#include "server/ledger/report.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/pack/writer_records.hpp"
#include "server/ledger/adviser.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostRanked = 3;

using NameCounts = std::map<std::string, std::int64_t>;

struct WordKey {
  std::string word;
  MissKind kind = MissKind::kUnknown;
  std::string keyword;

  friend auto operator<=>(const WordKey&, const WordKey&) = default;  // NOLINT(modernize-use-nullptr): the compiler's 0
};

struct WordCounts {
  std::int64_t now = 0;
  std::int64_t before = 0;
  NameCounts npcs;
  NameCounts examples;
};

using WordTable = std::map<WordKey, WordCounts>;

struct GroupCounts {
  MissTally now;
  MissTally before;
  WordTable words;
};

/// The `most` entries with the greatest counts above 0. Ties stay in the map's order.
template <class Map, class CountOf>
std::vector<const typename Map::value_type*> greatest(const Map& map, std::size_t most, CountOf count_of) {
  std::vector<const typename Map::value_type*> entries;
  for (const auto& entry : map) {
    if (count_of(entry) > 0) entries.push_back(&entry);
  }
  std::ranges::stable_sort(entries, std::greater(), [&](const auto* entry) { return count_of(*entry); });
  entries.resize(std::min(entries.size(), most));
  return entries;
}

Ranking ranked(const NameCounts& counts) {
  Ranking ranking;
  for (const auto* entry : greatest(counts, kMostRanked, [](const auto& it) { return it.second; })) {
    ranking.emplace_back(*entry);
  }
  return ranking;
}

class Reporter {
 public:
  Reporter(const Pack& pack, const MissQuery& query) : query_(query), adviser_(pack) {}

  void add(const Miss& miss, std::int64_t count, bool is_before) {
    GroupCounts& npc = npcs_[miss.npc];
    GroupCounts& place = places_[miss.place];
    for (GroupCounts* group : {&all_, &npc, &place}) (is_before ? group->before : group->now)[miss.kind] += count;
    if (miss.kind == MissKind::kLine || miss.kind != query_.kind.value_or(miss.kind)) return;
    for (const WordKey& key : keys_of(miss)) {
      if (is_before) {
        all_.words[key].before += count;
        continue;
      }
      for (GroupCounts* group : {&all_, &npc, &place}) {
        WordCounts& word = group->words[key];
        word.now += count;
        word.npcs[miss.npc] += count;
        if (is_not_understood(miss.kind) && !miss.words.empty()) word.examples[miss.words] += count;
      }
    }
  }

  void finish(MissReport& report) {
    report.now = all_.now;
    report.before = all_.before;
    report.words = top_words(all_.words, query_.top);
    for (MissedWord& word : report.words) word.advice = adviser_.advise(word);
    report.npcs = top_groups(npcs_);
    report.places = top_groups(places_);
  }

 private:
  [[nodiscard]] std::vector<WordKey> keys_of(const Miss& miss) const {
    if (miss.kind == MissKind::kFuzzy) return {{miss.words, miss.kind, miss.topic}};
    if (!is_not_understood(miss.kind)) return {{miss.topic, miss.kind}};
    std::vector<WordKey> keys;
    for (const std::string_view word : words_in(miss.words)) {
      if (!adviser_.is_small(word, miss.words)) keys.push_back({std::string(word), miss.kind});
    }
    if (keys.empty()) keys.push_back({miss.words, miss.kind});
    return keys;
  }

  static std::vector<MissedWord> top_words(const WordTable& table, std::size_t most) {
    std::vector<MissedWord> words;
    for (const auto* entry : greatest(table, most, [](const auto& it) { return it.second.now; })) {
      const auto& [key, counts] = *entry;
      words.push_back(
          {key.word, key.kind, key.keyword, counts.now, counts.before, ranked(counts.npcs), ranked(counts.examples)});
    }
    return words;
  }

  std::vector<MissedAt> top_groups(const std::map<std::string, GroupCounts>& groups) {
    const auto misses = [&](const auto& it) {
      return query_.kind ? it.second.now.counts.at(static_cast<std::size_t>(*query_.kind)) : it.second.now.misses();
    };
    std::vector<MissedAt> rows;
    for (const auto* entry : greatest(groups, query_.top, misses)) {
      MissedAt row{entry->first, entry->second.now, entry->second.before};
      const std::vector<MissedWord> words = top_words(entry->second.words, kMostRanked);
      for (const MissedWord& word : words) row.words.emplace_back(word.word, word.count);
      row.advice = adviser_.advise(words.at(0));
      rows.push_back(std::move(row));
    }
    return rows;
  }

  const MissQuery& query_;
  Adviser adviser_;
  GroupCounts all_;
  std::map<std::string, GroupCounts> npcs_;
  std::map<std::string, GroupCounts> places_;
};

}  // namespace

std::int64_t MissTally::misses() const {
  return std::accumulate(counts.begin(), counts.begin() + static_cast<int>(MissKind::kFuzzy), std::int64_t{0});
}

std::optional<double> MissTally::rate() const {
  return lines() > 0 ? std::optional(static_cast<double>(misses()) / static_cast<double>(lines())) : std::nullopt;
}

std::int64_t first_kept_day(const Pack& pack, std::int64_t today) {
  return today + 1 - pack.only<MissSettings>().keep_days;
}

MissReport make_report(LedgerStore& store, const Pack& pack, const MissQuery& query) {
  MissReport report{.first_day = query.last_day + 1 - query.days, .keep_days = pack.only<MissSettings>().keep_days};
  // What has expired may still be there, if nothing has been running to erase it.
  const auto kept = [oldest = first_kept_day(pack, ledger_today())](std::int64_t day) { return std::max(day, oldest); };
  report.days.resize(query.days);
  for (const auto& [miss, count] : store.read_days(kept(report.first_day), query.last_day, query.npc)) {
    report.days.at(miss.day - report.first_day)[miss.kind] += count;
  }
  Reporter reporter(pack, query);
  for (const auto& [miss, count] : store.read(kept(report.first_day), query.last_day, query.npc)) {
    reporter.add(miss, count, false);
  }
  for (const auto& [miss, count] : store.read(kept(report.first_day - query.days), report.first_day - 1, query.npc)) {
    reporter.add(miss, count, true);
  }
  reporter.finish(report);
  return report;
}

}  // namespace burgh::server
