"""Listening to the street: by asking, by pushes, and on two replicas."""

from serving import KEY
from sockets import WebSocket
from stored_town import BESIDE, PEOPLE, TALK, OnSqlite, flags, start

STREET = """
== @hail passing
- Fine [bread], {player}!
  do: add hails
== @bark alarm
on: event fire
rest: 0s
category: crier
- Fire at {arg.where}!
== @reaction standing
-
  if: game.honour > 0
  do: emote bow
== @playlet tiff
roles: odile, tom
if: rain
- odile: Wet.
- tom: Very.
"""
NEAR = {"position": BESIDE["odile"]}
AFAR = {"position": [20, 10]}


def texts(hearing):
    return [speech["text"] for speech in hearing["heard"]]


class Street(OnSqlite):
    def setUp(self):
        super().setUp()
        self.write("market/talk/trader.talk", TALK + STREET)
        self.write("market/npcs/people.yaml", PEOPLE + "- {id: tom, place: [10, 15]}\n")

    def listener(self, server, player, where=AFAR):
        socket = WebSocket(self, server)
        self.assertEqual(socket.request("/story/street", method="POST", body={"player": player, **where})["status"], 200)
        return socket

    def test_a_request_gives_what_begins_now_and_stores_what_it_does(self):
        server = self.serve("--db", self.db.address, town="market", key=KEY)
        token = server.post("/tokens", {"player": "ana"})["token"]
        [hail] = server.post("/story/street", NEAR, token=token)["heard"]
        self.assertEqual([hail[key] for key in ("kind", "name", "npc_id", "to", "position", "text")],
                         ["hail", "passing", "odile", None, [10, 0, 10], "Fine bread, stranger!"])
        self.assertEqual([hail["beats"][0]["speaker"], hail["links"][0]["topic"]], ["odile", "bread"])
        self.assertEqual(flags(server), {"hails": 1})
        heard = server.post("/story/street", {**NEAR, "player": "bo", "game": {"honour": 1}})["heard"]
        self.assertCountEqual([speech["kind"] for speech in heard], ["hail", "reaction"])

        for body, status in (({"game": {"honour": 1}}, 403), ({"player": "bo"}, 403), ({"map": "moon"}, 404),
                             ({"position": [1]}, 400), ({"postion": [1, 1]}, 400)):
            server.post("/story/street", {**NEAR, **body}, token=token, status=status)
        server.post("/story/street/mutes", {"category": "jester"}, token=token, status=404)
        server.post("/story/street/mutes", {"category": "crier", "npc_id": "odile"}, token=token, status=400)
        server.post("/story/street/events", {"event": "fire", "radius_m": 3}, status=400)

    def test_events_and_scenes_reach_every_replica_and_a_mute_only_its_player(self):
        one, other = self.replica(), self.replica()
        mutes = other.post("/story/street/mutes", {"player": "cy", "category": "crier"})
        self.assertEqual([mutes, one.get("/story/street/mutes", player="cy")], [{"npc_ids": [], "categories": ["crier"]}] * 2)
        ana, bo, cy = self.listener(one, "ana"), self.listener(other, "bo"), self.listener(one, "cy")
        ana.request("/world/objects?x=20&z=10")
        one.post("/story/street/events", {"event": "fire", "arguments": {"where": "the mill"}}, status=204)
        for socket, player in ((ana, "ana"), (bo, "bo")):
            push = socket.next_push()
            self.assertEqual([push["type"], push["player"], texts(push)], ["speech", player, ["Fire at the mill!"]])
        one.post("/story/facts", {"set": {"rain": 1}})
        self.assertEqual(ana.next_push()["type"], "route")
        for socket in (ana, bo, cy):
            self.assertEqual(texts(socket.next_push()) + texts(socket.next_push()), ["Wet.", "Very."])

    def test_walking_off_ends_a_conversation_and_a_socket_can_stop_listening(self):
        server = self.replica()
        start(server)
        socket = self.listener(server, "ana")
        reply = socket.request("/story/street", method="POST", body={"player": "ana", "position": [36, 10]})
        self.assertEqual([speech["kind"] for speech in reply["body"]["heard"]], ["goodbye"])
        self.assertFalse(server.get("/story/dialogue", player="ana")["open"])

        server = self.replica()
        stopped, going_on = self.listener(server, "bo", {"position": [10, 50]}), self.listener(server, "cy", {"position": [10, 50]})
        server.call("DELETE", "/story/street", status=204, player="bo")
        server.post("/story/street/events", {"event": "fire"}, status=204)
        self.assertEqual(going_on.next_push()["type"], "speech")
        stopped.request("/healthz")
        self.assertEqual(stopped.pushes, [])
