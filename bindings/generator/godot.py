"""The tables from which the Godot extension converts values and registers methods. api.hpp declares their types."""

from collections.abc import Iterator

from header import SCALARS, Header, Member, short

OWN_KINDS = {"burgh_vec3": "kVector", "burgh_spot": "kSpot", "burgh_field": "kField", "burgh_pack": "kPack",
             "burgh_resident": "kResident"}


def constant(word: str) -> str:
    return "k" + word.removesuffix("_t").title().replace("_", "")


def described(header: Header, owner: str, member: Member) -> str:
    if member.type in OWN_KINDS:
        kind = OWN_KINDS[member.type]
    elif member.type in header.structs:
        kind = "kHandle" if header.structs[member.type].is_handle else "kStruct"
    elif member.type in header.enums:
        kind = "kUint8" if member.stored == "uint8_t" else "kInt32"
    else:
        kind = constant(member.type) if member.type in (*SCALARS, "string") else "kUint8"
    layout = f"&{member.type}_layout" if kind == "kStruct" else "nullptr"
    count = member.count and f"offsetof({owner}, {member.count})" or "0"
    if member.shape == "game_value":
        count = f"offsetof({owner}, user)"
    size = f"sizeof({member.stored})" if member.type else "1"
    last = max(header.enums[member.type].values()) if member.type in header.enums else -1
    return (f'{{"{member.name}", Shape::{constant(member.shape)}, Kind::{kind}, offsetof({owner}, {member.name}), '
            f'{count}, {size}, {layout}, {last}, {str(member.out).lower()}}},')


def layout(header: Header, name: str, members: list[Member], is_span: bool = False) -> Iterator[str]:
    yield f"const std::array<Member, {len(members)}> {name}_members{{{{"
    yield from (f"  {described(header, name, member)}" for member in members)
    yield "}};"
    default = header.default_of(name)
    start = f"[](void* value) {{ {default}(static_cast<{name}*>(value), sizeof({name})); }}" if default else "nullptr"
    yield f"const Layout {name}_layout{{{name}_members, sizeof({name}), {str(is_span).lower()}, {start}}};"


def api(header: Header) -> Iterator[str]:
    used = {struct.name for out in (False, True) for struct in header.reached(out)}
    for struct in header.structs.values():
        if struct.name in used and struct.name not in OWN_KINDS and not struct.is_handle:
            yield from layout(header, struct.name, struct.members, struct.is_span)
    rows = []
    for method in header.methods:
        # The arguments of a call are laid out as a struct, which also holds its result.
        call = f"{short(method.name)}_call"
        given = {name for m in method.members if m.out and m.shape != "fill" for name in (m.name, m.count)}
        fields = [f"{p.type[:-1] if p.name in given else p.type} {p.name};" for p in method.parameters[1:]]
        arguments = "".join(f", {'&' * (p.name in given)}call.{p.name}" for p in method.parameters[1:])
        yield f"struct {call} {{ {' '.join(fields)} }};"
        yield from layout(header, call, method.members)
        rows.append(f'  {{"{short(method.name)}", &{call}_layout, [](burgh_world world, void* data) {{ [[maybe_unused]] '
                    f"auto& call = *static_cast<{call}*>(data); return {method.name}(world{arguments}); }}}},")
    yield "const Method kMethods[] = {"
    yield from rows
    yield "};"
    yield "const Constant kConstants[] = {"
    for name, values in header.enums.items():
        yield from (f'  {{"{constant(short(name))[1:]}", "{short(key)}", {key}}},' for key in values if key != "BURGH_OK")
    yield "};"
