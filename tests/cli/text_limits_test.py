"""Past a limit on a town's text, the refusal is clear, and needs little memory or time."""

import os
import resource
import subprocess
import unittest

from support import BUILD, TownTest, strict_json

MEMORY_BYTES = 1 << 30
CPU_S = 30
IS_SANITIZED = any(name in (BUILD / "bin/burgh").read_bytes() for name in (b"__asan_init", b"__tsan_init"))
slow = unittest.skipUnless(os.environ.get("BURGH_TEST_LIMITS"), "set BURGH_TEST_LIMITS=1 to try the largest limits")


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_S, CPU_S))
    if not IS_SANITIZED:  # A sanitizer reserves terabytes of addresses.
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def schedule(entries):
    return "[" + ", ".join(f"{{at: '{at // 3600}:{at // 60 % 60:02}:{at % 60:02}'}}" for at in range(entries)) + "]"


class TextLimits(TownTest):
    def check(self, status=1):
        done = subprocess.run([BUILD / "bin/burgh", "check", "town", "--json"], cwd=self.folder, capture_output=True,
                              preexec_fn=cap, timeout=240)
        self.assertEqual(done.returncode, status, done.stdout[:500] + done.stderr)
        return strict_json(done.stdout)["diagnostics"]

    def assert_refused(self, *causes):
        """Each is the end of a path, and words of its message."""
        errors = [each for each in self.check() if each["severity"] == "error"]
        for file, words in causes:
            self.assertTrue(any(each["file"].endswith(file) and words in each["message"] for each in errors), (file, errors[:9]))

    def test_files_and_folders(self):
        for name in ("npcs/huge.yaml", "talk/huge.talk"):
            self.write(f"town/{name}", "")
            os.truncate(self.folder / "town" / name, 1 << 32)
        os.mkfifo(self.folder / "town/npcs/pipe.yaml")
        (self.folder / "town/talk/zero.talk").symlink_to("/dev/zero")
        (self.folder / "town/npcs/loop.yaml").symlink_to("loop.yaml")
        self.write("town/npcs/" + "d/" * 40 + "a.yaml", "place: bakery")
        self.assert_refused(("huge.yaml", "the most is 64 MiB"), ("huge.talk", "the most is 64 MiB"), ("pipe.yaml", "a pipe"),
                            ("zero.talk", "a device"), ("loop.yaml", "symbolic links"), ("/d", "more than 32 deep"))

    def test_nesting_and_aliases(self):
        self.write("town/npcs/deep.yaml", "[" * 65 + "]" * 65)
        self.write("town/npcs/aliases.yaml", "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)))
        self.assert_refused(("deep.yaml", "more than 64 deep"), ("aliases.yaml", "aliases"))

    def test_residents(self):
        self.write("town/npcs/many.yaml", "[{id: a, count: 4000000, place: bakery}, {id: b, count: 4000000, place: bakery}]")
        self.assert_refused(("many.yaml", "at most 5000000 residents"))

    def test_one_characters_entries(self):
        self.write("town/npcs/busy.yaml", f"place: bakery\ncycle: [&day {schedule(100)}{', *day' * 100}]")
        self.assert_refused(("busy.yaml", "at most 10000 entries"))

    def test_a_towns_entries(self):
        self.write("town/npcs/busy.yaml", f"place: bakery\ncycle: [&day {schedule(100)}{', *day' * 99}]")
        self.write("town/npcs/more.yaml", "".join(f"- {{id: p{n}, like: busy}}\n" for n in range(500)))
        self.assert_refused(("more.yaml", "at most 5000000 entries"))

    def test_talk(self):
        self.write("town/talk/line.talk", "== a\n- " + "a" * 16_383)
        self.write("town/talk/beat.talk", "== a\n- a\n" + f"  {'a' * 999}\n" * 17)
        self.write("town/talk/answers.talk", "== a\n" + "- a\n" * 5001)
        self.write("town/talk/wide.talk", "include: " + ", ".join(f"part{n}" for n in range(257)))
        for n in range(257):
            self.write(f"town/talk/part{n}.talk", "")
        for n in range(34):
            self.write(f"town/talk/step{n}.talk", f"include: step{n + 1}" if n < 33 else "")
        self.assert_refused(("line.talk", "line has more than 16384"), ("beat.talk", "beat has more than 16384"),
                            ("answers.talk", "at most 5000 answers"), ("wide.talk", "more than 256 others"), (".talk", "32 files deep"))

    def test_includes_at_their_limit_however_they_branch(self):
        for n in range(33):
            self.write(f"town/talk/part{n}.talk", "".join(f"include: part{later}\n" for later in range(n + 1, 33)))
        self.assertEqual(self.check(0), [])

    def test_a_translation(self):
        self.write("town/lang/de.po", 'msgid "a"\nmsgstr ""\n' + f'"{"a" * 1000}"\n' * 66)
        self.assert_refused(("de.po", "more than 65536 bytes"))

    @slow
    def test_faults(self):
        self.write("town/talk/prose.talk", "Once upon a time.\n" * 3_000_000)
        found = self.check()
        self.assertEqual(len(found), 10_001)
        self.assertIn("no more are listed", found[-1]["message"])

    @slow
    def test_brackets(self):
        self.write("town/npcs/open.yaml", "[" * 60_000_000)
        self.assert_refused(("open.yaml", "more than 1000000 commas"))

    @slow
    def test_number_of_files(self):
        for n in range(200_000):
            os.mknod(self.folder / f"town/npcs/{n}.yaml")
        self.assert_refused(("npcs", "more than 200000 files"))
