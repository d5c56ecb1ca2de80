"""What the bindings' tests share: a pack, an installed Burgh, and the scripted day as C has it."""

import atexit
import functools
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = pathlib.Path(os.environ.get("BURGH_BUILD", ROOT / "build"))
BURGH = BUILD / "bin/burgh"
SCRATCH = pathlib.Path(tempfile.mkdtemp(prefix="burgh-bindings-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)


def needs(variable: str):
    """Skips a test unless `variable` names its program."""
    return unittest.skipUnless(os.environ.get(variable), f"{variable} does not name a program")


def run_fully(*command: object, cwd: pathlib.Path = SCRATCH, **environment: object) -> subprocess.CompletedProcess:
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True, errors="replace",
                          env=os.environ | {name: str(value) for name, value in environment.items()}, timeout=600)
    if done.returncode:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done


def run(*command: object, **options: object) -> str:
    return run_fully(*command, **options).stdout


@functools.cache
def pack(town: pathlib.Path = HERE / "town") -> pathlib.Path:
    made = SCRATCH / f"{town.name}.burgh"
    run(BURGH, "build", town, "-o", made)
    return made


@functools.cache
def installed() -> pathlib.Path:
    prefix = SCRATCH / "installed"
    for component in ("runtime", "development"):
        run("cmake", "--install", BUILD, "--prefix", prefix, "--component", component)
    return prefix


def library() -> pathlib.Path:
    return next(installed().rglob("libburgh.so"))


@functools.cache
def day_in_c() -> str:
    return run(BUILD / "tests/bin/day_c", pack())
