"""The routes and the commands that answer as they do."""

import json
import urllib.parse

from actors import EXAMPLE, EXAMPLE_MS, KEY, MARA, ActorTest, actor, entry, mara, wait_for

SHIFT = {
    "err": False, "npc": "Mara Quill", "fname": "Mara", "lname": "Quill", "gender": "f", "gmt": "13:41:14", "bst": False,
    "pst": "05:41:14", "pstwc": 20474, "pdt": False, "tstring": "10:07:24", "frame": 1, "next_frame": 2,
    "next_frame_start": 28800, "curshift": 1, "actionid": 2, "shift_start": "09:15:20", "shift_index": 33320,
    "shift_type": "market", "shift_sleep": False, "pos": "<120,96,22>", "rot": "<0,0,0,1>", "actions": ["waituntil|19:30"],
    "nextshiftid": 1, "nextactionid": 3, "nextshiftstart": "19:00", "nextshiftunix": 25800, "next_event_time": 25800,
    "next_in": 5326, "keepalive": False, "autospawn": False, "zone": [], "pabout": ".about_b", "pimage": ".image_b",
    "auuid": "00000000-0000-4000-8000-00000000000b", "iuuid": "00000000-0000-4000-8000-00000000001b",
    "outfit": "00000000-0000-4000-8000-000000000001", "stand": "stand1", "walk": "walk1", "sit": "sit2", "run": "run1",
    "dance": "dance3"}
FRIENDS = {"err": False, "npc": "Mara Quill", "frame": 1, "curshift": 1, "acq": ["Old Tom"], "frs": ["Jon Pike"]}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
TALK = "== @hello\n- Morning.\n- You again.\n  if: met\n== bread\n- Rye.\n  do: add loaves 1\n+ That is {loaves}.\n"


class WorkedExample(ActorTest):
    def test_the_commands_give_it_from_originals_and_from_working_copies(self):
        self.assertEqual(self.burgh("opensim", "install", EXAMPLE, "live").stderr, "")
        for top in (EXAMPLE, "live"):
            self.assertEqual(self.shift("Mara Quill", top=top, region="Saltmere"), SHIFT)
            self.assertEqual(self.ask("friends", "--npc", "Mara Quill", top=top, region="Saltmere"), FRIENDS)

    def test_the_routes_give_it_by_query_or_form(self):
        self.add(MARA)
        server = self.serve(ms=EXAMPLE_MS + 9_000_000)
        values = {"region": "R", "npc": "Mara Quill", "time": "20474.900000"}
        for path, expected in (("/opensim/shift", SHIFT), ("/opensim/friends", FRIENDS)):
            self.assertEqual(server.get(path, **values), expected)
            self.assertEqual(server.post(path, urllib.parse.urlencode(values).encode(), headers=FORM), expected)
            self.assertEqual(server.post(path, b"npc=Mara+Quill&time=20474", headers=FORM, region="R"), expected)

    def test_the_suns_clock(self):
        self.add(MARA)
        self.write("src/opensim.yaml", "regions: {r: {clock: sun}}")
        summer_ms = 1782900000000  # 10:00 UTC, which is half way through a day of the usual sun.
        self.assertEqual([self.shift("Mara Quill", ms=summer_ms)[key] for key in ("tstring", "pst")], ["12:00:00", "03:00:00"])
        reply = self.serve(ms=0).get("/opensim/shift", region="R", npc="Mara Quill", sun_length_s=1000, sun_offset_s=1500, time=57600)
        self.assertEqual([reply[key] for key in ("tstring", "curshift", "next_in")], ["12:00:00", 1, 292])


