"""The routes from which the studio draws a town. studio/test has the page's own tests."""

import json
import math
import os
import socket
import subprocess
import urllib.request

from serving import KEY, ROOT, ServerTest, wait_for

TOWN = """format: 1
facts: {flood: 0}
maps:
  main: {size_m: [60, 30], boxes: [{kind: house, min: [20, 2], max: [30, 8]}]}
  cellar: {size_m: [8, 6]}
links:
  hatch: {from: [5, 25], to: {map: cellar, at: [1, 1]}, open: not flood}
places:
  west: [5, 15]
  east: [55, 15]
  vats: {map: cellar, at: [5, 4]}
  bench: {at: [40, 25], tags: [bench]}
  fair: {at: [50, 25], exists: flood}
"""
PEOPLE = """- {id: carter, schedule: [{leave: "01:00", place: east, do: work}, {leave: "12:00", place: west}]}
- {id: brewer, schedule: [{leave: "01:00", place: vats}, {leave: "12:00", place: west}]}
- {id: idler, place: [35, 25], movement: free}
- {id: spy, place: [45, 5], hidden: true, movement: wander}
"""


def position_in(tracks, index, time_ms):
    """None while she is out of sight."""
    first = 0
    for resident, count in zip(tracks["residents"][::2], tracks["residents"][1::2]):
        keys = [tracks["keys"][8 * i:8 * i + 8] for i in range(first, first + count)]
        first += count
        begun = [key for key in keys if tracks["from_ms"] + key[0] <= time_ms]
        if resident == index and begun and begun[-1][7] >= 0:
            after_ms, x, _, z, east, south, *_ = begun[-1]
            walked_ms = time_ms - tracks["from_ms"] - after_ms
            return x / 100 + east * walked_ms / 1e6, z / 100 + south * walked_ms / 1e6
    return None


