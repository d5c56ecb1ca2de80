"""Reads burgh.h into what the bindings are made from.

The header keeps to a few habits, and they say what a pointer means: see `members_of`. One that fits none is an error.
"""

import dataclasses
import re

SCALARS = ("bool", "uint8_t", "int32_t", "uint32_t", "int64_t", "uint64_t", "size_t", "float", "double")


@dataclasses.dataclass
class Declaration:
    """A field or a parameter, as C has it."""
    type: str
    name: str
    comment: str = ""

    @property
    def base(self) -> str:
        return re.sub(r"\bconst\b|[* ]", "", self.type)


@dataclasses.dataclass
class Member:
    """A field or a parameter, as a script has it: a pointer and its count are one member."""
    name: str
    shape: str  # value, optional, list, bytes, text, fill, own_size, game_value or hidden
    type: str = ""  # A scalar, "string", or the name of an enum or a struct.
    count: str = ""  # The name of the declaration that counts it.
    stored: str = ""  # The C type of one element: an enum may be kept in a byte.
    out: bool = False


@dataclasses.dataclass
class Struct:
    name: str
    fields: list[Declaration]
    members: list[Member]

    @property
    def is_handle(self) -> bool:
        return [field.name for field in self.fields] == ["slot", "generation"]

    @property
    def is_span(self) -> bool:
        """Whether it marks bytes of the `text` of the struct that lists it."""
        return [field.name for field in self.fields[:2]] == ["start", "end"]


@dataclasses.dataclass
class Function:
    name: str
    result: str
    parameters: list[Declaration]
    members: list[Member]  # Only for a method, and without its world.

    @property
    def is_method(self) -> bool:
        return bool(self.parameters) and self.parameters[0].type == "burgh_world" and self.name != "burgh_destroy_world"


@dataclasses.dataclass
class Header:
    declarations: str  # The C, without comments or the preprocessor.
    enums: dict[str, dict[str, int]]
    structs: dict[str, Struct]
    functions: list[Function]
    revision: int

    @property
    def methods(self) -> list[Function]:
        return [function for function in self.functions if function.is_method]

    def reached(self, out: bool) -> list[Struct]:
        """The structs that methods give, or those that they take, in the header's order."""
        names = {member.type for method in self.methods for member in method.members if member.out == out}
        for struct in reversed(self.structs.values()):
            if struct.name in names:
                names.update(member.type for member in struct.members)
        return [struct for struct in self.structs.values() if struct.name in names]

    def default_of(self, struct: str) -> str:
        """The function that writes a struct's defaults, or nothing if they are zeros."""
        return next((f.name for f in self.functions if f.name == f"burgh_init_{short(struct)}"), "")


def short(name: str) -> str:
    return name.removeprefix("burgh_").removeprefix("BURGH_")


def short_values(values: dict[str, int]) -> dict[str, int]:
    """An enum's values in lower case, without the words that all but OK begin with."""
    words = [name.split("_") for name in values if name != "BURGH_OK"]
    shared = 0
    while all(len(parts) > shared + 1 and parts[shared] == words[0][shared] for parts in words):
        shared += 1
    prefix = "_".join(words[0][:shared]) + "_"
    return {short(name.removeprefix(prefix)).lower(): value for name, value in values.items()}


def needed(pattern: str, text: str) -> re.Match[str]:
    if match := re.search(pattern, text):
        return match
    raise ValueError(f"burgh.h: nothing is like {pattern} in `{text[:60]}`")


def declarations_of(text: str, comment: str = "") -> list[Declaration]:
    if callback := re.fullmatch(r".+?\(\*(\w+)\)\(.*\)", text):
        return [Declaration("void*", callback[1])]
    first, *others = text.split(",")
    kind, name = needed(r"(.+?) ?\b(\w+)$", first.strip()).groups()
    return [Declaration(kind, each.strip(), comment) for each in (name, *others)]


