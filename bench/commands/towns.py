"""Writes the towns and the actors that the commands are measured on."""

import json
import pathlib
import random

SPEAKERS = 25


def made_up_words(count: int) -> list[str]:
    """Eight letters each, so that typos are looked for, and the same on every run."""
    chance = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(4))] = None
    return list(words)


def write(path: pathlib.Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_talkers(folder: pathlib.Path, topics: int) -> None:
    """Each topic has two keywords, a test phrase and a link to the next. Every fourth sets a flag that the next reads."""
    write(folder / "town.yaml", "level: {size_m: [60, 40]}\n")
    write(folder / "npcs/all.yaml", "".join(f"- {{id: talker{n}, place: [{5 + 2 * n}, 20]}}\n" for n in range(SPEAKERS)))
    words = made_up_words(2 * topics)
    each = topics // SPEAKERS
    for speaker in range(SPEAKERS):
        own = words[2 * each * speaker:2 * each * (speaker + 1)]
        text = f"== @hello\n- Ask me of [{own[0]}].\n"
        for n in range(each):
            text += (f"\n== {own[2 * n]}, {own[2 * n + 1]}\ntest: tell me of {own[2 * n + 1]}\n"
                     f"- That is a long story, and it begins with [{own[(2 * n + 2) % len(own)]}].\n")
            if n % 4 == 0:
                text += f"  do: set heard_{own[2 * n]}\n"
            if n % 4 == 1:
                text += f"- You know the rest of {own[2 * n]} already.\n  if: heard_{own[2 * n - 2]}\n"
        write(folder / f"talk/talker{speaker}.talk", text)


def write_actors(folder: pathlib.Path, count: int) -> None:
    """Each has two friends, and a day of two walks and a sleep."""
    for n in range(count):
        here, there = f"<{10 + n % 200},{10 + n // 200},22>", f"<{10 + n % 200},{40 + n // 200},22>"
        entries = [{"start": "06:00", "type": "work", "pos": here, "actions": [f"goto|{there}"]},
                   {"start": "14:00", "type": "rest", "pos": there, "actions": [f"goto|{here}"]},
                   {"start": "22:00", "type": "sleep", "pos": here}]
        friends = [f"Actor N{(n + step) % count}" for step in (1, -1)]
        write(folder / f"Isle/Actor N{n}.json", json.dumps({"frs": friends, "cycle": [{"entries": entries}]}))
