#include "runtime/talk/kept_text.hpp"

#include <algorithm>

#include <utf8proc.h>

namespace burgh {
namespace {

constexpr std::u32string_view kSentenceMarks = U" .,!?;:\"“”„«»¡¿…。、！？，：「」";
constexpr std::u32string_view kClauseMarks = U",;!、，！。";

void copy_trimmed(std::string_view text, bool is_one_clause, std::string& kept) {
  kept.clear();
  std::size_t size_without_marks = 0;
  while (!text.empty()) {
    std::int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    std::string_view bytes = text.substr(0, size > 0 ? size : 1);
    text.remove_prefix(bytes.size());
    if (size <= 0 || is_unseen_letter(letter)) continue;
    if (is_blank_letter(letter)) {
      if (kept.ends_with(' ')) continue;
      letter = ' ';
      bytes = " ";
    }
    const bool is_mark = kSentenceMarks.find(letter) != kSentenceMarks.npos;
    if (is_mark && kept.empty()) continue;
    if (is_one_clause && kClauseMarks.find(letter) != kClauseMarks.npos) break;
    kept += bytes;
    if (!is_mark) size_without_marks = kept.size();
  }
  kept.resize(size_without_marks);
}

}  // namespace

bool is_unseen_letter(std::int32_t letter) {
  return utf8proc_category(letter) == UTF8PROC_CATEGORY_CF && letter != 0x200C && letter != 0x200D;
}

bool is_blank_letter(std::int32_t letter) {
  const utf8proc_category_t category = utf8proc_category(letter);
  return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
}

void keep_text(const Reading& reading, std::string& kept) {
  constexpr std::uint32_t kBefore = Stock::kHello | Stock::kYes | Stock::kFiller | Stock::kLead;
  const auto words = reading.line().words();
  std::size_t first = 0;
  for (std::size_t at = 0; at < words.size() && (reading.stock(at).meanings & kBefore) != 0; ++at) {
    const StockPhrase& phrase = reading.stock(at);
    if ((phrase.meanings & Stock::kLead) != 0 && phrase.words.end() < words.size()) first = phrase.words.end();
  }
  std::size_t end = words.size();
  while (end > 0 && (reading.stock(end - 1).meanings & (Stock::kTail | Stock::kHello)) != 0 &&
         reading.stock(end - 1).words.first > first) {
    end = reading.stock(end - 1).words.first;
  }
  const std::size_t from = first == 0 ? 0 : words[first - 1].typed_end;
  const std::size_t to = end == words.size() ? reading.typed().size() : words[end].typed_start;
  copy_trimmed(reading.typed().substr(from, std::max(from, to) - from), first > 0, kept);
  if (kept.empty()) copy_trimmed(reading.typed(), false, kept);
}

}  // namespace burgh
