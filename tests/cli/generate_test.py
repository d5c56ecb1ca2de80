import collections
import math
import os
import re
import shutil
import subprocess
import tempfile
import xml.etree.ElementTree as xml

from support import BUILD, TownTest, strict_json


def generate(test, name, people, towns=1, seed=0, **options):
    return test.burgh("generate", name, "--people", str(people), "--towns", str(towns), "--seed", str(seed), **options)


def files_of(folder):
    return {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*") if file.is_file()}


def people_of(folder):
    """Each resident's keys that fit on a line, and the folder of her town."""
    people = {}
    for name, text in files_of(folder).items():
        if name.count("/") == 2:
            for entry in text.split("\n- ")[1:]:
                keys = dict(re.findall(r"^ *([a-z]+): (.*)$", entry, re.MULTILINE))
                people[keys["id"]] = keys | {"town": name.split("/")[1]}
    return people


def crosses(one, other, outline):
    def turns_left(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])

    return any(turns_left(one, other, a) != turns_left(one, other, b) and turns_left(a, b, one) != turns_left(a, b, other)
               for a, b in zip(outline, outline[1:] + outline[:1]))


class GeneratedSizes(TownTest):
    def test_every_size_is_faultless_and_has_just_that_many_residents(self):
        cases = [(1, 1, 0), (2, 1, -5), (3, 3, 1), (4, 2, 2), (7, 1, 3), (25, 1, 2**63 - 1), (60, 4, 5), (400, 1, 6)]
        # BURGH_SEEDS=100 tries that many more.
        cases += [(1 + 37 * seed % 97 * (1, 4, 20)[seed % 3], 1, seed) for seed in range(int(os.environ.get("BURGH_SEEDS", 0)))]
        for number, (people, towns, seed) in enumerate(cases):
            with self.subTest(people=people, towns=towns, seed=seed):
                generate(self, f"t{number}", people, towns, seed)
                self.assertEqual(self.json("check", f"t{number}"), {"diagnostics": []})
                self.assertEqual(len(self.json("where", f"t{number}", "--ms", "0")["npcs"]), people)
                residents = people_of(self.folder / f"t{number}").values()
                self.assertEqual(len({person["town"] for person in residents if person["like"] == "grocer"}), towns)

    def test_no_stall_of_a_city_stands_on_a_doorstep(self):
        generate(self, "city", 10_000)
        text = (self.folder / "city/town.yaml").read_text()
        doors = [strict_json(at) for at in re.findall(r"^  \w+(?<!stall)(?<!stall_\d): \{at: (\[.*?\])", text, re.MULTILINE)]
        stalls = [strict_json(outline) for outline in re.findall(r"kind: stall,.* polygon: (\[.*\])", text)]
        self.assertGreater(len(stalls), 10)
        for stall in stalls:
            middle = [sum(axis) / len(stall) for axis in zip(*stall)]
            self.assertGreater(min(math.dist(door, middle) for door in doors), 2, middle)


class GeneratedFiles(TownTest):
    def test_a_seed_gives_the_same_files_and_another_gives_others(self):
        for name, seed in [("a", 4), ("elsewhere/b 町", 4), ("c", 5)]:
            generate(self, name, 300, 2, seed)
        first = files_of(self.folder / "a")
        self.assertEqual(first, files_of(self.folder / "elsewhere/b 町"))
        self.assertFalse(people_of(self.folder / "a").keys() <= people_of(self.folder / "c").keys())
        for name, text in first.items():
            if schema := re.match(r"# yaml-language-server: \$schema=(\S+)", text):
                self.assertTrue(((self.folder / "a" / name).parent / schema[1]).is_file(), name)

    def test_overwrites_nothing_and_leaves_nothing_half_done(self):
        for number, name in enumerate(["town.yaml", "town.yml", "talk/baker.talk", "trails.yaml", "npcs"]):
            self.write(f"mine{number}/{name}", "mine")
            self.assertIn(name, generate(self, f"mine{number}", 30, 2, status=1).stderr)
            self.assertEqual(files_of(self.folder / f"mine{number}"), {name: "mine"})

    def test_the_command_that_it_suggests_hears_the_market(self):
        words = re.search(r"burgh (sim .*)", generate(self, "t", 40).stdout)[1].split()
        self.assertIn("Hear ye!", self.burgh(*words).stdout)

    def test_keeps_a_projects_other_files(self):
        self.write("game/.gitignore", "mine")
        generate(self, "game", 5)
        self.assertEqual((self.folder / "game/.gitignore").read_text(), "mine")

    def test_numbers_that_make_no_sense_are_wrong_usage(self):
        for line in ["", "--people 0", "--people 1.5", "--people 200001", "--people 9 --towns 0", "--people 2 --towns 3",
                     "--people 9 --seed x"]:
            self.assertNotEqual(self.burgh("generate", "t", *line.split(), status=2).stderr, "", line)
            self.assertFalse((self.folder / "t").exists())

    def test_a_city_shows_a_progress_bar_on_a_terminal(self):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        words = [BUILD / "bin/burgh", "generate", "city", "--people", "20000"]
        subprocess.run(words, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=theirs, check=True, timeout=240)
        os.close(theirs)
        self.assertRegex(os.read(ours, 4096).decode(), r"\[[#-]{24}\] laying out streets: 0%")
        self.assertEqual(len(people_of(self.folder / "city")), 20000)


