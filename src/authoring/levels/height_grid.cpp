#include "authoring/levels/height_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include <stb_image.h>

#include "authoring/levels/codecs.hpp"
#include "authoring/levels/import.hpp"

namespace burgh::levels {
namespace {

constexpr float kWhite = 65535;

HeightGrid sized(double columns, double rows, const Location& where) {
  if (columns < 2 || rows < 2) refuse(kBadKey, where, "a height map needs at least two rows and two columns");
  if (columns * rows > kMostHeightSamples) {
    refuse(kTooLarge, where,
           "{} by {} samples are more than the limit of {}; export a smaller height map, and raise `cell_m` to match",
           columns, rows, kMostHeightSamples);
  }
  return {static_cast<std::size_t>(columns), static_cast<std::size_t>(rows)};
}

HeightGrid from_rows(const HeightsSpec& spec) {
  HeightGrid grid = sized(spec.rows.front().value.size(), spec.rows.size(), spec.where);
  for (const auto& row : spec.rows) {
    if (row.value.size() != grid.columns) {
      refuse(kBadKey, row.where, "this row has {} heights, but the first has {}", row.value.size(), grid.columns);
    }
    grid.heights.insert(grid.heights.end(), row.value.begin(), row.value.end());
  }
  return grid;
}

/// stb checks no sums, and unpacks however much there is.
bool has_sound_pixels(std::string_view png, std::size_t most_bytes) {
  std::string packed;
  for (std::size_t at = 8; at + 12 <= png.size();) {
    const std::size_t size = big_endian(png.substr(at, 4));
    if (png.substr(at + 4, 4) == "IDAT") packed += png.substr(at + 8, size);
    if (png.substr(at + 4, 4) == "IEND") {
      return unpacked_size(Packing::kDeflate, packed, most_bytes).value_or(SIZE_MAX) <= most_bytes;
    }
    at += size + 12;
  }
  return false;
}

HeightGrid from_png(std::string_view bytes, const Location& where) {
  if (!bytes.starts_with("\x89PNG") || bytes.size() < 24) refuse(kBadFile, where, "this is not a PNG picture");
  HeightGrid grid = sized(big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4)), where);
  int width = 0;
  int height = 0;
  int channels = 0;
  std::unique_ptr<stbi_us, void (*)(void*)> pixels(nullptr, stbi_image_free);
  if (bytes.substr(12, 4) == "IHDR" && has_sound_pixels(bytes, (grid.columns + 8) * (grid.rows + 8) * 8)) {
    pixels.reset(stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), bytes.size(), &width, &height,
                                          &channels, 1));
  }
  if (!pixels) refuse(kBadFile, where, "this PNG is damaged or cut short");
  for (const stbi_us pixel : std::span(pixels.get(), grid.columns * grid.rows)) grid.heights.push_back(pixel / kWhite);
  return grid;
}

HeightGrid from_pgm(const TextFile& file) {
  std::string_view rest = file.text();
  if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  const auto next_whole = [&](double most) {
    std::string_view word = next_word(rest);
    for (; word.starts_with('#'); word = next_word(rest)) rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    if (word.empty()) refuse(kBadFile, file.at(word), "this PGM is cut short");
    const double number = to_number(word).value_or(-1);
    if (number < 0 || number > most || number != std::floor(number)) {
      refuse(kBadFile, file.at(word), "expected a whole number from 0 to {}", most);
    }
    return number;
  };
  const std::string_view magic = next_word(rest);
  if (magic != "P2" && magic != "P5") refuse(kBadFile, file.at(0), "this is not a PGM picture, which begins P2 or P5");
  const double columns = next_whole(1e9);
  HeightGrid grid = sized(columns, next_whole(1e9), file.at(0));
  const double white = next_whole(kWhite);
  if (white == 0) refuse(kBadFile, file.at(rest), "the greatest grey must be above 0");
  const std::size_t count = grid.columns * grid.rows;
  const std::size_t size = white > 255 ? 2 : 1;
  if (magic == "P5" && rest.size() <= count * size) refuse(kBadFile, file.at(rest), "this PGM is cut short");
  // One blank ends the header, or the two of a Windows line end.
  const std::size_t start = rest.starts_with("\r\n") && rest.size() == count * size + 2 ? 2 : 1;
  for (std::size_t i = 0; i < count; ++i) {
    grid.heights.push_back((magic == "P2" ? next_whole(white) : big_endian(rest.substr(start + i * size, size))) /
                           white);
  }
  if (magic == "P2" && !trimmed(rest).empty())
    refuse(kBadFile, file.at(trimmed(rest)), "there are more than {} greys", count);
  return grid;
}

