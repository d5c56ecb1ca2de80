import re

from stories import StoryTest
from support import ROOT, strict_json


class Flags(StoryTest):
    def test_read_and_never_set(self):
        self.assertIn("game: true", self.expect("3 unset-flag", "== @a\n- A.\n  if: hero"))
        self.expect("3 unset-flag", "== @a\n- A.\n  if: hero\n  do: clear hero")
        self.assertIn('mean "seen"', self.expect("3 unset-flag, 4 unread-flag", "== @a\n- A.\n  if: sean\n  do: set seen"))

    def test_set_and_never_read(self):
        self.expect("3 unread-flag", "== @a\n- A.\n  do: set hero\n- B.\n  do: add hero")
        self.expect("", "== @a\n- {loaves} so far.\n  do: add loaves")
        self.expect("", "== @a\n- A.\n  do: add loaves, give {loaves}")

    def test_the_games_own(self):
        self.expect("", "== @a\n- {fame}.\n  if: hero > 7\n  do: set paid, set hero",
                    town="flags: {hero: {game: true}, paid: {game: yes}, fame: {game: true}}")
        self.expect("town:6 bad-value", "", town="flags: {hero: game}", status=1)


class Gates(StoryTest):
    def test_contradictions(self):
        for gate in ["rain and not rain", "rain > 3 and rain < 2", "monday and tuesday", "fair and winter", "false",
                     "time 09:00-11:00 and night", "not met and visits > 0", "visits > 1 and visits < 2",
                     "day_of_season > 28", "fair and day_of_season = 5", "doing work and doing sleep", "3 < visits and not met",
                     "arg.item = egg and arg.item = hen", "(winter or summer) and (spring or fair)"]:
            self.expect("3 impossible-gate", f"== @a\n- A.\n  if: {gate}")

    def test_what_can_hold(self):
        for gate in ["rain > 1 and rain < 2", "time 02:00-04:00 and night", "fair and day_of_season = 4", "rain or not rain",
                     "not (since_visit > 1m) and not (since_visit <= 1m)", "game.gold > game.price", "day_of_season = 28",
                     "not doing work and not doing sleep", "festival and autumn", "not monday and not tuesday"]:
            self.expect("", f"== @a\n- A.\n  if: {gate}")

    def test_under_a_topic_and_in_yaml(self):
        self.assertIn("topic's", self.expect("4 impossible-gate", "== @a\nif: rain\n- A.\n  if: not rain"))
        self.expect("2 impossible-gate", "== @a\nif: rain and not rain\n- A.\n  if: winter")
        self.expect("people:2 impossible-gate", "",
                    people="- {id: bo, place: bakery, exists: winter and summer}\n- {id: cy, like: bo}")
        self.expect("", "", people="- {id: bo, place: bakery, exists: false}")

    def test_values_that_no_answer_gives(self):
        stages = "== @a\n- A.\n  do: set stage 1\n- B.\n  if: stage = 1\n  do: set stage 2\n- C.\n  if: stage >= "
        self.assertIn("only ever 0, 1 or 2", self.expect("8 impossible-gate", stages + "3"))
        self.expect("", stages + "2")
        self.expect("", stages + "3\n== @b\n- D.\n  if: stage = 2\n  do: add stage")
        self.expect("3 impossible-gate", "== @a\n- A.\n  if: debt < 0\n  do: add debt")

    def test_keys_locked_behind_each_other(self):
        locked = "== @a\n- A.\n  if: key\n  do: set door\n== @b\n- B.\n  if: door\n  do: set key\n"
        self.expect("3 impossible-gate, 7 impossible-gate", locked)
        self.expect("", locked + "== @c\n- C.\n  if: rain\n  do: set key")

    def test_one_fault_draws_one_warning(self):
        self.expect("3 unset-flag", "== @a\n- A.\n  if: key\n  do: set door\n== @b\n- B.\n  if: door")


