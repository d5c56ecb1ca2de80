"""Piles and stock, through restarts, replicas and races."""

import collections
import signal

from serving import wait_for
from sockets import WebSocket
from stored_town import in_parallel

WEEK_MS = 7 * 86_400_000
BY_THE_ROAD = [62, 51]
ROPE = {"id": "rope", "price": 2, "count": 3}


def drop(server, position=BY_THE_ROAD, items=(ROPE,), status=200, **more):
    return server.post("/world/loot", {"position": position, "items": items, **more}, status=status)


def stock(server):
    return [(shop["shop"], item["id"], item["price"], item["count"])
            for shop in server.get("/world/stock")["shops"] for item in shop["items"]]


def lying(server):
    return server.get("/world/objects", x=50, z=30)["loot"]


class LootCases:
    def setUp(self):
        super().setUp()
        self.add_a_road()

    def test_a_pile_dropped_before_a_weeks_downtime_is_in_the_shop_and_stays_there_once(self):
        server = self.replica("--start-ms", "0")
        pile = drop(server, request_id="first")
        server.stop(signal.SIGKILL)
        self.assertEqual([pile["finder"], pile["shop"]], ["tam", "grocer"])

        server = self.replica("--start-ms", str(WEEK_MS))
        self.assertEqual([lying(server), stock(server)], [[], [("grocer", "rope", 4, 3)]])
        self.assertEqual(drop(server, request_id="first"), pile)
        taken = server.post("/world/stock/take", {"shop": "grocer", "id": "rope"})
        self.assertEqual(taken, {"items": [{"id": "rope", "price": 4, "count": 1}]})
        server.stop(signal.SIGKILL)

        server = self.replica("--start-ms", "-60000")
        self.assertEqual([lying(server), stock(server)], [[], [("grocer", "rope", 4, 2)]])
        server.post("/world/loot/take", {"id": pile["id"]}, status=404)

    def test_replicas_whose_clocks_disagree_give_out_each_item_once(self):
        behind, ahead = self.replica("--start-ms", "0"), self.replica("--start-ms", str(WEEK_MS))
        # To one the piles are on the ground, and to the other in the shop.
        behind.post("/story/overrides", {"npc_id": "tam", "order": "hold"}, status=204)
        behind.post("/story/overrides", {"npc_id": "tam", "order": "release", "from_ms": 3_600_000}, status=204)
        piles = [drop(behind)["id"] for _ in range(8)]
        self.assertEqual([len(lying(behind)), stock(ahead)], [8, [("grocer", "rope", 4, 24)]])
        requests = [(behind, "/world/loot/take", {"id": pile}) for pile in piles * 2]
        requests[5:5] = [(ahead, "/world/stock/take", {"shop": "grocer", "id": "rope"})] * 30
        replies = in_parallel(lambda each: each[0].request("POST", *each[1:]), requests)
        self.assertLessEqual({reply.status for reply in replies}, {200, 404, 409})
        self.assertEqual(sum(reply.json["items"][0]["count"] for reply in replies if reply.status == 200), 24)
        self.assertEqual([behind.get("/world/loot")["loot"], stock(ahead)], [[], []])

    def test_racing_repeats_act_once_and_both_replicas_show_the_detour(self):
        servers = [self.replica(), self.replica()]
        socket = WebSocket(self, servers[1])
        socket.request("/world/objects?x=5&z=5&radius_m=3")
        piles = in_parallel(lambda i: drop(servers[i % 2], [5, 5], request_id="once"), range(8))
        self.assertEqual(piles, [piles[0]] * 8)
        self.assertEqual(socket.next_push()["loot"], piles[:1])
        self.assertEqual(drop(servers[0], [6, 6], request_id="once", status=409)["error"]["code"], "request-id-used")
        takes = in_parallel(lambda i: servers[i % 2].request("POST", "/world/loot/take", {"id": piles[0]["id"]}), range(8))
        self.assertEqual(collections.Counter(reply.status for reply in takes), {200: 1, 404: 7})
        self.assertEqual(socket.next_push()["loot"], [])

        delivered_ms = drop(servers[0])["delivered_ms"]
        for server in servers:
            wait_for(lambda: any(point[0] == delivered_ms and abs(point[3] - 52.8) < 0.01
                                 for point in server.npcs(62, 51)["tam"]["wander"]))

    def test_a_faulty_request_drops_nothing(self):
        server = self.replica()
        for position, items in [([500, 5], [ROPE]), ([5], [ROPE]), (BY_THE_ROAD, []), (BY_THE_ROAD, [ROPE] * 101),
                                (BY_THE_ROAD, ["rope"]), (BY_THE_ROAD, [{"id": "rope"}]), (BY_THE_ROAD, None),
                                *((BY_THE_ROAD, [ROPE, {**ROPE, **fault}]) for fault in (
                                    {"price": -1}, {"count": 0}, {"count": 1.5}, {"id": ""}, {"cuont": 2}))]:
            with self.subTest(position=position, items=items):
                drop(server, position, items, status=400)
        drop(server, request_id="x" * 101, status=400)
        drop(server, map="moon", status=404)
        server.get("/world/stock", shop="nobody", status=404)
        self.assertEqual(server.get("/world/loot")["loot"], [])
