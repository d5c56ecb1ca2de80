import math
import time

from support import TownTest, strict_json


class Where(TownTest):
    def test_gives_the_clock_and_everyone(self):
        answer = self.json("where", "town", "--time", "08:30", "--day", "2")
        self.assertEqual((answer["time_ms"], answer["day"], answer["clock"]), (2 * 1_440_000 + 510_000, 2, "08:30:00"))
        odile, statue = answer["npcs"]
        expected = {"id": "odile", "present": True, "map": "main", "position": [4, 0, 10], "activity": "dwell",
                    "doing": "work", "place": "bakery", "outfit": "apron", "profile": None, "off_duty": False,
                    "keepalive": False, "zones": ["square"],
                    "fixed_place": {"id": "bakery", "map": "main", "position": [4, 0, 10]}}
        self.assertEqual({key: odile[key] for key in expected}, expected)
        self.assertGreater(odile["next_change_ms"], answer["time_ms"])
        self.assertEqual((statue["activity"], statue["place"], statue["next_change_ms"]), ("idle", None, None))

    def test_takes_negative_times(self):
        answer = self.json("where", "town", "--ms", "-60000")
        self.assertEqual((answer["day"], answer["clock"]), (-1, "23:00:00"))
        self.assertEqual(self.json("where", "town", "--day", "-1", "--time", "11pm"), answer)

    def test_the_default_is_now(self):
        before_ms = int(time.time() * 1000)
        self.assertTrue(before_ms <= self.json("where", "town")["time_ms"] <= time.time() * 1000)

    def test_an_unknown_resident_gets_a_hint(self):
        self.assertIn('did you mean "odile"', self.json("where", "town", "odlie", status=1)["error"]["message"])

    def test_near_keeps_to_one_map(self):
        def near(*words):
            return [npc["id"] for npc in self.json("where", "town", "--time", "13:00", "--radius", "5", *words)["npcs"]]

        self.assertEqual(near("--near", "5,4"), [])
        self.assertEqual(near("--near", "5,4", "--map", "cellar"), ["odile"])
        self.assertEqual(near("--near", "30,-1"), ["statue"])
        self.assertEqual(near("--near", "36,12", "--soon", "600"), ["odile"])

    def test_speaks_to_people_without_json(self):
        self.assertRegex(self.burgh("where", "town", "--time", "8am").stdout, r"odile +Odile +at bakery +work +main \[4.0, 10.0\]")


class Why(TownTest):
    def test_gives_the_scores_with_the_chosen_first(self):
        self.write("town/npcs/idler.yaml", "place: bakery\nmovement: free\ntraits: {haste: 0.25}\n")
        answer = self.json("why", "town", "idler", "--time", "03:00")
        self.assertEqual((answer["free"], answer["traits"]["haste"]), (True, 0.25))
        home, stroll = answer["options"]
        self.assertEqual((home["kind"], home["id"], home["chosen"]), ("home", "bakery", True))
        self.assertEqual((stroll["kind"], stroll["id"], stroll["chosen"]), ("stroll", None, False))
        self.assertAlmostEqual(home["score"], home["appeal"] * home["chance"], places=5)
        self.assertRegex(self.burgh("why", "town", "idler", "--time", "03:00").stdout, r"home +bakery .* chosen")

    def test_says_so_when_she_is_not_free(self):
        answer = self.json("why", "town", "odile", "--time", "09:00")
        self.assertEqual((answer["free"], answer["options"], answer["until_ms"]), (False, [], None))
        self.assertIn("not free time", self.burgh("why", "town", "odile", "--time", "09:00").stdout)
        self.burgh("why", "town", status=2)


class Route(TownTest):
    def test_covers_the_span_and_agrees_with_where(self):
        [odile] = self.json("route", "town", "odile", "--ms", "0", "--for", "1440.5")["npcs"]
        points = odile["wander"]
        self.assertEqual((points[0][0], points[-1][0]), (0, 1_440_500))
        self.assertEqual([name for _, name in odile["maps"]], ["main", "cellar", "main"])
        for time_ms, *position in points:
            [npc] = self.json("where", "town", "odile", "--ms", str(time_ms))["npcs"]
            self.assertLess(math.dist(npc["position"], position), 0.01)
            self.assertEqual(npc["map"], [name for since_ms, name in odile["maps"] if since_ms <= time_ms][-1])


class Path(TownTest):
    def test_open_ground_is_one_segment(self):
        path = self.json("path", "town", "--from", "1,1", "--to", "4,0,5")
        self.assertEqual((path["found"], path["length_m"], path["points"]), (True, 5, [[1, 0, 1], [4, 0, 5]]))

    def test_goes_through_links(self):
        path = self.json("path", "town", "--from", "4,10", "--to", "5,4", "--to-map", "cellar")
        self.assertEqual((path["length_m"], path["maps"][-1], path["links"].count("hatch")), (11, "cellar", 1))

    def test_no_way_is_an_answer(self):
        for goal in [["20,10"], ["-30,-.5"], ["2,2", "--to-map", "island"]]:
            path = self.json("path", "town", "--from", "1,1", "--to", *goal)
            self.assertEqual((path["found"], path["points"]), (False, []))

    def test_an_unknown_map_gets_a_hint(self):
        done = self.burgh("path", "town", "--from", "1,1", "--to", "2,2", "--map", "celar", status=1)
        self.assertIn('did you mean "cellar"', done.stderr)


class Talk(TownTest):
    def talk(self, lines):
        done = self.burgh("talk", "town", "odile", "--time", "20:30", "--json", stdin=lines)
        return [strict_json(line) for line in done.stdout.splitlines()]

    def test_greets_and_answers(self):
        hello, bread = self.talk(b"any bread?\r\n")
        self.assertEqual((hello["kind"], hello["topic"], hello["text"]), ("greeting", None, "Morning. The bread is warm."))
        self.assertEqual(hello["links"], [{"start": 13, "end": 18, "topic": "bread"}])
        self.assertEqual((bread["kind"], bread["topic"], bread["match"]), ("answer", "bread", "exact"))
        self.assertEqual([(beat["text"], beat["speaker"]) for beat in bread["beats"]], [("Rye today.", "odile")])

    def test_wait_moves_the_clock_and_prints_nothing(self):
        self.assertEqual([reply["text"] for reply in self.talk(b"bread\n/wait 60\nbread")[1:]], ["Rye today.", "None until five."])

    def test_choose_takes_an_option(self):
        [option] = [option for option in self.talk(b"")[0]["options"] if option["label"].lower() == "bread"]
        self.assertEqual(self.talk(f"/choose {option['id']}\n".encode())[1]["topic"], "bread")

    def test_every_other_line_gets_one_reply(self):
        lines = [b"", b"\xff\x00\"\\", b"x" * 100_000, b"/wait soon", b"/choose nothing", b"goodbye", b"bread"]
        replies = self.talk(b"\n".join(lines) + b"\n")
        self.assertEqual(len(replies), 1 + len(lines))
        self.assertEqual([reply["kind"] for reply in replies[-2:]], ["goodbye", "answer"])
