"""What the tests of packages share."""

import os
import pathlib
import re
import shlex
import subprocess
import sys
import unittest
import urllib.request

HERE = pathlib.Path(__file__).resolve().parent
sys.path += [str(HERE.parent / "cli"), str(HERE.parents[1] / "scripts")]
from support import BUILD, ROOT, TownTest, strict_json  # noqa: E402, F401

# Added to each configuring of Burgh, such as -DCMAKE_CXX_FLAGS_RELEASE=-O0.
CMAKE_ARGS = shlex.split(os.environ.get("BURGH_TEST_CMAKE_ARGS", ""))
JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))

slow = unittest.skipUnless(os.environ.get("BURGH_TEST_PACKAGES"), "set BURGH_TEST_PACKAGES=1; see docs/building.md")


class PackageTest(TownTest):
    def run_long(self, *words: str | pathlib.Path, cwd: pathlib.Path | None = None) -> str:
        """Runs a step that must succeed and may take many minutes."""
        done = subprocess.run(words, cwd=cwd or self.folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace")
        self.assertEqual(done.returncode, 0, f"{words}\n{done.stdout[-6000:]}")
        return done.stdout

    def check_first_steps(self, *burgh: str | pathlib.Path) -> None:
        """What a newcomer does in an empty folder. It leaves mytown.burgh."""
        self.run_program(*burgh, "new", "mytown")
        where = strict_json(self.run_program(*burgh, "where", "mytown", "odile", "--time", "09:00", "--json").stdout)
        self.assertEqual(where["npcs"][0]["place"], "bakery")
        talk = self.run_program(*burgh, "talk", "mytown", "odile", "--time", "09:00", stdin=b"any bread?\n")
        self.assertIn("Rye today", talk.stdout)
        self.run_program(*burgh, "build", "mytown", "-o", "mytown.burgh")

        with subprocess.Popen([*burgh, "serve", "mytown", "--port", "0"], cwd=self.folder, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True) as server:
            try:
                url = re.fullmatch(r"listening on (http://127\.0\.0\.1:\d+)\n", server.stdout.readline())[1]
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

                def get(path: str) -> str:
                    with opener.open(url + path, timeout=60) as reply:
                        return reply.read().decode()

                near = strict_json(get("/world/objects?x=20&z=12&radius_m=200"))
                self.assertIn("odile", [npc["id"] for npc in near["npcs"]])
                script = re.search(r'<script[^>]* src="\.?/?([^"]+)"', get("/"))[1]
                self.assertGreater(len(get("/" + script)), 10_000)
            finally:
                server.kill()
