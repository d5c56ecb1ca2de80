#pragma once

// Every limit on a level. docs/limits.md gives the real use that each is set against.

#include <cstddef>

namespace burgh::levels {

// Files.

/// Of one file once it is unpacked, and of all the files of one level together.
inline constexpr std::size_t kMostFileBytes = 500'000'000;
inline constexpr int kDeepestNesting = 100;
/// Of XML elements or JSON objects.
inline constexpr std::size_t kMostElements = 2'000'000;
/// Of XML tags and attributes, or of JSON members and lists.
inline constexpr std::size_t kMostMembers = 20'000'000;

// Geometry.

/// Beyond this a float no longer tells one centimetre from the next.
inline constexpr float kFarthestM = 65'536;
/// With every instance of a mesh counted.
inline constexpr std::size_t kMostTriangles = 10'000'000;
inline constexpr std::size_t kMostVertices = 30'000'000;
inline constexpr std::size_t kMostPrimitives = 1'000'000;
/// Of the numbers that a glTF's accessors give, counted each time that they are used.
inline constexpr std::size_t kMostAccessorNumbers = 200'000'000;
inline constexpr std::size_t kMostConcaveCorners = 1000;
inline constexpr std::size_t kMostHeightSamples = 5'000'000;
inline constexpr std::size_t kMostPatches = 1000;

// Tile maps.

/// In all layers together.
inline constexpr std::size_t kMostCells = 100'000'000;
inline constexpr std::size_t kMostCellRuns = 5'000'000;
/// Of tilesets, and of the files that hold tilesets and templates.
inline constexpr std::size_t kMostTiledFiles = 10'000;
/// What objects copy from templates and tiles, since a small map can use a large one very often.
inline constexpr std::size_t kMostBorrowedBytes = 200'000'000;

// Marks and places.

inline constexpr std::size_t kMostAreas = 1'000'000;
inline constexpr std::size_t kMostAreaCorners = 30'000'000;
inline constexpr std::size_t kMostMarkers = 200'000;
inline constexpr std::size_t kMostMarkerBytes = 4000;
inline constexpr std::size_t kMostMarkerTags = 100;

// Baking, which cuts a level into tiles of 64 by 64 cells.

inline constexpr std::size_t kMostBakeTiles = std::size_t{1} << 21U;
/// Of those whose ground is not level, which cost the most.
inline constexpr std::size_t kMostRoughTiles = 100'000;
/// Of the tiles within the bounds of each triangle and mark, summed.
inline constexpr std::size_t kMostTileVisits = 300'000'000;
/// Of the cells under each triangle and mark, summed.
inline constexpr std::size_t kMostCoveredCells = 40'000'000'000;
/// Recast has six bits for the number of a neighbouring cell's floor.
inline constexpr std::size_t kMostStoreys = 63;

}  // namespace burgh::levels
