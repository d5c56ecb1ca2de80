"""Follows the tutorial from top to bottom, on its own level or on another."""

import dataclasses
import json
import re

from blocks import all_blocks
from town_files import NAMED


def follow(desk, level=None, piece=0, near=""):
    """With a `level`, it does what the page tells a reader who has her own: the points are those of one piece of it."""
    for block in all_blocks("tutorial.md"):
        if named := NAMED.match(block.text):
            text = block.text
            if level and "level:" in text:
                text = re.sub(r"level:\n(  .*\n)+", f"level: {json.dumps(level)}\n", text)
            if level and "places:" in text:
                found = json.loads(desk.run(f"burgh ground mytown --json {near}"))["maps"][0]["pieces"][piece]["points"]
                text = re.sub(r"at: \[.*?\]", lambda _: f"at: {[round(metres, 1) for metres in found.pop(0)]}", text)
            desk.write(named[1], text, "a" if named[2] else "w")
            continue
        desk.test.assertIn(block.language, ("sh", "console"), f"{block} does not start with a file's name")
        if level and "$ burgh ground" in block.text:
            block = dataclasses.replace(block, text=re.sub(r"(?m)^(?!\$).+", "...", block.text))
        desk.follow(block)
