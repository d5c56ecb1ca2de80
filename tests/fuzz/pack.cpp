// Packs. Nearly all of a pack is text and hash tables, so an input is not one, but a few edits that are made to one:
//
//   PACK PARTS TIME_MS          which pack, and what to play of it
//   TABLE WORD HOW VALUE        a line for each edit, to one four-byte word of a table
//
// Table 128 is the header and the list of tables. The checksum is then made good. An input that ends with the word
// `refused` must not open.

#include <array>
#include <bit>
#include <cstring>
#include <sstream>

#include "play.hpp"
#include "runtime/pack/layout.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

constexpr std::size_t kMostEdits = 6;

struct Edit {
  enum How : std::uint32_t { kSet, kAdd, kScale, kCopy, kCut };
  std::uint32_t table = 0;
  std::uint32_t word = 0;
  std::uint32_t how = kSet;
  std::uint32_t value = 0;
};

struct Trial {
  explicit Trial(std::string_view input) {
    std::istringstream in{std::string(input)};
    in >> pack >> parts >> time_ms;
    for (Edit it; edits.size() < kMostEdits && in >> it.table >> it.word >> it.how >> it.value;) edits.push_back(it);
  }

  [[nodiscard]] std::string text() const {
    std::ostringstream out;
    out << pack << ' ' << parts << ' ' << time_ms << '\n';
    for (const Edit& it : edits) out << it.table << ' ' << it.word << ' ' << it.how << ' ' << it.value << '\n';
    return out.str();
  }

  std::uint32_t pack = 0;
  std::uint32_t parts = 0;
  std::uint32_t time_ms = 0;
  std::vector<Edit> edits;
};

struct Original {
  explicit Original(std::string pack) : bytes(std::move(pack)) {
    PackHeader header;
    std::memcpy(&header, bytes.data(), sizeof header);
    tables.resize(header.table_count);
    std::memcpy(tables.data(), &bytes[sizeof header], tables.size() * sizeof(TableHeader));
    tables.push_back({kTableCount, sizeof(TableHeader), 0, tables.size() + 1});
  }

  [[nodiscard]] std::string edited(const std::vector<Edit>& edits) const {
    std::string pack = bytes;
    std::size_t size = pack.size();
    for (const Edit& edit : edits) {
      if (edit.how == Edit::kCut) size = edit.value % pack.size();
      for (const TableHeader& table : tables) {
        if (table.table == edit.table) apply(edit, table, pack);
      }
    }
    pack.resize(size);
    if (PackHeader header; size >= sizeof header) {
      std::memcpy(&header, pack.data(), sizeof header);
      header.checksum = combine(checksum(bytes_of(pack).subspan(sizeof header)), header.table_count);
      std::memcpy(pack.data(), &header, sizeof header);
    }
    return pack;
  }

  static void apply(const Edit& edit, const TableHeader& table, std::string& pack) {
    const std::uint64_t words = (table.count * table.record_size + 3) / 4;
    const auto place = [&](std::uint64_t word) { return &pack[table.offset + word % words * 4]; };
    std::uint32_t word = 0;
    // A copy is of the same field of another record.
    std::memcpy(&word, place(edit.word + (edit.how == Edit::kCopy ? edit.value * table.record_size / 4 : 0)), 4);
    if (edit.how == Edit::kSet) word = edit.value;
    if (edit.how == Edit::kAdd) word += edit.value;
    if (edit.how == Edit::kScale) {
      word = std::bit_cast<std::uint32_t>(std::bit_cast<float>(word) * std::bit_cast<float>(edit.value));
    }
    std::memcpy(place(edit.word), &word, 4);
  }

  std::string bytes;
  std::vector<TableHeader> tables;
};

void draw_value(Edit& edit, Random& random) {
  static constexpr auto kWholes = std::to_array<std::uint32_t>(
      {0, 0, 0, 1, 2, 3, 4, 8, 31, 32, 1000, 0xffff, 86'400'000, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff});
  static constexpr auto kReals =
      std::to_array<float>({-1, 0.5F, 2, 0.9F, 1.1F, 10, 0.01F, 500, 6e4F, 1e6F, -1e6F, 1e9F, 1e-6F, 1e-38F, 3e38F});
  const std::int64_t kind = random.below(40);
  edit.how = kind < 20 ? Edit::kSet : kind < 27 ? Edit::kAdd : kind < 32 ? Edit::kScale : Edit::kCopy;
  edit.value = static_cast<std::uint32_t>(random.next());
  if (kind < 13) edit.value = one_of(kWholes, random);
  if ((kind >= 13 && kind < 18) || edit.how == Edit::kScale) {
    edit.value = std::bit_cast<std::uint32_t>(one_of(kReals, random));
  }
  if (edit.how == Edit::kAdd) edit.value = static_cast<std::uint32_t>(random.below(9) - 4);
  if (edit.how == Edit::kCopy) edit.value %= 64;
  if (edit.table == kTableCount && random.below(8) == 0) edit.how = Edit::kCut;
}

class PackHarness final : public Harness {
 public:
  std::vector<std::string> seeds() override {
    std::vector<std::string> all{"1 31 400000\n", "2 31 600000\n", "2 8 540000\n", "2 16 540000\n"};
    for (const int parts : {Game::kPlan, Game::kChanges, Game::kBodies, Game::kTalk, Game::kStreet}) {
      for (const int hour : {7, 15, 17, 22, 34, 163}) {
        all.push_back("0 " + std::to_string(parts) + " " + std::to_string(hour * 60'000 - hour) + "\n");
      }
    }
    return all;
  }

  void run(std::string_view input) override {
    const Trial trial(input);
    Game game(original_of(trial).edited(trial.edits));
    expect(game.is_open() || !trial.edits.empty(), "a pack that is not edited opens", game.last_error());
    expect(!game.is_open() || !input.ends_with("refused\n"), "a pack that makes no sense is refused");
    if (game.is_open()) game.play(trial.parts, trial.time_ms);
  }

  void mutate(std::string& input, Random& random) override {
    Trial trial(input);
    std::vector<Edit>& edits = trial.edits;
    const std::int64_t kind = random.below(10);
    if (kind == 0) trial.parts = 1U << random.below(5) | 1U << random.below(5);
    if (kind == 1) trial.time_ms = static_cast<std::uint32_t>(random.below(20'000'000));
    if (!edits.empty() && (kind < 5 || edits.size() == kMostEdits)) {
      edits.erase(edits.begin() + random.below(std::ssize(edits)));
    }
    // Of two tables it takes the one with more fields, which spreads the edits more evenly among those.
    const std::vector<TableHeader>& tables = original_of(trial).tables;
    const TableHeader& one = one_of(tables, random);
    const TableHeader& other = one_of(tables, random);
    Edit edit{(one.record_size > other.record_size ? one : other).table,
              static_cast<std::uint32_t>(random.below(1 << 20))};
    if (kind == 9 && !edits.empty()) edit = {edits.back().table, edits.back().word + 1};
    draw_value(edit, random);
    edits.push_back(edit);
    input = trial.text();
  }

 private:
  [[nodiscard]] const Original& original_of(const Trial& trial) const { return packs_[trial.pack % packs_.size()]; }

  std::array<Original, 3> packs_{Original(Workshop().pack()), Original(content_of("tests/fixtures/town-1.burgh")),
                                 Original(content_of("tests/fixtures/everything-1.burgh"))};
};

}  // namespace

Harness& pack_harness() {
  static PackHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
