"""The controller in a real OpenSimulator, with an avatar who comes and goes. simulator_test.py runs this."""

import math
import os
import re
import signal
import time

from actors import KEY, ROOT, ActorTest, actor, entry, wait_for
from simulator import ANIMATION, NOTECARD, REGION, SCRIPT, Archive, Probe, Simulator

MIDNIGHT_MS = 1766217600000  # In Los Angeles, before world day 2118.
CROWD = [f"Extra {number:03}" for number in range(100)]
LEAVERS, WALKERS, LATECOMERS = CROWD[:30], CROWD[30:70], [f"Late {number}" for number in range(10)]
PICTURE = "89556747-24cb-43ed-920b-47caed15465f"
SOON_S = 120
TOWN = "level: {size_m: [40, 20], boxes: [{min: [18, 0, 4], max: [22, 3, 16]}]}\nplaces: {west: [12, 10]}\n"
PATROL = "name: Walt Ward\nplace: west\nmovement: {kind: patrol, waypoints: [[0, 0], [16, 0]], pause_s: 4}\n"
# In place of the owner's hand.
LINK = """default {
    state_entry() { llSensorRepeat("Old Tom", NULL_KEY, PASSIVE | ACTIVE, 5, PI, 3); }
    sensor(integer count) { llSensorRemove(); osForceCreateLink(llDetectedKey(0), TRUE); }
}"""
ALARM = 'default { state_entry() { llSetTimerEvent(10); } timer() { llMessageLinked(LINK_THIS, 7111, "%s", NULL_KEY); } }'
TALK = """\
== @hello
- Morning, {player}.
- You again.
  if: met
== bread
- Rye today.
  do: add loaves 1
+ That makes {loaves} | %fname%.
"""


def spot(name, north=0):
    number = (CROWD + LATECOMERS).index(name)
    return 20 + number % 20 * 5, 120 + number // 20 * 20 + north


def text_of(point):
    return f"<{point[0]},{point[1]},22>"


def script(name):
    return SCRIPT, (ROOT / "bindings/opensim" / name).read_text()


def two_shifts(name, before, after, **keys):
    """World day 2117 ends at midnight."""
    return {"name": name, "cycle": [{"entries": after}, {"entries": before}], **keys}


