"""Holds docs/diagnostics.md against the codes that the source reports."""

import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
CODE = r"[a-z]+(?:-[a-z0-9]+)+"


def source_of(folder):
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted((ROOT / folder).rglob("*.[ch]pp")))


def documented():
    """Each code's severities."""
    page = (ROOT / "docs/diagnostics.md").read_text(encoding="utf-8")
    codes = {}
    for names, severities in re.findall(r"^\| (`.*?) \| (.*?) \|", page, re.MULTILINE):
        for code in re.findall(CODE, names):
            codes.setdefault(code, set()).update(severities.split(" or "))
    return codes


class Diagnostics(unittest.TestCase):
    def setUp(self):
        self.authoring = source_of("src/authoring")
        self.reports = set(re.findall(rf'\b(error|warning)\(\s*"({CODE})"', self.authoring + source_of("src/cli")))

    def test_the_page_lists_exactly_the_codes_in_the_source(self):
        # Codes also pass through constants and arguments, so every string of their shape counts.
        codes = set(re.findall(rf'"({CODE})"', self.authoring)) | {code for _, code in self.reports}
        codes.remove("preserve-aspect-fit")  # Tiled's own word.
        for table, kind in re.findall(r'IdTable (\w+)[({]"(\w+)"', self.authoring):
            if re.search(rf"\b{table}\.find<|_ids\.find<{kind.title()}>", self.authoring):
                codes.add(f"unknown-{kind}")
        self.assertEqual(set(documented()), codes)

    def test_the_page_gives_their_severities(self):
        codes = documented()
        self.assertGreater(len(self.reports), 50)
        self.assertEqual([report for report in self.reports if report[0] not in codes.get(report[1], ())], [])


if __name__ == "__main__":
    unittest.main()
