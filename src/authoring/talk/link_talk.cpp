#include "authoring/talk/link_talk.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/hints.hpp"
#include "authoring/source/limits.hpp"
#include "authoring/talk/compile_script.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/script_view.hpp"

namespace burgh {
namespace {

template <class Value>
std::vector<std::string> keys_of(const std::map<std::string, Value>& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

/// The keyword that one word would reach by a wildcard at its end, or as a plain plural, or nothing.
std::string keyword_like(std::string_view word, const TalkIndex& index) {
  for (std::size_t size = std::min(word.size(), text_limits::kIdBytes); size > 0; --size) {
    if (std::string wildcard = std::string(word.substr(0, size)) + "*"; index.topic_names.contains(wildcard))
      return wildcard;
  }
  for (const std::string_view ending : {"s", "es"}) {
    if (!word.ends_with(ending)) continue;
    if (std::string stem(word.substr(0, word.size() - ending.size())); index.topic_names.contains(stem)) return stem;
  }
  return "";
}

/// The longest keyword in the words, such as "miller" in "the miller", or nothing.
std::string keyword_in(const std::string& words, const TalkIndex& index) {
  if (index.topic_names.contains(words)) return words;
  constexpr std::size_t kMostWords = 8;
  CleanLine line;
  line.assign(words);
  std::string longest;
  for (std::size_t first = 0; first < line.words().size(); ++first) {
    for (std::size_t count = 1; count <= std::min(kMostWords, line.words().size() - first); ++count) {
      const std::string phrase(line.phrase(first, count));
      if (phrase.size() > longest.size() && index.topic_names.contains(phrase)) longest = phrase;
    }
  }
  for (std::size_t at = 0; at < line.words().size() && longest.empty(); ++at)
    longest = keyword_like(line.phrase(at, 1), index);
  return longest;
}

void link_links(TalkContext& context) {
  for (const Basic& basic : kBasics) context.index.topic_names.emplace(basic.key, basic.key);
  Hints hints(keys_of(context.index.topic_names));
  for (const auto& [piece, words] : context.index.links) {
    const std::string keyword = keyword_in(words.text, context.index);
    if (keyword.empty()) {
      context.diagnostics.warning("dead-link", words.where,
                                  fmt::format("nobody has the keyword \"{}\"{}", words.text, hints(words.text)));
      continue;
    }
    context.builder[piece].words = context.builder.text(keyword);
    context.builder[piece].topic = context.builder.text(context.index.topic_names.at(keyword));
  }
}

void link_heard(TalkContext& context) {
  const auto& keys = context.index.topic_keys;
  Hints hints(keys_of(keys));
  for (const GateMention& mention : context.gates.mentions()) {
    if (mention.kind != GateTerm::Kind::kHeard) continue;
    const std::string key = topic_key(mention.name);
    context.builder[mention.term].name = context.builder.text(key);
    if (keys.contains(key) || find_basic(key) != nullptr) continue;
    const auto topic = context.index.topic_names.find(key);
    const std::string hint =
        topic != context.index.topic_names.end() ? fmt::format("; did you mean \"{}\"?", topic->second) : hints(key);
    context.diagnostics.error("unknown-topic", mention.where,
                              fmt::format("no topic is called \"{}\"{}", mention.name, hint));
  }
}

void check_counters(TalkContext& context) {
  const std::set<std::string>& flags = context.index.flags;
  std::vector<std::string> known{"player", "last_topic", "speaker", "this_visit"};
  known.insert(known.end(), flags.begin(), flags.end());
  Hints hints(std::move(known));
  for (const Snippet& counter : context.index.counters) {
    if (flags.contains(counter.text) || context.rules.game_flags.contains(counter.text)) continue;
    const std::string& hint = hints(counter.text);
    context.diagnostics.error("unknown-placeholder", counter.where,
                              fmt::format("\"{}\" is not a placeholder, or a counter that an answer sets{}",
                                          counter.text, hint.empty() ? "; write \"\\{\" for a plain brace" : hint));
  }
}

void check_saved_answers(TalkContext& context) {
  std::set<std::string> questions;
  for (const auto& listener : context.index.listeners) questions.insert(listener.second.text);
  Hints hints({questions.begin(), questions.end()});
  for (const Snippet& name : context.index.saved_answers) {
    if (questions.contains(name.text)) continue;
    context.diagnostics.error("unknown-placeholder", name.where,
                              fmt::format("no topic listens for the question \"{}\"{}", name.text, hints(name.text)));
  }
}

/// Tells which scripts some speaker has together.
class Companions {
 public:
  explicit Companions(PackBuilder& builder) {
    const auto all_layers = builder.all<ScriptLayer>();
    for (const Script& script : builder.all<Script>()) {
      const auto layers = all_layers.subspan(script.layers.first, script.layers.count);
      for (const ScriptLayer layer : layers) speakers_[layer.script].push_back(layers);
    }
  }

  /// Whether the script goes with any of these, which are in order.
  [[nodiscard]] bool meets(Ref<Script> script, const std::vector<Ref<Script>>& homes) const {
    const auto is_home = [&](ScriptLayer layer) {
      return std::binary_search(homes.begin(), homes.end(), layer.script);
    };
    return !homes.empty() && (is_home({script}) || std::ranges::any_of(speakers_.at(script), [&](auto layers) {
                                return std::ranges::any_of(layers, is_home);
                              }));
  }

 private:
  std::map<Ref<Script>, std::vector<std::span<const ScriptLayer>>> speakers_;  ///< The layers of each that has it.
};

void check_gotos(TalkContext& context, const Companions& companions) {
  const auto& keys = context.index.topic_keys;
  Hints hints(keys_of(keys));
  for (const auto& [script, key] : context.index.gotos) {
    const auto homes = keys.find(key.text);
    if (key.text == kGoodbyeKey || (homes != keys.end() && companions.meets(script, homes->second))) continue;
    context.diagnostics.error("unknown-topic", key.where,
                              fmt::format("no topic of this speaker is called \"{}\"{}", key.text,
                                          homes == keys.end() ? hints(key.text) : ""));
  }
}

/// A question and its answers may be in different files, as long as some speaker has both.
void check_questions(TalkContext& context, const Companions& companions) {
  const auto check = [&](const auto& uses, const auto& partners, std::string_view code, std::string_view fault) {
    std::map<std::string, std::vector<Ref<Script>>> homes;
    for (const auto& [script, name] : partners) homes[name.text].push_back(script);
    Hints hints(keys_of(homes));
    for (const auto& [script, name] : uses) {
      if (companions.meets(script, homes[name.text])) continue;
      context.diagnostics.warning(code, name.where,
                                  fmt::format("{} the question \"{}\"{}", fault, name.text, hints(name.text)));
    }
  };
  check(context.index.asks, context.index.listeners, "unanswered-question", "no topic of this speaker listens for");
  check(context.index.listeners, context.index.asks, "unasked-question", "no answer of this speaker asks");
}

}  // namespace

void link_talk(TalkContext& context) {
  link_links(context);
  link_heard(context);
  check_counters(context);
  check_saved_answers(context);
  const Companions companions(context.builder);
  check_gotos(context, companions);
  check_questions(context, companions);
}

}  // namespace burgh
