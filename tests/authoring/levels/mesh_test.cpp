#include <fmt/core.h>

#include "authoring/levels/codecs.hpp"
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
  for (const char* line : {"f 1 2 5", "f 1 2 -5", "f 0 1 2", "f 1 2", "f 1 2 4294967299", "f 1 2 3x", "v 1,500 0 0",
                           "v 1, 2, 3", "v 1,5 0.5 0", "V 1 0 0", "v\u00A01 0 0", "surf 0 1 0 1 1 2 3 4", "v 1 2",
                           "v nan 0 0", "v 1e30 0 0", "v", "f"}) {
    SCOPED_TRACE(line);
    use_file("a.obj", kSquare + line + "\nf 1 2 3");
    expect_fault({"a.obj:6:"});
  }
  damage("a.obj", kSquare + "f 1 2 3");
}

TEST_F(Obj, EveryWayToSaveItGivesTheSameLevel) {
  const std::string clean = "o Caf\u00E9\nv 0 0 0\nv 0 0 2.5\nv 2 0 0\nf 1 2 3\n";
  const std::string ansi = replaced(clean, "\u00E9", "\xE9");
  std::string wide = "\xFF\xFE";
  for (const char letter : ansi) wide += {letter, '\0'};
  const std::pair<std::string, std::string> forms[] = {
      {"a.obj", ansi},
      {"a.obj", "# \xB4\xB4\x81\x40\r" + ansi},
      {"a.obj", wide},
      {"A.OBJ", "\uFEFF" + clean},
      {"a.obj", replaced(clean, "2.5", "2,500000")},
      {"a.obj.gz",
       levels::from_base64("H4sIAAAAAAACA8tXcE5MO7ySq0zBAAShtJGeKZBlBBZJUzAEsoy5AEFrUTEqAAAA").value_or("")}};
  for (const auto& [name, content] : forms) {
    SCOPED_TRACE(content);
    use_file(name, content);
    const Level level = load();
    EXPECT_EQ(floor_area(level), 2.5F);
    EXPECT_EQ(level.markers.at(0).name, "Caf\u00E9");
  }
}

TEST_F(Obj, AFileThatIsNotTheLevelSaysWhatItIs) {
  const std::array<std::string, 3> faults[] = {
      {"a.obj", "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n", "git lfs pull"},
      {"a.zip", "", "unpack it"},
      {"a.obj", "PK\x03\x04", "zip archive"},
      {"a.obj.gz", "\x1F\x8B\x08", "damaged or cut short"},
      {"a.obj", kSquare + "f 1 2 3\nv 0 0 1", "a.obj:7:1: error: this file is cut short"},
      {"a.obj", kSquare + "f 1/1/1 2/2/2 3/3", "cut short"},
      {"a.obj", "v 500000 0 4000000\n", "nearer to the origin"}};
  for (const auto& [name, content, words] : faults) {
    use_file(name, content);
    expect_fault({words});
  }
}

/// A slab 20 m square and 0.2 m thick with a house on it, as `place` moves each point.
template <class Place>
std::string yard(Place place) {
  std::string text;
  for (const auto& [low, high] : {std::pair<Vec3, Vec3>{{0, -0.2F, 0}, {20, 0, 20}}, {{4, 0, 4}, {9, 3, 9}}}) {
    for (int i = 0; i < 8; ++i) {
      const Vec3 at =
          place(Vec3{(i % 2 == 0 ? low : high).x, (i / 4 == 0 ? low : high).y, (i / 2 % 2 == 0 ? low : high).z});
      text += fmt::format("v {} {} {}\n", at.x, at.y, at.z);
    }
    text += "f -8 -7 -5 -6\nf -4 -2 -1 -3\nf -8 -4 -3 -7\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -3 -1 -5\n";
  }
  return text;
}

