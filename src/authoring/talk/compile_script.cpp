#include "authoring/talk/compile_script.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/talk/compile_answers.hpp"
#include "authoring/talk/compile_street.hpp"
#include "authoring/talk/street_syntax.hpp"
#include "runtime/talk/basics.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/keywords.hpp"
#include "runtime/talk/script_view.hpp"

namespace burgh {
namespace {

std::string clean_keyword(std::string_view keyword) {
  return clean(keyword, CleanLine::Stars::kKeep);
}

/// The keywords and topics that listen together: a script's typed ones, or those of one question.
struct Listeners {
  std::vector<NewKeyword> keywords;
  std::vector<TopicEntry> topics;
  std::map<std::string, const TopicSyntax*> owners;
};

class ScriptCompiler {
 public:
  explicit ScriptCompiler(TalkContext& context) : context_(&context), builder_(&context.builder) {
    script_.id = builder_->text(context.script_id);
    script_.topics.first = static_cast<std::uint32_t>(builder_->all<Topic>().size());
  }

  void add(const TopicSyntax& written) {
    const std::string key = key_of(written);
    Topic topic = describe(written, key);
    topic.answers = compile_answers(written, key, *context_);
    if (const auto [first, is_new] = lines_.emplace(key, written.where.line); !is_new) {
      context_->diagnostics.error("duplicate-topic", written.where,
                                  fmt::format("the topic \"{}\" is also at line {}", key, first->second));
      return;
    }
    const Ref<Topic> ref = builder_->add(topic);
    ++script_.topics.count;
    context_->index.topics.emplace(ref, &written);
    keys_.push_back({key, ref});
    context_->index.topic_keys[key].push_back(context_->script);
    if ((topic.flags & Topic::kListed) != 0) listed_.push_back({ref});
    compile_street(written, ref, key, *context_);
    if (topic.kind == Topic::Kind::kCue && !street_kind(key)) check_cue(written.cue);
    if (topic.kind == Topic::Kind::kResponse)
      context_->index.listeners.emplace_back(context_->script, written.question);
    if (topic.kind != Topic::Kind::kCue) listen(written, ref);
  }

  Script finish() {
    std::vector<Question> questions;
    for (const auto& [id, listeners] : listeners_) {
      const Ref<KeywordSet> keywords = bake_keywords(listeners.keywords, *builder_);
      if (id.empty()) {
        script_.keywords = keywords;
      } else {
        questions.push_back({builder_->text(id), keywords, builder_->add_all(listeners.topics)});
      }
    }
    script_.questions = builder_->add_all(questions);
    script_.keys = bake_keywords(keys_, *builder_);
    script_.listed = builder_->add_all(listed_);
    return script_;
  }

 private:
  static std::string key_of(const TopicSyntax& written) {
    if (!written.cue.text.empty()) return topic_key(written.cue.text);
    const std::string words = clean_keyword(written.keywords.front().text);
    return written.question.text.empty() ? words : response_key(written.question.text, words);
  }

  /// The first keyword that is no wildcard, or else the first without its stars.
  static std::string label_of(const TopicSyntax& written) {
    const auto is_plain = [](const Snippet& keyword) { return keyword.text.find('*') == std::string::npos; };
    const auto plain = std::ranges::find_if(written.keywords, is_plain);
    std::string label = (plain != written.keywords.end() ? *plain : written.keywords.front()).text;
    std::erase(label, '*');
    return label;
  }