class GeneratedLife(TownTest):
    built = None

    def setUp(self):
        super().setUp()
        if GeneratedLife.built is None:
            generate(self, "t", 260, 2, 1)
            with (self.folder / "t/talk/townsfolk.talk").open("a") as talk:
                talk.write("\n== @reaction seen\nwithin: 16\nif: game.famous\n-\n  do: emote wave\n")
            self.burgh("build", "t", "-o", "t.burgh")
            GeneratedLife.built = shutil.copytree(self.folder, tempfile.mkdtemp(), dirs_exist_ok=True)
            self.addClassCleanup(shutil.rmtree, self.built)
        shutil.copytree(self.built, self.folder, dirs_exist_ok=True)
        self.people = people_of(self.folder / "t")
        self.town = (self.folder / "t/town.yaml").read_text()
        self.places = {name: strict_json(at) for name, at in re.findall(r"^  (\w+): {at: (\[.*?\])", self.town, re.MULTILINE)}
        self.market = self.places[self.people[self.like("crier")[0]]["place"]]

    def sim(self, observer, *words):
        done = self.burgh("sim", "t.burgh", "--observer", "{},{}".format(*observer), "--radius", "1", "--json", *words)
        return [strict_json(line) for line in done.stdout.splitlines()]

    def like(self, archetype):
        return [name for name, person in self.people.items() if person["like"] == archetype]

    def where(self, time, day=1):
        return {npc["id"]: npc for npc in self.json("where", "t.burgh", "--time", time, "--day", str(day))["npcs"]}

    def say(self, who, *lines):
        done = self.burgh("talk", "t.burgh", who, "--time", "11:00", "--save", "me.save", stdin="\n".join(lines).encode())
        return done.stdout

    def test_people_work_by_day_and_sleep_at_home(self):
        noon, night = self.where("12:00"), self.where("02:00")
        for keeper in self.like("grocer") + self.like("publican") + self.like("baker"):
            self.assertEqual((noon[keeper]["place"], noon[keeper]["doing"]), (self.people[keeper]["place"], "work"))
        for sleeper in self.like("child") + self.like("farmhand") + self.like("elder"):
            self.assertEqual((night[sleeper]["place"], night[sleeper]["doing"]), (self.people[sleeper]["home"], "sleep"))
        sunday = self.where("12:00", day=6)
        self.assertEqual({noon[hand]["doing"] for hand in self.like("farmhand")}, {"work"})
        self.assertNotIn("work", {sunday[hand]["doing"] for hand in self.like("farmhand")})

        visited = {npc["place"] or "" for time in ["09:30", "15:00", "19:30"] for npc in self.where(time).values()}
        for kind in ["bench", "well"]:
            self.assertTrue(any(f"_{kind}" in place for place in visited), kind)

        towns = {person["town"] for person in self.people.values()}
        for time in ["00:30", "05:45", "06:15", "12:00", "17:45", "18:15"]:
            now = self.where(time)
            self.assertEqual({self.people[guard]["town"] for guard in self.like("guard") if not now[guard]["off_duty"]}, towns)

    def test_households_share_a_name_and_friends_live_apart(self):
        surnames = collections.defaultdict(set)
        for person in self.people.values():
            if "gender" in person:
                surnames[person["home"]].add(person["name"].split()[1])
            for friend in re.findall(r"\w+", person.get("friends", "")):
                self.assertNotEqual(self.people[friend]["home"], person["home"])
        self.assertEqual({len(names) for names in surnames.values()}, {1})
        self.assertGreater(sum("friends" in person for person in self.people.values()), len(self.people) / 2)
        self.assertTrue(self.like("dog") and self.like("cat"))

    def test_wayfarers_walk_from_market_to_market(self):
        trails = (self.folder / "t/trails.yaml").read_text()
        ends = re.search(r"stops: \[(\w+), .* (\w+)\]", trails).groups()
        wayfarer = re.search(r"id: (\w+)", trails)[1]
        route = self.json("route", "t.burgh", wayfarer, "--ms", "0", "--for", "3000")["npcs"][0]["wander"]
        for end in ends:
            self.assertLess(min(math.dist(self.places[end], (x, z)) for _, x, _, z in route), 2)

    def test_a_pile_by_the_road_reaches_a_grocer(self):
        stop = re.search(r"stops: \[\w+, \[(.*?), (.*?)\]", (self.folder / "t/trails.yaml").read_text()).groups()
        words = ["--ms", "0", "--for", "1800", "--every", "1800000", "--drop", "{},{}:lamp=7".format(*stop)]
        [shop] = self.sim([1, 1], *words)[-1]["stock"]
        self.assertIn(shop["shop"], self.like("grocer"))
        self.assertEqual(shop["items"], [{"id": "lamp", "price": 14, "count": 1}])

    def test_the_market_is_lively_but_not_deafening(self):
        heard = self.sim(self.market, "--time", "09:00", "--for", "300", "--heard")
        self.assertLessEqual({"bark", "greeting", "chat", "playlet"}, {speech["kind"] for speech in heard})
        spoken = [speech for speech in heard if speech["text"]]
        self.assertLess(sum(speech["end_ms"] - speech["start_ms"] for speech in spoken), 0.6 * 300_000)
        self.assertLess(max(collections.Counter(speech["text"] for speech in spoken).values()), 5)

    def test_buildings_block_sight(self):
        roofs = [strict_json(outline) for outline in
                 re.findall(r"kind: (?:house|shop|inn|hall|workshop), polygon: (.*)}", self.town)]
        found = collections.Counter()
        for name in self.like("child")[::6]:
            door = self.places[self.people[name]["home"]]
            sample = self.sim(door, "--time", "19:30", "--for", "0", "--game", "famous=1")[0]
            waved = {speech["npc_id"] for speech in sample["heard"] if speech["name"] == "seen"}
            for npc in sample["npcs"]:
                at = npc["position"][::2]
                if math.dist(door, at) < 16 and "gender" in self.people.get(npc["id"], {}) and npc["doing"] != "sleep":
                    is_hidden = any(crosses(door, at, roof) for roof in roofs)
                    self.assertEqual(npc["id"] not in waved, is_hidden, (door, npc))
                    found[is_hidden] += 1
        self.assertGreater(min(found[True], found[False]), 5)

    def test_the_grocers_errand_can_be_played_and_pays_once(self):
        grocer, anyone = self.like("grocer")[0], self.like("elder")[0]
        self.say(grocer, "what about the goat?", "yes")
        self.assertIn("Well, Ana", self.say(anyone, "have you seen a goat", "I'm Ana"))
        self.assertIn("warm, for sacks", self.say(grocer, "goat", "/confirm"))
        self.assertIn("She is resting", self.say(grocer, "goat"))

    def test_the_map_shows_what_each_thing_is(self):
        self.burgh("map", "t.burgh", "-o", "t.svg")
        texts = {text.text.lower() for text in xml.parse(self.folder / "t.svg").iterfind(".//{*}text") if text.text}
        towns = {person["town"] for person in self.people.values()}
        self.assertLessEqual(towns | {"street", "path", "square", "house", "shop", "inn", "field", "water"}, texts)
