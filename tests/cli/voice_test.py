"""`burgh voice`, with espeak-ng and with a program that only notes what it is given."""

import csv
import json
import shutil
import wave

from support import ROOT
from translating import COMMAND, Translating


class Clips(Translating):
    def setUp(self):
        super().setUp()
        self.add_a_speaker()
        self.write("town/npcs/people.yaml", "{id: odile, name: Odile, place: bakery, voice: en-gb+f2}")

    def voice(self, *words, command=COMMAND, **options):
        self.write("spoken", "")
        return self.json("voice", "town", "--command", command, *words, **options)

    def spoken(self):
        return self.read("spoken").splitlines()

    def file(self, key):
        return self.folder / f"town/voice/{key}.wav"

    def key(self, report, line_id, tag="en"):
        (key,) = (clip["key"] for clip in report["clips"] if (clip["line_id"], clip["lang"]) == (line_id, tag))
        return key

    def record(self, key, length_ms):
        self.file(key).parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(self.file(key)), "wb") as sound:
            sound.setparams((2, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(32 * length_ms))
        return self.file(key).read_bytes()

    def test_espeak_speaks_each_language_and_replies_give_the_length(self):
        self.translate("de-AT", {"hello": "--version, {player}. Das [Brot] ist warm."})
        report = self.json("voice", "town")
        self.assertEqual({clip["state"] for clip in report["clips"]}, {"made"})
        for tag in ("en", "de-AT"):
            beat = self.replies(tag)[0]["beats"][0]
            self.assertEqual(beat["clip"], self.key(report, "hello", tag))
            with wave.open(str(self.file(beat["clip"]))) as sound:
                self.assertAlmostEqual(beat["clip_ms"], 1000 * sound.getnframes() / sound.getframerate(), delta=1)
            self.assertGreater(beat["clip_ms"], 1000)

    def test_each_line_has_a_clip_for_each_language_and_voice(self):
        self.write("town/npcs/more.yaml", "[{id: a, talk: plain, place: vats}, {id: b, talk: plain, place: vats, count: 9},"
                                          " {id: cat, talk: plain, place: vats, voice: none}]")
        self.edit("town/talk/odile.talk", "{#sacks}", "{#sacks}\n  speaker: a")
        self.translate("de", {"wet": "Nass."})
        report = self.voice()
        self.assertEqual(report["unvoiced"], ["sold"])
        self.assertCountEqual([(clip["lang"], clip["voice"]) for clip in report["clips"] if clip["line_id"] == "wet"],
                              [("de", None), ("de", "en-gb+f2"), ("en", None), ("en", "en-gb+f2")])
        self.assertIn("de|en-gb+f2|Nass.|Nass.", self.spoken())
        beats = [beat for reply in self.replies("de", "weather", "bread", "name", "help", "bye") for beat in reply["beats"]]
        self.assertEqual([beat["clip_ms"] for beat in beats], [len(beat["text"].encode()) for beat in beats])
        self.assertEqual([beat["clip"].rsplit("/", 1)[0] for beat in beats[1:4]], ["de/en-gb-f2", "en/en-gb-f2", "en/default"])
        self.assertIsNone(self.replies("", npc="cat")[0]["beats"][0]["clip"])

    def test_the_players_name_is_voiced_as_the_stranger_term_unless_silence_is_chosen(self):
        key = self.key(self.voice(), "met")
        self.assertIn("-love-", key)
        named = self.replies("", "meet", "Ana")[2]["beats"][0]
        self.assertEqual((named["text"], named["clip"], named["clip_ms"]), ("Well met, Ana.", key, len("Well met, love.")))
        silent = self.replies("", "meet", "Ana", "miller", more=["--no-stand-in-clips"])
        self.assertEqual([reply["beats"][0]["clip"] is None for reply in silent], [False, False, True, False])
        self.edit("town/talk/odile.talk", "stranger: love", "stranger: dear")
        self.assertIsNone(self.replies("")[0]["beats"][0]["clip"])
        self.assertEqual(self.voice()["made"], 2)

    def test_only_what_changed_is_made_again_and_orphans_are_listed(self):
        first = self.voice()
        self.assertEqual((self.voice("--check")["made"], self.voice()["made"], self.spoken()), (0, 0, []))
        self.assertEqual(self.json("voice", "town")["made"], 0)
        self.edit("town/talk/odile.talk", "He is short.", "He is tall.")
        self.edit("town/talk/odile.talk", "Another time.", "Another time!")
        self.voice("--check", status=1)
        report = self.voice()
        self.assertCountEqual([line.rsplit("|", 1)[1] for line in self.spoken()], ["He is tall.", "Another time!"])
        old = self.key(first, "miller")
        self.assertEqual(report["orphans"], [{"file": f"town/voice/{old}.wav", "made": True, "successor": None}])
        self.assertEqual((self.voice("--prune")["pruned"], self.file(old).exists()), (1, False))
        self.assertEqual(self.voice(command=COMMAND + " --slow")["made"], len(report["clips"]))

    def test_a_recording_is_never_overwritten_or_removed(self):
        first = self.voice()
        recorded, edited, damaged = (self.key(first, line_id) for line_id in ("miller", "unsold", "buy"))
        self.record(recorded, 1500)
        self.file(edited).write_bytes(self.file(edited).read_bytes().replace(b"Another", b"ANOTHER"))
        self.file(damaged).write_bytes(b"OggS")
        kept = [self.file(key).read_bytes() for key in (recorded, edited, damaged)]
        self.edit("town/talk/odile.talk", "He is short.", "He is... short!")
        self.assertEqual(self.voice(command=COMMAND + " --slow", status=1)["made"], len(first["clips"]) - 3)
        self.assertEqual(self.faults(status=0), ["bad-clip"])
        self.assertEqual(self.replies("", "miller")[1]["beats"][0]["clip_ms"], 1500)

        self.edit("town/talk/odile.talk", "short!", "tall!")
        self.edit("town/talk/odile.talk", "Another time.", "Later.")
        report = self.voice("--prune", status=1)
        self.assertEqual([orphan["successor"] for orphan in report["orphans"]],
                         [self.key(report, "miller"), self.key(report, "unsold")])
        self.assertEqual([self.file(key).read_bytes() for key in (recorded, edited, damaged)], kept)

    def test_a_clip_of_the_first_format_is_still_known_as_made(self):
        key = "en/en-gb-f2/wet-b4dc39b855"
        self.file(key).parent.mkdir(parents=True)
        shutil.copy(ROOT / "tests/fixtures/clip-1.wav", self.file(key))
        clips = self.voice("--check", status=1)["clips"]
        self.assertEqual([(clip["key"], clip["state"]) for clip in clips if clip["length_ms"]], [(key, "made")])

    def test_text_is_never_an_option_or_code(self):
        self.write("town/talk/odile.talk", "== a\n- --output=x $(touch y) `touch y` \\{out}; 'z\n")
        self.voice()
        text = "--output=x $(touch y) `touch y` {out}; 'z"
        self.assertIn(f"en|en-gb+f2| {text}|{text}", self.spoken())
        self.assertFalse((self.folder / "y").exists())
        for command in ("sh -c 'say {text}'", "sh -c {text}", "{text}", "say -{text}", "say {txet}", "say 'a", ""):
            self.voice(command=command, status=2)
        self.write("town/npcs/people.yaml", "{id: odile, place: bakery, voice: --help}")
        self.assertEqual((self.voice(status=1)["made"], self.spoken()), (0, []))

    def test_a_failure_names_its_cause_and_costs_no_other_clip(self):
        self.edit("town/talk/odile.talk", "He is short.", "Fail.")
        report = self.voice("--jobs", "4", status=1)
        self.assertEqual([(clip["line_id"], clip["error"]) for clip in report["clips"] if clip["state"] != "made"],
                         [("miller", "./speaker exited with 3: out of breath")])
        self.assertIn("no WAV", json.dumps(self.voice(command="echo hello", status=1)))
        self.assertIn("cannot run no-such-speaker", self.voice(command="no-such-speaker", status=1)["error"]["message"])
        self.assertEqual(self.replies("")[0]["beats"][0]["clip"], self.key(report, "hello"))

    def test_programs_run_side_by_side(self):
        # Each waits until another has begun.
        self.write("pair", '#!/bin/sh\necho >>begun\nfor _ in $(seq 400); do\n'
                           '  [ "$(wc -l <begun)" -ge 2 ] && exec ./speaker\n  sleep 0.05\ndone\nexit 1\n')
        self.assertGreater(self.voice("--jobs", "2", command="sh pair")["made"], 2)

    def test_the_script_for_actors_names_the_file_to_record(self):
        self.edit("town/talk/odile.talk", "He is short.", "=1+1, “he” said.")
        self.translate("de", {"wet": "Nass."})
        self.voice("--script", "script.csv")
        self.assertEqual(self.spoken(), [])
        with open(self.folder / "script.csv", encoding="utf-8-sig", newline="") as file:
            rows = {(row["language"], row["line_id"]): row for row in csv.DictReader(file)}
        hello = rows["en", "hello"]
        self.assertEqual([hello[key] for key in ("speaker", "topic", "text", "note", "state")],
                         ["Odile", "'@hello", "Morning, love. The bread is warm.", "She never stops working. Cheerful.", "missing"])
        self.assertEqual([rows[key]["text"] for key in (("en", "miller"), ("en", "sacks"), ("de", "wet"))],
                         ["'=1+1, “he” said.", 'He has the "best" sacks.', "Nass."])
        self.record(hello["file"].removeprefix("voice/").removesuffix(".wav"), 700)
        self.assertEqual(self.replies("")[0]["beats"][0]["clip_ms"], 700)
        self.assertEqual({clip["lang"] for clip in self.voice("--lang", "de")["clips"]}, {"de"})
