"""The service against model.py. BURGH_SEEDS tries more sets of actors."""

import datetime
import os
import random
import zoneinfo

import model
from actors import ActorTest

DAYS = {"spring forward": (2026, 3, 8), "fall back": (2026, 11, 1), "the eve of each": (2026, 3, 7), "and": (2026, 10, 31),
        "leap day": (2028, 2, 29), "New Year's Eve": (2026, 12, 31), "a long year's last day": (2028, 12, 31),
        "New Year": (2027, 1, 1), "London springs forward": (2026, 3, 28), "spring after 2037": (2041, 3, 10),
        "summer after 2037": (2038, 7, 4), "fall after 2037": (2100, 11, 7), "summer long after": (2500, 7, 1)}


def midnight(day, zone="America/Los_Angeles"):
    return int(datetime.datetime(*day, tzinfo=zoneinfo.ZoneInfo(zone)).timestamp())


class SlowModel(ActorTest):
    def cast(self, seed, count):
        self.chance = random.Random(seed)
        self.actors = [model.random_actor(self.chance, f"Actor {number:02} of Many") for number in range(count)]
        self.add(*self.actors)

    def agree(self, reply, each, unix_s, **settings):
        self.assertEqual({**reply, "rot": model.numbers(reply["rot"])}, model.shift(each, unix_s, **settings), (unix_s, each))

    def test_every_frames_edge_on_the_awkward_days(self):
        for seed in range(int(os.environ.get("BURGH_SEEDS", 1))):
            self.cast(seed, 8)
            for name, day in DAYS.items():
                with self.subTest(seed=seed, day=name):
                    server = self.serve(ms=1000 * (midnight(day) + 43_200))
                    self.agree_all_day(server, day)
                    server.stop()

    def agree_all_day(self, server, day):
        edges = [edge + step for edge in range(0, 86_401, 14_400) for step in (-1, 0) if 0 <= edge + step < 86_400]
        for each in self.actors:
            starts = [14_400 * self.chance.randrange(6) + model.seconds(entry["start"]) // 6 + step
                      for entry in self.chance.choice(each["cycle"])["entries"] for step in (0, 1)]
            for wall_s in edges + [start % 86_400 for start in starts]:
                # Of an hour that comes twice, `time` means the one nearer to now, which is noon.
                shown = datetime.datetime(*day) + datetime.timedelta(seconds=wall_s)
                unix_s = int(shown.replace(tzinfo=zoneinfo.ZoneInfo("America/Los_Angeles"), fold=1).timestamp())
                if model.local(unix_s, "America/Los_Angeles").replace(tzinfo=None) == shown:
                    self.agree(server.get("/opensim/shift", region="R", npc=each["name"], time=wall_s + 0.75), each, unix_s)

    def test_the_hours_round_a_change_of_the_clocks(self):
        self.cast(100, 4)
        for day in (DAYS["spring forward"], DAYS["fall back"], DAYS["fall after 2037"]):
            for since_s in (1800, 3600, 5400, 7199, 7200, 9000, 10_800):
                for each in self.chance.sample(self.actors, 2):
                    unix_s = midnight(day) + since_s
                    self.agree(self.shift(each["name"], ms=1000 * unix_s + 999), each, unix_s)

    def test_other_zones_frames_and_counts(self):
        self.cast(200, 4)
        for zone, frame_s, endless in (("Europe/Berlin", 7200, True), ("Australia/Lord_Howe", 86_400, False),
                                       ("America/Los_Angeles", 14_400, True)):
            self.write("src/opensim.yaml", f"zone: {zone}\nframe_s: {frame_s}\nclock: {'endless' if endless else 'yearly'}\n")
            for day in ((2026, 3, 29), (2026, 12, 31), (2027, 1, 1)):
                for each in self.actors:
                    unix_s = midnight(day, zone) + self.chance.randrange(86_400)
                    self.agree(self.shift(each["name"], ms=1000 * unix_s), each, unix_s, zone=zone, frame_s=frame_s, endless=endless)

    def test_friends_and_the_roster(self):
        self.cast(300, 30)
        start_s = midnight((2026, 6, 1))
        server = self.serve(ms=1000 * start_s)
        for wall_s in self.chance.sample(range(86_400), 8):
            replies = [model.shift(each, start_s + wall_s) for each in self.actors]
            for each, reply in list(zip(self.actors, replies))[:6]:
                self.assertEqual(server.get("/opensim/friends", region="R", npc=each["name"], time=wall_s), model.friends(each, reply))
            for avatars, zones in ((1, None), (3, ["dock"]), (1, []), (0, None)):
                query = {"region": "R", "time": wall_s, "avatars": avatars, **({} if zones is None else {"zones": ",".join(zones)})}
                pages = [server.get("/opensim/roster", **query)]
                while "next" in pages[-1]:
                    pages.append(server.get("/opensim/roster", **query, **{"from": pages[-1]["next"]}))
                rows = [row for page in pages for row in page["actors"]]
                expected = model.roster(replies, avatars, zones)
                self.assertEqual(([row["npc"] for row in rows], [name for page in pages for name in page["keep"]]), expected)
                for row in rows:
                    whole = next(reply for reply in replies if reply["npc"] == row["npc"])
                    self.assertLessEqual({**row, "rot": model.numbers(row["rot"])}.items(), whole.items())
                last_s = start_s + wall_s + min(page["next_in"] for page in pages) - 1
                self.assertEqual(model.roster([model.shift(each, last_s) for each in self.actors], avatars, zones), expected)
