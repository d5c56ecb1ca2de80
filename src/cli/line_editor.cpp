// The one file that includes libedit.

#include "cli/line_editor.hpp"

#include <langinfo.h>
#include <algorithm>
#include <clocale>
#include <cstdio>
#include <stdexcept>

#include <fmt/format.h>
#include <histedit.h>

#include "cli/terminal.hpp"
#include "runtime/core/sort_unique.hpp"

namespace burgh::cli {
namespace {

constexpr int kLinesRemembered = 500;

/// Under any other locale, libedit drops every letter that is not ASCII.
void use_utf8() {
  for (const char* locale : {"", "C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, locale) != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8") return;
  }
}

const char* talk_prompt(EditLine* /*editor*/) {
  return "> ";
}

unsigned char complete_line(EditLine* editor, int /*key*/) {
  const LineEditor::Completions* completions = nullptr;
  el_get(editor, EL_CLIENTDATA, &completions);
  const LineInfo* line = el_line(editor);
  const std::string typed(line->buffer, line->cursor);
  std::vector<std::string> found = (*completions)();
  std::erase_if(found, [&](const std::string& whole) { return !whole.starts_with(typed); });
  if (found.empty()) return CC_ERROR;

  std::size_t shared = found.front().size();
  for (const std::string& whole : found) {
    shared = std::min<std::size_t>(shared, std::ranges::mismatch(whole, found.front()).in1 - whole.begin());
  }
  while (shared > typed.size() && (found.front()[shared] & 0xC0) == 0x80) --shared;
  if (shared > typed.size()) {
    el_insertstr(editor, found.front().substr(typed.size(), shared - typed.size()).c_str());
    return CC_REFRESH;
  }
  // Only the next word of each is listed.
  for (std::string& whole : found) whole.resize(std::min(whole.find(' ', typed.size()), whole.size()));
  sort_unique(found);
  fmt::print("\n{}\n", shortened(printable(fmt::format("{}", fmt::join(found, "  "))), 600));
  return CC_REDISPLAY;
}

}  // namespace

struct LineEditor::Parts {
  Completions completions;
  std::unique_ptr<History, void (*)(History*)> past{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor{nullptr, el_end};
  HistEvent event{};
};

LineEditor::LineEditor(Completions completions) : parts_(std::make_unique<Parts>()) {
  use_utf8();
  parts_->completions = std::move(completions);
  parts_->editor.reset(el_init("burgh", stdin, stdout, stderr));
  EditLine* editor = parts_->editor.get();
  if (editor == nullptr || !parts_->past) throw std::runtime_error("cannot set up the terminal");
  history(parts_->past.get(), &parts_->event, H_SETSIZE, kLinesRemembered);
  history(parts_->past.get(), &parts_->event, H_SETUNIQUE, 1);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_PROMPT, talk_prompt);
  el_set(editor, EL_HIST, history, parts_->past.get());
  el_set(editor, EL_CLIENTDATA, &parts_->completions);
  el_set(editor, EL_ADDFN, "burgh-complete", "Complete a command or an option", complete_line);
  for (const auto& [key, action] : {std::pair("^I", "burgh-complete"),
                                    {"^R", "em-inc-search-prev"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"\\e[3~", "ed-delete-next-char"},
                                    {"\\e[1~", "ed-move-to-beg"},
                                    {"\\e[4~", "ed-move-to-end"},
                                    {"\\e[1;5C", "em-next-word"},
                                    {"\\e[1;5D", "ed-prev-word"}}) {
    el_set(editor, EL_BIND, key, action, nullptr);
  }
  el_source(editor, nullptr);
}

LineEditor::~LineEditor() = default;

bool LineEditor::read(std::string& line) {
  // libedit would show the prompt first, and a Ctrl-D in between would be lost.
  el_set(parts_->editor.get(), EL_PREP_TERM, 1);
  int count = 0;
  const char* typed = el_gets(parts_->editor.get(), &count);
  if (typed == nullptr || count <= 0) {
    fmt::print("\n");
    return false;
  }
  line = typed;
  line.erase(line.find_last_not_of("\r\n") + 1);
  if (!line.empty()) history(parts_->past.get(), &parts_->event, H_ENTER, line.c_str());
  return true;
}

}  // namespace burgh::cli
