#include "authoring/editor/complete.hpp"

#include <algorithm>
#include <array>

#include "authoring/editor/transcript_names.hpp"
#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/source_lines.hpp"
#include "authoring/talk/parse_talk.hpp"
#include "authoring/talk/street_syntax.hpp"
#include "authoring/talk/talk_files.hpp"
#include "runtime/talk/act.hpp"

namespace burgh::editor {
namespace {

constexpr std::size_t kMostSuggestions = 300;

using Words = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Words words) {
  return std::ranges::count(words, word) > 0;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// What follows the last of these signs, without the spaces before it.
std::string_view after_last(std::string_view text, std::string_view signs) {
  text.remove_prefix(text.find_last_of(signs) + 1);
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

class Completer {
 public:
  Completer(const Vocabulary& vocabulary, std::string_view before) : vocabulary_(vocabulary), before_(before) {}

  void in_talk() {
    const std::string_view body = before_.substr(std::min(before_.find_first_not_of(" \t"), before_.size()));
    const std::size_t colon = body.find(':');
    const std::string key = lower_ascii(trimmed(body.substr(0, colon)));
    if (body.starts_with('#')) return;
    if (body.starts_with("==")) return in_heading(after_last(body, "="));
    if (in_brackets()) return;
    if (colon != body.npos) return in_value(key, after_last(body.substr(colon + 1), ""));
    if (body.find_first_of(" -+") != body.npos) return;
    start(body);
    for (const std::string_view each : talk_keys(body.size() < before_.size())) offer(std::string(each) + ": ", "key");
  }

  /// `parent` is the key that a bare list item stands under.
  void in_yaml(std::string_view parent) {
    if (before_.find(" #") != before_.npos || trimmed(before_).starts_with('#')) return;
    const std::size_t colon = before_.rfind(": ");
    const bool has_key = colon != before_.npos;
    if (!has_key && !trimmed(before_).starts_with('-')) return;
    const std::string_view key = has_key ? after_last(before_.substr(0, colon), " {,") : parent;
    const std::string_view value = before_.substr(has_key ? colon + 2 : before_.find('-') + 1);
    // Past a comma outside a list, the next key is due.
    const bool is_in_list = value.find('[') != value.npos && value.find(']') == value.npos;
    if (!is_in_list && value.find_first_of(",{}]") != value.npos) return;
    if (is_among(key, {"if", "open", "exists"})) return in_gate(value, false);
    start(after_last(value, "[,\"'"));
    if (is_among(key, {"place", "home", "facing", "from", "to", "in", "stops"})) offer_all({"place"});
    if (is_among(key, {"like", "keys", "roster", "friends", "acquaintances", "neg"})) offer_all({"character"});
    if (key == "talk") offer_all({"script"});
    if (key == "map") offer_all({"map"});
  }

  void in_transcript() {
    if (!trimmed(before_).starts_with('/')) return;
    const std::string_view typed = after_last(before_, " ");
    const std::string_view lead = after_last(trimmed(before_.substr(0, before_.size() - typed.size())), " /");
    start(typed);
    if (lead == "talk") offer_all({"character"});
    if (lead == "flag" || lead == "fact") offer_all({lead});
    if (is_among(lead, {"choose", "option", "topic"})) offer_topics();
  }

  Completion finish() { return std::move(completion_); }

 private:
  /// `typed` is the end of the text before the cursor.
  void start(std::string_view typed) {
    typed_ = lower_ascii(typed);
    completion_.first_column = column_at(before_, before_.size() - typed.size());
  }

  void offer(std::string_view text, std::string_view kind) {
    if (!typed_.empty() && lower_ascii(text).find(typed_) == std::string::npos) return;
    completion_.has_more = completion_.suggestions.size() == kMostSuggestions;
    if (!completion_.has_more) completion_.suggestions.push_back({std::string(text), std::string(kind)});
  }

  void offer(Words texts, std::string_view kind) {
    for (const std::string_view text : texts) offer(text, kind);
  }

  template <class Fits>
  void offer_those(std::string_view kind, std::string_view label, const Fits& fits) {
    const auto names = vocabulary_.find(kind);
    if (names == vocabulary_.end()) return;
    for (const std::string& name : names->second) {
      if (completion_.has_more) return;
      if (fits(name)) offer(name, label);
    }
  }

  void offer_all(Words kinds) {
    for (const std::string_view kind : kinds) offer_those(kind, kind, [](const std::string&) { return true; });
  }

  void offer_topics() {
    offer_those("key", "topic", [](const std::string& key) { return !is_street_topic(key); });
  }

  void in_heading(std::string_view typed) {
    if (!typed.starts_with('@')) return;
    start(typed);
    offer({"@hello", "@goodbye", "@unknown", "@hint", "@not_yet", "@chatter", "@confirmed", "@declined", "@bark ",
           "@hail ", "@reaction ", "@greeting ", "@chat ", "@playlet "},
          "cue");
  }

  bool in_brackets() {
    const std::size_t open = before_.find_last_of("[]{}");
    if (open == before_.npos || before_[open] == ']' || before_[open] == '}') return false;
    if (open > 0 && before_[open - 1] == '\\') return false;
    if (before_[open] == '[') {
      start(after_last(before_, "[|"));
      offer_those("topic", "topic", [](const std::string& word) { return word.find_first_of("@*") == word.npos; });
    } else if (before_.find_first_of("|:#", open) == before_.npos) {
      start(before_.substr(open + 1));
      offer({"player", "speaker", "last_topic", "this_visit"}, "placeholder");
      offer_all({"flag", "fact"});
    }
    return true;
  }

  void in_gate(std::string_view gate, bool is_in_talk) {
    const std::string_view typed = gate.substr(gate.find_last_of(" ()!<>=&|\"'") + 1);
    const std::string lead = lower_ascii(after_last(trimmed(gate.substr(0, gate.size() - typed.size())), " (!\"'"));
    start(typed);
    if (lead == "present") return offer_all({"character"});
    if (lead == "heard") return offer_topics();
    if (lead == "weekday" || lead == "season") return offer_all({lead});
    if (is_in_talk) offer_all({"flag"});
    offer_all({"fact"});
    offer_those("term", "term", [&](const std::string& term) {
      const bool is_of_talk = term.find("visit") != term.npos || is_among(term, {"met", "off_duty", "heard", "doing"});
      return is_in_talk || !is_of_talk;
    });
    offer({"and", "or", "not"}, "term");
  }

  void in_action(std::string_view action) {
    const std::size_t space = action.find(' ');
    const std::string verb = lower_ascii(action.substr(0, space));
    start(after_last(action, " "));
    if (space == action.npos) {
      for (const Verb& own : verbs()) offer(own.name, "verb");
      return offer_all({"verb"});
    }
    const auto own = std::ranges::find(verbs(), verb, &Verb::name);
    if (own == verbs().end()) return offer_all({"character", "place"});
    if (after_last(action.substr(space), "").find(' ') != action.npos) return;
    if (own->takes == Verb::Takes::kFlag || own->takes == Verb::Takes::kFlagAmount) offer_all({"flag"});
    if (own->takes == Verb::Takes::kFactAmount) offer_all({"fact"});
    if (own->takes == Verb::Takes::kResidentOrPlace) offer_all({"character", "place"});
    if (own->code == Action::Verb::kAsk) offer_all({"question"});
  }

  void in_value(const std::string& key, std::string_view value) {
    if (key == "if" || key == "listed") return in_gate(value, true);
    if (key == "do") return in_action(after_last(value, ",;"));
    start(after_last(value, key == "roles" || key == "on" ? " ,=" : ","));
    if (key == "goto" || key == "declined") offer_topics();
    if (key == "ask") offer_all({"question"});
    if (key == "speaker" || key == "roles") offer_all({"character"});
    if (key == "on" && value.starts_with("enter ")) offer_all({"place"});
    if (key != "include") return;
    offer_all({"script"});
    const auto own = vocabulary_.find("script");
    for (const std::string& id : shipped_scripts()) {
      if (own == vocabulary_.end() || !own->second.contains(id)) offer(id, "script");
    }
  }

  const Vocabulary& vocabulary_;
  std::string_view before_;
  std::string typed_;
  Completion completion_;
};

}  // namespace

Completion complete(const Vocabulary& vocabulary, std::string_view text, const Location& cursor) {
  const std::vector<std::string_view> lines = split_lines(text);
  if (cursor.line < 1 || cursor.line > std::ssize(lines)) return {};
  const std::string_view line = lines[cursor.line - 1];
  Completer completer(vocabulary, line.substr(0, offset_at(line, cursor.column)));
  if (kind_of_file(cursor.file) == FileKind::kTalk) {
    completer.in_talk();
    return completer.finish();
  }
  if (is_transcript(cursor.file)) {
    completer.in_transcript();
    return completer.finish();
  }
  auto above = std::make_reverse_iterator(lines.begin() + cursor.line - 1);
  above = std::find_if(above, lines.rend(), [](std::string_view each) { return !trimmed(each).starts_with('-'); });
  const std::string_view parent = above != lines.rend() ? trimmed(*above) : "";
  completer.in_yaml(parent.substr(0, parent.find(':')));
  return completer.finish();
}

}  // namespace burgh::editor
