"""The routes of lots."""

from serving import KEY, wait_for
from stored_town import TOWN, OnSqlite, in_parallel, is_standing, people

LOTS = "lots: {croft: {min: [0, 20], max: [15, 30]}}\nroster: [herald, sentry]\n"
SENTRY = {"lot": "croft", "persona": "sentry", "player": "ana", "position": [2, 22], "route": [[5, 22]]}


class Lots(OnSqlite):
    def setUp(self):
        super().setUp()
        self.write("market/town.yaml", TOWN + LOTS)
        self.server = self.keyed()
        self.server.call("PUT", "/lots/owner", {"lot": "croft", "player": "ana"}, status=204)

    def keyed(self):
        return self.serve("--db", self.db.address, town="market", key=KEY)

    def token(self, player):
        return self.server.post("/tokens", {"player": player})["token"]

    def test_a_placed_persona_walks_and_talks_on_every_replica_and_after_a_restart(self):
        other = self.keyed()
        npc_id = self.server.post("/lots/people", SENTRY)["npc_id"]
        sentry = wait_for(lambda: people(other).get(npc_id))
        self.assertEqual((sentry["name"], {x for _, x, _, _ in sentry["wander"]}), ("Corporal Hale", {2, 5}))
        greeting = other.post("/story/dialogue/start", {"npc_id": npc_id, "position": [3, 23]}, token=self.token("bo"))
        self.assertIn("Friend or foe?", greeting["text"])

        other.call("PUT", "/lots/people", {"npc_id": npc_id, "player": "ana", "position": [9, 29]}, status=204)
        wait_for(lambda: people(self.server)[npc_id]["position"] == [9, 0, 29])
        restarted = self.keyed()
        self.assertTrue(is_standing(people(restarted)[npc_id]))
        restarted.call("DELETE", "/story/player", status=204, player="ana")
        wait_for(lambda: npc_id not in people(other))
        self.assertFalse(other.get("/lots")["lots"][0]["owned"])

    def test_two_replicas_keep_to_one_cap(self):
        replies = in_parallel(lambda server: server.request("POST", "/lots/people", SENTRY),
                              [self.server, self.keyed()] * 4)
        self.assertEqual(sorted(reply.status for reply in replies), [200] * 3 + [409] * 5)
        self.assertEqual(len(self.server.get("/lots")["lots"][0]["people"]), 3)

    def test_a_player_in_the_wrong_place_is_not_taken_for_the_game(self):
        npc_id = self.server.post("/lots/people", SENTRY)["npc_id"]
        for path in ("/lots/people", "/story/overrides"):
            self.server.call("DELETE", path, {"player": "bo"}, status=400, npc_id=npc_id)
            self.assertIn("owner", str(self.server.call("DELETE", path, status=400, npc_id=npc_id, owner="bo")))
        self.server.call("DELETE", "/lots/owner", status=400, lot="croft", player="bo")
        self.server.call("PUT", "/lots/people", {"npc_id": npc_id, "position": [9, 29]}, status=400, player="bo")
        self.assertEqual([each["position"] for each in self.server.get("/lots")["lots"][0]["people"]], [[2, 0, 22]])

    def test_refusals(self):
        for change, status, words in (({"player": "bo"}, 403, "not-owner"), ({"persona": "odile"}, 404, "roster"),
                                      ({"lot": "moor"}, 404, "moor"), ({"route": [[5, 40]]}, 400, "waypoint 1"),
                                      ({"name": "Mine"}, 400, "name"), ({"player": ""}, 400, "player")):
            self.assertIn(words, str(self.server.post("/lots/people", {**SENTRY, **change}, status=status)))
        self.server.post("/lots/people", SENTRY, status=403, token=self.token("ana"))
        self.server.call("DELETE", "/lots/people", status=400, npc_id="odile")
        self.assertEqual(self.server.get("/lots")["lots"][0]["people"], [])

    def test_a_token_learns_of_no_other_owner(self):
        owners = [self.server.get("/lots", token=token)["lots"][0]["owner"]
                  for token in (KEY, self.token("ana"), self.token("bo"))]
        self.assertEqual(owners, ["ana", "ana", None])
        self.server.get("/lots", owner="ana", token=self.token("bo"), status=403)

    def test_lots_come_in_pages(self):
        ids = [f"plot{i}" for i in range(130)]
        self.write("many/town.yaml", TOWN + "roster: herald\nlots:\n" +
                   "".join(f"  {lot}: {{min: [0, 0], max: [5, 5]}}\n" for lot in ids))
        server = self.serve(town="many")
        first = server.get("/lots")
        second = server.get("/lots", after=first["next"])
        self.assertEqual(([lot["id"] for lot in first["lots"] + second["lots"]], second["next"]), (sorted(ids), None))
