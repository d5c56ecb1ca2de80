"""Files as people and their editors save them: each gives the same pack as a clean one, or is refused with its cause."""

import os
import unicodedata

from support import TownTest

CLEAN = {
    "town.yaml": """\
name: Old Café  # a note
level: {size_m: [20, 20]}
places:
  bakery: {at: [4.5, 10], tags: ["shop:bread", warm]}
  cottage: {at: [16, 10]}
facts: {cold: -2}
""",
    "npcs/people.yaml": """\
- id: odile
  name: Odile
  place: bakery
  hours: 06:00-18:00
  exists: cold > -5 and (not weekday "sunday" or cold <= 0) and time 06:00-23:00
  schedule:
    - {at: "06:00", place: bakery, do: work}
    - {at: "22:00", place: cottage}
""",
    "talk/odile.talk": """\
stranger: love
== @hello
- Rye or spelt?
  if: not met
  do: add debt -1, ask loaf
- Good day.
  — she says.
+ Olé.
== loaf? rye flour, rye
- Good.
== @bark rye
- Hot rye!
""",
}


class SavedForms(TownTest):
    def setUp(self):
        super().setUp()
        self.save()

    def save(self, *changes):
        """Each change is a piece of one file, and what stands in its place."""
        files = dict(CLEAN)
        for old, new in changes:
            [name] = [name for name, text in files.items() if old in text]
            files[name] = files[name].replace(old, new, 1)
        for name, text in files.items():
            self.write(f"town/{name}", text)

    def pack(self):
        self.burgh("build", "town", "-o", "town.burgh")
        return (self.folder / "town.burgh").read_bytes()

    def faults(self, status=1):
        return [(os.path.basename(each["file"]), each["line"], each["code"], each["message"])
                for each in self.json("check", "town", status=status)["diagnostics"] if status == 0 or each["severity"] == "error"]

    def test_what_editors_and_keyboards_put_in_changes_nothing(self):
        clean = self.pack()
        word_processor = [
            ("Old Café", "“Old Café”"), ('"shop:bread", warm', "“shop:bread”, ‘warm’"), ("cold: -2", "cold: –2"),
            ('"06:00"', "„06:00“"), ('"22:00"', '“10 PM"'), ("hours: 06:00-", "hours: 06:00 — "), ("> -5", "> −5"),
            ("stranger: love", "stranger: ‘love’"), ("- Rye or", "– Rye or"), ("- Good day", "•\tGood day"),
            ("- Good.", "— Good."), ('"sunday"', "‘sunday’"), ("time 06:00-", "time 6am‑"), ("debt -1", "debt –1")]
        web_page = [
            ("Café  #", "Café\u00a0\u00a0#"), ("[4.5, 10]", "[4.5,\u00a010\u2009]"), ('tags: ["', 'tags:\u00a0[\u00a0"'),
            ("  name: Odile\n", "\u00a0\u00a0name\u00a0: Odile\u200b\n"), ("facts:", "\ufefffacts:"),
            ("  place: bakery\n", "\u200b  place: bakery\u00a0\n"), ("-5 and", "-5\u200b and"), ("@bark rye", "@bark\u00a0rye"),
            ("- Good day", "\u200b- Good day"), ("rye flour", "rye\u00a0flour"), ("add debt", "add\u202fdebt")]
        full_width = [
            ("[16, 10]", "[１６, １０]"), ('"06:00"', "０６：００"), ("hours: 06:00-", "hours: 06:00～"),
            ("cold > -5 and (", "cold＞－５ and（"), ("cold <= 0)", "cold＜＝0）"),
            ("stranger: ", "stranger："), ("== @hello", "＝＝　＠hello"), ("  if: ", "\u3000if："), ("-1, ask", "-1，ask"),
            ("+ Olé", "＋\u3000Olé"), ("loaf? ", "loaf？ "), ("- Hot", "－ Hot")]
        for changes in (word_processor, web_page, full_width):
            with self.subTest(changes[0][1]):
                self.save(*changes)
                self.assertEqual(self.pack(), clean)

    def test_encodings_line_ends_and_names_change_nothing(self):
        clean = self.pack()
        for name, other, encoding, line_end in (("town.yaml", "TOWN.YML", "utf-16-be", "\r"),
                                                ("npcs/people.yaml", "NPCs/People.YAML", "utf-8-sig", "\r\n"),
                                                ("talk/odile.talk", "Talk/odile.TALK", "utf-16", "\r\n")):
            (self.folder / "town" / name).unlink()
            self.write(f"town/{other}", "")
            (self.folder / "town" / other).write_bytes(unicodedata.normalize("NFD", CLEAN[name]).replace("\n", line_end).encode(encoding))
        self.assertEqual(self.pack(), clean)

    def test_leavings_are_passed_over_and_copies_are_named(self):
        clean = self.pack()
        for name in ("odile.talk~", "#odile.talk#", "._odile.talk", "~$odile.talk", "odile.talk.orig", "__MACOSX/odile.talk"):
            self.write(f"town/talk/{name}", "[")
        (self.folder / "town/talk/.#odile.talk").symlink_to("someone@somewhere.123")
        (self.folder / "town/talk/again").symlink_to(".")
        named = ["town - Copy.yaml", "trails.yaml.txt", "npcs/people - Copy (2).yaml", "npcs/people copy.yaml", "npcs/people (1).yaml",
                 "npcs/people - копия.yaml", "npcs/Copy of people.yaml", "npcs/people_BACKUP_123.yaml", "npcs/people.orig.yaml",
                 "talk/odile (Ana's conflicted copy 2026-01-02).talk", "talk/odile.sync-conflict-20260102-1-A.talk", "talk/tom.talk.rtf"]
        for name in named:
            self.write(f"town/{name}", "[")
        self.assertEqual(self.pack(), clean)
        self.assertCountEqual([file for file, _, code, _ in self.faults(0) if code == "ignored-file"], map(os.path.basename, named))
        for name in ("guard (1)", "people_base_camp", "people 2"):
            self.write(f"town/npcs/{name}.yaml", "place: bakery")
        self.assertEqual(len(self.json("where", "town")["npcs"]), 4)

    def test_what_is_ambiguous_is_refused_with_its_cause(self):
        for old, new, line, cause in (
                ("[4.5, 10]", "[4,5, 10]", 4, '"4,5" looks like a number with a decimal comma'),
                ("[4.5, 10]", "[4,5, 10,5]", 4, "decimal comma"), ("[4.5, 10]", "[4,5,10,5]", 4, "a decimal has a point"),
                ("cold: -2", "cold: -2,5", 6, "decimal comma"), ("name: Odile", "speed_m_s: 1,4", 2, "a decimal has a point"),
                ("> -5", "> -5,5", 5, "a decimal has a point"), ("debt -1", "debt 1,5", 5, "a decimal has a point"),
                ("[16, 10]", "[16，10]", 5, "full-width"), ('"shop:bread", warm', "bread，warm", 4, "would be one word"),
                ("name: Odile", "tags: old, kind", 2, "would be one word"), ("name: Odile", "name：Odile", 3, "full-width"),
                ("warm]", "“warm, dry”]", 4, "curly quote"), ('"06:00"', '"06:00”', 8, "curly"),
                ("name: Odile", "tags:\n    – old\n    – kind", 3, "dash or bullet"), ("- id: odile", "– id: odile", 1, "dash or bullet"),
                ("  name: Odile", "\tname: Odile", 2, "tab"), ("place: cottage", "place: cot\u200btage", 8, "cot<U+200B>tage"),
                ("facts:", "<<<<<<< HEAD\nfacts:", 6, "merge"), ("- Good.", "<<<<<<< HEAD\n- Good.", 10, "merge"),
                ("facts:", "---\nfacts:", 7, "one document"), ("stranger: love", "{\\rtf1\\ansi", 1, "word processor")):
            with self.subTest(new):
                self.save((old, new))
                found = self.faults()
                self.assertIn(line, [at for _, at, _, message in found if cause in message], found)

    def test_a_legacy_encoding_is_named_and_not_guessed(self):
        (self.folder / "town/talk/odile.talk").write_bytes(CLEAN["talk/odile.talk"].encode("cp1252"))
        [(file, line, code, message)] = self.faults()
        self.assertEqual((file, line, code), ("odile.talk", 7, "bad-encoding"))
        self.assertRegex(message, "0x97.*Windows-1252.*save it as UTF-8")

    def test_commas_without_spaces_still_part_numbers(self):
        self.save(("[4.5, 10]", "[4,0,10]"), ("[16, 10]", "[16,10]"))
        self.assertEqual(self.json("where", "town", "--time", "12:00")["npcs"][0]["position"], [4, 0, 10])

    def test_updating_a_transcript_keeps_how_it_was_saved(self):
        file = self.folder / "town/tests/a.transcript"
        file.parent.mkdir()
        for encoding, line_end in (("utf-16", "\r\n"), ("utf-8-sig", "\r")):
            file.write_bytes("# Café\n/time 12:00\n/talk odile\n...\n> rye\nOld.\n".replace("\n", line_end).encode(encoding))
            self.burgh("test", "town", "--update")
            text = file.read_bytes().decode(encoding)
            self.assertEqual(file.read_bytes(), text.encode(encoding))
            self.assertEqual(text.split(line_end)[:6], ["# Café", "/time 12:00", "/talk odile", "...", "> rye", "Odile: Good."])
