import contextlib
import csv
import datetime
import io
import sqlite3

from support import ROOT, TOWN, TownTest

ODILE = """\
== @hello
- Morning. The chimney smokes.
== bread, rye flour
- Rye.
== fishing
- Ask the sea.
== recipe
- Never.
  refuse: true
== cellar
- It is open.
  if: key
== ghost
secret: true
- Boo.
  if: key
== buy
- One?
  ask: loaf
== loaf? yes
- Here.
"""


class Misses(TownTest):
    def setUp(self):
        super().setUp()
        self.write("town/talk/odile.talk", ODILE)
        self.write("town/talk/statue.talk", "chatter: true\n== pigeons\n- Ugh.")
        self.ledger = self.folder / "town/state.db.misses"

    def talk(self, *lines, npc="odile", options=()):
        self.burgh("talk", "town", npc, "--time", "09:00", *options, stdin="\n".join(lines).encode())

    def sql(self, text):
        with contextlib.closing(sqlite3.connect(self.ledger, isolation_level=None)) as connection:
            return connection.execute(text).fetchall()

    def test_each_kind_is_counted(self):
        self.talk("bread", "braed", "a sword", "the SWORD!", "recipe", "cellar", "buy", "/wait 500", "yes", "/choose x")
        self.talk("sword", npc="statue")
        report = self.json("misses", "town")
        self.assertEqual((report["lines"], report["misses"], report["rate"]), (10, 7, 0.7))
        self.assertEqual(report["kinds"], {"unknown": 3, "refused": 1, "not_yet": 1, "chatter": 1, "generated": 0,
                                           "asked_again": 1, "fuzzy": 1})
        self.assertEqual([(word["word"], word["kind"], word["count"]) for word in report["words"]],
                         [("sword", "unknown", 2), ("", "unknown", 1), ("braed", "fuzzy", 1), ("cellar", "not_yet", 1),
                          ("loaf?", "asked_again", 1), ("recipe", "refused", 1), ("sword", "chatter", 1)])
        self.assertEqual([(npc["id"], npc["misses"], npc["lines"]) for npc in report["npcs"]],
                         [("odile", 6, 9), ("statue", 1, 1)])
        self.assertEqual([(place["id"], place["misses"]) for place in report["places"]], [("bakery", 4), ("vats", 2), (None, 1)])
        self.assertEqual(self.json("misses", "town", "statue")["lines"], 1)
        self.assertEqual([word["keyword"] for word in self.json("misses", "town", "--kind", "fuzzy")["words"]], ["bread"])
        self.assertIn("7 of 10 lines missed, 70.0%", self.burgh("misses", "town").stdout)

    def test_the_top_fifty(self):
        words = [f"zz{first}{second}" for first in "abcdefgh" for second in "abcdefgh"]
        self.talk(*words, words[-1])
        self.assertEqual([word["word"] for word in self.json("misses", "town")["words"]], [words[-1], *words[:49]])

    def test_advice(self):
        self.talk("what do you sell", "do you like the statue", "pigeons", "your chimney", "fishermen", "any dragons",
                  "is there work for me", "hast du ein schwert", "パンはありますか", "хлеб", "ghost", "cakes", "the vats smell")
        self.write("town/talk/odile.talk", ODILE + "== cakes\n- None.")
        advice = {word["word"]: word["advice"] for word in self.json("misses", "town")["words"]}
        self.assertEqual({word: each["code"] for word, each in advice.items()},
                         {"sell": "basic", "work": "basic", "statue": "person", "vats": "place", "pigeons": "elsewhere",
                          "chimney": "mentioned", "fishermen": "keyword", "dragons": "keyword", "smell": "keyword",
                          "schwert": "language", "パン": "language", "хлеб": "language", "ghost": "secret",
                          "cakes": "answered"})
        self.assertIn('"fishing"', advice["fishermen"]["message"])
        self.assertIn("German", advice["schwert"]["message"])

    def test_a_contraction_is_not_taken_for_a_word(self):
        self.talk("I don't like turnips", "won’t you sing", "Don won", "the dragon's gold", "I don't know")
        words = {word["word"]: word["examples"][0]["text"] for word in self.json("misses", "town")["words"]}
        self.assertEqual(words, {"turnips": "i don't like turnips", "sing": "won't you sing", "don": "don won",
                                 "won": "don won", "dragon": "the dragon's gold", "gold": "the dragon's gold",
                                 "i don't know": "i don't know"})

    def test_advice_cites_nobody_who_is_not_in_the_town(self):
        self.write("town/town.yaml", TOWN + "lots: {croft: {min: [0, 0], max: [3, 3]}}\nroster: [herald, tinker]\n")
        self.write("town/npcs/tinker.yaml", "archetype: true\nname: Quillon")
        self.write("town/talk/tinker.talk", "== kettles\n- Mended.")
        self.talk("herald", "quillon", "kettles")
        self.assertEqual([word["advice"]["code"] for word in self.json("misses", "town")["words"]], ["keyword"] * 3)

    def test_advice_reads_the_towns_translations(self):
        self.write("town/lang/nl.po", 'msgid "bread, rye flour"\nmsgstr "brood"\n\nmsgid "Ask the sea."\nmsgstr "Vraag het de golven."\n\n'
                                      'msgid "Ugh."\nmsgstr "Vieze duiven."\n')
        self.write("town/lang/de.po", 'msgid "Rye."\nmsgstr "Roggen."\n')
        self.write("town/lang/ja.po", 'msgid "bread, rye flour"\nmsgstr "パン"\n')
        self.talk("brood", "パンはありますか", "duiven", "hast du ein schwert", "avez-vous une voiture", "ケーキ", "dragons",
                  "elf", "gracias")
        self.talk("brood", "golven", options=["--lang", "nl"])
        advice = {word["word"]: "{count} {code} {message}".format(**word, **word["advice"])
                  for word in self.json("misses", "town")["words"]}
        for word, wanted in [("brood", '1 translated lang/nl.po .* "bread"'), ("パン", "translated lang/ja.po"),
                             ("golven", 'language .* under "fishing" in lang/nl.po'), ("duiven", "language .*keywords in lang/nl.po"),
                             ("schwert", "German.*keywords in lang/de.po"), ("voiture", "French.*--add fr"),
                             ("ケーキ", "keywords in lang/ja.po"), ("dragons", "1 keyword"), ("elf", "1 keyword"),
                             ("gracias", "Spanish")]:
            self.assertRegex(advice[word], wanted)

    def test_nothing_names_the_player(self):
        self.talk("Zelda Quill wants swords", "write to zq@post.example or www.quill.example, 0171 555", "I am xyzzy",
                  "bread for my private reasons", options=["--player", "xyzzy", "--name", "Zelda Quill"])
        self.assertEqual(self.sql("SELECT words FROM burgh_misses ORDER BY words"),
                         [("",), ("i am",), ("wants swords",), ("write to or",)])

    def test_periods_and_expiry(self):
        self.talk("sword", "bread")
        self.sql("UPDATE burgh_misses SET day = day - 10")
        self.talk("sword", "bread", "bread", "bread")
        report = self.json("misses", "town")
        self.assertEqual((report["rate"], report["before"]["rate"], report["words"][0]["before"]), (0.25, 0.5, 1))
        self.assertEqual((len(report["days"]), sum(day["lines"] for day in report["days"])), (7, 4))
        earlier = datetime.date.fromisoformat(report["to"]) - datetime.timedelta(8)
        self.assertEqual(self.json("misses", "town", "--until", str(earlier))["rate"], 0.5)

        self.write("town/town.yaml", TOWN + "talk: {miss_days: 10}")
        self.assertEqual(self.json("misses", "town", "--days", "30")["lines"], 4)
        self.talk()
        self.assertEqual(self.sql("SELECT sum(count) FROM burgh_misses"), [(5,)])
        self.write("town/town.yaml", TOWN + "talk: {miss_days: 0}")
        self.talk("sword")
        self.assertEqual(self.sql("SELECT * FROM burgh_misses"), [])
        self.assertNotIn(b"sword", self.ledger.read_bytes())

    def test_no_cell_is_a_formula(self):
        self.write("town/talk/odile.talk", '== =HYPERLINK("x")\n- No.\n  refuse: true')
        self.write("town/npcs/people.yaml", '- {id: "@ann;-cmd", place: bakery, talk: odile}')
        self.talk("hyperlink x", "=SUM(A)", "@foo +bar", npc="@ann;-cmd")
        text = self.burgh("misses", "town", "--csv").stdout
        rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
        self.assertEqual([(row["by"], row["name"]) for row in rows[1:]],
                         [("word", "'=HYPERLINK(\"x\")"), ("word", "bar"), ("word", "sum"), ("npc", "'@ann;'-cmd"),
                          ("place", "bakery")])
        self.assertNotRegex(text, r'[,;\t\n][" ]*[=+@-]')

    def test_a_ledger_is_made_only_when_there_is_something_to_count(self):
        self.talk()
        self.talk("sword", options=["--no-ledger"])
        self.assertEqual(self.json("misses", "town")["rate"], None)
        self.assertFalse(self.ledger.exists())
        done = self.burgh("talk", "town", "odile", "--db", "no/such/a.db", stdin=b"bread")
        self.assertIn("Rye.", done.stdout)
        self.assertIn("misses are not recorded", done.stderr)
        for wrong in (["--days", "0"], ["--until", "2026-02-30"], ["--kind", "line"], ["--csv", "--json"]):
            self.burgh("misses", "town", *wrong, status=2)
        self.assertIn('did you mean "odile"', self.burgh("misses", "town", "odlie", status=1).stderr)

    def test_the_first_format_opens_and_a_newer_is_refused(self):
        with contextlib.closing(sqlite3.connect(self.ledger)) as connection:
            connection.executescript((ROOT / "tests/fixtures/misses-1.sql").read_text(encoding="utf-8"))
        self.sql("UPDATE burgh_misses SET day = strftime('%s') / 86400")
        self.talk("any swords")
        self.assertEqual(self.json("misses", "town")["words"][0]["examples"], [{"text": "any swords", "count": 3}])
        self.sql("UPDATE burgh_misses_format SET number = 2")
        self.assertIn("newer release", self.burgh("misses", "town", status=1).stderr)
