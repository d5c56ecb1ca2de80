"""Draws docs/free-time.svg: where forty free people are through a day. Run it from the root after `./dev build`."""

import collections
import json
import pathlib
import subprocess
import tempfile

TOWN = """level: {size_m: [80, 80]}
places:
  home: {at: [40, 40]}
  bench: {at: [52, 40], tags: [bench], slots: 8}
  doorstep: {at: [30, 34], tags: [doorstep], slots: 8}
  market: {at: [40, 56], tags: [market], slots: 8}
  well: {at: [46, 28], tags: [well], slots: 8}
  tavern: {at: [26, 50], tags: [tavern], slots: 8}
"""
BANDS = {"well": "#4c9bd6", "market": "#e0a030", "bench": "#5aa860", "doorstep": "#c8674f", "tavern": "#8e5fb0",
         "company": "#e58fb4", "standing": "#b9b3a6", "walking": "#ddd8cc", "home": "#44506b"}
ACTIVITIES = {"follow": "company", "idle": "standing", "travel": "walking"}
PEOPLE, DAYS, STEPS = 40, 8, 96
LEFT, TOP, WIDTH, HEIGHT = 36, 12, 600, 240


def burgh(*words: object) -> bytes:
    return subprocess.run(["build/bin/burgh", *map(str, words)], check=True, capture_output=True).stdout


def count(pack: pathlib.Path, step: int) -> dict[str, float]:
    """The mean number in each band at one time of day."""
    counts: dict[str, float] = collections.defaultdict(float)
    for day in range(DAYS):
        for npc in json.loads(burgh("where", pack, "--ms", (day * STEPS + step) * 1_440_000 // STEPS, "--json"))["npcs"]:
            counts[npc["place"] or ACTIVITIES[npc["activity"]]] += 1 / DAYS
    return counts


def point(step: int, people: float) -> str:
    return f"{LEFT + WIDTH * step / STEPS:.0f},{TOP + HEIGHT * (1 - people / PEOPLE):.0f}"


def draw(counts: list[dict[str, float]]) -> str:
    parts = ['<rect width="740" height="280" fill="white"/>']
    for number, (band, colour) in reversed(list(enumerate(BANDS.items()))):
        tops = [point(step, sum(each[name] for name in list(BANDS)[:number + 1])) for step, each in enumerate(counts)]
        parts.append(f'<polygon fill="{colour}" points="{point(0, 0)} {" ".join(tops)} {point(STEPS, 0)}"/>')
        y = TOP + HEIGHT - 14 - 20 * number
        parts.append(f'<rect x="650" y="{y}" width="12" height="12" fill="{colour}"/><text x="668" y="{y + 11}">{band}</text>')
    parts += [f'<text x="{LEFT + WIDTH * hour // 24}" y="270" text-anchor="middle">{hour:02}:00</text>' for hour in range(0, 25, 3)]
    parts += [f'<text x="30" y="{TOP + HEIGHT * (PEOPLE - n) // PEOPLE + 4}" text-anchor="end">{n}</text>' for n in range(0, 41, 10)]
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 280" font-family="sans-serif" font-size="12">'
    return "\n".join([head, *parts, "</svg>\n"])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        (folder / "npcs").mkdir()
        (folder / "town.yaml").write_text(TOWN)
        (folder / "npcs/idler.yaml").write_text(f"count: {PEOPLE}\nplace: home\nmovement: free\n")
        burgh("build", folder, "-o", folder / "town.burgh")
        counts = [count(folder / "town.burgh", step) for step in range(STEPS + 1)]
    pathlib.Path("docs/free-time.svg").write_text(draw(counts))


if __name__ == "__main__":
    main()
