"""`burgh lang`, and talk in a player's language. gettext's own tools judge the PO files."""

import re
import shutil
import unicodedata

from support import ROOT, TOWN
from translating import ODILE, Translating

BUILT_IN = ("de", "es", "fr", "it", "ja", "pt", "ru")
GERMAN = {
    "hello": "Morgen, {player}. Das [Brot] ist warm.",
    "talk/odile/stranger": "Liebes",
    "talk/odile/bread/keywords": "Brot, Roggenmehl, Bäck*",
    "talk/odile/miller/keywords": "Müller",
    "talk/odile/buy/keywords": "kaufen",
    "bread": "Frag [den da|Müller].",
    "buy": "Nimmst du eins?",
    "sold": "Das macht {loaves|# Laib|# Laibe}.",
}
STAMP = re.compile(r" \{#[0-9a-f]{12}\}")


class Stamping(Translating):
    TEXT = "# Crème\n==  @hello \n-   Hi.  \t\n- Again: {player}\\\\\n  if: met\n== a\n-\n  Two\n\n  lines\n+ Hi.\n+ Hi. {#x}\n== b\n-\n  goto: a\n- Last"

    def test_only_the_ids_are_added_however_the_file_was_saved(self):
        forms = [("utf-8", "\n", "NFC"), ("utf-8-sig", "\r\n", "NFD"), ("utf-8", "\r", "NFC"), ("utf-16", "\r\n", "NFC"),
                 ("utf-16-be", "\n", "NFC")]
        file = self.folder / "town/talk/odile.talk"
        for encoding, line_end, form in forms:
            with self.subTest(encoding=encoding, line_end=line_end):
                before = unicodedata.normalize(form, self.TEXT).replace("\n", line_end)
                file.write_bytes(before.encode(encoding))
                said = self.replies("", "a", "hello", "b")
                self.assertEqual(self.json("lang", "town")["stamped"], 5)
                after = file.read_bytes().decode(encoding)
                self.assertEqual(len(STAMP.findall(after)), 5)
                self.assertEqual(STAMP.sub("", after).encode(encoding), before.encode(encoding))
                self.assertEqual(self.replies("", "a", "hello", "b"), said)
        again = self.json("lang", "town")
        self.assertEqual((again["stamped"], again["written"]), (0, []))

    def test_a_new_line_with_a_stamped_lines_first_words_gets_an_id_of_its_own(self):
        self.write("town/talk/odile.talk", "== a\n- Rye.\n")
        self.burgh("lang", "town")
        self.edit("town/talk/odile.talk", "- Rye.", "- Rye.\n- Barley.")
        self.burgh("lang", "town")
        self.assertEqual(len(set(STAMP.findall(self.read("town/talk/odile.talk")))), 2)

    def test_checking_and_a_broken_town_change_nothing(self):
        self.write("town/talk/odile.talk", "== a\n- Rye.\n")
        self.assertEqual(self.json("lang", "town", "--check")["unstamped"], 1)
        self.write("town/talk/plain.talk", "== a\n- [Oops\n")
        self.burgh("lang", "town", "--add", "de", status=1)
        self.burgh("lang", "town", "--add", "../de", status=2)
        self.assertEqual(self.read("town/talk/odile.talk"), "== a\n- Rye.\n")
        self.assertFalse((self.folder / "town/lang").exists())


