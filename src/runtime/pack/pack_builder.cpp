#include "runtime/pack/pack_builder.hpp"

#include <algorithm>
#include <cstring>

#include "runtime/core/hash.hpp"
#include "runtime/pack/layout.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

PackBuilder::PackBuilder() {
  text("");
}

Str PackBuilder::text(std::string_view text) {
  const auto [stored, is_new] = texts_.try_emplace(std::string(text));
  if (is_new) {
    const auto with_zero = std::as_bytes(std::span(stored->first.c_str(), text.size() + 1));
    stored->second = {append(Letter::kTable, 1, with_zero), static_cast<std::uint32_t>(text.size())};
  }
  return stored->second;
}

Range<Word> PackBuilder::words(std::span<const std::string> words) {
  std::vector<Word> records;
  records.reserve(words.size());
  for (const std::string& word : words) records.push_back({text(word)});
  return add_all(records);
}

std::uint32_t PackBuilder::append(std::uint32_t table, std::uint32_t record_size, std::span<const std::byte> records) {
  Table& target = tables_[table];
  target.record_size = record_size;
  const auto first = static_cast<std::uint32_t>(target.bytes.size() / record_size);
  target.bytes.insert(target.bytes.end(), records.begin(), records.end());
  return first;
}

void PackBuilder::add_name(std::uint32_t table, std::uint32_t number, std::string_view id, bool former) {
  const auto low_hash = static_cast<std::uint32_t>(hash_text(id));
  if (!former && table == Resident::kTable) {
    add(IdKey<Resident>{low_hash, {number}});
  } else if (!former && table == Persona::kTable) {
    add(IdKey<Persona>{low_hash, {number}});
  } else {
    add(Name{hash_text(id), text(id), static_cast<std::uint16_t>(table), static_cast<std::uint16_t>(former), number});
  }
}

Bytes PackBuilder::finish() {
  std::ranges::sort(all<Name>(), {}, &Name::order);
  std::ranges::sort(all<IdKey<Resident>>(), {}, &IdKey<Resident>::order);
  std::ranges::sort(all<IdKey<Persona>>(), {}, &IdKey<Persona>::order);

  PackHeader header;
  header.table_count =
      static_cast<std::uint32_t>(std::ranges::count_if(tables_, [](const Table& t) { return !t.bytes.empty(); }));
  std::vector<TableHeader> list;
  std::size_t size = sizeof header + header.table_count * sizeof(TableHeader);
  for (std::uint32_t id = 0; id < kTableCount; ++id) {
    const Table& table = tables_[id];
    if (table.bytes.empty()) continue;
    list.push_back({id, table.record_size, size, table.bytes.size() / table.record_size});
    size += (table.bytes.size() + 7) / 8 * 8;
  }

  Bytes bytes(size);
  std::memcpy(&bytes[sizeof header], list.data(), list.size() * sizeof(TableHeader));
  for (const TableHeader& table : list) std::ranges::copy(tables_[table.table].bytes, &bytes[table.offset]);
  header.checksum = combine(checksum(std::span(bytes).subspan(sizeof header)), header.table_count);
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes;
}

}  // namespace burgh
