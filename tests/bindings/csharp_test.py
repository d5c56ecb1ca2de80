import functools
import json
import os
import pathlib
import shutil
import sys
import unittest

from hosts import HERE, ROOT, SCRATCH, day_in_c, library, needs, pack, run

DOTNET = os.environ.get("BURGH_TEST_DOTNET", "")
SETTINGS = {"NUGET_PACKAGES": SCRATCH / "nuget", "DOTNET_CLI_TELEMETRY_OPTOUT": 1, "DOTNET_NOLOGO": 1,
            "PATH": os.path.dirname(DOTNET) + os.pathsep + os.environ["PATH"]}


@functools.cache
def packages() -> pathlib.Path:
    run(sys.executable, ROOT / "bindings/csharp/package.py", library(), SCRATCH / "packages", **SETTINGS)
    return SCRATCH / "packages"


@functools.cache
def built(project: pathlib.Path) -> pathlib.Path:
    """Builds a copy of a project against the NuGet package, and gives the folder of what it made."""
    copy = shutil.copytree(project, SCRATCH / project.name)
    run(DOTNET, "build", "--source", packages(), "--output", copy / "out", "--configuration", "Release",
        "--disable-build-servers", cwd=copy, **SETTINGS)
    return copy / "out"


def day(*host: str, more: tuple[str, ...] = ()) -> str:
    return run(*host, built(HERE / "csharp") / "Day.dll", pack(), *more, LD_LIBRARY_PATH=library().parent)


@needs("BURGH_TEST_DOTNET")
class Dotnet(unittest.TestCase):
    def test_the_day_agrees_with_c_and_misuse_is_an_exception(self):
        framework = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}
        (built(HERE / "csharp") / "Day.runtimeconfig.json").write_text(json.dumps(framework))
        self.assertEqual(day(DOTNET), day_in_c())
        self.assertEqual(day(DOTNET, more=("checks",)), "passed\n")

    def test_the_example_needs_only_the_package(self):
        shown = run(DOTNET, built(ROOT / "bindings/csharp/Example") / "Example.dll", pack(ROOT / "examples/farm"))
        self.assertIn("Marta is at (7.5, 0, 4.5)", shown)
        self.assertIn("Turnips for spring", shown)

    def test_each_file_of_the_unity_package_has_a_guid_of_its_own(self):
        package = packages() / "org.burgh.runtime"
        self.assertEqual(json.loads((package / "package.json").read_text())["name"], package.name)
        assets = [path for path in package.rglob("*") if path.suffix != ".meta"]
        self.assertLessEqual({"World.g.cs", "Burgh.asmdef", "libburgh.so"}, {path.name for path in assets})
        self.assertEqual(len({pathlib.Path(f"{path}.meta").read_text().splitlines()[1] for path in assets}), len(assets))


@needs("BURGH_TEST_DOTNET")
@needs("BURGH_TEST_MONO")
class Mono(unittest.TestCase):
    def test_the_day_agrees_with_c_and_misuse_is_an_exception(self):
        self.assertEqual(day(os.environ["BURGH_TEST_MONO"]), day_in_c())
        self.assertEqual(day(os.environ["BURGH_TEST_MONO"], more=("checks",)), "passed\n")
