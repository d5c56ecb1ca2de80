import pathlib
import sys
import unittest

sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[2] / "scripts"))
import type_names


def within(scope, text):
    return f"namespace {scope}{' ' if scope else ''}{{\n{text}\n}}  // namespace {scope}\n"


class TypeNames(unittest.TestCase):
    def test_a_second_definition_is_a_fault(self):
        texts = {"a.hpp": within("burgh", "struct Trail {\n};"), "b.cpp": within("burgh", "\nclass Trail : Way {\n};")}
        self.assertEqual(type_names.faults(texts), ["b.cpp:3: error: burgh::Trail is also defined at a.hpp:2"])

    def test_other_scopes_and_declarations_are_not(self):
        texts = {"a.hpp": within("burgh", "struct Trail {\n  struct Trail {};\n};"),
                 "b.hpp": within("burgh::live", "struct Trail {};"),
                 "c.cpp": within("burgh", within("", "struct Trail {};") + "struct Trail;")}
        self.assertEqual(type_names.faults(texts), [])


if __name__ == "__main__":
    unittest.main()