class Names(ActorTest):
    def test_each_layout_is_read(self):
        for number, folder in enumerate(("R", "R/a", "regions/R", "regions/R/a")):
            self.add(actor(f"Ann {number}"), region=folder)
        self.assertCountEqual([row["npc"] for row in self.ask("roster")["actors"]], [f"Ann {number}" for number in range(4)])

    def test_spaces_accents_and_case(self):
        self.add(actor("Élise d'Été"), actor("Рената Ли"), actor("Zoë B"), actor("Zoé B"), region="Côte Sud/é")
        self.write("src/Côte Sud/Filed As.json", json.dumps(actor("Known As")))
        server = self.serve()
        for typed, name in (("ÉLISE  D'ÉTÉ ", "Élise d'Été"), ("E\u0301lise d'E\u0301te\u0301", "Élise d'Été"), ("ZOË b", "Zoë B"),
                            ("elise_d'ete", "Élise d'Été"), ("РЕНАТА ли", "Рената Ли"), ("filed as", "Known As"), ("Zoe B", None)):
            self.assertEqual(server.get("/opensim/shift", region="CÔTE sud", npc=typed).get("npc"), name)

    def test_friends_are_given_by_their_own_names(self):
        self.add(actor("Zoë B"), actor("Renée C"), actor("Ann\u00a0Lee", frs=["zoe b", "Renée C", "A stranger"]))
        self.assertEqual(self.ask("friends", "--npc", "Ann Lee")["frs"], ["Zoë B", "Renée C", "A stranger"])
        self.assertEqual([self.shift("Ann Lee")[key] for key in ("npc", "fname", "lname")], ["Ann Lee", "Ann", "Lee"])
        self.add({"name": "Bo", "acq": ["Renée C"], "cycle": [{"neg": ["renee c"], "entries": [entry("00:00")]}]})
        self.assertEqual(self.ask("friends", "--npc", "Bo")["acq"], [])

    def test_a_failure_is_a_200_and_no_name_reaches_outside(self):
        self.add(MARA)
        self.add(actor("Secret"), top="other")
        self.write("src/R/Broken.json", '{"name": "Broken",\n"cycle": [}')
        server = self.serve()
        for query, cause in (("region=R", "npc is missing"), ("npc=x", "region is missing"), ("region=Q&npc=x", "no region"),
                             ("region=../other/R&npc=Secret", "no region"), ("region=R&npc=../../other/R/Secret", "no actor"),
                             (f"region=R&npc={urllib.parse.quote(str(self.folder))}/other/R/Secret", "no actor"),
                             ("region=R&npc=Mara+Quill%00", "NUL"), ("region=R&npc=%ff", "UTF-8"), ("region=R&npc=%", "hexadecimal"),
                             ("region=R&npc=Mara+Quill&time=noon", "time must be"), ("region=R&npc=Mara+Quill&time=-1", "time must be"),
                             ("region=R&npc=Mara+Quill&max_bytes=1", "max_bytes must be"), ("region=R&npc=Broken", "R/Broken.json:2:")):
            for route in ("shift", "friends"):
                reply = server.get(f"/opensim/{route}?{query}")
                self.assertEqual((set(reply), reply["err"]), ({"err", "message"}, True), query)
                self.assertIn(cause, reply["message"])
        self.assertTrue(self.shift("Nobody", status=1)["err"])
        self.assertTrue(self.shift("Nobody", top="nowhere", status=1)["err"])
        self.assertEqual([(row["npc"], "err" in row) for row in self.ask("roster")["actors"]], [("Broken", True), ("Mara Quill", False)])

    def test_a_key_is_asked_for(self):
        self.add(MARA)
        server = self.serve(key=KEY)
        self.assertFalse(server.get("/opensim/roster", region="R")["err"])
        server.get("/opensim/roster", region="R", token="", status=401)


class Sizes(ActorTest):
    def pages(self, server, path, most, **query):
        found = []
        while not found or "next" in found[-1].json:
            found.append(server.request("GET", path, region="R", **query, **{"from": found[-1].json["next"] if found else ""}))
            self.assertLessEqual(len(found[-1].text.encode()), most)
            self.assertFalse(found[-1].json["err"], found[-1].text)
        return found

    def test_the_roster_comes_in_full_pages(self):
        names = [f"Ñandú {number:03}" for number in range(100)]
        self.add(*(mara(name=name, keepalive=True) for name in names))
        server = self.serve()
        for most, query in ((2048, {}), (700, {"max_bytes": 700}), (16384, {"max_bytes": 16384}), (16384, {"max_bytes": 99999})):
            pages = self.pages(server, "/opensim/roster", most, **query)
            rows = [row for page in pages for row in page.json["actors"]]
            self.assertEqual([row["npc"] for row in rows], names)
            row_bytes = len(json.dumps(rows[0], ensure_ascii=False, separators=(",", ":")).encode())
            self.assertTrue(all(len(page.text.encode()) + row_bytes + 4 > most for page in pages[:-1]))
        kept = self.pages(server, "/opensim/roster", 300, avatars=0, max_bytes=300)
        self.assertEqual([name for page in kept for name in page.json["keep"]], names)

    def test_long_lists_of_friends_come_in_pages(self):
        known = {key: [f"{key} née {number}" for number in range(300)] for key in ("acq", "frs")}
        self.add(mara(**known))
        pages = self.pages(self.serve(), "/opensim/friends", 2048, npc="Mara Quill")
        self.assertEqual({key: [name for page in pages for name in page.json[key]] for key in known}, known)

    def test_no_reply_passes_the_size(self):
        self.add(MARA, actor("Long", entry("00:00", actions=["say|" + "é" * 100] * 12)))
        self.write("src/R/Long.talk", "== @hello\n- " + 'é"' * 400 + "\n+ More.\n")
        server = self.serve()
        self.assertIn("max_bytes is 2048", server.get("/opensim/shift", region="R", npc="Long")["message"])
        self.assertEqual(len(server.get("/opensim/shift", region="R", npc="Long", max_bytes=4000)["actions"]), 12)
        rows = [row for page in self.pages(server, "/opensim/roster", 2048) for row in page.json["actors"]]
        self.assertEqual([(row["npc"], "err" in row) for row in rows], [("Long", True), ("Mara Quill", False)])
        exact = len(server.request("GET", "/opensim/shift", region="R", npc="Mara Quill", time=20474).text)
        for most in (*range(64, 200, 9), exact - 1, exact):
            for route, npc in (("shift", "Mara Quill"), ("shift", 'é"\x01' * 1000), ("friends", "Mara Quill"), ("roster", ""), ("talk", "Long")):
                reply = server.request("POST", f"/opensim/{route}", region="R", npc=npc, time=20474, max_bytes=most, avatar="a")
                self.assertLessEqual(len(reply.text.encode()), most, reply.text)
                if (route, npc) == ("shift", "Mara Quill"):
                    self.assertEqual(reply.json["err"], most < exact)


