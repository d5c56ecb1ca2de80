import os
import re
import shlex
import shutil
import subprocess
import unittest

from installing import BUILD, ROOT, PackageTest

# It has no version, language standard or build type of its own, and speaks only C.
PARENT = """\
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C)
function(write_settings file)
  get_cmake_property(names VARIABLES)
  foreach(name IN LISTS names)
    if(name MATCHES "^(CMAKE|BUILD)_" AND NOT name MATCHES "^CMAKE_(CURRENT|MATCH)_")
      file(APPEND ${CMAKE_BINARY_DIR}/${file} "${name}=${${name}}\\n")
    endif()
  endforeach()
endfunction()
write_settings(before.txt)
add_subdirectory("%s" burgh)
write_settings(after.txt)
add_executable(game hello.c)
target_link_libraries(game PRIVATE burgh::burgh)
"""
STATIC = """\
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C)
find_package(burgh 0.1 REQUIRED COMPONENTS static)
add_subdirectory("%s" examples)
add_executable(game "%s/hello.c")
target_link_libraries(game PRIVATE burgh::static)
"""


class Install(PackageTest):
    def test_an_installation_works_wherever_it_is_moved(self):
        self.run_program("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "prefix")
        examples = prefix / "share/burgh/examples"
        self.assertEqual(sorted(file.name for file in prefix.glob("include/burgh/*")), ["burgh.h", "burgh.hpp"])
        for name in ["burgh/schemas/town.schema.json", "burgh/archetypes/shopkeeper.talk", "burgh/examples/farm/town.yaml",
                     "burgh/bindings/godot/demos/farm/main.tscn", "burgh/bindings/csharp/Example/Program.cs",
                     "burgh/bindings/lua/love/main.lua", "burgh/examples/saltmere/town.yaml",
                     "doc/burgh/docs/c-api.md", "man/man1/burgh.1", "doc/burgh/copyright",
                     "bash-completion/completions/burgh", "zsh/site-functions/_burgh", "fish/vendor_completions.d/burgh.fish"]:
            self.assertGreater((prefix / "share" / name).stat().st_size, 0)
        for file in [*prefix.glob("lib*/cmake/burgh/*"), *prefix.glob("lib*/pkgconfig/*")]:
            self.assertNotIn(str(ROOT), file.read_text(), file)
        self.check_first_steps(prefix / "bin/burgh")

        self.write("game/CMakeLists.txt", STATIC % (examples, examples))
        # As Debian's /lib leads to /usr/lib.
        (self.folder / "lib").symlink_to(prefix / "lib")
        self.run_program("cmake", "-G", "Ninja", "-S", "game", "-B", "built", f"-DCMAKE_PREFIX_PATH={self.folder}")
        self.run_program("cmake", "--build", "built")
        self.assertIn("At 9:00", self.run_program("built/examples/hello_cpp", "mytown.burgh").stdout)

        search = ("env", "PKG_CONFIG_PATH=prefix/lib/pkgconfig", "pkg-config", "--cflags", "--libs", "burgh")
        self.run_program("cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", examples / "hello.c", "-o", "by_pc",
                         *shlex.split(self.run_program(*search).stdout), "-Wl,-rpath,$ORIGIN/prefix/lib")
        static = self.run_program(*search, "--static").stdout.replace("-lburgh", "-l:libburgh.a")
        self.run_program("cc", examples / "hello.c", "-o", "by_static_pc", *shlex.split(static))
        for program, is_shared in [("built/examples/hello_c", True), ("./by_pc", True), ("built/game", False),
                                   ("./by_static_pc", False)]:
            self.assertIn("Odile Garrow is at bakery", self.run_program(program, "mytown.burgh").stdout)
            self.assertEqual("libburgh.so.0" in self.run_program("readelf", "-d", program).stdout, is_shared, program)


class Subproject(PackageTest):
    def test_it_adds_the_runtime_alone_and_changes_no_setting(self):
        self.write("game/CMakeLists.txt", PARENT % ROOT)
        shutil.copy(ROOT / "examples/hello.c", self.folder / "game")
        self.run_program("cmake", "-G", "Ninja", "-S", "game", "-B", "built")
        before, after = (set((self.folder / f"built/{name}.txt").read_text().splitlines()) for name in ["before", "after"])
        self.assertEqual(before - after, set())
        # Finding a C++ compiler and threads leaves its results in the cache.
        found = r"CMAKE_(CXX_(COMPILER|FLAGS)\w*|HAVE_\w+|EXPORT_COMPILE_COMMANDS)="
        self.assertEqual([line for line in after - before if not re.match(found, line)], [])

        commands = self.run_program("ninja", "-C", "built", "-t", "commands").stdout.splitlines()
        self.assertEqual({part for line in commands for part in re.findall(r" -c \S*?\b(src/\w+)", line)}, {"src/runtime"})
        own = next(line for line in commands if "-o CMakeFiles/game.dir/hello.c.o" in line)
        self.assertEqual(re.findall(r" (-[A-Za-z]\S*)", own.replace('"', "")), [f"-I{ROOT}/include", "-MD", "-MT", "-MF", "-o", "-c"])
        self.assertRegex(commands[-1], r" -o game .*libburgh\.a .*c\+\+")
        self.run_program("cmake", "--install", "built", "--prefix", "nothing")
        self.assertFalse((self.folder / "nothing").exists())


class Manual(PackageTest):
    def test_the_page_has_every_command_and_no_fault(self):
        self.write("burgh.1", self.burgh("man").stdout)
        shown = self.run_program("env", "MANWIDTH=120", "LC_ALL=C", "man", "--warnings", "-l", "burgh.1")
        self.assertEqual(shown.stderr, "")
        commands = re.findall(r"^  (\w+)  ", self.burgh("--help").stdout, re.M)
        self.assertIn("serve", commands)
        for words in [*commands, "opensim shift DIR --region NAME --npc NAME", "build TOWN -o FILE", "where TOWN [NPC]"]:
            self.assertIn(f"\n   burgh {words}", shown.stdout)

    def test_bash_completes_commands_and_their_own_options(self):
        self.write("burgh.bash", self.burgh("completion", "bash").stdout)
        script = 'source burgh.bash; COMP_WORDS=(burgh "$@"); COMP_CWORD=$#; _burgh; echo "${COMPREPLY[*]}"'
        for words, offered in [(["wh"], "where why"), (["opensim", "i"], "install import"), (["talk", "t", "--pla"], "--player"),
                               (["new", "--"], "--help"), (["opensim", "shift", "--reg"], "--region"), (["new", "wh"], "")]:
            self.assertEqual(self.run_program("bash", "-c", script, "-", *words).stdout.strip(), offered)
        self.assertIn("bash, zsh or fish", self.burgh("completion", "csh", status=2).stderr)


@unittest.skipUnless(shutil.which("zsh") and shutil.which("fish"), "install zsh and fish")
class Shells(PackageTest):
    CASES = [("burgh gene", "generate"), ("burgh opensim ros", "roster"), ("burgh talk town --pla", "--player"),
             ("burgh where tow", "town/")]

    def test_fish(self):
        self.write("burgh.fish", self.burgh("completion", "fish").stdout)
        for typed, offered in self.CASES:
            printed = self.run_program("env", f"HOME={self.folder}", "fish", "-c", f"source burgh.fish; complete -C '{typed}'")
            self.assertEqual((printed.stdout.split()[0], printed.stderr), (offered, ""))

    def test_zsh(self):
        self.write("functions/_burgh", self.burgh("completion", "zsh").stdout)
        self.write(".zshrc", 'fpath=($HOME/functions $fpath); autoload compinit; compinit -u -D\n'
                             'burgh() { print -r -- "burgh $*" >>typed }\n')
        # It completes only at a terminal.
        keys = "".join(f"{typed}\t\n" for typed, _ in self.CASES) + "exit\n"
        subprocess.run(["script", "-qc", "zsh -d -i", os.devnull], cwd=self.folder, input=keys.encode(), check=True,
                       capture_output=True, timeout=120, env={**os.environ, "HOME": str(self.folder), "ZDOTDIR": str(self.folder)})
        self.assertEqual([line.split()[-1] for line in (self.folder / "typed").read_text().splitlines()],
                         [offered.rstrip("/") for _, offered in self.CASES])