class PoFiles(Translating):
    def msgfmt(self, name):
        self.assertEqual(self.run_program("msgfmt", "--check", "-o", "out.mo", name).stderr, "")

    def coverage(self, tag, *words, **options):
        return next(each for each in self.json("lang", "town", *words, **options)["languages"] if each["language"] == tag)

    def test_gettext_accepts_them_and_they_say_who_speaks_of_what(self):
        self.burgh("lang", "town", "--add", "ru,ja", "--add", "pt_br", "--add", "pl")
        for tag in ("ru", "ja", "pt-BR", "pl"):
            self.msgfmt(f"town/lang/{tag}.po")
        self.assertIn("#. Speaker: Odile\n#. Topic: @hello\n#. Note: She never stops working.\n#. Note: Cheerful.\n",
                      self.read("town/lang/ru.po"))
        self.assertIn('#: talk/odile.talk:6\nmsgctxt "hello"', self.read("town/lang/messages.pot"))
        self.assertEqual(self.entries("ru")["sacks"], ('He has the "best" sacks.', ""))
        self.assertEqual(self.entries("ru")["burgh.goodbye"], ("Goodbye.", "До свидания."))
        self.assertEqual(self.entries("pl")["burgh.goodbye"], ("Goodbye.", ""))

    def test_a_file_that_gettext_has_rewritten_is_read_and_left_alone(self):
        self.translate("de", {**GERMAN, "miller": "Er ist " + "sehr, " * 30 + "klein."})
        self.run_program("msgmerge", "--quiet", "--width=40", "-o", "town/lang/de.po", "town/lang/de.po", "town/lang/messages.pot")
        self.assertEqual(self.texts("de", "Müller")[1], "Er ist " + "sehr, " * 30 + "klein.")
        self.run_program("msgcat", "-o", "town/lang/de.po", "town/lang/de.po")
        self.burgh("lang", "town")
        self.run_program("msgcat", "--width=60", "-o", "town/lang/de.po", "town/lang/de.po")
        self.assertEqual(self.json("lang", "town")["written"], [])

    def test_rewording_keeps_the_translation_marked_for_review(self):
        self.translate("de", GERMAN)
        self.edit("town/lang/de.po", 'msgctxt "buy"', '# Du oder Sie?\nmsgctxt "buy"')
        self.edit("town/talk/odile.talk", "take one", "have one")
        self.assertEqual(self.coverage("de", "--check")["to_review_ids"], ["buy"])
        self.assertEqual(self.coverage("de")["to_review_ids"], ["buy"])
        self.assertIn('#, fuzzy\n#| msgid "Will you take one?"\nmsgctxt "buy"\nmsgid "Will you have one?"\nmsgstr "Nimmst',
                      self.read("town/lang/de.po"))
        self.assertIn("# Du oder Sie?\n", self.read("town/lang/de.po"))
        self.msgfmt("town/lang/de.po")
        self.assertEqual(self.texts("de", "kaufen")[1], "Nimmst du eins?")

        self.edit("town/talk/odile.talk", "have one", "have [bread]")
        self.assertEqual(self.faults(status=0), ["outdated-translation"])
        self.assertEqual(self.texts("de", "kaufen")[1], "Will you have bread?")
        self.write("town/talk/odile.talk", ODILE)
        self.assertEqual(self.coverage("de")["to_review"], 0)
        self.assertNotIn("fuzzy", self.read("town/lang/de.po"))

    def test_a_draft_is_not_shown(self):
        self.translate("de", GERMAN)
        self.edit("town/lang/de.po", 'msgctxt "buy"', '#, fuzzy\nmsgctxt "buy"')
        self.assertIn("buy", self.coverage("de")["untranslated_ids"])
        self.assertEqual(self.texts("de", "kaufen")[1], "Will you take one?")

    def test_no_translation_is_lost_when_its_line_goes_moves_or_comes_back(self):
        self.translate("de", GERMAN)
        self.edit("town/talk/odile.talk", "Will you take one? {#buy}", "Well? {#well}")
        self.edit("town/talk/odile.talk", "== bread, rye", "== loaves, bread, rye")
        self.edit("town/talk/odile.talk", "listed: true", "was: bread")
        self.assertEqual(self.faults(status=0), ["unused-translation"])
        self.burgh("lang", "town")
        self.assertIn('#~ msgstr "Nimmst du eins?"', self.read("town/lang/de.po"))
        self.assertEqual(self.entries("de")["talk/odile/loaves/keywords"][1], "Brot, Roggenmehl, Bäck*")
        self.msgfmt("town/lang/de.po")
        self.edit("town/talk/odile.talk", "Well? {#well}", "Will you take one? {#another}")
        self.burgh("lang", "town")
        self.assertEqual(self.entries("de")["another"][1], "Nimmst du eins?")

    def test_a_file_typed_by_hand_needs_no_contexts(self):
        self.write("town/lang/de_AT.po", '\ufeffmsgid "Wet."\r\nmsgstr ""\r\n  "Na" "\\303\\237.\\n"\r\n')
        self.assertEqual(self.texts("de-at", "weather")[1], "Naß.")
        self.burgh("lang", "town")
        self.msgfmt("town/lang/de_AT.po")
        self.assertEqual(self.entries("de_AT")["wet"], ("Wet.", "Naß."))

    def test_a_damaged_file_is_named_by_its_line_and_left_as_it_is(self):
        entry = 'msgid "Wet."\nmsgstr "Nass."\n'
        for text, line in ((entry + 'msgid "a"\nmsgstr "b\n', 4), (entry + "<<<<<<< HEAD\n", 3), (entry * 2, 4),
                           ('msgid "a"\nmsgstr "say "no""\n', 2), ('msgid "a"\nmsgstr "\\xff"\n', 2), ('"a"\n', 1),
                           ('msgid "a"\nmsgid "b"\n', 2), ('msgid "a"\nmsgstr "\\['"\"\n", 2)):
            with self.subTest(text=text):
                self.write("town/lang/de.po", text)
                found = self.json("lang", "town", status=1)["diagnostics"]
                self.assertEqual([(fault["code"], fault["line"]) for fault in found], [("bad-po", line)])
                self.assertEqual(self.read("town/lang/de.po"), text)

    def test_a_translation_must_keep_its_links_and_placeholders(self):
        for context, text, codes in (
                ("hello", "Morgen, {player}. Das Brot ist warm.", ["lost-link"]),
                ("hello", "Morgen, {player}. Der [Müller] ist warm.", ["lost-link"]),
                ("hello", "Morgen, {player}. Das [Brot|brd] ist warm.", ["lost-link"]),
                ("hello", "Morgen. Das [Brot] ist warm.", ["lost-placeholder"]),
                ("hello", "Morgen, {Spieler}. Das [Brot] ist warm.", ["lost-placeholder", "unknown-placeholder"]),
                ("buy", "Frag den [Müller].", ["bad-link"]),
                ("buy", "Nimmst [du", ["unclosed-bracket"]),
                ("sold", "{loaves|# Laibe}", ["bad-placeholder"]),
                ("burgh.name", "Ich bin es.", ["lost-placeholder"]),
                ("burgh.help", "Frag nach [name] oder [job].", ["lost-link"])):
            with self.subTest(text=text):
                shutil.rmtree(self.folder / "town/lang", ignore_errors=True)
                self.translate("de", {**GERMAN, context: text})
                self.assertCountEqual(self.faults(), codes)
        self.burgh("lang", "town", status=1)

    def test_coverage_and_its_baseline(self):
        self.translate("de", GERMAN)
        self.translate("de-AT", {"wet": "Waschlnass.", "miller": "  "})
        german, austrian = self.coverage("de"), self.coverage("de-AT")
        self.assertEqual((german["texts"], german["translated"], austrian["translated"]), (25, 8, 9))
        self.burgh("lang", "town", "--accept")
        self.assertEqual(self.read("town/lang/baseline.yaml"), (ROOT / "tests/fixtures/baseline-1.yaml").read_text())
        self.burgh("lang", "town", "--check")
        self.edit("town/talk/plain.talk", "- Wet.", "- Dry.\n- Wet.")
        found = self.json("lang", "town", "--check", status=1)["diagnostics"]
        self.assertEqual([fault["code"] for fault in found], ["more-untranslated"] * 2)
        self.burgh("lang", "town")
        self.translate("de", {"miller": "Er ist klein."})
        self.burgh("lang", "town", "--check")
        self.burgh("lang", "town", "--check", "--baseline", "nowhere.yaml", status=1)
        (self.folder / "town/lang/de-AT.po").unlink()
        self.burgh("lang", "town", "--check", status=1)

    def test_burghs_own_files_have_every_phrase(self):
        self.burgh("lang", "town", "--add", ",".join(BUILT_IN))
        for tag in BUILT_IN:
            with self.subTest(tag=tag):
                file = ROOT / f"src/authoring/lang/built_in/{tag}.po"
                self.msgfmt(file)
                own = {key: pair for key, pair in self.entries(tag).items() if re.match(r"burgh\.(?!words\.)", key)}
                self.assertEqual([key for key, (_, text) in own.items() if not text], [], f"add these to {file}")
                for source, text in own.values():
                    marks = [sorted(re.findall(r"\{\w+\}|\w+\]", each)) for each in (source, text)]
                    self.assertEqual(*marks, text)


