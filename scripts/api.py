"""What `./dev api` runs: rewrites the C API's reference and its list of symbols and layouts from burgh.h."""

import pathlib
import re
import sys
import textwrap

import abi
import c_header

ROOT = pathlib.Path(__file__).resolve().parent.parent
HEADER = ROOT / "include/burgh/burgh.h"
REFERENCE = ROOT / "docs/c-api.md"
PROMISED = ROOT / "tests/packages/abi.txt"


def anchor(title: str) -> str:
    return "#" + re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def reference(header: str) -> str:
    opening, sections = c_header.read(header)
    names = {item.name for section in sections for item in section.declarations}

    def link(name: str) -> str:
        return f"[`{name}`]({anchor(name)})" if name in names else f"`{name}`"

    def link_match(match: re.Match[str]) -> str:
        return link(match[0])

    def paragraphs(text: str) -> list[str]:
        parts = text.split("`")
        parts[::2] = [re.sub(r"(?<![\w.])(burgh|BURGH)_\w+", link_match, part) for part in parts[::2]]
        return [textwrap.fill(paragraph, 120, break_long_words=False, break_on_hyphens=False)
                for paragraph in "`".join(parts).split("\n\n") if paragraph]

    conventions = re.sub(r"^(\w+\.) ", r"**\1** ", opening.split("\n\n", 1)[1], flags=re.MULTILINE)
    rows = [f"| [{section.title}]({anchor(section.title)}) | "
            + ", ".join(link(item.name) for item in section.declarations if item.kind in ("function", "inline")) + " |"
            for section in sections]
    blocks = ["# The C API",
              "`./dev api` makes this page from `burgh.h`, so edit the header. [Linking](linking.md) gets it into a game.",
              *paragraphs(conventions), "\n".join(["| Section | Functions |", "|---|---|", *rows])]
    for section in sections:
        blocks += [f"## {section.title}", *paragraphs(section.comment)]
        for item in section.declarations:
            code = item.code.partition(" {")[0] + ";" if item.kind == "inline" else item.code
            if item.kind == "function":
                code = code.removeprefix("BURGH_API ").replace("\n" + " " * len("BURGH_API "), "\n")
            blocks += [f"### {item.name}", f"```c\n{code}\n```", *paragraphs(item.comment)]
    return "\n\n".join(blocks) + "\n"


def main(words: list[str]) -> int:
    if words not in ([], ["--break"]):
        print("Usage: ./dev api [--break]", file=sys.stderr)
        return 2
    present = abi.describe(HEADER)
    if not words and (broken := abi.breaks(PROMISED.read_text(encoding="utf-8").splitlines(), present)):
        print(*(f"{HEADER.relative_to(ROOT)}: {fault}" for fault in broken), sep="\n", file=sys.stderr)
        print("That breaks games that are already built. If it is meant, run `./dev api --break` and, if the list has "
              "been released, raise the soname in cmake/BurghLibraries.cmake.", file=sys.stderr)
        return 1
    PROMISED.write_text(abi.HEADING + "\n".join(present) + "\n", encoding="utf-8")
    REFERENCE.write_text(reference(HEADER.read_text(encoding="utf-8")), encoding="utf-8")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ValueError as error:
        sys.exit(str(error))
