#pragma once

#include <cstddef>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "authoring/levels/gltf_file.hpp"

namespace burgh::levels {

/// Elements of a few numbers each, read in place, so that a primitive pays only for those that it uses.
class Accessor {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  /// `element` is below `size()`.
  [[nodiscard]] double at(std::size_t element, std::size_t part = 0) const;

 private:
  friend class Accessors;

  struct Run {
    std::string_view bytes;  ///< None for an accessor that is all zeros.
    std::size_t stride = 0;
    std::size_t part_bytes = 0;
    int type = 0;
    bool normalized = false;

    [[nodiscard]] double at(std::size_t element, std::size_t part) const;
  };

  std::size_t size_ = 0;
  Run plain_;
  Run sparse_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> changes_;  ///< An element, and its number in `sparse_`.
};

/// The accessors of one file, each checked against its buffer when it is first asked for.
class Accessors {
 public:
  explicit Accessors(const GltfFile& file) : file_(file), sources_(file.root.all("accessors")) {}

  /// `type` is a `TINYGLTF_TYPE_*`. It must have `least` elements or more.
  const Accessor& get(int number, int type, const Location& named_at, std::size_t least = 0);
  /// Counts numbers that are about to be read, since a small file can ask for the same ones very often.
  void spend(double numbers, const Location& where);

 private:
  [[nodiscard]] Accessor::Run run_in(int view_number, std::size_t offset, std::size_t count, std::size_t width,
                                     int type, const Location& where) const;

  const GltfFile& file_;
  std::vector<const Element*> sources_;
  std::map<int, Accessor> known_;
  double spent_ = 0;
};

/// An index that an accessor gave, which must be below `count`.
std::uint32_t checked_index(double index, std::size_t count, const Location& where);

}  // namespace burgh::levels
