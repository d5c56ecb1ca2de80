from support import BUILD, ROOT, TownTest


class Examples(TownTest):
    def test_the_hello_programs_run(self):
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertIn("Odile is at bakery (4.0, 10.0)", self.run_program(BUILD / "examples/hello_c", "town.burgh").stdout)
        self.assertRegex(self.run_program(BUILD / "examples/hello_cpp", "town.burgh").stdout, r"At 9:00 in Testing, \d+ of 2")
        for program in ["hello_c", "hello_cpp"]:
            self.assertIn("nothing.burgh", self.run_program(BUILD / "examples" / program, "nothing.burgh", status=1).stderr)


class Install(TownTest):
    def test_a_game_builds_against_the_installed_library(self):
        prefix = self.folder / "prefix"
        self.run_program("cmake", "--install", BUILD, "--prefix", prefix)
        self.assertEqual(sorted(file.name for file in prefix.glob("include/burgh/*")), ["burgh.h", "burgh.hpp"])
        self.run_program("cmake", "-G", "Ninja", "-S", ROOT / "examples", "-B", "game", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.run_program("cmake", "--build", "game")
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertIn("Odile is at bakery", self.run_program(self.folder / "game/hello_c", "town.burgh").stdout)
