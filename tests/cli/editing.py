"""What the tests of the editor share: a town, and a client of the language server."""

import json
import subprocess
import threading
import urllib.parse

from support import BUILD, TownTest

FILES = {
    "town.yaml": """\
level: {size_m: [20, 20]}
places:
  bakery: {at: [4, 4]}
  mill: {at: [6, 4]}
facts: {rain: 0}
""",
    "npcs/odile.yaml": """\
name: Odile
place: bakery
home: mill
friends: [tobias, child-2]
""",
    "npcs/others.yaml": """\
- {id: tobias, name: "Tobias 😀", place: bakery, home: mill}
- {id: child, count: 2, place: bakery, exists: present odile}
""",
    "talk/odile.talk": """\
== @hello
- Morning 😀. The [bread] is warm.
== bread, loaf
- Ask the [miller].
  do: set told, directions mill
== @bark rye
on: enter mill
- Hot [loaf]!
  if: not rain
== @playlet haggle
roles: odile, buyer = tobias, brat = child-1
- buyer: Two coins?
- odile: Three.
""",
    "talk/tobias.talk": """\
== miller
if: told and present odile
- That is me.
  goto: sacks
== sacks
- Full, all of them.
""",
    "tests/story.transcript": """\
/talk odile
...
> bread
...
/expect flag told
/talk tobias
...
/choose miller
...
""",
}


class Refused(Exception):
    pass


class Client:
    """Speaks the protocol to `burgh lsp`."""

    def __init__(self, test, capabilities=None):
        self.process = subprocess.Popen([BUILD / "bin/burgh", "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        watchdog = threading.Timer(240, self.process.kill)
        watchdog.start()
        for step in (self.process.wait, self.process.stdout.close, self.process.stdin.close, self.process.kill, watchdog.cancel):
            test.addCleanup(step)
        self.faults = {}
        if capabilities is not None:
            self.ask("initialize", {"capabilities": capabilities})

    def write(self, body):
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def tell(self, method, params=None, **more):
        self.write(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode())

    def read(self):
        size = int(self.process.stdout.readline().removeprefix(b"Content-Length: "))
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(size))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.faults[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def answer(self):
        while "id" not in (message := self.read()):
            pass
        if "error" in message:
            raise Refused("{code} {message}".format(**message["error"]))
        return message["result"]

    def ask(self, method, params=None):
        self.tell(method, params, id=1)
        return self.answer()


def units(text):
    return len(text.encode("utf-16-le")) // 2


def offset(text, position):
    lines = text.splitlines(keepends=True)
    line = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]].decode("utf-16-le")
    return len("".join(lines[:position["line"]]) + line)


class Editing(TownTest):
    def setUp(self):
        super().setUp()
        self.town = self.folder / "the tówn"
        for name, text in FILES.items():
            self.write(self.town / name, text)

    def text(self, name):
        return (self.town / name).read_text(encoding="utf-8")

    def name_of(self, uri):
        return urllib.parse.unquote(uri).removeprefix(f"file://{self.town}/")

    def point(self, name, marked, text=None):
        """Where the `^` stands in the first stretch of the file that is otherwise the same."""
        text = self.text(name) if text is None else text
        lines = text[:text.index(marked.replace("^", "")) + marked.index("^")].split("\n")
        return {"textDocument": {"uri": (self.town / name).as_uri()},
                "position": {"line": len(lines) - 1, "character": units(lines[-1])}}

    def apply(self, edit):
        steps = edit.get("documentChanges") or [{"textDocument": {"uri": uri}, "edits": edits}
                                                for uri, edits in edit["changes"].items()]
        for step in steps:
            if step.get("kind") == "rename":
                (self.town / self.name_of(step["oldUri"])).rename(self.town / self.name_of(step["newUri"]))
                continue
            name = self.name_of(step["textDocument"]["uri"])
            text = self.text(name)
            for each in reversed(step["edits"]):
                text = text[:offset(text, each["range"]["start"])] + each["newText"] + text[offset(text, each["range"]["end"]):]
            self.write(self.town / name, text)

    def assert_sound(self):
        self.assertEqual(self.json("check", self.town)["diagnostics"], [])
        self.burgh("test", self.town)
