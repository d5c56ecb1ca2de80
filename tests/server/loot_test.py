"""Runs the cases of loot on both stores."""

import loot_cases
import stored_town


class LootOnSqlite(loot_cases.LootCases, stored_town.OnSqlite):
    def test_piles_are_listed_a_page_at_a_time(self):
        server = self.replica("--rate", "10000")
        stored_town.in_parallel(lambda _: loot_cases.drop(server, [5, 5]), range(501))
        first = server.get("/world/loot")
        second = server.get("/world/loot", after=first["next"])
        self.assertEqual([pile["id"] for pile in first["loot"] + second["loot"]], list(range(1, 502)))
        self.assertEqual([first["next"], second["next"]], [500, None])


class LootOnPostgres(loot_cases.LootCases, stored_town.OnPostgres):
    pass
