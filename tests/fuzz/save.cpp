// Saves and journals. An input is one of them, whose checksum is made good.

#include <array>
#include <bit>
#include <cstring>
#include <set>

#include "play.hpp"
#include "runtime/state/sealed.hpp"
#include "runtime/state/snapshot.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

/// When the seeds are made, and so about when a save is played on from.
constexpr std::int64_t kSavedMs = 9 * 60'000 + 1;

std::string resealed(std::string_view input) {
  std::string save(input);
  if (SealedHeader header; save.size() >= sizeof header) {
    std::memcpy(&header, save.data(), sizeof header);
    header.checksum = checksum(bytes_of(save).subspan(sizeof header));
    std::memcpy(save.data(), &header, sizeof header);
  }
  return save;
}

/// Writes over something that looks like a number of that type, and so keeps the row readable.
template <class T, class Test>
void overwrite(std::string& bytes, T value, Test looks_like_one, Random& random) {
  for (int tries = 0; tries < 64 && bytes.size() >= sizeof(T); ++tries) {
    char* place = &bytes[random.below(static_cast<std::int64_t>(bytes.size() - sizeof(T) + 1))];
    T old{};
    std::memcpy(&old, place, sizeof old);
    if (!looks_like_one(old) && tries < 63) continue;
    std::memcpy(place, &value, sizeof value);
    return;
  }
}

void mutate_fields(std::string& bytes, Random& random) {
  static constexpr auto kTimes = std::to_array<TimeMs>({0, -1, kNever, -kNever, kTimeLimitMs, -kTimeLimitMs,
                                                        2 * kTimeLimitMs, -2 * kTimeLimitMs, kSavedMs, 100 * kSavedMs});
  static constexpr auto kFloats = std::to_array<float>({0, -1, 3, 16.5F, 40, 1e-38F, 7e4F, 1e9F, -1e9F, 1e19F, 3e38F});
  static constexpr auto kCounts = std::to_array<std::uint64_t>({0, 1, 15, 16, 0xffffffff, 1ULL << 63U, ~0ULL});
  const auto is_time = [](TimeMs it) { return (it > 100'000 && it < 10'000'000) || it == kNever || it == -kNever; };
  const auto is_float = [](float it) { return std::abs(it) > 0.01F && std::abs(it) < 100; };
  const auto is_small = [](std::uint64_t it) { return it < 8; };
  switch (random.below(8)) {
    case 0:
      return overwrite(bytes, one_of(kTimes, random), is_time, random);
    case 1:
      return overwrite(bytes, kSavedMs + random.below(200'000) - 50'000, is_time, random);
    case 2:
    case 5:
      return overwrite(bytes, one_of(kFloats, random), is_float, random);
    case 3:
      return overwrite(bytes, one_of(kCounts, random), is_small, random);
    case 4:
      return overwrite(bytes, static_cast<std::uint8_t>(random.below(7)), is_small, random);
    default:
      return mutate_bytes(bytes);
  }
}

void mutate_rows(Rows& rows, Random& random) {
  static constexpr auto kNumbers = std::to_array<double>({0, -1, 0.5, 4294967296.0, 1e19, -1e19, 1.7e308, -1.7e308});
  Row& row = one_of(rows, random);
  const Row other = one_of(rows, random);
  switch (random.below(16)) {
    case 0:
      rows.erase(rows.begin() + (&row - rows.data()));
      return;
    case 1:
      rows.push_back(other);
      rows.back().key = std::string(other.kind()) + "/" + std::string(one_of(rows, random).name());
      return;
    case 2:
      row.player = other.player;
      return;
    case 3:
      return mutate_bytes(row.key);
    case 4:
      row.number = one_of(kNumbers, random);
      return;
    default: {
      // The longer of two rows has more fields.
      Row& rival = one_of(rows, random);
      Bytes& bytes = (rival.bytes.size() > row.bytes.size() ? rival : row).bytes;
      std::string text = text_of(bytes);
      mutate_fields(text, random);
      bytes.assign(bytes_of(text).begin(), bytes_of(text).end());
    }
  }
}

class SaveHarness final : public Harness {
 public:
  std::vector<std::string> seeds() override {
    std::set<std::string> all;
    for (const char* extension : {".save", ".journal"}) {
      for (const auto& file : files_under("tests/fixtures", extension)) all.insert(content_of(file));
    }
    for (const unsigned parts : {+Game::kChanges, +Game::kTalk, +Game::kStreet, +Game::kBodies, +Game::kEverything}) {
      Game game(pack_);
      game.at_rest = [&] { all.insert(game.save()); };
      game.play(parts, kSavedMs);
      game.at_rest = [] {};
      game.play(parts, kSavedMs + 90'000);
      all.insert({game.save(), game.save("ana"), game.save_journal()});
    }
    return {all.begin(), all.end()};
  }

  void run(std::string_view input) override {
    static constexpr auto kLaterMs = std::to_array<TimeMs>({0, 5'000, 15'000, 40'000, 130'000, -600'000, 5'000'000});
    const std::string save = resealed(input);
    Game game(pack_);
    const std::string before = game.save();
    if (game.load_journal(save)) return game.play(Game::kTalk, kSavedMs);
    if (!game.load(save)) return expect(game.save() == before, "a save that is refused changes nothing");
    Random random(hash_text(save), 0, "play");
    const unsigned parts = is_chosen(save, 16) ? +Game::kEverything : 1U << random.below(5);
    game.play(parts, kSavedMs + one_of(kLaterMs, random));
  }

  void mutate(std::string& input, Random& random) override {
    Result<Snapshot> snapshot = read_snapshot(bytes_of(resealed(input)));
    if (!snapshot || snapshot->rows.empty() || random.below(16) == 0) return mutate_fields(input, random);
    mutate_rows(snapshot->rows, random);
    input = text_of(write_snapshot(*snapshot));
  }

 private:
  std::string pack_ = Workshop().pack();
};

}  // namespace

Harness& save_harness() {
  static SaveHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
