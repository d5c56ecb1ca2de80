import itertools
import math

from support import ROOT, TownTest

TWO_FLOORS = """\
level:
  file: floors.obj
"""
# A yard of 30 by 20 m, and a roof of 8 by 8 m over it.
FLOORS = "".join(f"v {x} {y} {z}\n" for y, x0, x1, z0, z1 in [(1, -30, 0, -20, 0), (5, -20, -12, -14, -6)]
                 for x, z in [(x0, z0), (x0, z1), (x1, z1), (x1, z0)]) + "f 1 2 3 4\nf 5 6 7 8\n"


class Ground(TownTest):
    def pieces(self, *words):
        return self.json("ground", "town", *words)["maps"][0]["pieces"]

    def test_points_are_apart_clear_of_walls_and_joined(self):
        maps = self.json("ground", "town")["maps"]
        self.assertEqual([(each["id"], each["max"][0], len(each["pieces"])) for each in maps],
                         [("main", 40, 1), ("cellar", 8, 1), ("island", 4, 1)])
        piece, = maps[0]["pieces"]
        self.assertAlmostEqual(piece["area_m2"], 39.4 * 19.4 - 4.6 * 12.6, delta=20)
        self.assertEqual(len(piece["points"]), 6)
        self.assertGreater(min(math.dist(a, b) for a, b in itertools.combinations(piece["points"], 2)), 6)
        for x, _, z in piece["points"]:
            self.assertTrue(1 < x < 39 and 1 < z < 19 and not (17 < x < 23 and 3 < z < 17), (x, z))

    def test_a_wall_parts_the_pieces_and_the_larger_comes_first(self):
        self.write("town/town.yaml", "level: {size_m: [40, 20], boxes: [{min: [10, 0], max: [11, 20]}]}\n")
        self.write("town/npcs/people.yaml", "[]")
        east, west = self.pieces("--points", "3")
        self.assertEqual([x > 11 for x, _, _ in east["points"] + west["points"]], [True] * 3 + [False] * 3)

    def test_floors_over_each_other_are_told_apart_by_height(self):
        self.write("town/town.yaml", TWO_FLOORS)
        self.write("town/floors.obj", FLOORS)
        self.write("town/npcs/people.yaml", "[]")
        self.assertEqual([{y for _, y, _ in piece["points"]} for piece in self.pieces()], [{1}, {5}])
        self.assertRegex(self.burgh("ground", "town").stdout, r"\n +2 +5\d m² +5 m +\[-1[\d.]+, 5, -[\d.]+\]")

    def test_a_first_look_tells_what_the_level_lacks(self):
        self.write("bare/town.yaml", "level: {file: village.tmx}")
        self.write("bare/village.tmx", (ROOT / "examples/farm/maps/village.tmx").read_text(encoding="utf-8"))
        for words in (["ground", "bare"], ["map", "bare", "-o", "bare.svg"]):
            self.assertIn("[missing-tileset]", self.burgh(*words).stderr)
        self.assertNotRegex((self.folder / "bare.svg").read_text(encoding="utf-8"), "preferred|avoided")
        self.assertIn("Town: 0 residents", self.burgh("check", "bare").stdout)

    def test_near_keeps_to_a_square_of_one_map(self):
        piece, = self.pieces("--near", "30,10", "--radius", "2")
        self.assertEqual((piece["area_m2"], piece["min"], piece["max"]), (16, [28, 0, 8], [32, 0, 12]))
        self.assertTrue(all(28 <= x <= 32 and 8 <= z <= 12 for x, _, z in piece["points"]))
        self.assertEqual([each["id"] for each in self.json("ground", "town", "--near", "1,1", "--radius", "9", "--map", "cellar")["maps"]],
                         ["cellar"])
        self.assertIn("No ground there", self.burgh("ground", "town", "--near", "20,10", "--radius", "1").stdout)
        self.burgh("ground", "town", "--points", "0", status=2)