class Region(ActorTest):
    def setUp(self):
        super().setUp()
        self.probe = Probe()
        self.addCleanup(self.probe.server_close)
        self.addCleanup(self.probe.shutdown)
        self.simulator = Simulator(os.environ["BURGH_OPENSIM"], self.folder)
        self.addCleanup(self.simulator.close)
        self.archive, self.items, self.viewer = Archive(), {}, None
        probe = Archive()
        probe.add((5, 5, 30), {"Probe": {"probe": (SCRIPT, (ROOT / "tests/opensim/probe.lsl").read_text())}})
        self.simulator.load(probe)
        self.until_there("the probe runs", [], 300)

    def until(self, what, condition, seconds=SOON_S):
        began = time.monotonic()
        try:
            wait_for(condition, seconds)
        except AssertionError:
            self.fail(f"not so: {what}\n{self.probe.npcs}\n{self.probe.said}\n{self.viewer and self.viewer.heard}\n"
                      f"{self.simulator.log()[-4000:]}")
        print(f"{time.monotonic() - began:5.1f} s  {what}", flush=True)

    def until_there(self, what, names, seconds=SOON_S):
        self.until(what, lambda: self.probe.npcs is not None and set(self.probe.npcs) == set(names), seconds)

    def stands(self, name, point, within=0.5):
        return name in self.probe.npcs and math.dist(self.probe.npcs[name].at[:2], point) < within

    def until_heard(self, *lines):
        self.until(f"the avatar hears {lines}", lambda: all(line in self.viewer.heard for line in lines))

    def mark(self, text):
        return f"sayto|{self.probe.key}|7|{text}"

    def marks(self, name):
        return [text for speaker, text in self.probe.said if speaker == name]

    def arrive(self, x, y):
        self.viewer = self.simulator.log_in(x, y)
        self.addCleanup(self.viewer.log_out)

    def start_service(self, ms):
        self.service = self.serve("town", "--opensim", "src", "--port", 8080, ms=ms, key=KEY)

    def cast(self, each, region=REGION, **items):
        self.add(each, region=region)
        self.items.setdefault(region, {})[each["name"]] = items

    def cast_the_crowd(self):
        for name in CROWD + LATECOMERS:
            stay = entry("12:00", pos=text_of(spot(name)), rot="N")
            walk = entry("00:00", pos=text_of(spot(name)), actions=["goto|" + text_of(spot(name, 10)), "rot|W"])
            before = entry("12:00", "sleep") if name in LATECOMERS else stay
            after = entry("00:00", "despawn") if name in LEAVERS else walk if name in WALKERS else {**stay, "start": "00:00"}
            self.cast(two_shifts(name, [before], [after]))
        self.cast(actor("Kit Keeper", entry("00:00", pos="<10,100,22>"), keepalive=True))
        self.cast(actor("Otto Auto", entry("00:00", pos="<15,100,22>"), keepalive=True, autospawn=True))
        # A wait that runs on into the next entry, and one that sleep cuts short.
        self.cast(two_shifts("Nina Night", [entry("23:00", pos="<20,100,22>", actions=["waituntil|00:01", self.mark("waited")])],
                             [entry("00:02", pos="<20,100,22>", actions=[self.mark("next")])]))
        self.cast(two_shifts("Lou Loop", [entry("23:00", pos="<25,100,22>", actions=["label|again", "jumpto|again"])],
                             [entry("00:00", "sleep")]))

    def cast_the_players(self):
        def outfit(height):
            return {"uuid": self.archive.asset(NOTECARD, f"<llsd><map><key>height</key><real>{height}</real></map></llsd>")}

        mark = self.mark
        profile = {"auuid": self.archive.asset(NOTECARD, "Born by the sea."), "iuuid": PICTURE}
        self.stand = self.archive.asset(ANIMATION, "stand")
        self.cast(two_shifts("Zoë Müller", [entry("12:00", pos="<51,42,22>")],
                             [entry("00:00", pos="<51,42,22>", outfit=outfit(2.2), actions=["moveto|<200,60,22>"])],
                             outfit=outfit(1.5), profile=profile, animation={"stand": "at ease"}, acq=["Pia Post"]),
                  **{"at ease": (ANIMATION, "stand"), "settings": (NOTECARD, "name = Zoë Müller\ngreeting = Grüß dich, %fname%!")})
        self.items[REGION]["Zoe"] = self.items[REGION].pop("Zoë Müller")
        verbs = [mark("first"), "waituntil|01:00", "run|<110,30,22>", "flyto|<110,40,30>", "moveto|<120,40,22>", "gth|40",
                 "rise|-10", "tp|<130,40,22>|<130,0,22>", "sit", "stand", "juggle|3", "jumpto|on", mark("jumped over"), "label|on",
                 "rand|0", "script|card%rand%", "label|once", mark("once"), "jumpto|drop", "label|back", "jumpto|out",
                 "label|drop", "stop", "start", "label|x", "end|x", "jumpto|back", "label|out", "anim|dance", mark("%myfname% is done")]
        self.dance = self.archive.asset(ANIMATION, "jig")
        self.cast(actor("Vera Verbs", entry("02:00", pos="<100,30,22>", actions=verbs), animation={"dance": "jig"}),
                  card0=(NOTECARD, f"# A comment\n{mark('a|b')}\n"), jig=(ANIMATION, "jig"))
        self.cast(actor("Will Walker", entry("00:00", pos="<58,15,22>", actions=["goto|<58,55,22>", mark("arrived")])),
                  greeting=(NOTECARD, "say|Mind the way, %fname%."))
        self.archive.add((120, 50, 30), {"Floor": {}}, size=(6, 6, 0.4))
        self.cast(actor("Rhea Riser", entry("00:00", pos="<100,50,22>", actions=["moveto|<120,50,22>", "gth|26", "rise|6"])))
        self.cast(actor("Sid Sitter", entry("00:00", pos="<5,7,22>", actions=["whisper|7|psst", f"sit|{self.probe.key}"])))
        self.cast(actor("Cy Crier", entry("00:00", pos="<56,80,22>", actions=["shout|Oyez!"])), alarm=(SCRIPT, ALARM % mark("fire")))
        self.cast(actor("Olaf Outside", entry("00:00", pos="<300,10,22>")))
        self.cast(actor("𠮷田 Hana", entry("00:00", pos="<240,240,22>", actions=["waituntil|23:50", mark("here")])),
                  settings=(NOTECARD, "name = 𠮷田 Hana"))
        self.cast(actor("Bea Baker", entry("00:00", pos="<200,100,22>")))
        self.write(f"src/{REGION}/Bea Baker.talk", TALK)
        chat = "leader: Any news, %fname%?\nfriend: None, %fname%.\n"
        self.cast(actor("Jon Pike", entry("00:00", pos="<60,30,22>"), gender="m", frs=["Ida Reed"]))
        self.cast(actor("Ida Reed", entry("00:00", pos="<62,30,22>"), gender="f", frs=["Jon Pike"]), chat=(NOTECARD, chat))
        self.cast(actor("Old Tom", entry("00:00", pos="<50,40,22>"), acq=["Pia Post"]))
        self.cast(actor("Pia Post", entry("00:00", pos="<52,40,22>", actions=["waituntil|23:50", "convo|Old Tom|letter"])),
                  letter=(NOTECARD, "leader: A letter for %name%.\nfriend: At last.\n"))
        self.cast(actor("Zed Zone", entry("00:00", pos="<210,100,22>"), zone=["bakery"]), region="Zoned")
        self.write("town/town.yaml", TOWN)
        self.write("town/npcs/people.yaml", PATROL)
        self.write("src/opensim.yaml", 'regions: {Town: {map: main, origin: "<180,220,22>"}}')
        self.items["Town"] = {"Walt Ward": {}}

    def load_controllers(self):
        for number, (region, actors) in enumerate(self.items.items()):
            settings = f"url = http://127.0.0.1:8080/\nkey = {KEY}\nlinger_s = 2\n"
            settings += {REGION: "", "Town": "region = Town", "Zoned": "region = zoned\nzone Bakery = <190,90,0> <220,110,0>"}[region]
            prims = {name: {"actor": script("actor.lsl"), **items} for name, items in actors.items()}
            self.archive.add((10 + 20 * number, 10, 30),
                             {"Controller": {"controller": script("controller.lsl"), "settings": (NOTECARD, settings)}, **prims})
        self.simulator.load(self.archive)

    def see_everyone_arrive(self):
        self.arrive(56, 35)
        self.until_there("everyone is there once an avatar comes", self.evening)
        for name in CROWD:
            self.assertTrue(self.stands(name, spot(name)), (name, self.probe.npcs[name]))
        self.until("they face north", lambda: all(abs(self.probe.npcs[name].yaw - math.pi / 2) < 0.01 for name in CROWD))
        self.until("one rises through a floor, and stands on it",
                   lambda: math.dist(self.probe.npcs["Rhea Riser"].at, (120, 50, 31.2)) < 0.3)
        self.until("one sits on a prim", lambda: self.marks("Sid Sitter") == ["psst"] and self.probe.npcs["Sid Sitter"].at[2] > 29)
        self.until("a name may have any letter", lambda: self.marks("𠮷田 Hana") == ["here"])
        self.until("another script breaks in", lambda: "fire" in self.marks("Cy Crier"))
        self.until_heard(("Ida Reed", "Any news, Jon?"), ("Jon Pike", "None, Ida."), ("Old Tom", "Good day, Pia."),
                         ("Pia Post", "A letter for Old Tom."), ("Old Tom", "At last."), ("Zoë Müller", "Good day, Pia."),
                         ("Cy Crier", "Oyez!"))
        self.until("a walker greets the avatar, and goes on", lambda: ("Will Walker", "Mind the way, Ada.") in self.viewer.heard and
                   self.marks("Will Walker") == ["arrived"] and self.stands("Will Walker", (58, 55), 1))
        self.until("each verb is played", lambda: "Vera is done" in self.marks("Vera Verbs"))
        self.assertEqual(self.marks("Vera Verbs"), ["first", "a|b", "once", "Vera is done"])
        self.until("she ends where she should", lambda: self.stands("Vera Verbs", (130, 40)) and
                   self.dance in self.probe.npcs["Vera Verbs"].animations)
        self.assertAlmostEqual(self.probe.npcs["Vera Verbs"].yaw, -math.pi / 2, 1)
        zoe = self.probe.npcs["Zoë Müller"]
        self.assertIn(self.stand, zoe.animations)
        self.assertAlmostEqual(zoe.height, 1.5, 1)
        self.viewer.ask_for_profile(zoe.key)
        self.until("her profile is set", lambda: self.viewer.profiles.get(zoe.key) == ("Born by the sea.\n", PICTURE))

    def see_the_shift_change(self):
        keys = {name: npc.key for name, npc in self.probe.npcs.items()}
        self.assertEqual((set(keys), self.marks("Nina Night")), (self.evening, []), "the machine is too slow for this test")
        self.until_there("midnight removes and brings the right ones", self.night, 2 * SOON_S)
        self.until("the right ones have walked", lambda: all(
            self.stands(name, spot(name, 10 * (name in WALKERS)), 1) for name in self.night & {*CROWD, *LATECOMERS}))
        self.assertEqual([name for name, npc in self.probe.npcs.items() if keys.get(name, npc.key) != npc.key], [])
        self.until("an outfit changes", lambda: abs(self.probe.npcs["Zoë Müller"].height - 2.2) < 0.05)
        self.until("a wait runs across midnight", lambda: self.marks("Nina Night") == ["waited", "next"])

    def talk(self):
        self.probe.owner_to = "<200,62,23>"
        self.until_heard(("Zoë Müller", "Grüß dich, Ada!"))
        self.probe.owner_to = "<202,100,23>"
        self.until_heard(("Bea Baker", "Morning, stranger."))
        self.viewer.say("any bread & butter?")
        self.until_heard(("Bea Baker", "Rye today."), ("Bea Baker", "That makes 1 | %fname%."))
        self.until_there("an occupied zone brings its actor", self.night | {"Zed Zone"})
        self.probe.owner_to = "<56,60,23>"
        self.until_there("and an empty one removes him", self.night)

    def follow_the_towns_patrol(self):
        for end in ((192, 210), (208, 210)):
            self.until(f"a town's resident reaches {end}", lambda: self.stands("Walt Ward", end, 1))

        def is_at_the_corner():
            x, y, _ = self.probe.npcs["Walt Ward"].at
            self.assertFalse(198.5 < x < 201.5 and 205 < y < 215, "he walks through the town's box")
            return 198 < x < 202
        self.until("and goes round what is in his way", is_at_the_corner)

    def ride_out_a_slow_service(self):
        self.assertCountEqual([text for _, text in self.viewer.heard if text.startswith("Burgh:")],
                              ['Burgh: Vera Verbs: skipped "juggle|3"', "Burgh: Olaf Outside: <300,10,22> is outside the region"])
        self.service.process.send_signal(signal.SIGSTOP)
        self.probe.owner_to = "<202,100,23>"
        self.until("the owner is told that it hangs", lambda: any("keep asking" in text for _, text in self.viewer.heard))
        self.assertEqual(set(self.probe.npcs), self.night)
        self.service.process.send_signal(signal.SIGCONT)
        self.until_there("the zone is filled once it answers", self.night | {"Zed Zone"})

    def ride_out_a_stopped_service(self):
        self.service.stop()
        self.viewer.log_out()
        self.until_there("only keepalive actors outstay the avatar, with no service", {"Kit Keeper", "Otto Auto"})
        self.arrive(202, 100)
        self.until("the owner is told", lambda: any("keep asking" in text for _, text in self.viewer.heard))
        self.start_service(MIDNIGHT_MS + 600_000)
        self.until_there("everyone is back once it answers", self.night | {"Zed Zone"})
        self.until_heard(("Bea Baker", "You again."))
        self.viewer.log_out()

    def test_the_first_steps_of_the_manual(self):
        page = (ROOT / "docs/opensim-controller.md").read_text()
        self.write(f"actors/{REGION}/Old Tom.json", page.split("```json\n")[1].split("```")[0])
        self.burgh("opensim", "install", "actors", "live")
        self.serve("--opensim", "live", "--port", 8080)
        self.archive.add((120, 120, 22), {"Old Tom": {"actor": script("actor.lsl")}})
        self.archive.add((121, 120, 22), {"Object": {"controller": script("controller.lsl"), "link": (SCRIPT, LINK),
                                                     "settings": (NOTECARD, "url = http://127.0.0.1:8080")}})
        self.simulator.load(self.archive)
        self.arrive(135, 136)
        self.until_heard(("Old Tom", "All's well."))
        self.until("he walks back", lambda: self.stands("Old Tom", (128, 120), 1))
        mistyped = Archive()
        mistyped.add((130, 130, 22), {"Other": {"controller": script("controller.lsl"), "settings": (NOTECARD, "# a\n\noops")}})
        self.simulator.load(mistyped)
        self.until_heard(("Other", "Burgh: line 3 of the settings should be NAME = VALUE"))

    def test_a_night_in_the_region(self):
        self.cast_the_crowd()
        self.cast_the_players()
        everyone = {*self.items[REGION], "Walt Ward", "Zoë Müller"} - {"Zoe"}
        self.evening, self.night = everyone - {*LATECOMERS}, everyone - {*LEAVERS, "Lou Loop"}
        self.load_controllers()
        self.start_service(MIDNIGHT_MS - 1000 * SOON_S - 30_000)
        self.until_there("only autospawn actors are in an empty region", ["Otto Auto"])
        self.see_everyone_arrive()
        self.see_the_shift_change()
        self.talk()
        self.follow_the_towns_patrol()
        self.ride_out_a_slow_service()
        self.ride_out_a_stopped_service()
        self.assertEqual(re.findall(r".*\[YEngine\].*(?:xception|rror).*", self.simulator.log()), [])
        self.simulator.restart()
        self.probe.npcs = None
        self.until_there("only autospawn actors return after a restart", ["Otto Auto"])
        self.assertEqual(self.probe.twins, set())
