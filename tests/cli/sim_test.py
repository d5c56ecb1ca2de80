import math
import unittest

from support import TALK, TownTest, strict_json


class SimTest(TownTest):
    def samples(self, *words):
        done = self.burgh("sim", "town", "--time", "21:00", "--json", *words)
        return [strict_json(line) for line in done.stdout.splitlines()]

    def test_a_sample_has_the_shape_of_where(self):
        samples = self.samples("--for", "70", "--every", "7000")
        self.assertEqual([s["time_ms"] - samples[0]["time_ms"] for s in samples], list(range(0, 70001, 7000)))
        for sample in samples:
            where = self.json("where", "town", "--ms", str(sample["time_ms"]))
            self.assertEqual(list(sample), [*where, "events"])
            for body, plan in zip(sample["npcs"], where["npcs"], strict=True):
                self.assertEqual(list(body), list(plan))
                self.assertLess(math.dist(body["position"], plan["position"]), 0.8)
        self.assertEqual([samples[-1]["npcs"][0][key] for key in ("place", "doing", "activity")], ["cottage", "sleep", "dwell"])
        kinds = [event["type"] for sample in samples for event in sample["events"]]
        self.assertEqual(kinds, ["spawn", "spawn", "activity", "warp", "activity", "arrive"])

    def test_solids_and_observers(self):
        barred = ("--for", "70", "--every", "10000", "--solid", "26,10,1,21")
        samples = self.samples(*barred)
        self.assertLess(samples[-1]["npcs"][0]["position"][0], 25.21)
        self.assertEqual(samples, self.samples(*barred, "--workers", "3"))
        self.assertIn("Odile got stuck", self.burgh("sim", "town", "--time", "21:00", *barred).stdout)
        near = self.samples("--for", "1", "--observer", "33,3", "--radius", "5")
        self.assertEqual([event["id"] for event in near[0]["events"]], ["statue"])

    def test_a_dropped_pile_reaches_the_shop(self):
        self.write("town/npcs/grocer.yaml", 'place: [10, 18]\ntags: ["shop:general"]')
        self.write("town/trails.yaml", "trails: {lane: {stops: [[2, 2], [16, 2]], wayfarers: [{id: tam}]}}")
        words = ("--for", "40", "--observer", "8,8", "--drop", "8,4:sword=30,rope=2.5", "--drop", "30,18")
        samples = self.samples(*words)
        self.assertEqual([[pile["finder"] for pile in samples[i]["loot"]] for i in (0, -1)], [["tam", None], [None]])
        self.assertEqual(samples[-1]["stock"], [{"shop": "grocer", "items": [
            {"id": "rope", "price": 5, "count": 1}, {"id": "sword", "price": 60, "count": 1}]}])
        told = self.burgh("sim", "town", "--time", "21:00", *words).stdout
        for line in ("pile 2 (1 goods at 10) lies at", "Tam picked up pile 1, to take it to Grocer",
                     "Tam brought pile 1 to Grocer, who now offers 1 rope at 5, 1 sword at 60"):
            self.assertEqual(told.count(line), 1, told)
        for given, status in (("8", 2), ("8,4:", 2), ("8,4:sword", 2), ("8,4:=1", 2), ("8,4:a=-1", 2), ("20,10", 1)):
            self.assertIn("--drop", self.burgh("sim", "town", "--for", "1", "--drop", given, status=status).stderr)

    def test_what_an_observer_hears(self):
        self.write("town/talk/odile.talk", TALK + "== @hail hi\nif: game.fame\n- Hail!\n== @bark b\non: event bell\n- Hark!")
        scene = ("--time", "08:00", "--for", "40", "--observer", "4,12", "--observer", "8,10", "--game", "fame=2",
                 "--event", "bell@1.5", "--talk", "odile@2", "--walk", "4,17", "--walk", "17,18", "--walk", "36,18")

        def heard(*words):
            lines = self.burgh("sim", "town", *scene, "--heard", "--json", *words).stdout.splitlines()
            return [(speech["player"], speech["kind"], speech["text"]) for speech in map(strict_json, lines)]

        self.assertEqual(heard(), [("player1", "hail", "Hail!"), ("player2", "hail", "Hail!"),
                                   ("player1", "bark", "Hark!"), ("player2", "bark", "Hark!"),
                                   ("player1", "answer", "Morning. The bread is warm."),
                                   ("player1", "goodbye", "Goodbye.")])
        self.assertEqual([kind for player, kind, _ in heard("--mute", "odile") if player == "player1"], ["answer", "goodbye"])
        samples = self.burgh("sim", "town", *scene, "--every", "7777", "--json").stdout.splitlines()
        self.assertEqual([speech["text"] for line in samples for speech in strict_json(line)["heard"]],
                         [text for _, _, text in heard()])
        self.assertIn("08:00:00 player1 hail     Odile: Hail!", self.burgh("sim", "town", *scene).stdout)

    def test_wrong_usage(self):
        for words in (["--heard"], ["--event", "bell@soon", "--observer", "1,1"], ["--flag", "a=b", "--observer", "1,1"],
                      ["--flag", "game.fame=2", "--observer", "1,1"], ["--game", "fame", "--observer", "1,1"]):
            self.assertIn(words[0], self.burgh("sim", "town", "--for", "1", *words, status=2).stderr)
        for words in (["--solid", "1,2,3"], ["--solid", "1,2,0,4"], ["--radius", "5"], ["--every", "0"], ["--observer", "x"]):
            self.assertIn(words[0], self.burgh("sim", "town", "--for", "1", *words, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
