"""Burgh's towns on the routes, and actors made into towns."""

import math
import random

import model
from actors import EXAMPLE, EXAMPLE_MS, ActorTest, actor, entry, wait_for


def in_region(position, origin=(0, 256, 22)):
    return origin[0] + position[0], origin[1] - position[2], origin[2] + position[1]


class ServedTown(ActorTest):
    def odile(self, ms, *words, region="main"):
        return self.shift("Odile", *words, top="town", region=region, ms=ms)

    def test_her_walks_are_gotos_along_her_route(self):
        reply = self.odile(270_000)  # 04:30, and she must be at the bakery by six.
        self.assertEqual((reply["tstring"], reply["shift_type"], reply["shift_sleep"]), ("04:30:00", "sleep", True))
        waking_ms = 270_000 + 1000 * reply["next_in"]
        self.assertTrue(self.odile(waking_ms - 1000)["shift_sleep"])
        reply = self.odile(waking_ms)
        route = self.json("route", "town", "odile", "--ms", str(waking_ms), "--for", "60")["npcs"][0]["wander"]
        corners = [model.numbers(reply["pos"])] + [model.numbers(each[5:]) for each in reply["actions"] if each.startswith("goto|")]
        self.assertGreater(len(corners), 3)
        for corner, point in zip(corners, route[:-1], strict=True):
            self.assertLess(math.dist(corner, in_region(point[1:])), 0.02)
        self.assertEqual(reply["actions"][-1], "waituntil|" + reply["nextshiftstart"])
        self.assertEqual([self.odile(400_000)[key] for key in ("shift_type", "outfit", "pos", "zone")],
                         ["work", "apron", "<4,246,22>", ["square"]])

    def test_a_walk_is_cut_to_fit_and_goes_on_from_there(self):
        self.write("town/npcs/guard.yaml", "place: [2, 2]\nmovement: {kind: patrol, waypoints: [[0, 0], [3, 0], [3, 3]], pause_s: 1}")
        whole = self.shift("guard", top="town", region="main", ms=0)
        for most in (2048, 900, 800):
            done = self.burgh("opensim", "shift", "town", "--region", "main", "--npc", "guard", "--ms", "0", "--max-bytes", str(most))
            self.assertLessEqual(len(done.stdout.strip()), most)
        part = self.shift("guard", "--max-bytes", "800", top="town", region="main", ms=0)
        self.assertEqual(part["actions"][:-1], whole["actions"][:len(part["actions"]) - 1])
        self.assertLess(part["next_in"], whole["next_in"])

    def test_each_map_is_a_region(self):
        self.write("town/opensim.yaml", 'regions: {Deep Down: {map: cellar, origin: "<100,100,5>"}}')
        self.assertEqual(self.odile(800_000)["shift_type"], "despawn")
        self.assertEqual(self.odile(800_000, region="deep down")["pos"], "<105,96,5>")
        self.assertEqual([row["npc"] for row in self.ask("roster", top="town", region="Testing", ms=800_000)["actors"]], ["Statue"])
        self.assertIn("no region", self.shift("Odile", top="town", region="Elsewhere", status=1)["message"])

    def test_the_server_follows_overrides_and_patches(self):
        server = self.serve("town", ms=400_000)

        def names():
            return [row["npc"] for row in server.get("/opensim/roster", region="main")["actors"]]
        self.assertEqual(names(), ["Odile", "Statue"])
        server.post("/story/overrides", {"npc_id": "odile", "order": "absent"}, status=204)
        self.assertEqual(names(), ["Statue"])
        self.write("town/npcs/twins.yaml", "{id: twin, name: A twin, count: 2, place: bakery}")
        wait_for(lambda: names() == ["Statue", "twin-1", "twin-2"])


class Import(ActorTest):
    def test_the_town_keeps_the_actors_hours_places_and_clothes(self):
        self.assertIn("leaves out this entry's say", self.burgh("opensim", "import", EXAMPLE, "made", "--ms", str(EXAMPLE_MS)).stderr)
        self.assertEqual([found for found in self.json("check", "made")["diagnostics"] if found["severity"] == "error"], [])
        self.burgh("build", "made", "-o", "made/made.burgh")
        for later_s in range(0, 28_800, 2400):
            ms = EXAMPLE_MS + 1000 * later_s
            was, now = (self.shift("Mara Quill", top=top, region="Saltmere", ms=ms) for top in (EXAMPLE, "made/made.burgh"))
            keys = ["tstring", "shift_sleep", "outfit", "auuid", "iuuid", "walk", "stand", "gender"]
            keys += ["pos", "rot"] if was["shift_type"] == "market" else []
            self.assertEqual({key: now[key] for key in keys}, {key: was[key] for key in keys})
        for later_s in (0, 14_400):
            was, now = (self.ask("friends", "--npc", "Mara Quill", top=top, region="Saltmere", ms=EXAMPLE_MS + 1000 * later_s)
                        for top in (EXAMPLE, "made/made.burgh"))
            self.assertEqual((now["acq"], now["frs"]), (was["acq"], was["frs"]))
        self.assertIn("at dusk", self.burgh("talk", "made", "old_tom", stdin=b"tide\n").stdout)
        self.assertIn("there already", self.burgh("opensim", "import", EXAMPLE, "made", status=1).stderr)

    def test_any_actors_make_a_town_that_builds(self):
        chance = random.Random(1)
        self.add(*(model.random_actor(chance, f"Actor: {number}") for number in range(12)))
        self.add(actor("Actor: 1", entry("00:00", pos="<300,0,500>"), entry("00:00:01", pos="<-5,9,22>")), region="Côte & Co")
        self.assertIn("no time for", self.burgh("opensim", "import", "src", "made").stderr)
        self.assertEqual(len(self.json("where", "made", "--ms", "0")["npcs"]), 13)
