#include "level_fixture.hpp"

namespace burgh::testing {
namespace {

using Floors = std::vector<float>;
using Obj = LevelTest;

const std::string kSquare = "mtllib gone.mtl\nv 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n";

TEST_F(Obj, FacesMayBeConcaveAndCountBackwards) {
  use_file("a.obj",
           "v 2 0 0\r\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0 0 2 # corner\nv 2 0 2\nf -5/1 -4//1 -3/1/1 \\\n5 6 1 # L");
  const Level level = load();
  EXPECT_EQ(floor_area(level), 3);
  EXPECT_EQ(floors_at(level, 0.7F, 0.7F), Floors{});
}

TEST_F(Obj, ScaleAndUpAxisKeepFloorsFacingUp) {
  use_file("a.obj", "v 0 0 100\nv 200 0 100\nv 0 200 100\nf 1 2 3\n");
  spec.scale = {0.5F};
  spec.up = {"Z"};
  EXPECT_EQ(floors_at(load(), 10, -10), Floors{50});
  spec.up = {"x"};
  expect_fault({"must be y or z"});
}

TEST_F(Obj, PartsMarkTheGroundAndBecomeMarkers) {
  use_file("a.obj", kSquare +
                        "v 0 1 0\nv 0 1 1\nv 1.5 1 0\no Town square\nusemtl Cobbles\nf 1 2 3 4\n"
                        "o Pond.001\nusemtl Blue\nf 5 6 7\n");
  spec.water = {named("pond*")};
  spec.areas = {named("cobbles", 0.5F)};
  const Level level = load();
  EXPECT_EQ(picture(level, 3, 2), "~$.\n$$.");
  EXPECT_EQ(level.areas.back().top_m, 1);
  EXPECT_EQ(floors_at(level, 0.2F, 0.3F), Floors{0});
  ASSERT_EQ(level.markers.size(), 2);
  EXPECT_EQ(level.markers[0].name, "Town square");
  EXPECT_EQ(level.markers[0].at, (Vec3{1, 0, 1}));
  EXPECT_EQ(level.markers[0].where.line, 9);
}

TEST_F(Obj, FaultsNameTheirLine) {
  for (const char* line : {"f 1 2 5", "f 1 2 -5", "f 0 1 2", "f 1 2", "f 1 2 4294967299", "f 1 2 3x", "v 1,5 0 0",
                           "v 1 2", "v nan 0 0", "v 1e30 0 0", "v", "f"}) {
    SCOPED_TRACE(line);
    use_file("a.obj", kSquare + line + "\nf 1 2 3");
    expect_fault({"a.obj:6:"});
  }
  damage("a.obj", kSquare + "f 1 2 3");
}

template <class T>
std::string bytes_of(const std::vector<T>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

/// A 2 m square: its corners with a spare float after each, six indices, and a sparse change to corner 2.
const std::string kBuffer = bytes_of<float>({0, 0, 0, 9, 0, 0, 2, 9, 2, 0, 2, 9, 2, 0, 0, 9}) +
                            bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3, 1, 2, 0, 3}) + bytes_of<float>({4, 0, 4});
const std::string kGltf = R"({"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_texture_basisu"],
"images": [{"uri": "gone.ktx2"}], "materials": [{"name": "Lawn"}], "buffers": [{"uri": "a%20b.bin", "byteLength": 96}],
"bufferViews": [{"buffer": 0, "byteLength": 64, "byteStride": 16}, {"buffer": 0, "byteOffset": 64, "byteLength": 32}],
"accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
{"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 6}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0, "indices": 1}]}],
"nodes": [{"mesh": 0}]})";

class Gltf : public LevelTest {
 protected:
  void use(const std::string& text) {
    folder.write("a b.bin", kBuffer);
    use_file("a.gltf", text);
  }
  void use_nodes(const std::string& nodes) { use(replaced(kGltf, R"([{"mesh": 0}])", nodes)); }
};

TEST_F(Gltf, ListsStripsAndFansGiveTheSameFloor) {
  use(kGltf);
  EXPECT_EQ(floor_area(load()), 4);
  damage("a.gltf", kGltf);
  use(replaced(kGltf, R"("indices": 1)", R"("mode": 6)"));
  EXPECT_EQ(floor_area(load()), 4);
  use(replaced(replaced(kGltf, R"("indices")", R"("mode": 5, "indices")"), R"("count": 6)",
               R"("count": 4, "byteOffset": 12)"));
  EXPECT_EQ(floor_area(load()), 4);
}

