#include "authoring/lang/built_in.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "authoring/lang/po_file.hpp"
#include "authoring/words/stock_phrases.hpp"
#include "runtime/pack/street_records.hpp"

namespace burgh {
namespace {

struct BuiltInFile {
  std::string_view name;
  std::string_view text;

  [[nodiscard]] std::string_view code() const { return name.substr(0, name.find('.')); }
};

constexpr auto kBuiltInFiles = std::to_array<BuiltInFile>({
#include "built_in.inc"
});

struct WordList {
  std::string_view id;
  std::string_view sample;
  std::string_view meaning;
};

/// In the order of `Stock`'s bits.
constexpr std::array<WordList, std::tuple_size_v<StockLists>> kWordLists{{
    {"yes", "yes, sure, of course", "Ways to say yes. The first is shown as an option."},
    {"no", "no, never, not now", "Ways to say no. The first is shown as an option."},
    {"unsure", "not sure, no idea", "Replies that are neither yes nor no."},
    {"hello", "hello, good morning", "Greetings."},
    {"goodbye", "goodbye, see you later", "Farewells."},
    {"where", "where, looking for", "Words that ask where someone or something is."},
    {"before_name", "my name is, call me", "What comes before the player's name."},
    {"after_name", "please, thanks", "What may come after the player's name."},
    {"filler", "the, is, please", "Articles and other words that a question can do without."},
    {"name", "name, who are you", "Ways to ask her name."},
    {"job", "job, occupation", "Ways to ask her job."},
    {"health", "health, how are you", "Ways to ask how she is."},
    {"help", "help, what can I ask", "Ways to ask for help."},
}};

struct PhraseBook {
  std::map<std::string_view, std::vector<std::string>> phrases;  ///< By code, and then by `Phrase`.
  std::map<std::string_view, std::map<std::string, std::string, std::less<>>> lines;  ///< By code, and then by source.
};

PhraseBook read_phrase_book() {
  PhraseBook book;
  for (const PhraseText& phrase : phrases()) book.phrases["en"].emplace_back(phrase.text);
  for (const BuiltInFile& file : kBuiltInFiles) {
    Diagnostics unheard;
    const PoFile po = parse_po(file.text, "", unheard).value();
    for (const PhraseText& phrase : phrases()) {
      const auto entry = std::ranges::find_if(po.entries, [&](const PoEntry& e) { return e.context == phrase.id; });
      book.phrases[file.code()].push_back(entry != po.entries.end() && entry->source == phrase.text ? entry->text : "");
    }
    for (const PoEntry& entry : po.entries) {
      if (entry.context != kNeighbourScript) continue;
      book.lines[file.code()].emplace(entry.source, entry.text);
      book.lines["en"].emplace(entry.source, entry.source);
    }
  }
  return book;
}

const PhraseBook& phrase_book() {
  static const PhraseBook kBook = read_phrase_book();
  return kBook;
}

}  // namespace

std::vector<std::string_view> built_in_languages() {
  std::vector<std::string_view> codes{"en"};
  for (const BuiltInFile& file : kBuiltInFiles) codes.push_back(file.code());
  return codes;
}

bool is_built_in(std::string_view code) {
  return code == "en" || std::ranges::count(kBuiltInFiles, code, &BuiltInFile::code) > 0;
}

std::string_view built_in_phrase(std::string_view code, Phrase phrase) {
  const auto found = phrase_book().phrases.find(code);
  return found == phrase_book().phrases.end() ? std::string_view() : found->second[static_cast<std::size_t>(phrase)];
}

std::string_view built_in_line(std::string_view code, std::string_view source) {
  const auto lines = phrase_book().lines.find(code);
  if (lines == phrase_book().lines.end()) return {};
  const auto found = lines->second.find(source);
  return found == lines->second.end() ? std::string_view() : found->second;
}

std::vector<Message> built_in_messages() {
  std::vector<Message> messages;
  for (const PhraseText& phrase : phrases()) {
    messages.push_back({Message::Kind::kPhrase,
                        static_cast<std::uint32_t>(phrase.phrase),
                        std::string(phrase.id),
                        std::string(phrase.text),
                        {},
                        true});
  }
  for (std::uint32_t bit = 0; bit < kWordLists.size(); ++bit) {
    const WordList& list = kWordLists[bit];
    messages.push_back(
        {Message::Kind::kWords, bit, "burgh.words." + std::string(list.id), std::string(list.sample), {}, true});
    messages.back().notes.emplace_back(list.meaning);
  }
  return messages;
}

std::string built_in_text(std::string_view code, const Message& message) {
  if (message.kind == Message::Kind::kPhrase)
    return std::string(built_in_phrase(code, static_cast<Phrase>(message.index)));
  if (message.is_neighbours) return std::string(built_in_line(code, message.text));
  std::string text;
  if (message.kind != Message::Kind::kWords) return text;
  const StockLists lists = stock_lists(code);
  for (const char letter : lists.at(message.index)) text += letter == ',' ? ", " : std::string(1, letter);
  return text;
}

}  // namespace burgh