class Answers(StoryTest):
    def test_shadowed(self):
        self.assertIn("line 3 ", self.expect("2 shadowed-answer", "== @a\n- A.\n- B.\n  priority: 1"))
        self.assertIn("line 3 or 5 ", self.expect(
            "2 shadowed-answer", "== @a\n- A.\n- B.\n  if: rain\n- C.\n  if: not rain\n- D.\n  if: winter"))
        self.expect("2 shadowed-answer", "== @a\n- A.\n  if: visits > 5\n- B.\n  if: met\n  priority: 1")
        self.expect("3 shadowed-answer", "== @a\n- A.\n- B.\n  fallback: true")
        self.expect("3 shadowed-answer", "== @a\nif: rain\n- A.\n- B.\n  if: rain")

    def test_not_shadowed(self):
        for keys in ["if: rain", "once: true\n  priority: 1", "daily: true", "off_duty: true", "tags: same_rank"]:
            self.expect("", f"== @a\n- A.\n- B.\n  {keys}")
        self.expect("", "== @a\n- A.\n-\n  goto: @b\n  priority: 1\n== @b\nif: rain\n- B.")

    def test_directions(self):
        bo = "- {id: bo, place: bakery, exists: not dead}"
        self.expect("2 absent-directions", "== @a\n- A.\n  if: dead\n  do: directions bo", people=bo)
        self.expect("", "== @a\n- A.\n  do: directions bo", people=bo)
        self.expect("3 unknown-resident", "== @a\n- A.\n  do: directions bo", status=1)

    def test_rewards(self):
        for keys in ["if: night\n  do: give key", "if: present ann and rain\n  do: give key", "if: doing work\n  do: give key",
                     "off_duty: true\n  do: give key", "if: night\n  do: exchange nothing for key",
                     "if: night\n  once: true\n  do: exchange 3 egg for key"]:
            self.expect("2 timed-reward", f"== @a\n- A.\n  {keys}")
        for keys in ["if: rain\n  do: give key", "if: night or rain\n  do: give key", "if: night\n  do: play owl",
                     "if: doing work\n  do: exchange 2 coin for loaf",
                     "if: night\n  do: give key\n- B.\n  if: not night\n  do: give key"]:
            self.expect("", f"== @a\n- A.\n  {keys}")


def listed(*heads):
    return "".join(f"== {head}\nlisted: true\n- A.\n" for head in heads)


class Keywords(StoryTest):
    def test_a_slip_apart(self):
        for pair in [("miller", "millet"), ("bread", "beard, broad"), ("form", "from"), ("rye flour", "rye floor"),
                     ("мельник", "мельниц"), ("garrow", "darrow")]:
            self.expect("4 near-keyword", listed(*pair))
        self.expect("2 near-keyword", "include: base\n" + listed("miller"), base=listed("millet"))
        self.expect("2 near-keyword", "include: shopkeeper\n" + listed("ship"))

    def test_far_enough(self):
        for heads in [("miller, millet",), ("sell", "well"), ("ale", "axe"), ("room 101", "room 102"), ("plan a", "plan b"),
                      ("east road", "west road"), ("abcd", "bcda")]:
            self.expect("", listed(*heads))
        self.expect("", listed("miller", "millet"), town="talk: {typos: 0}")
        self.expect("", listed("miller"), people="- {id: bo, place: bakery}", bo=listed("millet"))

    def test_in_two_topics(self):
        self.expect("4 shadowed-keyword", listed("bread, rye", "grain, rye"))
        files = {"one": listed("bread, rye"), "two": listed("grain, rye")}
        self.assertIn("two.talk:1", self.expect("1 shadowed-keyword", "include: one, two\n", **files))
        self.expect("", "include: one, two\n" + listed("rye"), **files)

    def test_shopkeepers(self):
        ann = '- {id: ann, place: bakery, tags: ["shop:bread"]}\n'
        self.expect("people:1 shop-without-trade", listed("bread"), ann=ann)
        for talk in [listed("bread, buy"), listed("sell*"), listed("buy bread"), "include: shopkeeper", ""]:
            self.expect("", talk, ann=ann)
        self.expect("", listed("kaufen"), ann=ann, town="language: de")


class Leads(StoryTest):
    def test_nothing_leads_there(self):
        self.expect("1 unreached-topic", "== dragon\n- The dragon sleeps.")
        self.expect("1 unreached-topic, 3 unreached-topic", "== dragon\n- See [hoard].\n== hoard\n- See [dragon].")
        self.expect("old:1 unused-script", "", old="== dragon\n- A.\n== hoard\n- B.")

    def test_something_does(self):
        for text in ["Mind the [dragon].", "Dragons, everywhere.", "A [beast|wyrm].", "A fiery one.", "A.\n  goto: dragon"]:
            self.expect("", f"== @hello\n- {text}\n== dragon, wyrm, fier*\n- A.")
        self.expect("", "== dragon\n- A.", people="- {id: bo, place: bakery}", bo="== @hello\n- Ask Ann of the dragon.")
        for topic in ["bakery\n- A.", "job\n- A.", "weather\n- A.", "recipe\n- No.\n  refuse: true", "xyzzy\nsecret: true\n- A.",
                      "dragon\ntest: any dragons\n- A.", "*\n- A."]:
            self.expect("", f"== {topic}")

    def test_choices_only(self):
        def expect(expected, talk):
            self.expect(expected, talk, town="input: choices")

        expect("3 needs-typing", "== @hello\n- Mind the dragon.\n== dragon\n- A.")
        expect("3 needs-typing", "== @unknown\n- Try [dragon].\n== dragon\n- A.")
        expect("4 needs-typing", "== @hello\n- Who?\n  ask: who\n== who? *\n- A.")
        expect("", "auto_links: true\n== @hello\n- Mind the dragon.\n== dragon\n- A.")
        expect("", listed("news") + "  ask: more\n== more? yes\n- A [dragon].\n== dragon\n- A.")
        self.expect("town:6 bad-value", "", town="input: voice", status=1)


