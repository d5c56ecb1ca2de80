"""Builds and runs the manual's snippets of code. Each language's are compiled together, since a compiler is slow to start."""

import re
import shlex

from blocks import ROOT, path_of
from desk import BUILD
from givens import full_town

LINKED = shlex.join([f"-I{ROOT}/include", f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lburgh"])


def located(block):
    """So that a compiler's message names the page."""
    return f'#line {block.line} "{path_of(block.page)}"\n' + re.sub(r"(?m)^#include.*", "", block.text)


def run_cpp(desk, blocks):
    """Each is the body of a method of the Game, with a world of its own."""
    source = "".join(re.findall(r"(?m)^#include.*\n", "".join(block.text for block in blocks))) + '#include "game.hpp"\n'
    for number, block in enumerate(blocks):
        source += f"struct Block{number} : Game {{ void run() {{\n{located(block)}}} }};\n"
    calls = "".join(f'std::puts("== {block}"); Block{number}().run();\n' for number, block in enumerate(blocks))
    desk.write("all.cpp", source + f"int main() {{ std::setbuf(stdout, nullptr);\n{calls}}}\n")
    full_town(desk)
    desk.run(f"burgh build mytown -o mytown.burgh && g++ -std=c++20 all.cpp -o all -I'{ROOT}/tests/docs' {LINKED}")
    hooks = set(re.findall(r'puts\("(\w+)"\)', (ROOT / "tests/docs/game.hpp").read_text(encoding="utf-8")))
    for block, printed in zip(blocks, desk.run("./all").split("== ")[1:], strict=True):
        desk.test.assertEqual(set(printed.split()[1:]), hooks & set(re.findall(r"(\w+)\(", block.text)), str(block))


def run_c(desk, blocks):
    """The reference's declarations must make a header by themselves. Any other block is the body of a function."""
    declarations = "".join(located(block) for block in blocks if block.page == "c-api.md")
    desk.write("reference.c", "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n" + declarations)
    desk.run("cc -std=c99 -fsyntax-only reference.c")
    for block in (block for block in blocks if block.page != "c-api.md"):
        desk.write("block.c", f'#include "game.h"\nstatic void run(void) {{\n{located(block)}finished = 1;\n}}\n')
        desk.run(f"cc -std=c99 -Werror block.c -o block -I'{ROOT}/tests/docs' {LINKED} && ./block")


def run_typescript(desk, blocks):
    """They follow each other, against a server of `burgh new`'s town. The view is made to have someone in sight."""
    server = desk.served()
    game = ("const player = { position: [14, 15] }, viewpoint = player;\n"
            "const draw = (id) => console.log('draw', id), showBubble = console.log;\n")
    text = "".join(block.text for block in blocks).replace("localhost:8080", f"127.0.0.1:{server.port}")
    desk.write("game.ts", game + text + "console.log(JSON.stringify(await client.mutes()));\nprocess.exit(0);\n")
    desk.run("studio/node_modules/.bin/esbuild game.ts --bundle --format=esm --platform=node --outfile=game.mjs "
             "--alias:burgh-client=./bindings/typescript/src/index.ts --log-level=warning")
    printed = desk.run("node game.mjs")
    for expected in ("draw odile", "Rye today", '"crier"'):
        desk.test.assertIn(expected, printed)


def install(desk):
    prefix = desk.system / "usr"
    desk.run(" && ".join(f"cmake --install build --prefix {prefix} --component {part}" for part in ("runtime", "development")))
    desk.env.update(CMAKE_PREFIX_PATH=str(prefix), PKG_CONFIG_PATH=str(next(prefix.rglob("pkgconfig"))), CMAKE_GENERATOR="Ninja")


def configure(desk, block):
    """Every block is configured in one build folder, where the compiler has been found. This tree stands in for a URL."""
    desk.write("game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(Game C)\n"
                                      f"add_executable(game ../examples/hello.c)\n{block.text}")
    desk.run(f"cmake -S game -B game/build -DFETCHCONTENT_SOURCE_DIR_BURGH='{ROOT}'")
    desk.test.assertIn("libburgh", desk.run("ninja -C game/build -t commands game | tail -n 1"), str(block))