class StudioRoutes(ServerTest):
    def start(self, **options):
        self.write("quay/town.yaml", TOWN)
        self.write("quay/npcs/people.yaml", PEOPLE)
        self.server = self.serve("--start-ms", "0", town="quay", **options)
        self.ids = [her["id"] for her in self.server.get("/studio/roster")["residents"]]

    def test_tracks_agree_with_burgh_where_in_any_century(self):
        self.start()
        from_ms = 1_440_000 * 2_000_000 + 55_000
        tracks = {map: self.server.get("/studio/crowd", map=map, time_ms=from_ms, span_ms=40_000)
                  for map in ("main", "cellar")}
        maps = set()
        for time_ms in (from_ms, from_ms + 9_321, from_ms + 40_000):
            for her in self.json("where", "quay", "--ms", str(time_ms))["npcs"]:
                found = {map: position_in(each, self.ids.index(her["id"]), time_ms) for map, each in tracks.items()}
                self.assertLess(math.dist(found.pop(her["map"]), her["position"][::2]), 0.05, her)
                self.assertEqual(list(found.values()), [None])
                maps.add(her["map"])
        self.assertEqual(maps, {"main", "cellar"})
        near = self.server.get("/studio/crowd", time_ms=300_000, x=55, z=15, radius_m=2)
        self.assertEqual(near["residents"], [self.ids.index("carter"), 1])

    def test_bodies_go_round_a_cart_that_the_plan_goes_through(self):
        self.start()
        carter = self.ids.index("carter")
        plan = self.server.get("/studio/crowd", time_ms=68_000, span_ms=20_000)
        planned, walked = [], []
        for from_ms in range(68_000, 88_000, 2000):
            live = self.server.post("/studio/live", {"session": "a", "time_ms": from_ms, "span_ms": 2500,
                                                     "position": [30, 15], "carts": [{"position": [30, 15], "yaw": 0}]})
            for time_ms in range(from_ms + 400, from_ms + 2400, 100):
                planned.append(position_in(plan, carter, time_ms))
                walked.append(position_in(live, carter, time_ms))
        def is_in_cart(at):
            return abs(at[0] - 30) < 0.9 and abs(at[1] - 15) < 1.75
        self.assertTrue(any(map(is_in_cart, planned)))
        self.assertFalse(any(map(is_in_cart, walked)))
        self.assertGreater(walked[-1][0], 35)
        self.assertLess(max(map(math.dist, walked, walked[1:])), 0.3, "she never jumps between two requests")

    def test_a_day_and_its_reasons(self):
        self.start()
        day = self.server.get("/studio/day", npc_id="carter", day=2)
        self.assertEqual([(each["state"], each["place"], each["doing"]) for each in day["stretches"]],
                         [("stay", "west", None), ("walk", "east", None), ("stay", "east", "work"),
                          ("walk", "west", None), ("stay", "west", None)])
        self.assertEqual(day["stretches"][1]["from_ms"], 2 * 1_440_000 + 60_000)
        wishes = self.server.get("/studio/why", npc_id="idler", time_ms=900_000)["wishes"]
        self.assertEqual(sum(wish["chosen"] for wish in wishes), 1)
        self.assertIn("bench", [wish["name"] for wish in wishes])

    def test_a_way_minds_doors_and_the_clock_can_be_set(self):
        self.start()
        def way(start, end):
            return [point["map"] for point in self.server.post("/studio/way", {"from": start, "to": end})["points"]]
        roof, vats = {"position": [25, 5]}, {"position": [5, 4], "map": "cellar"}
        self.assertEqual(way(roof, vats)[-1], "cellar")
        self.server.post("/story/facts", {"set": {"flood": 1}})
        self.server.post("/studio/clock", {"time_ms": 9_000_000})
        self.assertEqual(way(roof, vats), [])
        self.assertEqual(way(vats, roof)[-1], "main")
        self.assertGreaterEqual(self.server.get("/world/objects", x=5, z=5)["server_time_ms"], 9_000_000)
        self.server.post("/studio/clock", {"time_ms": -9_000_000})
        self.assertLess(self.server.get("/story/facts")["time_ms"], -8_000_000)

    def test_a_trail_is_drawn_as_it_is_walked(self):
        self.write("quay/trails.yaml", "trails: {lane: {stops: [[15, 6], [35, 6]], wayfarers: [{id: nan, like: walker}]}}")
        self.write("quay/wayfarers.yaml", "templates: {walker: {movement: {kind: travel}}}")
        self.start()
        [trail] = self.server.get("/studio/map")["trails"]
        self.assertEqual([trail[0], trail[-1]], [[15, 0, 6], [35, 0, 6]])
        self.assertGreater(max(z for _, _, z in trail), 8, "it goes round the house")

    def test_a_token_is_told_of_nothing_hidden(self):
        self.start(key=KEY)
        token = self.server.post("/tokens", {"player": "ana"})["token"]
        def ids(path, key, **options):
            return {each["id"] for each in self.server.get(path, **options)[key]}
        self.assertEqual(set(self.ids) - ids("/studio/roster", "residents", token=token), {"spy"})
        self.assertEqual(ids("/studio/map", "places") - ids("/studio/map", "places", token=token), {"fair"})

    def test_bad_questions_are_refused(self):
        self.start()
        for status, path, query in ((400, "crowd", {"time_ms": 1.5}), (400, "crowd", {"span_ms": 600_001}),
                                    (400, "crowd", {"x": 1}), (404, "crowd", {"map": "moon"}),
                                    (404, "ground", {"map": "moon"}), (400, "day", {"npc_id": "carter"}),
                                    (400, "day", {"npc_id": "carter", "day": 10 ** 14}),
                                    (404, "why", {"npc_id": "nobody"}), (404, "page/other.js", {})):
            with self.subTest(path=path, query=query):
                self.server.get(f"/studio/{path}", status=status, **query)
        self.server.post("/studio/way", {"from": {"position": [1, 1]}}, status=400)
        self.server.post("/studio/live", {"session": "a", "time_ms": 0, "span_ms": 0, "position": [1, 1],
                                          "carts": [{"position": [1, 1], "yaw": 0}] * 33}, status=400)


class Demo(ServerTest):
    def test_it_opens_a_browser_on_saltmere_though_its_port_is_taken(self):
        taken = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(taken.close)
        opened = self.folder / "opened"
        self.write("browser", f'#!/bin/sh\necho "$1" >"{opened}"\n')
        (self.folder / "browser").chmod(0o755)
        env = {**os.environ, "BROWSER": str(self.folder / "browser"), "BURGH_DEMO_PORT": str(taken.getsockname()[1])}
        with subprocess.Popen([ROOT / "scripts/demo.sh"], env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True) as demo:
            try:
                address = demo.stdout.readline().split()[-1]
                wait_for(lambda: opened.exists() and opened.read_text().strip() == address)
                with urllib.request.urlopen(f"{address}/studio/town") as reply:
                    self.assertEqual(json.load(reply)["name"], "Saltmere")
            finally:
                demo.terminate()
            self.assertEqual(demo.wait(), 0)
