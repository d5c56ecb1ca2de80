"""The list of what a game that was built against burgh.h relies on, and whether one list breaks another."""

import pathlib
import re
import subprocess
import tempfile

import c_header

HEADING = "# What a built game relies on, on a 64-bit system. `./dev api` adds to it; see docs/linking.md.\n"


def describe(header: pathlib.Path) -> list[str]:
    """A line for each function, struct, field and constant. The C compiler gives the numbers."""
    prints = []

    def line(words: str, *numbers: str) -> None:
        prints.append(f'printf("{words}\\n"{"".join(f", (long long)({number})" for number in numbers)});')

    for section in c_header.read(header.read_text(encoding="utf-8"))[1]:
        for item in section.declarations:
            if item.kind in ("function", "typedef"):
                signature = item.bare().removeprefix("typedef ").removesuffix(";").replace(item.name + "(", "(")
                line(f"{item.kind} {item.name} {c_header.without_names(signature)}")
            elif item.kind == "macro":
                line(f"constant {item.name} {item.bare().split(' ', 2)[2]}")
            elif item.kind == "enum":
                for name in re.findall(r"\bBURGH_\w+", item.body()):
                    line(f"constant {name} %lld", name)
            elif item.kind == "struct":
                members = c_header.fields(item)
                grows = members[0] == ("size", "size_t")
                line(f"struct {item.name} %lld{' grows' if grows else ''}", f"sizeof({item.name})")
                for name, of_type in members:
                    line(f"field {item.name}.{name} %lld {of_type}", f"offsetof({item.name}, {name})")
    with tempfile.TemporaryDirectory() as folder:
        program = pathlib.Path(folder, "abi")
        source = "#include <stdio.h>\nint main(void) {\n" + "\n".join(prints) + "\n}\n"
        subprocess.run(["cc", "-include", header, "-x", "c", "-", "-o", program], input=source, text=True, check=True)
        return subprocess.run([program], capture_output=True, text=True, check=True).stdout.splitlines()


def index(lines: list[str]) -> dict[tuple[str, str], str]:
    return {(kind, name): rest for kind, name, rest in (line.split(" ", 2) for line in lines if line[0] != "#")}


def breaks(promised: list[str], present: list[str]) -> list[str]:
    """How a game built for the first list would go wrong with a library of the second."""
    old, new = index(promised), index(present)
    revision = ("constant", "BURGH_REVISION")
    is_revised = int(new[revision]) > int(old[revision])

    def by_value(struct: str) -> list[tuple[str, str]]:
        return [key for key, now in new.items() if key[0] in ("function", "field") and re.search(rf"\b{struct}\b(?!\*)", now)]

    def may_grow(struct: str) -> bool:
        return old["struct", struct].endswith(" grows") or (is_revised and not by_value(struct))

    found = []
    for (kind, name), was in old.items():
        now = new.get((kind, name))
        if now is None:
            found.append(f"{kind} {name} is gone")
        elif now != was and not (may_grow(name) if kind == "struct" else (kind, name) == revision and is_revised):
            found.append(f"{kind} {name} was `{was}` and is `{now}`")
    for (kind, name), now in new.items():
        if kind != "field":
            continue
        if (struct := old.get(("struct", name.split(".")[0]))) and (kind, name) not in old:
            if not may_grow(name.split(".")[0]):
                found.append(f"field {name} is new in a struct that has no `size`, and is held by value or needs a "
                             "higher BURGH_REVISION")
            elif struct.endswith(" grows") and int(now.split()[0]) < int(struct.split()[0]):
                found.append(f"field {name} lies within the struct's old size, where a game may leave any bytes")
    for (_, struct), size in new.items():
        if size.endswith(" grows"):
            found += [f"{kind} {name} has a {struct} by value, which stops it from growing" for kind, name in by_value(struct)]
    return found
