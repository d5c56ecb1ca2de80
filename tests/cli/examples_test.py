from support import BUILD, TownTest


class Examples(TownTest):
    def test_the_hello_programs_run(self):
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertIn("Odile is at bakery (4.0, 10.0)", self.run_program(BUILD / "examples/hello_c", "town.burgh").stdout)
        self.assertRegex(self.run_program(BUILD / "examples/hello_cpp", "town.burgh").stdout, r"At 9:00 in Testing, \d+ of 2")
        for program in ["hello_c", "hello_cpp"]:
            self.assertIn("nothing.burgh", self.run_program(BUILD / "examples" / program, "nothing.burgh", status=1).stderr)
