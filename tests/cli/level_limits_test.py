"""Levels past each limit, and a bake at two sizes, under a cap on memory and time. Set BURGH_LEVEL_TRIALS=1 to run."""

import json
import math
import os
import resource
import struct
import subprocess
import unittest
import zlib

from support import BUILD, TownTest

MOST_BYTES = 1 << 30
MOST_SECONDS = 20
opt_in = unittest.skipUnless(os.environ.get("BURGH_LEVEL_TRIALS"), "set BURGH_LEVEL_TRIALS=1 for the trials of large levels")


def check_under_caps(case, level):
    """The exit status, the diagnostics, the processor time in seconds and the greatest memory in MB."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))

    case.write("big/town.yaml", f"format: 1\nlevel: {level}\n")
    words = [BUILD / "bin/burgh", "check", "big", "--json", "--no-cache"]
    with subprocess.Popen(words, cwd=case.folder, stdout=subprocess.PIPE, preexec_fn=cap) as program:
        output = program.stdout.read()
        _, status, usage = os.wait4(program.pid, 0)
        program.returncode = os.waitstatus_to_exitcode(status)
    case.assertIn(program.returncode, (0, 1), level)
    return program.returncode, json.loads(output)["diagnostics"], usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def gltf(nodes, accessors):
    meshes = [{"primitives": [{"attributes": {"POSITION": 0}}]}]
    accessors = [{"componentType": 5126, "type": "VEC3", "count": count} for count in accessors]
    return json.dumps({"asset": {"version": "2.0"}, "nodes": nodes, "meshes": meshes, "accessors": accessors})


def tmx(body):
    return f'<map width="1" height="1" tilewidth="16" tileheight="16">{body}</map>'


def gzipped_zeros(megabytes):
    packer = zlib.compressobj(wbits=31)
    return (packer.compress(bytes(1_000_000)) + packer.flush()) * megabytes


@opt_in
class LevelLimits(TownTest):
    def refused(self, name, content, words, level="{{file: {}}}"):
        with self.subTest(words):
            path = self.folder / "big" / name
            path.parent.mkdir(exist_ok=True)
            with path.open("wb") as file:
                if isinstance(content, int):
                    file.truncate(content)
                else:
                    file.write(content.encode() if isinstance(content, str) else content)
            status, diagnostics, seconds, megabytes = check_under_caps(self, level.format(name))
            print(f"{seconds:5.2f} s {megabytes:4.0f} MB  {diagnostics[0]['message']}")
            self.assertEqual(status, 1)
            self.assertIn(diagnostics[0]["code"], ("level-too-large", "out-of-range"))
            self.assertIn(words, diagnostics[0]["message"])

    def test_files(self):
        self.refused("a.obj", 501_000_000, "500 MB")
        self.refused("a.obj.gz", gzipped_zeros(5000), "unpacked")
        self.refused("a.json", "[" * 1_000_000, "nesting")
        self.refused("a.tmx", tmx("<group>" * 100_000 + "</group>" * 100_000), "nesting")
        self.refused("a.json", '{"layers": [' + "{}," * 2_000_001 + "]}", "objects in one JSON file")
        self.refused("a.tmx", tmx("<a/>" * 20_000_001), "tags and attributes")

    def test_meshes(self):
        self.refused("a.obj", "v 70000 0 0\n", "65536 m")
        self.refused("a.gltf", gltf([{"mesh": 0}] * 1000, [3_000_000]), "triangles")
        copies = {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}}
        self.refused("a.gltf", gltf([{"mesh": 0, "extensions": copies}], [3, 20_000_000]), "primitives")
        self.refused("a.gltf", gltf([{"mesh": 0}], [3_000_000_000]), "elements in one accessor")

    def test_tile_maps_and_height_maps(self):
        self.refused("a.tmx", tmx('<layer width="2000" height="2000"/>' * 26), "tiles in all layers")
        self.refused("a.map", "height 20000\nwidth 20000\nmap\n", "cells")
        picture = b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII", 13, b"IHDR", 60000, 60000)
        self.refused("a.png", picture, "samples", "{{heights: {{file: {}, scale_m: 1}}}}")

    def test_baking(self):
        def floor(side, rise):
            return f"v 0 0 0\nv 0 0 {side}\nv {side} {rise} {side}\nv {side} {rise} 0\n"

        in_metres = "{{file: {}, scale: 1}}"
        self.refused("a.obj", floor(30000, 0) + "f 1 2 3 4\n", "too large to bake", in_metres)
        self.refused("a.obj", floor(6000, 100) + "f 1 2 3 4\n", "uneven ground", in_metres)
        self.refused("a.obj", floor(2000, 0) + "f 1 2 3 4\n" * 10_000, "over each other", in_metres)


def houses(side):
    """Tiles with a house of 6 by 5 in each block of 10 by 10."""
    rows = (",".join("1" if 2 <= x % 10 < 8 and 2 <= z % 10 < 7 else "0" for x in range(side)) for z in range(side))
    layer = f'<layer name="collision" width="{side}" height="{side}"><data encoding="csv">{",".join(rows)}</data></layer>'
    return f'<map width="{side}" height="{side}" tilewidth="16" tileheight="16">{layer}</map>'


def hills(side):
    """Two triangles to a square metre."""
    lines = [f"v {x} {3 * math.sin(x / 17) * math.cos(z / 23):.3f} {z}" for z in range(side + 1) for x in range(side + 1)]
    for corner in (z * (side + 1) + x + 1 for z in range(side) for x in range(side)):
        lines.append(f"f {corner} {corner + side + 1} {corner + side + 2} {corner + 1}")
    return "\n".join(lines) + "\n"


@opt_in
class LevelGrowth(TownTest):
    def test_ten_times_the_ground_takes_about_ten_times_as_much(self):
        for name, make, side in (("a.tmx", houses, 250), ("a.obj", hills, 150)):
            memory = []
            for length in (side, round(side * math.sqrt(10))):
                self.write(f"big/{name}", make(length))
                status, diagnostics, seconds, megabytes = check_under_caps(self, f"{{file: {name}}}")
                self.assertEqual((status, diagnostics), (0, []))
                print(f"{seconds:5.2f} s {megabytes:4.0f} MB  {make.__name__}, {length} m square")
                memory.append(megabytes)
            self.assertLess(memory[1], 11 * memory[0])
