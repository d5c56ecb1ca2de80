import math
import time

from serving import ServerTest, wait_for
from sockets import WebSocket

HOUR_MS = 60_000
ROAMERS = """\
- {id: goose, place: [10, 10], animations: {walk: Waddle}, movement: {kind: wander, radius_m: 6, pause_s: 3}}
- {id: gnat, name: 'A "gnat"', place: [30, 10], movement: {kind: wander, radius_m: 1.5, speed_m_s: 2, pause_s: 0}}
- {id: guard, place: [26, 18], movement: {kind: patrol, waypoints: [[0, 0], [8, 0]], pause_s: 1}}
"""


def on_route(route, time_ms):
    a, b = next((a, b) for a, b in zip(route, route[1:]) if a[0] <= time_ms <= b[0])
    return [p + (q - p) * (time_ms - a[0]) / (b[0] - a[0]) for p, q in zip(a[1:], b[1:])]


def talk_to(server, npc_id, player="ann"):
    position = server.npcs(20, 10)[npc_id]["position"]
    server.post("/story/dialogue/start", {"player": player, "npc_id": npc_id, "position": position})


class Objects(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("town/npcs/roamers.yaml", ROAMERS)

    def test_it_agrees_with_the_commands(self):
        reply = self.serve("--start-ms", 8 * HOUR_MS).get("/world/objects", x=20, y=0, z=10)
        now_ms = reply["server_time_ms"]
        self.assertTrue(8 * HOUR_MS <= now_ms < 9 * HOUR_MS)
        self.assertEqual((reply["loot"], reply["arriving"]), ([], []))
        where = {npc["id"]: npc for npc in self.json("where", "town", "--ms", str(now_ms))["npcs"]}
        routes = {npc["id"]: npc["wander"] for npc in self.json("route", "town", "--ms", str(now_ms), "--for", "90")["npcs"]}
        npcs = {npc["id"]: npc for npc in reply["npcs"]}
        self.assertEqual(npcs.keys(), where.keys())
        for name, npc in npcs.items():
            self.assertLess(math.dist(npc["position"], where[name]["position"]), 0.001)
            for key in ("yaw", "place", "activity", "doing"):
                self.assertEqual(npc[key], where[name][key])
            route = npc["wander"]
            self.assertTrue(route[0][0] <= now_ms < route[1][0])
            self.assertEqual(route[-1][0] < now_ms + 90_000, name == "gnat")
            for time_ms, *corner in routes[name]:
                if time_ms <= route[-1][0]:
                    self.assertLess(math.dist(on_route(route, time_ms), corner), 0.002)
        self.assertEqual((len(npcs["gnat"]["wander"]), npcs["gnat"]["name"]), (36, 'A "gnat"'))
        self.assertEqual(npcs["goose"]["animations"], {"walk": "Waddle", "idle": "Idle"})
        self.assertEqual([npcs["odile"][key] for key in ("place", "outfit", "fixed_place", "met", "leaves_ms")],
                         ["bakery", "apron", [4, 0, 10], False, None])

    def test_who_is_listed(self):
        server = self.serve("--start-ms", 8 * HOUR_MS)
        self.assertIn("statue", server.npcs(129.9, 3))
        self.assertNotIn("statue", server.npcs(130.1, 3))
        self.assertNotIn("statue", server.npcs(30, 3, y=101))
        self.assertIn("goose", server.npcs(10, -6.9, radius_m=5))
        self.assertNotIn("goose", server.npcs(10, -7.1, radius_m=5))
        self.assertIn("guard", server.npcs(26, 38.9, radius_m=5))
        self.assertNotIn("guard", server.npcs(26, 39.1, radius_m=5))
        self.assertNotIn("odile", server.npcs(4, 16, radius_m=1))
        self.assertEqual(server.npcs(4, 4, map="cellar"), {})

    def test_someone_on_her_way_to_another_map(self):
        server = self.serve("--start-ms", 11 * HOUR_MS)
        odile = server.npcs(4, 16, radius_m=1)["odile"]
        self.assertEqual(odile["position"], [4, 0, 10])
        self.assertEqual(odile["wander"][-1], [odile["leaves_ms"], 4, 0, 16])
        cellar = server.get("/world/objects", x=4, z=4, map="cellar")
        self.assertEqual(cellar["npcs"], [])
        self.assertEqual([npc["wander"][0] for npc in cellar["arriving"]], [[odile["leaves_ms"], 1, 0, 1]])

    def test_a_conversation_holds_her_and_shifts_her_route(self):
        server = self.serve("--start-ms", 8 * HOUR_MS)
        before = server.npcs(20, 10)["guard"]["wander"]
        talk_to(server, "guard")
        for _ in range(4):
            guard = server.npcs(20, 10, player="ann")["guard"]
            self.assertEqual([point[1:] for point in guard["wander"]], [guard["position"]] * 2)
            self.assertTrue(guard["talking"] and guard["met"])
        self.assertFalse(server.npcs(20, 10, player="bob")["guard"]["met"])
        time.sleep(0.3)
        server.call("DELETE", "/story/dialogue", player="ann", status=204)
        after = server.npcs(20, 10)["guard"]
        self.assertFalse(after["talking"])
        late_ms = before[6][0]
        shift_ms = min(point[0] - late_ms for point in after["wander"] if point[0] >= late_ms and point[1:] == before[6][1:])
        self.assertGreaterEqual(shift_ms, 300)
        for time_ms, *corner in before[6:12]:
            self.assertIn([time_ms + shift_ms, *corner], after["wander"])

    def test_an_override_in_one_view(self):
        server = self.serve("--workers", 1)
        server.post("/story/overrides", {"npc_id": "statue", "order": "absent", "player": "ann"}, status=204)
        for _ in range(2):
            self.assertNotIn("statue", server.npcs(30, 3, player="ann"))
            self.assertIn("statue", server.npcs(30, 3, player="bob"))

    def test_two_servers_give_the_same_route_whenever_they_began(self):
        first = self.serve("--db", "1.db")
        first.npcs(20, 10)
        time.sleep(0.5)
        second = self.serve("--db", "2.db")
        routes = lambda server: {name: npc["wander"] for name, npc in server.npcs(20, 10).items()}
        for _ in range(5):
            earlier, other = wait_for(lambda: (found := (routes(first), routes(second))) and found[0] == routes(first) and found)
            self.assertEqual(earlier, other)

    def test_bad_questions(self):
        server = self.serve()
        for query in ("", "x=1", "x=1&z=", "x=nan&z=1", "x=1,5&z=1", "x=1e99&z=1", "x=1&x=2&z=1", "x=1&z=1&radius_m=1001",
                      "x=1&z=1&radius_m=-1", "x=1&z=1&player=", "x=1&z=1&player=%ff", "x=1&z=1&map=%0", "x=1&z=1&map=a%00"):
            self.assertEqual(server.get("/world/objects?" + query, status=400)["error"]["code"], "bad-request", query)
        self.assertIn("attic", server.get("/world/objects", x=1, z=1, map="attic", status=404)["error"]["message"])


class Pushes(ServerTest):
    def test_a_socket_carries_requests(self):
        socket = WebSocket(self, self.serve("--start-ms", 8 * HOUR_MS))
        self.assertEqual(len(socket.request("/world/objects?x=4&z=10")["body"]["npcs"]), 2)
        body = {"player": "ann", "npc_id": "odile", "position": [4, 0, 11]}
        self.assertEqual(socket.request("/story/dialogue/start", method="POST", body=body)["body"]["kind"], "greeting")
        self.assertEqual(socket.request("/story/dialogue?player=ann", method="DELETE"), {"id": 3, "status": 204, "body": None})
        self.assertEqual(socket.request("/nowhere")["status"], 404)
        self.assertIn("burgh_websockets 1\n", socket.request("/metrics")["body"])
        socket.send(b"{")
        while "type" in (reply := socket.receive()):
            pass
        self.assertEqual((reply["id"], reply["status"]), (None, 400))
        socket.send(bytes(70_000))
        while "type" in (reply := socket.receive()):
            pass
        self.assertEqual(reply, {"closed": 1009})

    def test_changed_routes_go_to_those_who_see_them(self):
        server = self.serve("--start-ms", 8 * HOUR_MS)
        near, far, own = (WebSocket(self, server) for _ in range(3))
        near.request("/world/objects?x=4&z=10&radius_m=5")
        far.request("/world/objects?x=38&z=18&radius_m=2")
        own.request("/world/objects?x=30&z=3&radius_m=2&player=ann")
        talk_to(server, "odile", "bob")
        push = near.next_push()
        self.assertEqual((push["type"], push["gone"]), ("route", []))
        self.assertEqual([(npc["id"], npc["talking"]) for npc in push["npcs"]], [("odile", True)])

        server.post("/story/overrides", {"npc_id": "statue", "order": "absent", "player": "ann"}, status=204)
        self.assertEqual(own.next_push()["gone"], ["statue"])
        server.post("/story/overrides", {"npc_id": "odile", "order": "put", "position": [38, 18]}, status=204)
        self.assertEqual(near.next_push()["gone"], ["odile"])
        self.assertEqual([npc["position"] for npc in far.next_push()["npcs"]], [[38, 0, 18]])

    def test_a_fact(self):
        self.write("wet/town.yaml", "level: {size_m: [10, 10]}\nfacts: {rain: 0}\n")
        self.write("wet/npcs/frog.yaml", "place: [5, 5]\nexists: rain\n")
        server = self.serve(town="wet")
        socket = WebSocket(self, server)
        self.assertEqual(socket.request("/world/objects?x=5&z=5")["body"]["npcs"], [])
        server.post("/story/facts", {"set": {"rain": 1}})
        self.assertEqual([npc["id"] for npc in socket.next_push()["npcs"]], ["frog"])
