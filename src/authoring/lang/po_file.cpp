#include "authoring/lang/po_file.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "authoring/lang/po_charset.hpp"
#include "authoring/source/limits.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/typography.hpp"

namespace burgh {
namespace {

constexpr std::string_view kEscapeLetters = "ntrabfv\\\"";
constexpr std::string_view kEscapedBytes = "\n\t\r\a\b\f\v\\\"";

/// Takes the spaces off the start of the text, and then the sign if it is there.
bool take_sign(std::string_view& text, std::string_view sign) {
  while (const std::size_t size = text.starts_with('\v') ? 1 : space_size(text)) text.remove_prefix(size);
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(sign.size());
  return true;
}

/// `msgstr [ 01 ]` is `msgstr[1]`.
std::string take_keyword(std::string_view& text) {
  std::string keyword(text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_")));
  text.remove_prefix(keyword.size());
  if (!take_sign(text, "[") || !take_sign(text, "")) return keyword;
  std::size_t index = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), index);
  text.remove_prefix(end - text.data());
  return fault == std::errc() && take_sign(text, "]") ? fmt::format("{}[{}]", keyword, index) : keyword + "[";
}

/// Follows gettext's own reader, for which a line end is a space like any other, but for ending a comment or a `#~`.
class PoParser {
 public:
  PoParser(const std::string& file, const std::string& charset, Diagnostics& diagnostics)
      : where_{file}, diagnostics_(&diagnostics) {
    po_.charset = charset;
  }

  /// False after an error, since what follows one is not worth reporting.
  bool read(std::string_view line, int number) {
    where_.line = number;
    is_obsolete_ = is_former_ = follows_quote_ = false;
    while (take_sign(line, "") && !line.empty()) {
      if (take_sign(line, "#~")) {
        is_obsolete_ = true;
        is_former_ = take_sign(line, "|");
      } else if (take_sign(line, "#|")) {
        is_former_ = true;
      } else if (take_sign(line, "#")) {
        return begin_comment() && read_comment(line);
      } else if (!(line.starts_with('"') ? append_quoted(line) : open_field(take_keyword(line)))) {
        return false;
      }
    }
    return true;
  }

  std::optional<PoFile> finish() {
    if (!begin_comment()) return std::nullopt;
    po_.closing_remarks = std::move(entry_.remarks);
    return std::move(po_);
  }

 private:
  enum class Step { kComments, kContext, kSource, kText };

  bool fail(std::string message) {
    diagnostics_->error("bad-po", where_, std::move(message));
    return false;
  }

  /// Checks the text that has just been read. An octal or hexadecimal escape can spell any byte.
  bool close_field() {
    const std::string* field = std::exchange(field_, nullptr);
    if (field == nullptr) return true;
    const int line = std::exchange(where_.line, field_line_);
    if (!has_text_) return fail("text stands between plain double quotes");
    if (sound_utf8_size(*field) < field->size()) return fail(fmt::format("an escape here is not {} text", po_.charset));
    if (field->find('\x04') != std::string::npos) return fail("gettext keeps the control character 4 for itself");
    where_.line = line;
    return true;
  }

  bool begin_comment() {
    if (!close_field()) return false;
    if (step_ == Step::kComments) return true;
    return step_ == Step::kText ? end_entry() : fail("the entry above has no msgstr");
  }

  bool end_entry() {
    step_ = Step::kComments;
    PoEntry entry = std::exchange(entry_, {});
    if (!entry.is_obsolete) {
      const auto [first, is_new] = lines_.try_emplace({entry.context, entry.source}, entry.line);
      if (!is_new) {
        where_.line = entry.line;
        return fail(fmt::format("the same msgctxt and msgid are at line {}; keep one", first->second));
      }
    }
    if (!entry.context && entry.source.empty() && !entry.is_obsolete) {
      po_.header = std::move(entry);
    } else {
      po_.entries.push_back(std::move(entry));
    }
    return true;
  }

