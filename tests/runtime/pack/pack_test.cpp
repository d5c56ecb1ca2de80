#include "runtime/pack/pack.hpp"

#include <gtest/gtest.h>

#include "runtime/core/hash.hpp"
#include "runtime/pack/pack_builder.hpp"
#include "runtime/pack/town_records.hpp"
#include "support/folders.hpp"

namespace burgh {
namespace {

Bytes small_pack() {
  PackBuilder builder;
  const Ref<Place> well = builder.add(Place{.id = builder.text("well"), .slots = 3});
  builder.name(well, "well");
  builder.former_name(well, "pump");
  return builder.finish();
}

TEST(Pack, FindsRecordsByIdAndByFormerId) {
  const Pack pack = Pack::open(small_pack()).value();
  EXPECT_EQ(pack[pack.find<Place>("well")].slots, 3U);
  EXPECT_FALSE(pack.find<Place>("pump"));
  EXPECT_EQ(pack.find_renamed<Place>("pump"), pack.find<Place>("well"));
  EXPECT_FALSE(pack.find<Resident>("well"));
}

TEST(Pack, TellsApartResidentsWhoseIdsShareAKey) {
  std::unordered_map<std::uint32_t, std::string> seen;
  std::array<std::string, 2> ids;
  for (int number = 0; ids[0].empty(); ++number) {
    ids[1] = "guard-" + std::to_string(number);
    ids[0] = std::exchange(seen[static_cast<std::uint32_t>(hash_text(ids[1]))], ids[1]);
  }
  PackBuilder builder;
  const Ref<Persona> persona = builder.add(Persona{builder.text(ids[1])});
  builder.name(persona, ids[1]);
  for (const std::string& id : ids) builder.name(builder.add(Resident{builder.text(id), {}, persona}), id);
  builder.former_name(Ref<Resident>{1}, ids[1]);
  builder.former_name(Ref<Resident>{2}, "sentry");
  const Pack pack = Pack::open(builder.finish()).value();
  EXPECT_EQ(pack.find<Resident>(ids[0]).number, 1U);
  EXPECT_EQ(pack.find_renamed<Resident>(ids[1]).number, 2U) << "a present id comes before a former one";
  EXPECT_EQ(pack.find_renamed<Resident>("sentry").number, 2U);
  EXPECT_FALSE(pack.find<Resident>("sentry"));
  EXPECT_EQ(pack.find<Persona>(ids[1]), persona);
  EXPECT_FALSE(pack.find<Persona>(ids[0]));
}

TEST(Pack, AReferenceToNothingReadsAsNothing) {
  const Pack pack = Pack::open(small_pack()).value();
  EXPECT_EQ(pack[Ref<Place>{99}].slots, 0U);
  EXPECT_TRUE((pack[Range<Place>{1, 0xFFFFFFFF}].empty()));
  EXPECT_EQ((pack[Str{1, 9999}]), "");
}

TEST(Pack, RefusesEveryChangedByteAndEveryCut) {
  const Bytes whole = small_pack();
  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes changed = whole;
    changed[at] ^= std::byte{1};
    EXPECT_FALSE(Pack::open(changed)) << at;
    EXPECT_FALSE(Pack::open({whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(at)})) << at;
  }
}

TEST(Pack, IsCheckedWholeWhenItIsCopiedInPieces) {
  const testing::TempFolder folder;
  const std::filesystem::path file = folder.path() / "pieces.burgh";
  for (const std::size_t letters : {131'023, 131'024, 400'001}) {
    PackBuilder builder;
    builder.text(std::string(letters, 'a'));
    Bytes bytes = builder.finish();
    ASSERT_TRUE(write_file(file, bytes));
    EXPECT_TRUE(std::ranges::equal(Pack::open_file(file).value().bytes(), bytes));
    EXPECT_TRUE(std::ranges::equal(Pack::open_copy(bytes).value().bytes(), bytes));
    for (const std::size_t at : {std::size_t{100}, std::size_t{131'050}, bytes.size() - 1}) {
      bytes[at] ^= std::byte{1};
      EXPECT_FALSE(Pack::open_copy(bytes)) << at;
      ASSERT_TRUE(write_file(file, bytes));
      EXPECT_TRUE(Pack::open_file(file).error().message.starts_with(file.string() + ": the pack is damaged")) << at;
      bytes[at] ^= std::byte{1};
    }
  }
}

TEST(Pack, SaysWhenALaterReleaseWroteIt) {
  Bytes bytes = small_pack();
  bytes[8] = std::byte{99};
  EXPECT_EQ(Pack::open(bytes).error().fault, Fault::kTooNew);
}

TEST(Pack, FillsFieldsThatAnOlderPackLacksWithZeros) {
  struct OlderPlace {
    enum : std::uint32_t { kTable = Place::kTable };
    Str id;
  };
  PackBuilder builder;
  builder.add(OlderPlace{builder.text("inn")});
  builder.add(OlderPlace{builder.text("mill")});
  const Pack pack = Pack::open(builder.finish()).value();
  EXPECT_EQ(pack[pack.all<Place>()[1].id], "mill");
  EXPECT_EQ(pack.all<Place>()[0].name.size, 0U);
}

}  // namespace
}  // namespace burgh
