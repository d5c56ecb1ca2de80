#include "authoring/lang/merge.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "authoring/lang/built_in.hpp"
#include "authoring/lang/entry_finder.hpp"
#include "authoring/lang/po_charset.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/talk/street_syntax.hpp"
#include "runtime/talk/numbers.hpp"

namespace burgh {
namespace {

/// The old header's fields stay, but for those that say how the file is written.
std::string merge_header(std::string text, std::string_view town_name, std::string_view tag, std::string_view charset) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  const auto put = [&](std::string_view key, std::string_view value, bool replaces) {
    const std::string line = fmt::format("{}: {}\n", key, value);
    const std::size_t at = ("\n" + text).find(fmt::format("\n{}:", key));
    if (at == std::string::npos) {
      text += line;
    } else if (replaces) {
      text.replace(at, text.find('\n', at) + 1 - at, line);
    }
  };
  std::string name(town_name.empty() ? "town" : town_name);
  std::ranges::replace(name, '\n', ' ');
  std::string language(tag);
  std::ranges::replace(language, '-', '_');
  put("Project-Id-Version", name, false);
  for (const char* key : {"PO-Revision-Date", "Last-Translator", "Language-Team"}) put(key, "", false);
  put("Language", language, true);
  put("MIME-Version", "1.0", true);
  put("Content-Type", fmt::format("text/plain; charset={}", charset), true);
  put("Content-Transfer-Encoding", "8bit", true);
  if (!tag.empty()) put("Plural-Forms", gettext_plural_forms(tag), text.find("nplurals=INTEGER") != std::string::npos);
  return text;
}

std::string plural_advice(std::string_view tag) {
  if (tag.empty()) return "A plural has a form after each \"|\", as many as the language needs. \"#\" is the number.";
  constexpr std::array kForms{"one form", "two forms, as for 1 and 2", "three forms, as for 1, 2 and 5"};
  return fmt::format("A plural has {}, with a \"|\" before each. \"#\" is the number.",
                     kForms.at(count_plural_forms(tag) - 1));
}

bool has_plural(std::string_view text) {
  bool is_in_braces = false;
  for (const char letter : text) {
    if (letter == '|' && is_in_braces) return true;
    is_in_braces = letter == '{' || (is_in_braces && letter != '}');
  }
  return false;
}

std::string_view advice_for(const Message& message) {
  switch (message.kind) {
    case Message::Kind::kKeywords:
      return "What a player types for this topic: any number of keywords, with commas. The first is shown.";
    case Message::Kind::kLabel:
      return "The option that a player chooses.";
    case Message::Kind::kStranger:
      return "What she calls a player whose name she does not know.";
    case Message::Kind::kName:
      return "A name. Leave it empty to keep it.";
    case Message::Kind::kJob:
      return "Her job, which fills burgh.job and which players can ask after. A whole sentence is said as it stands.";
    case Message::Kind::kHealth:
      return "How she is, which fills burgh.health. A whole sentence is said as it stands.";
    case Message::Kind::kPlace:
      return "A place, as it fills {place} in directions.";
    case Message::Kind::kPhrase:
      return "Built in. Leave the words in {braces} and [brackets] as they are.";
    case Message::Kind::kWords:
      return "Built in. Any number of phrases, with commas. One after \"=\" counts only as the whole line.";
    default:
      return message.text.find('[') == std::string::npos
                 ? ""
                 : "Keep each link: write [a translated keyword], or [any words|the source's keyword].";
  }
}

void describe_entry(PoEntry& entry, const Message& message, const Catalog& catalog, std::string_view tag) {
  entry.notes.clear();
  if (!message.speakers.empty()) entry.notes.push_back("Speaker: " + message.speakers);
  if (!message.topic.empty()) entry.notes.push_back("Topic: " + message.topic);
  for (const std::string& note : message.notes) entry.notes.push_back("Note: " + note);
  if (const std::string_view advice = advice_for(message); !advice.empty()) entry.notes.emplace_back(advice);
  if (message.kind == Message::Kind::kLine && has_plural(message.text)) entry.notes.push_back(plural_advice(tag));
  if (street_kind(message.topic) >= Patter::Kind::kGreeting && message.text.find("{arg.") != std::string::npos)
    entry.notes.emplace_back("Each {arg.NAME} is a person's name.");
  entry.references.clear();
  const std::filesystem::path file = std::filesystem::path(message.where.file).lexically_relative(catalog.folder);
  if (!message.is_shipped && !file.empty())
    entry.references.push_back(fmt::format("{}:{}", file.generic_string(), message.where.line));
}

void follow_rewording(PoEntry& entry, const std::string& source) {
  if (entry.source == source && !entry.is_fuzzy) entry.former_source.reset();
  if (entry.source == source) return;
  if (!is_translated(entry) || (entry.is_fuzzy && !entry.is_draft() && entry.former_source == source)) {
    entry.is_fuzzy = false;
    entry.former_source.reset();
  } else if (!entry.is_fuzzy) {
    entry.is_fuzzy = true;
    entry.former_source = entry.source;
    entry.former_context.reset();
    entry.former_plural.reset();
  }
  entry.source = source;
}

/// gettext refuses a translation that differs from its source in a line end at either edge, and no source has one.
void trim_line_ends(std::string& text) {
  text.erase(text.find_last_not_of('\n') + 1);
  text.erase(0, text.find_first_not_of('\n'));
}

/// The merged file's bytes, or nothing if it needs no change. It keeps its line ends, and its charset if that has every
/// letter. gettext reads neither UTF-16 nor a byte order mark.
std::optional<std::string> merged_bytes(const Catalog& catalog, std::string_view town_name, std::string_view tag,
                                        PoFile old) {
  const std::string_view line_end = old.has_crlf ? "\r\n" : "\n";
  const std::string text = write_po(merge_po(catalog, town_name, tag, old));
  // Left alone, a file keeps the wrapping that its editor gave it.
  if (text == write_po(old)) return std::nullopt;
  if (old.charset == kPoUtf8) return with_line_ends(text, line_end);
  if (std::optional<std::string> bytes = in_po_charset(with_line_ends(text, line_end), old.charset)) return bytes;
  old.charset = kPoUtf8;
  return merged_bytes(catalog, town_name, tag, std::move(old));
}

}  // namespace

