"""Runs the TypeScript client's tests: against fakes, and against a real server."""

import os
import subprocess
import unittest

from serving import KEY, ROOT
from stored_town import TOWN, OnSqlite
from translating import Translating

CLIENT = ROOT / "bindings/typescript"


def run_node(test, *words, **env):
    done = subprocess.run(["node", *words], cwd=CLIENT, env={**os.environ, **env}, capture_output=True, text=True,
                          timeout=200)
    test.assertEqual(done.returncode, 0, done.stdout + done.stderr)


class TypeScriptClient(OnSqlite, Translating):
    @classmethod
    def setUpClass(cls):
        if not (CLIENT / "node_modules").exists():
            raise AssertionError(f"run `npm ci` in {CLIENT}, as ./dev test does")
        run_node(unittest.TestCase(), "node_modules/typescript/bin/tsc")

    def test_with_a_fake_clock_and_server(self):
        run_node(self, "--test", "test/view.test.mjs", "test/street.test.mjs")

    def test_its_declarations_hold_nothing_internal(self):
        declared = "".join((CLIENT / f"dist/{name}.d.ts").read_text() for name in ("client", "conversation", "view", "timing"))
        self.assertIn("takePile(", declared)
        self.assertNotRegex(declared, r"\b(Socket|SocketListener|Stage|playerKeys|endedByHer|sample|withQuery)\b")

    def test_with_the_real_server(self):
        self.write("market/town.yaml", TOWN + "lots: {croft: {min: [0, 20], max: [15, 30]}}\nroster: [herald]\n")
        self.add_a_road()
        # The guard is talked to, and so keeps quiet for a minute.
        self.write("market/npcs/lookout.yaml", "place: [12, 46]")
        self.write("market/talk/lookout.talk", "== @bark alarm\non: event fire\n- Fire!\n")
        server = self.serve("--start-ms", "0", town="market", key=KEY)
        run_node(self, "--test", "test/server.test.mjs", BURGH_URL=server.url, BURGH_KEY=KEY,
                 BURGH_TOWN=str(self.folder / "market"))

    def test_with_languages_and_clips(self):
        self.voice_a_hailer()
        server = self.serve("--start-ms", "0", key=KEY)
        run_node(self, "--test", "test/languages.test.mjs", BURGH_URL=server.url, BURGH_KEY=KEY,
                 BURGH_TOWN=str(self.folder / "town"))
