#include "cli/play_transcript.hpp"

#include <fmt/core.h>

#include "cli/expectation.hpp"
#include "cli/print_reply.hpp"
#include "cli/talker.hpp"
#include "cli/words.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/talk/script_view.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh::cli {
namespace {

void need_known(std::string_view what, const std::string& name, const std::set<std::string>& known) {
  if (known.contains(name)) return;
  disobey(fmt::format("the town has no {} \"{}\"{}", what, name,
                      did_you_mean(name, std::vector(known.begin(), known.end()))));
}

[[noreturn]] void unknown_command(std::string_view command) {
  std::vector<std::string> known;
  for (const SlashCommand& each : Talker::commands()) known.emplace_back(each.name);
  disobey(fmt::format("a transcript has no command {}{}", command, did_you_mean(command, known)));
}

void note_given(const World& world, ReachedAnswers& reached) {
  for (const burgh_event& step : world.explain_reply()) {
    const char* verdict = field_text(step, "verdict");
    if (verdict != nullptr && verdict == std::string_view("given")) reached.emplace(field_text(step, "line_id"));
  }
}

}  // namespace

TranscriptPlayer::TranscriptPlayer(TownPack town, const Pack& pack)
    : town_(std::move(town)), options_(kBasicKeys.begin(), kBasicKeys.end()) {
  for (const GateTerm& term : pack.all<GateTerm>()) {
    if (term.kind == GateTerm::Kind::kFlag) flags_.emplace(pack[term.name]);
  }
  for (const Action& action : pack.all<Action>()) {
    using Verb = Action::Verb;
    if (action.verb == Verb::kSet || action.verb == Verb::kAdd || action.verb == Verb::kClear) {
      flags_.emplace(pack[action.name]);
    }
  }
  for (const Piece& piece : pack.all<Piece>()) {
    if (piece.kind == Piece::Kind::kCounter) flags_.emplace(pack[piece.text]);
  }
  options_.emplace(kGoodbyeKey);
  for (const Topic& topic : pack.all<Topic>()) options_.emplace(pack[topic.key]);
}

void TranscriptPlayer::check_names(std::string_view line) const {
  const auto [command, rest] = split(line, kBlanks);
  if (command == "/flag") need_known("flag", std::string(split(rest, "= ").first), flags_);
  if (command != "/expect") return;
  const Expectation expected(rest);
  if (expected.what == "flag") need_known("flag", expected.name, flags_);
  if (expected.what == "option" && expected.is_denied) need_known("option", expected.name, options_);
}

TranscriptRun TranscriptPlayer::play(std::string_view text, const std::string& file, ReachedAnswers& reached) const {
  World world(town_);
  world.keep_explanations(true);
  Talker talker(world, {}, "player", "", usual_test_time(world));
  return run_transcript(text, file, [&](std::string_view line, bool is_command) -> Played {
    const std::string_view command = split(line, kBlanks).first;
    try {
      if (is_command && !Talker::is_command(line)) unknown_command(command);
      if (!Talker::is_command(line) && talker.last_reply() == nullptr) disobey("/talk and a resident's id come first");
      check_names(line);
      const burgh_reply* reply = talker.obey(line);
      if (reply == nullptr) return {};
      note_given(world, reached);
      return {reply_lines(world, talker.player(), *reply)};
    } catch (const Exception& error) {
      return {{}, error.what(), command == "/expect"};
    }
  });
}

}  // namespace burgh::cli
