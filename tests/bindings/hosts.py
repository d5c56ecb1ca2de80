"""What the bindings' tests share: a pack, an installed Burgh, the manual's commands, and the scripted day as C has it."""

import atexit
import functools
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = pathlib.Path(os.environ.get("BURGH_BUILD", ROOT / "build"))
BURGH = BUILD / "bin/burgh"
SCRATCH = pathlib.Path(tempfile.mkdtemp(prefix="burgh-bindings-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
sys.path.append(str(ROOT / "tests/docs"))
from blocks import blocks_of  # noqa: E402, F401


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
    prefix = SCRATCH / "an installation"
    run("cmake", "--install", BUILD, "--prefix", prefix)
    return prefix


def library() -> pathlib.Path:
    return next(installed().glob("lib*/libburgh.so.0"))


def add_command(name: str, script: str) -> None:
    """For the manual's commands to find."""
    path = SCRATCH / "commands" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    path.chmod(0o755)


def follow(*blocks, cwd: pathlib.Path, **environment: object) -> subprocess.CompletedProcess:
    """Types blocks of the manual into one shell, as a reader who has only an installation."""
    cwd.mkdir(exist_ok=True)
    path = os.pathsep.join([str(SCRATCH / "commands"), str(installed() / "bin"), os.environ["PATH"]])
    return run_fully("sh", "-e", "-c", "".join(block.text for block in blocks), cwd=cwd, PREFIX=installed(), PATH=path,
                     **environment)


@functools.cache
def day_in_c() -> str:
    return run(BUILD / "tests/bin/day_c", pack())
