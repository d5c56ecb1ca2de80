"""Draws docs/scale.svg from the benchmark's figures: `./dev bench scale --json | python3 bench/scale/plot.py`."""

import json
import math
import pathlib
import sys

PICTURE = pathlib.Path(__file__).resolve().parents[2] / "docs/scale.svg"
LINES = {"cold": ("Everyone's position, from cold", "#8a8578"), "bodies": ("A body for everyone", "#c8503c"),
         "poses": ("Everyone's position", "#2f6fb0"), "near": ("Bodies near one player", "#2e8548")}
TIMES = ["0.1 µs", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s", "100 s"]
LEAST_MS, LEAST_PEOPLE, DECADES = 1e-4, 100, 4
LEFT, TOP, WIDTH, HEIGHT = 64, 34, 480, 342


def x_of(people: float) -> float:
    return round(LEFT + WIDTH * math.log10(people / LEAST_PEOPLE) / DECADES, 1)


def y_of(ms: float) -> float:
    return round(TOP + HEIGHT * (1 - math.log10(ms / LEAST_MS) / (len(TIMES) - 1)), 1)


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#333") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def duration(ms: float) -> str:
    value, unit = (ms / 1000, "s") if ms >= 1000 else (ms, "ms") if ms >= 1 else (ms * 1000, "µs")
    return f"{float(f'{value:.2g}'):g} {unit}"


def axes() -> list[str]:
    parts = [text(8, 18, "Processor time for one frame"), text(LEFT + WIDTH / 2, TOP + HEIGHT + 38, "Residents", "middle")]
    for decade, label in enumerate(TIMES):
        y = y_of(LEAST_MS * 10**decade)
        parts += [f'<path d="M{LEFT} {y}h{WIDTH}" stroke="#e4e4e4"/>', text(LEFT - 8, y + 4, label, "end")]
    for people in (LEAST_PEOPLE * 10**decade for decade in range(DECADES + 1)):
        x = x_of(people)
        parts += [f'<path d="M{x} {TOP}v{HEIGHT}" stroke="#e4e4e4"/>', text(x, TOP + HEIGHT + 18, f"{people:,}", "middle")]
    y = y_of(1000 / 60)
    return [*parts, f'<path d="M{LEFT} {y}h{WIDTH}" stroke="#333" stroke-dasharray="5 4"/>', text(LEFT + 6, y - 6, "60 Hz")]


def line(points: list[tuple[int, float]], label: str, colour: str) -> list[str]:
    dots = [(x_of(people), y_of(ms)) for people, ms in points]
    corners = " ".join(f"{x},{y}" for x, y in dots)
    people, ms = points[-1]
    words = f"{label}: {duration(ms)}" + ("" if dots[-1][0] == LEFT + WIDTH else f" at {people:,}")
    return [f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="2"/>',
            *(f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in dots),
            text(LEFT + WIDTH + 9, dots[-1][1] + 4, words, colour=colour)]


def main() -> None:
    last = ""
    for last in sys.stdin:
        print(last, end="", flush=True)
    if not last.startswith("{"):
        sys.exit("plot.py: the input does not end with figures; pipe `./dev bench scale --json` to it")
    figures: dict[str, float] = json.loads(last)
    parts = ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 810 424" font-family="sans-serif" font-size="12">',
             '<rect width="810" height="424" fill="white"/>', *axes()]
    for name, (label, colour) in LINES.items():
        points = [(int(key.split("_")[-1]), ms) for key, ms in figures.items() if key.startswith(f"{name}_ms_")]
        parts += line(points, label, colour)
    PICTURE.write_text("\n".join([*parts, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