class StreetStories(StoryTest):
    BO = "- {id: bo, place: bakery}\n"
    PLAYLET = "== @playlet row\nroles: ann, bo\n"

    def test_flags_and_links(self):
        self.expect("", self.PLAYLET + "if: not seen\n- ann: A [dragon].\n  do: set seen\n- bo: B.\n  if: seen\n"
                                       "== dragon\n- See [hoard].\n== hoard\n- A.", people=self.BO, town="input: choices")
        self.expect("2 dead-link, 3 unset-flag, 4 unread-flag", "== @bark a\n- A [dragon].\n  if: hero\n  do: set cried")

    def test_shadows(self):
        for kind in ("hail", "reaction"):
            self.expect("2 shadowed-answer", f"== @{kind} a\n- A.\n- B.\n  priority: 1")
        self.expect("", "== @bark a\n- A.\n- B.\n  priority: 1\n== @hail b\n- A.\n  essential: true\n- B.\n  priority: 1")

    def test_scenes(self):
        self.expect("", self.PLAYLET + "if: not doing work\n- ann: A.\n- bo: B.\n  if: doing work", people=self.BO)
        self.expect("6 impossible-gate", self.PLAYLET + "if: rain\n- ann: A.\n- bo: B.\n  if: not rain", people=self.BO)
        self.expect("4 timed-reward", self.PLAYLET + "- ann: A.\n- bo: B.\n  do: give key", people=self.BO)

    def test_company(self):
        talk = "== @chat a\n- leader: A [dragon].\n- friend: B.\n== @greeting b\n- C.\n== dragon\n- D."
        for ties, expected in [("", "1 unreached-topic, 4 unreached-topic, 6 unreached-topic"), ("friends: [bo]", ""),
                               ("acquaintances: [bo]", "1 unreached-topic, 6 unreached-topic")]:
            self.expect(expected, talk, ann=f"- {{id: ann, place: bakery, {ties}}}\n", people=self.BO)


# Each line that draws a code, with the code after a tilde.
FAULTY_TALK = """\
include: two
== @hello
- Mind the [dragon].~dead-link
  if: hero~unset-flag
  do: set greeted~unread-flag
  ask: sure~unanswered-question
- A.
  if: winter and summer~impossible-gate
== @cue
- A.~shadowed-answer
- B.
  priority: 1
  do: directions cy~unknown-resident
== @gift
- A.~timed-reward
  if: night
  do: give key
- B.~absent-directions
  if: dead
  do: directions bo
== lost? yes~unasked-question
- A.
== miller, rye
listed: true
- A.
== millet~near-keyword
listed: true
- A.
== grain, rye~shadowed-keyword
listed: true
- A.
== hoard~UNLED
- A.
"""
FAULTY_PEOPLE = """\
- {id: ann, place: bakery, tags: ["shop:bread"]}~shop-without-trade
- {id: bo, place: bakery, exists: not dead}
- {id: crowd, place: bakery, count: 6, model: true}~many-on-model
"""


