import json
import socket
import time

from serving import KEY, ServerTest, wait_for
from sockets import WebSocket, connect, read_reply

OBJECTS = "/world/objects?x=4&z=10"


def get(path, more=""):
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{more}\r\n".encode()


def mint(server, player="ann", **more):
    return server.post("/tokens", {"player": player, **more})["token"]


class WithoutAKey(ServerTest):
    def test_a_web_page_cannot_drive_it(self):
        server = self.serve("--origin", "http://localhost:5173/", "--origin", "HTTPS://Game.test:443")
        status = lambda **headers: server.request("GET", OBJECTS, headers=headers).status
        for host in ("localhost", f"LOCALHOST:{server.port}", "[::1]:80", "127.0.0.1"):
            self.assertEqual(status(Host=host), 200, host)
        for host in ("game.example", "127.0.0.1.game.example", "localhost.game.example:80"):
            self.assertEqual(status(Host=host), 403, host)
        self.assertEqual(status(Origin=server.url), 200)
        for origin in ("http://game.example", "null", "http://localhost:1", server.url + ".game.example"):
            self.assertEqual(status(Origin=origin), 403, origin)
            self.assertEqual(WebSocket(self, server, Origin=origin).status, 403)
        server.post("/story/flags", {"player": "ann", "set": {"a": 1}}, headers={"Origin": "null"}, status=403)
        preflight = server.request("OPTIONS", "/story/flags", headers={"Origin": "http://localhost:5173"})
        self.assertEqual((preflight.status, preflight.headers["Access-Control-Allow-Origin"]), (204, "http://localhost:5173"))
        refused = server.request("GET", "/nowhere", headers={"Origin": "https://game.test"}).headers
        self.assertEqual((refused["Access-Control-Allow-Origin"], refused["Access-Control-Expose-Headers"]),
                         ("https://game.test", "Retry-After"))

    def test_it_will_not_listen_beyond_loopback(self):
        self.assertIn("needs a key", self.burgh("serve", "town", "--host", "0.0.0.0", "--port", "0", status=1).stderr)
        self.assertFalse((self.folder / "town/state.db").exists())


class WithAKey(ServerTest):
    def test_the_key(self):
        self.write("key", f"\ufeff{KEY}\r\n")
        for server in (self.serve(key=KEY), self.serve("--key-file", "key")):
            server.get(OBJECTS, token=KEY, headers={"Host": "game.example"})
            server.get("/healthz", token="")
            for wrong in ("", KEY[:-1], KEY + "x", KEY[:-1] + "x", "bt1.", "bt1..."):
                server.get(OBJECTS, token=wrong, status=401)
            server.get("/metrics", token="", status=401)
        self.assertEqual(WebSocket(self, server).status, 401)
        self.assertEqual(WebSocket(self, server, f"/socket?token={KEY}").status, 401)
        self.assertEqual(WebSocket(self, server, Authorization=f"Bearer {KEY}").status, 101)
        for weak in ("short", " "):
            self.write("key", weak)
            self.assertIn("16", self.burgh("serve", "town", "--key-file", "key", status=2).stderr)

    def test_a_token_acts_only_as_its_player(self):
        server = self.serve("--start-ms", 480_000, key=KEY)
        token = mint(server, "änn/1")
        server.post("/story/dialogue/start", {"npc_id": "odile", "position": [4, 0, 11]}, token=token)
        self.assertTrue(server.npcs(4, 10, token=token)["odile"]["met"])
        self.assertTrue(server.npcs(4, 10, player="änn/1")["odile"]["met"])
        server.get(OBJECTS + "&player=bob", token=token, status=403)
        server.post("/story/dialogue/start", {"player": "bob", "npc_id": "odile", "position": [4, 11]}, token=token, status=403)
        server.get("/story/flags", player="bob", token=token, status=403)
        for route in ("POST /tokens", "POST /story/flags", "POST /story/facts", "POST /story/overrides", "GET /metrics",
                      "DELETE /story/overrides", "DELETE /story/player", "POST /town/pack", "POST /story/dialogue/exchange",
                      "POST /story/dialogue/cue"):
            server.call(*route.split(), token=token, status=403)
        allowed = server.request("GET", OBJECTS, token=token, headers={"Origin": "https://game.example"})
        self.assertEqual(allowed.headers["Access-Control-Allow-Origin"], "*")

    def test_a_token_is_good_wherever_the_key_is_and_not_for_long(self):
        # Polling for the token's end must not use up the player's rate.
        server = self.serve("--rate", 10_000, key=KEY)
        token, brief = mint(server), mint(server, ttl_s=2)
        websocket = WebSocket(self, server, f"/socket?token={brief}")
        self.assertEqual(websocket.request(OBJECTS)["status"], 200)
        self.serve("--db", "2.db", key=KEY).get(OBJECTS, token=token)
        self.serve("--db", "3.db", key=KEY + "2").get(OBJECTS, token=token, status=401)
        server.get(OBJECTS, token=mint(self.serve("--db", "4.db")), status=401)
        server.get(OBJECTS, token=token.replace(b"ann".hex(), b"bob".hex()), status=401)
        server.post("/tokens", {"player": "ann", "ttl_s": 3601}, status=400)
        server.post("/tokens", {"player": "ann", "ttl": 5}, status=400)
        wait_for(lambda: server.request("GET", OBJECTS, token=brief).status == 401)
        self.assertEqual(websocket.request(OBJECTS)["body"]["error"]["code"], "token-expired")
        self.assertEqual(websocket.request(OBJECTS, token=token)["status"], 200)

    def test_secrets_stay_out_of_the_log(self):
        server = self.serve("--log", "debug", "--start-ms", 480_000, key=KEY)
        token = mint(server, "Wilhelmina")
        turn = {"position": [4, 0, 11]}
        seq = server.post("/story/dialogue/start", {"npc_id": "odile", **turn}, token=token)["seq"]
        server.post("/story/dialogue/say", {"text": "swordfish", "seq": seq, **turn}, token=token)
        server.post("/story/dialogue/say", b'{"text": swordfish', token=token, status=400)
        server.get("/swordfish?player=Wilhelmina", status=404)
        WebSocket(self, server, f"/socket?token={token}").request(OBJECTS)
        lines = [json.loads(line) for line in server.log().splitlines()]
        self.assertIn("POST /story/dialogue/say", [line.get("route") for line in lines])
        for secret in (KEY, token, "Wilhelmina", "swordfish"):
            self.assertNotIn(secret, server.log())