PoFile merge_po(const Catalog& catalog, std::string_view town_name, std::string_view tag, const PoFile& old) {
  PoFile merged{old.header};
  merged.header.text = merge_header(old.header.text, town_name, tag, old.charset);
  merged.closing_remarks = old.closing_remarks;
  const bool has_parent =
      std::ranges::any_of(catalog.files, [&](const LanguageFile& file) { return tag.starts_with(file.tag + "-"); });
  const EntryFinder finder(old, catalog, EntryFinder::Obsolete::kRevive);
  std::set<const PoEntry*> used;
  std::set<std::pair<std::optional<std::string>, std::string>> taken;
  for (const Message& message : catalog.messages) {
    const PoEntry* found = finder.find(message);
    // The town's own file is for what Burgh wrote.
    if (tag == catalog.language && !message.is_shipped && found == nullptr) continue;
    PoEntry entry = found != nullptr ? *found : PoEntry{.source = message.text};
    used.insert(found);
    if (entry.former_context == entry.context) entry.former_context.reset();
    entry.context = message.context;
    entry.is_obsolete = false;
    follow_rewording(entry, message.text);
    if (entry.text.empty() && !has_parent) entry.text = built_in_text(base_language(tag), message);
    if (!message.text.starts_with('\n') && !message.text.ends_with('\n')) trim_line_ends(entry.text);
    describe_entry(entry, message, catalog, tag);
    if (taken.emplace(entry.context, entry.source).second) merged.entries.push_back(std::move(entry));
  }
  std::size_t doubles = 0;
  for (const PoEntry& entry : old.entries) {
    if (used.contains(&entry) || (!is_translated(entry) && entry.remarks.empty())) continue;
    PoEntry& kept = merged.entries.emplace_back(entry);
    kept.is_obsolete = true;
    kept.notes.clear();
    kept.references.clear();
    // gettext takes even an obsolete entry for a duplicate.
    while (!taken.emplace(kept.context, kept.source).second)
      kept.context = fmt::format("{}~{}", entry.context.value_or(""), ++doubles);
  }
  return merged;
}

std::vector<std::filesystem::path> merge_language_files(const Catalog& catalog, std::string_view town_name,
                                                        Diagnostics& diagnostics) {
  std::vector<LanguageFile> files{{"", catalog.language_folder() / "messages.pot"}};
  files.insert(files.end(), catalog.files.begin(), catalog.files.end());
  std::vector<std::filesystem::path> written;
  for (const LanguageFile& file : files) {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(file.path, ignored);
    // The template holds nobody's work, so a damaged one is replaced.
    Diagnostics unheard;
    const std::optional<PoFile> old = exists ? read_po(file.path, file.tag.empty() ? unheard : diagnostics) : PoFile{};
    if (!old && !file.tag.empty()) continue;
    const std::optional<std::string> bytes = merged_bytes(catalog, town_name, file.tag, old.value_or(PoFile{}));
    if (!bytes) continue;
    std::filesystem::create_directories(file.path.parent_path(), ignored);
    if (write_source(file.path, *bytes, diagnostics)) written.push_back(file.path);
  }
  return written;
}

}  // namespace burgh
