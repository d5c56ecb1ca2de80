"""Two servers on one database."""

import contextlib
import os
import shutil
import signal
import time

from serving import wait_for
from stored_town import PEOPLE, change_flags, flags, in_parallel, is_standing, line, people, say, start


@contextlib.contextmanager
def paused(server):
    server.process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, server.process.pid, os.WSTOPPED)  # Its threads run on for a moment after the signal.
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


class ReplicaCases:
    def expect_same_routes(self, first, second):
        one, other = people(first)["guard"], people(second)["guard"]
        # Each was asked at its own moment, so only the ends may differ.
        from_ms = max(npc["wander"][0][0] for npc in (one, other))
        until_ms = min(npc["wander"][-1][0] for npc in (one, other))
        turns = [[point for point in npc["wander"] if from_ms < point[0] < until_ms] for npc in (one, other)]
        self.assertGreater(len(turns[0]), 10)
        self.assertEqual(*turns)

    def test_any_replica_serves_the_next_line(self):
        servers = [self.replica(), self.replica()]
        reply = start(servers[1])
        heard = []
        for number, text in enumerate(["buy", "yes", "gift", "gift", "storm"]):
            reply = say(servers[number % 2], reply, text)
            heard.append(reply["text"])
        self.assertEqual(heard, ["Will you take one?", "Here.", "Take this.", "You have had it.", "Here it comes."])
        self.assertEqual(servers[1].get("/story/facts")["facts"]["rain"], 1)

    def test_a_pause_shows_on_the_other_at_once_and_routes_stay_identical(self):
        first, second = self.replica(), self.replica()
        self.expect_same_routes(first, second)
        self.assertFalse(people(second, player="ana")["guard"]["met"])
        waits = []
        for _ in range(5):
            flags(second)  # This puts off its next idle look by a second.
            start(first, "guard")
            began = time.monotonic()
            wait_for(lambda: is_standing(people(second)["guard"]))
            waits.append(time.monotonic() - began)
            self.assertEqual(people(second)["guard"]["position"], people(first)["guard"]["position"])
            second.call("DELETE", "/story/dialogue", player="ana", status=204)
            wait_for(lambda: not is_standing(people(first)["guard"]))
        # Without notices, each would wait for the look that an idle replica takes every second.
        self.assertLess(min(waits), 0.5)
        self.assertTrue(people(second, player="ana")["guard"]["met"])
        self.expect_same_routes(first, second)
        self.expect_same_routes(first, self.replica())

    def test_she_waits_for_every_player_on_either_replica(self):
        servers = [self.replica(), self.replica()]
        players = [f"p{number}" for number in range(16)]
        in_parallel(lambda number: start(servers[number % 2], "guard", players[number]), range(16))
        for last in (players[5], players[10]):
            others = [player for player in players if player not in (players[5], players[10])]
            in_parallel(lambda player: servers[len(player) % 2].call("DELETE", "/story/dialogue", player=player,
                                                                     status=204), others)
            flags(servers[0])  # It has now caught up.
            self.assertTrue(is_standing(people(servers[0])["guard"]))
            servers[1].call("DELETE", "/story/dialogue", player=last, status=204)
        wait_for(lambda: not is_standing(people(servers[0])["guard"]))

    def test_racing_writers_lose_nothing(self):
        servers = [self.replica(), self.replica()]
        now_ms = servers[0].get("/story/facts")["time_ms"]

        def write(number):
            server = servers[number % 2]
            change_flags(server, add={"count": 1}, set={f"own{number}": 1})
            change_flags(server, add={"passing": 1}, until_ms=now_ms + 3_600_000)
            server.post("/story/facts", {"set": {"fair": number}, "from_ms": now_ms + 600_000 + number})

        in_parallel(write, range(60))
        for server in (*servers, self.replica()):
            self.assertEqual(flags(server), {"count": 60, "passing": 60, **{f"own{n}": 1 for n in range(60)}})
        history = [servers[0].get("/story/facts", time_ms=now_ms + 600_000 + n)["facts"]["fair"] for n in range(60)]
        self.assertEqual(history, list(range(60)))

    def test_one_players_racing_lines_act_once(self):
        servers = [self.replica(), self.replica()]
        reply = start(servers[0])
        for _ in range(10):
            replies = in_parallel(lambda server, after=reply: say(server, after, "bread"), servers * 3)
            self.assertEqual(replies, [replies[0]] * 6)
            reply = replies[0]
        self.assertEqual(flags(servers[1]), {"loaves": 10})
        bodies = [line(reply, "gift"), line(reply, "mill")]
        raced = in_parallel(lambda n: servers[n].request("POST", "/story/dialogue/say", bodies[n]), range(2))
        self.assertEqual(sorted(each.status for each in raced), [200, 409])

    def test_a_replica_that_the_journal_has_left_behind_reads_everything(self):
        first, second = self.replica(), self.replica()
        self.assertEqual(flags(second), {})
        with paused(second):
            start(first, "guard")
            for _ in range(600):
                change_flags(first, "bo", add={"count": 1})
            self.assertLess(int(self.db.sql("SELECT count(*) FROM burgh_journal")[0][0]), 600)
        wait_for(lambda: is_standing(people(second)["guard"]))
        self.assertTrue(second.get("/story/dialogue", player="ana")["open"])

    def test_replicas_change_pack_at_the_same_moment(self):
        shutil.copytree(self.folder / "market", self.folder / "copy")
        towns = ("market", "copy")
        servers = [self.replica("--hold-packs", town=town) for town in towns]
        reply = say(servers[0], start(servers[0]), "buy")
        old = servers[0].get("/town/pack")["pack"]
        for town in towns:
            self.write(f"{town}/npcs/people.yaml", PEOPLE + "- {id: statue, place: [12, 25]}\n")
        new, same = (wait_for(lambda server=server: server.get("/town/pack")["waiting"]) for server in servers)
        self.assertEqual(new, same)
        servers[0].post("/town/pack", {"pack": "0123456789abcdef"}, status=409)
        self.assertEqual([server.get("/town/pack")["pack"] for server in servers], [old, old])

        at_ms = servers[0].get("/story/facts")["time_ms"] + 2000
        servers[0].post("/town/pack", {"pack": new, "at_ms": at_ms})
        seen = set()
        while not {(0, True), (1, True)} <= seen:
            for number, server in enumerate(servers):
                objects = server.get("/world/objects", x=10, y=0, z=25)
                is_new = "statue" in [npc["id"] for npc in objects["npcs"]]
                self.assertEqual(is_new, objects["server_time_ms"] >= at_ms)
                seen.add((number, is_new))
        self.assertEqual(len(seen), 4)
        self.assertEqual(say(servers[1], reply, "yes")["text"], "Here.")
        for server in servers:
            wait_for(lambda server=server: server.get("/town/pack") == {"pack": new, "waiting": None,
                                                                       "order": {"pack": new, "at_ms": at_ms}})

    def test_an_order_is_called_off_and_a_late_pack_is_used_when_it_comes(self):
        shutil.copytree(self.folder / "market", self.folder / "copy")
        first, late = self.replica("--hold-packs"), self.replica("--hold-packs", town="copy")
        changed = PEOPLE + "- {id: statue, place: [12, 25]}\n"
        self.write("market/npcs/people.yaml", changed)
        new = wait_for(lambda: first.get("/town/pack")["waiting"])
        at_ms = first.get("/story/facts")["time_ms"] + 1500
        old = first.post("/town/pack", {"pack": new, "at_ms": at_ms})["pack"]
        late.post("/town/pack", {"pack": old})
        wait_for(lambda: first.get("/story/facts")["time_ms"] > at_ms)
        self.assertNotIn("statue", people(first))

        first.post("/town/pack", {"pack": new, "at_ms": 0})
        self.assertIn("statue", people(first))
        self.assertNotIn("statue", people(late))
        self.write("copy/npcs/people.yaml", changed)
        wait_for(lambda: "statue" in people(late))

    def test_a_goodbye_on_a_replica_whose_clock_is_behind_still_lets_her_go(self):
        first = self.replica()
        behind = self.replica("--start-ms", first.get("/story/facts")["time_ms"] - 500)
        start(first, "guard")
        behind.call("DELETE", "/story/dialogue", player="ana", status=204)
        wait_for(lambda: not is_standing(people(first)["guard"]))
