#pragma once

// The second stage: what do the words ask for?

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/pack/match_records.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

/// Its views last until the matcher's next line, and no longer than the line and the pack.
struct Match {
  enum class Intent {
    kNothing,
    kTopic,  ///< A typed topic, which may be locked, or a response to the open question.
    kHello,
    kGoodbye,
    kBasic,        ///< Name, job, health or help, where the speaker has no such topic.
    kWhereabouts,  ///< A resident or a place, where no written topic answers.
  };
  Intent intent = Intent::kNothing;
  Ref<Topic> topic;
  MatchKind kind = MatchKind::kNone;
  std::string_view typed;    ///< The words that found a topic, cleaned. For a fuzzy hit, the one that was corrected.
  std::string_view keyword;  ///< For a fuzzy hit: what it was taken for.
  /// For `== question? *`: the player's own spelling and case, without a lead such as "my name is". Valid UTF-8
  /// with no control characters.
  std::string_view kept;
  std::string_view basic;  ///< For `kBasic`: "name", "job", "health" or "help", in any language. A C string.
  /// For `kWhereabouts`: at least one, and several when they share the name or the job. Residents come first.
  std::span<const Namesake> namesakes;
  /// The line is a yes or a no and nothing else, and no question is open. It may be a keyword as well.
  bool is_bare_yes_or_no = false;
};

/// Holds the scratch memory of matching, so one serves many lines, on one thread at a time.
class Matcher {
 public:
  Matcher();
  ~Matcher();
  Matcher(Matcher&&) noexcept;
  Matcher& operator=(Matcher&&) noexcept;

  /// An open question listens first. An unopened secret is passed over, as if it had not been written. A line that
  /// the player's language makes little of is read again in the town's own.
  [[nodiscard]] Match match(const Turn& turn, std::string_view line);

  /// The last line, cleaned.
  [[nodiscard]] const CleanLine& line() const;

  /// The listed topic that is nearest in spelling to a word of the last line, among those with no gate and an answer
  /// to give. None when nothing is alike.
  [[nodiscard]] Ref<Topic> nearest_topic(const Turn& turn);

 private:
  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
  std::unique_ptr<Scratch> in_source_;  ///< For a second try in the town's own language.
};

/// A keyword that stands in a text as whole words.
struct Mention {
  std::size_t start = 0;  ///< In bytes of the text as it was given.
  std::size_t end = 0;
  Ref<Topic> topic;  ///< It may be secret or locked.
};

/// Fills `mentions` with the script's plain keywords in the text, in order and without overlaps: at each word the
/// longest. `scratch` is overwritten. For a translated text, the keywords are those that its lexicon adds.
void find_mentions(const Pack& pack, const ScriptView& script, std::string_view text, CleanLine& scratch,
                   std::vector<Mention>& mentions, const Lexicon* translation = nullptr);

}  // namespace burgh