class Languages(Translating):
    def test_each_line_falls_back_by_itself(self):
        self.translate("de", GERMAN)
        self.translate("de-AT", {"buy": "Magst ans?", "talk/odile/stranger": "Schatzi", "sacks": " "})
        greeting, bread, buy, met = self.replies("de_AT.UTF-8", "Brot", "kaufen", "meet")
        self.assertEqual(greeting["text"], "Morgen, Schatzi. Das Brot ist warm.")
        self.assertEqual(greeting["links"], [{"start": 21, "end": 25, "topic": "bread"}])
        self.assertEqual([(beat["text"], beat["lang"]) for beat in bread["beats"] + buy["beats"] + met["beats"]],
                         [("Frag den da.", "de"), ('He has the "best" sacks.', "en"), ("Magst ans?", "de-AT"),
                          ("And you are?", "en")])
        self.assertEqual(self.texts("de-CH", "kaufen"), ["Morgen, Liebes. Das Brot ist warm.", "Nimmst du eins?"])
        self.assertEqual(self.replies("tlh", "bread", "zzz"), self.replies("", "bread", "zzz"))
        self.burgh("talk", "town", "odile", "--lang", "not a tag", status=2)

    def test_keywords_work_in_both_languages_and_only_for_those_who_chose_them(self):
        self.translate("de", GERMAN)
        lines = {"hallo, gibt es Brot?": "exact", "Bäckerei": "wildcard", "des Brotes": "stem", "Rogenmehl": "fuzzy",
                 "any bread?": "exact", "bakery": "wildcard", "rye flours": "stem", "braed": "fuzzy"}
        self.assertEqual([(reply["topic"], reply["match"]) for reply in self.replies("de", *lines)[1:]],
                         [("bread", match) for match in lines.values()])
        self.assertEqual(self.replies("", "Brot")[1]["kind"], "unknown")

    def test_a_links_words_can_be_typed_even_with_no_keywords_translated(self):
        self.translate("fr", {"hello": "Bonjour, {player}. Le [pain] est chaud."})
        self.assertEqual([reply["topic"] for reply in self.replies("fr", "du pain")], [None, "bread"])

    def test_a_word_is_never_taken_from_a_topic_that_has_no_other(self):
        self.translate("de", {"talk/odile/bread/keywords": "Brot, miller"})
        self.assertEqual(self.faults(status=0), ["shadowed-keyword"])
        self.assertEqual(self.replies("de", "miller")[1]["topic"], "miller")

    def test_automatic_links_use_the_words_of_the_lines_language(self):
        self.write("town/talk/odile.talk", "auto_links: true\n== @hello\n- Bread, in a war. {#a}\n== bread\n- B.\n== war\n- W.\n")
        self.translate("de", {"a": "Das war Brot.", "talk/odile/bread/keywords": "Brot"})
        self.assertEqual(self.replies("de")[0]["links"], [{"start": 8, "end": 12, "topic": "bread"}])

    def test_options_hints_and_questions(self):
        self.translate("de", {**GERMAN, "talk/odile/miller/label": "Wer ist der Müller?"})
        replies = self.replies("de", "Rogmehl", "Brot", "kaufen", "na klar", "kaufen", "sure", "kaufen", "lieber nicht")
        self.assertEqual(replies[1]["text"], "Darüber weiß ich nichts.\nFragen Sie mich doch zum Thema Brot.")
        self.assertEqual([(option["id"], option["label"]) for option in replies[2]["options"] + replies[3]["options"]],
                         [("miller", "Wer ist der Müller?"), ("bread", "Brot"), ("@goodbye", "Auf Wiedersehen"),
                          ("loaf? yes", "ja"), ("loaf? no", "nein")])
        self.assertEqual([reply["text"] for reply in replies[4::2]],
                         ["Das macht 1 Laib.", "Das macht 2 Laibe.", "Another time."])
        for line in ("ich heiße Zoë", "my name is Zoë"):
            self.assertEqual(self.texts("de", "meet", line)[2], "Well met, Zoë.")

    def test_a_plural_follows_the_language_that_its_line_is_in(self):
        self.translate("ru", {"sold": "{loaves|# буханка|# буханки|# буханок}"})
        self.translate("ja", {})
        said = self.texts("ru", *["buy", "да"] * 21)[2::2]
        self.assertEqual([said[count - 1] for count in (1, 2, 5, 11, 21)],
                         ["1 буханка", "2 буханки", "5 буханок", "11 буханок", "21 буханка"])
        self.assertEqual(self.texts("ja", *["buy", "はい"] * 2)[2::2], ["That makes 1 loaf.", "That makes 2 loaves."])

    def test_names_jobs_and_directions(self):
        self.translate("de", {"npc/wick/name": "Docht", "npc/wick/job": "Wärter", "place/cottage": "die Hütte",
                              "npc/odile/health": "Mehlig.", "talk/plain/stranger": "Freund", "evening": "Abend, {player}."})
        there = "Docht ist am üblichen Ort: die Hütte, im Osten."
        self.assertEqual(self.texts("de", "wo ist der Wärter", "Docht", "where is old wick", "wo ist die Hütte",
                                    "wie geht es", "Beruf")[1:],
                         [there, there, there, "Also, die Hütte ist im Osten.", "Mehlig.", "I am the baker."])
        self.assertEqual(self.texts("de", "wer bist du", "job", npc="wick"),
                         ["Abend, Freund.", "Ich bin Docht.", "Ich bin Wärter."])
        self.assertEqual(self.burgh("talk", "town", "wick", "--lang", "de").stdout, "Docht: Abend, Freund.\n")

    def test_built_in_phrases_need_no_file_and_their_links_can_be_typed(self):
        helps = {"de": "Hilfe", "es": "ayuda", "fr": "aide", "it": "aiuto", "ja": "ヘルプ", "pt": "ajuda", "ru": "помощь"}
        for tag, word in helps.items():
            with self.subTest(tag=tag):
                reply = self.replies(tag, word)[1]
                self.assertEqual((reply["topic"], reply["beats"][0]["lang"]), ("help", tag))
                labels = {option["id"]: option["label"] for option in reply["options"]}
                said = self.replies(tag, *(labels[link["topic"]] for link in reply["links"]), labels["@goodbye"])[1:]
                self.assertEqual([each["topic"] or each["kind"] for each in said], ["name", "job", "health", "goodbye"])

    def test_a_town_can_be_written_in_another_language_and_reword_what_is_built_in(self):
        self.write("town/town.yaml", TOWN + "language: de\n")
        self.write("town/talk/odile.talk", "include: shopkeeper\n== beruf\n- Ich backe.\n")
        self.translate("de", {"burgh.unknown": "Keinen Schimmer.", "shopkeeper-goodbye": "Bis bald."})
        self.assertNotIn("Ich backe.", self.read("town/lang/de.po"))
        self.assertEqual([text.split("\n")[0] for text in self.texts("", "zzz", "Name", "tschüss")[1:]],
                         ["Keinen Schimmer.", "Ich bin Odile.", "Bis bald."])
        self.assertEqual([text.split("\n")[0] for text in self.texts("en", "zzz", "occupation", "see you later")[1:]],
                         ["I know nothing about that.", "Ich backe.", "Come again."])

    def test_a_language_that_burgh_lacks_gets_its_words_from_its_file(self):
        self.translate("pl", {"burgh.words.yes": "tak, =no", "burgh.goodbye": "Do widzenia.", "burgh.goodbye_label": "żegnaj"})
        _, asked, sold, bye = self.replies("pl", "buy", "tak", "żegnaj")
        self.assertEqual([asked["options"][0]["label"], sold["text"], bye["text"]], ["tak", "That makes 1 loaf.", "Do widzenia."])

    def test_the_language_is_in_the_pack_and_in_the_save(self):
        self.translate("de", GERMAN)
        self.burgh("build", "town", "-o", "town.burgh")
        shutil.rmtree(self.folder / "town")
        options = {"town": "town.burgh", "more": ("--save", "save")}
        self.assertEqual(self.texts("de", **options), self.texts("", **options))
        self.assertEqual(self.texts("en", **options), ["Morning, love. The bread is warm."])

    def test_a_transcript_is_recorded_and_played_in_its_language(self):
        self.translate("de", {**GERMAN, "npc/odile/name": "Ottilie"})
        self.burgh("talk", "town", "odile", "--lang", "de", "--record", "town/tests/de.transcript", stdin=b"kaufen\n")
        self.assertIn("Ottilie: Nimmst du eins?", self.read("town/tests/de.transcript"))
        self.burgh("test", "town")
        self.edit("town/tests/de.transcript", "/lang de", "/lang fr")
        self.burgh("test", "town", status=1)