  bool read_comment(std::string_view rest) {
    if (rest.starts_with('.')) {
      entry_.notes.emplace_back(without_spaces(rest.substr(1)));
    } else if (rest.starts_with(':')) {
      entry_.references.emplace_back(without_spaces(rest.substr(1)));
    } else if (rest.starts_with(',') || rest.starts_with('!')) {
      read_flags(rest.substr(1));
    } else {
      rest = rest.substr(0, rest.find_last_not_of(" \t") + 1);
      entry_.remarks.emplace_back(rest.substr(rest.starts_with(' ') ? 1 : 0));
    }
    return true;
  }

  /// Commas or spaces part them, but for the space of `range: 1..5`.
  void read_flags(std::string_view rest) {
    while (!rest.empty()) {
      const std::string_view flag = rest.substr(0, rest.find_first_of(", \t"));
      rest.remove_prefix(std::min(flag.size() + 1, rest.size()));
      if (flag == "fuzzy") {
        entry_.is_fuzzy = true;
      } else if (!flag.empty() && !entry_.flags.empty() && entry_.flags.back().ends_with(':')) {
        entry_.flags.back().append(" ").append(flag);
      } else if (!flag.empty()) {
        entry_.flags.emplace_back(flag);
      }
    }
  }

  bool open_field(const std::string& keyword) {
    if (follows_quote_ && !keyword.starts_with("msg"))
      return fail("there is more after the closing quote; write \\\" for a plain one");
    if (!close_field()) return false;
    if (is_former_) return begin_comment() && open_former(keyword);
    const bool begins = keyword == "msgctxt" || keyword == "domain" || (keyword == "msgid" && step_ != Step::kContext);
    if (begins && !begin_comment()) return false;
    if (begins) entry_.is_obsolete = is_obsolete_;
    if (keyword == "domain") return open(Step::kComments, domain_.erase());
    if (keyword == "msgctxt") return open(Step::kContext, entry_.context.emplace());
    if (keyword == "msgid") return open(Step::kSource, entry_.source);
    if (keyword == "msgid_plural" && step_ == Step::kSource && !entry_.source_plural)
      return open(Step::kSource, entry_.source_plural.emplace());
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
                    : "a line starts with msgctxt, msgid, msgstr, a plain double quote or \"#\"");
  }

  bool open_former(const std::string& keyword) {
    if (keyword == "msgctxt") return open(Step::kComments, entry_.former_context.emplace());
    if (keyword == "msgid") return open(Step::kComments, entry_.former_source.emplace());
    if (keyword == "msgid_plural") return open(Step::kComments, entry_.former_plural.emplace());
    return fail("\"#|\" is followed by msgctxt, msgid or msgid_plural");
  }

  bool open(Step step, std::string& field) {
    step_ = step;
    field_ = &field;
    field_line_ = where_.line;
    has_text_ = follows_quote_ = false;
    return true;
  }

  /// Takes one string in quotes off the line.
  bool append_quoted(std::string_view& rest) {
    if (field_ == nullptr || is_former_ != (step_ == Step::kComments && field_ != &domain_))
      return fail("this text has no msgid or msgstr above it");
    if (step_ != Step::kComments && is_obsolete_ != entry_.is_obsolete)
      return fail("\"#~\" stands before every line of an entry, or before none");
    for (rest.remove_prefix(1); !rest.starts_with('"');) {
      if (rest.empty()) return fail("this line's quote is never closed with a plain one");
      const char letter = rest.front();
      rest.remove_prefix(1);
      if (letter != '\\') {
        *field_ += letter;
      } else if (!append_escape(rest)) {
        return fail("this is no escape; write \\\\ for a backslash");
      }
      if (field_->size() > text_limits::kTranslationBytes) {
        diagnostics_->error("too-big", where_,
                            fmt::format("this text has more than {} bytes", text_limits::kTranslationBytes));
        return false;
      }
    }
    rest.remove_prefix(1);
    has_text_ = follows_quote_ = true;
    return true;
  }

  /// As in C, `\x` takes every digit that follows it.
  bool append_escape(std::string_view& rest) {
    if (rest.empty()) return false;
    if (const std::size_t known = kEscapeLetters.find(rest.front()); known != kEscapeLetters.npos) {
      *field_ += kEscapedBytes[known];
      rest.remove_prefix(1);
      return true;
    }
    const bool is_hex = rest.starts_with('x');
    const std::string_view digits = is_hex ? rest.substr(1) : rest.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
    rest.remove_prefix(end - rest.data());
    const std::string spelt(1, static_cast<char>(byte));
    const std::optional<Recoded> letter = from_po_charset(spelt, po_.charset);
    *field_ += letter && letter->is_whole ? letter->text : spelt;
    return error == std::errc();
  }

