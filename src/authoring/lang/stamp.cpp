#include "authoring/lang/stamp.hpp"

#include "authoring/source/source_text.hpp"
#include "runtime/core/files.hpp"

namespace burgh {

std::string with_stamps(std::string_view bytes, const std::map<int, std::string>& ids) {
  const Encoding encoding = find_encoding(bytes);
  const std::size_t width = encoding == Encoding::kUtf8 ? 1 : 2;
  const auto unit = [&](char letter) {
    std::string spelt(width, '\0');
    spelt[encoding == Encoding::kUtf16Big ? 1 : 0] = letter;
    return spelt;
  };
  const auto has = [&](std::size_t at, char letter) {
    return at < bytes.size() && bytes.substr(at, width) == unit(letter);
  };

  std::string stamped;
  std::size_t copied = 0;
  std::size_t text_end = 0;
  int line = 1;
  for (std::size_t at = 0; at <= bytes.size(); at += width) {
    if (at < bytes.size() && !has(at, '\n') && !has(at, '\r')) {
      if (!has(at, ' ') && !has(at, '\t')) text_end = at + width;
      continue;
    }
    if (const auto id = ids.find(line++); id != ids.end()) {
      stamped.append(bytes, copied, text_end - copied);
      for (const char letter : " {#" + id->second + "}") stamped += unit(letter);
      copied = text_end;
    }
    if (has(at, '\r') && has(at + width, '\n')) at += width;
  }
  return stamped.append(bytes, copied);
}

std::size_t stamp_lines(const Catalog& catalog, Diagnostics& diagnostics) {
  std::map<std::string, std::map<int, std::string>> files;
  for (const Message& message : catalog.messages) {
    if (message.unstamped_line != 0) files[message.where.file].emplace(message.unstamped_line, message.context);
  }
  std::size_t count = 0;
  for (const auto& [file, ids] : files) {
    const Result<Bytes> bytes = read_file(file);
    if (!bytes) diagnostics.error("unreadable-file", {file}, bytes.error().message);
    if (bytes && write_source(file, with_stamps({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, ids),
                              diagnostics))
      count += ids.size();
  }
  return count;
}

}  // namespace burgh
