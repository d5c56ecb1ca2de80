import functools
import json
import os
import pathlib
import re
import shutil
import subprocess
import unittest

from hosts import BURGH, HERE, ROOT, SCRATCH, add_command, blocks_of, day_in_c, follow, installed, needs, pack, run, run_fully

GODOT = os.environ.get("BURGH_TEST_GODOT", "")
HOME = {f"XDG_{kind}_HOME": SCRATCH / "home" for kind in ("DATA", "CONFIG", "CACHE")}
PAGE = SCRATCH / "page"
BUILDING, SHOWING_A_DEMO = blocks_of("godot.md", "sh")
PRESET = """\
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter="*.burgh"
exclude_filter=""
[preset.0.options]
custom_template/release="%s"
"""


@functools.cache
def built() -> pathlib.Path:
    # A game that the page starts must end by itself.
    add_command("godot", 'case $1 in --path) set -- --headless --quit-after 20 "$@" ;; esac; exec "$BURGH_TEST_GODOT" "$@"')
    shutil.copytree(HERE / "godot", PAGE / "mygame")
    follow(BUILDING, cwd=PAGE, CMAKE_GENERATOR="Ninja", CXXFLAGS="-Wall -Wshadow -Werror", **HOME)
    return PAGE / "build-godot"


@functools.cache
def project() -> pathlib.Path:
    """The page's game, with the tests' scripts and town, once the editor has found the classes."""
    built()
    folder = PAGE / "mygame"
    shutil.copy(pack(), folder / "test.burgh")
    (folder / "village.txt").write_text("".join(block.text for block in blocks_of("godot.md", "text")), encoding="utf-8")
    (folder / "village.gd").write_text("\n".join(["extends Node3D", *(block.text for block in blocks_of("godot.md", "gdscript"))]),
                                       encoding="utf-8")
    # A headless Godot that finds any extension for the first time crashes as it quits, so it is told beforehand.
    (folder / ".godot").mkdir()
    (folder / ".godot/extension_list.cfg").write_text("res://addons/burgh/burgh.gdextension\n")
    done = run_fully(GODOT, "--headless", "--path", folder, "--import", **HOME)
    if "SCRIPT ERROR" in done.stderr:
        raise AssertionError(done.stderr)
    return folder


def script(name: str) -> subprocess.CompletedProcess:
    return run_fully(GODOT, "--headless", "--no-header", "--fixed-fps", 20, "--quit-after", 5000, "--path", project(),
                     "--script", name, **HOME)


