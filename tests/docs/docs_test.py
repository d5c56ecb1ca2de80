"""Runs every fenced block of the manual. README.md, beside this file, says how to write one that can be run."""

import configparser
import dataclasses
import itertools
import os
import re
import subprocess
import unittest

import givens
import links
import programs
import replies
import shown
import town_files
import tutorial
import unrun
from blocks import ROOT, Block, all_blocks, pages, path_of
from claims import claim_on, claimed, shell_commands
from desk import BUILD, Desk

LEVELS = ROOT.parent / "shared/data/levels"
EVERYTHING = os.environ.get("BURGH_TEST_DOCS") == "all"


def new_desk(test):
    desk = Desk(test)
    desk.run("burgh new mytown")
    return desk


def follow_page(test, blocks, slow=False):
    blocks = list(blocks)
    desk = Desk(test) if any("burgh new mytown" in block.text for block in blocks) else new_desk(test)
    if blocks[0].page == "linking.md":
        programs.install(desk)
        desk.run("cp examples/hello.c .")
    for block in blocks:
        givens.prepare(desk, block)
        if claim_on(block) == "actor":
            desk.write("actors/Saltmere/Old Tom.json", block.text)
        elif claim_on(block) == "cmake":
            programs.configure(desk, block)
        else:
            desk.follow(block, slow)
    desk.stop_serving()


class Manual(unittest.TestCase):
    def test_a_test_claims_every_block(self):
        self.assertEqual([str(block) for block in claimed(None)], [])

    def test_what_is_not_run_is_parsed(self):
        script = "\n".join(block.text for block in claimed("shell", "tutorial") if block.language == "sh")
        self.assertEqual(subprocess.run(["bash", "-n"], input=script, text=True, capture_output=True).stderr, "")
        for block in claimed("unrun"):
            if block.language == "ini":
                configparser.ConfigParser().read_string(block.text)

    def test_no_reason_outlives_its_snippet(self):
        commands = [text for _, text in shell_commands()]
        self.assertEqual([pattern for pattern in unrun.COMMANDS | unrun.SLOW
                          if not any(re.match(pattern, text) for text in commands)], [])
        self.assertEqual({(block.page, block.language) for block in claimed("unrun")}, set(unrun.BLOCKS))

    def test_links_and_anchors_resolve(self):
        others = [path for pattern in ("examples/*/*.md", "editors/*/*.md", "bindings/*/*.md") for path in ROOT.glob(pattern)]
        self.assertEqual([link for path in [*map(path_of, pages()), *others] for link in links.broken_links(path)], [])

    def test_the_readme_lists_every_page_and_a_page_shows_every_picture(self):
        listed = {file for _, file, _ in links.links_of(path_of("README.md"))}
        self.assertEqual(set((ROOT / "docs").glob("*.md")) - listed, set())
        linked = {file for page in pages() for _, file, _ in links.links_of(path_of(page))}
        self.assertEqual(set((ROOT / "docs").iterdir()) - linked, set())

    def test_it_names_every_command_and_option_and_no_other(self):
        manual = "\n".join(path_of(page).read_text(encoding="utf-8") for page in pages())
        page = subprocess.run([BUILD / "bin/burgh", "man"], text=True, capture_output=True, check=True).stdout.replace("\\-", "-")
        real = set(re.findall(r"--[a-z][a-z-]*", page))
        self.assertEqual(real - set(re.findall(r"--[a-z][a-z-]*", manual)) - {"--output", "--stdio", "--version"}, set())
        shown_with_burgh = " ".join(re.findall(r"(?:`|^|\$ )burgh [^`\n&|#]*", manual, re.MULTILINE))
        self.assertEqual(set(re.findall(r"--[a-z][a-z-]*", shown_with_burgh)) - real, set())
        usage = subprocess.run([BUILD / "bin/burgh", "--help"], text=True, capture_output=True, check=True).stdout
        for command in re.findall(r"(?m)^  ([a-z]+) ", usage):
            self.assertRegex(path_of("commands.md").read_text(encoding="utf-8"), rf"`burgh {command}\b")


class Tutorial(unittest.TestCase):
    def test_from_top_to_bottom(self):
        tutorial.follow(Desk(self))


