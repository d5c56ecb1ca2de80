import json
import re
import signal
import time

from serving import KEY, ServerTest, wait_for
from sockets import WebSocket, connect, read_reply
from support import TALK

TURN = {"player": "ann", "position": [4, 0, 11]}


def events(server):
    return [json.loads(line) for line in server.log().splitlines()]


class Running(ServerTest):
    def test_the_clock(self):
        self.assertAlmostEqual(self.serve().get("/healthz")["server_time_ms"] / 1000, time.time(), delta=20)
        server = self.serve("--start-ms", -50_000)
        self.assertLess(first_ms := server.get("/healthz")["server_time_ms"], 0)
        wait_for(lambda: server.get("/healthz")["server_time_ms"] > first_ms)

    def test_metrics(self):
        server = self.serve()
        for _ in range(3):
            server.npcs(1, 1)
        text = server.request("GET", "/metrics").text
        labels = 'method="GET",route="/world/objects"'
        for line in (f'burgh_requests_total{{{labels},status="200"}} 3', f'burgh_request_seconds_count{{{labels}}} 3',
                     f'burgh_request_seconds_bucket{{{labels},le="+Inf"}} 3', "burgh_store_ok 1"):
            self.assertIn(line, text.splitlines())
        self.assertIn(f'pack="{server.get("/healthz")["pack"]}"', text)
        for line in text.splitlines():
            self.assertRegex(line, r'^(# (HELP|TYPE) \w+ .+|\w+(\{(\w+="[^"]*",?)+\})? [-+.e0-9]+)$')

    def test_a_port_in_use(self):
        taken = self.serve().port
        self.assertIn(f"port {taken}", self.burgh("serve", "town", "--port", str(taken), status=1).stderr)

    def test_sigterm_answers_what_has_begun(self):
        server = self.serve("--workers", 1)
        idle, begun, websocket = connect(self, server), connect(self, server), WebSocket(self, server)
        body = json.dumps({"player": "ann", "set": {"gold": 3}}).encode()
        begun.sendall(b"POST /story/flags HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body))
        websocket.request("/healthz")
        server.process.send_signal(signal.SIGTERM)
        self.assertEqual(websocket.receive(), {"closed": 1001})
        self.assertEqual(idle.recv(1), b"")
        begun.sendall(body)
        with begun.makefile("rb") as reader:
            status, headers, _ = read_reply(reader)
        self.assertEqual((status, headers["Connection"]), (200, "close"))
        self.assertEqual(server.process.wait(20), 0)
        self.assertEqual(events(server)[-1]["event"], "stopped")
        self.assertEqual(self.serve("--port", server.port).get("/story/flags", player="ann")["flags"], {"gold": 3})


class Reloading(ServerTest):
    def test_a_conversation_goes_on(self):
        server = self.serve("--start-ms", 480_000)
        websocket = WebSocket(self, server)
        seq = server.post("/story/dialogue/start", {"npc_id": "odile", **TURN})["seq"]
        old = server.get("/healthz")["pack"]
        self.write("town/talk/odile.talk", TALK.replace("Rye", "Spelt"))
        push = websocket.next_push()
        self.assertEqual(push["type"], "reloaded")
        self.assertNotEqual(push["pack"], old)
        self.assertEqual(server.post("/story/dialogue/say", {"text": "bread", "seq": seq, **TURN})["text"], "Spelt today.")
        self.assertEqual(server.get("/healthz")["pack"], push["pack"])
        self.assertTrue(server.npcs(4, 10)["odile"]["talking"])

        websocket.request("/world/objects?x=9&z=2&radius_m=1")
        self.write("town/npcs/more/cat.yaml", "place: [9, 2]\n")
        self.assertEqual(websocket.next_push()["type"], "reloaded")
        self.assertEqual([npc["id"] for npc in websocket.next_push()["npcs"]], ["cat"])

    def test_a_broken_town_leaves_the_old_one_and_says_why(self):
        server = self.serve(key=KEY)
        self.write("town/npcs/cat.yaml", "name: Cat\nplace: atic\n")
        fault = wait_for(lambda: server.get("/healthz")["town_error"])
        self.assertRegex(fault, r"cat\.yaml:2:.*atic")
        self.assertNotIn("atic", json.dumps(server.get("/healthz", token="")))
        self.assertEqual([(line["line"], line["code"]) for line in events(server) if line["event"] == "town_broken"],
                         [(2, "unknown-place")])
        self.assertIn("statue", server.npcs(30, 3))
        (self.folder / "town/npcs/cat.yaml").unlink()
        wait_for(lambda: server.get("/healthz")["status"] == "ok")

    def test_only_the_towns_own_files_are_watched(self):
        # Each build of a broken town is counted, which shows any that is needless.
        server = self.serve()
        failures = lambda: int(re.search(r"\nburgh_town_build_failures_total (\d+)", server.request("GET", "/metrics").text)[1])
        self.write("town/npcs/cat.yaml", "place: atic\n")
        wait_for(failures)
        server.post("/story/flags", {"player": "ann", "set": {"gold": 3}})
        self.assertTrue((self.folder / "town/state.db").exists())
        self.write("town/serve.log", "a line\n")
        self.write("town/npcs/.cat.yaml.swp", "")
        time.sleep(1)
        self.assertEqual(failures(), 1)
        server.process.send_signal(signal.SIGHUP)
        wait_for(lambda: failures() == 2)

    def test_a_level_outside_the_folder(self):
        floor = "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n"
        self.write("art/floor.obj", floor)
        self.write("raised/town.yaml", "level: {file: ../art/floor.obj}\n")
        self.write("raised/npcs/cat.yaml", "place: [4, 4]\n")
        server = self.serve(town="raised")
        self.write("art/floor.obj", re.sub(r"v (\d) 0", r"v \1 5", floor))
        wait_for(lambda: server.npcs(4, 4)["cat"]["position"][1] > 4)

    def test_a_pack(self):
        self.burgh("build", "town", "-o", "live.burgh")
        server = self.serve(town="live.burgh")
        self.assertTrue((self.folder / "live.state.db").exists())
        self.write("live.burgh", "half a pack")
        wait_for(lambda: server.get("/healthz")["town_error"])
        self.write("town/npcs/cat.yaml", "place: [9, 2]\n")
        self.burgh("build", "town", "-o", "live.burgh")
        wait_for(lambda: "cat" in server.npcs(9, 2))
