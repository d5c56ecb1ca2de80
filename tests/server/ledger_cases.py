"""The miss ledger, as it must behave on any store."""

import time

from serving import ROOT, wait_for
from stored_town import TALK, TOWN, in_parallel, say, start


def words(report):
    return {word["word"]: word["count"] for word in report["words"]}


class LedgerCases:
    """A subclass gives `ledger`, the database that holds it, and `ledger_locked`."""

    def test_replicas_add_to_one_ledger(self):
        servers = [self.replica(), self.replica()]

        def play(number):
            server, player = servers[number % 2], f"player{number}"
            reply = start(server, player=player)
            for text in ("any swords?", "bread", "'; DROP TABLE burgh_misses; --\0")[::1 if number % 4 < 2 else -1]:
                reply = say(server, reply, text, player)

        in_parallel(play, range(8))
        self.assertEqual(servers[1].stop(), 0)
        report = servers[0].get("/story/misses")
        self.assertEqual((report["lines"], report["misses"], words(report)["swords"], words(report)["drop"]), (24, 16, 8, 8))
        self.assertEqual([(place["id"], place["misses"]) for place in report["places"]], [("stall", 16)])
        self.assertEqual(self.json("misses", "market", "--db", self.db.address), report)
        for wrong in ({"days": 1.5}, {"top": 0}, {"until": "today"}, {"kind": "line"}):
            servers[0].get("/story/misses", status=400, **wrong)
        self.assertEqual(servers[0].get("/story/misses", npc_id="guard")["lines"], 0)

    def test_a_turn_counts_once_and_names_nobody(self):
        self.write("market/talk/trader.talk", TALK + "== meet\n- Who?\n  ask: who\n== who? *\n- Hi.\n  do: learn_name")
        server = self.replica()
        reply = say(server, say(server, start(server, player="xyzzy"), "meet", "xyzzy"), "I'm Zelda", "xyzzy")
        say(server, reply, "too far", "xyzzy", position=[90, 50], status=403)
        for _ in range(2):
            say(server, reply, "Zelda the xyzzy wants swords", "xyzzy")
        self.assertEqual(server.get("/story/misses")["lines"], 3)
        self.assertEqual(self.ledger.sql("SELECT words, count FROM burgh_misses WHERE kind = 'unknown'"),
                         [["the wants swords", "1"]])

    def test_no_reply_waits_for_it_and_nothing_is_lost(self):
        server = self.replica()
        reply = say(server, start(server), "swords")
        server.get("/story/misses")
        with self.ledger_locked():
            reply = say(server, reply, "swords")
            wait_for(lambda: "ledger_failed" in server.log())
            self.assertEqual(say(server, reply, "swords")["kind"], "unknown")
        self.assertEqual(words(server.get("/story/misses")), {"swords": 3})
        self.assertNotIn("store_failed", server.log())

    def test_the_first_format_still_opens(self):
        self.ledger.sql((ROOT / "tests/fixtures/misses-1.sql").read_text(encoding="utf-8"))
        self.ledger.sql(f"UPDATE burgh_misses SET day = {int(time.time()) // 86400}")
        self.assertEqual(words(self.json("misses", "market", "--db", self.db.address)), {"swords": 2})

    def test_old_days_are_erased(self):
        server = self.replica()
        say(server, start(server), "swords")
        server.get("/story/misses")
        self.ledger.sql("UPDATE burgh_misses SET day = day - 5 WHERE kind = 'unknown'")
        self.write("market/town.yaml", TOWN + "talk: {miss_days: 3}\n")
        wait_for(lambda: self.ledger.sql("SELECT kind FROM burgh_misses") == [["line"]])
