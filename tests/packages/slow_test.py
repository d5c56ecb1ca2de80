"""These compile Burgh again or install its packages, so they run only when asked to. Those that clone see only commits."""

import os
import re
import shutil
import unittest

from installing import BUILD, CMAKE_ARGS, JOBS, ROOT, PackageTest, slow

GAME = """\
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C)
include(FetchContent)
FetchContent_Declare(burgh GIT_REPOSITORY %s GIT_TAG %s)
FetchContent_MakeAvailable(burgh)
add_executable(game hello.c)
target_link_libraries(game PRIVATE burgh::burgh)
"""


@slow
class FetchContent(PackageTest):
    def test_a_game_fetches_the_runtime_and_runs_a_pack(self):
        commit = self.run_long("git", "rev-parse", "HEAD", cwd=ROOT).strip()
        self.write("game/CMakeLists.txt", GAME % (ROOT.as_uri(), commit))
        shutil.copy(ROOT / "examples/hello.c", self.folder / "game")
        self.run_long("cmake", "-G", "Ninja", "-S", "game", "-B", "built")
        self.assertNotIn(f"{ROOT}/src", (self.folder / "built/build.ninja").read_text())
        self.assertNotRegex(self.run_long("cmake", "--build", "built", "-j", JOBS), "src/(authoring|cli|server)|warning")
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertIn("Odile is at bakery", self.run_program("built/game", "town.burgh").stdout)


@slow
class Clone(PackageTest):
    def test_what_a_clone_installs_works_once_the_clone_has_gone(self):
        # Beside the build, where ccache knows the paths.
        clone = BUILD / "packages/clone"
        shutil.rmtree(clone, ignore_errors=True)
        self.run_long("git", "clone", ROOT.as_uri(), clone)
        if CMAKE_ARGS:
            self.run_long("npm", "ci", "--ignore-scripts", cwd=clone / "studio")
            self.run_long("cmake", "--preset", "default", *CMAKE_ARGS, cwd=clone)
        self.run_long(clone / "dev", "build")
        self.run_long("cmake", "--install", clone / "build", "--prefix", self.folder / "prefix")
        shutil.rmtree(clone)
        self.check_first_steps(self.folder / "prefix/bin/burgh")


@slow
@unittest.skipUnless(os.environ.get("BURGH_TEST_DEBIAN"), "set BURGH_TEST_DEBIAN to a folder that debootstrap has filled")
class Debian(PackageTest):
    """In a copy of a bare system, from which neither the checkout nor this machine's libraries can be reached."""

    def test_the_tarball_and_the_deb(self):
        package = ("env", "-u", "DEBFULLNAME", "DEBEMAIL=A Packager <packager@example.org>", ROOT / "scripts/package.sh")
        self.run_long(*package, BUILD, "dist")
        (deb,), (tarball,) = self.folder.glob("dist/*.deb"), self.folder.glob("dist/*.tar.gz")
        self.assertEqual(self.run_long("dpkg-deb", "--field", deb, "Maintainer"), "A Packager <packager@example.org>\n")
        system = self.folder / "system"
        self.run_long("cp", "-a", os.environ["BURGH_TEST_DEBIAN"], system)
        inside = ("chroot", system, "env", "-C", "/srv", "DEBIAN_FRONTEND=noninteractive", "LC_ALL=C", "TMPDIR=/tmp")
        install = (*inside, "apt-get", "install", "-y", "--no-install-recommends")

        # A player installs nothing: the game ships the tarball's libraries.
        self.run_long("tar", "-C", system / "opt", "--strip-components=1", "-xf", tarball)
        game = system / "srv/game"
        game.mkdir()
        for library in system.glob("opt/lib/*.so.*"):
            shutil.copy(library, game)
        self.run_long("cc", system / "opt/share/burgh/examples/hello.c", f"-I{system}/opt/include", f"-L{system}/opt/lib",
                      "-lburgh", "-Wl,-rpath,$ORIGIN", "-o", game / "hello")
        self.burgh("build", "town", "-o", game / "town.burgh")
        self.assertEqual(list(system.glob("usr/lib/*/libutf8proc*")), [])
        # The loader reads $ORIGIN from /proc, which this system lacks.
        self.assertIn("Odile is at bakery", self.run_long(*inside, "LD_ORIGIN_PATH=/srv/game", "game/hello", "game/town.burgh"))

        self.run_long(*inside, "apt-get", "update")
        self.run_long(*install, "libcurl4")
        self.check_first_steps(*inside, "LD_ORIGIN_PATH=/opt/bin", "/opt/bin/burgh")
        self.run_long(*inside, "apt-get", "autoremove", "--purge", "-y", "libcurl4")
        self.run_long(*inside, "rm", "-r", "/opt", "mytown")

        shutil.copy(deb, system / "tmp")
        self.run_long(*install, f"/tmp/{deb.name}")
        self.check_first_steps(*inside, "burgh")
        for town in ["farm", "saltmere"]:
            self.run_long(*inside, "burgh", "check", f"/usr/share/burgh/examples/{town}")
        self.run_long(*inside, "find", "game", "-name", "*.so.*", "-delete")
        self.assertIn("Odile Garrow", self.run_long(*inside, "game/hello", "mytown.burgh"))
        self.run_long(*install, "luajit")
        script = 'print(require("burgh").open("mytown.burgh"):describe_resident("odile").name)'
        self.assertEqual(self.run_long(*inside, "luajit", "-e", script), "Odile Garrow\n")


