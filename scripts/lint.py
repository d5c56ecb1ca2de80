"""What `./dev lint [FOLDER...]` runs."""

import os
import pathlib
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence

import includes
import tidy
import type_names

ROOT = pathlib.Path(__file__).resolve().parent.parent
ESLINT = ROOT / "scripts/eslint"
# It compiles only where there is a Godot to print its header, so its own test runs clang-tidy on it.
GODOT_EXTENSION = ROOT / "bindings/godot/native"
MYPY = ["env", f"MYPYPATH={ROOT}/scripts", "mypy", "--strict", "--disable-error-code=import", f"--cache-dir={os.devnull}"]
EVERYTHING = ["dev", ".ci", "scripts", "include", "src", "tests", "bench", "examples", "bindings", "studio", "deploy",
              "editors"]


def files_under(path: pathlib.Path) -> Iterator[pathlib.Path]:
    if path.is_file():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name not in ("node_modules", "dist", ".burgh-cache")]
        yield from (pathlib.Path(folder, name) for name in names)


def resolve(name: str) -> list[pathlib.Path]:
    for path in (pathlib.Path(name).resolve(), ROOT / name):
        if path.exists() and path.is_relative_to(ROOT):
            return [ROOT / part for part in EVERYTHING] if path == ROOT else [path]
    print(f"dev: there is no {name} in {ROOT}", file=sys.stderr)
    sys.exit(2)


def tool_faults(command: Sequence[str | pathlib.Path], files: list[pathlib.Path]) -> list[str]:
    if not files:
        return []
    done = subprocess.run([*command, *files], cwd=ROOT, capture_output=True, text=True, errors="replace")
    return [done.stdout + done.stderr] if done.returncode else []


def include_faults(files: list[pathlib.Path]) -> list[str]:
    texts = {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}
    return [fault for file, text in texts.items() for fault in includes.faults(file, text)] + includes.circles(texts)


def main(names: list[str]) -> int:
    files = sorted({file for name in names or [str(ROOT)] for path in resolve(name) for file in files_under(path)})
    code = [file for file in files if file.suffix in (".c", ".cpp", ".h", ".hpp")]
    scripts = [file for file in files if file.suffix == ".sh" or file in (ROOT / "dev", ROOT / ".ci/run")]
    javascript = [file for file in files if file.suffix in (".js", ".mjs", ".ts")
                  or file.suffix == ".tsx" and file.is_relative_to(ROOT / "studio")]  # Tiled's tilesets end so too.
    python = [file for file in files if file.suffix == ".py"]
    checks: dict[str, Callable[[], list[str]]] = {
        "includes": lambda: include_faults(code),
        "type names": lambda: type_names.faults({str(file): file.read_text(encoding="utf-8") for file in code
                                                 if file.is_relative_to(ROOT / "src")}),
        "clang-format": lambda: tool_faults(["clang-format", "--dry-run", "--Werror"], code),
        "shellcheck": lambda: tool_faults(["shellcheck", "--external-sources"], scripts),
        "flake8": lambda: tool_faults(["flake8", "--select=E9,F"], python),
        "mypy": lambda: tool_faults(MYPY, [file for file in python if not file.is_relative_to(ROOT / "tests")]),
        "eslint": lambda: tool_faults([ESLINT / "node_modules/.bin/eslint", "--max-warnings=0", "--config",
                                       ESLINT / "eslint.config.mjs"], javascript),
        "clang-tidy": lambda: tidy.faults(ROOT, [file for file in code if file.suffix in (".c", ".cpp")
                                                 and not file.is_relative_to(GODOT_EXTENSION)]),
    }
    failed = False
    for name, check in checks.items():
        start = time.monotonic()
        faults = check()
        failed |= bool(faults)
        print(*faults, f"{name}: {'FAILED' if faults else 'passed'} in {time.monotonic() - start:.0f} s", sep="\n", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