TEST_F(Obj, AMeshInAnotherFrameIsRefusedUntilTheTownSaysSo) {
  use_file("a.obj", yard([](Vec3 p) { return p; }));
  const Level clean = load();
  EXPECT_EQ(floors_at(clean, 5, 6), (Floors{0, 3}));

  use_file("a.obj", yard([](Vec3 p) { return Vec3{p.x, -p.z, p.y} * 100; }));
  expect_fault({"town.yaml:2:9", "`up: z`", "`scale: 0.01`", "walls 300 high", "unclear-level"});
  spec.up = {"z"};
  expect_fault({"`scale: 0.01`"});
  spec.scale = {0.01F};
  const Level mended = load();
  ASSERT_EQ(mended.triangles.size(), clean.triangles.size());
  for (std::size_t i = 0; i < clean.vertices.size(); ++i)
    EXPECT_LT(distance(mended.vertices[i], clean.vertices[i]), 1e-5);

  spec = {};
  use_file("a.obj", yard([](Vec3 p) { return Vec3{-p.x, p.y, p.z}; }));
  expect_fault({"face down", "`winding: clockwise`"});
  spec.winding = {"clockwise"};
  EXPECT_EQ(floors_at(load(), -5, 6), (Floors{0, 3}));
}

TEST_F(Obj, ADoubtfulFrameDrawsAWarningThatWritingTheDefaultSettles) {
  use_file("a.obj", "v 0 0 0\nv 0 0 3000\nv 4000 0 0\nf 1 2 3\n");
  expect_warning("doubtful-level", "4000 units across");
  spec.scale = {1};
  EXPECT_EQ(floor_area(load()), 6e6F);
  use_file("a.obj", yard([](Vec3 p) { return p; }));
  spec.up = {"z"};
  expect_warning("doubtful-level", "seems to be Y-up");
  spec = {};
  use_file("a.obj", kSquare + "v 0 3 0\nv 0 3 2\nv 2 3 2\nv 2 3 0\nf 1 2 3 4\nf 8 7 6 5\n");
  EXPECT_EQ(floors_at(load(), 1, 0.5F), Floors{0}) << "a room that is modelled from within";
  use_file("a.obj", kSquare + "v 0 1 0\nv 0 1 2\nv 2 1 2\nv 2 1 0\nf 1 2 3 4\nf 8 7 6 5\n");
  expect_fault({"if they are ceilings"});
  spec.winding = {"anticlockwise"};
  EXPECT_EQ(floors_at(load(), 1, 0.5F), Floors{0});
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
  use(replaced(kGltf, "a%20b.bin",
               "data:application/gltf-buffer;base64,"
               "AAAAAAAAAAAAAAAAAAAQQQAAAAAAAAAAAAAAQAAAEEEAAABAAAAAAAAAAEAAABBBAAAAQAAAAAAAAAAAAAAQQQAAAQACAAAAAgADAAE"
               "AAgAAAAMAAACAQAAAAAAAAIBA"));
  EXPECT_EQ(floor_area(load()), 4);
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

TEST_F(Gltf, WholeNumbersMayBeWrittenAsDecimals) {
  use(replaced(replaced(kGltf, R"("indices": 1)", R"("indices": 1.0)"), R"("byteOffset": 64)",
               R"("byteOffset": 6.4e1)"));
  EXPECT_EQ(floor_area(load()), 4);
}

TEST_F(Gltf, ItsBufferIsFoundAsWindowsWouldFindIt) {
  folder.write("Data/100%.bin", kBuffer);
  for (const char* uri : {R"(.\\data\\100%.BIN)", "DATA/100%25.bin", "a b.bin"}) {
    use(replaced(kGltf, "a%20b.bin", uri));
    EXPECT_EQ(floor_area(load()), 4) << uri;
  }
  use(replaced(kGltf, "a%20b.bin", "C:/Art/town.bin"));
  expect_fault({"a.gltf:2:", "is not on this machine"});
}

TEST_F(Gltf, PrimitivesThatShareVerticesAddOnlyThoseThatTheyUse) {
  use(replaced(kGltf, R"("count": 6)", R"("count": 3)"));
  EXPECT_EQ(load().vertices.size(), 3);
}

/// The same file with more accessors, numbered from 2, whose floats lie in a buffer of their own.
std::string with_floats(const std::string& accessors) {
  const std::string buffer = replaced(kGltf, R"("byteLength": 96})", R"("byteLength": 96}, {"uri": "more.bin"})");
  return replaced(replaced(buffer, R"("byteLength": 32})", R"("byteLength": 32}, {"buffer": 1, "byteLength": 256})"),
                  R"("count": 6})", R"("count": 6}, )" + accessors);
}

std::string floats(const std::string& type, int count, int first) {
  return fmt::format(R"({{"bufferView": 2, "componentType": 5126, "type": "{}", "count": {}, "byteOffset": {}}})", type,
                     count, first * 4);
}

std::string padded(std::vector<float> numbers) {
  numbers.resize(64);
  return bytes_of(numbers);
}

TEST_F(Gltf, InstancesArePlacedBeforeTheirNodeIs) {
  folder.write("more.bin", padded({0, 0, 0, 5, 1, 0, 1, 1, 1, -1, 1, 1}));
  const std::string node = R"({"mesh": 0, "scale": [2, 1, 1], "extensions": {"EXT_mesh_gpu_instancing":
    {"attributes": {"TRANSLATION": 2, "SCALE": 3}}}})";
  use(replaced(with_floats(floats("VEC3", 2, 0) + "," + floats("VEC3", 2, 6)), R"({"mesh": 0})", node));
  const Level level = load();
  EXPECT_EQ(floor_area(level), 16);
  EXPECT_EQ(floors_at(level, 6.5F, 1), Floors{1});
  const std::string many = R"({"componentType": 5126, "type": "VEC3", "count": 20000000})";
  use(replaced(with_floats(many + "," + many), R"({"mesh": 0})", node));
  expect_fault({"level-too-large", "counting every instance"});
}

