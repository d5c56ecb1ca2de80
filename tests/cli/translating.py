"""What the tests of languages and voice share: a town to translate, and a translator."""

import json
import re

from support import TOWN, TownTest, strict_json

PEOPLE = """\
- {id: odile, name: Odile, job: baker, health: Floury., place: bakery, voice: en-gb+f2}
- {id: wick, name: Old Wick, job: keeper, place: cottage, talk: plain}
"""
PLAIN = """\
stranger: friend
== @hello
- Evening, {player}. {#evening}
== weather
- Wet. {#wet}
"""
ODILE = """\
include: plain
stranger: love
note: She never stops working.

== @hello
- Morning, {player}. The [bread] is warm. {#hello}
  note: Cheerful.

== bread, rye flour, bak*
listed: true
- Ask the [miller]. {#bread}
+ He has the "best" sacks. {#sacks}

== miller
label: Who is the miller?
- He is short. {#miller}

== buy
- Will you take one? {#buy}
  ask: loaf
== loaf? yes
- That makes {loaves|# loaf|# loaves}. {#sold}
  do: add loaves
== loaf? no
- Another time. {#unsold}

== meet
- And you are? {#meet}
  ask: who
== who? *
- Well met, {player}. {#met}
  do: learn_name
"""
HAILING = """\
== @hello
- Who is there? {#who}
  ask: who
== who? *
- Well met, {player}.
  do: learn_name
== me
- You are {player}.
== @hail counter
- Hot rye, {player}! {#rye}
== @bark alarm
on: event fire
- Fire! {#fire}
"""
# Its sound is as many milliseconds long as its text has bytes. It writes to a pipe, and so gives no true sizes.
SPEAKER = r"""#!/bin/sh
text=$(cat)
case $text in *Fail*) echo "out of breath" >&2; exit 3;; esac
printf '%s\n' "$1|$2|$3|$text" >>spoken
printf 'RIFF\377\377\377\377WAVEfmt \20\0\0\0\1\0\1\0\350\3\0\0\350\3\0\0\1\0\10\0data\377\377\377\377%s' "$text"
"""
COMMAND = "./speaker {lang} {voice} {text}"
ENTRY = re.compile(r'^msgctxt "(.*)"\nmsgid (".*")\nmsgstr (".*")$', re.MULTILINE)


class Translating(TownTest):
    def setUp(self):
        super().setUp()
        self.write("town/town.yaml", TOWN)
        self.write("town/npcs/people.yaml", PEOPLE)
        self.write("town/talk/odile.talk", ODILE)
        self.write("town/talk/plain.talk", PLAIN)

    def add_a_speaker(self):
        """The program of `COMMAND`, which notes what it is given in `spoken`."""
        self.write("speaker", SPEAKER)
        (self.folder / "speaker").chmod(0o755)

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        self.assertIn(old, self.read(name))
        self.write(name, self.read(name).replace(old, new))

    def entries(self, tag):
        """Each entry's source and translation, by its context."""
        found = ENTRY.findall(self.read(f"town/lang/{tag}.po"))
        return {context: (json.loads(source), json.loads(text)) for context, source, text in found}

    def translate(self, tag, texts):
        """Fills in entries by their contexts, as an editor would."""
        if not (self.folder / f"town/lang/{tag}.po").exists():
            self.burgh("lang", "town", "--add", tag)
        self.assertLessEqual(set(texts), set(self.entries(tag)))

        def fill(entry):
            text = json.dumps(texts[entry[1]], ensure_ascii=False) if entry[1] in texts else entry[3]
            return f'msgctxt "{entry[1]}"\nmsgid {entry[2]}\nmsgstr {text}'

        self.write(f"town/lang/{tag}.po", ENTRY.sub(fill, self.read(f"town/lang/{tag}.po")))

    def voice_a_hailer(self):
        """Makes the town one of a crier, in English and German and with all her clips."""
        self.write("town/npcs/people.yaml", "{id: odile, name: Odile, place: bakery}")
        self.write("town/talk/odile.talk", HAILING)
        self.translate("de", {"who": "Wer da?", "rye": "Heißer Roggen, {player}!", "fire": "Feuer!", "npc/odile/name": "Ottilie"})
        self.add_a_speaker()
        self.burgh("voice", "town", "--command", COMMAND)

    def replies(self, tag, *lines, npc="odile", more=(), town="town"):
        """The greeting, and then a reply for each line."""
        language = ("--lang", tag) if tag else ()
        done = self.burgh("talk", town, npc, "--json", "--time", "09:00", *language, *more,
                          stdin="".join(line + "\n" for line in lines).encode())
        return [strict_json(line) for line in done.stdout.splitlines()]

    def texts(self, tag, *lines, **options):
        return [reply["text"] for reply in self.replies(tag, *lines, **options)]

    def faults(self, status=1):
        """The codes that `check` reports in lang/ and voice/."""
        found = self.json("check", "town", status=status)["diagnostics"]
        return [fault["code"] for fault in found if fault["file"].endswith((".po", ".wav"))]
