"""Says which test answers for each block. Run it to list what is not run, and why."""

import collections
import functools
import re

import unrun
from blocks import ROOT, all_blocks, pages
from desk import commands_in

BY_LANGUAGE = {"sh": "shell", "console": "shell", "cpp": "cpp", "c": "c", "ts": "typescript", "cmake": "cmake",
               **dict.fromkeys(["yaml", "talk", "gate", "map", "transcript"], "town")}


@functools.cache
def claimed_elsewhere():
    """Each page and language for which a test of another folder calls `blocks_of`."""
    sources = (path for path in (ROOT / "tests").glob("*/*.py") if path.parent.name != "docs")
    return {pair: path for path in sources
            for pair in re.findall(r'blocks_of\("([\w.-]+)", "(\w+)"\)', path.read_text(encoding="utf-8"))}


def claim_on(block):
    """None for a block that nothing runs."""
    if (block.page, block.language) in claimed_elsewhere():
        return "elsewhere"
    if (block.page, block.language) in unrun.BLOCKS:
        return "unrun"
    if block.page == "tutorial.md":
        return "tutorial"
    if block.language == "json":
        return "reply" if block.notes.keys() & {"like", "socket"} else "actor" if '"cycle"' in block.text else None
    return BY_LANGUAGE.get(block.language)


def claimed(*claims):
    return [block for page in pages() for block in all_blocks(page) if claim_on(block) in claims]


def shell_commands():
    return [(block, command.text) for block in claimed("shell", "tutorial") if block.language in ("sh", "console")
            for command in commands_in(block)]


def main():
    counts = collections.Counter(claim_on(block) for page in pages() for block in all_blocks(page))
    print(f"{counts.total()} blocks:", ", ".join(f"{count} {claim}" for claim, count in counts.most_common()))
    for (page, language), path in claimed_elsewhere().items():
        print(f"{page}'s {language}: run by {path.relative_to(ROOT)}")
    for block in claimed("unrun"):
        print(f"{block}: {unrun.BLOCKS[block.page, block.language]}")
    left = [(block, text, why) for block, text in shell_commands() if (why := unrun.reason(text, unrun.COMMANDS))]
    print(f"{len(left)} of {len(shell_commands())} commands are only parsed:")
    for block, text, why in left:
        print(f"{block}: {text}\n    {why}")


if __name__ == "__main__":
    main()