TEST_F(Gltf, AMeshHasTheShapeOfItsDefaultMorphWeights) {
  folder.write("more.bin", padded({0, 4, 0, 0, 4, 0, 0, 4, 0, 0, 4, 0}));
  const std::string file = replaced(with_floats(floats("VEC3", 4, 0)), R"("indices": 1}])",
                                    R"("indices": 1, "targets": [{"POSITION": 2}]}], "weights": [0.5])");
  use(file);
  EXPECT_EQ(floors_at(load(), 1, 0.5F), Floors{2});
  use(replaced(file, R"({"mesh": 0})", R"({"mesh": 0, "weights": [0.25]})"));
  EXPECT_EQ(floors_at(load(), 1, 0.5F), Floors{1});
}

TEST_F(Gltf, ASkinnedMeshStandsWhereItsJointsPutIt) {
  folder.write("more.bin",
               padded({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}));
  const std::string file = with_floats(floats("MAT4", 1, 0) + "," + floats("VEC4", 4, 16) +
                                       R"(, {"componentType": 5121, "type": "VEC4", "count": 4})");
  use(replaced(replaced(file, R"("POSITION": 0)", R"("POSITION": 0, "WEIGHTS_0": 3, "JOINTS_0": 4)"), R"({"mesh": 0}])",
               R"({"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"translation": [0, 4, 0]}],
                  "skins": [{"joints": [1], "inverseBindMatrices": 2}])"));
  EXPECT_EQ(floors_at(load(), 1, 0.5F), Floors{3});
}

TEST_F(Gltf, NothingIsReadOutOfBounds) {
  const std::array<const char*, 3> faults[] = {
      {R"("count": 4)", R"("count": 5)", "a.gltf:4:15: error: this accessor reaches beyond"},
      {R"("count": 4)", R"("count": 3)", "the index 3"},
      {R"("count": 4)", R"("count": 4000000000000)", "level-too-large"},
      {R"("byteOffset": 64)", R"("byteOffset": 18446744073709551615)", "beyond its buffer"},
      {R"("byteLength": 96)", R"("byteLength": 97)", "cut short"},
      {R"("POSITION": 0)", R"("POSITION": 7)", "no accessor 7"},
      {R"("indices": 1)", R"("indices": "1")", "a.gltf:6:12: error: `indices` must be a whole number"},
      {R"("indices": 1)", R"("mode": 7)", "not a `mode`"},
      {R"("mesh": 0)", R"("mesh": 0, "rotation": [0, 0, 0, 0])", "all zeros"},
      {R"("accessors": [{"bufferView": 0,)", R"("extensionsUsed": ["KHR_draco_mesh_compression"], "accessors": [{)",
       "without compression"},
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