@slow
class Clang(PackageTest):
    def test_it_gives_the_golden_hashes(self):
        tree = BUILD / "packages/clang"
        self.run_long("cmake", "--preset", "check", "-B", tree, "-DCMAKE_CXX_COMPILER=clang++-22", "-DCMAKE_C_COMPILER=clang-22",
                      "-DBURGH_BUILD_SERVER=OFF", "-DBURGH_BUILD_BENCHMARKS=OFF", "-DBURGH_WARNINGS_AS_ERRORS=OFF",
                      *CMAKE_ARGS, cwd=ROOT)
        self.run_long("cmake", "--build", tree, "-j", JOBS, "--target", "burgh_shared", "plan_test", "live_test")
        for program, tests, count in [("plan_test", "Golden.*", 2), ("live_test", "Crowd.ResultsDependOn*", 1)]:
            printed = self.run_long(tree / "tests/bin" / program, f"--gtest_filter={tests}")
            self.assertGreaterEqual(printed.count("[       OK ]"), count)


@slow
class MinGW(PackageTest):
    """Debian has no utf8proc or libstemmer for Windows, so import libraries are made from the symbols of Linux's."""

    TOOLS = "x86_64-w64-mingw32-"
    GAME = f"""\
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C CXX)
foreach(name utf8proc::utf8proc Snowball::stemmer tl::expected)
  add_library(${{name}} INTERFACE IMPORTED)
  target_include_directories(${{name}} INTERFACE ${{PROJECT_SOURCE_DIR}}/include)
endforeach()
target_link_libraries(utf8proc::utf8proc INTERFACE ${{PROJECT_SOURCE_DIR}}/utf8proc.a)
target_link_libraries(Snowball::stemmer INTERFACE ${{PROJECT_SOURCE_DIR}}/stemmer.a)
add_subdirectory("{ROOT}" burgh)
foreach(kind shared static)
  add_executable(${{kind}} "{ROOT}/examples/hello.c")
  target_link_libraries(${{kind}} PRIVATE burgh::${{kind}})
endforeach()
"""

    def test_the_runtime_links_for_windows(self):
        self.write("game/CMakeLists.txt", self.GAME)
        (self.folder / "game/include").mkdir()
        for header in ["utf8proc.h", "libstemmer.h", "tl"]:
            (self.folder / "game/include" / header).symlink_to(f"/usr/include/{header}")
        for name in ["utf8proc", "stemmer"]:
            library = self.run_long("cc", f"-print-file-name=lib{name}.so").strip()
            self.write(f"{name}.def", "EXPORTS\n" + self.run_long("nm", "-D", "--defined-only", "--format=just-symbols",
                                                                  "--without-symbol-versions", library))
            self.run_long(f"{self.TOOLS}dlltool", "-d", f"{name}.def", "-D", f"{name}.dll", "-l", f"game/{name}.a")
        self.run_long("cmake", "-G", "Ninja", "-S", "game", "-B", "built", "-DCMAKE_SYSTEM_NAME=Windows",
                      f"-DCMAKE_C_COMPILER={self.TOOLS}gcc-posix", f"-DCMAKE_CXX_COMPILER={self.TOOLS}g++-posix",
                      "-DBURGH_WARNINGS_AS_ERRORS=ON")
        self.run_long("cmake", "--build", "built", "-j", JOBS)

        headers = self.run_long(f"{self.TOOLS}objdump", "-p", "built/burgh/libburgh.dll")
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)\.dll", headers)) - {"libwinpthread-1"},
                         {"KERNEL32", "msvcrt", "libgcc_s_seh-1", "libstdc++-6", "utf8proc", "stemmer"})
        exported = re.findall(r"\] (\S+)", headers.partition("[Ordinal/Name Pointer] Table")[2].partition("\n\n")[0])
        self.assertCountEqual(exported, re.findall(r"^function (\w+)", (ROOT / "tests/packages/abi.txt").read_text(), re.M))
        for kind in ["shared", "static"]:
            self.assertEqual("DLL Name: libburgh.dll" in self.run_long(f"{self.TOOLS}objdump", "-p", f"built/{kind}.exe"),
                             kind == "shared")
