#include "cli/talk_ledger.hpp"

#include <fmt/core.h>

#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "cli/words.hpp"
#include "server/ledger/ledger.hpp"

namespace burgh::cli {

#ifdef BURGH_HAS_SERVER

TalkLedger::TalkLedger(const Arguments& arguments, const TownPack& pack) {
  if (arguments.has("--no-ledger")) return;
  // A town may lie where nothing can be written, and is no worse to talk to for that.
  const auto complain = [is_wanted = arguments.has("--db")](std::string_view message) {
    if (is_wanted && !message.empty()) fmt::print(stderr, "burgh: misses are not recorded: {}\n", printable(message));
  };
  ledger_ = std::make_shared<server::Ledger>(pack, chosen_database(arguments), complain);
}

void TalkLedger::note(const World& world, Talker& talker, std::string_view line, const burgh_reply& reply) const {
  const bool is_choice = split(trimmed(line), kBlanks).first == "/choose";
  if (!ledger_ || (Talker::is_command(line) && !is_choice)) return;
  const burgh_turn turn = talker.turn();
  ledger_->note({world, turn.resident, turn, is_choice ? "" : line, reply});
}

#else

TalkLedger::TalkLedger(const Arguments& /*arguments*/, const TownPack& /*pack*/) {}

void TalkLedger::note(const World& /*world*/, Talker& /*talker*/, std::string_view /*line*/,
                      const burgh_reply& /*reply*/) const {}

#endif

}  // namespace burgh::cli
