#pragma once

// What a town's text files may hold. docs/limits.md gives the same figures.

#include <cstddef>
#include <cstdint>

namespace burgh::text_limits {

inline constexpr std::size_t kFileBytes = std::size_t{64} << 20U;
/// In and below one of a town's folders, whether they are read or not.
inline constexpr std::size_t kFiles = 200'000;
inline constexpr std::size_t kFolderDepth = 32;
/// Those of one run that are listed.
inline constexpr std::size_t kDiagnostics = 10'000;

/// Of lists and maps, in YAML and JSON.
inline constexpr std::size_t kNesting = 64;
/// The signs, such as commas and colons, of one YAML value in brackets. yaml-cpp holds all of it in memory at once.
inline constexpr std::size_t kSignsInBrackets = 1'000'000;
/// A file's aliases may stand for this many nodes, and some more for each of its bytes, up to the last figure.
inline constexpr std::size_t kFreeAliasedNodes = 1'000'000;
inline constexpr std::size_t kAliasedNodesPerByte = 20;
inline constexpr std::size_t kAliasedNodes = 10'000'000;
inline constexpr std::size_t kIdBytes = 255;

inline constexpr std::int64_t kResidents = 5'000'000;
inline constexpr std::size_t kLikeChain = 32;
/// Entries count again for each character who takes them by `like` or by an alias, but not for each of a `count`.
inline constexpr std::size_t kEntriesOfCharacter = 10'000;
inline constexpr std::size_t kEntriesOfTown = 5'000'000;

/// Of a line in a talk file, and of all the lines of one beat.
inline constexpr std::size_t kLineBytes = 16'384;
inline constexpr std::size_t kAnswersOfTopic = 5'000;
inline constexpr std::size_t kIncludeDepth = 32;
/// The files that one talk file includes, directly or not.
inline constexpr std::size_t kIncludedFiles = 256;

/// Of one text in a PO file.
inline constexpr std::size_t kTranslationBytes = 4 * kLineBytes;

}  // namespace burgh::text_limits