class Running(ActorTest):
    def say(self, server, text=None, avatar="ava", **who):
        values = {"region": "R", "npc": "mara quill", "avatar": avatar, **who, **({} if text is None else {"text": text})}
        reply = server.post("/opensim/talk", urllib.parse.urlencode(values).encode(), headers=FORM)
        return reply.get("lines", reply.get("message"))

    def test_it_picks_up_what_is_installed(self):
        self.add(MARA, actor("Goes"))
        self.burgh("opensim", "install", "src", "live")
        server = self.serve("--opensim", "live")
        self.assertIn("no .talk file", self.say(server))
        (self.folder / "src/R/Goes.json").unlink()
        self.add(mara(gender="n"))
        self.add(actor("Comes"), region="New")
        self.write("src/R/Mara Quill.talk", TALK)
        self.burgh("opensim", "install", "src", "live")
        wait_for(lambda: [(row["npc"], row["gender"]) for row in server.get("/opensim/roster", region="R")["actors"]] == [("Mara Quill", "n")])
        self.assertFalse(server.get("/opensim/shift", region="New", npc="Comes")["err"])
        wait_for(lambda: self.say(server) == ["Morning."])

    def test_broken_files_leave_the_rest_serving(self):
        self.add(MARA)
        self.write("src/R/Mara Quill.talk", TALK)
        server = self.serve()
        self.write("src/R/Mara Quill.talk", "== bread\n- Rye.\n  nonsense: 1\n")
        wait_for(lambda: "Mara Quill.talk:3" in (server.get("/healthz")["town_error"] or ""))
        self.write("src/opensim.yaml", "zone: Nowhere/Land")
        wait_for(lambda: "Nowhere/Land" in server.log())
        self.assertEqual(self.say(server, "bread"), ["Rye.", "That is 1."])
        self.assertIn("src/opensim.yaml:1", self.burgh("serve", "--opensim", "src", "--port", "0", status=1).stderr)

    def test_an_actor_answers_and_remembers_with_or_without_a_town(self):
        self.add(MARA)
        self.write("src/R/Mara Quill.talk", "include: gossip\n" + TALK)
        self.write("src/talk/gossip.talk", "== hour\n- Early.\n  if: time 10:00-11:00\n- Late.\n")
        for avatar, town in (("ava", ()), ("bob", ("town",))):
            server = self.serve(*town, "--opensim", "src")
            self.assertEqual([self.say(server, text, avatar) for text in (None, "any bread?", "what hour")],
                             [["Morning."], ["Rye.", "That is 1."], ["Early."]])
            server.stop()
            server = self.serve(*town, "--opensim", "src")
            self.assertEqual([self.say(server, text, avatar) for text in (None, "bread")], [["You again."], ["Rye.", "That is 2."]])
            self.assertEqual(self.say(server, avatar=avatar + "'s friend"), ["Morning."])
            self.assertEqual(self.say(server, avatar=""), "avatar is missing")
            if town:
                self.assertEqual(self.say(server, region="main", npc="odile"), ["Morning. The bread is warm."])
            server.stop()
