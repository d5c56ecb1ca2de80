import pathlib
import sys
import unittest

sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[2] / "scripts"))
import includes

ALLOWED = [
    ("src/runtime/plan/a.cpp", '"runtime/nav/path.hpp"'),
    ("src/runtime/talk/match/a.cpp", "<utf8proc.h>"),
    ("src/runtime/nav/a.cpp", "<DetourNavMesh.h>"),
    ("src/authoring/bake/a.cpp", "<Recast.h>"),
    ("src/cli/a.cpp", '"authoring/town/compile.hpp"'),
    ("src/opensim/actors/a.cpp", '"authoring/source/diagnostics.hpp"'),
    ("bench/seek/a.cpp", "<DetourCrowd.h>"),
]
REFUSED = [
    ("src/runtime/core/a.hpp", '"runtime/pack/pack.hpp"'),
    ("src/runtime/core/a.hpp", '"../pack/pack.hpp"'),
    ("src/runtime/talk/match/a.cpp", '"runtime/plan/leg.hpp"'),
    ("src/runtime/world/a.cpp", "<authoring/town/compile.hpp>"),
    ("src/runtime/plan/a.cpp", "<recastnavigation/DetourNavMesh.h>"),
    ("src/runtime/plan/a.cpp", "<fmt/format.h>"),
    ("src/runtime/unlisted/a.cpp", '"runtime/core/vec.hpp"'),
    ("src/authoring/town/a.cpp", '"cli/command.hpp"'),
    ("src/authoring/town/a.cpp", '"opensim/actors/actor.hpp"'),
    ("src/opensim/shifts/a.cpp", '"server/http/routes.hpp"'),
    ("src/cli/a.cpp", "<DetourCrowd.h>"),
    ("include/burgh/burgh.hpp", '"runtime/core/vec.hpp"'),
]


class Includes(unittest.TestCase):
    def test_allows_what_points_the_right_way(self):
        for file, header in ALLOWED:
            self.assertEqual(includes.faults(file, f"#include {header}\n"), [])

    def test_names_the_line_of_what_does_not(self):
        for file, header in REFUSED:
            self.assertRegex("".join(includes.faults(file, f"\n# include {header}\n")), f"^{file}:2: error")

    def test_finds_folders_that_include_each_other(self):
        texts = {"src/server/http/a.cpp": '#include "server/http/a.hpp"\n#include "server/store/b.hpp"\n',
                 "src/server/store/b.hpp": '#include "server/keeper/deep/c.hpp"\n',
                 "tests/server/keeper/a.cpp": '#include "server/http/a.hpp"\n'}
        self.assertEqual(includes.circles(texts), [])
        texts["src/server/keeper/deep/c.hpp"] = '#include "server/http/a.hpp"\n'
        self.assertRegex("".join(includes.circles(texts)), "server/store -> server/keeper")


unittest.main()
