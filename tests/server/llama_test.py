"""Against llama.cpp's own server. It is skipped unless BURGH_LLAMA_SERVER names that program."""

import contextlib
import http.client
import os
import socket
import subprocess
import unittest

import stored_town
from endpoint import COMPANIONS
from model_cases import UNKNOWN, outcomes
from serving import wait_for
from stored_town import flags, say, start
from tiny_model import write_model

PROGRAM = os.environ.get("BURGH_LLAMA_SERVER")
KEY = "a-key-for-llama-server"


def is_word(token):
    return token.startswith("▁") and len(token) > 1


def speaks(token):
    """Words, the quote that ends them, and the end of the reply."""
    return is_word(token) or token in ('"', "</s>")


@unittest.skipUnless(PROGRAM, "set BURGH_LLAMA_SERVER to the path of llama-server")
class LlamaServer(stored_town.OnSqlite):
    def behind_burgh(self, liked, context=8192, key=KEY):
        self.write("market/npcs/people.yaml", COMPANIONS)
        write_model(self.folder / "tiny.gguf", liked)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        with open(self.folder / "llama.log", "wb") as log:
            llama = subprocess.Popen([PROGRAM, "-m", self.folder / "tiny.gguf", "--host", "127.0.0.1", "--port", str(port),
                                      "-c", str(context), "-np", "1", "-t", "1", "--offline"],
                                     env={**os.environ, "LLAMA_API_KEY": KEY}, stdout=log, stderr=log)
        self.addCleanup(llama.wait)
        self.addCleanup(llama.kill)

        def is_ready():
            self.assertIsNone(llama.poll(), (self.folder / "llama.log").read_text(errors="replace"))
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
                with contextlib.suppress(ConnectionError):
                    connection.request("GET", "/health")
                    return connection.getresponse().status == 200

        wait_for(is_ready, 120)
        return self.serve("--model-url", f"http://127.0.0.1:{port}/v1", "--model-timeout-s", 25, town="market",
                          env={"BURGH_MODEL_KEY": key})

    def converse(self, server, count):
        replies = [start(server)]
        for _ in range(count):
            replies.append(say(server, replies[-1], UNKNOWN))
        self.assertEqual(flags(server), {})
        return replies[1:]

    def test_the_schema_is_enforced_and_replies_pass_the_fence(self):
        server = self.behind_burgh(speaks)
        generated = [reply for reply in self.converse(server, 16) if reply["kind"] == "generated"]
        # It may say nothing, or too much. But without the schema it would never choose a verb.
        self.assertLessEqual(set(outcomes(server)), {"generated", "bad_text"})
        self.assertEqual({event["type"] for reply in generated for event in reply["events"]}, {"emote", "miss"})
        links = [(reply["text"].encode()[link["start"]:link["end"]].decode(), link["topic"])
                 for reply in generated for link in reply["links"]]
        self.assertTrue(links)
        self.assertLessEqual(set(links), {("bread", "bread"), ("mill", "mill")})

    def falls_back(self, server, outcome, logged):
        self.assertEqual([reply["kind"] for reply in self.converse(server, 2)], ["unknown"] * 2)
        self.assertEqual(outcomes(server), {outcome: 2})
        self.assertIn(logged, server.log())

    def test_a_reply_that_is_cut_off(self):
        self.falls_back(self.behind_burgh(is_word), "cut_off", "ran out of tokens")

    def test_a_prompt_that_is_too_long(self):
        self.falls_back(self.behind_burgh(speaks, context=256), "error", "status 400")

    def test_a_wrong_key(self):
        self.falls_back(self.behind_burgh(speaks, key="another"), "error", "status 401")

    def test_a_model_that_gives_any_bytes(self):
        server = self.behind_burgh(lambda token: True)
        for reply in self.converse(server, 8):
            self.assertIn(reply["kind"], ("generated", "unknown"))
        self.assertLessEqual(set(outcomes(server)), {"generated", "bad_text", "cut_off", "error"})
