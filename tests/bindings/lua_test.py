import os
import shutil
import unittest

from hosts import HERE, SCRATCH, add_command, blocks_of, day_in_c, follow, installed, library, needs, pack, run

SETTING_UP, PLAYING = blocks_of("lua.md", "sh")


def luajit(script: str) -> str:
    folder = installed() / "share/burgh/bindings/lua"
    return run("luajit", HERE / script, pack(), LUA_PATH=f"{folder}/?.lua;{folder}/?/init.lua", BURGH_LIBRARY=library())


class Lua(unittest.TestCase):
    def test_the_day_agrees_with_c(self):
        self.assertEqual(luajit("day.lua"), day_in_c())

    def test_misuse_is_an_error(self):
        self.assertEqual(luajit("checks.lua"), "passed\n")

    def test_a_log_that_comes_too_late_is_refused(self):
        script = SCRATCH / "late.lua"
        script.write_text('local burgh = require("burgh") burgh.open(arg[1]) print(pcall(burgh.set_log, print))')
        self.assertRegex(luajit(script), "^false.*before any pack is opened")

    def test_the_page_works_from_an_installation(self):
        (SCRATCH / "page").mkdir()
        (SCRATCH / "page/hello.lua").write_text("".join(block.text for block in blocks_of("lua.md", "lua")), encoding="utf-8")
        self.assertRegex(follow(SETTING_UP, cwd=SCRATCH / "page").stdout,
                         r'(?s)ok\topened the town "Thistledown"\n7.5\t4.5\tdwell\t.*Turnips for spring.*\nout_of_reach\t.*\nCome closer.\n$')


class Love(unittest.TestCase):
    @needs("BURGH_TEST_LOVE")
    def test_the_example_talks_to_someone(self):
        (SCRATCH / "love").mkdir()
        (SCRATCH / "love/hello.lua").touch()
        add_command("love", 'cat "$PLAYER" >>"$1/main.lua" && unset LUA_PATH && exec xvfb-run -a timeout 60 "$LOVE" "$1"')
        shown = follow(SETTING_UP, PLAYING, cwd=SCRATCH / "love", PLAYER=HERE / "play_love.lua",
                       XDG_DATA_HOME=SCRATCH / "home", LOVE=shutil.which(os.environ["BURGH_TEST_LOVE"])).stdout
        self.assertIn("Cornflowers, mostly.", shown)
