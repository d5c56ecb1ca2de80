// Follows a player from what is on offer to every topic that something leads to, and reports the rest.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/story/story.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/keywords.hpp"
#include "runtime/talk/script_view.hpp"
#include "runtime/talk/stems.hpp"

namespace burgh {
namespace {

/// What players try on anyone.
constexpr std::string_view kGuesses =
    "hello hi bye goodbye thanks thank you sorry yes no buy sell trade shop wares price news rumour rumor gossip "
    "weather time work quest family home town food drink";

/// A word is the town's: once anyone has said it, a player can try it on everyone.
class Leads {
 public:
  explicit Leads(const Story& story)
      : story_(story),
        pack_(story.pack),
        can_type_(!story.sources.is_choices_only),
        is_reached_(story.topics.size()),
        auto_links_(story.pack.all<Script>().size()) {
    if (can_type_) stemmer_.set_language(story.language);
    for (const Script& script : pack_.all<Script>()) {
      if ((script.flags & Script::kAutoLinks) == 0) continue;
      for (const ScriptLayer layer : pack_[script.layers]) auto_links_[layer.script.index()] = true;
    }
    find_company();
    for (std::size_t at = 0; at < story.topics.size(); ++at) {
      if (story.topics[at].is_spoken) file(at);
    }
    if (can_type_) guess();
    while (!pending_.empty()) {
      const std::size_t next = pending_.back();
      pending_.pop_back();
      follow(story.topics[next]);
    }
  }

  [[nodiscard]] bool is_reached(std::size_t topic) const { return is_reached_[topic]; }

 private:
  using Doors = std::unordered_map<std::uint64_t, std::vector<std::size_t>>;

  void find_company() {
    for (const Standing& standing : pack_.all<Standing>()) {
      for (const Tie& tie : pack_[standing.ties]) {
        const auto add = [&](Ref<Script> script) {
          for (const ScriptLayer layer : pack_[pack_[script].layers]) {
            greets_.insert(layer.script);
            if (tie.is_friend != 0) chats_.insert(layer.script);
          }
        };
        add(pack_[standing.persona].talk);
        add(pack_.find<Script>(kNeighbourScript));
      }
    }
  }

  void reach(std::size_t topic) {
    if (is_reached_[topic]) return;
    is_reached_[topic] = true;
    pending_.push_back(topic);
  }

  void open(Doors& doors, std::uint64_t hash) {
    const auto found = doors.find(hash);
    if (found == doors.end()) return;
    for (const std::size_t topic : found->second) reach(topic);
    doors.erase(found);
  }

  std::uint64_t stem_at(std::size_t position) {
    const auto [stem, is_new] = stems_.try_emplace(line_.words()[position].hash);
    if (is_new) stem->second = hash_text(stemmer_.stem(line_.phrase(position, 1)));
    return stem->second;
  }

  [[nodiscard]] bool needs_no_lead(const StoryTopic& each) const {
    const Topic& topic = each.topic;
    const std::string_view key = pack_[topic.key];
    if (each.street == Patter::Kind::kGreeting) return greets_.contains(each.script);
    if (each.street == Patter::Kind::kChat) return chats_.contains(each.script);
    if (topic.kind == Topic::Kind::kCue)
      return can_type_ || (key != kUnknownKey && key != kHintKey && key != kChatterKey);
    if (topic.kind != Topic::Kind::kTyped) return false;
    if ((topic.flags & Topic::kListed) != 0) return true;
    // These are written for the player who guesses.
    const auto refuses = [](const Answer& answer) { return (answer.flags & Answer::kRefuses) != 0; };
    return can_type_ && ((topic.flags & Topic::kSecret) != 0 || !topic.tests.empty() ||
                         std::ranges::all_of(pack_[topic.answers], refuses) || Story::is_burghs(each.written.where));
  }

  void file(std::size_t at) {
    const StoryTopic& each = story_.topics[at];
    by_key_[hash_text(pack_[each.topic.key])].push_back(at);
    if (needs_no_lead(each)) reach(at);
    if (each.topic.kind == Topic::Kind::kResponse && (can_type_ || each.written.keywords.front().text != "*"))
      by_question_[hash_text(each.written.question.text)].push_back(at);
    if (each.topic.kind != Topic::Kind::kTyped) return;
    file_keywords(each.written, at);
    // It takes over the keywords of an included topic that it replaces, and so the sentences that test them.
    for (const ScriptLayer layer : pack_[pack_[each.script].layers].subspan(1)) {
      const Ref<Topic> replaced = ScriptView(pack_, layer.script).find(pack_[each.topic.key]);
      if (!replaced) continue;
      file_keywords(story_.syntax_of(replaced), at);
      if (can_type_ && !pack_[replaced].tests.empty()) reach(at);
    }
  }

  void file_keywords(const TopicSyntax& written, std::size_t at) {
    for (const Snippet& keyword : written.keywords) {
      line_.assign(keyword.text, CleanLine::Stars::kKeep);
      const std::string_view words = line_.text();
      by_link_[hash_text(words)].push_back(at);
      if (const std::size_t star = words.find('*'); star == words.npos) {
        std::uint64_t hash = 0;
        for (std::size_t word = 0; word < line_.words().size(); ++word) hash = extend_phrase(hash, stem_at(word));
        by_mention_[hash].push_back(at);
        most_words_ = std::max(most_words_, line_.words().size());
      } else if (star > 0 && star + 1 == words.size() && line_.words().size() == 1) {
        if (can_type_) by_start_[hash_text(words.substr(0, star))].push_back(at);
      } else if (can_type_) {
        reach(at);  // Too much could lead to it.
      }
    }
  }

