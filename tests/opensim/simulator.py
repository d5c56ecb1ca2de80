"""Starts a copy of an installed OpenSimulator with one empty region, and loads objects into it."""

import collections
import http.server
import io
import pathlib
import shutil
import socket
import subprocess
import tarfile
import threading
import uuid
from xml.sax.saxutils import escape

from actors import ROOT, wait_for
from viewer import Viewer

OWNER, OWNER_ID, PASSWORD, REGION = "Ada Owner", "11111111-0000-4000-8000-000000000001", "for the tests", "Saltmere"
URL = "http://127.0.0.1:9000"
# Beside these, the settings are those that docs/opensim-controller.md gives to owners.
INI = f"""
[Const]
BaseHostname = 127.0.0.1
BaseURL = http://127.0.0.1
PublicPort = 9000
PrivURL = http://127.0.0.1
PrivatePort = 8003
[Map]
GenerateMaptiles = false
[Estates]
DefaultEstateName = Tests
DefaultEstateOwnerName = {OWNER}
DefaultEstateOwnerUUID = {OWNER_ID}
DefaultEstateOwnerEMail = none
DefaultEstateOwnerPassword = {PASSWORD}
[Terrain]
InitialTerrain = flat
[UserProfiles]
ProfileServiceURL = {URL}
[OSSL]
Include-osslDefaultEnable = config-include/osslDefaultEnable.ini
[Architecture]
Include-Architecture = config-include/Standalone.ini
"""
REGIONS = f"""
[{REGION}]
RegionUUID = 22222222-0000-4000-8000-000000000002
Location = 1000,1000
InternalAddress = 127.0.0.1
InternalPort = 9000
ExternalHostName = 127.0.0.1
"""
NOTECARD, SCRIPT, ANIMATION = (7, 7, "notecard.txt"), (10, 10, "script.lsl"), (20, 19, "animation.bvh")

Npc = collections.namedtuple("Npc", "key at yaw height animations")


def vector(text):
    return tuple(map(float, text.strip("<>").split(",")))


def ids(**values):
    return "".join(f"<{tag}><UUID>{value}</UUID></{tag}>" for tag, value in values.items())


