"""Holds what a page shows against what a program gave. In both text and JSON, `...` stands for what is left out."""

import json
import re


def text_fits(shown, printed):
    """Within a line `...` is any text, and by itself any lines. Spacing and blank lines do not count."""
    def tidy(text):
        return [" ".join(line.split()) for line in text.splitlines() if line.strip()]

    pattern = "".join("(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
                      for line in tidy(shown))
    return re.fullmatch(pattern, "".join(line + "\n" for line in tidy(printed))) is not None


def read_json(text):
    """Each of the values that follow each other in the text."""
    values, decoder = [], json.JSONDecoder()
    while text := text.lstrip():
        value, end = decoder.raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def json_fits(shown, printed):
    """The printed object has each member that is shown, with that value."""
    def fits(ours, theirs):
        if isinstance(ours, dict):
            return isinstance(theirs, dict) and all(key in theirs and fits(ours[key], theirs[key]) for key in ours)
        if isinstance(ours, str) and ours.endswith("..."):
            return theirs is not None and str(theirs).startswith(ours[:-3])
        return ours == theirs

    return fits(json.loads(re.sub(r": \.\.\.", ': "..."', re.sub(r", \.\.\.(?=[,}])", "", shown))), json.loads(printed))


def same_shape(shown, real):
    """They have the same keys, at every depth, and values of the same types. Any value may be null."""
    if isinstance(shown, dict):
        return isinstance(real, dict) and shown.keys() == real.keys() and all(same_shape(shown[k], real[k]) for k in shown)
    if isinstance(shown, list):
        return isinstance(real, list) and all(any(same_shape(ours, theirs) for theirs in real) for ours in shown)
    types = {type(shown), type(real)}
    return len(types) == 1 or type(None) in types or types == {int, float}


def has_shape(shown, real):
    """`real`, or a value somewhere in it, has the shape of the object `shown`."""
    inner = real.values() if isinstance(real, dict) else real if isinstance(real, list) else ()
    return same_shape(shown, real) or any(has_shape(shown, value) for value in inner)
