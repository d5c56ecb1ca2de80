"""Draws docs/trails.svg: bodies at a door and at a cart. Run it from the root after `./dev build`."""

import collections
import json
import pathlib
import random
import subprocess
import tempfile

Box = tuple[float, float, float, float]
Trails = dict[str, list[tuple[float, float]]]

WIDTH_M, DEPTH_M, PIXELS_PER_M = 30, 14, 13
EASTWARD, WESTWARD, WALL, CART = "#2f6fb0", "#d0662a", "#5b5750", "#b08d57"


def people(count: int, north: float, south: float) -> str:
    """Half of them cross to the east at six o'clock, and half to the west."""
    chance = random.Random(1)
    lines = []
    for number in range(count):
        ends = [[round(chance.uniform(*side), 1), round(chance.uniform(north, south), 1)] for side in ((1, 10), (20, 29))]
        start, goal = ends[::-1] if number % 2 else ends
        lines.append(f'- {{id: p{number}, place: {start}, schedule: '
                     f'[{{leave: "06:00", place: {goal}}}, {{leave: "20:00", place: {start}}}]}}\n')
    return "".join(lines)


def simulate(walls: list[Box], carts: list[Box], npcs: str) -> Trails:
    boxes = ", ".join(f"{{min: [{w}, 0, {n}], max: [{e}, 3, {s}]}}" for w, n, e, s in walls)
    solids = [f"--solid={(w + e) / 2},{(n + s) / 2},{e - w},{s - n}" for w, n, e, s in carts]
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        (folder / "npcs").mkdir()
        (folder / "town.yaml").write_text(f"level: {{size_m: [{WIDTH_M}, {DEPTH_M}], boxes: [{boxes}]}}\n")
        (folder / "npcs/all.yaml").write_text(npcs)
        command = ["build/bin/burgh", "sim", name, "--day=0", "--time=06:00", "--for=75", "--every=250", "--json"]
        samples = subprocess.run(command + solids, check=True, capture_output=True).stdout
    trails: Trails = collections.defaultdict(list)
    for line in samples.splitlines():
        for npc in json.loads(line)["npcs"]:
            trails[npc["id"]].append((npc["position"][0], npc["position"][2]))
    return trails


def panel(left_m: float, walls: list[Box], carts: list[Box], npcs: str) -> list[str]:
    parts = [f'<g transform="translate({left_m})"><rect width="{WIDTH_M}" height="{DEPTH_M}" fill="#f4f0e6"/>']
    for colour, boxes in ((WALL, walls), (CART, carts)):
        parts += [f'<path d="M{w} {n}H{e}V{s}H{w}z" fill="{colour}"/>' for w, n, e, s in boxes]
    for trail in simulate(walls, carts, npcs).values():
        colour = EASTWARD if trail[0][0] < trail[-1][0] else WESTWARD
        points = " ".join(dict.fromkeys(f"{x:.1f},{z:.1f}" for x, z in trail))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width=".06" opacity=".7"/>')
        parts.append(f'<circle cx="{trail[-1][0]:.1f}" cy="{trail[-1][1]:.1f}" r=".3" fill="{colour}"/>')
    return [*parts, "</g>"]


def main() -> None:
    width_m = 2 * WIDTH_M + 1
    door = panel(0, [(14.8, 0, 15.2, 6.4), (14.8, 7.6, 15.2, 14)], [], people(40, 1, 13))
    street = panel(WIDTH_M + 1, [(0, 0, 30, 3), (0, 11, 30, 14)], [(13, 5.8, 17, 7.8)], people(20, 4, 10))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width_m * PIXELS_PER_M}" viewBox="0 0 {width_m} {DEPTH_M}">'
    pathlib.Path("docs/trails.svg").write_text("\n".join([head, *door, *street, "</svg>\n"]))


if __name__ == "__main__":
    main()
