import functools
import json
import os
import pathlib
import shutil
import sys
import unittest

from hosts import HERE, SCRATCH, add_command, blocks_of, day_in_c, follow, installed, needs, pack, run

DOTNET = os.environ.get("BURGH_TEST_DOTNET", "")
SETTINGS = {"NUGET_PACKAGES": SCRATCH / "nuget", "DOTNET_CLI_TELEMETRY_OPTOUT": 1, "DOTNET_NOLOGO": 1,
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": 1, "MSBUILDDISABLENODEREUSE": 1, "UseSharedCompilation": "false"}
PAGE = SCRATCH / "page"
PACKING, RUNNING_THE_EXAMPLE, ADDING = blocks_of("csharp.md", "sh")


@functools.cache
def packages() -> pathlib.Path:
    add_command("dotnet", 'exec "$BURGH_TEST_DOTNET" "$@"')
    (SCRATCH / "nuget.config").write_text("<configuration><packageSources><clear/></packageSources></configuration>")
    follow(PACKING, cwd=PAGE, **SETTINGS)
    return PAGE / "burgh-packages"


@functools.cache
def example() -> str:
    """It leaves farm.burgh."""
    packages()
    return follow(RUNNING_THE_EXAMPLE, cwd=PAGE, **SETTINGS).stdout


@functools.cache
def day_program() -> pathlib.Path:
    copy = shutil.copytree(HERE / "csharp", SCRATCH / "day")
    run(DOTNET, "build", "--source", packages(), "--output", copy / "out", "--configuration", "Release", cwd=copy, **SETTINGS)
    return copy / "out/Day.dll"


def day(*host: str, more: tuple[str, ...] = ()) -> str:
    # A netstandard program is given none of a package's native libraries.
    native = packages() / "org.burgh.runtime/Runtime/Plugins/Linux" / os.uname().machine
    return run(*host, day_program(), pack(), *more, LD_LIBRARY_PATH=native)


@needs("BURGH_TEST_DOTNET")
class Dotnet(unittest.TestCase):
    def test_the_day_agrees_with_c_and_misuse_is_an_exception(self):
        framework = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}
        day_program().with_suffix(".runtimeconfig.json").write_text(json.dumps(framework))
        self.assertEqual(day(DOTNET), day_in_c())
        self.assertEqual(day(DOTNET, more=("checks",)), "passed\n")

    def test_the_example_needs_only_the_package(self):
        self.assertIn("Marta is at (7.5, 0, 4.5)", example())
        self.assertIn("Turnips for spring", example())

    def test_the_pages_program_runs_in_a_new_project(self):
        example()
        follow(ADDING, cwd=PAGE, **SETTINGS)
        (PAGE / "game/Program.cs").write_text("".join(block.text for block in blocks_of("csharp.md", "csharp")), encoding="utf-8")
        self.assertRegex(run(DOTNET, "run", "--project", "game", cwd=PAGE, **SETTINGS),
                         r'(?s)^Ok: opened the town "Thistledown"\n.*Spawn.*marta is at \(7.5, 0, 4.5\)')


class Unity(unittest.TestCase):
    def test_the_package_has_every_library_and_a_guid_for_each_file(self):
        run(sys.executable, installed() / "share/burgh/bindings/csharp/package.py", "--unity-only", "unity")
        package = SCRATCH / "unity/org.burgh.runtime"
        self.assertEqual(json.loads((package / "package.json").read_text())["name"], package.name)
        assets = [path for path in package.rglob("*") if path.suffix != ".meta"]
        self.assertLessEqual({"World.g.cs", "Burgh.asmdef", "LICENSE.md"}, {path.name for path in assets})
        self.assertEqual(len({pathlib.Path(f"{path}.meta").read_text().splitlines()[1] for path in assets}), len(assets))
        library = next(package.rglob("libburgh.so"))
        for needed in ("libutf8proc", "libstemmer"):
            self.assertIn(f"=> {library.parent}/{needed}", run("ldd", library))


@needs("BURGH_TEST_DOTNET")
@needs("BURGH_TEST_MONO")
class Mono(unittest.TestCase):
    def test_the_day_agrees_with_c_and_misuse_is_an_exception(self):
        self.assertEqual(day(os.environ["BURGH_TEST_MONO"]), day_in_c())
        self.assertEqual(day(os.environ["BURGH_TEST_MONO"], more=("checks",)), "passed\n")