  Location where_;
  Diagnostics* diagnostics_;
  PoFile po_;
  PoEntry entry_;
  std::string domain_;  ///< A town has no use for it.
  Step step_ = Step::kComments;
  std::string* field_ = nullptr;
  int field_line_ = 1;
  bool has_text_ = false;
  bool is_obsolete_ = false;  ///< These three are of the line so far.
  bool is_former_ = false;
  bool follows_quote_ = false;
  std::map<std::pair<std::optional<std::string>, std::string>, int> lines_;
};

/// Takes a line off the text, with those that a backslash joins to it, and counts them. A comment is taken alone.
std::string take_po_line(std::string_view& text, int& lines) {
  const std::string_view start = without_spaces(text.substr(0, text.find('\n')));
  const bool is_comment = start.starts_with('#') && !start.starts_with("#~") && !start.starts_with("#|");
  std::string line;
  while (true) {
    const std::string_view part = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    ++lines;
    if (is_comment || !part.ends_with('\\') || text.empty()) return line.append(part);
    line.append(part.substr(0, part.size() - 1));
  }
}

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
    // gettext would join the next line to it.
    if (comment.ends_with('\\')) comment += ' ';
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
  if (entry.former_source) {
    const std::string_view former = entry.is_obsolete ? "#~| " : "#| ";
    if (entry.former_context) write_po_field(out, former, "msgctxt", *entry.former_context);
    write_po_field(out, former, "msgid", *entry.former_source);
    if (entry.former_plural) write_po_field(out, former, "msgid_plural", *entry.former_plural);
  }
  const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
  if (entry.context) write_po_field(out, prefix, "msgctxt", *entry.context);
  write_po_field(out, prefix, "msgid", entry.source);
  if (entry.source_plural) write_po_field(out, prefix, "msgid_plural", *entry.source_plural);
  write_po_field(out, prefix, entry.source_plural ? "msgstr[0]" : "msgstr", entry.text);
  for (std::size_t at = 0; at < entry.further_plurals.size(); ++at)
    write_po_field(out, prefix, fmt::format("msgstr[{}]", at + 1), entry.further_plurals[at]);
}

}  // namespace

std::optional<PoFile> parse_po(std::string_view text, const std::string& file, Diagnostics& diagnostics,
                               const std::string& charset) {
  if (report_conflict(text, file, "bad-po", diagnostics)) return std::nullopt;
  PoParser parser(file, charset, diagnostics);
  for (int lines = 0; !text.empty();) {
    const int number = lines + 1;
    if (!parser.read(take_po_line(text, lines), number)) return std::nullopt;
  }
  return parser.finish();
}

std::optional<PoFile> read_po(const std::filesystem::path& file, Diagnostics& diagnostics) {
  const std::optional<std::string> bytes = read_source_bytes(file, {file.string()}, diagnostics);
  if (!bytes) return std::nullopt;
  const std::string charset = po_charset(*bytes);
  const std::optional<Recoded> decoded = from_po_charset(*bytes, charset);
  if (!decoded) {
    diagnostics.error(
        "bad-encoding", {file.string()},
        fmt::format("the header's charset \"{:.60}\" cannot be read; save the file as UTF-8, and say so there",
                    charset));
    return std::nullopt;
  }
  const std::optional<std::string> text = checked_source(*decoded, file.string(), diagnostics);
  std::optional<PoFile> po = text ? parse_po(*text, file.string(), diagnostics, charset) : std::nullopt;
  if (po) po->has_crlf = line_end_of(decoded->text) == "\r\n";
  return po;
}

std::string write_po(const PoFile& po) {
  std::string out;
  write_po_entry(out, po.header);
  for (const PoEntry& entry : po.entries) write_po_entry(out += '\n', entry);
  if (!po.closing_remarks.empty()) write_po_comments(out += '\n', "#", po.closing_remarks);
  return out;
}

}  // namespace burgh
