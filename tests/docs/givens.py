"""What a block takes for granted. Its fence names one of these, as in `given=full_town`."""

import shutil

from desk import NINE_MS, STAGE
from serving import KEY, wait_for


def prepare(desk, block):
    if "given" in block.notes:
        globals()[block.notes["given"]](desk)


def edit(desk, name, old, new):
    text = (desk.folder / name).read_text(encoding="utf-8")
    desk.test.assertIn(old, text)
    desk.write(name, text.replace(old, new, 1))


def full_town(desk):
    desk.stop_serving()
    shutil.rmtree(desk.folder / "mytown")
    shutil.copytree(STAGE, desk.folder / "mytown")


def misspelt_place(desk):
    edit(desk, "mytown/npcs/odile.yaml", "place: bakery, do", "place: bakry, do")


def changed_reply(desk):
    edit(desk, "mytown/talk/odile.talk", "Rye today. The [watchman] has had two loaves already.", "Barley today.")
    (desk.folder / "mytown/tests/odile.transcript").unlink()
    desk.write("mytown/tests/bread.transcript", "# Bread.\n/time 09:00\n/talk odile\n...\n"
                                                "> is there any bread left\nOdile Garrow: Rye today.\n")


def missed_lines(desk):
    said = {"marta": ["turnips"] * 2 + ["seeds"] * 7, "bram": ["horseshoes"]}
    for npc, lines in said.items():
        desk.run(f"burgh talk examples/farm {npc} --time 10:00", stdin="\n".join(lines))


def key(desk):
    desk.stop_serving()
    desk.env["BURGH_KEY"] = KEY


def held_pack(desk):
    desk.run("burgh build mytown -o town.burgh")
    server = desk.serve("town.burgh", "--hold-packs", "--start-ms", NINE_MS)
    edit(desk, "mytown/town.yaml", "seed: 1", "seed: 2")
    desk.run("burgh build mytown -o town.burgh")
    desk.env.update(EACH_REPLICA="localhost:8080", ANY_REPLICA="localhost:8080", AT_MS=str(NINE_MS + 600_000),
                    WAITING=wait_for(lambda: server.get("/town/pack")["waiting"]))


def deployed(desk):
    desk.serve("mytown", "--db", desk.system / "var/lib/burgh/town.db")
