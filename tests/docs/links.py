"""Finds the links of a page that lead nowhere."""

import collections
import functools
import re
import urllib.parse

from blocks import split


@functools.cache
def prose_of(path):
    return split(path.read_text(encoding="utf-8"), path.name)[1]


def anchors_of(path):
    """As GitHub makes them from headings."""
    seen, anchors = collections.Counter(), set()
    for line in prose_of(path):
        if heading := re.match(r"#+ (.*)", line):
            title = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", heading[1])
            name = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            anchors.add(f"{name}-{seen[name]}" if seen[name] else name)
            seen[name] += 1
    return anchors


def links_of(path):
    """The line, the file and the anchor of each link that stays in the repository."""
    for number, line in enumerate(prose_of(path), 1):
        for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", line)):
            if not re.match(r"\w+:", target):
                file, _, anchor = urllib.parse.unquote(target).partition("#")
                yield number, (path.parent / file).resolve() if file else path, anchor


def broken_links(path):
    anchors = functools.cache(anchors_of)
    return [f"{path}:{number}: {file.name}#{anchor}" for number, file, anchor in links_of(path)
            if not file.exists() or (anchor and anchor not in anchors(file))]
