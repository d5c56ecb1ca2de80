"""Checks that includes point one way. docs/building.md gives the rules."""

import collections
import graphlib
import posixpath
import re

# A folder of src/ may include itself and those of a lower rank.
RANKS = {"runtime": 0, "authoring": 1, "opensim": 2, "server": 3, "cli": 4}
# A folder of src/runtime may include itself and those before it.
RUNTIME = ["core", "pack", "rules", "state", "nav", "plan", "live", "talk", "street", "world", "shared"]
NOT_FOR_TALK = ("runtime/plan/", "runtime/live/")
DETOUR_USERS = ("src/runtime/nav/", "src/authoring/bake/", "tests/runtime/nav/", "tests/authoring/bake/", "bench/")
RUNTIME_LIBRARIES = re.compile(r"[a-z_]+|tl/.*|burgh/.*|utf8proc\.h|libstemmer\.h|"
                               r"(std\w+|sys/\w+|unistd|fcntl|io|windows|\w*intrin|arm_neon)\.h")
DETOUR = re.compile(r"(recastnavigation/)?(Detour|Recast)\w*\.h")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')


def runtime_fault(folder: str, header: str) -> str | None:
    theirs = header.split("/")[1]
    for name in (folder, theirs):
        if name not in RUNTIME:
            return f"runtime/{name} has no place in the order that scripts/includes.py lists"
    if RUNTIME.index(theirs) > RUNTIME.index(folder):
        return f"runtime/{folder} comes before runtime/{theirs}"
    if folder == "talk" and header.startswith(NOT_FOR_TALK):
        return "talk learns where people are through an interface"
    return None


def fault(file: str, header: str, quoted: bool) -> str | None:
    """Why `file`, named from the root, may not include `header`, or None."""
    if DETOUR.fullmatch(header):
        return None if file.startswith(DETOUR_USERS) else "only nav, the baker and benchmarks use Recast and Detour"
    if header != posixpath.normpath(header) or header.startswith("../"):
        return "name a header from src/"
    theirs = header.split("/")[0]
    if file.startswith(("include/", "examples/")):
        return "only include/burgh is installed" if theirs in RANKS else None
    if not file.startswith("src/"):
        return None
    _, ours, folder, *_ = file.split("/")
    if ours not in RANKS:
        return f"src/{ours} has no rank in scripts/includes.py"
    if theirs in RANKS:
        if theirs != ours and RANKS[theirs] >= RANKS[ours]:
            return f"{ours} does not depend on {theirs}"
        return runtime_fault(folder, header) if ours == "runtime" else None
    beside = quoted and "/" not in header
    if ours == "runtime" and not beside and not RUNTIME_LIBRARIES.fullmatch(header):
        return "the runtime links only Detour, utf8proc, libstemmer and tl-expected"
    return None


def faults(file: str, text: str) -> list[str]:
    """A message for each include of `file` that breaks a rule."""
    found = []
    for number, line in enumerate(text.splitlines(), 1):
        match = INCLUDE.match(line)
        if match and (why := fault(file, match[2], match[1] == '"')):
            found.append(f"{file}:{number}: error: may not include {match[2]}: {why}")
    return found


def circles(texts: dict[str, str]) -> list[str]:
    """A message if folders of src/ include each other in a circle. `texts` has each file by its name from the root."""
    needs = collections.defaultdict(set)
    for file, text in texts.items():
        ours = "/".join(posixpath.dirname(file).split("/")[1:3])
        for match in filter(None, map(INCLUDE.match, text.splitlines())):
            theirs = "/".join(posixpath.dirname(match[2]).split("/")[:2])
            if file.startswith("src/") and theirs.split("/")[0] in RANKS and theirs != ours:
                needs[ours].add(theirs)
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        return ["error: these folders include each other: " + " -> ".join(reversed(error.args[1]))]
    return []
