#include "authoring/source/allowances.hpp"

#include <algorithm>
#include <limits>

#include "authoring/source/source_lines.hpp"

namespace burgh {
namespace {

constexpr std::string_view kBlanks = " \t";

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(kBlanks), line.size());
}

std::string_view body_of(std::string_view line) {
  return line.substr(indent_of(line));
}

bool says_nothing(std::string_view line) {
  return body_of(line).empty() || body_of(line).starts_with('#');
}

/// Takes a word off the text, in any case and after any spaces.
bool take_word(std::string_view& text, std::string_view word) {
  const std::string_view rest = body_of(text);
  const auto is_same = [](char written, char lower) { return written == lower || written + ('a' - 'A') == lower; };
  if (!std::ranges::equal(rest.substr(0, word.size()), word, is_same)) return false;
  text = rest.substr(word.size());
  return true;
}

/// Whether a later line is part of the topic, answer or YAML value that `head` opens.
bool belongs_to(std::string_view head, std::string_view line, FileKind kind) {
  const std::string_view opener = body_of(head);
  const std::string_view body = body_of(line);
  const bool is_deeper = indent_of(line) > indent_of(head);
  if (kind == FileKind::kYaml)
    return is_deeper || (indent_of(line) == indent_of(head) && body.starts_with("- ") && !opener.starts_with("- "));
  if (opener.starts_with("==")) return is_deeper || !body.starts_with("==");
  return opener.starts_with('-') ? is_deeper || body.starts_with('+') : opener.starts_with('+') && is_deeper;
}

/// The index of the last line that a comment at `at` covers.
std::size_t reach_of(const std::vector<std::string_view>& lines, std::size_t at, FileKind kind) {
  while (at + 1 < lines.size() && says_nothing(lines[at])) ++at;
  std::size_t last = at;
  for (std::size_t next = at + 1; next < lines.size(); ++next) {
    if (says_nothing(lines[next])) continue;
    if (!belongs_to(lines[at], lines[next], kind)) break;
    last = next;
  }
  return last;
}

/// What follows `# burgh: allow` on the line, if that is there. In a `.talk` file a comment has a line to itself.
bool find_comment(std::string_view line, FileKind kind, std::string_view& rest) {
  for (std::size_t at = line.find('#'); at != line.npos; at = line.find('#', at + 1)) {
    const bool is_comment =
        at == indent_of(line) || (kind == FileKind::kYaml && kBlanks.find(line[at - 1]) != line.npos);
    rest = line.substr(at + 1);
    if (is_comment && take_word(rest, "burgh") && take_word(rest, ":") && take_word(rest, "allow")) return true;
  }
  return false;
}

/// The codes that the text starts with. Whatever follows them is the writer's reason.
std::vector<std::string_view> codes_in(std::string_view text) {
  std::vector<std::string_view> codes;
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t,[]:"), text.size()));
    const std::string_view word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"));
    if (word.find('-') == word.npos || word.starts_with('-')) return codes;
    codes.push_back(word);
    text.remove_prefix(word.size());
  }
}

}  // namespace

void Allowances::read(const std::string& file, std::string_view text) {
  const FileKind kind = kind_of_file(file);
  if (kind == FileKind::kOther || text.find('#') == text.npos) return;
  const auto [own, is_new] = files_.try_emplace(file);
  if (!is_new) return;
  const std::vector<std::string_view> lines = split_lines(text);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::string_view rest;
    if (!find_comment(lines[at], kind, rest)) continue;
    const bool is_town_wide = take_word(rest, "-town");
    const bool is_wide = is_town_wide || take_word(rest, "-file");
    std::vector<std::string_view> codes = codes_in(rest);
    if (codes.empty()) codes.push_back(rest.substr(0, 0));
    const int line = static_cast<int>(at) + 1;
    const int last_line = is_wide ? std::numeric_limits<int>::max() : static_cast<int>(reach_of(lines, at, kind)) + 1;
    for (const std::string_view code : codes) {
      const Location where{file, line, column_at(lines[at], code.data() - lines[at].data())};
      (is_town_wide ? town_ : own->second)[std::string(code)].push_back(
          {std::string(code), where, is_wide ? 1 : line, last_line});
    }
  }
}

Allowance* Allowances::find(std::string_view code, const Location& where) {
  Allowance* narrowest = nullptr;
  const auto search = [&](ByCode& allowances) {
    const auto found = allowances.find(code);
    if (found == allowances.end()) return;
    for (Allowance& each : found->second) {
      if (where.line < each.first_line || where.line > each.last_line) continue;
      if (narrowest == nullptr || each.first_line > narrowest->first_line) narrowest = &each;
    }
  };
  if (const auto own = files_.find(where.file); own != files_.end()) search(own->second);
  search(town_);
  return narrowest;
}

std::vector<Allowance> Allowances::unused() const {
  std::vector<Allowance> idle;
  const auto gather = [&](const ByCode& allowances) {
    for (const auto& named : allowances)
      std::ranges::copy_if(named.second, std::back_inserter(idle), [](const Allowance& each) { return !each.is_used; });
  };
  for (const auto& file : files_) gather(file.second);
  gather(town_);
  return idle;
}

}  // namespace burgh
