"""Burgh's reading and writing of PO files, held against gettext's."""

import gettext
import io

from translating import Translating


def header(charset="UTF-8"):
    return f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\n\n'


class AgainstGettext(Translating):
    def setUp(self):
        super().setUp()
        self.write("town/lang/de.po", "")
        self.file = self.folder / "town/lang/de.po"

    def by_gettext(self):
        """Each translation that msgfmt would use, by its source."""
        self.run_program("msgfmt", "-o", "de.mo", self.file)
        catalog = gettext.GNUTranslations(io.BytesIO((self.folder / "de.mo").read_bytes()))._catalog
        return {source.split("\x04")[-1]: text for source, text in catalog.items() if isinstance(source, str)}

    def test_both_read_the_whole_grammar_alike(self):
        self.file.write_text(header() + '''\f
msgid
"Wet." msgstr "N\\x061\\
\\303\\237" "." # Hers. \\ 
msgid"Will you take one?" msgstr
  "Eins?"

#, no-wrap fuzzy
msgid "He has the \\"best\\" sacks."
msgstr "Entwurf."

#! range: 1..5, no-wrap
#| msgctxt "c"
#| msgid"loaves"
#| msgid_plural "more"
msgid "one" msgid_plural "many" msgstr [ 0 ] "eins" msgstr[01] "viele"
# The end.
''', encoding="utf-8")
        for _ in ("as typed", "as Burgh writes it"):
            theirs = self.by_gettext()
            self.assertEqual((theirs["Wet."], theirs["Will you take one?"]), ("Naß.", "Eins?"))
            self.assertNotIn("Entwurf.", theirs.values())
            self.assertEqual(self.texts("de", "weather", "buy")[1:], ["Naß.", "Eins?"])
            self.assertIn("sacks", self.json("lang", "town")["languages"][0]["untranslated_ids"])
        for kept in ("# Hers. \\ \n", "#, range: 1..5, no-wrap\n", '#~| msgctxt "c"\n', '#~| msgid_plural "more"\n', '#~ msgstr[1] "viele"\n', "# The end.\n"):
            self.assertIn(kept, self.read("town/lang/de.po"))

    def test_both_refuse_alike(self):
        for entry in ('msgid "a"\n#~ msgstr "b"\n', 'msgid "a"\nmsgstr "b"\n#~ "c"\n', 'msgid "a"\nmsgstr\n', 'msgid "a"\nmsgstr "\\4"\n',
                      'msgid "a"\nmsgstr “b”\n', '#| msgid "a"\n"b"\nmsgid "a"\nmsgstr "b"\n'):
            with self.subTest(entry):
                self.file.write_text(header() + entry, encoding="utf-8")
                self.run_program("msgcat", self.file, status=1)
                self.assertEqual(self.faults(), ["bad-po"])

    def test_the_headers_charset_is_read_and_kept_with_the_line_ends(self):
        for charset, text in (("ISO-8859-1", "Naß."), ("CP1251", "Сыро."), ("SHIFT_JIS", "表")):
            with self.subTest(charset):
                # A language that Burgh has no phrases for, since they might need letters that the charset lacks.
                self.file.unlink()
                self.file = self.folder / "town/lang/xx.po"
                self.file.write_bytes(f'{header(charset)}msgid "Wet."\nmsgstr "{text}"\n'.replace("\n", "\r\n").encode(charset))
                self.assertEqual(self.texts("xx", "weather")[1], text)
                self.assertEqual(len(self.json("lang", "town")["languages"]), 1)
                saved = self.file.read_bytes()
                self.assertIn(f'msgstr "{text}"\r\n'.encode(charset), saved)
                self.assertEqual(saved.count(b"\n"), saved.count(b"\r\n"))
                self.assertEqual(self.by_gettext()["Wet."], text)

    def test_a_charset_that_lacks_a_letter_gives_way_to_utf8(self):
        self.file.write_bytes(f'{header("ISO-8859-1")}msgid "Wet."\nmsgstr "Na\\337, Müll."\n'.encode("latin-1"))
        self.edit("town/talk/odile.talk", "Will you take one?", "パン?")
        self.burgh("lang", "town")
        self.assertIn("charset=UTF-8", self.read("town/lang/de.po"))
        self.assertEqual(self.by_gettext()["Wet."], "Naß, Müll.")

    def test_a_header_that_is_out_of_date_or_unknown(self):
        self.file.write_text(f'{header("ISO-8859-1")}msgid "Wet."\nmsgstr "Naß."\n', encoding="utf-8")
        self.assertEqual(self.texts("de", "weather")[1], "Naß.")
        for charset in ("UTF-8", "RUNES"):
            self.file.write_bytes(f'{header(charset)}msgid "Wet."\nmsgstr "Naß."\n'.encode("latin-1"))
            self.assertEqual(self.faults(), ["bad-encoding"])

    def test_what_msgmerge_guesses_from_another_line_is_not_said(self):
        self.burgh("lang", "town")
        self.translate("de", {"buy": "Nimmst du eins?"})
        self.edit("town/talk/plain.talk", "- Wet. {#wet}", "- Will you take two? {#two}")
        old = self.file.read_bytes()
        self.burgh("lang", "town")
        self.file.write_bytes(old)
        self.run_program("msgmerge", "--quiet", "--previous", "-o", self.file, self.file, "town/lang/messages.pot")
        for _ in ("as msgmerge leaves it", "as Burgh writes it"):
            self.assertIn('#| msgctxt "buy"', self.read("town/lang/de.po"))
            self.assertEqual(self.texts("de", "weather")[1], "Will you take two?")
            self.burgh("lang", "town")
