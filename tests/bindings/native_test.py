import re
import shutil
import subprocess
import sys
import unittest

from hosts import BUILD, HERE, ROOT, SCRATCH, day_in_c, library, pack, run

GENERATE = [sys.executable, ROOT / "bindings/generator/generate.py", "--check"]
HEADER = (ROOT / "include/burgh/burgh.h").read_text(encoding="utf-8")


def check_with(declaration: str) -> subprocess.CompletedProcess:
    end = HEADER.rindex("#ifdef __cplusplus")
    (SCRATCH / "burgh.h").write_text(HEADER[:end] + declaration + "\n" + HEADER[end:], encoding="utf-8")
    return subprocess.run([*GENERATE, "--header", SCRATCH / "burgh.h"], capture_output=True, text=True)


class Coverage(unittest.TestCase):
    def test_the_generated_files_follow_the_header(self):
        run(*GENERATE)

    def test_each_binding_has_each_exported_function(self):
        exported = set(re.findall(r" T (burgh_\w+)", run("nm", "--dynamic", library())))
        self.assertIn("burgh_step", exported)
        for files in ("lua/burgh/api.lua", "csharp/Runtime/Native.g.cs", "godot/native/*"):
            text = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "bindings").glob(files))
            self.assertEqual(exported - set(re.findall(r"(burgh_\w+)\(", text)), set(), files)

    def test_a_new_function_is_missed_in_each_binding(self):
        done = check_with("BURGH_API burgh_result burgh_ring(burgh_world world, int64_t time_ms);")
        self.assertEqual(done.returncode, 1)
        for name in ("api.lua", "World.g.cs", "api.inc"):
            self.assertIn(name, done.stderr)

    def test_a_pointer_of_no_known_habit_is_refused(self):
        done = check_with("BURGH_API burgh_result burgh_ring(burgh_world world, void* bell);")
        self.assertEqual(done.returncode, 1)
        self.assertIn("burgh_ring: no binding knows what to make of `void* bell`", done.stderr)


class Day(unittest.TestCase):
    def test_cpp_agrees_with_c(self):
        self.assertEqual(day_in_c().split()[::2], ["seek", "step", "talk", "save", "load"])
        self.assertEqual(len(set(day_in_c().split()[1::2])), 5)
        self.assertEqual(run(BUILD / "tests/bin/day_cpp", pack()), day_in_c())

    def test_the_hash_notices_the_answer_that_a_game_value_opens(self):
        town = shutil.copytree(HERE / "town", SCRATCH / "changed")
        script = town / "talk/odile.talk"
        script.write_text(script.read_text(encoding="utf-8").replace("heavy", "hefty"), encoding="utf-8")
        changed = run(BUILD / "tests/bin/day_c", pack(town)).splitlines()
        self.assertEqual([a == b for a, b in zip(changed, day_in_c().splitlines())], [True, True, False, False, False])
