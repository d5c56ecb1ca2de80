"""`burgh serve` and `burgh talk` with a scripted endpoint."""

import json

import model_cases
import stored_town
from endpoint import Endpoint, completion, says, verdict
from model_cases import UNKNOWN, outcomes
from serving import strict_json, wait_for
from stored_town import flags, say, start

MODEL_KEY = "the-models-own-key"


class ModelOnSqlite(model_cases.ModelCases, stored_town.OnSqlite):
    pass


class ModelOnPostgres(model_cases.ModelCases, stored_town.OnPostgres):
    pass


class ModelEndpoint(model_cases.WithModel, stored_town.OnSqlite):
    def test_a_miss_goes_out_and_comes_back_with_her_links(self):
        self.write("key", MODEL_KEY + "\n")
        server = self.with_model("--model", "tiny", "--model-key-file", "key")
        self.endpoint.script.append(says("I’d rather talk of bread.", "emote shrug"))
        reply = say(server, say(server, start(server), "mill"), 'is it "nice" here?')
        self.assertEqual((reply["kind"], reply["text"], reply["topic"]), ("generated", "I’d rather talk of bread.", None))
        self.assertEqual(reply["links"], [{"start": 21, "end": 26, "topic": "bread"}])
        self.assertEqual([(event["type"], event.get("name", event.get("kind"))) for event in reply["events"]],
                         [("emote", "shrug"), ("miss", "generated")])
        self.assertIsNone(reply["beats"][0]["line_id"])

        (call,) = self.endpoint.calls
        self.assertEqual((call.path, call.headers["Authorization"], call.body["model"]),
                         ("/v1/chat/completions", f"Bearer {MODEL_KEY}", "tiny"))
        messages = call.body["messages"]
        self.assertEqual([each["role"] for each in messages], ["system", *["user", "assistant"] * 2, "user"])
        self.assertIn("Brisk and floury.", messages[0]["content"])
        self.assertEqual(json.loads(messages[4]["content"])["text"], "It is upriver.")
        self.assertEqual(messages[5]["content"], 'is it "nice" here?')
        self.assertIn("emote shrug", call.body["response_format"]["json_schema"]["schema"]["properties"]["verb"]["enum"])
        self.assertIn("burgh_model_tokens_total 10\n", server.request("GET", "/metrics").text)

        self.assertEqual(say(server, start(server, "guard"), UNKNOWN)["kind"], "unknown")
        self.assertEqual(len(self.endpoint.calls), 1)

    def test_there_is_no_default_endpoint(self):
        server = self.replica()
        self.assertEqual(say(server, start(server), UNKNOWN)["kind"], "unknown")
        state = server.get("/story/model")
        self.assertEqual((state["has_endpoint"], state["prompts"]), (False, 0))

    def test_whatever_goes_wrong_the_player_gets_her_ordinary_reply(self):
        self.bound("{blocked: [darn], daily_per_player: 100}")
        server = self.with_model("--log", "debug", env={"BURGH_MODEL_KEY": MODEL_KEY})
        plain = self.serve("--db", "plain.db", town="market")
        echo = json.dumps({"error": {"message": f"{MODEL_KEY} {UNKNOWN}"}}).encode()
        faults = {
            "error": [(503, echo), (500, echo), (400, echo), (401, echo), (429, b""), (307, b""), None, (200, b""),
                      (200, b"<html>"), (200, echo), (200, b'{"choices": []}'), (200, b'{"choices": [7]}'),
                      (200, b"[" * 5000), (200, completion("caf@")[1].replace(b"@", b"\xc3")), completion(None),
                      completion('{"text": "Half'), completion('{"text": 5}'), says("a\0b"), says("a", ["set x"]),
                      says("a" * 300_000)],
            "cut_off": [completion('{"text": "Whole.", "verb": "none"}', "length")],
            "flagged_text": [completion("", "content_filter"),
                             (200, b'{"choices": [{"message": {"content": null, "refusal": "No."}}]}')],
            "bad_text": [says(""), says("a" * 401), says("<img src=x>"), completion("<think>Hm.</think> Yes.")],
            "blocked_text": [says("Darn.")],
            "bad_verb": [says("Yours.", verb) for verb in ("set told", "add gifts 9", "exchange nothing for bread")],
        }
        reply, ordinary = start(server), start(plain)
        for fault in sum(faults.values(), []):
            self.endpoint.script.append(fault)
            reply, ordinary = say(server, reply, UNKNOWN), say(plain, ordinary, UNKNOWN)
            self.assertEqual(reply, ordinary, str(fault)[:200])
        self.assertEqual(outcomes(server), {outcome: len(each) for outcome, each in faults.items()})
        self.assertEqual({call.path for call in self.endpoint.calls}, {"/v1/chat/completions"})
        self.assertEqual(flags(server), {})

        events = [strict_json(each)["event"] for each in server.log().splitlines()]
        self.assertEqual([each for each in events if each.startswith("model")], ["model_failed", "model_recovered"])
        for private in (MODEL_KEY, UNKNOWN, self.endpoint.url):
            self.assertNotIn(private, server.log() + server.request("GET", "/metrics").text)

    def test_an_endpoint_that_ignores_the_schema_still_serves(self):
        server = self.with_model()
        reply = start(server)
        for content in ("Fine.\n", '```json\n{"text": "Fine.", "verb": null}\n```',
                        '{"text": "Fine.", "do": "set told", "events": [{"type": "give"}], "links": [1]}'):
            self.endpoint.script.append(completion(content))
            reply = say(server, reply, UNKNOWN)
            self.assertEqual((reply["text"], reply["links"], len(reply["events"])), ("Fine.", [], 1))
        self.assertEqual(flags(server), {})

    def test_an_endpoint_that_refuses_max_tokens_is_given_the_later_key(self):
        server = self.with_model()
        message = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
        self.endpoint.script.append((400, json.dumps({"error": {"message": message}}).encode()))
        say(server, say(server, start(server), '],"max_tokens": ' + UNKNOWN), UNKNOWN)
        self.assertEqual(outcomes(server), {"generated": 2})
        self.assertEqual([(call.body.get("max_tokens"), call.body.get("max_completion_tokens")) for call in self.endpoint.calls],
                         [(300, None), (None, 300), (None, 300)])

    def test_a_silent_endpoint_times_out(self):
        server = self.with_model(timeout_s=0.2)
        self.endpoint.open.clear()
        self.assertEqual(say(server, start(server), UNKNOWN)["kind"], "unknown")
        self.assertEqual(outcomes(server), {"timeout": 1})

    def test_moderation_checks_both_ways_and_fails_shut(self):
        moderation = Endpoint(self, verdict(False))
        server = self.with_model("--moderation-url", moderation.url, env={"BURGH_MODEL_KEY": MODEL_KEY})
        reply = say(server, say(server, start(server), "rude mill"), UNKNOWN)
        self.assertEqual(reply["kind"], "generated")
        self.assertEqual([(call.path, call.headers["Authorization"], call.body["input"]) for call in moderation.calls],
                         [("/v1/moderations", None, f"…\nrude mill\n{UNKNOWN}"),
                          ("/v1/moderations", None, "Ask me about bread.")])
        for script, calls in [([verdict(True)], 0), ([(500, b"")], 0), ([(200, b'{"results": []}')], 0),
                              ([verdict(False), verdict(True)], 1), ([verdict(False), None], 1)]:
            self.endpoint.calls.clear()
            moderation.script.extend(script)
            reply = say(server, reply, UNKNOWN)
            self.assertEqual((reply["kind"], len(self.endpoint.calls)), ("unknown", calls), script)
        self.assertEqual(outcomes(server), {"generated": 1, "flagged_line": 1, "flagged_text": 1, "error": 3})

    def test_a_later_line_or_leaving_takes_the_place_of_one_that_waits(self):
        server = self.with_model()
        greeting = start(server)
        overtaken, left = self.held(server, greeting), self.held(server, start(server, player="bo"), "bo")
        answer = say(server, greeting, "bread")
        server.call("DELETE", "/story/dialogue", status=204, player="bo")
        self.endpoint.open.set()
        self.assertEqual((overtaken.result().status, left.result().status), (409, 409))
        self.assertEqual(server.get("/story/dialogue", player="ana")["reply"], answer)

    def test_only_so_many_wait_and_a_stop_answers_them(self):
        server = self.with_model()
        greetings = {f"p{i}": start(server, player=f"p{i}") for i in range(64)}
        self.endpoint.open.clear()
        waiting = [self.pool.submit(say, server, greeting, UNKNOWN, player) for player, greeting in greetings.items()]
        wait_for(lambda: len(self.endpoint.calls) == 64)
        self.assertEqual(say(server, start(server), UNKNOWN)["kind"], "unknown")
        self.assertEqual(outcomes(server), {"busy": 1})
        self.assertEqual(server.stop(), 0)
        self.assertEqual({each.result()["kind"] for each in waiting}, {"unknown"})

    def test_burgh_talk_asks_the_same_way(self):
        self.bound("{daily_per_player: 2}")
        self.endpoint.script.extend([says("Try the bread."), (503, b"")])
        words = ("talk", "market", "odile", "--ms", "0", "--json", "--save", "game.save")
        lines = f"{UNKNOWN}\n".encode()
        done = self.burgh(*words, "--model-url", self.endpoint.url + "/chat/completions/", stdin=lines * 2)
        self.assertEqual([strict_json(each)["kind"] for each in done.stdout.splitlines()],
                         ["greeting", "generated", "unknown"])
        self.assertIn("model: error: the model's endpoint: status 503\n", done.stderr)
        self.assertIn("model: player_budget\n", self.burgh(*words, "--model-url", self.endpoint.url, stdin=lines).stderr)
        self.assertEqual([call.path for call in self.endpoint.calls], ["/v1/chat/completions"] * 2)

    def test_a_wrong_option_is_refused_without_being_repeated(self):
        self.write("key", "s3cret\nX-More: 1")
        url = self.endpoint.url
        for words in (["--model-url", url.replace("//", "//me:s3cret@")], ["--model-url", url.removeprefix("http://")],
                      ["--model-url", (self.folder / "key").as_uri()], ["--model-url", url, "--model-key-file", "key"],
                      ["--moderation-url", url], ["--model", "tiny"], ["--model-url", url, "--model-timeout-s", "0"]):
            for command in (["talk", "market", "odile"], ["serve", "market", "--port", "0"]):
                done = self.burgh(*command, *words, status=2)
                self.assertNotIn("s3cret", done.stdout + done.stderr)
        self.assertEqual(self.endpoint.calls, [])