class Limits(ServerTest):
    def exchange(self, server, sent):
        raw = connect(self, server)
        raw.sendall(sent)
        with raw.makefile("rb") as reader:
            status, _, body = read_reply(reader)
        return status, json.loads(body).get("error", {}).get("code")

    def test_sizes(self):
        server = self.serve()
        post = b"POST /tokens HTTP/1.1\r\nHost: localhost\r\n"
        body = b'{"player": "ann"}'.ljust(65536)
        chunked = post + b"Transfer-Encoding: chunked\r\n\r\n10000\r\n" + body
        server.post("/tokens", body)
        server.post("/tokens", body * 16, status=413)
        self.assertEqual(self.exchange(server, post + b"Content-Length: 65537\r\n\r\n"), (413, "body-too-large"))
        self.assertEqual(self.exchange(server, chunked + b"\r\n0\r\n\r\n"), (200, None))
        self.assertEqual(self.exchange(server, chunked + b"\r\n1\r\n \r\n0\r\n\r\n"), (413, "body-too-large"))
        self.assertEqual(self.exchange(server, get("/healthz", f"Cookie: {'a' * 16000}\r\n")), (200, None))
        self.assertEqual(self.exchange(server, get("/healthz", f"Cookie: {'a' * 17000}\r\n")), (431, "header-too-large"))
        self.assertEqual(self.exchange(server, get("/" + "a" * 9000, "A: b\r\n" * 1500)), (431, "header-too-large"))
        self.assertEqual(self.exchange(server, b"\x16\x03\x01 no\r\n\r\n"), (400, "bad-http"))
        server.post("/tokens", b'{"a":' + b"[" * 60000, status=400)

    def test_the_ways_of_http(self):
        server = self.serve()
        raw = connect(self, server)
        with raw.makefile("rb") as reader:
            raw.sendall(get(OBJECTS + "&player=ann") + get("/nowhere") + get("/tokens") + get("/socket"))
            self.assertEqual([read_reply(reader)[0] for _ in range(4)], [200, 404, 405, 426])
            raw.sendall(b"POST /tokens HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 14\r\n\r\n")
            self.assertEqual(read_reply(reader)[0], 100)
            for byte in b'{"player":"a"}' + b"GET /healthz HTTP/1.0\r\n\r\n":
                raw.sendall(bytes([byte]))
            self.assertEqual([read_reply(reader)[0] for _ in range(2)], [200, 200])
            self.assertEqual(reader.read(), b"")
        self.assertEqual(server.request("HEAD", "/healthz")[:3], (200, None, ""))

    def test_what_the_rfcs_ask_of_a_server(self):
        server = self.serve()
        post = b"POST /tokens HTTP/1.1\r\nHost: localhost\r\n"
        for coding in (b"gzip", b"chunked, gzip", b"gzip, chunked", b"identity"):
            sent = post + b"Transfer-Encoding: " + coding + b"\r\n\r\n" + get("/healthz")
            self.assertEqual(self.exchange(server, sent), (400, "bad-http"), coding)
        for target, status in (("http://localhost/healthz", 200), ("HTTP://game.example/healthz", 403), ("/%68ealthz", 200),
                               (OBJECTS + "&radius%5Fm=-1", 400), (OBJECTS + "&player=%%34%31", 400), ("/world%2Fobjects", 404)):
            self.assertEqual(self.exchange(server, get(target))[0], status, target)
        self.assertEqual(server.request("PUT", "/story/flags").headers["Allow"], "GET, POST, HEAD, OPTIONS")
        refused = server.request("GET", "/socket").headers
        self.assertEqual((refused["Upgrade"], refused["Sec-WebSocket-Version"]), ("websocket", "13"))
        self.assertEqual(WebSocket(self, server, Upgrade="h2c").status, 426)
        raw = connect(self, server)
        with raw.makefile("rb") as reader:
            raw.sendall(post + b'Content-Length: 14\r\n\r\n{"player":"a"}\r\n')
            self.assertEqual(read_reply(reader)[0], 200)
            raw.sendall(b"POST /tokens HTTP/1.0\r\nExpect: 100-continue\r\nContent-Length: 14\r\n\r\n")
            time.sleep(0.1)
            raw.sendall(b'{"player":"a"}')
            self.assertEqual(read_reply(reader)[0], 200)

    def test_the_ways_of_websockets(self):
        server = self.serve()
        websocket = WebSocket(self, server)
        websocket.send(b'{"id": "\xc3', is_last=False)
        websocket.send(b"there?", opcode=9)
        websocket.send(b'\xa9", "path": "/healthz"}', opcode=0)
        self.assertEqual(websocket.reader.read(8), b"\x8a\x06there?")
        self.assertEqual(websocket.receive()["id"], "é")
        for frames, code in (([(b"\x03\xe8", 8, True)], 1000), ([(b"\xff", 1, True)], 1007), ([(b"{}", 0, True)], 1002),
                             ([(b" " * 40_000, 1, False), (b" " * 40_000, 0, True)], 1009)):
            websocket = WebSocket(self, server)
            for frame in frames:
                websocket.send(*frame)
            self.assertEqual(websocket.receive(), {"closed": code})

    def test_connections(self):
        server = self.serve("--max-connections", 2)
        held = [WebSocket(self, server) for _ in range(2)]
        self.assertEqual(server.get("/healthz", status=503)["error"]["code"], "too-many-connections")
        held[0].raw.shutdown(socket.SHUT_RDWR)
        wait_for(lambda: server.request("GET", "/healthz").status == 200)

    def test_rate(self):
        server = self.serve("--rate", 1, key=KEY)
        ann, again, bob = mint(server), mint(server, ttl_s=60), mint(server, "bob")
        start = time.monotonic()
        statuses = [server.request("GET", OBJECTS, token=token).status for token in (ann, again) * 10]
        self.assertEqual(statuses[:2], [200, 200])
        self.assertEqual(set(statuses), {200, 429})
        self.assertLessEqual(statuses.count(200), 2 + time.monotonic() - start)
        server.get(OBJECTS, token=bob)
        wait_for(lambda: server.request("GET", OBJECTS, token=ann).status == 200)

    def test_idle_time(self):
        server = self.serve("--idle-s", 1)
        silent, halting, deaf = connect(self, server), connect(self, server), WebSocket(self, server)
        halting.sendall(b"GET /healthz HT")
        self.assertEqual(silent.recv(1), b"")
        self.assertIn(b" 408 ", halting.recv(100))
        self.assertEqual(deaf.reader.read(), b"\x89\x00")  # One ping, and the end.

    def test_a_slow_client_delays_nobody(self):
        self.write("town/npcs/crowd.yaml", "count: 3000\nplace: [10, 10]\n")
        server = self.serve("--workers", 1)
        halting = connect(self, server)
        halting.sendall(b"POST /tokens HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        # Each reply is a megabyte, so that these two fill every buffer on the way.
        unread = connect(self, server, receive_bytes=4096)
        unread.sendall(get(OBJECTS) * 20)
        deaf = WebSocket(self, server, receive_bytes=4096)
        for _ in range(20):
            deaf.send(json.dumps({"path": OBJECTS}).encode())
        for _ in range(50):
            server.get("/healthz")
        answered = server.request("GET", "/metrics").text.split('route="/world/objects",status="200"} ')[1].split()[0]
        self.assertLess(int(answered), 40)
        with unread.makefile("rb") as reader:
            self.assertEqual({len(json.loads(read_reply(reader)[2])["npcs"]) > 3000 for _ in range(20)}, {True})
        self.assertEqual({deaf.receive()["status"] for _ in range(20)}, {200})

    def test_a_socket_that_takes_no_pushes_is_dropped(self):
        self.write("wet/town.yaml", "level: {size_m: [10, 10]}\nfacts: {rain: 0}\n")
        self.write("wet/npcs/crowd.yaml", "count: 3000\nplace: [5, 5]\n")
        server = self.serve(town="wet")
        WebSocket(self, server, receive_bytes=4096).request(OBJECTS)
        wait_for(lambda: server.post("/story/facts", {"set": {"rain": time.time()}}) and
                 "burgh_websockets 0\n" in server.request("GET", "/metrics").text)
