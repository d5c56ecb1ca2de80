"""Actors for the tests, and a test case that serves them."""

import copy
import json
import pathlib
import sys

sys.path.append(str(pathlib.Path(__file__).resolve().parents[1] / "server"))
from serving import KEY, ROOT, Server, TownTest, strict_json, wait_for  # noqa: E402, F401

EXAMPLE = ROOT / "examples/opensim"
MARA = json.loads((EXAMPLE / "Saltmere/Mara Quill.json").read_text())
EXAMPLE_MS = 1766151674000


def mara(**changes):
    return {**copy.deepcopy(MARA), **changes}


def entry(start, kind="work", **keys):
    return {"start": start, "type": kind, **({} if kind in ("sleep", "despawn") else {"pos": "<10,20,22>"}), **keys}


def actor(name, *entries, **keys):
    return {"name": name, "cycle": [{"entries": list(entries) or [entry("00:00")]}], **keys}


class ActorTest(TownTest):
    """Its actors are under `src`, in the region R unless they are given another."""

    def add(self, *actors, region="R", top="src"):
        for each in actors:
            self.write(f"{top}/{region}/{each['name']}.json", json.dumps(each, indent=1, ensure_ascii=False))

    def ask(self, route, *words, status=0, top="src", region="R", ms=EXAMPLE_MS):
        return strict_json(self.burgh("opensim", route, top, "--region", region, "--ms", str(ms), *words, status=status).stdout)

    def shift(self, name, *words, **options):
        return self.ask("shift", "--npc", name, *words, **options)

    def serve(self, *words, ms=EXAMPLE_MS, **options):
        server = Server(*(words or ("--opensim", "src")), "--start-ms", ms, cwd=self.folder, **options)
        self.addCleanup(server.close)
        return server
