"""What the tests of the stores share: a town to talk in, and a fresh database of one kind or the other."""

import concurrent.futures

from databases import Cluster, Sqlite
from serving import ServerTest

TOWN = """\
format: 1
name: Market
level: {size_m: [100, 60]}
places: {stall: {at: [10, 10]}, home: {at: [90, 10]}}
facts: {rain: 0, fair: 2}
"""
PEOPLE = """\
- {id: odile, place: stall, talk: trader}
- id: guard
  place: [10, 40]
  talk: trader
  movement: {kind: patrol, waypoints: [[0, 0], [4, 0]], speed_m_s: 1, pause_s: 0}
"""
TALK = """\
== @hello
- Morning.
- You again.
  if: met
== bread
listed: true
- Rye, from the [mill].
  do: add loaves 1
== mill
- It is upriver.
  do: set told
== gift
- Take this.
  once: true
  do: add gifts 1
- You have had it.
== buy
- Will you take one?
  ask: loaf
== loaf? yes
- Here.
  do: add today 1 until day
== eggs
- Three for a loaf.
  do: exchange 3 egg for 1 bread, add traded 1
== purse
- You have {game.gold}.
== storm
- Here it comes.
  do: fact rain 1, add storms 1
== @present
- {arg.count} {arg.item}, for me?
"""
BESIDE = {"odile": [11, 0, 10], "guard": [12, 0, 41]}


def in_parallel(function, items, threads=8):
    with concurrent.futures.ThreadPoolExecutor(threads) as pool:
        return list(pool.map(function, items))


def start(server, npc_id="odile", player="ana", status=200, **more):
    body = {"player": player, "npc_id": npc_id, "position": BESIDE[npc_id], **more}
    return server.post("/story/dialogue/start", body, status=status)


def line(after, text, player="ana", **more):
    """The body that says `text` in answer to a reply."""
    return {"player": player, "text": text, "position": BESIDE[after["npc_id"]], "seq": after["seq"], **more}


def say(server, after, text, player="ana", status=200, **more):
    return server.post("/story/dialogue/say", line(after, text, player, **more), status=status)


def flags(server, player="ana"):
    return server.get("/story/flags", player=player)["flags"]


def change_flags(server, player="ana", status=200, **changes):
    return server.post("/story/flags", {"player": player, **changes}, status=status)


def people(server, **query):
    return server.npcs(10, 25, y=0, **query)


def is_standing(npc):
    return len({tuple(waypoint[1:]) for waypoint in npc["wander"]}) == 1


class StoredTown(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("market/town.yaml", TOWN)
        self.write("market/npcs/people.yaml", PEOPLE)
        self.write("market/talk/trader.talk", TALK)
        self.db = self.new_database()

    def add_a_road(self):
        """Tam sees a pile at [62, 51] at once, and has it in the grocer's shop within 4 s."""
        self.write("market/npcs/grocer.yaml", 'place: [62, 54]\ntags: ["shop:general"]')
        self.write("market/trails.yaml",
                   "trails: {lane: {stops: [[60, 50], [64, 50]], wayfarers: [{id: tam, speed_m_s: 8}]}}")

    def replica(self, *words, town="market"):
        return self.serve("--db", self.db.address, *words, town=town)

    def refusal(self, address):
        """What a server that cannot use this database says as it exits."""
        done = self.burgh("serve", "market", "--port", "0", "--db", address, status=1)
        return done.stdout + done.stderr


class OnSqlite(StoredTown):
    kind = "sqlite"

    def new_database(self):
        return Sqlite(self.folder / "state.db")


class OnPostgres(StoredTown):
    kind = "postgres"

    @classmethod
    def setUpClass(cls):
        cls.cluster = Cluster()
        cls.addClassCleanup(cls.cluster.close)

    def new_database(self):
        return self.cluster.new_database()
