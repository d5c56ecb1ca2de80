#include "runtime/talk/match.hpp"

#include <algorithm>

#include "runtime/talk/keywords.hpp"
#include "runtime/talk/select.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh {
namespace {

/// The best keyword so far: the longest, then the leftmost, then that of the earliest layer.
struct Best {
  Ref<Topic> topic;
  std::size_t letters = 0;
  std::size_t first = 0;
};

void find_exact(const Turn& turn, const KeywordSet& set, const CleanLine& line, Best& best) {
  const auto words = line.words();
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::uint64_t hash = 0;
    for (std::size_t count = 1; count <= std::min<std::size_t>(set.most_words, words.size() - first); ++count) {
      hash = extend_phrase(hash, words[first + count - 1].hash);
      const std::string_view phrase = line.phrase(first, count);
      const Ref<Topic> found = find_keyword(turn.pack, set, phrase, hash);
      if (!found) continue;
      const std::size_t letters = count_letters(phrase);
      if (letters < best.letters || (letters == best.letters && first >= best.first)) continue;
      const Ref<Topic> topic = turn.script.winner(found);
      if (!is_hidden(turn, turn.pack[topic])) best = {topic, letters, first};
    }
  }
}

Ref<Topic> find_response(const Turn& turn, const CleanLine& line) {
  const std::string_view question = turn.conversation.question;
  if (question.empty()) return {};
  Best best;
  for (const ScriptLayer layer : turn.script.layers()) {
    find_exact(turn, turn.pack[turn.script.question(layer, question).keywords], line, best);
  }
  const Ref<Topic> yes = turn.script.find(response_key(question, "yes"));
  const Ref<Topic> no = turn.script.find(response_key(question, "no"));
  // A named answer is taken as it stands, but "no idea" is not a no.
  const std::string_view found = best.topic ? line.phrase(best.first, 1) : "";
  const bool is_bare = (best.topic == yes && found == "yes") || (best.topic == no && found == "no");
  if (best.topic && !(is_bare && best.letters == found.size())) return best.topic;
  const Stock stock = find_yes_or_no(line);
  const Ref<Topic> topic = stock == Stock::kYes ? yes : stock == Stock::kNo ? no : Ref<Topic>{};
  return is_hidden(turn, turn.pack[topic]) ? Ref<Topic>{} : topic;
}

Ref<Topic> find_typed(const Turn& turn, const CleanLine& line) {
  Best best;
  for (const ScriptLayer layer : turn.script.layers()) {
    find_exact(turn, turn.pack[turn.pack[layer.script].keywords], line, best);
  }
  return best.topic;
}

}  // namespace

struct Matcher::Scratch {
  CleanLine line;
};

Matcher::Matcher() : scratch_(std::make_unique<Scratch>()) {}
Matcher::~Matcher() = default;
Matcher::Matcher(Matcher&&) noexcept = default;
Matcher& Matcher::operator=(Matcher&&) noexcept = default;

const CleanLine& Matcher::line() const {
  return scratch_->line;
}

Ref<Topic> Matcher::nearest_topic(const Turn& turn) {
  for (const ScriptLayer layer : turn.script.layers()) {
    for (const TopicEntry entry : turn.pack[turn.pack[layer.script].listed]) {
      const Topic& topic = turn.pack[entry.topic];
      const bool is_alike = scratch_->line.text().starts_with(turn.pack[topic.key].substr(0, 2));
      if (is_alike && topic.when.empty() && select_answer(turn, topic) != nullptr) return entry.topic;
    }
  }
  return {};
}

void find_mentions(const Pack&, const ScriptView& script, std::string_view text, CleanLine& scratch,
                   std::vector<Mention>& mentions) {
  mentions.clear();
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(" ,.!?", start), text.size());
    scratch.assign(text.substr(start, end - start));
    if (const Ref<Topic> topic = script.find_typed(scratch.text())) mentions.push_back({start, end, topic});
  }
}

Match Matcher::match(const Turn& turn, std::string_view typed) {
  CleanLine& line = scratch_->line;
  line.assign(typed);
  if (const Ref<Topic> topic = find_response(turn, line)) return {Match::Intent::kTopic, topic, MatchKind::kExact};
  if (const Ref<Topic> topic = find_typed(turn, line)) return {Match::Intent::kTopic, topic, MatchKind::kExact};
  const Stock courtesy = find_courtesy(line);
  if (courtesy == Stock::kNone) return {};
  return {courtesy == Stock::kHello ? Match::Intent::kHello : Match::Intent::kGoodbye, {}, MatchKind::kExact};
}

}  // namespace burgh
