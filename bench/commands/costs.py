"""Measures each command on a usual town and on one ten times its size. docs/limits.md has the method and the figures."""

import argparse
import dataclasses
import json
import os
import pathlib
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator

import towns

ROOT = pathlib.Path(__file__).resolve().parents[2]
Process = subprocess.Popen[bytes]


@dataclasses.dataclass
class Case:
    name: str
    words: list[str]
    typed: str = ""
    # Talks to a command that would otherwise run for ever, until it has started, and then ends it.
    drive: Callable[[Process], None] | None = None


@dataclasses.dataclass
class Cost:
    cpu_s: float
    peak_mb: float


def measure(burgh: pathlib.Path, case: Case) -> Cost:
    """The processor time includes that of any program that it runs. Linux counts this script's memory as the least peak."""
    with tempfile.TemporaryFile() as typed, tempfile.TemporaryFile() as errors:
        typed.write(case.typed.encode())
        typed.seek(0)
        process = subprocess.Popen([burgh, *case.words], stdin=subprocess.PIPE if case.drive else typed,
                                   stdout=subprocess.PIPE if case.drive else subprocess.DEVNULL, stderr=errors)
        try:
            if case.drive:
                case.drive(process)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        finally:
            process.kill()
        if process.returncode != 0:
            errors.seek(0)
            sys.exit(f"burgh {' '.join(case.words)} failed:\n{errors.read(2000).decode(errors='replace')}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def ask_who_is_near(process: Process) -> None:
    assert process.stdout
    port = int(process.stdout.readline().rsplit(b":", 1)[1])
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(b"GET /world/objects?x=30&z=20 HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        if not connection.makefile("rb").read().startswith(b"HTTP/1.1 200"):
            sys.exit("the server did not say who is near")
    process.terminate()


def open_a_file(process: Process) -> None:
    """Its line with a fault is reported only once the whole town has been checked."""
    assert process.stdin and process.stdout
    stdin, stdout = process.stdin, process.stdout

    def send(**message: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        stdin.flush()

    file = min(pathlib.Path("town/talk").resolve().glob("*.talk"))
    text = file.read_text(encoding="utf-8") + "\n== zzz\n- So.\n  if: never_set\n"
    send(id=1, method="initialize", params={"capabilities": {}})
    send(method="textDocument/didOpen", params={"textDocument": {"uri": file.as_uri(), "version": 1, "text": text}})
    body = b""
    while b"unset-flag" not in body:
        size = int(stdout.readline().split(b":")[1])
        while stdout.readline().strip():
            pass
        body = stdout.read(size)
    send(id=2, method="shutdown")
    send(method="exit")
    stdout.read()


def town_cases(burgh: pathlib.Path, size: int) -> Iterator[Case]:
    """A command that takes a pack is given one, so that its own cost is not hidden by compiling."""
    yield Case("check", ["check", "town", "--no-cache"])
    yield Case("build", ["build", "town", "-o", "town.burgh"])
    listed = subprocess.Popen([burgh, "where", "town.burgh", "--time", "09:00"], stdout=subprocess.PIPE, text=True)
    rows = listed.communicate()[0].splitlines()[1:]
    speaker = rows[0].split()[0]
    start, goal = (row.rsplit("[", 1)[1].rstrip("] ").replace(" ", "") for row in (rows[0], rows[-1]))
    at = ["town.burgh", "--time", "07:30"]
    yield Case("ground", ["ground", "town.burgh"])
    yield Case("where", ["where", *at, "--json"])
    yield Case("why", ["why", *at, speaker])
    yield Case("route", ["route", *at, "--for", "60", "--json"])
    yield Case("path", ["path", "town.burgh", "--from", start, "--to", goal])
    yield Case("sim", ["sim", *at, "--for", "10", "--json"])
    yield Case("map", ["map", "town.burgh", "-o", "town.svg"])
    lines = "".join(f"what of {word[::-1]}\n" for word in towns.made_up_words(size))
    yield Case("talk", ["talk", *at, speaker, "--no-ledger"], "".join(lines.splitlines(keepends=True)[:100]))
    measure(burgh, Case("", ["talk", *at, speaker], lines))
    yield Case("misses", ["misses", "town.burgh"])
    yield Case("test", ["test", "town.burgh"])
    yield Case("graph", ["graph", "town.burgh", "--json"])
    yield Case("serve", ["serve", "town.burgh", "--port", "0", "--workers", "2"], drive=ask_who_is_near)
    yield Case("lsp", ["lsp"], drive=open_a_file)
    yield Case("voice", ["voice", "town", "--command", f"cat '{ROOT / 'tests/fixtures/clip-1.wav'}'"])
    yield Case("lang", ["lang", "town", "--add", "de"])


def people_cases(burgh: pathlib.Path, people: int) -> Iterator[Case]:
    yield Case("generate", ["generate", "town", "--people", str(people)])
    yield from town_cases(burgh, people)
    towns.write_actors(pathlib.Path("actors"), people // 10)
    yield Case("opensim install", ["opensim", "install", "actors", "live"])
    yield Case("opensim shift", ["opensim", "shift", "live", "--region", "Isle", "--npc", "Actor N0"])
    yield Case("opensim roster", ["opensim", "roster", "live", "--region", "Isle"])
    yield Case("opensim import", ["opensim", "import", "actors", "imported"])


def topic_cases(burgh: pathlib.Path, topics: int) -> Iterator[Case]:
    towns.write_talkers(pathlib.Path("town"), topics)
    yield from town_cases(burgh, topics)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--burgh", type=pathlib.Path, default=ROOT / "build/bin/burgh", help="the program to measure")
    parser.add_argument("--people", type=int, default=1000, help="in the usual town, or 0 to leave those towns out")
    parser.add_argument("--topics", type=int, default=1000, help="likewise")
    parser.add_argument("--skip", action="append", default=[], metavar="COMMAND", help="any but generate and build")
    options = parser.parse_args()
    burgh = options.burgh.resolve()
    for name in [name for name in os.environ if name.startswith("BURGH_")]:
        del os.environ[name]

    columns: dict[str, dict[str, Cost]] = {}
    for unit, usual, cases in (("people", options.people, people_cases), ("topics", options.topics, topic_cases)):
        for size in (usual, 10 * usual) if usual else ():
            costs = columns[f"{size:,} {unit}"] = {}
            with tempfile.TemporaryDirectory() as folder:
                os.chdir(folder)
                os.environ["BURGH_CACHE_DIR"] = f"{folder}/cache"
                for case in cases(burgh, size):
                    if case.name not in options.skip:
                        costs[case.name] = measure(burgh, case)
                        print(f"{size} {unit}: {case.name}: {costs[case.name].cpu_s:.2f} s", file=sys.stderr)
                os.chdir(ROOT)

    print("| Command |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for name in next(iter(columns.values()), {}):
        cells = (f"{costs[name].cpu_s:.2f} s, {costs[name].peak_mb:.0f} MB" if name in costs else ""
                 for costs in columns.values())
        print(f"| `{name}` |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
