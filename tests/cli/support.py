import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("BURGH_BUILD", ROOT / "build"))

# Whoever runs the tests may have named a real endpoint, which they must not spend on.
for name in [name for name in os.environ if name.startswith(("BURGH_MODEL", "BURGH_MODERATION"))]:
    del os.environ[name]

TOWN = """\
format: 1
name: Testing
maps:
  main:
    size_m: [40, 20]
    boxes: [{min: [18, 0, 4], max: [22, 3, 16]}]
  cellar: {size_m: [8, 6]}
  island: {size_m: [4, 4]}
links:
  hatch: {from: {map: main, at: [4, 16]}, to: {map: cellar, at: [1, 1]}, seconds: 2}
places:
  bakery: {at: [4, 10]}
  cottage: {at: [36, 10]}
  vats: {map: cellar, at: [5, 4]}
"""
PEOPLE = """\
- id: odile
  name: Odile
  place: bakery
  zones: [square]
  schedule:
    - {at: "06:00", place: bakery, do: work, outfit: apron}
    - {at: "12:00", place: vats}
    - {at: "22:00", place: cottage, do: sleep}
- {id: statue, place: [30, 3]}
"""
TALK = """\
== @hello
- Morning. The [bread] is warm.
== bread
listed: true
- Rye today.
- None until five.
  if: time 21:00-05:00
== @goodbye
- Goodbye.
"""


def strict_json(text):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(text, parse_constant=refuse)


class TownTest(unittest.TestCase):
    """Runs commands in a folder of its own, which holds a small town in `town`."""

    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="burgh "))
        self.addCleanup(shutil.rmtree, self.folder)
        self.write("town/town.yaml", TOWN)
        self.write("town/npcs/people.yaml", PEOPLE)
        self.write("town/talk/odile.talk", TALK)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def run_program(self, *words, status=0, stdin=b""):
        done = subprocess.run(words, cwd=self.folder, input=stdin, capture_output=True, timeout=240)
        done.stdout, done.stderr = done.stdout.decode("utf-8"), done.stderr.decode("utf-8", "replace")
        self.assertEqual(done.returncode, status, f"{words}\n{done.stdout}{done.stderr}")
        return done

    def burgh(self, *words, **options):
        return self.run_program(BUILD / "bin/burgh", *words, **options)

    def json(self, *words, **options):
        return strict_json(self.burgh(*words, "--json", **options).stdout)
