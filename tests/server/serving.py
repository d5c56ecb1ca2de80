"""Starts `burgh serve` on loopback and talks to it."""

import collections
import http.client
import json
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
import time
import urllib.parse

sys.path.append(str(pathlib.Path(__file__).resolve().parents[1] / "cli"))
from support import BUILD, ROOT, TownTest, strict_json  # noqa: E402, F401

Reply = collections.namedtuple("Reply", "status json text headers")
KEY = "a key for the tests, of a fair length".replace(" ", "-")


def wait_for(condition, seconds=20):
    """Gives the first true value of `condition`."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > end:
            raise AssertionError(f"still not so after {seconds} s")
        time.sleep(0.02)
    return value


class Server:
    """`burgh serve WORDS --port 0`, with `key` as its key and as the credential of requests."""

    def __init__(self, *words, cwd=None, key=None, env=None, **popen):
        self.key = key
        self.stderr = tempfile.TemporaryFile("a+b")
        env = {**{k: v for k, v in os.environ.items() if not k.startswith("BURGH_KEY")},
               **({"BURGH_KEY": key} if key else {}), **(env or {})}
        port = () if "--port" in words else ("--port", "0")
        self.process = subprocess.Popen([BUILD / "bin/burgh", "serve", *map(str, words), *port], cwd=cwd, env=env,
                                        stdout=subprocess.PIPE, stderr=self.stderr, text=True, **popen)
        line = self.process.stdout.readline()
        if not line.startswith("listening on http://"):
            log = self.log()
            self.close()
            raise AssertionError(f"the server did not start: {line}{log}")
        self.port = int(line.rsplit(":", 1)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def request(self, method, path, /, body=None, *, token=None, headers=None, **query):
        """`body` is sent as JSON unless it is bytes. `token` stands in for the key, and "" sends neither."""
        credential = self.key if token is None else token
        headers = {**({"Authorization": f"Bearer {credential}"} if credential else {}), **(headers or {})}
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
            headers.setdefault("Content-Type", "application/json")
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path + ("?" + urllib.parse.urlencode(query) if query else ""), body, headers)
            reply = connection.getresponse()
            text = reply.read().decode()
        finally:
            connection.close()
        is_json = text and reply.headers.get_content_type() == "application/json"
        return Reply(reply.status, strict_json(text) if is_json else None, text, reply.headers)

    def call(self, method, path, body=None, *, status=200, **options):
        """The JSON of a reply that must have this status."""
        reply = self.request(method, path, body, **options)
        if reply.status != status:
            raise AssertionError(f"{method} {path} gave {reply.status}, not {status}: {reply.text}")
        return reply.json

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def npcs(self, x, z, **query):
        return {npc["id"]: npc for npc in self.get("/world/objects", x=x, z=z, **query)["npcs"]}

    def log(self):
        return os.pread(self.stderr.fileno(), 1 << 26, 0).decode()

    def stop(self, how=signal.SIGTERM):
        """Gives the exit status."""
        self.process.send_signal(how)
        return self.process.wait(30)

    def close(self):
        status = self.stop(signal.SIGKILL)
        self.process.stdout.close()
        self.stderr.close()
        # A sanitizer may have begun its report and not yet ended the process.
        report = pathlib.Path(f"{os.environ.get('BURGH_REPORTS')}.{self.process.pid}")
        if report.exists():
            raise AssertionError(f"a sanitizer stopped the server:\n{report.read_text()}")
        if -status in (signal.SIGABRT, signal.SIGSEGV, signal.SIGBUS, signal.SIGFPE, signal.SIGILL):
            raise AssertionError(f"the server crashed with {signal.Signals(-status).name}")


class ServerTest(TownTest):
    def serve(self, *words, town="town", **options):
        """Serves the folder's town until the test ends."""
        server = Server(town, *words, cwd=self.folder, **options)
        self.addCleanup(server.close)
        return server