class Allowing(StoryTest):
    def test_every_check_of_the_story(self):
        for town, unled in [("", "unreached-topic"), ("input: choices", "needs-typing")]:
            files = {"talk": FAULTY_TALK.replace("UNLED", unled), "ann": FAULTY_PEOPLE, "two": "include: ann~include-loop\n",
                     "old": "== @a~unused-script\n- A."}
            marks = re.findall(r"~(.*)", "\n".join(files.values()))

            def found(allowed, status=0):
                def mark(line):
                    return f"{line[1]}# burgh: allow {line[3]}\n" * (line[3] in allowed) + line[1] + line[2]

                self.tell(town=town, **{name: re.sub(r"(?m)^( *)(.*)~(.*)", mark, text) for name, text in files.items()})
                return {each["code"] for each in self.json("check", "town", status=status)["diagnostics"]}

            errors = {"include-loop", "unknown-resident"}
            self.assertLessEqual(errors, found(set(), status=1))
            self.assertEqual(found(errors), set(marks) - errors)
            self.assertEqual(found(set(marks)), set())

    def test_a_comment_covers_what_follows_it(self):
        allow = "# burgh: allow unset-flag\n"
        self.expect("6 unset-flag", f"== @a\n- A.\n  {allow}  if: x\n- B.\n  if: y")
        self.expect("7 unset-flag", f"== @a\n{allow}- A.\n+ More.\n  if: x\n- B.\n  if: y")
        self.expect("10 unset-flag", f"{allow}\n== @a\n- A.\n  if: x\n- B.\n  if: y\n== @b\n- C.\n  if: z")
        self.expect("", "#Burgh:allow unset-flag, unreached-topic (a well-kept secret)\r\n== dragon\r\n- A.\r\n  if: x")

    def test_a_file_and_a_town(self):
        self.expect("", "== dragon\n- A.\n== hoard\n- B.\n# burgh: allow-file unreached-topic")
        self.expect("", "== dragon\n- A.", town="# burgh: allow-town unreached-topic")

    def test_in_yaml(self):
        never = "exists: winter and summer"
        self.expect("people:3 impossible-gate", "", people=f"- {{id: bo, place: bakery, {never}}}  # burgh: allow impossible-gate\n"
                                                           f"- {{id: cy, place: bakery, {never}}}")
        self.expect("people:6 impossible-gate", "", people=f"# burgh: allow impossible-gate\n- id: bo\n  place: bakery\n  {never}\n"
                                                           f"- {{id: cy, place: bakery, {never}}}")

    def test_errors(self):
        self.expect("", "== @hello\n# burgh: allow unknown-resident\n- Ask Bo.\n  do: directions bo")
        self.assertIn("Ask Bo.", self.burgh("talk", "town", "ann").stdout)
        self.expect("", "include: two\n", two="# burgh: allow include-loop\ninclude: ann\n")
        self.assertIn("cannot be allowed", self.expect(
            "4 unknown-verb", "== @a\n# burgh: allow unknown-verb\n- A.\n  do: dance", status=1))

    def test_one_that_does_nothing(self):
        self.assertIn('mean "unreached-topic"', self.expect(
            "1 unused-allow, 2 unreached-topic", "# burgh: allow unreachd-topic\n== dragon\n- A."))
        self.expect("1 unused-allow", "# burgh: allow\n")
        self.expect("", "== @a\n- Say # burgh: allow dead-link")


class Output(StoryTest):
    def test_people_see_the_source_line(self):
        self.tell("== @a\n-\t町 has a [dragon] \x1b[2J].")
        self.assertIn("ann.talk:2:11: warning: nobody has the keyword \"dragon\" [dead-link]\n"
                      "    2 | - 町 has a [dragon]  [2J].\n"
                      "      |            ^~~~~~~~\n", self.burgh("check", "town").stdout)
        self.burgh("check", "town", "--strict", status=1)

    def test_a_long_line_is_cut(self):
        self.tell("== @a\n- " + "la " * 500 + "[dragon]" + " la" * 500)
        source, mark = self.burgh("check", "town").stdout.splitlines()[2:4]
        self.assertLess(len(source), 140)
        self.assertEqual(source.index("[dragon]"), mark.index("^"))

    def test_sarif(self):
        self.tell("", people="- {id: bo, place: bakry}", **{"a b#": "== @a\n- 😀 [dragon]."})
        log = strict_json(self.burgh("check", "./town", "--sarif", status=1).stdout)
        [run] = log["runs"]
        self.assertEqual((log["version"], run["columnKind"]), ("2.1.0", "unicodeCodePoints"))
        found = []
        for result in run["results"]:
            self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])
            place = result["locations"][0]["physicalLocation"]
            found.append((result["ruleId"], result["level"], place["artifactLocation"]["uri"], *place["region"].values()))
        self.assertEqual(found, [("unknown-place", "error", "town/npcs/people.yaml", 2, 19, 24),
                                 ("dead-link", "warning", "town/talk/a%20b%23.talk", 2, 5, 13)])
        self.burgh("check", "town", "--sarif", "--json", status=2)
        self.tell("== @a\n- A.\n  if: hero")
        self.assertIn("{{hero: {{game: true}}}}", self.burgh("check", "town", "--sarif").stdout)

    def test_the_examples_have_no_warning(self):
        for town in sorted((ROOT / "examples").glob("*/town.yaml")):
            self.assertEqual(self.json("check", town.parent, "--no-cache"), {"diagnostics": []})


class Replacing(StoryTest):
    def test_what_leads_to_an_included_topic_leads_to_the_one_that_replaces_it(self):
        own = "include: base\n== @hello\n- Mind the [hoard].\n== ledger\n- Mine.\n== vault\n- Mine.\n== crypt\n- Mine.\n"
        base = "== ledger\ntest: show me the ledger\n- A.\n== vault, hoard\n- A.\n== crypt\nlisted: true\n- A.\n"
        self.expect("8 unreached-topic", own, base=base)
