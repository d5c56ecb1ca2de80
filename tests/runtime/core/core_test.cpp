#include <cmath>
#include <string>

#include <gtest/gtest.h>

#include "runtime/core/files.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/time.hpp"
#include "runtime/core/vec.hpp"
#include "support/folders.hpp"

namespace burgh {
namespace {

Bytes bytes_of(std::string_view text) {
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

TEST(Time, DivisionRoundsDownBeforeTheEpoch) {
  EXPECT_EQ(floor_div(-1, 10), -1);
  EXPECT_EQ(floor_div(-10, 10), -1);
  EXPECT_EQ(floor_mod(-1, 10), 9);
  EXPECT_EQ(ceil_div(-11, 10), -1);
  EXPECT_EQ(ceil_div(11, 10), 2);
}

TEST(Time, AWindowHasItsStartAndNotItsEndAndWraps) {
  const Window night{21 * kTownHourMs, 3 * kTownHourMs};
  EXPECT_TRUE(night.contains(21 * kTownHourMs));
  EXPECT_TRUE(night.contains(0));
  EXPECT_FALSE(night.contains(3 * kTownHourMs));
  EXPECT_FALSE(night.contains(12 * kTownHourMs));
}

TEST(Yaw, AgreesWithTheArcTangentAllRound) {
  EXPECT_EQ(yaw_towards({}, {0, 0, 1}), 0);
  for (int degrees = -179; degrees <= 180; ++degrees) {
    const double angle = degrees * 3.141592653589793 / 180;
    const Vec3 to{static_cast<float>(7 * std::sin(angle)), 3, static_cast<float>(7 * std::cos(angle))};
    EXPECT_NEAR(yaw_towards({}, to), angle, 1e-6) << degrees;
  }
}

TEST(Checksum, SeesEveryChangedBitAndEveryLength) {
  Bytes bytes(75);
  const std::uint64_t clean = checksum(bytes);
  for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
    bytes[bit / 8] ^= std::byte{1} << (bit % 8);
    EXPECT_NE(checksum(bytes), clean) << bit;
    bytes[bit / 8] = {};
  }
  EXPECT_NE(checksum(Bytes(74)), clean);
}

TEST(Random, DependsOnEachArgumentAndIsEven) {
  const std::uint64_t first = Random(1, 2, "walk", 3).next();
  EXPECT_EQ(Random(1, 2, "walk", 3).next(), first);
  for (Random other :
       {Random(2, 2, "walk", 3), Random(1, 1, "walk", 3), Random(1, 2, "talk", 3), Random(1, 2, "walk")}) {
    EXPECT_NE(other.next(), first);
  }
  double sum = 0;
  for (int counter = 0; counter < 10'000; ++counter) sum += Random(0, 0, "", counter).unit();
  EXPECT_NEAR(sum / 10'000, 0.5, 0.01);
}

TEST(Files, AWriteReplacesTheFileBehindALinkAndLeavesNoDraft) {
  const testing::TempFolder folder;
  const auto real = folder.write("real", "old");
  std::filesystem::create_symlink(real, folder.path() / "link");
  ASSERT_TRUE(write_file(folder.path() / "link", bytes_of("new")));
  EXPECT_EQ(read_file(real).value(), bytes_of("new"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, AFailureNamesTheFile) {
  const testing::TempFolder folder;
  const auto missing = folder.path() / "no" / "such";
  EXPECT_EQ(read_file(missing).error().fault, Fault::kNotFound);
  EXPECT_NE(write_file(missing, {}).error().message.find(missing.string()), std::string::npos);
  EXPECT_FALSE(read_file(folder.path()));
  EXPECT_FALSE(write_file(folder.path(), bytes_of("x")));
}

}  // namespace
}  // namespace burgh
