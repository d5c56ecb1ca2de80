import os
import shutil
import unittest

from hosts import HERE, ROOT, SCRATCH, day_in_c, library, needs, pack, run


def luajit(script: str) -> str:
    return run("luajit", HERE / script, pack(), LUA_PATH=f"{ROOT}/bindings/lua/?.lua;{ROOT}/bindings/lua/?/init.lua",
               BURGH_LIBRARY=library())


class Lua(unittest.TestCase):
    def test_the_day_agrees_with_c(self):
        self.assertEqual(luajit("day.lua"), day_in_c())

    def test_misuse_is_an_error(self):
        self.assertEqual(luajit("checks.lua"), "passed\n")


class Love(unittest.TestCase):
    @needs("BURGH_TEST_LOVE")
    def test_the_example_talks_to_someone(self):
        game = shutil.copytree(ROOT / "bindings/lua/love", SCRATCH / "game")
        shutil.copytree(ROOT / "bindings/lua/burgh", game / "burgh")
        shutil.copytree(ROOT / "examples/farm/maps", game / "maps")
        shutil.copy(pack(ROOT / "examples/farm"), game)
        with open(game / "main.lua", "a", encoding="utf-8") as main:
            main.write((HERE / "play_love.lua").read_text(encoding="utf-8"))
        shown = run("xvfb-run", "-a", os.environ["BURGH_TEST_LOVE"], game, BURGH_LIBRARY=library(), XDG_DATA_HOME=SCRATCH)
        self.assertIn("Cornflowers, mostly.", shown)
