"""Finds a type that two files define. The linker would mix their inline functions without a word."""

import collections
import re
from collections.abc import Iterator

OPENS = re.compile(r"namespace ?([\w:]*) \{$")
DEFINES = re.compile(r"(?:struct|class|enum class) (?:\[\[nodiscard\]\] |alignas\(\d+\) )?(\w+) (?:final )?[{:]")


def definitions(text: str) -> Iterator[tuple[int, str]]:
    """The line and full name of each type that other files could link to. It relies on clang-format's layout."""
    scopes: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        if opened := OPENS.match(line):
            scopes.append(opened[1])
        elif line.startswith("}  // namespace") and scopes:
            scopes.pop()
        elif (defined := DEFINES.match(line)) and scopes and all(scopes):
            yield number, "::".join([*scopes, defined[1]])


def faults(texts: dict[str, str]) -> list[str]:
    places = collections.defaultdict(list)
    for path, text in texts.items():
        # One file may have a definition for each kind of processor.
        for name, number in {name: number for number, name in definitions(text)}.items():
            places[name].append(f"{path}:{number}")
    return [f"{again}: error: {name} is also defined at {first}"
            for name, (first, *rest) in places.items() for again in rest]
