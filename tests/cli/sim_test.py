import math
import unittest

from support import TownTest, strict_json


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

    def test_wrong_usage(self):
        for words in (["--solid", "1,2,3"], ["--solid", "1,2,0,4"], ["--radius", "5"], ["--every", "0"], ["--observer", "x"]):
            self.assertIn(words[0], self.burgh("sim", "town", "--for", "1", *words, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
