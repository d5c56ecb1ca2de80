import subprocess

from support import BUILD, TOWN, TownTest, strict_json

TALK = """\
== @hello
- Morning.
- You again.
  if: met
== purse
- You have {game.gold}.
== weather
- Dry.
- Wet.
  if: rain
== eggs
- Three for a loaf.
  do: exchange 3 egg for 1 bread, add traded 1
== count
- {traded} so far.
== @present
- {arg.item}, for me?
"""


class Talking(TownTest):
    def setUp(self):
        super().setUp()
        self.write("town/town.yaml", TOWN + "facts: {rain: 0}\n")
        self.write("town/talk/odile.talk", TALK)

    def talk(self, lines, *options):
        done = self.burgh("talk", "town", "odile", "--ms", "0", "--json", *options, stdin=lines.encode())
        return [strict_json(line)["text"] for line in done.stdout.splitlines()]

    def test_a_save_remembers_each_player(self):
        greetings = [self.talk("", "--save", "a.save", "--player", player)[0] for player in ["ana", "bo", "ana", "bo"]]
        self.assertEqual(greetings, ["Morning.", "Morning.", "You again.", "You again."])
        self.assertEqual([path.name for path in self.folder.glob("a.save*")], ["a.save"])

    def test_being_killed_loses_no_reply(self):
        words = [BUILD / "bin/burgh", "talk", "town", "odile", "--json", "--save", "a.save"]
        with subprocess.Popen(words, cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
            run.stdout.readline()
            for line in [b"eggs\n", b"/confirm\n"]:
                run.stdin.write(line)
                run.stdout.readline()
            run.kill()
        self.assertEqual(self.talk("count", "--save", "a.save"), ["You again.", "1 so far."])

    def test_a_bad_save_is_left_as_it_is(self):
        self.talk("", "--save", "a.save")
        save = self.folder / "a.save"
        good = save.read_bytes()
        for bad, why in [(good[:-1], "damaged"), (b"name: x\n", "not a Burgh save"), (good[:8] + b"\2" + good[9:], "version 2")]:
            save.write_bytes(bad)
            self.assertIn(why, self.burgh("talk", "town", "odile", "--save", "a.save", status=1).stderr)
            self.assertEqual(save.read_bytes(), bad)
        self.assertEqual(self.burgh("talk", "town", "odile", "--save", "no/such/a.save", status=1).stdout, "")

    def test_plays_the_games_part(self):
        self.assertEqual(self.talk("purse\n/game gold = 7\npurse", "--game", "gold=3")[1:], ["You have 3.", "You have 7."])
        self.assertEqual(self.talk("eggs\n/decline\neggs\n/confirm\ncount")[-1], "1 so far.")
        self.assertEqual(self.talk('/cue present item="Red roses"')[1], "Red roses, for me?")

    def test_facts_follow_the_clock(self):
        self.assertEqual(self.talk("weather\n/wait 2\nweather", "--fact", "rain=1@1000")[1:], ["Dry.", "Wet."])

    def test_a_command_that_fails_says_why_and_gets_a_reply(self):
        done = self.burgh("talk", "town", "odile", "--json", stdin=b"/confirm\n/cue nothing\n/cue present x\n/game gold\n")
        self.assertEqual([strict_json(line)["kind"] for line in done.stdout.splitlines()[1:]], ["unknown"] * 4)
        self.assertEqual(len(done.stderr.splitlines()), 4)
        self.burgh("talk", "town", "odile", "--game", "gold", status=2)
        self.burgh("talk", "town", "odile", "--player", "x" * 256, status=2)
