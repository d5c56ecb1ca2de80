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

/// Whether a comma in this word could only be a decimal point. That in `1,250` might part thousands.
bool has_plain_decimal_comma(std::string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of("+-"), word.size()));
  const std::size_t comma = word.find(',');
  return comma != std::string_view::npos && (comma > 3 || word.starts_with('0') || word.size() != comma + 4);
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
        file_(import.files.text(name)),
        stream_(statements_of(file_.text())) {}

  void read() {
    tinyobj::callback_t calls;
    calls.vertex_cb = [](void* self, float, float, float, float) { of(self).add_point(); };
    calls.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      of(self).add_face({corners, static_cast<std::size_t>(count)});
    };
    calls.object_cb = [](void* self, const char* name) { of(self).begin_object(name); };
    calls.group_cb = [](void* self, const char** names, int count) {
      of(self).begin_group({names, static_cast<std::size_t>(count)});
    };
    calls.usemtl_cb = [](void* self, const char* name, int) { of(self).rename(of(self).material_marks_, name); };
    check_statements();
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

  /// tinyobjloader passes over a line that it does not know, and a lost `v` would shift every later vertex's number.
  void check_statements() {
    bool has_points = false;
    std::string_view keyword;
    std::string_view words;
    for (std::string_view rest = stream_.view(); !rest.empty();) {
      words = next_word(rest, "\n");
      keyword = next_word(words);
      if (keyword == "v" || keyword == "f") {
        if (trimmed(words).empty()) refuse(kBadFile, at(keyword), "`{}` needs three numbers after it", keyword);
        if (keyword == "f") continue;
        has_points = has_points || words.find('.') != std::string_view::npos;
        for (std::string_view left = words; !has_decimal_commas_ && left.find(',') != std::string_view::npos;) {
          has_decimal_commas_ = has_plain_decimal_comma(next_word(left));
        }
      } else if (keyword == "surf") {
        refuse(kUnsupported, at(keyword), "this is a curved surface; export the level as a polygon mesh");
      } else if (keyword != "curv2" &&
                 keyword.find_first_not_of("abcdefghijklmnopqrstuvwxyz_\x1A") != std::string_view::npos) {
        refuse(kBadFile, at(keyword), "\"{}\" is not a statement of an OBJ file", excerpt(keyword));
      }
    }
    has_decimal_commas_ = has_decimal_commas_ && !has_points;
    // Exporters end every line, and give a mesh's faces after its vertices.
    const bool ends_early = keyword.starts_with('v') || (keyword == "f" && has_unlike_ends(words));
    if (ends_early && !stream_.view().ends_with('\n')) refuse(kBadFile, at(keyword), "this file is cut short");
  }

  /// Whether a face's last corner lacks a part that all the others have, as in `1/1/1 2/2/2 3/3`.
  static bool has_unlike_ends(std::string_view corners) {
    const auto parts = std::ranges::count(next_word(corners), '/');
    for (std::string_view corner = next_word(corners); !corner.empty(); corner = next_word(corners)) {
      const auto own = std::ranges::count(corner, '/');
      if (own != parts || corner.ends_with('/')) return own <= parts && trimmed(corners).empty();
    }
    return false;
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

  [[nodiscard]] double coordinate(std::string_view word) const {
    if (word.empty()) refuse(kBadFile, at(word), "a vertex needs three numbers");
    if (const std::optional<double> number = to_number(word)) return *number;
    std::string pointed(word);
    std::ranges::replace(pointed, ',', '.');
    const std::optional<double> number = pointed.ends_with('.') ? std::nullopt : to_number(pointed);
    if (!number) refuse(kBadFile, at(word), "\"{}\" is not a number", excerpt(word));
    if (has_decimal_commas_) return *number;
    refuse(kBadFile, at(word), "the comma in \"{}\" may or may not be a decimal point; write every number with a point",
           excerpt(word));
  }

  void add_point() {
    std::string_view words = arguments();
    const Location where = at(words);
    std::array<double, 3> point{};
    for (double& part : point) part = coordinate(next_word(words));
    add_vertex(to_town_.apply(point[0], point[1], point[2]), where, import_.level);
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
    limit(import_.level.triangles.size() + surface_.size() + corners.size() - 2, kMostTriangles, "triangles",
          surface_at_);
    if (corners.size() == 3) {
      surface_.push_back({corners[0], corners[1], corners[2]});
      return;
    }
    for (const auto [a, b, c] : triangulate(flattened(corners, vertices), surface_at_)) {
      surface_.push_back({corners[a], corners[b], corners[c]});
    }
  }

  void begin_object(const char* name) {
    rename(object_marks_, name);
    group_marks_.clear();
    limit(objects_.size() + 1, kMostElements, "objects", at(arguments()));
    objects_.push_back({name, at(arguments())});
  }

  void begin_group(std::span<const char*> names) {
    const std::string_view whole = trimmed(arguments());
    // The format means several groups by several words, but exporters write names with spaces too.
    rename(group_marks_, whole);
    for (const char* name : names) import_.match(name, group_marks_);
    limit(groups_.size() + 1, kMostElements, "groups", at(whole));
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
  bool has_decimal_commas_ = false;
};

}  // namespace

void read_obj(const FileName& name, Import& import) {
  ObjReader(name, import).read();
}

}  // namespace burgh::levels
