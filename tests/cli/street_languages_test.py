"""Barks, greetings, chats and playlets, in a listener's language and with their clips."""

from support import TOWN, strict_json
from translating import COMMAND, Translating

PEOPLE = """\
- {id: odile, name: Odile, place: bakery, voice: alto}
- {id: wick, name: Old Wick, place: [5, 10], tags: [fisher], voice: bass, talk: plain}
"""
STREET = """\
stranger: love
== @hail counter
- Hot rye, {player}! {#rye}
== @playlet haggle
roles: seller = odile, buyer = tag fisher
- buyer: Two coins, {arg.seller}? {#coins}
  note: Outraged.
- seller: Three for you, {arg.buyer}. {#three}
- buyer: Mind her, {player}. {#mind}
"""
GERMAN = {"rye": "Heißer Roggen, {player}!", "talk/odile/stranger": "Liebes", "npc/wick/name": "Docht",
          "three": "Drei für dich, {arg.buyer}."}
# They stand together, while Pip walks past her again and again.
NEIGHBOURS = """\
- {id: odile, name: Odile, place: bakery, friends: [wick], acquaintances: [pip], voice: alto}
- {id: wick, name: Old Wick, place: [5, 10], voice: bass, talk: plain}
- {id: pip, name: Pip, place: [4, 1], movement: {kind: patrol, waypoints: [[0, 0], [0, 7]], pause_s: 1}}
"""


class StreetLanguages(Translating):
    def setUp(self):
        super().setUp()
        self.write("town/npcs/people.yaml", PEOPLE)
        self.write("town/talk/odile.talk", STREET)

    def heard(self, tag, seconds=30):
        done = self.burgh("sim", "town", "--time", "09:00", "--for", str(seconds), "--observer", "4,12", "--heard", "--json",
                          "--lang", tag)
        return [strict_json(line) for line in done.stdout.splitlines()]

    def voice(self):
        self.add_a_speaker()
        return self.json("voice", "town", "--command", COMMAND)

    def test_each_line_falls_back_by_itself_and_has_its_speakers_clip(self):
        self.translate("de", GERMAN)
        self.assertIn("#. Speaker: anyone tagged fisher (as buyer)\n#. Topic: @playlet haggle\n#. Note: Outraged.\n",
                      self.read("town/lang/de.po"))
        self.assertEqual(self.entries("de")["coins"][0], "Two coins, {arg.seller}?")
        report = self.voice()
        self.assertEqual(report["unvoiced"], [])
        self.assertEqual([clip["voice"] for clip in report["clips"] if clip["line_id"] == "mind"], ["bass"])
        beats = [(speech["npc_name"], *speech["beats"]) for speech in self.heard("de-AT")]
        self.assertEqual([(name, beat["text"], beat["clip"].rsplit("/", 1)[0]) for name, beat in beats],
                         [("Odile", "Heißer Roggen, Liebes!", "de/alto"), ("Docht", "Two coins, Odile?", "en/bass"),
                          ("Odile", "Drei für dich, Docht.", "de/alto"), ("Docht", "Mind her, friend.", "en/bass")])
        self.assertEqual([beat["clip_ms"] for _, beat in beats], [len(beat["text"].encode()) for _, beat in beats])

    def test_a_scene_that_is_slower_than_its_source_is_heard_whole_and_in_turn(self):
        self.translate("de", {"coins": "Zwei, {arg.seller}?" + " Ach." * 80})
        self.voice()
        slow = next((self.folder / "town/voice/en/alto").glob("three-*.wav"))
        slow.write_bytes(slow.read_bytes()[:40] + bytes(20_004))
        _, *scene = self.heard("de", 70)
        self.assertEqual([speech["beats"][0]["line_id"] for speech in scene], ["coins", "three", "mind"])
        self.assertEqual(scene[1]["end_ms"] - scene[1]["start_ms"], 20_000)
        self.assertTrue(all(one["end_ms"] <= other["start_ms"] for one, other in zip(scene, scene[1:])))

    def test_what_neighbours_say_comes_translated_and_is_voiced_with_each_name(self):
        self.write("town/npcs/people.yaml", NEIGHBOURS)
        self.write("town/talk/odile.talk", "")
        self.assertEqual({speech["beats"][0]["lang"] for speech in self.heard("ja")}, {"ja"})
        self.write("town/town.yaml", TOWN + "language: de\n")
        self.voice()
        heard = self.heard("de", 40)
        self.assertEqual({speech["kind"] for speech in heard}, {"greeting", "chat"})
        self.assertRegex(next(speech["text"] for speech in heard if speech["kind"] == "greeting"),
                         r"^(Hallo|Guten Tag|Wie schön), Pip\.$")
        self.assertEqual([speech["beats"][0]["clip_ms"] for speech in heard], [len(speech["text"].encode()) for speech in heard])

        self.burgh("lang", "town", "--add", "en,es,fr,it,ja,pt,ru,pl")
        shipped = [key for key, (source, _) in self.entries("pl").items() if "burgh." not in key and "{arg." in source]
        for language in self.json("lang", "town")["languages"]:
            left = [key for key in shipped if key in language["untranslated_ids"]]
            self.assertEqual(left, shipped if language["language"] == "pl" else [])
        self.assertEqual({speech["beats"][0]["lang"] for speech in self.heard("en")}, {"en"})
