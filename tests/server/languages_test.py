"""A player's language and voice clips, through the server."""

import urllib.request

from endpoint import Endpoint, says
from serving import KEY, ServerTest, wait_for
from sockets import WebSocket
from support import TOWN
from translating import Translating


class Languages(ServerTest, Translating):
    def turn(self, verb, player="ana", status=200, **body):
        body = {"player": player, "position": [4, 0, 11], **body}
        return self.server.post(f"/story/dialogue/{verb}", body, status=status)

    def start(self, *words, **options):
        self.server = self.serve("--start-ms", "480000", *words, **options)

    def test_each_player_keeps_a_language_through_a_restart(self):
        self.translate("de", {"miller": "Er ist klein.", "talk/odile/miller/keywords": "Müller", "npc/odile/name": "Ottilie"})
        self.start()
        self.assertEqual(self.turn("start", npc_id="odile", lang="de-AT")["npc_name"], "Ottilie")
        self.assertEqual(self.turn("start", "ben", npc_id="odile")["npc_name"], "Odile")
        self.turn("say", text="Müller", seq=1, lang="<de>", status=400)
        self.turn("start", npc_id="wick", lang="fr", status=403)
        self.server.stop()
        self.start()
        self.assertEqual(self.turn("say", text="Müller", seq=1)["text"], "Er ist klein.")
        self.assertEqual(self.turn("say", "ben", text="miller", seq=1)["text"], "He is short.")
        self.assertEqual(self.turn("say", text="miller", seq=2, lang="")["text"], "He is short.")

    def test_it_serves_the_clips_that_replies_name_and_nothing_else(self):
        self.write("town/npcs/people.yaml", "{id: odile, place: bakery}")
        self.start(key=KEY)
        self.assertIsNone(self.turn("start", npc_id="odile")["beats"][0]["clip"])
        self.burgh("voice", "town")
        key = wait_for(lambda: self.turn("start", npc_id="odile")["beats"][0]["clip"])
        token = self.server.post("/tokens", {"player": "ana"})["token"]
        request = urllib.request.Request(f"{self.server.url}/voice/{key}.wav", headers={"Authorization": f"Bearer {token}"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            self.assertEqual(reply.read(), (self.folder / f"town/voice/{key}.wav").read_bytes())
            self.assertEqual((reply.headers["Content-Type"], reply.headers.get_all("Cache-Control")),
                             ("audio/wav", ["private, max-age=3600"]))
            self.assertEqual(reply.headers["Vary"], "Origin")
        self.server.get(f"/voice/{key}.wav", token="", status=401)
        self.write("town/talk/private.wav", "private")
        for path in ("en/default/none.wav", "../talk/private.wav", "%2e%2e/talk/private.wav", key,
                     "en/default/..%2f..%2f..%2ftalk%2fprivate.wav"):
            self.server.get(f"/voice/{path}", status=404)
        socket = WebSocket(self, self.server, Authorization=f"Bearer {KEY}")
        self.assertEqual(socket.request(f"/voice/{key}.wav")["status"], 400)

        asked = self.turn("say", text="meet", seq=self.turn("start", npc_id="odile", stand_in_clips=False)["seq"])
        self.assertIsNotNone(asked["beats"][0]["clip"])
        self.assertIsNone(self.turn("say", text="Ana", seq=asked["seq"])["beats"][0]["clip"])

    def test_each_listener_is_pushed_her_own_language_and_its_clip(self):
        self.voice_a_hailer()
        self.start()
        sockets = {tag: WebSocket(self, self.server) for tag in ("de", "en")}
        for tag, socket in sockets.items():
            body = {"player": tag, "position": [4, 18], "lang": tag, "stand_in_clips": False}
            self.assertEqual(socket.request("/story/street", method="POST", body=body)["status"], 200)
        self.server.post("/story/street", {"player": "cy", "position": [4, 18], "lang": "<de>"}, status=400)
        self.server.post("/story/street/events", {"event": "fire"}, status=204)
        beats = [socket.next_push()["heard"][0]["beats"][0] for socket in sockets.values()]
        self.assertEqual([(beat["text"], beat["clip"][:15], beat["clip_ms"]) for beat in beats],
                         [("Feuer!", "de/default/fire", 6), ("Fire!", "en/default/fire", 5)])

    def test_a_companion_is_asked_for_the_players_language_and_is_never_voiced(self):
        self.voice_a_hailer()
        self.write("town/town.yaml", TOWN + "model: {verbs: [directions odile]}\n")
        self.write("town/npcs/people.yaml", "{id: odile, name: Odile, place: bakery, model: true}")
        endpoint = Endpoint(self, says("Wer da?", "directions odile"))
        self.start("--model-url", endpoint.url)
        self.turn("start", npc_id="odile", lang="de-CH")
        self.turn("say", text="Ana", seq=1)
        (written,) = self.turn("say", text="wo ist Ottilie", seq=2)["beats"]
        self.assertEqual((written["text"], written["clip_ms"]), ("Das bin ich.", 12))
        generated = self.turn("say", text="magst du Regen", seq=3)
        self.assertEqual([(beat["text"], beat["lang"], beat["clip"], beat["clip_ms"]) for beat in generated["beats"]],
                         [("Wer da?", "de", None, 0), ("Das bin ich.", "de", None, 0)])
        self.assertIn("this tag: de\n", endpoint.calls[0].body["messages"][0]["content"])
