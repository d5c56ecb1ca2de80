"""Two replicas under load, through every fault in turn: nothing acknowledged is lost, and nothing happens twice.

BURGH_FAULT_ROUNDS=20 goes through the faults so many times, in a shuffled order, and prints the counts.
"""

import collections
import contextlib
import os
import random
import signal
import time

import stored_town
from accountants import Accountant
from cutting_proxy import CuttingProxy
from serving import wait_for
from stored_town import TOWN, flags

ROUNDS = int(os.environ.get("BURGH_FAULT_ROUNDS", "1"))
PLAYERS = 6
START_MS = 1_000_000_000
YEAR_MS = 365 * 86_400_000


class Trial:
    """A subclass gives `address`, and its store's own `faults`."""

    def start_replica(self, ahead_ms=0):
        now_ms = START_MS + int(1000 * (time.monotonic() - self.began))
        return self.serve("--db", self.address, "--workers", 1, "--start-ms", now_ms + ahead_ms, town="market.burgh")

    def count(self, what):
        for player in self.players:
            if player.fault:
                raise player.fault
        return [player.counts[what] for player in self.players]

    def wait_for_more(self, what, each):
        before = self.count(what)
        wait_for(lambda: all(now >= then + each for now, then in zip(self.count(what), before)), 100)

    def kill_a_replica(self, ahead_ms=0):
        which = self.chance.randrange(2)
        self.replicas[which].stop(signal.SIGKILL)
        self.replicas[which] = self.start_replica(ahead_ms)

    def restart_a_replica_a_little_earlier(self):
        self.kill_a_replica(-self.chance.randint(500, 6000))

    def restart_a_replica_days_earlier(self):
        self.kill_a_replica(-self.chance.randint(1, 9) * 86_400_000)

    def test_nothing_is_lost_or_doubled(self):
        lots = ", ".join(f"lot{n}: {{min: [{10 * n + 20}, 20], max: [{10 * n + 29}, 29]}}" for n in range(PLAYERS))
        self.write("market/town.yaml", TOWN + f"lots: {{{lots}}}\nroster: [herald]\n")
        self.add_a_road()
        self.burgh("build", "market", "-o", "market.burgh")
        self.chance, self.began = random.Random(ROUNDS), time.monotonic()
        self.replicas, piles = [self.start_replica(), self.start_replica()], []
        self.players = [Accountant(number, self.replicas, piles) for number in range(PLAYERS)]
        for player in self.players:
            player.start()
            self.addCleanup(player.stopping.set)

        faults = [self.kill_a_replica, self.restart_a_replica_a_little_earlier, self.restart_a_replica_days_earlier,
                  *self.faults()]
        schedule = [fault for _ in range(ROUNDS) for fault in self.chance.sample(faults, len(faults))]
        self.wait_for_more("acknowledged", 3)
        for fault in schedule:
            fault()
            self.wait_for_more("acknowledged", 3)
        for player in self.players:
            player.stopping.set()
        for player in self.players:
            player.join()
        self.count("acknowledged")

        # Those that lived through it, and one that knows only the database.
        newcomer = self.start_replica(YEAR_MS)
        for server in (*self.replicas, newcomer):
            wait_for(lambda server=server: server.request("GET", "/story/facts").status == 200)
            self.check_players(server)
        self.check_items(newcomer)
        if ROUNDS > 1:
            totals = {what: sum(self.count(what)) for what in self.players[0].counts}
            print(f"\n{self.kind}: {len(schedule)} faults, {totals}, {dict(self.items)}")

    def check_players(self, server):
        for player in self.players:
            self.assertEqual(flags(server, player.player), dict(+player.flags))
            self.assertEqual(server.get("/story/dialogue", player=player.player)["seq"], player.seq)
            self.assertEqual([each["npc_id"] for each in server.get("/lots", lot=player.lot)["lots"][0]["people"]],
                             player.people)
        tickets = sorted(ticket for player in self.players for ticket in player.tickets)
        self.assertEqual(tickets, list(range(1, flags(server, "all").get("count", 0) + 1)))

    def check_items(self, server):
        """A year on, every wayfarer has long been done."""
        holders, page = server.get("/world/stock")["shops"], {"next": 0}
        while page["next"] is not None:
            page = server.get("/world/loot", after=page["next"])
            holders += page["loot"]
        left = collections.Counter()
        for item in (item for holder in holders for item in holder["items"]):
            left[item["id"]] += item["count"]
        dropped, taken = (sum((getattr(player, name) for player in self.players), collections.Counter())
                          for name in ("dropped", "taken"))
        self.assertEqual(taken + left, dropped)
        self.items = {"items dropped": dropped.total(), "taken": taken.total(), "left": left.total()}


class FaultsOnSqlite(Trial, stored_town.OnSqlite):
    @property
    def address(self):
        return self.db.address

    def faults(self):
        return [self.run_out_of_room]

    def run_out_of_room(self):
        with contextlib.ExitStack() as stack:
            for server in self.replicas:
                stack.enter_context(self.db.full(server, size=6000))
            self.wait_for_more("got 503", 2)


class FaultsOnPostgres(Trial, stored_town.OnPostgres):
    def setUp(self):
        super().setUp()
        self.proxy = CuttingProxy(self, self.db)
        self.address = self.proxy.address

    def faults(self):
        return [self.proxy.cut_all, *(lambda how=how: self.cut_a_commit(how) for how in ("before", "after", "stall")),
                *(lambda spell=spell: self.outlast(spell)
                  for spell in (self.db.down, self.db.out_of_room, self.db.out_of_room_for_its_log))]

    def cut_a_commit(self, how):
        for _ in range(5 if how == "after" else 1):
            self.proxy.plan(how)
            wait_for(lambda: self.count("acknowledged") and self.proxy.happened.is_set(), 60)

    def outlast(self, spell):
        with spell():
            self.wait_for_more("got 503", 2)
