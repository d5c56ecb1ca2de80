#include "runtime/pack/pack.hpp"

#include <gtest/gtest.h>

#include "runtime/pack/pack_builder.hpp"
#include "runtime/pack/town_records.hpp"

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
