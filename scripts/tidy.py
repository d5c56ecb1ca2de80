"""Runs clang-tidy on each target's sources joined into one file.

Nearly all of clang-tidy's time goes on the standard and third-party headers, and this reads them once a target.
"""

import bisect
import collections
import concurrent.futures
import json
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import tempfile

Flags = tuple[str, ...]
Sources = list[pathlib.Path]

# Debian's default, 14, cannot read libstdc++'s ranges, and before 21 every check also walks the system's headers.
PROGRAM = shutil.which("clang-tidy-22") or "clang-tidy"
# The second saves a quarter of the time: a template's body is read only where it is used.
QUICKLY = ("-w", "-fdelayed-template-parsing", "-ferror-limit=0")


def flags_of(command: str) -> Flags:
    """The flags that decide what a source means: no warnings, outputs or precompiled header."""
    words = iter(shlex.split(command)[1:])
    flags = []
    for word in words:
        if word in ("-isystem", "-I", "-D"):
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=")):
            flags.append(word)
    return tuple(flags)


def sources_in(file: pathlib.Path) -> Sources:
    """The file itself, or the sources that a file of a unity build gathers."""
    if file.parent.name != "Unity":
        return [file]
    return [pathlib.Path(name).resolve() for name in re.findall(r'^#include "(.+)"$', file.read_text(), re.MULTILINE)]


def groups_of(root: pathlib.Path) -> dict[tuple[str, Flags, str], Sources]:
    """Maps (target, flags, suffix) to the sources that are compiled so."""
    groups = collections.defaultdict(list)
    for entry in json.loads((root / "build/compile_commands.json").read_text()):
        # A precompiled header's path, which comes before the output's, names another target.
        target = re.findall(r"CMakeFiles/([^/]+)\.dir", entry["command"])[-1]
        for source in sources_in(pathlib.Path(entry["file"]).resolve()):
            groups[target, flags_of(entry["command"]), source.suffix].append(source)
    return groups


def run_joined(root: pathlib.Path, sources: Sources, flags: Flags) -> tuple[bool, str]:
    """Gives whether the sources passed, and the report with their own names and lines."""
    texts = [source.read_text(encoding="utf-8") + "\n" for source in sources]
    starts = [0]
    for text in texts:
        starts.append(starts[-1] + text.count("\n"))

    def original(match: re.Match[str]) -> str:
        index = min(bisect.bisect_left(starts, int(match[1])), len(sources)) - 1
        return f"{sources[index]}:{int(match[1]) - starts[index]}"

    with tempfile.TemporaryDirectory() as folder:
        joined = pathlib.Path(folder, "joined" + sources[0].suffix)
        joined.write_text("".join(texts), encoding="utf-8")
        beside = [f"-iquote{parent}" for parent in sorted({source.parent for source in sources})]
        done = subprocess.run([PROGRAM, "--quiet", f"--config-file={root}/.clang-tidy", joined, "--", *flags,
                               *beside, *QUICKLY], capture_output=True, text=True, errors="replace")
    report = re.sub(re.escape(str(joined)) + r":(\d+)", original, done.stdout)
    return done.returncode == 0, report or done.stderr


def check(root: pathlib.Path, sources: Sources, flags: Flags) -> list[str]:
    """The reports of what fails. Sources that do not compile together, as when private names clash, are parted."""
    passed, report = run_joined(root, sources, flags)
    if passed:
        return []
    broken = re.findall(r"^(.+?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", report, re.MULTILINE)
    if not broken or len(sources) == 1:
        return [report]
    print("clang-tidy: checking apart, which is slower:", *sorted(set(broken)), flush=True)
    parts = [[s for s in sources if str(s) in broken], [s for s in sources if str(s) not in broken]]
    if not all(parts):
        parts = [[source] for source in sources]
    return [report for part in parts for report in check(root, part, flags)]


def faults(root: pathlib.Path, sources: Sources) -> list[str]:
    wanted = set(sources)
    jobs = []
    for (_, flags, _), group in groups_of(root).items():
        if chosen := sorted(wanted.intersection(group)):
            wanted.difference_update(chosen)
            jobs.append((chosen, flags))
    found = [f"{source}: error: no target compiles this file" for source in sorted(wanted)]
    jobs.sort(key=lambda job: -sum(source.stat().st_size for source in job[0]))
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for reports in pool.map(lambda job: check(root, *job), jobs):
            found += reports
    return found
