"""Writes that have a `request_id`."""

from serving import ROOT
from stored_town import TOWN, change_flags, flags, start


class ReceiptCases:
    def version(self):
        return int(self.db.sql("SELECT version FROM burgh_head")[0][0])

    def test_every_write_with_an_id_acts_once_on_any_replica(self):
        self.write("market/town.yaml", TOWN + "lots: {croft: {min: [0, 20], max: [20, 30]}}\nroster: [herald]\n")
        first, second = self.replica(), self.replica()
        sent = []

        def send(method, path, status=200, **values):
            values["request_id"] = f"r{len(sent)}"
            request = ((method, path), values) if method == "DELETE" else ((method, path, values), {})
            sent.append((request, status, first.call(*request[0], status=status, **request[1])))
            return sent[-1][2]

        send("POST", "/story/flags", player="bo", add={"a": 1})
        send("POST", "/story/facts", set={"rain": 1})
        send("POST", "/story/model", on=False)
        send("POST", "/story/street/events", 204, event="bell")
        send("POST", "/story/overrides", 204, npc_id="guard", order="hold")
        send("DELETE", "/story/overrides", 204, npc_id="guard")
        send("PUT", "/lots/owner", 204, lot="croft", player="bo")
        placed = send("POST", "/lots/people", lot="croft", persona="herald", position=[2, 22])
        send("PUT", "/lots/people", 204, position=[3, 23], **placed)
        send("DELETE", "/lots/people", 204, **placed)
        send("DELETE", "/lots/owner", 204, lot="croft")
        send("DELETE", "/story/player", 204, player="ana")
        send("POST", "/town/pack", pack=first.get("/town/pack")["pack"])
        send("POST", "/world/loot/take", 404, id=1)
        line = ("POST", "/opensim/talk", b"region=main&npc=odile&avatar=cy&request_id=1")
        sent.append(((line, {}), 200, first.call(*line)))
        # A late copy of any of them would now undo something, or succeed.
        first.post("/world/loot", {"position": [5, 5], "items": [{"id": "rope", "price": 1}]})
        first.post("/story/facts", {"set": {"rain": 0}})
        first.post("/story/model", {"on": True})
        start(first)

        version = self.version()
        for (words, query), status, reply in sent:
            self.assertEqual(second.call(*words, status=status, **query), reply, words)
        self.assertEqual(self.version(), version)
        self.assertEqual(change_flags(second, "bo", 409, add={"a": 2}, request_id="r0")["error"]["code"], "request-id-used")

    def test_a_receipt_goes_with_its_player_or_after_many_commits(self):
        server = self.replica()
        for player in ("ana", "bo", "cy"):
            change_flags(server, player, add={"a": 1}, request_id="same")
        server.call("DELETE", "/story/player", player="bo", status=204)
        self.assertEqual(self.db.sql("SELECT player FROM burgh_receipts ORDER BY player"), [["ana"], ["cy"]])
        # The next commit is one that trims.
        self.db.sql("UPDATE burgh_head SET version = 100031; UPDATE burgh_receipts SET version = 33 WHERE player = 'cy';")
        change_flags(server, "di", set={"a": 1})
        self.assertEqual(self.db.sql("SELECT player FROM burgh_receipts"), [["cy"]])

    def test_the_second_schema_still_opens(self):
        self.db.sql((ROOT / f"tests/fixtures/schema-2.{self.kind}.sql").read_text(encoding="utf-8"))
        server = self.replica()
        self.assertEqual(change_flags(server, add={"gold": 5}, request_id="first"), {"flags": {"gold": 5}})
        self.assertEqual(flags(server), {"gold": 7})
