#include "authoring/lang/po_file.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include <fmt/core.h>
#include <utf8proc.h>

#include "authoring/source/source_text.hpp"
#include "authoring/talk/talk_syntax.hpp"

namespace burgh {
namespace {

constexpr std::string_view kEscapeLetters = "ntrabfv\\\"";
constexpr std::string_view kEscapedBytes = "\n\t\r\a\b\f\v\\\"";

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// An octal or hexadecimal escape can spell any byte.
bool is_whole_text(std::string_view text) {
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    if (size <= 0 || letter == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

class PoParser {
 public:
  PoParser(const std::string& file, Diagnostics& diagnostics) : where_{file, 0}, diagnostics_(&diagnostics) {}

  /// False after an error, since what follows one is not worth reporting.
  bool read(std::string_view line) {
    ++where_.line;
    line = without_blanks(line);
    const bool is_obsolete = line.starts_with("#~");
    if (is_obsolete && line.starts_with("#~|")) return begin_comment() && read_former(line.substr(3));
    if (is_obsolete) line = without_blanks(line.substr(2));
    if (line.empty()) return true;
    if (line.starts_with("#|")) return begin_comment() && read_former(line.substr(2));
    if (line.starts_with('#')) return begin_comment() && read_comment(line.substr(1));
    if (line.starts_with("<<<<<<<")) return fail("a merge left a conflict here");
    if (line.starts_with('"')) {
      return step_ == Step::kComments ? fail("this text has no msgid or msgstr above it") : append_quoted(line);
    }
    const std::size_t end = std::min(line.find_first_of(" \t\""), line.size());
    if (!open_field(line.substr(0, end))) return false;
    entry_.is_obsolete = is_obsolete;
    return append_quoted(without_blanks(line.substr(end)));
  }

  std::optional<PoFile> finish() { return begin_comment() ? std::optional(std::move(po_)) : std::nullopt; }

 private:
  enum class Step { kComments, kContext, kSource, kText };

  bool fail(std::string message) {
    diagnostics_->error("bad-po", where_, std::move(message));
    return false;
  }

  bool begin_comment() {
    if (step_ == Step::kComments) return true;
    return step_ == Step::kText ? end_entry() : fail("the entry above has no msgstr");
  }

  bool end_entry() {
    step_ = Step::kComments;
    field_ = nullptr;
    PoEntry entry = std::exchange(entry_, {});
    const int line = std::exchange(where_.line, entry.line);
    if (!is_whole_text(entry.text) || !is_whole_text(entry.source)) return fail("an escape here is not UTF-8 text");
    if (!entry.is_obsolete) {
      const auto [first, is_new] = lines_.try_emplace({entry.context, entry.source}, entry.line);
      if (!is_new) return fail(fmt::format("the same msgctxt and msgid are at line {}; keep one", first->second));
    }
    where_.line = line;
    if (!entry.context && entry.source.empty() && !entry.is_obsolete) {
      po_.header = std::move(entry);
    } else {
      po_.entries.push_back(std::move(entry));
    }
    return true;
  }

  bool read_comment(std::string_view rest) {
    if (rest.starts_with('.')) {
      entry_.notes.emplace_back(without_blanks(rest.substr(1)));
    } else if (rest.starts_with(':')) {
      entry_.references.emplace_back(without_blanks(rest.substr(1)));
    } else if (rest.starts_with(',')) {
      for (Snippet& flag : Snippet{std::string(rest)}.items()) {
        flag.text == "fuzzy" ? void(entry_.is_fuzzy = true) : entry_.flags.push_back(std::move(flag.text));
      }
    } else {
      entry_.remarks.emplace_back(rest.substr(rest.starts_with(' ') ? 1 : 0));
    }
    return true;
  }

  bool read_former(std::string_view rest) {
    rest = without_blanks(rest);
    if (!rest.starts_with('"')) {
      field_ = rest.starts_with("msgid ") ? &entry_.former_source.emplace() : nullptr;
      rest.remove_prefix(std::min(rest.find('"'), rest.size()));
    }
    return field_ == nullptr || append_quoted(rest);
  }

  bool open_field(std::string_view keyword) {
    const bool begins = keyword == "msgctxt" || (keyword == "msgid" && step_ != Step::kContext);
    if (begins && !begin_comment()) return false;
    if (keyword == "msgctxt") return open(Step::kContext, entry_.context.emplace());
    if (keyword == "msgid") return open(Step::kSource, entry_.source);
    if (keyword == "msgid_plural" && step_ == Step::kSource) return open(Step::kSource, entry_.source_plural.emplace());
    if (step_ == Step::kSource && keyword == (entry_.source_plural ? "msgstr[0]" : "msgstr")) {
      entry_.line = where_.line;
      return open(Step::kText, entry_.text);
    }
    if (step_ == Step::kText && entry_.source_plural &&
        keyword == fmt::format("msgstr[{}]", entry_.further_plurals.size() + 1)) {
      return open(Step::kText, entry_.further_plurals.emplace_back());
    }
    return fail(keyword.starts_with("msgstr") || keyword == "msgid_plural"
                    ? fmt::format("{} does not belong here; an entry is msgctxt, msgid and then msgstr", keyword)
                    : "a line starts with msgctxt, msgid, msgstr, a quote or \"#\"");
  }

  bool open(Step step, std::string& field) {
    step_ = step;
    field_ = &field;
    return true;
  }

  /// One or more strings in quotes.
  bool append_quoted(std::string_view rest) {
    if (!rest.starts_with('"')) return fail("text stands between plain double quotes");
    while (rest.starts_with('"')) {
      for (rest.remove_prefix(1); !rest.starts_with('"');) {
        if (rest.empty()) return fail("this line's quote is never closed");
        const char letter = rest.front();
        rest.remove_prefix(1);
        if (letter != '\\') {
          *field_ += letter;
        } else if (!append_escape(rest)) {
          return fail("this is no escape; write \\\\ for a backslash");
        }
      }
      rest = without_blanks(rest.substr(1));
    }
    return rest.empty() || rest.starts_with('#') ||
           fail("there is more after the closing quote; write \\\" for a plain one");
  }

  bool append_escape(std::string_view& rest) {
    if (rest.empty()) return false;
    if (const std::size_t known = kEscapeLetters.find(rest.front()); known != kEscapeLetters.npos) {
      *field_ += kEscapedBytes[known];
      rest.remove_prefix(1);
      return true;
    }
    const bool is_hex = rest.starts_with('x');
    const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
    *field_ += static_cast<char>(byte);
    rest.remove_prefix(end - rest.data());
    return error == std::errc();
  }

  Location where_;
  Diagnostics* diagnostics_;
  PoFile po_;
  PoEntry entry_;
  Step step_ = Step::kComments;
  std::string* field_ = nullptr;
  std::map<std::pair<std::optional<std::string>, std::string>, int> lines_;
};

/// Text with line ends is written a line at a time, as gettext does.
void write_po_field(std::string& out, std::string_view prefix, std::string_view keyword, std::string_view text) {
  out.append(prefix).append(keyword).append(" \"");
  const auto wrap = [&] { out.append("\"\n").append(prefix).append("\""); };
  if (!text.empty() && text.find('\n') < text.size() - 1) wrap();
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t known = kEscapedBytes.find(text[at]);
    if (known != kEscapedBytes.npos) out += '\\';
    out += known != kEscapedBytes.npos ? kEscapeLetters[known] : text[at];
    if (text[at] == '\n' && at + 1 < text.size()) wrap();
  }
  out += "\"\n";
}

void write_po_comments(std::string& out, std::string_view mark, const std::vector<std::string>& comments) {
  for (std::string comment : comments) {
    std::ranges::replace_if(
        comment, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    out.append(mark).append(comment.empty() ? "" : " ").append(comment).append("\n");
  }
}

void write_po_entry(std::string& out, const PoEntry& entry) {
  write_po_comments(out, "#", entry.remarks);
  write_po_comments(out, "#.", entry.notes);
  write_po_comments(out, "#:", entry.references);
  std::string flags = entry.is_fuzzy ? ", fuzzy" : "";
  for (const std::string& flag : entry.flags) flags.append(", ").append(flag);
  if (!flags.empty()) out.append("#").append(flags).append("\n");
  if (entry.former_source) write_po_field(out, entry.is_obsolete ? "#~| " : "#| ", "msgid", *entry.former_source);
  const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
  if (entry.context) write_po_field(out, prefix, "msgctxt", *entry.context);
  write_po_field(out, prefix, "msgid", entry.source);
  if (entry.source_plural) write_po_field(out, prefix, "msgid_plural", *entry.source_plural);
  write_po_field(out, prefix, entry.source_plural ? "msgstr[0]" : "msgstr", entry.text);
  for (std::size_t at = 0; at < entry.further_plurals.size(); ++at)
    write_po_field(out, prefix, fmt::format("msgstr[{}]", at + 1), entry.further_plurals[at]);
}

}  // namespace

std::optional<PoFile> parse_po(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
  PoParser parser(file, diagnostics);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    if (!parser.read(text.substr(0, end))) return std::nullopt;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parser.finish();
}

std::optional<PoFile> read_po(const std::filesystem::path& file, Diagnostics& diagnostics) {
  const std::optional<std::string> text = read_source(file, {file.string()}, diagnostics);
  return text ? parse_po(*text, file.string(), diagnostics) : std::nullopt;
}

std::string write_po(const PoFile& po) {
  std::string out;
  write_po_entry(out, po.header);
  for (const PoEntry& entry : po.entries) write_po_entry(out += '\n', entry);
  return out;
}

}  // namespace burgh
