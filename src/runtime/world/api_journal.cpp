// The C API: players' journals.

#include <algorithm>
#include <functional>
#include <ranges>

#include "runtime/world/hosted_journal.hpp"
#include "runtime/world/journal_search.hpp"
#include "runtime/world/limits.hpp"
#include "runtime/world/renames.hpp"

namespace burgh::api {

/// The answer to a query, in the C API's structs.
struct LentJournalPage {
  LentJournalPage(const Journal& journal, const burgh_journal_query& query, const Renames& renames) {
    const std::int64_t first_day = journal.first_day(checked_time(query.time_ms));
    JournalSearch search(query.words == nullptr ? "" : query.words);
    for (const JournalTurn& stored : journal.turns) {
      if (journal.day_of(stored) < first_day || stored.lines.empty()) continue;
      if (std::optional<JournalTurn> turn = search.find_in(stored)) {
        turn->resident = renames.current_id(stored.resident);
        turns.push_back(std::move(*turn));
      }
    }
    const auto is_hers = [&](const JournalTurn& turn) {
      return query.resident == nullptr || turn.resident == renames.current_id(query.resident);
    };
    const auto is_then = [&](std::int64_t day) { return query.day == nullptr || day == *query.day; };
    std::map<std::string_view, std::size_t> places;
    std::map<std::int64_t, std::uint32_t, std::greater<>> day_counts;
    for (const JournalTurn& turn : std::views::reverse(turns)) {
      const std::int64_t day = journal.day_of(turn);
      const auto count = static_cast<std::uint32_t>(turn.lines.size());
      if (is_hers(turn)) day_counts[day] += count;
      if (!is_then(day)) continue;
      const auto [place, is_new] = places.try_emplace(turn.resident, residents.size());
      if (is_new) residents.push_back({turn.resident.c_str(), turn.name.c_str(), day, 0});
      residents[place->second].line_count += count;
    }
    for (const auto& [day, count] : day_counts) days.push_back({nullptr, nullptr, day, count});
    for (const JournalTurn& turn : turns) {
      if (is_hers(turn) && is_then(journal.day_of(turn))) lend(turn, journal.day_of(turn));
    }
  }

  void lend(const JournalTurn& turn, std::int64_t day) {
    for (const JournalLine& line : turn.lines) {
      std::vector<burgh_mark>& own = marks.emplace_back();
      for (const JournalMark& mark : line.marks) own.push_back({mark.start, mark.end, or_null(mark.topic), mark.found});
      lines.push_back({turn.time_ms, day, turn.conversation, turn.kind, turn.resident.c_str(), or_null(line.speaker),
                       line.text.c_str(), own.data(), own.size()});
    }
  }

  std::vector<JournalTurn> turns;
  std::vector<std::vector<burgh_mark>> marks;
  std::vector<burgh_journal_line> lines;
  std::vector<burgh_journal_heading> residents;
  std::vector<burgh_journal_heading> days;
};

}  // namespace burgh::api

namespace api = burgh::api;

namespace {

burgh::Journal& kept_journal(const api::HostedTalk& talk, const char* player) {
  api::KeptJournal* kept = api::journal_of(talk, api::checked_name(player, "player"));
  if (kept == nullptr) api::refuse(BURGH_ERROR_STATE, "the player has no journal; call burgh_keep_journal first");
  return kept->journal;
}

}  // namespace

burgh_result burgh_keep_journal(burgh_world world, const char* player, const burgh_journal_def* def) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    const std::string id(api::checked_name(player, "player"));
    if (!talk.journals) talk.journals = std::make_shared<api::HostedJournals>();
    if (def == nullptr) {
      talk.journals->by_player.erase(id);
      return;
    }
    const burgh_journal_def given = api::definition(def, "def");
    const burgh::TimeMs offset_ms = api::checked_time(given.offset_ms);
    const burgh::TimeMs day_ms = api::checked_end(0, given.day_length_ms, burgh::kTimeLimitMs, "day_length_ms");
    burgh::Journal& journal = talk.journals->by_player[id].journal;
    journal.offset_ms = offset_ms;
    journal.day_ms = day_ms == 0 ? burgh::kTownDayMs : day_ms;
  });
}

burgh_result burgh_read_journal(burgh_world world, const burgh_journal_query* query, burgh_journal_page* page) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    burgh_journal_page& out = api::required(page, "page");
    const burgh_journal_query given = api::definition(query, "query");
    if (given.words != nullptr && std::strlen(given.words) > api::kLongestSearch) {
      api::refuse(BURGH_ERROR_ARGUMENT, "`words` must be at most 4,000 bytes");
    }
    const burgh::Journal& journal = kept_journal(talk, given.player);
    talk.journals->page = std::make_shared<api::LentJournalPage>(journal, given, burgh::Renames(talk.town));
    const api::LentJournalPage& lent = *talk.journals->page;
    out = {lent.lines.data(),     lent.lines.size(), lent.residents.data(),
           lent.residents.size(), lent.days.data(),  lent.days.size()};
  });
}

burgh_result burgh_save_journal(burgh_world world, const char* player, const void** bytes, size_t* size) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::required(bytes, "bytes");
    api::required(size, "size");
    burgh::Bytes saved = kept_journal(talk, player).save();
    talk.journals->saved = std::move(saved);
    *bytes = talk.journals->saved.data();
    *size = talk.journals->saved.size();
  });
}

burgh_result burgh_load_journal(burgh_world world, const char* player, const void* bytes, size_t size) {
  return api::with_talk(world, [&](api::HostedTalk& talk) {
    api::value(kept_journal(talk, player).load(api::checked_save(bytes, size)));
  });
}