class Commands(unittest.TestCase):
    def test_each_page_from_top_to_bottom(self):
        for page, blocks in itertools.groupby(claimed("shell", "actor", "cmake"), lambda block: block.page):
            with self.subTest(page):
                follow_page(self, blocks)


class TownFiles(unittest.TestCase):
    def test_burgh_reads_each_without_a_fault(self):
        desk = new_desk(self)
        for block in claimed("town"):
            with self.subTest(str(block)):
                town_files.check(desk, block)


class Replies(unittest.TestCase):
    def test_each_is_what_a_command_or_the_server_gives(self):
        for block in claimed("reply"):
            with self.subTest(str(block)):
                desk = new_desk(self)
                givens.prepare(desk, block)
                (replies.check_socket if "socket" in block.notes else replies.check_like)(desk, block)


class Programs(unittest.TestCase):
    def test_cpp(self):
        programs.run_cpp(new_desk(self), claimed("cpp"))

    def test_c(self):
        programs.run_c(Desk(self), claimed("c"))

    def test_typescript(self):
        programs.run_typescript(new_desk(self), claimed("typescript"))


class WrongSnippets(unittest.TestCase):
    """The tests above fail when they should."""

    def test_in_a_town(self):
        desk = new_desk(self)
        for language, text in [("yaml", "place: nowhere\n"), ("yaml", "walker: {radius: 1}\n"), ("yaml", "colour: red\n"),
                               ("talk", "- Hello.\n  do: dance\n"), ("gate", "if: rain and\n"), ("map", "type octile\n"),
                               ("transcript", "/talk odile\nOdile Garrow: Go away.\n")]:
            with self.subTest(text), self.assertRaises(AssertionError):
                town_files.check(desk, Block("README.md", 1, language, text, {}))

    def test_in_a_shell(self):
        desk = new_desk(self)
        for language, text in [("sh", "burgh where mytown --at 9\n"), ("sh", "date\n"), ("sh", "curl localhost:8080/no\n"),
                               ("sh", 'curl localhost:8080/healthz    # {"status": "fine"}\n'),
                               ("console", "$ burgh check mytown\n...\n1 error, 0 warnings\n")]:
            with self.subTest(text), self.assertRaises(AssertionError):
                desk.follow(Block("README.md", 1, language, text, {}))

    def test_in_json_links_and_claims(self):
        self.assertFalse(shown.has_shape({"id": "a", "at": [1]}, [{"id": "a", "at": ["1"]}, {"id": "a"}]))
        desk = Desk(self)
        desk.write("page.md", "# A `b`\n[1](#a-b) [2](#a) [3](gone.md) `[4](code)`\n")
        self.assertEqual(len(links.broken_links(desk.folder / "page.md")), 2)
        for language in ("", "json", "python"):
            self.assertIsNone(claim_on(dataclasses.replace(all_blocks("README.md")[0], language=language)))


@unittest.skipUnless(EVERYTHING, "set BURGH_TEST_DOCS=all")
class SlowCommands(unittest.TestCase):
    def test_their_pages_from_top_to_bottom(self):
        for page in sorted({block.page for block, text in shell_commands() if unrun.reason(text, unrun.SLOW)}):
            with self.subTest(page):
                follow_page(self, (block for block in claimed("shell", "actor", "cmake") if block.page == page), slow=True)


@unittest.skipUnless(EVERYTHING and LEVELS.is_dir(), "set BURGH_TEST_DOCS=all, with levels in ../shared/data")
class RealLevels(unittest.TestCase):
    def test_the_tutorial_works_on_other_peoples_levels(self):
        for file, piece, near in [("obj/dungeon.obj", 0, ""), ("obj/nav_test.obj", 0, ""), ("gltf/living_room.glb", 0, ""),
                                  ("gltf/town_model.gltf", 0, "--near 0,0 --radius 50"), ("tiled/tmw/maps/001-1.tmx", 0, ""),
                                  ("tiled/tuxemon/maps/taba_town.tmx", 0, ""), ("tiled/ville/tilemap.json", 1, ""),
                                  ("grid/Berlin_0_256.map", 0, "--near 128,128 --radius 50")]:
            with self.subTest(file):
                desk = Desk(self)
                tutorial.follow(desk, {"file": str(LEVELS / file)}, piece, near)
                desk.stop_serving()
