"""Writes the parts of the Lua, C# and Godot bindings that follow from burgh.h. With --check it only compares."""

import argparse
import pathlib
import sys

sys.dont_write_bytecode = True

import csharp
import godot
import header
import lua

BINDINGS = pathlib.Path(__file__).resolve().parent.parent
NOTICE = "Made from burgh.h by bindings/generator/generate.py. Do not edit."
FILES = {
    "lua/burgh/api.lua": ("--", lua.api),
    "csharp/Runtime/Native.g.cs": ("//", csharp.native),
    "csharp/Runtime/Types.g.cs": ("//", csharp.types),
    "csharp/Runtime/World.g.cs": ("//", csharp.world),
    "godot/native/api.inc": ("//", godot.api),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    parser.add_argument("--header", type=pathlib.Path, default=BINDINGS.parent / "include/burgh/burgh.h")
    options = parser.parse_args()
    try:
        api = header.read(options.header.read_text(encoding="utf-8"))
    except ValueError as fault:
        print(fault, file=sys.stderr)
        return 1
    stale = False
    for name, (comment, make) in FILES.items():
        path, text = BINDINGS / name, "\n".join([f"{comment} {NOTICE}", *make(api), ""])
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if options.check:
            print(f"bindings/{name} differs from burgh.h: run python3 bindings/generator/generate.py", file=sys.stderr)
            stale = True
        else:
            path.write_text(text, encoding="utf-8", newline="\n")
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
