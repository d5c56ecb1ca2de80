"""Makes Burgh.VERSION.nupkg and the Unity package org.burgh.runtime, from an installed Burgh's shared library."""

import argparse
import ctypes
import hashlib
import json
import pathlib
import platform
import re
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
UNITY_NAME = "org.burgh.runtime"
PROCESSORS = {"x86_64": "x64", "aarch64": "arm64"}


def installed_library() -> pathlib.Path:
    """That of the installation whose share/burgh/bindings this file is in."""
    prefix = (HERE / "../../../..").resolve()
    found = sorted([*prefix.glob("lib*/libburgh.so.0"), *prefix.glob("lib/*-linux-*/libburgh.so.0")])
    if HERE.parts[-4:-2] != ("share", "burgh") or not found:
        raise FileNotFoundError("this is not part of an installed Burgh, so name libburgh.so with --library")
    return found[0]


def copy_libraries(library: pathlib.Path, folder: pathlib.Path) -> None:
    """The library, and the two that it needs, so that a player installs nothing."""
    folder.mkdir(parents=True)
    shutil.copy(library, folder / "libburgh.so")
    loaded = subprocess.run(["ldd", library], capture_output=True, text=True, check=True).stdout
    for name, path in re.findall(r"(lib(?:utf8proc|stemmer)\.so\S*) => (/.*) \(0x", loaded):
        shutil.copy(path, folder / name)


def make_nuget(library: pathlib.Path, version: str, out: pathlib.Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        project = pathlib.Path(scratch)
        shutil.copytree(HERE / "Runtime", project / "Runtime")
        shutil.copy(HERE / "Burgh.csproj", project)
        copy_libraries(library, project / f"runtimes/linux-{PROCESSORS[platform.machine()]}/native")
        # It needs no other package, so an empty folder is its only source.
        (project / "none").mkdir()
        subprocess.run(["dotnet", "pack", "--source", project / "none", "--output", out, f"-p:Version={version}",
                        "--disable-build-servers"], cwd=project, check=True)


def make_unity(library: pathlib.Path, version: str, out: pathlib.Path) -> None:
    package = out / UNITY_NAME
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(HERE / "Runtime", package / "Runtime")
    copy_libraries(library, package / "Runtime/Plugins/Linux" / platform.machine())
    shutil.copy(HERE.parent.parent / "LICENSE", package / "LICENSE.md")
    manifest = {"name": UNITY_NAME, "version": version, "displayName": "Burgh", "unity": "2021.2", "license": "MIT",
                "description": "Townspeople who keep hours, walk real paths and answer what a player types."}
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    # Unity passes over a package's file that has no .meta, and a guid must stay the same from release to release.
    for path in list(package.rglob("*")):
        guid = hashlib.sha256(path.relative_to(out).as_posix().encode()).hexdigest()[:32]
        path.with_name(path.name + ".meta").write_text(
            f"fileFormatVersion: 2\nguid: {guid}\n" + "folderAsset: yes\n" * path.is_dir(), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=pathlib.Path, help="the folder for both packages")
    parser.add_argument("--library", type=pathlib.Path, help="libburgh.so, in place of this installation's")
    parser.add_argument("--unity-only", action="store_true", help="leave out the NuGet package, which needs the .NET SDK")
    options = parser.parse_args()
    if not options.unity_only and not shutil.which("dotnet"):
        sys.exit("package.py: the NuGet package needs the .NET SDK's dotnet on the PATH; --unity-only leaves it out")
    try:
        library, out = (options.library or installed_library()).absolute(), options.out.absolute()
        ask = ctypes.CDLL(str(library)).burgh_version
        ask.restype = ctypes.c_char_p
        make_unity(library, ask().decode(), out)
        if not options.unity_only:
            make_nuget(library, ask().decode(), out)
    except (OSError, AttributeError, subprocess.CalledProcessError) as fault:
        sys.exit(f"package.py: {fault}")


if __name__ == "__main__":
    main()
