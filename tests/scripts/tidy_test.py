import pathlib
import shutil
import sys
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
import tidy


@unittest.skipUnless(shutil.which(tidy.PROGRAM), "there is no clang-tidy")
class Tidy(unittest.TestCase):
    def check(self, *texts):
        with tempfile.TemporaryDirectory() as folder:
            sources = [pathlib.Path(folder, f"{number}.cpp") for number in range(len(texts))]
            for source, text in zip(sources, texts):
                source.write_text(text)
            return "".join(tidy.check(ROOT, sources, ("-std=c++20",)))

    def test_a_finding_has_its_own_file_and_line(self):
        self.assertRegex(self.check("int a;\n\n", "\nint* b = 0;", "int c;"), r"/1\.cpp:2:10: error: use nullptr")

    def test_names_that_clash_are_no_fault_and_hide_none(self):
        self.assertEqual(self.check("static int a = 1;", "static int a = 2;"), "")
        self.assertIn("/1.cpp:2:", self.check("static int a = 1;", "static int a = 2;\nint* b = 0;"))

    def test_what_does_not_compile_alone_fails(self):
        self.assertIn("/1.cpp:1:", self.check("int a;", "nonsense b;"))


unittest.main()
