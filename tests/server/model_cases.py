"""What replicas share of a language model, for each store."""

import concurrent.futures
import re
import signal

from endpoint import COMPANIONS, Endpoint
from serving import wait_for
from stored_town import TOWN, in_parallel, line, people, say, start

UNKNOWN = "do you like it here"


def outcomes(server):
    found = re.findall(r'^burgh_model_lines_total{outcome="(\w+)"} (\d+)', server.request("GET", "/metrics").text, re.M)
    return {outcome: int(count) for outcome, count in found if count != "0"}


class WithModel:
    def setUp(self):
        super().setUp()
        self.write("market/npcs/people.yaml", COMPANIONS)
        self.endpoint = Endpoint(self)
        self.pool = concurrent.futures.ThreadPoolExecutor(80)
        self.addCleanup(self.pool.shutdown)
        self.addCleanup(self.endpoint.open.set)

    def bound(self, model):
        self.write("market/town.yaml", f"{TOWN}model: {model}\n")

    def with_model(self, *words, timeout_s=25, **options):
        # The clock starts far from the turn of a budget's day.
        return self.serve("--db", self.db.address, "--model-url", self.endpoint.url, "--model-timeout-s", timeout_s,
                          "--start-ms", 0, *words, town="market", **options)

    def held(self, server, after, player="ana"):
        """Says a line, and gives its future reply once it is with the endpoint, which keeps it until it is opened."""
        self.endpoint.open.clear()
        count = len(self.endpoint.calls)
        future = self.pool.submit(server.request, "POST", "/story/dialogue/say", line(after, UNKNOWN, player))
        wait_for(lambda: len(self.endpoint.calls) > count)
        return future


class ModelCases(WithModel):
    def test_replicas_share_the_budgets(self):
        self.bound("{daily_per_player: 2, daily_total: 7}")
        replicas = self.with_model(), self.with_model()
        reply, kinds = start(replicas[0]), []
        for i in range(3):
            reply = say(replicas[i % 2], reply, UNKNOWN)
            kinds.append(reply["kind"])
        self.assertEqual(kinds, ["generated", "generated", "unknown"])

        def ask(i):
            return say(replicas[i % 2], start(replicas[i % 2], player=f"p{i}"), UNKNOWN, f"p{i}")["kind"]

        self.assertCountEqual(in_parallel(ask, range(12), 12), ["generated"] * 5 + ["unknown"] * 7)
        self.assertEqual(len(self.endpoint.calls), 7)
        self.assertEqual(self.with_model().get("/story/model"),
                         {"on": True, "has_endpoint": True, "prompts": 7, "budget": 7, "resets_ms": 86_400_000})
        self.assertEqual(replicas[1].get("/story/model", player="ana")["prompts"], 2)

    def test_a_repeated_seq_acts_and_spends_once(self):
        first, second = self.with_model(), self.with_model()
        greeting = start(first)
        original = self.held(first, greeting)
        repeats = [self.pool.submit(say, each, greeting, UNKNOWN) for each in (first, second)]
        jobs = lambda: int(re.search(r"^burgh_store_jobs_total (\d+)", second.request("GET", "/metrics").text, re.M)[1])
        wait_for(lambda: jobs() >= 2)
        self.assertEqual(second.get("/story/dialogue", player="ana")["seq"], greeting["seq"])
        self.endpoint.open.set()
        reply = original.result().json
        self.assertEqual((reply["kind"], reply["seq"]), ("generated", greeting["seq"] + 1))
        self.assertEqual([each.result() for each in repeats] + [say(second, greeting, UNKNOWN)], [reply] * 3)
        self.assertEqual((len(self.endpoint.calls), second.get("/story/model")["prompts"]), (1, 1))
        self.assertEqual((outcomes(first), outcomes(second)), ({"generated": 1}, {}))

    def test_a_line_outlives_the_replica_that_sent_it(self):
        first, second = self.with_model(), self.with_model(timeout_s=0.1)
        greeting = start(first)
        self.held(first, greeting)
        first.stop(signal.SIGKILL)
        reply = say(second, greeting, UNKNOWN)
        self.assertEqual((reply["kind"], reply["seq"]), ("unknown", greeting["seq"] + 1))
        self.assertEqual((len(self.endpoint.calls), second.get("/story/model")["prompts"]), (1, 1))

    def test_the_kill_switch_stops_every_replica_and_lasts(self):
        first, second = self.with_model(), self.with_model()
        on_its_way = self.held(first, start(first))
        self.assertFalse(second.post("/story/model", {"on": False})["on"])
        self.endpoint.open.set()
        reply = on_its_way.result().json
        self.assertEqual(reply["kind"], "unknown")
        for server in (first, self.with_model()):
            reply = say(server, reply, UNKNOWN)
            self.assertEqual(reply["kind"], "unknown")
        self.assertEqual((len(self.endpoint.calls), outcomes(first)), (1, {"off": 2}))
        second.post("/story/model", {"on": True})
        self.assertEqual(say(first, reply, UNKNOWN)["kind"], "generated")

    def test_a_slow_model_holds_up_nobody(self):
        server = self.with_model("--workers", 1)
        slow = self.held(server, start(server))
        self.assertIn("odile", people(server, player="ana"))
        self.assertEqual(say(server, start(server, player="bo"), "bread", "bo")["kind"], "answer")
        self.assertFalse(slow.done())
        self.endpoint.open.set()
        self.assertEqual(slow.result().json["kind"], "generated")
