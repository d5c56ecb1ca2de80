#include <algorithm>
#include <cmath>
#include <sstream>

#include <tiny_obj_loader.h>

#include "authoring/levels/mesh.hpp"

namespace burgh::levels {
namespace {

/// Blanks comments and joins continued lines, which tinyobjloader would misread. Every byte keeps its offset.
std::string statements_of(std::string text) {
  bool in_comment = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') in_comment = false;
    if (text[at] == '#' && (at == 0 || kSpaces.find(text[at - 1]) != std::string_view::npos)) in_comment = true;
    if (in_comment) text[at] = ' ';
    if (text[at] == '\\' && text[at + 1] == '\n') text[at] = text[at + 1] = ' ';
  }
  return text;
}

/// A face as seen along the axis that it faces most.
Outline flattened(std::span<const std::uint32_t> corners, std::span<const Vec3> vertices) {
  std::array<Outline, 3> views;
  for (const std::uint32_t corner : corners) {
    const Vec3 p = vertices[corner];
    views[0].push_back({p.x, p.z});
    views[1].push_back({p.x, p.y});
    views[2].push_back({p.y, p.z});
  }
  return *std::ranges::max_element(views, {}, [](const Outline& view) { return std::abs(signed_area(view)); });
}

/// Takes tinyobjloader's calls. That library reads a bad number as 0 and counts no lines, so the text is checked here.
class ObjReader {
 public:
  ObjReader(const FileName& name, Import& import)
      : import_(import),
        to_town_(file_to_town(import.spec)),
        file_(name, import.diagnostics),
        stream_(statements_of(file_.text())) {}

  void read() {
    tinyobj::callback_t calls;
    calls.vertex_cb = [](void* self, float x, float y, float z, float) { of(self).add_vertex(x, y, z); };
    calls.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      of(self).add_face({corners, static_cast<std::size_t>(count)});
    };
    calls.object_cb = [](void* self, const char* name) { of(self).begin_object(name); };
    calls.group_cb = [](void* self, const char** names, int count) {
      of(self).begin_group({names, static_cast<std::size_t>(count)});
    };
    calls.usemtl_cb = [](void* self, const char* name, int) { of(self).rename(of(self).material_marks_, name); };
    check_no_bare_keyword();
    tinyobj::LoadObjWithCallback(stream_, calls, this);
    end_surface();
    for (const Part& part : objects_.empty() ? groups_ : objects_) {
      if (part.bounds.empty()) continue;
      import_.add_marker({.name = part.name, .at = part.bounds.foot(), .has_height = true, .where = part.where});
    }
  }

 private:
  struct Part {
    std::string name;
    Location where;
    Bounds bounds;
  };

  static ObjReader& of(void* self) { return *static_cast<ObjReader*>(self); }

  /// tinyobjloader passes over a `v` with nothing after it, which would shift the number of every later vertex.
  void check_no_bare_keyword() const {
    for (std::string_view rest = stream_.view(); !rest.empty();) {
      const std::string_view line = trimmed(next_word(rest, "\n"));
      if (line == "v" || line == "f") refuse(kBadFile, at(line), "`{}` needs three numbers after it", line);
    }
  }

  /// The words after the keyword in the statement that has just been read.
  std::string_view arguments() {
    const std::size_t end = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    std::string_view line = stream_.view().substr(0, end);
    if (line.ends_with('\n')) line.remove_suffix(1);
    line.remove_prefix(line.rfind('\n') + 1);
    next_word(line);
    return line;
  }

  Location at(std::string_view part) const { return file_.at(part.data() - stream_.view().data()); }

  void add_vertex(float x, float y, float z) {
    std::string_view words = arguments();
    const Location where = at(words);
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view word = next_word(words);
      if (word.empty()) refuse(kBadFile, where, "a vertex needs three numbers");
      if (!to_number(word)) refuse(kBadFile, at(word), "\"{}\" is not a number", excerpt(word));
    }
    std::vector<Vec3>& vertices = import_.level.vertices;
    limit(vertices.size() + 1, kMostVertices, "vertices", where);
    vertices.push_back(to_town_.apply(x, y, z));
    check_point(vertices.back(), where);
  }

  void add_face(std::span<const tinyobj::index_t> indices) {
    const std::vector<Vec3>& vertices = import_.level.vertices;
    std::string_view words = arguments();
    surface_at_ = at(words);
    if (indices.size() < 3) refuse(kBadFile, surface_at_, "a face needs at least three corners");
    std::vector<std::uint32_t> corners;
    for (const tinyobj::index_t& index : indices) {
      const std::string_view word = next_word(words);
      const std::int64_t number = index.vertex_index;
      if (to_number(word.substr(0, word.find('/'))) != number || number == 0 ||
          std::abs(number) > std::ssize(vertices)) {
        refuse(kBadFile, at(word), "there is no vertex \"{}\": {} come before this face", excerpt(word),
               vertices.size());
      }
      corners.push_back(number > 0 ? number - 1 : std::ssize(vertices) + number);
      if (!objects_.empty()) objects_.back().bounds.add(vertices[corners.back()]);
      if (!groups_.empty()) groups_.back().bounds.add(vertices[corners.back()]);
    }
    limit(surface_.size() + corners.size() - 2, kMostTriangles, "triangles", surface_at_);
    for (const auto [a, b, c] : triangulate(flattened(corners, vertices), surface_at_)) {
      surface_.push_back({corners[a], corners[b], corners[c]});
    }
  }

  void begin_object(const char* name) {
    rename(object_marks_, name);
    group_marks_.clear();
    objects_.push_back({name, at(arguments())});
  }

  void begin_group(std::span<const char*> names) {
    const std::string_view whole = trimmed(arguments());
    // The format means several groups by several words, but exporters write names with spaces too.
    rename(group_marks_, whole);
    for (const char* name : names) import_.match(name, group_marks_);
    groups_.push_back({whole == "default" ? "" : std::string(whole), at(whole)});
  }

  void rename(Marks& marks, std::string_view name) {
    end_surface();
    marks.clear();
    import_.match(name, marks);
  }

  void end_surface() {
    Marks marks = object_marks_;
    marks.insert(group_marks_.begin(), group_marks_.end());
    marks.insert(material_marks_.begin(), material_marks_.end());
    add_surface(surface_, marks, surface_at_, import_);
    surface_.clear();
  }

  Import& import_;
  Transform to_town_;
  TextFile file_;
  std::istringstream stream_;
  std::vector<Part> objects_;
  std::vector<Part> groups_;
  Marks object_marks_;
  Marks group_marks_;
  Marks material_marks_;
  std::vector<Triangle> surface_;
  Location surface_at_;
};

}  // namespace

void read_obj(const FileName& name, Import& import) {
  ObjReader(name, import).read();
}

}  // namespace burgh::levels