class Archive:
    """An OAR file."""

    def __init__(self):
        self.files = {"archive.xml": '<archive major_version="0" minor_version="8"><assets_included>True</assets_included></archive>'}

    def asset(self, kind, text):
        key = uuid.uuid5(uuid.NAMESPACE_OID, text)
        if kind == NOTECARD:
            text = f"Linden text version 2\n{{\nLLEmbeddedItems version 1\n{{\ncount 0\n}}\nText length {len(text.encode())}\n{text}}}\n"
        self.files[f"assets/{key}_{kind[2]}"] = text
        return str(key)

    def prim(self, link, at, size, name, items):
        key, inventory = uuid.uuid5(uuid.NAMESPACE_OID, f"{at} {link}"), ""
        everything = "".join(f"<{whose}Permissions>647168</{whose}Permissions>" for whose in ("Base", "Current", "Next"))
        for item, (kind, text) in items.items():
            keys = ids(AssetID=self.asset(kind, text), ItemID=uuid.uuid4(), OwnerID=OWNER_ID, CreatorID=OWNER_ID, ParentID=key,
                       ParentPartID=key)
            inventory += (f"<TaskInventoryItem>{keys}{everything}<Name>{escape(item)}</Name><Type>{kind[0]}</Type>"
                          f"<Description>-</Description><InvType>{kind[1]}</InvType></TaskInventoryItem>")
        offset = (0, 0, 0) if link < 2 else (link % 10 * 0.5, link // 10 * 0.5, 1)
        points = "".join(f"<{tag}><X>{x}</X><Y>{y}</Y><Z>{z}</Z></{tag}>"
                         for tag, (x, y, z) in (("GroupPosition", at), ("OffsetPosition", offset), ("Scale", size)))
        return key, (f"<SceneObjectPart>{ids(UUID=key, OwnerID=OWNER_ID, CreatorID=OWNER_ID)}<Name>{escape(name)}</Name>"
                     f"<LinkNum>{link}</LinkNum>{points}<Shape><ProfileCurve>1</ProfileCurve><PathCurve>16</PathCurve>"
                     f"<PathScaleX>100</PathScaleX><PathScaleY>100</PathScaleY><PCode>9</PCode></Shape>"
                     f"<TaskInventory>{inventory}</TaskInventory></SceneObjectPart>")

    def add(self, at, prims, size=(0.4, 0.4, 0.4)):
        """`prims` is each name with its items, the root first. The simulator gives them new keys."""
        (key, root), *others = (self.prim(link, at, size, *prim) for link, prim in enumerate(prims.items(), 1))
        parts = "".join(part for _, part in others)
        self.files[f"objects/{key}.xml"] = f"<SceneObjectGroup>{root}<OtherParts>{parts}</OtherParts></SceneObjectGroup>"

    def write(self, path):
        with tarfile.open(path, "w:gz", format=tarfile.USTAR_FORMAT) as tar:
            for name, text in sorted(self.files.items()):
                info = tarfile.TarInfo(name)
                info.size = len(text.encode())
                tar.addfile(info, io.BytesIO(text.encode()))


class Probe(http.server.HTTPServer):
    """What probe.lsl reports."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            lines = [line.split("|") for line in self.rfile.read(int(self.headers["Content-Length"] or 0)).decode().splitlines()]
            self.server.said += [(line[1], "|".join(line[2:])) for line in lines if line[0] == "said"]
            npcs = [(name.strip(), Npc(key, vector(at), vector(turn)[2], vector(size)[2], animations))
                    for _, name, key, at, turn, size, *animations in (line for line in lines if line[0] == "npc")]
            self.server.twins |= {name for name, count in collections.Counter(name for name, _ in npcs).items() if count > 1}
            self.server.key, self.server.npcs = self.headers["X-SecondLife-Object-Key"], dict(npcs)
            order, self.server.owner_to = self.server.owner_to, ""
            self.send_response(200)
            self.end_headers()
            self.wfile.write(order.encode())

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 8081), self.Handler)
        self.key, self.npcs, self.said, self.twins, self.owner_to = None, None, [], set(), ""
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Simulator:
    def __init__(self, installed, folder):
        if [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))]:
            raise AssertionError("run this through simulator_test.py, which cuts it off from the network")
        self.folder = pathlib.Path(folder) / "simulator"
        own = shutil.ignore_patterns("*.db", "*.log", "OpenSim.ini", "osslEnable.ini", "Regions", "config", "*cache", "ScriptEngines")
        shutil.copytree(installed, self.folder, ignore=own)
        page = (ROOT / "docs/opensim-controller.md").read_text()
        owners = page.split("```ini\n")[1].split("```")[0].replace("127.0.0.1:8080", "127.0.0.1:8080|127.0.0.1:8081")
        (self.folder / "OpenSim.ini").write_text(INI + owners)
        (self.folder / "Regions").mkdir()
        (self.folder / "Regions/Regions.ini").write_text(REGIONS)
        for name in ("StandaloneCommon.ini", "FlotsamCache.ini"):
            shutil.copy(self.folder / f"config-include/{name}.example", self.folder / "config-include" / name)
        self.start()

    def start(self):
        with open(self.folder / "console.txt", "w") as console:
            self.process = subprocess.Popen(["dotnet", "OpenSim.dll", "-console=basic"], cwd=self.folder, text=True,
                                            stdin=subprocess.PIPE, stdout=console, stderr=subprocess.STDOUT)
        wait_for(lambda: "LOGINS ENABLED" in self.log().upper() or self.process.poll() is not None, 400)
        if self.process.poll() is not None:
            raise AssertionError(self.log())

    def log(self):
        return (self.folder / "console.txt").read_text(errors="replace")

    def command(self, line):
        print(line, file=self.process.stdin, flush=True)

    def load(self, archive):
        name = f"{uuid.uuid4()}.oar"
        archive.write(self.folder / name)
        self.command(f"load oar --merge {name}")

    def log_in(self, x, y):
        return Viewer(URL + "/", OWNER, PASSWORD, f"uri:{REGION}&{x}&{y}&23")

    def restart(self):
        self.command("shutdown")
        self.process.wait(120)
        self.process.stdin.close()
        self.start()

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
