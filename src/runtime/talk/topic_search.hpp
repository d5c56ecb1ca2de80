#pragma once

// The kinds of matching, over the keywords that listen together: a speaker's own, or those of her open question.

#include <string_view>
#include <vector>

#include "runtime/talk/reading.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

struct TopicHit {
  Ref<Topic> topic;
  Stretch words;
  std::size_t letters = 0;

  explicit operator bool() const { return static_cast<bool>(topic); }
};

class TopicSearch {
 public:
  /// With no question, it searches the speaker's typed topics.
  TopicSearch(const Turn& turn, Reading& reading, std::string_view question = {})
      : turn_(&turn), reading_(&reading), question_(question) {}

  /// Whole words, the longest first and then the leftmost. It passes over those inside a greeting.
  [[nodiscard]] TopicHit exact() const;
  /// The keyword that is the line's greeting, as in `== hello, hi`.
  [[nodiscard]] TopicHit greeting() const;
  [[nodiscard]] TopicHit wildcard() const;
  [[nodiscard]] TopicHit stem() const;
  /// Its value is the number of a topic that is neither secret nor locked, or zero.
  [[nodiscard]] TypoHit typo(std::uint32_t most_edits) const;
  /// The yes, the no or the `*` of the earliest layer that has one.
  [[nodiscard]] Ref<Topic> special(Ref<Topic> Listener::*which) const;
  /// See `Matcher::nearest_topic`.
  [[nodiscard]] Ref<Topic> nearest(Spelling& scratch) const;

 private:
  template <class Visit>
  void each_layer(const Visit& visit) const;
  template <class Accepts>
  [[nodiscard]] TopicHit longest(std::span<const std::uint64_t> words, const Accepts& accepts) const;
  void consider(TopicHit hit, TopicHit& best) const;

  const Turn* turn_;
  Reading* reading_;
  std::string_view question_;
};

}  // namespace burgh
