import json
import pathlib
import subprocess
import unittest
import zipfile

EXTENSION = pathlib.Path(__file__).resolve().parents[2] / "editors/vscode"


def run_script(test, name):
    done = subprocess.run(["npm", "run", name], cwd=EXTENSION, capture_output=True, text=True)
    test.assertEqual(done.returncode, 0, done.stdout + done.stderr)


class Grammar(unittest.TestCase):
    def test_the_grammar_and_the_types(self):
        run_script(self, "test")


class Package(unittest.TestCase):
    def test_it_holds_all_that_its_manifest_names(self):
        if not (EXTENSION / "node_modules/@vscode/vsce").exists():
            self.skipTest("the packager is large; run `npm ci` in editors/vscode to have it")
        run_script(self, "package")
        with zipfile.ZipFile(EXTENSION / "dist/burgh.vsix") as package:
            manifest = json.loads(package.read("extension/package.json"))
            parts = manifest["contributes"]
            for name in (manifest["main"], parts["grammars"][0]["path"], parts["languages"][0]["configuration"]):
                self.assertIn("extension/" + name.removeprefix("./"), package.namelist())
