"""A reader's desk: a scratch folder that looks like a built clone, and a shell that follows a page in it."""

import dataclasses
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import sys
import tempfile

import shown
import unrun
from blocks import ROOT

sys.path.append(str(ROOT / "tests/server"))
from endpoint import Endpoint  # noqa: E402
from serving import BUILD, Server  # noqa: E402

STAGE = ROOT / "tests/docs/stage"
NINE_MS = 540_000  # 09:00 on day 0.

# Only these are run, so that a new snippet cannot change the machine by surprise.
PROGRAMS = re.compile(r"(\./game|hello/hello_c|burgh|cc|cd|cmake|cp|curl|export|g\+\+|install|mkdir|printf|runuser|source)(?= |$)")
SYSTEM_PATH = re.compile(r"(?<![\w.:/~$})])/(?=(etc|opt|srv|usr|var)/)")
SERVE = re.compile(r"(?:(.*) && )?burgh serve\b(.*)")
MODEL_URL = "http://localhost:8081/v1"
PRELUDE = """\
set -e -o pipefail
curl() { command curl -q -sS --fail-with-body --noproxy '*' --connect-to "::127.0.0.1:${DESK_PORT:?}" "$@"; }
runuser() { shift 3; "$@"; }
"""


@dataclasses.dataclass
class Command:
    text: str
    output: list  # The lines that the page shows after it.
    comment: str = ""


def commands_in(block):
    """A `console` block has `$` before each command, and then its output. In a `sh` block, comments hold any."""
    commands = []
    for line in block.text.replace("\\\n", "").splitlines():
        if block.language == "console" and not line.startswith("$ "):
            commands[-1].output.append(line)
        elif line.startswith("#") and commands:
            commands[-1].comment = line.lstrip("# ")
        elif line.strip() and not line.startswith("#"):
            text, *comment = re.split(r"\s{2,}# ", line.removeprefix("$ "), maxsplit=1)
            commands.append(Command(text, [], *comment))
    return commands


class Desk:
    def __init__(self, test):
        self.test, self.server = test, None
        self.top = pathlib.Path(tempfile.mkdtemp(prefix="burgh-docs-"))
        test.addCleanup(shutil.rmtree, self.top)
        test.addCleanup(self.stop_serving)
        self.folder, self.system = self.top / "clone", self.top / "system"
        shutil.copytree(ROOT / "examples", self.folder / "examples", ignore=shutil.ignore_patterns("*state.db*"))
        for name in ("bindings", "deploy", "editors", "include", "studio"):
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / "build").symlink_to(BUILD)
        for name in ("usr/local/bin", "usr/share/burgh", "etc/systemd/system", "etc/nginx/conf.d", "var/lib/burgh"):
            (self.system / name).mkdir(parents=True)
        (self.system / "usr/share/burgh/examples").symlink_to(self.folder / "examples")
        # Baked levels stay in the cache that the other tests use.
        self.env = {"XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(pathlib.Path.home() / ".cache"),
                    **{name: value for name, value in os.environ.items() if not re.match("BURGH_(DB|KEY)", name)},
                    "HOME": str(self.top), "PATH": f"{BUILD / 'bin'}:{self.system / 'usr/local/bin'}:{os.environ['PATH']}"}

    def write(self, name, text, mode="w"):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        with open(self.folder / name, mode, encoding="utf-8") as file:
            file.write(text)

    def run(self, command, status=0, stdin=""):
        """Gives what it printed. Its folder and its variables last to the next command."""
        state = self.top / "state"
        script = f"{PRELUDE}trap 'env -0 >{state}' EXIT\n{command}\n"
        done = subprocess.run(["bash", "-c", script], cwd=self.folder, env=self.env, input=stdin, encoding="utf-8",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=240)
        self.test.assertEqual(done.returncode, status, f"{command}\n{done.stdout}")
        self.env = dict(pair.split("=", 1) for pair in state.read_text(encoding="utf-8").split("\0") if pair)
        self.folder = pathlib.Path(self.env["PWD"])
        return re.sub(r"(?m)^.*: \d+% \(\d+ of \d+\)\n", "", done.stdout)  # A slow machine shows its progress.

    def serve(self, *words):
        """On a free port, to which the shell's curl sends every request."""
        self.stop_serving()
        self.server = Server(*words, cwd=self.folder, env=self.env, key=self.env.get("BURGH_KEY"))
        self.env["DESK_PORT"] = str(self.server.port)
        return self.server

    def served(self):
        return self.server or self.serve("mytown", "--start-ms", NINE_MS)

    def stop_serving(self):
        if self.server:
            self.server.close()
        self.server = None
        self.env.pop("DESK_PORT", None)

    def follow(self, block, slow=False):
        """Runs a `sh` or `console` block."""
        for command in commands_in(block):
            if unrun.reason(command.text, unrun.COMMANDS) or (unrun.reason(command.text, unrun.SLOW) and not slow):
                continue
            self.test.assertRegex(command.text, rf"\A{PROGRAMS.pattern}", f"{block}: allow it in desk.py, or list it in unrun.py")
            printed = self.obey(command, int(block.notes.get("status", 0)))
            if block.language == "console":
                self.test.assertTrue(shown.text_fits("\n".join(command.output), printed), f"{block}: it printed\n{printed}")
            elif command.comment.startswith("{"):
                self.test.assertTrue(shown.json_fits(command.comment, printed), f"{block}: it printed\n{printed}")
            elif command.comment.startswith("prints: "):
                self.test.assertEqual(command.comment.removeprefix("prints: "), printed.strip())
            elif request := re.search(r"curl .*", command.comment):
                self.run(request[0])

    def obey(self, command, status=0):
        text = SYSTEM_PATH.sub(f"{self.system}/", command.text)
        if MODEL_URL in text:
            text = text.replace(MODEL_URL, Endpoint(self.test).url)
        if serving := SERVE.fullmatch(text):
            self.run(serving[1] or ":")
            server = self.serve(*shlex.split(serving[2]))
            self.run("curl localhost:8080/healthz")
            return f"listening on {server.url}".replace(str(server.port), "8080")
        if text.startswith("curl "):
            self.served()
        if not text.startswith("burgh talk "):
            return self.run(text, status)
        typed = [line.removeprefix("> ") for line in command.output if line.startswith("> ")] or ["any bread?"]
        return self.run(f"{text} --echo", status, stdin="".join(line + "\n" for line in typed))
