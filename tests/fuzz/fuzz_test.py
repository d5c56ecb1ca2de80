"""A short run of each fuzzer from a fixed seed, and every input that has shown a fault."""

import os
import pathlib
import tempfile
import unittest

import fuzz

PROGRAM = pathlib.Path(os.environ["BURGH_BUILD"]) / "tests/bin/burgh_fuzz"
MUTANTS = {"gates": 2000, "levels": 400, "pack": 300, "po": 300, "requests": 200, "save": 300, "talk": 50, "town": 15}


class Fuzzers(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_mutants_of_the_seeds(self):
        for name in fuzz.NAMES:
            with self.subTest(name):
                # Where nothing is instrumented, libFuzzer would find no seed worth keeping.
                run = fuzz.fuzz(PROGRAM, name, self.folder / name, "-seed=1", "-keep_seed=1", f"-runs={MUTANTS[name]}")
                self.assertFalse(run.failed, run.log)
                self.assertEqual(run.inputs, MUTANTS[name], run.log)
                self.assertLess(len(os.listdir(self.folder / name / "seeds")), MUTANTS[name] * 0.6)

    def test_regressions(self):
        for kept in sorted((fuzz.HERE / "regressions").iterdir()):
            with self.subTest(kept.name):
                inputs = sorted(map(str, kept.iterdir()))
                run = fuzz.run(PROGRAM, kept.name, self.folder, "--replay", *inputs)
                self.assertFalse(run.failed, run.log)
                self.assertEqual(run.log.count("\nExecuted "), len(inputs), run.log)
