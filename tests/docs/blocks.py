"""Finds the fenced blocks of the manual.

A fence names its language, and may go on with notes for the tests, which a rendered page does not show:
```json like="burgh check mytown --json".
"""

import dataclasses
import pathlib
import re
import shlex
import textwrap

ROOT = pathlib.Path(__file__).resolve().parents[2]
OPENING = re.compile(r" *(`{3,}|~{3,})([^`]*)")


@dataclasses.dataclass(frozen=True)
class Block:
    page: str
    line: int  # Of its first line of text.
    language: str
    text: str
    notes: dict = dataclasses.field(compare=False)

    def __str__(self):
        return f"{path_of(self.page).relative_to(ROOT)}:{self.line}"


def pages():
    return ["README.md", *sorted(path.name for path in (ROOT / "docs").glob("*.md"))]


def path_of(page):
    return ROOT / page if page == "README.md" else ROOT / "docs" / page


def split(text, page=""):
    """A page's blocks, and its prose with blank lines in their place."""
    blocks, prose, lines = [], [], iter(text.splitlines())
    for line in lines:
        opening = OPENING.fullmatch(line)
        prose.append("" if opening else line)
        if not opening:
            continue
        body = []
        for inner in lines:
            if inner.strip() == opening[1]:
                break
            body.append(inner + "\n")
        else:
            raise ValueError(f"{page}:{len(prose)}: the block is never closed")
        language, *notes = shlex.split(opening[2]) or [""]
        blocks.append(Block(page, len(prose) + 1, language, textwrap.dedent("".join(body)),
                            dict(note.partition("=")[::2] for note in notes)))
        prose += [""] * (len(body) + 1)
    return blocks, prose


def all_blocks(page):
    return split(path_of(page).read_text(encoding="utf-8"), page)[0]


def blocks_of(page, language):
    """For a test in another folder. Calling it with two literal strings claims those blocks, so run every one."""
    found = [block for block in all_blocks(page) if block.language == language]
    if not found:
        raise LookupError(f"{page} has no {language} block")
    return found