TEST_F(Gltf, ASparseAccessorChangesItsCorners) {
  use(replaced(kGltf, R"("count": 4)",
               R"("count": 4, "sparse": {"count": 1, "values": {"bufferView": 1, "byteOffset": 20},
    "indices": {"bufferView": 1, "byteOffset": 4, "componentType": 5123}})"));
  EXPECT_EQ(load().vertices.at(2), (Vec3{4, 0, 4}));
}

TEST_F(Gltf, AGlbHoldsItsOwnBuffer) {
  std::string json = replaced(kGltf, R"("uri": "a%20b.bin",)", "");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto word = [](std::size_t number) { return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(number)}); };
  const std::string chunks = word(json.size()) + "JSON" + json + word(kBuffer.size()) + "BIN" + '\0' + kBuffer;
  const std::string glb = "glTF" + word(2) + word(chunks.size() + 12) + chunks;
  use_file("a.glb", glb);
  EXPECT_EQ(floor_area(load()), 4);
  damage("a.glb", glb);
}

TEST_F(Gltf, ABufferMayBeWrittenInline) {
  use(replaced(kGltf, "a%20b.bin", "data:application/gltf-buffer;base64," + std::string(128, 'A')));
  EXPECT_EQ(load().vertices, std::vector<Vec3>(4));
}

TEST_F(Gltf, TransformsNestAndMirrorsKeepFloorsFacingUp) {
  use_nodes(R"([{"matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,3,0,1], "children": [1]},
    {"name": "Yard", "mesh": 0, "translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [2, 1, 1],
     "extras": {"tags": ["sunny", "quiet"]}}])");
  const Level level = load();
  EXPECT_NEAR(floor_area(level), 8, 1e-4);
  const Marker& yard = level.markers.at(0);
  EXPECT_LT(distance(yard.at, {-11, 3, -2}), 1e-4);
  EXPECT_NEAR(yard.yaw.value_or(0), -kPi / 2, 1e-3);
  EXPECT_EQ(yard.tags, (std::vector<std::string>{"sunny", "quiet"}));
  EXPECT_EQ(yard.where.line, 8);
}

TEST_F(Gltf, OnlyTheDefaultSceneIsRead) {
  use_nodes(R"([{"mesh": 0}, {"mesh": 0, "translation": [0, 5, 0]}, {"name": "Spawn", "translation": [1, 5, 1]}],
    "scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1, 2]}])");
  spec.areas = {named("Lawn", 3)};
  const Level level = load();
  EXPECT_EQ(floors_at(level, 1, 0.5F), Floors{5});
  EXPECT_EQ(level.markers.at(0).at, (Vec3{1, 5, 1}));
  EXPECT_FALSE(level.markers.at(0).yaw);
  EXPECT_EQ(picture(level, 3, 1), "$$.");
}

TEST_F(Gltf, NothingIsReadOutOfBounds) {
  const std::array<const char*, 3> faults[] = {
      {R"("count": 4)", R"("count": 5)", "a.gltf:4:15: error: this accessor reaches beyond"},
      {R"("count": 4)", R"("count": 3)", "the index 3"},
      {R"("count": 4)", R"("count": 4000000000000)", "level-too-large"},
      {R"("byteOffset": 64)", R"("byteOffset": 18446744073709551615)", "beyond its buffer"},
      {R"("byteLength": 96)", R"("byteLength": 97)", "cut short"},
      {R"("POSITION": 0)", R"("POSITION": 7)", "no accessor 7"},
      {R"("attributes")", R"("atributes")", "`attributes`"},
      {R"({"mesh": 0}])", R"({"children": [0]}], "scenes": [{"nodes": [0]}])", "its own ancestor"},
      {R"("mesh": 0)", R"("mesh": 0, "scale": [1])", "needs 3 numbers"},
      {"KHR_texture_basisu", "KHR_draco_mesh_compression", "without compression"},
      {"KHR_texture_basisu", "EXT_meshopt_compression", "without compression"}};
  for (const auto& [old, with, words] : faults) {
    use(replaced(kGltf, old, with));
    expect_fault({words});
  }
}

}  // namespace
}  // namespace burgh::testing