  void hear(std::string_view text) {
    line_.assign(text);
    std::vector<std::uint64_t> stems(line_.words().size());
    for (std::size_t at = 0; at < stems.size(); ++at) stems[at] = stem_at(at);
    for (std::size_t first = 0; first < stems.size(); ++first) {
      std::uint64_t hash = 0;
      for (std::size_t last = first; last < std::min(first + most_words_, stems.size()); ++last)
        open(by_mention_, hash = extend_phrase(hash, stems[last]));
      const std::string_view word = line_.phrase(first, 1);
      for (std::size_t size = 1; size <= word.size() && !by_start_.empty(); ++size)
        open(by_start_, hash_text(word.substr(0, size)));
    }
  }

  void hear(const Beat& beat, bool mentions_lead) {
    for (const Piece& piece : pack_[beat.pieces]) {
      if (piece.kind == Piece::Kind::kLink) open(by_link_, hash_text(pack_[piece.words]));
      if (mentions_lead && (piece.kind == Piece::Kind::kLiteral || piece.kind == Piece::Kind::kLink))
        hear(pack_[piece.text]);
    }
  }

  /// A player asks about the usual things, and about whom and what there is to see.
  void guess() {
    hear(kGuesses);
    for (const Basic& basic : kBasics) hear(basic.key);
    std::set<std::uint32_t> heard;
    const auto see = [&](Str text) {
      const bool is_wanted = !by_mention_.empty() || !by_start_.empty();
      if (is_wanted && !text.empty() && heard.insert(text.offset).second) hear(pack_[text]);
    };
    for (const Place& place : pack_.all<Place>()) {
      for (const Str text : {place.name, place.id}) see(text);
      for (const Word tag : pack_[place.tags]) see(tag.text);
    }
    for (const Persona& persona : pack_.all<Persona>()) {
      for (const Str text : {persona.name, persona.job, persona.health}) see(text);
      for (const Word tag : pack_[persona.tags]) see(tag.text);
    }
    for (const Resident& resident : pack_.all<Resident>()) see(resident.name);
    for (const Festival& festival : pack_.all<Festival>()) see(festival.id);
  }

  void follow(const StoryTopic& each) {
    // Whoever reaches an included topic reaches what replaces it.
    if (Story::is_burghs(each.written.where)) open(by_key_, hash_text(pack_[each.topic.key]));
    for (const Answer& answer : pack_[each.topic.answers]) {
      for (const Beat& beat : pack_[answer.beats]) hear(beat, can_type_ || auto_links_[each.script.index()]);
      for (const Str key : {answer.next, answer.declined}) open(by_key_, hash_text(pack_[key]));
      for (const Action& action : pack_[answer.actions]) {
        if (action.verb == Action::Verb::kAsk) open(by_question_, hash_text(pack_[action.name]));
      }
    }
  }

  const Story& story_;
  const Pack& pack_;
  bool can_type_;
  std::vector<bool> is_reached_;
  std::vector<bool> auto_links_;  ///< By script: some speaker links the mentions in its text.
  std::set<Ref<Script>> greets_;  ///< Some speaker of each lists someone.
  std::set<Ref<Script>> chats_;   ///< Some speaker of each lists a friend.
  std::vector<std::size_t> pending_;
  Doors by_key_;
  Doors by_question_;
  Doors by_link_;
  Doors by_mention_;  ///< By the stems of a plain keyword.
  Doors by_start_;    ///< By the letters before a wildcard's star.
  std::size_t most_words_ = 0;
  CleanLine line_;
  Stemmer stemmer_;
  std::unordered_map<std::uint64_t, std::uint64_t> stems_;
};

void report_unreached(const Story& story, const StoryTopic& each) {
  const std::string_view key = story.pack[each.topic.key];
  const Location& where = each.written.where;
  const bool is_typed = each.topic.kind == Topic::Kind::kTyped;
  if (each.street) {
    // A shared file may well hold lines for whoever has company.
    const std::string_view id = story.pack[story.pack[each.script].id];
    if (!story.pack.find<Resident>(id)) return;
    story.warning("unreached-topic", where,
                  fmt::format("\"{}\" is never said, since \"{}\" lists no {}", key, id,
                              each.is_scene() ? "`friends`" : "`friends` or `acquaintances`"));
  } else if (!story.sources.is_choices_only) {
    if (!is_typed) return;
    story.warning("unreached-topic", where,
                  fmt::format("nothing leads to \"{}\"; mention it in another answer, or give it `listed: true`", key));
  } else if (is_typed) {
    story.warning("needs-typing", where,
                  fmt::format("\"{}\" can be reached only by typing; link to it, or give it `listed: true`", key));
  } else if (each.topic.kind == Topic::Kind::kResponse && each.written.keywords.front().text == "*") {
    story.warning("needs-typing", where, fmt::format("\"{}\" takes the player's own words, which need typing", key));
  }
}

}  // namespace

void check_leads(const Story& story) {
  const Leads leads(story);
  std::set<Ref<Script>> unspoken;
  for (std::size_t at = 0; at < story.topics.size(); ++at) {
    const StoryTopic& each = story.topics[at];
    if (each.is_spoken) {
      if (!leads.is_reached(at)) report_unreached(story, each);
    } else if (unspoken.insert(each.script).second) {
      story.warning("unused-script", each.written.where,
                    fmt::format("nobody has this conversation; give a character `talk: {}`, or include it in one",
                                story.pack[story.pack[each.script].id]));
    }
  }
}

}  // namespace burgh
