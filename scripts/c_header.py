"""Reads the declarations of burgh.h, with their comments. It refuses a line that it does not understand."""

import dataclasses
import re

SECTION = re.compile(r"/\* ---- (.+?) ----(.*?)\*/", re.DOTALL)
COMMENT = re.compile(r"/\*(.*?)\*/", re.DOTALL)
SHAPES = {
    "function": re.compile(r"BURGH_API [^;(]*?(\w+)\([^;]*;"),
    "inline": re.compile(r"static inline [^;(]*?(\w+)\(.*?\n}", re.DOTALL),
    "struct": re.compile(r"typedef struct (\w+) {.*?\n} \1;", re.DOTALL),
    "enum": re.compile(r"typedef enum (\w+) {.*?} \1;", re.DOTALL),
    "typedef": re.compile(r"typedef [\w ]+ (\w+)(?:\([^;]*\))?;"),
    "macro": re.compile(r"#define (\w+) .*"),
}


@dataclasses.dataclass
class Declaration:
    kind: str
    name: str
    code: str
    comment: str

    def bare(self) -> str:
        """On one line, without comments."""
        return " ".join(COMMENT.sub("", self.code).removeprefix("BURGH_API").split())

    def body(self) -> str:
        return self.bare().partition("{")[2].rpartition("}")[0]


@dataclasses.dataclass
class Section:
    title: str
    comment: str
    declarations: list[Declaration]


def prose(comment: str) -> str:
    """A line for each paragraph, with an empty one between."""
    paragraphs = re.sub(r"\n *\*", "\n", comment).split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip())


def read(text: str) -> tuple[str, list[Section]]:
    """The opening comment, and the sections."""
    sections: list[Section] = []
    at, end = text.index("/* ----"), text.rindex("#ifdef __cplusplus")
    comment = ""
    while (at := end - len(text[at:end].lstrip())) < end:
        if match := SECTION.match(text, at):
            sections.append(Section(match[1], prose(match[2]), []))
        elif match := COMMENT.match(text, at):
            comment = prose(f"{comment}\n\n{match[1]}")
        else:
            for kind, shape in SHAPES.items():
                if match := shape.match(text, at):
                    sections[-1].declarations.append(Declaration(kind, match[1], match[0], comment))
                    comment = ""
                    break
            else:
                line = text.count("\n", 0, at) + 1
                raise ValueError(f"include/burgh/burgh.h:{line}: scripts/c_header.py knows no declaration of this shape")
        at = match.end()
    return prose(text[2:text.index("*/")]), sections


def without_names(signature: str) -> str:
    """`int (*)(void* user, int n)` gives `int (*)(void*, int)`."""
    return re.sub(r"(?<=[\w*]) \w+(?=[,)])", "", signature)


def fields(struct: Declaration) -> list[tuple[str, str]]:
    """Each one's name and type."""
    found = []
    for member in filter(None, map(str.strip, struct.body().split(";"))):
        if pointer := re.search(r"\(\*(\w+)\)", member):
            found.append((pointer[1], without_names(member.replace(pointer[0], "(*)"))))
        else:
            first, *others = member.split(", ")
            of_type, name = first.rsplit(" ", 1)
            found += [(each, of_type) for each in (name, *others)]
    return found
