"""What the first release wrote, or people wrote for it, works in every later one. Never change these fixtures."""

import json
import shutil

from support import ROOT, TownTest

FIXTURES = ROOT / "tests/fixtures"


class FirstFormats(TownTest):
    def test_a_transcript_and_a_translation_hold_for_the_files_and_for_their_pack(self):
        transcript = FIXTURES / "everything-1/tests/rope.transcript"
        for town in ("everything-1", "everything-1.burgh"):
            report = self.json("test", FIXTURES / town, transcript)
            self.assertEqual({test["outcome"] for test in report["tests"]}, {"passed"}, town)
            self.assertEqual([left for left in report["unreached"] if "ezra" in left["file"]], [], town)

    def test_a_baseline_is_read_and_a_later_one_is_refused(self):
        shutil.copytree(FIXTURES / "everything-1", self.folder / "old")
        self.burgh("lang", "old", "--add", "de")
        first = (FIXTURES / "baseline-1.yaml").read_text(encoding="utf-8")
        for text, fault in ((first, "more-untranslated"), (first.replace("format: 1", "format: 2"), "newer-format")):
            self.write("old/lang/baseline.yaml", text)
            self.assertIn(fault, [found["code"] for found in self.json("lang", "old", "--check", status=1)["diagnostics"]])

    def test_installed_actors_answer_and_are_still_known_as_copies(self):
        live = shutil.copytree(FIXTURES / "actors-1", self.folder / "live")
        shift = json.loads(self.burgh("opensim", "shift", live, "--region", "Quay", "--npc", "Ida Marsh", "--ms", "3600000").stdout)
        self.assertEqual([shift[key] for key in ("tstring", "shift_type", "pos", "keepalive")],
                         ["12:00:00", "market", "<120,96,22>", True])
        self.write("src/Quay/Bo.json", json.dumps({"cycle": [{"entries": [{"start": "00:00", "type": "sleep"}]}]}))
        self.burgh("opensim", "install", "src", live)
        self.assertEqual([path.name for path in live.rglob("*.*")], ["Bo.json"])
