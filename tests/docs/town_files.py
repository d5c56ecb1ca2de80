"""Puts a snippet of a town's file into a town, for `burgh` to read."""

import json
import re
import shutil
import textwrap

from blocks import ROOT
from desk import STAGE

# A snippet is only a part of a story.
LOOSE_ENDS = {"dead-link", "unreached-topic", "unread-flag", "unset-flag", "shop-without-trade"}
NAMED = re.compile(r"(?:#|//) ([\w/-]+\.(?:yaml|talk|cpp))(, continued)?(?::.*)?\n")


def keys_of(text):
    return re.findall(r"(?m)^(\w+):", text)


def over(text, usual):
    """`text`, and those top-level keys of `usual` that it lacks."""
    sections = re.findall(r"(?m)^\w+:.*\n(?: .*\n)*", usual)
    return text + "".join(section for section in sections if keys_of(section)[0] not in keys_of(text))


def schema_keys(name):
    schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text(encoding="utf-8"))
    return set(schema["properties"])


def as_town(text):
    """The stage's people stand at its places, so a snippet that replaces those gets none."""
    if "level" in keys_of(text):
        return {"town.yaml": text}, False
    usual = (STAGE / "town.yaml").read_text(encoding="utf-8")
    return {"town.yaml": over(text, usual)}, "places" not in keys_of(text)


def as_yaml(text):
    keys, named = keys_of(text), NAMED.match(text)
    name = named[1] if named else ""
    if text.startswith("- ") or (name.startswith("npcs/") and not keys):
        return [({name or "npcs/more.yaml": text}, True)]
    if name in ("trails.yaml", "wayfarers.yaml"):
        return [({name: text}, True)]
    if not name.startswith("npcs/") and set(keys) <= schema_keys("town"):
        return [as_town(text)]
    if set(keys) <= {"boxes", "water", "areas"}:
        return [as_town("level:\n" + textwrap.indent("file: maps/harbour.tmx\n" + text, "  "))]
    # A key that comes again and again shows the forms that it may take.
    forms = text.splitlines(keepends=True) if len(set(keys)) < len(keys) else [text]
    return [({"npcs/odile.yaml": over(form, "place: bakery\nhome: cottage\n")}, True) for form in forms]


def as_talk(text):
    if text.startswith("-"):
        text = "== errand\n" + text
    if not re.search(r"(?m)^-", text):
        text += "- Just so.\n"
    return [({"talk/odile.talk": text}, True)]


def towns_with(block):
    """For each town to try: the files that go over the stage's, and whether it keeps its people."""
    if block.language == "yaml":
        return as_yaml(block.text)
    if block.language == "gate":
        return as_talk("".join(f"- Just so.\n  {line}\n" for line in block.text.splitlines()))
    if block.language == "map":
        return [({"town.yaml": "level: {file: grid.map}\n", "grid.map": block.text}, False)]
    return as_talk(block.text)


def check_actors(desk, block):
    folder = "mytown" if "map:" in block.text else "examples/opensim"
    desk.write(f"{folder}/opensim.yaml", block.text)
    region = re.search(r"(?m)^regions:\n +([^:]+):", block.text)[1]
    roster = json.loads(desk.run(f"burgh opensim roster {folder} --region '{region}' --ms 1766151674000"))
    desk.test.assertTrue(roster["actors"], block)


def check(desk, block):
    if block.text.startswith("# opensim.yaml"):
        return check_actors(desk, block)
    if block.language == "transcript":
        desk.write("shown.transcript", block.text)
        return desk.run(f"burgh test {block.notes.get('town', 'mytown')} shown.transcript")
    for files, has_people in towns_with(block):
        shutil.rmtree(desk.folder / "stage", ignore_errors=True)
        left_out = () if has_people else ("npcs", "talk", "trails.yaml", "wayfarers.yaml")
        shutil.copytree(STAGE, desk.folder / "stage", ignore=shutil.ignore_patterns(*left_out))
        for name, text in files.items():
            desk.write(f"stage/{name}", text)
        found = json.loads(desk.run("burgh check stage --json || [ $? = 1 ]"))["diagnostics"]
        desk.test.assertEqual([fault for fault in found if fault["code"] not in LOOSE_ENDS], [], str(block))
        if re.search(r"(?m)^test:", block.text):
            desk.run("burgh test stage")
    for schema in re.findall(r"\$schema=(\S+)", block.text):
        desk.test.assertTrue((desk.folder / "mytown" / schema).is_file(), schema)
    return None