  Topic describe(const TopicSyntax& written, const std::string& key) {
    const auto field = [&](std::string_view name) { return find_field(written.fields, name); };
    Topic topic;
    topic.key = builder_->text(key);
    if (!written.cue.text.empty()) {
      topic.kind = Topic::Kind::kCue;
    } else {
      topic.kind = written.question.text.empty() ? Topic::Kind::kTyped : Topic::Kind::kResponse;
      topic.name =
          builder_->text(written.question.text.empty() ? written.keywords.front().text : written.question.text + "?");
      topic.label = builder_->text(label_of(written));
    }
    if (const Snippet* label = field("label")) topic.label = builder_->text(label->text);
    topic.when = context_->gate(field("if"));
    topic.flags = context_->bit(field("secret"), Topic::kSecret) | (find_basic(key) != nullptr ? Topic::kBasic : 0);
    topic.flags |= context_->bit(field("forgive"), Topic::kForgives);
    if (field("forgive") != nullptr && topic.kind != Topic::Kind::kResponse) {
      context_->diagnostics.error("misplaced-key", field("forgive")->where,
                                  "\"forgive\" belongs to an answer to a question, such as \"== colour? crimson\"");
    }
    if (const Snippet* listed = field("listed")) read_listed(*listed, topic);

    std::vector<std::string> former_keys;
    for (const Snippet& name : field_items(written.fields, "was")) former_keys.push_back(topic_key(name.text));
    topic.former_keys = builder_->words(former_keys);
    std::vector<std::string> tests;
    for (const FieldSyntax& test : written.fields) {
      if (test.key == "test") tests.push_back(test.value.text);
    }
    topic.tests = builder_->words(tests);
    return topic;
  }

  void read_listed(const Snippet& listed, Topic& topic) {
    if (topic.kind != Topic::Kind::kTyped) {
      context_->diagnostics.error("misplaced-key", listed.where,
                                  "only a topic that can be typed at any time can be listed");
      return;
    }
    const std::optional<bool> always = parse_switch(listed.text);
    if (!always) topic.listed_when = context_->gate(&listed);
    if (always.value_or(true)) topic.flags |= Topic::kListed;
  }

  /// The game may open any cue, so only one that is close to Burgh's own is doubted.
  void check_cue(const Snippet& cue) {
    const std::array<std::string, 4> own{std::string(kHelloKey), std::string(kGoodbyeKey), std::string(kUnknownKey),
                                         std::string(kNotYetKey)};
    const std::string key = topic_key(cue.text);
    const std::string hint = key == "@bye" ? "; did you mean \"@goodbye\"?" : did_you_mean(key, own);
    if (hint.empty() || std::ranges::count(own, key) > 0) return;
    context_->diagnostics.warning("doubtful-cue", cue.where,
                                  fmt::format("only the game can open \"{}\"{}", cue.text, hint));
  }

  void listen(const TopicSyntax& written, Ref<Topic> topic) {
    Listeners& listeners = listeners_[written.question.text];
    // An answer in the player's own words, `== name? *`, is no option to choose.
    if (written.keywords.front().text != "*") listeners.topics.push_back({topic});
    for (const Snippet& keyword : written.keywords) {
      const std::string words = clean_keyword(keyword.text);
      if (words.empty() || keyword.text.starts_with('@')) {
        context_->diagnostics.error(
            "bad-keyword", keyword.where,
            fmt::format("\"{}\" cannot be typed; a keyword has a letter or a digit, and no \"@\"", keyword.text));
        continue;
      }
      const auto [owner, is_new] = listeners.owners.emplace(words, &written);
      if (is_new) listeners.keywords.push_back({words, topic, words.find('*') != std::string::npos});
      if (is_new && written.question.text.empty())
        context_->index.topic_names.emplace(words, written.keywords.front().text);
      if (owner->second == &written) continue;
      context_->diagnostics.warning(
          "shadowed-keyword", keyword.where,
          fmt::format("\"{}\" already leads to the topic at line {}", keyword.text, owner->second->where.line));
    }
  }

  TalkContext* context_;
  PackBuilder* builder_;
  Script script_;
  std::map<std::string, int> lines_;            ///< Of each topic, by its key.
  std::map<std::string, Listeners> listeners_;  ///< By question. Typed topics have none.
  std::vector<NewKeyword> keys_;
  std::vector<TopicEntry> listed_;
};

}  // namespace

Script compile_script(const ScriptSyntax& syntax, TalkContext& context) {
  ScriptCompiler compiler(context);
  for (const TopicSyntax& topic : syntax.topics) compiler.add(topic);
  return compiler.finish();
}

std::string topic_key(std::string_view written) {
  if (written.starts_with('@')) return lower_ascii(written);
  const std::size_t mark = written.find("? ");
  if (mark == written.npos || written.find(' ') < mark) return clean_keyword(written);
  return response_key(written.substr(0, mark), clean_keyword(written.substr(mark)));
}

}  // namespace burgh
