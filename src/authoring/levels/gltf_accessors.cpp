#include "authoring/levels/gltf_accessors.hpp"

#include <algorithm>
#include <bit>

namespace burgh::levels {

double Accessor::Run::at(std::size_t element, std::size_t part) const {
  if (bytes.empty()) return 0;
  const std::uint32_t bits = little_endian(bytes.substr(element * stride + part * part_bytes, part_bytes));
  if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return std::bit_cast<float>(bits);
  const auto span = static_cast<double>(std::uint64_t{1} << (8 * part_bytes));
  if (type != TINYGLTF_COMPONENT_TYPE_BYTE && type != TINYGLTF_COMPONENT_TYPE_SHORT) {
    return normalized ? bits / (span - 1) : bits;
  }
  const double value = bits < span / 2 ? bits : bits - span;
  return normalized ? std::max(value / (span / 2 - 1), -1.0) : value;
}

double Accessor::at(std::size_t element, std::size_t part) const {
  if (changes_.empty()) return plain_.at(element, part);
  const auto change = std::ranges::lower_bound(changes_, std::pair<std::uint32_t, std::uint32_t>(element, 0));
  return change != changes_.end() && change->first == element ? sparse_.at(change->second, part)
                                                              : plain_.at(element, part);
}

const Accessor& Accessors::get(int number, int type, const Location& named_at, std::size_t least) {
  const tinygltf::Accessor& model = item(file_.model.accessors, number, "accessor", named_at);
  const Location& where = item(sources_, number, "accessor", named_at)->where;
  const std::size_t width = tinygltf::GetNumComponentsInType(type);
  if (model.type != type) {
    refuse(kBadFile, where, "this accessor must have the type {}",
           width == 1    ? "SCALAR"
           : width == 16 ? "MAT4"
                         : fmt::format("VEC{}", width));
  }
  if (model.count < least) refuse(kBadFile, where, "this accessor has {} elements, but needs {}", model.count, least);
  if (const auto found = known_.find(number); found != known_.end()) return found->second;

  limit(model.count, kMostVertices, "elements in one accessor", where);
  Accessor accessor;
  accessor.size_ = model.count;
  if (model.bufferView >= 0) {
    accessor.plain_ = run_in(model.bufferView, model.byteOffset, model.count, width, model.componentType, where);
  }
  if (const auto& sparse = model.sparse; sparse.isSparse) {
    const std::uint32_t count = checked_index(sparse.count, model.count + 1, where);
    accessor.sparse_ =
        run_in(sparse.values.bufferView, sparse.values.byteOffset, count, width, model.componentType, where);
    const Accessor::Run places =
        run_in(sparse.indices.bufferView, sparse.indices.byteOffset, count, 1, sparse.indices.componentType, where);
    spend(4.0 * count, where);
    for (std::uint32_t i = 0; i < count; ++i) {
      accessor.changes_.emplace_back(checked_index(places.at(i, 0), model.count, where), i);
    }
    std::ranges::sort(accessor.changes_);
  }
  accessor.plain_.normalized = accessor.sparse_.normalized = model.normalized;
  return known_[number] = std::move(accessor);
}

void Accessors::spend(double numbers, const Location& where) {
  limit(spent_ += numbers, kMostAccessorNumbers, "numbers to read from accessors", where);
}

Accessor::Run Accessors::run_in(int view_number, std::size_t offset, std::size_t count, std::size_t width, int type,
                                const Location& where) const {
  const tinygltf::BufferView& view = item(file_.model.bufferViews, view_number, "buffer view", where);
  std::string_view bytes = item(file_.buffers, view.buffer, "buffer", where);
  if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset) {
    refuse(kBadFile, where, "buffer view {} reaches beyond its buffer, which has {} bytes", view_number, bytes.size());
  }
  bytes = bytes.substr(view.byteOffset, view.byteLength);
  const std::size_t size = tinygltf::GetComponentSizeInBytes(type);
  if (size > 4) refuse(kBadFile, where, "{} is not a `componentType`", type);
  const std::size_t element = size * width;
  const std::size_t stride = view.byteStride == 0 ? element : view.byteStride;
  if (stride < element) {
    refuse(kBadFile, where, "the stride of buffer view {} is shorter than one element", view_number);
  }
  if (offset > bytes.size() || (count > 0 && (count - 1) * stride + element > bytes.size() - offset)) {
    refuse(kBadFile, where, "this accessor reaches beyond buffer view {}, which has {} bytes", view_number,
           bytes.size());
  }
  return {bytes.substr(offset), stride, size, type};
}

std::uint32_t checked_index(double index, std::size_t count, const Location& where) {
  if (index >= 0 && index < count) return static_cast<std::uint32_t>(index);
  refuse(kBadFile, where, "the index {} lies beyond the {} elements that there are", index, count);
}

}  // namespace burgh::levels
