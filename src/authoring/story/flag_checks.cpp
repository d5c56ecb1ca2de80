#include <fmt/core.h>

#include "authoring/gates/gate_words.hpp"
#include "authoring/source/hints.hpp"
#include "authoring/story/story.hpp"

namespace burgh {
namespace {

std::string advice(const std::string& flag, const std::string& hint, std::string_view verb) {
  if (!hint.empty()) return hint;
  return fmt::format("; if the game {} it, write `flags: {{{}: {{game: true}}}}` in town.yaml", verb, flag);
}

}  // namespace

void check_flag_uses(const Story& story) {
  const StorySources& sources = story.sources;
  std::set<std::string> written = sources.game_flags;
  for (const TalkIndex::FlagWrite& write : sources.talk.index.flag_writes) {
    if (write.verb != Action::Verb::kClear) written.insert(write.name.text);
  }
  std::vector<std::string> known = sources.gates.words().names();
  known.insert(known.end(), written.begin(), written.end());
  Hints hints(std::move(known));

  std::set<std::string> read = sources.game_flags;
  const auto note_read = [&](const std::string& flag, const Location& where) {
    read.insert(flag);
    if (written.contains(flag)) return;
    story.warning("unset-flag", where, fmt::format("no answer sets \"{}\"{}", flag, advice(flag, hints(flag), "sets")));
  };
  for (const GateMention& mention : sources.gates.mentions()) {
    if (mention.kind == GateTerm::Kind::kFlag) note_read(mention.name, mention.where);
  }
  for (const Snippet& counter : sources.talk.index.counters) note_read(counter.text, counter.where);

  Hints read_hints({read.begin(), read.end()});
  for (const TalkIndex::FlagWrite& write : sources.talk.index.flag_writes) {
    const std::string& flag = write.name.text;
    // Once for each flag, however many answers set it.
    if (!read.insert(flag).second) continue;
    story.warning("unread-flag", write.name.where,
                  fmt::format("nothing reads \"{}\"{}", flag, advice(flag, read_hints(flag), "reads")));
  }
}

}  // namespace burgh