@needs("BURGH_TEST_GODOT")
class Godot(unittest.TestCase):
    def passes(self, name: str) -> list[str]:
        """Gives the errors that Godot printed."""
        done = script(name)
        self.assertEqual(done.stdout, "passed\n", done.stderr)
        return re.findall(r"(?m)^(?:\w+ )?(?:ERROR|WARNING): (.*)", done.stderr)

    def test_the_add_on_is_built_from_the_installation_and_holds_its_libraries(self):
        self.assertNotIn(f"{ROOT}/", (built() / "build.ninja").read_text())
        addon = built() / "addons/burgh"
        loaded = re.findall(rf"=> {re.escape(str(addon))}/(\S+)", run("ldd", addon / "bin/libburgh_godot.so"))
        self.assertEqual(len(loaded), 3)
        self.assertCountEqual(re.findall(r'"(\S+)": ""', (addon / "burgh.gdextension").read_text()), loaded)

    def test_the_pages_scene_and_script(self):
        done = script("manual.gd")
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r'^opened the town ".+"\npassed\n$')

    def test_the_day_agrees_with_c(self):
        done = script("day.gd")
        self.assertEqual((done.stdout, done.stderr), (day_in_c(), ""))

    def test_clang_tidy_passes_the_extension(self):
        joined = built() / "CMakeFiles/burgh_godot.dir/Unity/unity_0_cxx.cxx"
        run("clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", "--header-filter=/native/.*pp", joined, "--",
            "-std=c++20", "-isystem", built(), "-isystem", installed() / "include")

    def test_misuse_is_an_error(self):
        errors = self.passes("misuse.gd")
        self.assertEqual(len(errors), 2, errors)
        self.assertRegex(errors[0], "BurghWorld.where: .*nobody")
        self.assertEqual(errors[1], "BurghWorld.step: the world is not open")

    def test_the_nodes_and_the_window(self):
        self.assertEqual(self.passes("nodes.gd"), ["BurghTown: these bytes are not from save_state",
                                                   "BurghTown: a later release wrote this save"])

    def test_scenes_become_maps(self):
        self.assertRegex("\n".join(self.passes("maps.gd")), r"\ABurghMap: Endless has a shape that cannot be .*\Z")
        # Each scene has a wall from (-1, -10) to (1, 4), with a marker on either side of it.
        for name in ("3d", "2d"):
            with self.subTest(name):
                town = project() / name
                people = json.loads(run(BURGH, "where", town, "--json"))["npcs"]
                self.assertEqual([[round(each, 1) for each in one["position"][::2]] for one in people], [[-5, -3], [5, -3]])
                self.assertAlmostEqual(people[1]["yaw"], 1.5708, 2)
                self.assertIn(b"jetty", pack(town).read_bytes(), "a marker's group is a tag")
                way = json.loads(run(BURGH, "path", town, "--from=-5,-3", "--to=5,-3", "--json"))
                self.assertTrue(way["found"])
                self.assertAlmostEqual(max(point[2] for point in way["points"]), 4.4, delta=0.3)

        def way(start: str, end: str) -> float | None:
            found = json.loads(run(BURGH, "path", project() / "shapes", f"--from={start}", f"--to={end}", "--json"))
            return found["length_m"] if found["found"] else None

        self.assertTrue(way("0,0", "-1.8,-1.8") and way("0,0", "2.7,-1.7"), "the corners of a circle's and a capsule's boxes")
        self.assertEqual([way("0,0", "-5,-2"), way("0,0", "5,-2"), way("0,0", "-5,5")], [None] * 3, "inside them, and a room")
        self.assertAlmostEqual(way("-7,5", "-4,5"), 3, 1, "a room of segments is hollow")
        self.assertGreater(way("7,3", "3,7"), 10, "round a slanting segment")

    def test_each_demo_shows_its_people_and_talks(self):
        built()
        self.assertNotIn("ERROR", follow(SHOWING_A_DEMO, cwd=PAGE, **HOME).stderr)
        # Pictures need a display.
        host = ["xvfb-run", "-a", GODOT] if os.environ.get("BURGH_TEST_PICTURES") else [GODOT, "--headless"]
        for town in ("farm", "saltmere"):
            with self.subTest(town):
                done = run_fully(*host, "--audio-driver", "Dummy", "--fixed-fps", 20, "--quit-after", 200, "--path",
                                 built() / "demos" / town, "--script", HERE / "play_demo.gd", **HOME)
                self.assertNotIn("ERROR", done.stderr)
                self.assertRegex(done.stdout, r"[1-9]\d* people, talking to \w+\n[1-9]\d* captions, 0 covered\nmap [1-9], rain 0")


@needs("BURGH_TEST_GODOT")
@needs("BURGH_TEST_GODOT_TEMPLATE")
class ExportedGame(unittest.TestCase):
    def test_it_carries_its_libraries_and_talks(self):
        (project() / "export_presets.cfg").write_text(PRESET % os.environ["BURGH_TEST_GODOT_TEMPLATE"], encoding="utf-8")
        shipped = SCRATCH / "shipped"
        shipped.mkdir()
        run(GODOT, "--headless", "--path", project(), "--export-release", "Linux", shipped / "game", **HOME)
        self.assertEqual(run("ldd", shipped / "libburgh_godot.so").count(f"=> {shipped}/"), 3)
        done = run_fully(shipped / "game", "--headless", "--no-header", "--quit-after", 5, **HOME)
        self.assertEqual((done.stdout, done.stderr), ("Take two.\n", ""))


@unittest.skipUnless(GODOT and pathlib.Path(GODOT).with_name("usr").is_dir(), "BURGH_TEST_GODOT is not in an unpacked folder")
class UnpackedGodot(unittest.TestCase):
    def test_the_pages_script_starts_it(self):
        (SCRATCH / "usr").symlink_to(pathlib.Path(GODOT).with_name("usr"))
        for block in blocks_of("engines.md", "sh"):
            (SCRATCH / "godot").write_text(block.text, encoding="utf-8")
            self.assertRegex(run("sh", SCRATCH / "godot", "--version"), r"^4\.\d")