def members_of(owner: str, declared: list[Declaration], known: Header, is_call: bool) -> list[Member]:
    members: list[Member] = []
    rest = list(declared)
    while rest:
        one = rest.pop(0)
        stars = one.type.count("*") - (one.base == "char")
        kind = "string" if one.base == "char" else one.base
        if kind == "uint8_t":
            kind = next((word for word in re.findall(r"burgh_\w+", one.comment) if word in known.enums), kind)
        out = is_call and (stars == 2 or one.type == "const char**" or (stars == 1 and "const" not in one.type))
        stars -= out
        member = Member(one.name, "value", kind, "", "const char*" if kind == "string" else one.base, out)
        counted = rest and rest[0].type == ("size_t*" if out else "size_t")
        if not is_call and not members and (one.type, one.name) == ("size_t", "size"):
            member.shape = "own_size"
        elif not is_call and (one.type == "void*" or kind == "burgh_context" or kind not in (
                "string", "void", *SCALARS, *known.enums, *known.structs)):
            member.shape, member.type = "game_value" if one.name == "game_value" else "hidden", ""
        elif counted and rest[0].name == "size" and kind in ("void", "string"):
            member.shape, member.type, member.count = "bytes" if kind == "void" else "text", "", rest.pop(0).name
        elif kind not in ("string", *SCALARS, *known.enums, *known.structs) or stars not in (0, 1):
            raise ValueError(f"burgh.h: {owner}: no binding knows what to make of `{one.type} {one.name}`")
        elif counted and stars == 1 and rest[0].name.endswith("count"):
            member.shape, member.count = "list", rest.pop(0).name
        elif stars == 1:
            member.shape = "optional"
        elif out and members and "count" in (members[-1].name, members[-1].count) and not members[-1].out:
            member.shape, member.count = "fill", "count"
        members.append(member)
    if sum(member.out for member in members) > 1 or any(member.out for member in members[:-1]):
        raise ValueError(f"burgh.h: {owner}: a binding gives one result, from the last parameter")
    return members


def read(text: str) -> Header:
    body = text[text.index('extern "C" {') + 12:text.rindex("#ifdef __cplusplus")]
    body = re.sub(r"(?m)^#.*$", "", body)
    body = re.sub(r"(?ms)^static inline .*?^\}", "", body)
    plain = re.sub(r"(?s)/\*.*?\*/", "", body)
    lines = [line.rstrip().replace("BURGH_API ", "") for line in plain.splitlines() if line.strip()]
    header = Header("\n".join(lines), {}, {}, [], int(needed(r"#define BURGH_REVISION (\d+)", text)[1]))
    for name, values in re.findall(r"(?s)typedef enum (\w+) \{(.*?)\}", plain):
        # A value in hexadecimal only fixes the type's size.
        header.enums[name] = {key: int(value) for key, value in re.findall(r"(\w+) = (\d+)\b", values)}
    # Only a comment after a field, on its own line, is kept.
    marked = re.sub(r"(?s)(; +)?/\*(.*?)\*/", lambda m: ";`" + re.sub(r"\W", " ", m[2]) + "`" if m[1] else "", body)
    for name, inside in re.findall(r"(?s)typedef struct (\w+) \{(.*?)\}", marked):
        fields = [field for written, comment in re.findall(r"([^;`]+);(?:`(.*?)`)?", inside)
                  for field in declarations_of(" ".join(written.split()), comment)]
        header.structs[name] = Struct(name, fields, members_of(name, fields, header, False))
    for result, name, inside in re.findall(r"(?s)BURGH_API (.+?)\s*\b(burgh_\w+)\((.*?)\);", plain):
        written = [] if inside == "void" else re.split(r",(?![^(]*\))", " ".join(inside.split()))
        function = Function(name, result, [declarations_of(each.strip())[0] for each in written], [])
        if function.is_method:
            function.members = members_of(name, function.parameters[1:], header, True)
        header.functions.append(function)
    return header
