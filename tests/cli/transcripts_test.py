import os
import pty
import select
import shutil
import subprocess
import xml.etree.ElementTree as xml

from support import BUILD, ROOT, TOWN, TownTest, strict_json

SHARED = """\
== weather, rain
test: fine weather
- Dry.
- Wet.
  if: rain
"""
ODILE = """\
include: shared
== @hello
- Morning. The [bread] is warm.
== bread
test: any bread
- Rye. Ask the [miller].
+ I say nothing.
  do: set told, emote wink
- None until five.
  if: time 21:00-05:00
== buy
- One?
  ask: loaf
== loaf? yes
test: sure
- Here.
  once: true
  do: add loaves 1
== loaf? no
-
  goto: weather
"""
STATUE = """\
== miller
secret: true
if: told and game.gold < 5
test: and the miller?
- It was me.
"""
STORY = """\
# A story.
/talk odile
Odile: Morning. The [bread] is warm.
> any bread?
Odile: Rye. Ask the [miller].
Odile: I say nothing.
  * emote name=wink speaker=odile

/talk statue
...
/choose miller
Statue: It was me.
"""


class Mystery(TownTest):
    def setUp(self):
        super().setUp()
        self.write("town/town.yaml", TOWN + "facts: {rain: 0}\n")
        for name, text in [("shared", SHARED), ("odile", ODILE), ("statue", STATUE)]:
            self.write(f"town/talk/{name}.talk", text)

    def play(self, text, status=0):
        self.write("a.transcript", text)
        return self.json("test", "town", "a.transcript", status=status)["tests"][0]

    def why(self, lines, npc="odile"):
        done = self.burgh("talk", "town", npc, "--time", "12:00", "--json", stdin=f"{lines}\n/why".encode())
        return strict_json(done.stdout.splitlines()[-1])["why"]

    def test_phrases_pass_whatever_the_gates(self):
        self.assertEqual([(test["name"], test["line"], test["outcome"]) for test in self.json("test", "town")["tests"]],
                         [("bread: any bread", 5, "passed"), ("loaf? yes: sure", 15, "passed"),
                          ("weather: fine weather", 2, "passed"), ("miller: and the miller?", 4, "passed")])

    def test_a_phrase_that_goes_astray_fails(self):
        for more, why in [("== mill\ntest: a windmill\n- x", "odile does not understand it"),
                          ("== mill\ntest: mill, goodbye\n- x", "odile takes it for a farewell"),
                          ("== fine weather\n- x", 'but odile takes it for the topic "fine weather"')]:
            self.write("town/talk/odile.talk", ODILE + more)
            self.assertIn(why, self.burgh("test", "town", status=1).stdout)
        self.write("town/talk/odile.talk", ODILE + "== sky, weather\n- Mine.")
        self.assertIn("3 passed, 0 failed, 1 skipped", self.burgh("test", "town").stdout)

    def test_unreached_answers_are_listed(self):
        self.write("town/talk/odile.talk", ODILE + "== @bark rye\n- No test can hear this.")
        self.write("town/tests/story.transcript", STORY)
        self.write("town/tests/more/no.transcript", "/talk odile\n...\n> buy\n...\n> no\nOdile: Dry.")
        report = self.json("test", "town")
        self.assertEqual((report["answers"], [(each["file"], each["line"], each["text"]) for each in report["unreached"]]),
                         (9, [("town/talk/odile.talk", 9, "None until five."), ("town/talk/odile.talk", 16, "Here."),
                              ("town/talk/shared.talk", 4, "Wet.")]))
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertIn("4 passed", self.burgh("test", "town.burgh").stdout)
        self.assertIn("2 passed", self.burgh("test", "town.burgh", *self.folder.glob("town/tests/**/*.transcript")).stdout)

    def test_time_flags_and_facts(self):
        self.play("""/time 22:00\n/talk odile\n...\n> bread\nOdile: None ...\n/expect not flag told\n/time 6am
                     > braed\n... Ask the ...\n...\n/expect match fuzzy\n/expect flag told = 1\n/expect topic bread
                     > rain\nOdile: Dry.\n/fact rain = true\n> rain\nOdile: Wet.\n/expect fact rain > 0
                     /player bo\n/talk statue\n...\n/expect not option miller\n> miller\n...\n/expect kind unknown
                     /flag told=1\n> miller\nStatue: It was me.\n/game gold=5\n> miller\n...\n/expect topic none""")

    def test_a_language(self):
        self.write("town/lang/de.po", 'msgid "weather, rain"\nmsgstr "Wetter"\n\nmsgid "Dry."\nmsgstr "Trocken."\n')
        self.play("""/talk odile\n...\n> Wetter\n...\n/expect kind unknown\n/lang de-AT\n> Wetter\nOdile: Trocken.
                     /player bo\n/talk odile\n...\n> rain\nOdile: Dry.""")
        self.assertEqual(self.play("/talk odile\n...\n/lang 12", status=1)["line"], 3)
        self.burgh("talk", "town", "odile", "--lang", "de", "--record", "b.transcript", stdin=b"Wetter")
        self.assertIn("Odile: Trocken.", (self.folder / "b.transcript").read_text(encoding="utf-8"))
        self.burgh("test", "town", "b.transcript")

    def test_each_fault_names_its_line(self):
        for bad, why in [("> rain", "differs"), ("> rain\nOdile: Dry", "differs"), ("> rain\n... Wet ...", "differs"),
                         ("> rain\nOdile: Dry.\n...\nOdile: Dry.", "differs"), ("/wait 1\nOdile: Dry.", "differs"),
                         ("/choose buy", "the options are bread, @goodbye"), ("/expect flag told", "told is 0"),
                         ("/expect not kind greeting", "kind is greeting"), ("/expect not kind anser", "none of"),
                         ("/expect not flag tolld", 'did you mean "told"'), ("/flag tolld=1", "no flag"),
                         ("/expect not option miler", "no option"), ("/expect flag told => 1", "comparison"),
                         ("/fact snow=1", "snow"), ("/talk odlie", 'did you mean "odile"'), ("/wiat 1", '"/wait"'),
                         ("/time 9:00 day 0", "cannot go back"), ("/time soon", "18:30"), ("/confirm", "no exchange")]:
            with self.subTest(bad):
                failed = self.play("/talk odile\n...\n" + bad, status=1)
                self.assertEqual((failed["outcome"], failed["line"]), ("failed", 3))
                self.assertIn(why, failed["message"])
        for bad in ["", "# Nothing\n/wait 1", "> bread", "Odile: Morning."]:
            self.assertIn("/talk", self.play(bad, status=1)["message"])
        self.burgh("test", "town", "missing.transcript", status=1)

    def test_a_diff_is_shown_and_can_be_accepted(self):
        file = self.folder / "a.transcript"
        file.write_bytes(STORY.replace("Rye. Ask", "... Ask").replace("\n", "\r\n").encode())
        before = file.read_bytes()
        self.write("town/talk/odile.talk", ODILE.replace("I say nothing", "<Hush> & go"))
        said = self.burgh("test", "town", file, "--junit", "out.xml", status=1).stdout
        self.assertIn("    - Odile: I say nothing.\n    + Odile: <Hush> & go.\n", said)
        suites = xml.parse(self.folder / "out.xml").getroot()
        self.assertEqual((suites.get("tests"), suites.get("failures")), ("1", "1"))
        self.assertRegex(suites.find("testsuite/testcase/failure").text, r"(?s)a.transcript:4: .*\+ Odile: <Hush> & go.")
        self.assertEqual([set(element.attrib) for element in list(suites.iter())[:3]],
                         [{"name", "tests", "failures", "errors"}, {"name", "tests", "failures", "errors", "skipped", "file"},
                          {"name", "classname"}])
        self.assertEqual(file.read_bytes(), before)
        self.burgh("test", "town", file, "--update")
        self.assertEqual(file.read_bytes(), before.replace(b"I say nothing", b"<Hush> & go"))

        self.write("a.transcript", "/talk odile\n/expect flag told\n")
        self.burgh("test", "town", file, "--update", status=1)
        self.assertEqual(file.read_text(), "/talk odile\n/expect flag told\n")

    def test_a_recording_plays_back(self):
        words = ["talk", "town", "odile", "--record", "town/tests/a.transcript", "--ms", "600001", "--fact", "rain=1"]
        self.burgh(*words, stdin=b"  rain\n/why\n/choose nothing\n\n#\xff\x1b\n/odd\nbye\nbread\n/talk statue\n/choose miller")
        text = (self.folder / "town/tests/a.transcript").read_text()
        self.assertTrue(text.startswith("/time 600001 ms\n/fact rain=1\n\n/talk odile\nOdile: Morning."), text)
        self.assertIn("> rain\nOdile: Wet.\n>\n", text)
        self.assertTrue(text.endswith("/choose miller\nStatue: It was me.\n"), text)
        self.assertIn("5 passed", self.burgh("test", "town").stdout)
        self.assertIn("exists already", self.burgh(*words, status=1).stderr)
        self.burgh("talk", "town", "odile", "--record", "b.transcript", "--save", "a.save", status=2)

    def test_why_shows_the_match_and_the_gates(self):
        why = self.why("Some BRAED!")
        self.assertEqual([why[key] for key in ("words", "match", "matched", "keyword")],
                         ["some braed", "fuzzy", "braed", "bread"])
        self.assertEqual([(answer["verdict"], answer["gate"]) for answer in why["topics"][0]["answers"]],
                         [("given", None), ("shut", {"text": "time 21:00-05:00", "held": False, "values": {}})])
        why = self.why("/fact rain=1\nbuy\nnope")
        self.assertEqual((why["question"], [(topic["id"], topic["script"]) for topic in why["topics"]]),
                         ("loaf", [("loaf? no", "odile"), ("weather", "shared")]))
        self.assertEqual([answer["verdict"] for answer in why["topics"][1]["answers"]], ["outranked", "given"])
        self.assertEqual(self.why("buy\nyes\nbuy\nyes")["topics"][0]["answers"][0]["verdict"], "spent")
        secret = self.why("/game gold=2\nthe miller", "statue")["topics"][0]
        self.assertEqual((secret["hidden"], secret["gate"]["values"]), (True, {"told": 0, "game.gold": 2}))

    def test_a_terminal_has_editing_and_colour(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([BUILD / "bin/burgh", "talk", "town", "odile", "--time", "12:00"], cwd=self.folder,
                              env={"TERM": "xterm", "HOME": self.folder, "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "")},
                              stdin=theirs, stdout=theirs) as run:
            os.close(theirs)
            self.addCleanup(run.kill)

            def press(keys, wanted):
                os.write(ours, keys.encode())
                screen = b""
                while not (wanted.encode() in screen and screen.endswith(b"> ")):
                    if not select.select([ours], [], [], 60)[0]:
                        run.kill()
                        self.fail(screen)
                    screen += os.read(ours, 4096)

            press("", "The \x1b[4;36mbread\x1b[0m is warm")
            press("ain\x01r\r", "Dry.")
            press("/fact rain=1\r", "\n")
            press("\x1b[A\x1b[A\r", "Wet.")
            press("/cho\tb\t\r", "I say nothing.")
            press("дождь rain\r", "Wet.")
            press("/why\r", "дождь rain")
            os.write(ours, b"\x04")
            self.assertEqual(self.status_of(run), 0)

    def status_of(self, run):
        try:
            return run.wait(60)
        finally:
            run.kill()


class ExampleTranscripts(TownTest):
    def test_they_pass(self):
        self.burgh("new", "new")
        shutil.copytree(ROOT / "examples/farm", self.folder / "farm")
        for name in ["new", "farm"]:
            with self.subTest(name):
                report = self.json("test", name)
                self.assertTrue(any(test["file"].endswith(".transcript") for test in report["tests"]))
                self.assertEqual(report["unreached"], [])
