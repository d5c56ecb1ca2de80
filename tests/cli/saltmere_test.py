import pathlib
import subprocess
import tempfile

from support import BUILD, ROOT, TownTest, strict_json

TOWN = ROOT / "examples/saltmere"


class Saltmere(TownTest):
    """The demo's town. It is built once, for all that a pack can answer."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.pack = pathlib.Path(folder.name) / "saltmere.burgh"
        subprocess.run([BUILD / "bin/burgh", "build", TOWN, "-o", cls.pack], check=True, capture_output=True, timeout=240)

    def replies(self, lines, *options):
        words = ("talk", self.pack, "maren", "--time", "12:00", "--no-ledger", "--json", *options)
        output = self.burgh(*words, stdin="\n".join(lines).encode()).stdout
        return [strict_json(line) for line in output.splitlines()][1:]

    def where(self, *options):
        return self.json("where", self.pack, *options)["npcs"]

    def test_it_has_no_warning(self):
        self.assertEqual(self.json("check", TOWN, "--strict"), {"diagnostics": []})

    def test_its_phrases_and_transcripts_pass(self):
        transcripts = sorted(TOWN.glob("tests/*.transcript"))
        self.assertLessEqual({"bell_typed", "bell_options"}, {file.stem for file in transcripts})
        self.assertNotIn("\n>", (TOWN / "tests/bell_options.transcript").read_text(encoding="utf-8"))
        tests = self.json("test", self.pack, *transcripts)["tests"] + self.json("test", self.pack)["tests"]
        self.assertEqual({test["outcome"] for test in tests}, {"passed"})

    def test_german_is_whole_and_japanese_is_begun(self):
        report = self.json("lang", TOWN, "--check")
        languages = {language["language"]: language for language in report["languages"]}
        self.assertEqual(report["diagnostics"], [])
        self.assertEqual((languages["de"]["untranslated_ids"], languages["de"]["to_review_ids"]), ([], []))
        self.assertGreater(languages["ja"]["translated"], 100)
        for tag in languages:
            self.run_program("msgfmt", "--check", "-o", "out.mo", TOWN / f"lang/{tag}.po")

    def test_the_mystery_can_be_typed_in_each_translation(self):
        people = ["hester", "ansa", "dagny", "col", "linnet", "wick", "philippa"]
        for tag, words, no in [
            ("de", ["Läuten", "fünfzig Minuten", "Klöppel", "Heller", "Damm", "Schal", "Augen"], "nein"),
            ("ja", ["鳴る音", "五十分", "鐘の舌", "小銭", "潮の道", "マフラー", "目"], "いいえ"),
        ]:
            with self.subTest(tag):
                lines = [line for person, word in zip(people, words) for line in (f"/talk {person}", word)]
                replies = self.replies([*lines, no], "--lang", tag)
                self.assertEqual({beat["lang"] for reply in replies for beat in reply["beats"]}, {tag})
                self.assertIn("harbour_token", [event.get("item") for event in replies[-1]["events"]])

    def test_everyone_has_a_trade_and_neighbours_and_keeps_something_back(self):
        animals = ("admiral", "biscuit", "sheep", "hen")
        people = [npc["id"] for npc in self.where("--time", "12:00") if npc["id"].split("-")[0] not in animals]
        lines = ["what do you do", "any gossip", "do you have a secret"]
        # Each is asked by another player, since one person's gossip gives the next one's secret away.
        replies = self.replies([line for person in people for line in (f"/player {person}", f"/talk {person}", *lines)])
        for answers in (replies[1::4], replies[2::4]):
            self.assertEqual({reply["kind"] for reply in answers}, {"answer"})
            self.assertEqual(len({reply["text"] for reply in answers}), len({person.split("-")[0] for person in people}))
        self.assertGreaterEqual(len({reply["text"] for reply in replies[1::4]}), 25)
        # Kit asks for an oath first.
        told = {person for person, reply in zip(people, replies[3::4], strict=True) if reply["kind"] != "refused"}
        self.assertEqual(told, {"kit"})

    def test_the_inn_fills_in_the_evening_and_early_in_the_rain(self):
        def inside(*options):
            return sum(npc["map"] == "inn" for npc in self.where(*options))

        self.assertLess(inside("--time", "16:00"), 6)
        self.assertGreater(inside("--time", "16:00", "--fact", "rain=1"), 8)
        self.assertGreater(inside("--time", "20:30"), 15)
