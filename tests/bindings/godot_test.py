import functools
import json
import os
import pathlib
import re
import shutil
import subprocess
import unittest

from hosts import BURGH, HERE, ROOT, SCRATCH, day_in_c, installed, needs, pack, run, run_fully

GODOT = os.environ.get("BURGH_TEST_GODOT", "")
HOME = {f"XDG_{kind}_HOME": SCRATCH / "home" for kind in ("DATA", "CONFIG", "CACHE")}


@functools.cache
def built() -> pathlib.Path:
    folder = SCRATCH / "godot-build"
    run("cmake", "-S", ROOT / "bindings/godot", "-B", folder, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={installed()}",
        f"-DGODOT={GODOT}", f"-DBURGH_PROGRAM={BURGH}", "-DCMAKE_CXX_FLAGS=-Wall -Wshadow -Werror")
    run("cmake", "--build", folder, **HOME)
    return folder


def imported(project: pathlib.Path) -> pathlib.Path:
    """The editor finds the classes."""
    # A headless Godot that finds any extension for the first time crashes as it quits, so it is told beforehand.
    (project / ".godot").mkdir(exist_ok=True)
    (project / ".godot/extension_list.cfg").write_text("res://addons/burgh/burgh.gdextension\n")
    done = run_fully(GODOT, "--headless", "--path", project, "--import", **HOME)
    if "SCRIPT ERROR" in done.stderr:
        raise AssertionError(done.stderr)
    return project


@functools.cache
def project() -> pathlib.Path:
    folder = shutil.copytree(HERE / "godot", SCRATCH / "project")
    shutil.copytree(built() / "addons", folder / "addons")
    shutil.copy(pack(), folder)
    return imported(folder)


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
        self.assertEqual(self.passes("nodes.gd"), ["BurghTown: these bytes are not from save_state"])

    def test_scenes_become_maps(self):
        self.assertEqual(self.passes("maps.gd"), [])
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


@needs("BURGH_TEST_GODOT")
class GodotDemos(unittest.TestCase):
    def test_each_shows_its_people_and_talks(self):
        run("cmake", "--build", built(), "--target", "demos")
        # Pictures need a display.
        host = ["xvfb-run", "-a", GODOT] if os.environ.get("BURGH_TEST_PICTURES") else [GODOT, "--headless"]
        for town in ("farm", "saltmere"):
            with self.subTest(town):
                done = run_fully(*host, "--audio-driver", "Dummy", "--fixed-fps", 20, "--quit-after", 200, "--path",
                                 imported(built() / "demos" / town), "--script", HERE / "play_demo.gd", **HOME)
                self.assertNotIn("ERROR", done.stderr)
                self.assertRegex(done.stdout, r"[1-9]\d* people, talking to \w+\nmap [1-9], rain 0")
