"""Measures `burgh serve`, nginx and PHP-FPM with wrk. main.cpp runs it; docs/benchmarks.md gives the method."""

import contextlib
import json
import os
import random
import resource
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "tests/server"))
from databases import Cluster  # noqa: E402
from serving import BUILD, KEY, ROOT, Server, wait_for  # noqa: E402
from sockets import WebSocket  # noqa: E402

PACK, WIDTH_M = Path(sys.argv[1]), float(sys.argv[2])
SMALL = sys.argv[3] == "small"
SECONDS, ROUNDS, SOCKETS, SPEAKERS = (1, 1, 100, 4) if SMALL else (5, 5, 10_000, 64)
WORKERS = max(1, len(os.sched_getaffinity(0)) // 2)  # The other half is for wrk.
RUSH_HOUR_MS = 450_000
NGINX = """
daemon off;
worker_processes {workers};
pid nginx.pid;
events {{ worker_connections 1024; }}
http {{
  access_log off;
  default_type application/json;
  sendfile {sendfile};
  tcp_nopush {sendfile};
  open_file_cache max=16;
  keepalive_requests 1000000000;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  {upstream}
  server {{ listen 127.0.0.1:{port} reuseport; root .; {location} }}
}}
"""
# A connection that nginx keeps holds one of PHP's processes, so there is one for each request that wrk has open.
TO_PHP = {
    "upstream": "upstream php {{ server unix:{0}/php.sock; keepalive 32; }}",
    "location": "location / {{ fastcgi_pass php; fastcgi_keep_conn on; fastcgi_param SCRIPT_FILENAME {0}/shift.php; "
                "fastcgi_param QUERY_STRING $query_string; fastcgi_param REQUEST_METHOD GET; }}",
}
PHP_FPM = """
[global]
error_log = {0}/php.log
[shift]
listen = {0}/php.sock
listen.mode = 0666
pm = static
pm.max_children = {children}
php_admin_flag[opcache.validate_timestamps] = off
php_admin_value[opcache.file_update_protection] = 0
"""
Process = subprocess.Popen[bytes]
# A server's processes, and its address.
Rival = tuple[Process | list[Process], str]
figures: dict[str, float] = {}


def report(key: str, label: str, value: float, unit: str = "") -> None:
    figures[key] = round(value) if value >= 1000 else float(f"{value:.3g}")
    print(f"  {label:<60}{figures[key]:>10} {unit}", flush=True)


def cpu_seconds(pid: int | str) -> float:
    """Of a process and its children."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    ticks = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()


def load(process: Process | list[Process], url: str, kind: str, file: Path, threads: int = WORKERS,
         connections: int = 32 * WORKERS, seconds: int = SECONDS) -> dict[str, float]:
    def used() -> float:
        return sum(cpu_seconds(each.pid) for each in (process if isinstance(process, list) else [process]))

    before = used()
    done = subprocess.run(["wrk", f"-t{threads}", f"-c{connections}", f"-d{seconds}s", "--timeout=20s", "-s", HERE / "load.lua",
                           "-H", f"Authorization: Bearer {KEY}", url, "--", kind, file], check=True, stdout=subprocess.PIPE)
    run = json.loads(done.stdout.splitlines()[-1])
    if run["errors"] or not run["requests"]:
        sys.exit(f"The benchmark failed: {url} gave {run}")
    return {**run, "per_s": run["requests"] / run["seconds"], "cpu_us": 1e6 * (used() - before) / run["requests"]}


@contextlib.contextmanager
def nginx(body: bytes, sendfile: str, path: str = "world/objects", upstream: str = "",
          location: str = "") -> Iterator[tuple[Process, str]]:
    with tempfile.TemporaryDirectory() as name, socket.socket() as free:
        folder = Path(name)
        (folder / path).parent.mkdir()
        (folder / path).write_bytes(body)
        for each in (folder, *folder.rglob("*")):
            each.chmod(0o755)  # Its workers may be another user.
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
        free.close()
        (folder / "nginx.conf").write_text(
            NGINX.format(workers=WORKERS, sendfile=sendfile, port=port, upstream=upstream, location=location))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            def is_up() -> bool:
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", port)) == 0
            try:
                wait_for(is_up)
                yield process, f"http://127.0.0.1:{port}"
            finally:
                process.terminate()


@contextlib.contextmanager
def php(folder: Path) -> Iterator[Rival]:
    """Gives PHP-FPM's process, and the nginx before it."""
    shutil.copy(HERE / "shift.php", folder)
    (folder / "php.conf").write_text(PHP_FPM.format(folder, children=32 * WORKERS))
    program = max(Path("/usr/sbin").glob("php-fpm*"), default="php-fpm")
    with subprocess.Popen([program, "--nodaemonize", "--allow-to-run-as-root", "-y", folder / "php.conf"]) as process:
        try:
            wait_for((folder / "php.sock").exists)
            with nginx(b"", "off", **{key: text.format(folder) for key, text in TO_PHP.items()}) as (front, url):
                yield [process, front], url
        finally:
            process.terminate()


def serve(database: Path | str) -> contextlib.AbstractContextManager[Any]:
    return contextlib.closing(Server(PACK, "--db", database, "--workers", WORKERS, "--start-ms", RUSH_HOUR_MS, key=KEY))


def random_paths(count: int) -> list[str]:
    chance = random.Random(1)
    return [f"/world/objects?x={chance.uniform(0, WIDTH_M):.2f}&y=0&z={chance.uniform(0, WIDTH_M):.2f}&player=p{i % 1000}"
            for i in range(count)]


def race(rivals: dict[str, Rival], file: Path, prefix: str = "") -> dict[str, float]:
    """Reports each, with the quicker of the two nginxes. Gives Burgh's rate over each peer's."""
    rounds = [{name: load(*rival, "paths", file) for name, rival in rivals.items()} for _ in range(ROUNDS)]

    def median(name: str, key: str) -> float:
        return statistics.median(runs[name][key] for runs in rounds)

    best = max("on", "off", key=lambda name: median(name, "per_s"))
    known = (("burgh", "burgh", "Burgh"), (best, "nginx", f"nginx with sendfile {best}"), ("php", "php", "PHP-FPM behind nginx"))
    shown = [each for each in known if each[0] in rivals]
    for name, key, label in shown:
        report(f"{prefix}{key}_per_s", label, median(name, "per_s"), "requests/s")
        report(f"{prefix}{key}_p99_ms", f"{label}, p99", median(name, "p99_ms"), "ms")
        report(f"{prefix}{key}_cpu_us", f"{label}, processor time for a request", median(name, "cpu_us"), "µs")
    return {key: median("burgh", "per_s") / median(name, "per_s") for name, key, _ in shown[1:]}


def measure_objects(folder: Path) -> float:
    print(f"\n/world/objects, with {WORKERS} worker(s)")
    paths = random_paths(20_000)
    file = folder / "paths"
    file.write_text("\n".join(paths))
    with serve(folder / "objects.db") as server, contextlib.ExitStack() as stack:
        load(server.process, server.url, "paths", file)
        replies = [server.request("GET", path) for path in paths[:50 if SMALL else 1000]]
        report("in_view", "People in a reply", statistics.mean(len(reply.json["npcs"]) for reply in replies))
        size = round(statistics.mean(len(reply.text) for reply in replies))
        report("reply_bytes", "A reply", size, "bytes")
        rivals: dict[str, Rival] = {"burgh": (server.process, server.url)}
        for sendfile in ("on", "off"):
            rivals[sendfile] = stack.enter_context(nginx((replies[0].text.encode() * size)[:size], sendfile))
        ratios = race(rivals, file)
    return ratios["nginx"]


def check_shift(server: Server, php_url: str, path: str) -> None:
    for _ in range(2):  # Midnight may come between them.
        with urllib.request.urlopen(php_url + path) as reply:
            theirs, ours = json.load(reply), server.get(path)
        if theirs == ours and not ours["err"]:
            return
    sys.exit(f"The benchmark failed: for {path}, Burgh gave {ours} and PHP gave {theirs}")


def measure_shift() -> None:
    print(f"\n/opensim/shift, with {WORKERS} worker(s)")
    # Not beside the pack, since nginx's workers must reach it and a socket's path must be short.
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as stack:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "src/Saltmere").mkdir(parents=True)
        mara = json.loads((ROOT / "examples/opensim/Saltmere/Mara Quill.json").read_text())
        for number in range(100):
            actor = {**mara, "name": f"Mara {number}", "acq": [], "frs": [], "cycle": mara["cycle"][1:] * (1 + number % 3)}
            (folder / f"src/Saltmere/Mara {number}.json").write_text(json.dumps(actor))
        subprocess.run([BUILD / "bin/burgh", "opensim", "install", "src", "live"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        paths = [f"/opensim/shift?region=Saltmere&npc=Mara+{number}" for number in range(100)]
        (folder / "paths").write_text("\n".join(paths))

        server = stack.enter_context(contextlib.closing(Server("--opensim", folder / "live", "--workers", WORKERS, key=KEY)))
        rivals = {"burgh": (server.process, server.url), "php": stack.enter_context(php(folder))}
        # A failure has status 200 too, so wrk would count it.
        for number, path in enumerate(paths):
            check_shift(server, rivals["php"][1], f"{path}&time={43_200 + 400 * number}")
        body = server.request("GET", paths[0]).text.encode()
        report("shift_reply_bytes", "A reply", len(body), "bytes")
        for sendfile in ("on", "off"):
            rivals[sendfile] = stack.enter_context(nginx(body, sendfile, "opensim/shift"))
        for peer, ratio in race(rivals, folder / "paths", "shift_").items():
            report(f"shift_{peer}_ratio", f"Burgh's rate over that of {peer}", ratio)


def measure_turns(folder: Path, key: str, label: str, database: Path | str) -> None:
    with serve(database) as server:
        turns = []
        for number in range(SPEAKERS):
            npc = next(npc for path in random_paths(10_000)[number:] for npc in server.get(path)["npcs"])
            turn = {"player": f"p{number}", "position": npc["position"]}
            seq = server.post("/story/dialogue/start", {"npc_id": npc["id"], **turn})["seq"]
            turns.append(json.dumps({"seq": seq, "text": "is there any bread today", **turn}))
        (folder / "turns").write_text("\n".join(turns))
        run = load(server.process, server.url, "turns", folder / "turns", SPEAKERS, SPEAKERS)
        loaves = sum(server.get("/story/flags", player=f"p{i}")["flags"].get("loaves", 0) for i in range(SPEAKERS))
    if loaves < run["requests"]:
        sys.exit(f"The benchmark failed: {run['requests']} turns were answered, and {loaves} acted")
    report(f"{key}_turns_per_s", label, run["per_s"], "turns/s")
    report(f"{key}_turn_p99_ms", f"{label}, p99", run["p99_ms"], "ms")


def measure_sockets(folder: Path) -> None:
    print(f"\n{SOCKETS} WebSockets, each watching a view")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    paths, owner = random_paths(SOCKETS), unittest.TestCase()
    with serve(folder / "sockets.db") as server:
        (folder / "paths").write_text("\n".join(paths))
        load(server.process, server.url, "paths", folder / "paths")
        before = resident_bytes(server.process.pid)
        for path in paths:
            if WebSocket(owner, server, Authorization=f"Bearer {KEY}").request(path)["status"] != 200:
                sys.exit("The benchmark failed: a socket was refused")
        after = resident_bytes(server.process.pid)
        if f"\nburgh_websockets {SOCKETS}\n" not in server.request("GET", "/metrics").text:
            sys.exit("The benchmark failed: some sockets were dropped")
        owner.doCleanups()
    report("sockets_mb", "The server's resident memory", after / 1e6, "MB")
    report("socket_kb", "Its growth, for a socket", (after - before) / SOCKETS / 1e3, "kB")


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that the servers are stopped too.
    # Beside the pack, since /tmp may be in memory, where nothing is durable.
    with tempfile.TemporaryDirectory(dir=PACK.parent) as name:
        folder = Path(name)
        ratio = measure_objects(folder)
        measure_shift()
        print(f"\nDurable turns of dialogue, by {SPEAKERS} players at once")
        measure_turns(folder, "sqlite", "SQLite", folder / "turns.db")
        tempfile.tempdir = "/var/tmp"
        with contextlib.closing(Cluster(fsync=True)) as cluster:
            measure_turns(folder, "postgres", "PostgreSQL", cluster.new_database().address)
        measure_sockets(folder)
    print(f"\nBurgh is {ratio:.3g} times as fast as its peer.")
    if sys.argv[4] == "json":
        print(json.dumps({"ratio": round(ratio, 3), **figures}))


main()
