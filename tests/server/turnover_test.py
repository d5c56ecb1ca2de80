"""Players come, do a little of everything, and go: the server's memory and its own tables stay flat.

The caches fill only past 32,768 players, so the test of memory is skipped unless BURGH_TURNOVER names how many come.
"""

import json
import os
import unittest

import stored_town
from durability_cases import resident_kb
from serving import KEY
from sockets import WebSocket
from stored_town import BESIDE

PLAYERS = int(os.environ.get("BURGH_TURNOVER", "0"))
AT_ONCE = 128


class Turnover(stored_town.OnSqlite):
    def setUp(self):
        super().setUp()
        self.server = self.serve("--db", self.db.address, "--workers", 1, town="market", key=KEY)
        self.players = 0

    @staticmethod
    def ask_all(sockets, messages):
        """The bodies of the replies, in order."""
        for number, message in enumerate(messages):
            sockets[number % len(sockets)].send(json.dumps({"id": number, **message}).encode())
        replies = {}
        for number in range(len(messages)):
            while "type" in (reply := sockets[number % len(sockets)].receive()):
                pass
            assert reply["status"] < 300, reply
            replies[reply["id"]] = reply["body"]
        return [replies[number] for number in range(len(messages))]

    def come_and_go(self, count, erased):
        for _ in range(count // AT_ONCE):
            players = [f"p{self.players + number}" for number in range(AT_ONCE)]
            self.players += AT_ONCE
            sockets = [WebSocket(self, self.server, Authorization=f"Bearer {KEY}") for _ in range(8)]

            def post(path, **body):
                return [{"method": "POST", "path": path, "body": {"player": player, **body}} for player in players]

            def delete(path):
                return [{"method": "DELETE", "path": f"{path}?player={player}"} for player in players]

            tokens = [minted["token"] for minted in self.ask_all(sockets, post("/tokens"))]
            self.ask_all(sockets, post("/story/dialogue/start", npc_id="odile", position=BESIDE["odile"]))
            self.ask_all(sockets, post("/story/street", position=BESIDE["odile"]))
            self.ask_all(sockets, delete("/story/player" if erased else "/story/dialogue"))
            self.ask_all(sockets, [{"path": "/world/objects?x=90&z=50&radius_m=1", "token": token} for token in tokens])
            for socket in sockets:
                socket.reader.close()
                socket.raw.close()

    def rows(self):
        return {name: int(self.db.sql(f"SELECT count(*) FROM burgh_{rows}")[0][0]) for name, rows in (
            ("town", "state WHERE player = ''"), ("players", "state WHERE player <> ''"), ("journal", "journal"))}

    def test_erased_players_leave_nothing(self):
        self.come_and_go(AT_ONCE, erased=True)
        first = self.rows()
        self.come_and_go(AT_ONCE, erased=True)
        later = self.rows()
        self.assertEqual((later["town"], later["players"]), (first["town"], 0))

    @unittest.skipUnless(PLAYERS, "set BURGH_TURNOVER=72000")
    def test_memory_and_tables_stay_flat(self):
        sizes_kb, counts = [resident_kb(self.server)], []
        for _ in range(6):
            self.come_and_go(PLAYERS // 6, erased=False)
            sizes_kb.append(resident_kb(self.server))
            counts.append(self.rows())
            log_bytes = os.path.getsize(self.db.address + "-wal")
            print(f"\n{self.players} players: {sizes_kb[-1]} kB, {counts[-1]}, a log of {log_bytes} bytes", end="")
            self.assertLessEqual(counts[-1]["journal"], 576)
            self.assertLessEqual(log_bytes, 8 << 20)
        self.assertLess(sizes_kb[6] - sizes_kb[4], (sizes_kb[2] - sizes_kb[0]) / 10)
        self.assertEqual(counts[-1]["town"], counts[0]["town"])