/// Whether 16-bit samples are noise as they stand, and smooth with the two bytes of each swapped.
bool is_big_endian(std::string_view bytes) {
  constexpr std::size_t kEnoughBytes = 512;
  constexpr double kNoiseStep = 4096;
  if (bytes.size() < kEnoughBytes) return false;
  const auto mean_step = [&](auto read) {
    double sum = 0;
    double moves = 0;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
      const double step = std::abs(static_cast<double>(read(bytes.substr(at, 2))) - read(bytes.substr(at - 2, 2)));
      sum += step;
      moves += step > 0 ? 1 : 0;
    }
    return std::pair(sum / std::max(moves, 1.0), moves);
  };
  const auto [little, moves] = mean_step(little_endian);
  // A few terraces say nothing either way.
  return moves * 16 > bytes.size() && little > kNoiseStep && little > 8 * mean_step(big_endian).first;
}

HeightGrid from_raw(std::string_view bytes, std::size_t size, const HeightsSpec& spec, const Location& where) {
  const std::size_t count = bytes.size() / size;
  const auto side = static_cast<std::size_t>(std::sqrt(count));
  if (spec.columns)
    in_range({static_cast<float>(spec.columns->value), spec.columns->where}, "columns", 2, kMostHeightSamples);
  const std::size_t columns = spec.columns ? spec.columns->value : side;
  if (bytes.size() % size != 0 || (spec.columns ? count % columns != 0 : side * side != count)) {
    refuse(kBadFile, where, "{} bytes do not make {} of {}-bit samples; check `columns`, and that the file is whole",
           bytes.size(), spec.columns ? "whole rows" : "a square", size * 8);
  }
  HeightGrid grid = sized(columns, count == 0 ? 0 : count / columns, where);
  if (size == 2 && is_big_endian(bytes)) {
    refuse(kUnsupported, where,
           "these samples are big-endian; export them little-endian, which Unity calls the \"Windows\" byte order");
  }
  for (std::size_t at = 0; at < bytes.size(); at += size) {
    const std::uint32_t bits = little_endian(bytes.substr(at, size));
    grid.heights.push_back(size == 4 ? std::bit_cast<float>(bits) : bits / kWhite);
  }
  return grid;
}

HeightGrid from_file(const FileName& name, const HeightsSpec& spec, FileOpener& files) {
  const std::string kind = extension_of(name.value);
  const Location where{name.value.string()};
  if (kind == ".r32" || kind == ".f32") return from_raw(files.bytes(name), 4, spec, where);
  if (kind != ".r16" && kind != ".raw" && kind != ".png" && kind != ".pgm") {
    refuse(kUnsupported, name.where, "a height map is a .png, .pgm, .r16, .raw, .r32 or .f32 file");
  }
  if (!spec.scale_m) refuse(kBadKey, spec.where, "a {} height map needs `scale_m`, the height of white", kind);
  if (kind == ".png") return from_png(files.bytes(name), where);
  if (kind == ".pgm") return from_pgm({where.file, files.bytes(name)});
  return from_raw(files.bytes(name), 2, spec, where);
}

void put_north_first(HeightGrid& grid, const Written<std::string>& first_row) {
  const std::string side = folded(first_row.value);
  if (side == "north") return;
  if (side != "south")
    refuse(kBadKey, first_row.where, "`first_row` must be north or south, not \"{}\"", first_row.value);
  const auto row = [&](std::size_t number) { return grid.heights.begin() + number * grid.columns; };
  for (std::size_t i = 0; i < grid.rows / 2; ++i) std::swap_ranges(row(i), row(i + 1), row(grid.rows - 1 - i));
}

}  // namespace

HeightGrid read_heights(const HeightsSpec& spec, FileOpener& files) {
  if (spec.file.has_value() != spec.rows.empty()) refuse(kBadKey, spec.where, "give exactly one of `file` and `rows`");
  HeightGrid grid = spec.file ? from_file(*spec.file, spec, files) : from_rows(spec);
  if (spec.columns && spec.columns->value != static_cast<int>(grid.columns)) {
    refuse(kBadKey, spec.columns->where, "this height map has {} columns, not {}", grid.columns, spec.columns->value);
  }
  if (spec.first_row) put_north_first(grid, *spec.first_row);
  const float cell_m = spec.cell_m ? in_range(*spec.cell_m, "cell_m", 0.01F, 10'000) : 1;
  const float scale_m = spec.scale_m ? in_range(*spec.scale_m, "scale_m", -kFarthestM, kFarthestM) : 1;
  grid.origin = spec.at;
  grid.cell = {cell_m, cell_m};
  for (std::size_t i = 0; i < grid.heights.size(); ++i) {
    grid.heights[i] = grid.heights[i] * scale_m + spec.offset_m;
    const Vec2 at = grid.point(i % grid.columns, i / grid.columns);
    check_point({at.x, grid.heights[i], at.z}, spec.where);
  }
  return grid;
}

}  // namespace burgh::levels
