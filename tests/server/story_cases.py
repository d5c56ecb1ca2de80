"""The story routes, as they must behave on any store."""

import signal

from serving import wait_for
from stored_town import BESIDE, TALK, change_flags, flags, is_standing, line, people, say, start


class StoryCases:
    def test_a_conversation_from_greeting_to_goodbye(self):
        server = self.replica()
        self.assertFalse(people(server, player="ana")["guard"]["met"])
        reply = start(server, "guard", lang="en")
        self.assertEqual((reply["kind"], reply["text"], reply["npc_id"], reply["open"]),
                         ("greeting", "Morning.", "guard", True))
        guard = people(server, player="ana")["guard"]
        self.assertTrue(guard["met"] and is_standing(guard))
        self.assertFalse(people(server, player="bo")["guard"]["met"])
        chosen = server.post("/story/dialogue/choose", {"player": "ana", "choice": reply["options"][0]["id"],
                                                        "position": BESIDE["guard"], "seq": reply["seq"]})
        self.assertEqual((chosen["topic"], chosen["seq"]), ("bread", reply["seq"] + 1))
        self.assertEqual(chosen["links"], [{"start": 14, "end": 18, "topic": "mill"}])
        reply = say(server, chosen, "purse", game={"gold": 7})
        self.assertEqual(reply["text"], "You have 7.")
        self.assertEqual(server.get("/story/dialogue", player="ana"),
                         {"npc_id": "guard", "seq": reply["seq"], "open": True, "reply": reply})
        reply = say(server, reply, "bye")
        self.assertEqual((reply["kind"], reply["open"]), ("goodbye", False))
        self.assertFalse(is_standing(people(server)["guard"]))
        say(server, reply, "bread", status=409)

        self.assertEqual(start(server, "guard")["text"], "You again.")
        for _ in range(2):
            server.call("DELETE", "/story/dialogue", player="ana", status=204)
        self.assertFalse(is_standing(people(server)["guard"]))
        self.assertFalse(server.get("/story/dialogue", player="ana")["open"])

    def test_out_of_reach_is_403_and_uses_no_seq(self):
        server = self.replica()
        self.assertEqual(start(server, position=[17, 0, 10], status=403)["error"]["code"], "out-of-reach")
        self.assertEqual(self.db.sql("SELECT key FROM burgh_state"), [])
        reply = start(server)
        say(server, reply, "bread", position=[36, 0, 10], status=403)
        self.assertEqual(say(server, reply, "bread", position=[34, 10])["topic"], "bread")
        self.assertEqual(flags(server), {"loaves": 1})

    def test_a_repeated_seq_acts_once_across_replicas_and_restarts(self):
        first, second = self.replica(), self.replica()
        greeting = start(first, seq=0)
        self.assertEqual(start(second, seq=0), greeting)
        answer = say(first, greeting, "bread")
        self.assertEqual(say(first, greeting, "bread", position=[12, 0, 11]), answer)
        self.assertEqual(say(second, greeting, "bread"), answer)
        first.stop(signal.SIGKILL)
        first = self.replica()
        self.assertEqual(say(first, greeting, "bread"), answer)
        self.assertEqual(say(first, greeting, "mill", status=409)["error"]["code"], "wrong-seq")
        later = say(second, answer, "bread")
        say(first, greeting, "bread", status=409)
        say(first, later, "bread", seq=later["seq"] + 1, status=409)
        start(first)
        say(second, later, "bread", status=409)
        self.assertEqual(flags(first), {"loaves": 2})

    def test_an_exchange_is_confirmed_once(self):
        server = self.replica()
        for confirmed, traded in ((False, {}), (True, {"traded": 1})):
            offer = say(server, start(server), "eggs")
            self.assertIn("exchange", [event["type"] for event in offer["events"]])
            body = {"player": "ana", "confirmed": confirmed, "seq": offer["seq"]}
            settled = server.post("/story/dialogue/exchange", body)
            self.assertEqual(server.post("/story/dialogue/exchange", body), settled)
            server.post("/story/dialogue/exchange", {**body, "confirmed": not confirmed}, status=409)
            server.post("/story/dialogue/exchange", {**body, "seq": settled["seq"]}, status=409)
            self.assertEqual(flags(server), traded)

    def test_a_cue_opens_from_any_distance(self):
        server = self.replica()
        body = {"player": "ana", "npc_id": "odile", "cue": "present", "arguments": {"count": 3, "item": "eggs"}}
        server.post("/story/dialogue/cue", {**body, "cue": "nothing"}, status=404)
        self.assertFalse(people(server, player="ana")["odile"]["met"])
        reply = server.post("/story/dialogue/cue", body)
        self.assertEqual((reply["text"], reply["seq"]), ("3 eggs, for me?", 1))
        self.assertEqual(say(server, reply, "mill")["topic"], "mill")

    def test_flags_are_set_added_to_and_expire(self):
        server = self.replica()
        self.assertEqual(change_flags(server, set={"a": True, "b": 2.5}, add={"b": 1, "c": -4}),
                         {"flags": {"a": 1, "b": 3.5, "c": -4}})
        now_ms = server.get("/story/facts")["time_ms"]
        self.assertEqual(change_flags(server, set={"b": 9}, until_ms=now_ms + 3_600_000), {"flags": {"b": 9}})
        change_flags(server, set={"a": 7, "d": 1}, until_ms=now_ms - 1)
        change_flags(server, set={"c": 0})
        self.assertEqual(flags(self.replica()), {"a": 1, "b": 9})
        self.assertEqual(server.get("/story/flags", player="bo", flag="a"), {"flags": {"a": 0}})

    def test_a_daily_answer_is_no_flag(self):
        self.write("market/talk/trader.talk", "== crust\n- Here.\n  daily: true\n  do: add crusts 1\n")
        server = self.replica("--start-ms", 0)
        self.assertEqual(say(server, say(server, start(server), "crust"), "crust")["kind"], "not_yet")
        self.assertEqual(flags(server), {"crusts": 1})

    def test_a_changed_flag_is_one_row_and_counters_add_in_the_database(self):
        server = self.replica()
        change_flags(server, set={f"flag{number}": 1 for number in range(50)})
        self.db.sql("UPDATE burgh_state SET number = 100 WHERE key = 'flag/flag8'")
        self.db.watch_writes()
        change_flags(server, set={"flag7": 2})
        change_flags(server, add={"flag8": 5})
        self.assertEqual(sorted(self.db.sql("SELECT key FROM writes")), [["flag/flag7"], ["flag/flag8"]])
        self.assertEqual(flags(self.replica())["flag8"], 105)

    def test_a_refused_request_leaves_nothing_of_its_first_half(self):
        server = self.replica()
        change_flags(server, set={"a": 1})
        change_flags(server, set={"a": 2, "b": 2, "z" * 256: 1}, status=400)
        server.post("/story/facts", {"set": {"rain": 1, "snow": 1}}, status=404)
        change_flags(server, add={"c": 1})
        for reader in (server, self.replica()):
            self.assertEqual(flags(reader), {"a": 1, "c": 1})
            self.assertEqual(reader.get("/story/facts")["facts"], {"rain": 0, "fair": 2})

    def test_facts_are_set_now_or_ahead(self):
        server = self.replica()
        now = server.post("/story/facts", {"set": {"rain": 1}})
        self.assertEqual(now["facts"], {"rain": 1, "fair": 2})
        tomorrow_ms = now["time_ms"] + 1_440_000
        server.post("/story/facts", {"set": {"rain": 0, "fair": 3}, "from_ms": tomorrow_ms})
        other = self.replica()
        self.assertEqual(other.get("/story/facts")["facts"], {"rain": 1, "fair": 2})
        self.assertEqual(other.get("/story/facts", time_ms=tomorrow_ms)["facts"], {"rain": 0, "fair": 3})

    def test_overrides_for_everyone_and_for_one_player(self):
        server, other = self.replica(), self.replica()
        self.assertIn("guard", people(other, player="ana"))
        server.post("/story/overrides", {"npc_id": "odile", "order": "put", "position": [20, 20], "yaw": 1}, status=204)
        server.post("/story/overrides", {"npc_id": "guard", "order": "absent", "player": "ana"}, status=204)
        wait_for(lambda: "guard" not in people(other, player="ana"))
        for reader in (server, other, self.replica()):
            self.assertEqual(people(reader)["odile"]["position"][::2], [20, 20])
            seen = ["guard" in people(reader, **who) for who in ({"player": "ana"}, {}, {"player": "bo"}) * 3]
            self.assertEqual(seen, [False, True, True] * 3)
        start(other, "guard", status=403)
        start(other, "guard", "bo")
        other.call("DELETE", "/story/overrides", npc_id="guard", player="ana", status=204)
        other.call("DELETE", "/story/overrides", npc_id="odile", status=204)
        self.assertEqual(people(other)["odile"]["activity"], "travel")
        wait_for(lambda: "guard" in people(server, player="ana"))
        server.post("/story/overrides", {"npc_id": "odile", "order": "follow", "leader": "guard"}, status=204)
        wait_for(lambda: people(other)["odile"]["activity"] == "follow")

    def test_a_player_is_exported_and_erased(self):
        server, other = self.replica(), self.replica()
        player = "to-be-forgotten"
        reply = say(server, start(server, "guard", player, name="Ana"), "bread", player)
        server.post("/story/overrides", {"npc_id": "odile", "order": "absent", "player": player}, status=204)
        change_flags(server, "bo", set={"stays": 1})
        exported = other.get("/story/player", player=player)
        (self.folder / "ana.save").write_bytes(bytes.fromhex(exported.pop("save_hex")))
        self.assertEqual(exported, {"format": 1, "player": player, "flags": {"loaves": 1}, "met": ["guard"], "lots": [],
                                    "learned": ["mill"], "overridden": ["odile"], "kept": {"@name": "Ana"},
                                    "last_reply": reply})
        self.assertIn("You again.", self.burgh("talk", "market", "guard", "--player", player,
                                               "--save", "ana.save").stdout)

        self.assertTrue(people(other, player=player)["guard"]["met"])
        server.call("DELETE", "/story/player", player=player, status=204)
        everything = str(self.db.sql("SELECT * FROM burgh_state") + self.db.sql("SELECT * FROM burgh_journal"))
        self.assertNotIn(player, everything)
        self.assertNotIn(player.encode().hex(), everything)
        for reader in (server, other):
            self.assertEqual((flags(reader, player), flags(reader, "bo")), ({}, {"stays": 1}))
            seen = people(reader, player=player)
            self.assertFalse(seen["guard"]["met"] or is_standing(seen["guard"]) or "odile" not in seen)
        self.assertEqual(start(other, "guard", player)["text"], "Morning.")

    def test_players_text_stays_text(self):
        server = self.replica()
        names = ["'; DROP TABLE burgh_state; --", "$1 \\x00 %s \"", "Ünï/çode 🙂", "007", "7", "x" * 255]
        for number, name in enumerate(names, 1):
            change_flags(server, name, set={name: number})
            say(server, start(server, player=name, name=name), f"bread\0{name}", name)
        other = self.replica()
        for number, name in enumerate(names, 1):
            self.assertEqual(flags(other, name), {name: number, "loaves": 1})
        self.assertNotIn("DROP TABLE", server.log())

    def test_bad_requests_are_refused_and_store_nothing(self):
        server = self.replica()
        good = line({"npc_id": "odile", "seq": 0}, "bread")
        for path, body in [
            *(("dialogue/say", {**good, key: value}) for key, value in [
                ("player", "a\0b"), ("player", ""), ("player", "x" * 256), ("player", None), ("player", "\ud800"),
                ("text", 5), ("seq", None), ("seq", -1), ("seq", 0.5), ("position", None), ("position", [1]),
                ("game", {"gold": "much"})]),
            ("dialogue/start", {"player": "ana", "npc_id": "odile"}),
            ("flags", b'{"player": "\xff", "set": {"a": 1}}'),
            ("flags", {"player": "ana", "set": {"a\0b": 1}}),
            ("flags", {"player": "ana", "set": {"": 1}}),
            ("flags", {"player": "ana", "set": {"a": 1}, "untill_ms": 5}),
            ("flags", {"player": "ana"}),
            ("facts", {"set": {"rain\0": 1}}),
            ("overrides", {"npc_id": "odile", "order": "dance"}),
            ("overrides", {"npc_id": "odile", "order": "send"}),
            ("overrides", {"npc_id": "odile", "order": "follow"}),
            ("overrides", {"npc_id": "odile", "order": "hold", "leader": "guard"}),
            ("overrides", {"npc_id": "odile", "order": "absent", "player": ""}),
            ("overrides", {"npc_id": "odile", "order": "put", "position": [500, 500]}),
        ]:
            with self.subTest(path=path, body=body):
                server.post("/story/" + path, body, status=400)
        for player in ("%00", "%ff"):
            server.get("/story/flags?player=" + player, status=400)
        server.post("/story/dialogue/start", {**good, "npc_id": "nobody"}, status=404)
        self.assertEqual(self.db.sql("SELECT key FROM burgh_state"), [])

    def test_memory_follows_a_rename_in_the_middle_of_a_conversation(self):
        server = self.replica()
        reply = say(server, say(server, start(server, "guard"), "mill"), "buy")
        self.write("market/talk/trader.talk", TALK.replace("set told", "set knows"))
        for name, old, new in (("npcs/people.yaml", "id: guard", "id: watch\n  was: guard"),
                               ("town.yaml", "facts:", "flags: {knows: {was: told}}\nfacts:")):
            self.write("market/" + name, (self.folder / "market" / name).read_text().replace(old, new))
        wait_for(lambda: "watch" in people(server))
        for reader in (server, self.replica()):
            watch = people(reader, player="ana")["watch"]
            self.assertTrue(watch["met"] and is_standing(watch))
        reply = say(server, reply, "yes")
        self.assertEqual((reply["text"], reply["npc_id"]), ("Here.", "watch"))
        self.assertEqual(flags(self.replica()), {"knows": 1, "today": 1})
        self.assertEqual(self.db.sql("SELECT key FROM burgh_state WHERE key LIKE '%/guard'"), [])
