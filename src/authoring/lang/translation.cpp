#include "authoring/lang/translation.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "authoring/lang/built_in.hpp"
#include "authoring/lang/entry_finder.hpp"
#include "authoring/yaml/document.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh {
namespace {

constexpr int kTextColumn = sizeof "msgstr \"";

class TranslationReader {
 public:
  TranslationReader(const Pack& town, const Catalog& catalog, const PoFile& po, Translation& translation,
                    Diagnostics& diagnostics)
      : town_(town),
        catalog_(catalog),
        po_(po),
        finder_(po, catalog, EntryFinder::Obsolete::kPassOver),
        translation_(translation),
        diagnostics_(diagnostics) {}

  void read() {
    const std::vector<Message>& messages = catalog_.messages;
    // Links are known by the keywords, so those come first.
    for (std::size_t at = 0; at < messages.size(); ++at) {
      if (messages[at].kind != Message::Kind::kLine) take(messages[at], translation_.texts[at]);
    }
    report_shared_keywords();
    lines_.emplace(town_, translation_.file.tag, translation_.keywords);
    for (std::size_t at = 0; at < messages.size(); ++at) {
      if (messages[at].kind == Message::Kind::kLine) take(messages[at], translation_.texts[at]);
    }
    for (const auto& [topic, words] : lines_->taught())
      std::ranges::copy(words, std::back_inserter(translation_.keywords[topic]));
    report_unused();
  }

 private:
  /// A beat is one line of a reply's text.
  [[nodiscard]] Snippet text_of(const PoEntry& entry) const {
    std::string text = yaml::composed(entry.text);
    std::ranges::replace_if(
        text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return Snippet{text, {translation_.file.path.string(), entry.line, kTextColumn}}.part(0);
  }

  void take(const Message& message, TranslatedText& out) {
    const PoEntry* entry = finder_.find(message);
    if (entry == nullptr) return;
    used_.insert(entry);
    if (!is_translated(*entry) || entry->is_draft()) return;
    const Snippet text = text_of(*entry);
    if (text.text == built_in_text(base_language(translation_.file.tag), message)) return;

    const bool needs_review = entry->is_fuzzy || yaml::composed(entry->source) != yaml::composed(message.text);
    Diagnostics unheard;
    Diagnostics& faults = needs_review ? unheard : diagnostics_;
    const std::size_t errors = faults.error_count();
    std::vector<TranslatedPiece> pieces;
    if (message.kind == Message::Kind::kLine) pieces = lines_->read(town_.all<Beat>()[message.index], text, faults);
    if (message.kind == Message::Kind::kPhrase) check_phrase(message.text, text, faults);
    if (message.kind == Message::Kind::kKeywords) add_keywords(Ref<Topic>::at(message.index), text, faults);
    if (faults.error_count() == errors) {
      if (message.kind != Message::Kind::kLine || !pieces.empty()) out = {text.text, needs_review, std::move(pieces)};
    } else if (needs_review) {
      const std::vector<Diagnostic> found = unheard.sorted();
      diagnostics_.warning("outdated-translation", text.where,
                           "the source was reworded, and this is not used until it is mended: " +
                               std::ranges::find(found, Severity::kError, &Diagnostic::severity)->message);
    }
  }

  void add_keywords(Ref<Topic> topic, const Snippet& text, Diagnostics& faults) {
    for (const Snippet& keyword : text.items()) {
      if (!clean(keyword.text).empty()) {
        translation_.keywords[topic].push_back(clean(keyword.text, CleanLine::Stars::kKeep));
      } else if (keyword.text != "*") {
        faults.error("bad-keyword", keyword.where,
                     fmt::format("\"{}\" cannot be typed; a keyword has a letter or a digit", keyword.text));
      }
    }
    places_[topic] = text.where;
  }

  void report_shared_keywords() {
    for (const Script& script : town_.all<Script>()) report_shared_keywords(town_[script.keywords]);
    for (const Question& question : town_.all<Question>()) report_shared_keywords(town_[question.keywords]);
  }

  void report_shared_keywords(const KeywordSet& set) {
    std::map<std::string_view, Ref<Topic>> owners;
    std::set<Ref<Topic>> topics;
    for (const Range<Keyword> range : {set.plain, set.wildcards}) {
      for (const Keyword& keyword : town_[range]) {
        owners.emplace(town_[keyword.words], keyword.topic);
        if (places_.contains(keyword.topic)) topics.insert(keyword.topic);
      }
    }
    for (const Ref<Topic> topic : topics) {
      for (const std::string& words : translation_.keywords[topic]) {
        const Ref<Topic> owner = owners.emplace(words, topic).first->second;
        if (owner == topic) continue;
        diagnostics_.warning("shadowed-keyword", places_.at(topic),
                             fmt::format("\"{}\" is also a keyword of \"{}\"", words, town_[town_[owner].key]));
      }
    }
  }

  void report_unused() {
    const auto is_unused = [&](const PoEntry& entry) {
      return !entry.is_obsolete && is_translated(entry) && !used_.contains(&entry);
    };
    const auto first = std::ranges::find_if(po_.entries, is_unused);
    if (first == po_.entries.end()) return;
    const auto others = std::ranges::count_if(po_.entries, is_unused) - 1;
    diagnostics_.warning(
        "unused-translation", {translation_.file.path.string(), first->line},
        first->source_plural
            ? "msgid_plural is not read; a plural stands inside its line, as in {loaves|# loaf|# loaves}"
            : fmt::format("the town has no text for this entry{}; `burgh lang` brings the file up to date",
                          others == 0 ? "" : fmt::format(", or for {} more", others)));
  }

  const Pack& town_;
  const Catalog& catalog_;
  const PoFile& po_;
  EntryFinder finder_;
  Translation& translation_;
  Diagnostics& diagnostics_;
  std::optional<LineReader> lines_;
  std::set<const PoEntry*> used_;
  std::map<Ref<Topic>, Location> places_;  ///< Of each topic's keywords in this file.
};

}  // namespace

std::vector<Translation> read_translations(const Pack& town, const Catalog& catalog, Diagnostics& diagnostics) {
  std::vector<Translation> translations;
  for (const LanguageFile& file : catalog.files) {
    Translation translation{file, std::vector<TranslatedText>(catalog.messages.size())};
    if (const auto parents = lineage(translations, file.tag); !parents.empty())
      translation.keywords = parents.front()->keywords;
    if (const std::optional<PoFile> po = read_po(file.path, diagnostics))
      TranslationReader(town, catalog, *po, translation, diagnostics).read();
    translations.push_back(std::move(translation));
  }
  return translations;
}

std::vector<const Translation*> lineage(std::span<const Translation> translations, std::string_view tag) {
  std::vector<const Translation*> found;
  for (; !tag.empty(); tag = parent_tag(tag)) {
    for (const Translation& translation : translations) {
      if (translation.file.tag == tag) found.push_back(&translation);
    }
  }
  return found;
}

}  // namespace burgh
