import ctypes
import re

from installing import BUILD, TownTest

import abi
import api
import c_header

LIBRARY = BUILD / "lib/libburgh.so"


class Promise(TownTest):
    def test_the_list_and_the_reference_are_those_of_the_header(self):
        promised, present = api.PROMISED.read_text().splitlines(), abi.describe(api.HEADER)
        self.assertEqual(abi.breaks(promised, present), [], "games that are already built would break")
        self.assertTrue(promised[1:] == present, "burgh.h has grown: run ./dev api")
        self.assertTrue(api.REFERENCE.read_text() == api.reference(api.HEADER.read_text()), "run ./dev api")

    def test_the_shared_library_has_a_soname_and_exports_the_list_alone(self):
        exported = self.run_program("nm", "-D", "--defined-only", "--format=just-symbols", LIBRARY).stdout.split()
        self.assertEqual(sorted(exported), sorted(re.findall(r"^function (burgh_\w+)", api.PROMISED.read_text(), re.M)))
        dynamic = self.run_program("readelf", "-d", LIBRARY).stdout
        self.assertIn("soname: [libburgh.so.0]", dynamic)
        needed = set(re.findall(r"Shared library: \[lib([^.]+)", dynamic))
        self.assertEqual(needed - {"c", "m", "gcc_s"}, {"utf8proc", "stemmer"})

    def test_each_kind_of_break_is_caught_and_growth_is_not(self):
        header, promised = api.HEADER.read_text(), abi.describe(api.HEADER)

        def breaks(*edits: tuple[str, str]) -> str:
            text = header
            for old, new in edits:
                self.assertIn(old, text)
                text = text.replace(old, new)
            self.write("burgh.h", text)
            return "\n".join(abi.breaks(promised, abi.describe(self.folder / "burgh.h")))

        found = breaks(("burgh_drop_caches(", "burgh_drop_all("),
                       ("burgh_world world, bool on", "burgh_world world, int on"),
                       ("BURGH_DWELL = 2", "BURGH_DWELL = 7"),
                       ("float x, y, z;", "float y, x, z;"),
                       ("  float length_m;", "  int32_t length_m;"),
                       ("} burgh_pose;", "  bool more;\n} burgh_pose;"),
                       ("  float body_radius_m;", "  float body_radius_m;\n  float more;"),
                       ("} burgh_pose;", "} burgh_pose;\nBURGH_API void burgh_end(void);"),
                       ("const burgh_turn* turn, bool confirmed", "burgh_turn turn, bool confirmed"))
        for fault in ["burgh_drop_caches is gone", "burgh_switch_model was", "BURGH_DWELL was `2` and is `7`",
                      "burgh_vec3.x was", "burgh_path.length_m was", "burgh_pose.more is new in a struct that has no",
                      "burgh_observer_def.more lies within", "burgh_settle has a burgh_turn by value"]:
            self.assertIn(fault, found)
        self.assertEqual(breaks(("} burgh_turn;", "  int more;\n} burgh_turn;\nBURGH_API void burgh_more(int n);"),
                                ("bool confirmed", "bool agreed")), "")

        revised, longer = ("BURGH_REVISION 1", "BURGH_REVISION 2"), ("} burgh_body;", "  double more;\n} burgh_body;")
        self.assertIn("burgh_body.more is new", breaks(longer))
        self.assertEqual(breaks(revised, longer), "")
        self.assertIn("burgh_pose.more is new", breaks(revised, ("} burgh_pose;", "  bool more;\n} burgh_pose;")))

    def test_a_declaration_that_cannot_be_read_is_an_error(self):
        with self.assertRaisesRegex(ValueError, "burgh.h:3:"):
            c_header.read("/* A */\n/* ---- B ---- */\nextern int burgh_count;\n#ifdef __cplusplus")


class Hooks(TownTest):
    OK, ARGUMENT, NOT_FOUND, TOO_NEW, STATE, MEMORY = 0, 1, 3, 6, 8, 9

    def setUp(self):
        super().setUp()
        self.write("town/npcs/crowd.yaml", "- {id: roamer, count: 40, place: [9, 9], movement: {kind: wander, radius_m: 8}}")
        self.burgh("build", "town", "-o", "town.burgh")

    def play(self, kind: str, *words: str) -> tuple[dict[str, int], str]:
        printed = self.run_program(BUILD / f"tests/bin/hooks_{kind}", "town.burgh", *words).stdout
        return {name: int(number) for name, number in re.findall(r"^(\w+) (\d+)$", printed, re.M)}, printed

    def test_the_games_allocator_serves_the_calls_and_gets_everything_back(self):
        seen, printed = self.play("shared", "odile")
        self.assertIn('log 0 opened the town "Testing"\nreply Rye today.\nresult 0\n', printed)
        self.assertGreater(seen["bytes"], 100_000)
        self.assertLess(seen["from_malloc"], 4096)
        self.assertEqual((seen["releases"], seen["strangers"]), (seen["allocations"], 0))

    def test_running_out_of_memory_is_an_error_and_leaks_nothing(self):
        whole = self.play("shared", "odile")[0]["allocations"]
        for count in [*range(1, 12), *range(12, whole, whole // 25), whole]:
            seen, printed = self.play("shared", "odile", str(count))
            self.assertEqual((seen["result"], seen["releases"]), (self.MEMORY, seen["allocations"]), count)
            self.assertIn("log 9 out of memory", printed)

    def test_the_log_hears_of_a_failure(self):
        self.assertRegex(self.play("shared", "nobody")[1], rf'log {self.NOT_FOUND} .*"nobody"')

    def test_the_static_library_says_that_it_takes_no_allocator(self):
        seen, printed = self.play("static", "odile")
        self.assertEqual((seen["result"], seen["allocations"]), (self.STATE, 0))
        self.assertIn("operator new", printed)

    def test_a_wrong_definition_is_refused(self):
        library, context = ctypes.CDLL(str(LIBRARY)), ctypes.c_void_p()

        def create(*words: int, revision: int = 1) -> int:
            return library.burgh_create_context(revision, (ctypes.c_size_t * 8)(*words), ctypes.byref(context))

        for words in [(0,), (8,), (39,), (64,), (40, 1, 0), (40, 0, 1)]:
            self.assertEqual((create(*words), context.value), (self.ARGUMENT, None), words)
        self.assertEqual([create(40, revision=0), create(40, revision=2), context.value], [self.ARGUMENT, self.TOO_NEW, None])
        self.assertEqual(create(40), self.OK)
        library.burgh_destroy_context(context)
