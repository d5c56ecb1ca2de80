#include "runtime/pack/pack.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <string>

#include "runtime/core/hash.hpp"
#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/language_records.hpp"
#include "runtime/pack/layout.hpp"
#include "runtime/pack/leisure_records.hpp"
#include "runtime/pack/lot_records.hpp"
#include "runtime/pack/map_records.hpp"
#include "runtime/pack/match_records.hpp"
#include "runtime/pack/model_records.hpp"
#include "runtime/pack/street_records.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/pack/trail_records.hpp"
#include "runtime/pack/writer_records.hpp"

namespace burgh {
namespace {

tl::unexpected<Error> damaged(const std::string& cause) {
  return fail(Fault::kDamaged, "the pack is damaged (" + cause + "); build it again with `burgh build`");
}

Arrivals summing(RunningChecksum& sum) {
  return [&sum](std::span<const std::byte> so_far) {
    if (so_far.size() > sizeof(PackHeader)) sum.keep_up(so_far.subspan(sizeof(PackHeader)));
  };
}

template <class T>
std::uint32_t find_by_key(const Pack& pack, std::string_view id) {
  const auto low_hash = static_cast<std::uint32_t>(hash_text(id));
  for (const IdKey<T>& key : std::ranges::equal_range(pack.all<IdKey<T>>(), low_hash, {}, &IdKey<T>::hash)) {
    if (key.record.index() < pack.all<T>().size() && pack[pack[key.record].id] == id) return key.record.number;
  }
  return 0;
}

}  // namespace

template <class... T>
bool Pack::fit(Tables<T...> /*tables*/) {
  return (fit(tables_[T::kTable], sizeof(T)) && ...);
}

bool Pack::fit(Table& table, std::uint32_t record_size) {
  if (table.count == 0 || table.record_size == record_size) return true;
  if (table.record_size > record_size) return false;
  Bytes& wide = widened_.emplace_back(std::size_t{table.count} * record_size);
  for (std::size_t i = 0; i < table.count; ++i) {
    std::memcpy(&wide[i * record_size], table.data + i * table.record_size, table.record_size);
  }
  table.data = wide.data();
  return true;
}

Result<Pack> Pack::open(Bytes bytes) {
  return open(std::move(bytes), {});
}

Result<Pack> Pack::open_file(const std::filesystem::path& path) {
  RunningChecksum sum;
  Result<Bytes> bytes = read_file(path, summing(sum));
  if (!bytes) return tl::unexpected(bytes.error());
  Result<Pack> pack = open(std::move(*bytes), sum);
  if (!pack) return fail(pack.error().fault, path.string() + ": " + pack.error().message);
  return pack;
}

Result<Pack> Pack::open_copy(std::span<const std::byte> bytes) {
  RunningChecksum sum;
  Bytes copy = copy_bytes(bytes, summing(sum));
  return open(std::move(copy), sum);
}

Result<Pack> Pack::open(Bytes bytes, RunningChecksum sum) {
  PackHeader header;
  if (bytes.size() < sizeof header || std::memcmp(bytes.data(), kPackMagic.data(), kPackMagic.size()) != 0) {
    return fail(Fault::kDamaged, "this is not a Burgh pack; `burgh build` makes one from a town's folder");
  }
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version > kPackVersion) {
    return fail(Fault::kTooNew, "the pack has format " + std::to_string(header.version) +
                                    ", and this release of Burgh reads up to " + std::to_string(kPackVersion));
  }
  if (header.version == 0) return damaged("it has no version");
  const auto body = std::span<const std::byte>(bytes).subspan(sizeof header);
  if (combine(sum.finish(body), header.table_count) != header.checksum) return damaged("its checksum does not match");
  if (header.table_count > body.size() / sizeof(TableHeader)) return damaged("its list of tables is cut short");

  Pack pack;
  for (std::size_t i = 0; i < header.table_count; ++i) {
    TableHeader table;
    std::memcpy(&table, &body[i * sizeof table], sizeof table);
    if (table.table >= kTableCount || table.record_size == 0 || table.offset % 8 != 0 || table.offset > bytes.size() ||
        table.count > (bytes.size() - table.offset) / table.record_size ||
        table.count >= std::numeric_limits<std::uint32_t>::max()) {
      return damaged("a table lies outside it");
    }
    pack.tables_[table.table] = {bytes.data() + table.offset, static_cast<std::uint32_t>(table.count),
                                 table.record_size};
  }
  if (!(pack.fit(OwnTables{}) && pack.fit(WriterTables{}) && pack.fit(ClockTables{}) && pack.fit(GateTables{}) &&
        pack.fit(MapTables{}) && pack.fit(TownTables{}) && pack.fit(TrailTables{}) &&
        pack.fit(leisure::LeisureTables{}) && pack.fit(TalkTables{}) && pack.fit(StreetTables{}) &&
        pack.fit(MatchTables{}) && pack.fit(LanguageTables{}) && pack.fit(LotTables{}))) {
    return damaged("a table's records are too large");
  }
  if (!pack.fit(ModelTables{})) return damaged("a table's records are too large");
  if (!pack.only<ClockSettings>().valid()) return damaged("its clock is out of range");
  pack.hash_ = header.checksum;
  pack.bytes_ = std::move(bytes);
  return pack;
}

std::string_view Pack::operator[](Str text) const {
  const std::span<const Letter> letters = all<Letter>();
  const std::uint64_t end = std::uint64_t{text.offset} + text.size;
  if (end >= letters.size() || letters[end].value != 0) return "";
  return {&letters[text.offset].value, text.size};
}

bool Pack::contains(Range<Word> words, std::string_view word) const {
  return std::ranges::any_of((*this)[words], [&](const Word& item) { return (*this)[item.text] == word; });
}

std::uint32_t Pack::find(std::uint32_t table, std::string_view id, bool or_former) const {
  const std::uint32_t keyed = table == Resident::kTable  ? find_by_key<Resident>(*this, id)
                              : table == Persona::kTable ? find_by_key<Persona>(*this, id)
                                                         : 0;
  if (keyed != 0) return keyed;
  for (const Name& name : std::ranges::equal_range(all<Name>(), hash_text(id), {}, &Name::hash)) {
    if (name.table != table || name.number > tables_[table].count) continue;
    if ((or_former || name.former == 0) && (*this)[name.text] == id) return name.number;
  }
  return 0;
}

}  // namespace burgh
