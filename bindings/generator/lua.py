"""The declarations for LuaJIT's FFI, and the tables from which convert.lua works."""

from collections.abc import Iterator

from header import Header, Member, short, short_values


def described(members: list[Member]) -> Iterator[str]:
    for member in members:
        keys = [f'{key} = "{value}"' for key in ("name", "shape", "type", "count") if (value := getattr(member, key))]
        if member.type and member.stored != member.type:
            keys.append(f'stored = "{member.stored}"')
        yield f"  {{{', '.join(keys + ['out = true'] * member.out)}}},"


def api(header: Header) -> Iterator[str]:
    yield f"local api = {{revision = {header.revision}, enums = {{}}, structs = {{}}, methods = {{}}}}"
    yield f"api.declarations = [[\n{header.declarations}\n]]"
    for name, values in header.enums.items():
        pairs = ", ".join(f'[{value}] = "{key}"' for key, value in short_values(values).items())
        yield f"api.enums.{name} = {{{pairs}}}"
    for struct in header.structs.values():
        default = header.default_of(struct.name)
        marks = " handle = true," * struct.is_handle + " span = true," * struct.is_span
        yield f"api.structs.{struct.name} = {{{marks}" + f' default = "{default}",' * bool(default)
        yield from described(struct.members)
        yield "}"
    for method in header.methods:
        yield f"api.methods.{short(method.name)} = {{"
        yield from described(method.members)
        yield "}"
    yield "return api"
