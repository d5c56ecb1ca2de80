"""Crashes, failing databases and schemas."""

import http.client
import itertools
import json
import os
import random
import re
import signal
import threading
import time

from serving import ROOT, wait_for
from stored_town import change_flags, flags, in_parallel, is_standing, people, say, start

FIXTURE_MS = 1_700_000_000_000


def resident_kb(server):
    with open(f"/proc/{server.process.pid}/status", encoding="ascii") as status:
        return int(re.search(r"RssAnon:\s*(\d+)", status.read())[1])


def post_all(server, path, bodies):
    """On one connection, for as long as the server lasts. Yields each body that is acknowledged."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        for body in bodies:
            connection.request("POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"})
            reply = connection.getresponse()
            reply.read()
            if reply.status == 200:
                yield body
    except (OSError, http.client.HTTPException):
        return
    finally:
        connection.close()


class DurabilityCases:
    def test_a_hundred_kills_lose_no_acknowledged_flag(self):
        self.burgh("build", "market", "-o", "market.burgh")
        acknowledged = {f"p{number}": [] for number in range(4)}
        names = itertools.count()

        def keep_writing(server, player, writing):
            bodies = ({"player": player, "set": {f"f{name}": 1}, "add": {"count": 1}} for name in names)
            for body in post_all(server, "/story/flags", bodies):
                acknowledged[player].extend(body["set"])
                writing.set()

        for _ in range(100):
            server, writing = self.replica(town="market.burgh"), threading.Event()
            writers = [threading.Thread(target=keep_writing, args=(server, player, writing)) for player in acknowledged]
            for writer in writers:
                writer.start()
            self.assertTrue(writing.wait(20))
            time.sleep(random.random() * 0.01)
            server.stop(signal.SIGKILL)
            for writer in writers:
                writer.join()
        server = self.replica()
        for player, wanted in acknowledged.items():
            stored = flags(server, player)
            self.assertEqual(set(wanted) - set(stored), set())
            self.assertEqual(stored.pop("count"), len(stored), "a request was half done")

    def expect_a_spell_of_503(self, server, failing):
        reply = say(server, start(server, "guard"), "bread")
        with failing:
            self.assertEqual(say(server, reply, "storm", status=503)["error"]["code"], "store-unavailable")
            self.assertTrue(is_standing(people(server)["guard"]))
            self.assertIn("guard", people(server, player="stranger"))
        wait_for(lambda: server.request("POST", "/story/flags", {"player": "bo", "set": {"a": 1}}).status == 200)
        for reader in (server, self.replica()):
            self.assertEqual(flags(reader), {"loaves": 1})
            self.assertEqual(reader.get("/story/facts")["facts"]["rain"], 0)
        self.assertEqual(say(server, reply, "storm")["seq"], reply["seq"] + 1)
        self.assertEqual(flags(server), {"loaves": 1, "storms": 1})
        self.assertRegex(server.log(), "(?s)store_failed.*store_recovered")
        self.assertNotIn("s3cret", server.log())

    def test_a_full_disk_gives_503_and_is_recovered_from(self):
        server = self.replica()
        self.expect_a_spell_of_503(server, self.db.full(server))

    def test_reads_go_on_with_a_full_disk(self):
        server = self.replica()
        change_flags(server, set={"a": 1})
        with self.db.full(server):
            change_flags(server, add={"a": 1}, status=503)
            server.call("DELETE", "/story/player", player="ana", status=503)
            self.assertEqual(flags(server), {"a": 1})

    def test_a_database_that_is_down_gives_503_and_is_recovered_from(self):
        self.expect_a_spell_of_503(self.replica(), self.db.down())

    def test_writes_share_commits(self):
        server = self.replica()
        bodies = [[{"player": f"p{number}", "add": {"count": 1}}] * 20 for number in range(32)]
        done = in_parallel(lambda own: len(list(post_all(server, "/story/flags", own))), bodies, threads=32)
        self.assertEqual(sum(done), 640)
        self.assertLess(int(self.db.sql("SELECT version FROM burgh_head")[0][0]), 640)

    def test_a_counter_stops_at_the_greatest_number(self):
        server = self.replica()
        change_flags(server, set={"a": 1})
        self.db.sql("UPDATE burgh_state SET number = 1.7976931348623157e308")
        self.assertEqual(change_flags(self.replica(), add={"a": 1e300}), {"flags": {"a": 1.7976931348623157e308}})

    def test_migrations_run_once_when_replicas_start_together(self):
        self.burgh("build", "market", "-o", "market.burgh")
        servers = in_parallel(lambda _: self.replica(town="market.burgh"), range(6))
        self.assertEqual(self.db.sql("SELECT number FROM burgh_migrations ORDER BY number"), [["1"], ["2"]])
        for server in servers:
            change_flags(server, add={"count": 1})
        self.assertEqual(flags(servers[0]), {"count": 6})

    def test_a_newer_schema_is_refused(self):
        running = self.replica()
        self.db.sql("INSERT INTO burgh_migrations VALUES (999)")
        self.assertIn("schema 999, from a newer release", self.refusal(self.db.address))
        change_flags(running, set={"a": 1}, status=503)
        self.assertEqual(self.db.sql("SELECT key FROM burgh_state"), [])

    def test_a_damaged_row_stops_its_own_player_alone(self):
        server = self.replica()
        start(server)
        self.db.sql("UPDATE burgh_state SET bytes = 'x' WHERE key = 'met/odile'")
        other = self.replica()
        start(other, status=503)
        self.assertEqual(start(other, player="bo")["kind"], "greeting")
        self.db.sql("UPDATE burgh_state SET bytes = 'x' WHERE key = 'resident/odile'")
        self.assertIn('cannot read "resident/odile"', self.refusal(self.db.address))

    def test_the_first_schema_still_opens(self):
        self.db.sql((ROOT / f"tests/fixtures/schema-1.{self.kind}.sql").read_text(encoding="utf-8"))
        server = self.replica("--start-ms", FIXTURE_MS + 60_000)
        self.assertEqual(flags(server), {"loaves": 1, "gifts": 1})
        self.assertEqual(server.get("/story/facts")["facts"]["rain"], 1)
        seen = people(server, player="ana")
        self.assertTrue(seen["guard"]["met"] and is_standing(seen["guard"]) and "odile" not in seen)
        question = say(server, {"npc_id": "guard", "seq": 3}, "buy")
        self.assertEqual((question["text"], question["seq"]), ("Will you take one?", 4))
        self.assertEqual(say(server, question, "gift")["text"], "You have had it.")

    def test_memory_stays_flat_as_players_come_and_go(self):
        if "BURGH_REPORTS" in os.environ:
            self.skipTest("a sanitizer holds on to memory that has been freed")
        server = self.replica()
        names = {f"flag{number}": 1 for number in range(10)}

        def come_and_go(first):
            def some(part):
                bodies = ({"player": f"p{number}", "set": names} for number in range(first + part, first + 3000, 8))
                return len(list(post_all(server, "/story/flags", bodies)))
            self.assertEqual(sum(in_parallel(some, range(8))), 3000)
            return resident_kb(server)

        empty_kb = resident_kb(server)
        filled_kb, later_kb = come_and_go(0), come_and_go(3000)
        self.assertLess(later_kb - filled_kb, (filled_kb - empty_kb) / 3)
        self.assertEqual(flags(server, "p0"), names)
