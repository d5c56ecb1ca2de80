"""The routes through which the studio edits a town."""

import concurrent.futures
import urllib.parse

from serving import KEY, ServerTest, wait_for

TOWN = """\
# A town to move things in.
level:
  size_m: [40, 20]
  boxes: [{min: [18, 0, 4], max: [22, 3, 16]}]   # the keep
places:
  bakery: {name: "Bäckerei [4, 10]", at: [4, 10.0]}  # by the quay
  cottage:
    at:
      - 36   # east
      - 0
      - "10"
  green: &green [30, 3]
  lawn: *green
verbs: {give: [item]}
"""
PEOPLE = """\
- {id: odile, place: bakery}
- id: guard
  place: [2, 2]
  schedule:
    - {at: "06:00", place: bakery, movement: {kind: patrol, waypoints: [[0, 0], [3, 0]]}}  # by day
    - {at: "18:00", place: cottage, movement: {kind: patrol, waypoints: [[0, 0], [3, 0]]}}
"""
TALK = "== @hello\n- The [bread] is warm.\n== bread\n- Rye.\n  do: set told\n- Still rye.\n  if: told\n"


class DeskFixture:
    def setUp(self):
        super().setUp()
        self.write("town/town.yaml", TOWN)
        self.write("town/npcs/people.yaml", PEOPLE)
        self.write("town/talk/odile.talk", TALK)
        self.write("outside/secret.talk", "== secret\n- Hush.\n")

    def start(self):
        self.server = self.serve(key=KEY)

    def read(self, path, **options):
        return self.server.get("/studio/desk/file?" + urllib.parse.urlencode({"path": path}), **options)

    def save(self, body, **options):
        return self.server.call("PUT", "/studio/desk/file", body, **options)

    def on_disk(self, path):
        return (self.folder / "town" / path).read_bytes().decode()

    def wait_for_pack(self, saved):
        wait_for(lambda: self.server.get("/healthz")["pack"] == saved["pack"])


class DeskFiles(DeskFixture, ServerTest):
    def test_a_save_reloads_the_town_and_keeps_line_ends(self):
        (self.folder / "town/talk/odile.talk").write_bytes(("\ufeff" + TALK.replace("\n", "\r\n")).encode())
        self.start()
        file = self.read("talk/odile.talk")
        self.assertEqual(file.pop("text"), TALK)
        self.assertIn(file, self.server.get("/studio/desk/files")["files"])
        saved = self.save({**file, "edits": [{"line": 2, "remove": 1, "insert": ["- Hello.", "+ Again."]},
                                             {"line": 8, "remove": 0, "insert": ["# End"]}]})
        wanted = TALK.replace("- The [bread] is warm.", "- Hello.\n+ Again.") + "# End\n"
        self.assertEqual(self.on_disk("talk/odile.talk"), "\ufeff" + wanted.replace("\n", "\r\n"))
        self.wait_for_pack(saved)
        turn = {"player": "ana", "npc_id": "odile", "position": [4, 10]}
        self.assertEqual(self.server.post("/story/dialogue/start", turn)["text"], "Hello.\nAgain.")
        self.assertIsNone(self.save({"path": "npcs/new/late.yaml", "text": "place: nowhere"})["pack"])
        self.assertEqual(self.on_disk("npcs/new/late.yaml"), "place: nowhere")

    def test_a_save_keeps_utf_16(self):
        path = self.folder / "town/talk/odile.talk"
        path.write_bytes(TALK.encode("utf-16"))
        self.start()
        self.save({**self.read("talk/odile.talk"), "text": TALK + "# Zoë\n"})
        self.assertEqual(path.read_bytes(), (TALK + "# Zoë\n").encode("utf-16"))

    def test_what_changed_on_disk_is_never_overwritten(self):
        self.start()
        file = self.read("talk/odile.talk")

        def race(n):
            return self.server.request("PUT", "/studio/desk/file", {**file, "text": f"== a\n- {n}\n"}).status

        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            statuses = list(pool.map(race, range(4)))
        self.assertCountEqual(statuses, [200, 409, 409, 409])
        self.assertEqual(self.on_disk("talk/odile.talk"), f"== a\n- {statuses.index(200)}\n")
        file = self.read("talk/odile.talk")
        self.write("town/talk/odile.talk", "# Theirs\n")
        for body in (file, {"path": file["path"], "text": "x"}):
            self.assertEqual(self.save(body, status=409)["error"]["code"], "file-changed")
        self.assertEqual(self.on_disk("talk/odile.talk"), "# Theirs\n")
        file = self.read("talk/odile.talk")
        for line, remove in ((4, 0), (2, 2)):
            self.save({**file, "text": None, "edits": [{"line": line, "remove": remove, "insert": []}]}, status=400)
        (self.folder / "town/talk/odile.talk").unlink()
        self.assertIn("removed", self.save(file, status=409)["error"]["message"])

    def test_no_path_or_link_leads_out_of_the_town(self):
        (self.folder / "town/talk/away").symlink_to(self.folder / "outside")
        (self.folder / "town/talk/link.talk").symlink_to(self.folder / "outside/secret.talk")
        self.write("town/compose.yaml", "password: x")
        self.start()
        self.assertEqual([file["path"] for file in self.server.get("/studio/desk/files")["files"]],
                         ["npcs/people.yaml", "talk/odile.talk", "town.yaml"])
        for path in ("../outside/secret.talk", "talk/../../outside/secret.talk", str(self.folder / "outside/secret.talk"),
                     "talk/away/secret.talk", "talk/away/new.talk", "talk/link.talk", "talk//odile.talk", "state.db",
                     "talk\\..\\x.talk", "talk/.hidden.talk", "compose.yaml", "talk/run.sh", ""):
            with self.subTest(path):
                self.read(path, status=403)
                self.save({"path": path, "text": "x"}, status=403)
                self.server.post("/studio/desk/check", {"files": [{"path": path, "text": "x"}]}, status=403)
        self.assertEqual([file.read_text() for file in (self.folder / "outside").iterdir()], ["== secret\n- Hush.\n"])

    def test_an_edit_cannot_make_the_town_read_a_further_file_outside(self):
        self.write("outside/words.txt", "darn\n")
        self.write("town/town.yaml", TOWN + "model: {blocked_file: ../outside/words.txt}\n")
        self.start()
        file = self.read("town.yaml")
        for text in (file["text"].replace("words.txt", "secret.talk"), "level: {file: ../outside/secret.obj}"):
            self.save({**file, "text": text}, status=403)
            self.server.post("/studio/desk/check", {"files": [{**file, "text": text}]}, status=403)
        self.assertEqual(self.on_disk("town.yaml"), file["text"])
        broken = self.save({**file, "text": "["})
        self.assertTrue(self.save({**file, "version": broken["version"]})["pack"])

    def test_a_pack_has_no_files(self):
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertEqual(self.serve(town="town.burgh").get("/studio/desk/files", status=404)["error"]["code"], "no-folder")


class DeskTools(DeskFixture, ServerTest):
    def points(self):
        return {point["id"]: point for point in self.server.get("/studio/desk/points")["points"]}

    def move(self, name, position, **options):
        body = {"id": name, "version": self.points()[name]["version"], "position": position}
        return self.server.call("PUT", "/studio/desk/points", body, **options)

    def test_unsaved_text_is_checked_and_completed(self):
        self.start()
        draft = {"path": "talk/odile.talk", "text": TALK + "- Ça va.\n  do: sett x\n  if: tol"}
        found = self.server.post("/studio/desk/check", {"files": [draft]})["diagnostics"][0]
        self.assertEqual([found[key] for key in ("severity", "path", "line", "column", "end_column")],
                         ["error", "talk/odile.talk", 9, 7, 11])
        completion = self.server.post("/studio/desk/complete", {**draft, "line": 10, "column": 10})
        self.assertEqual((completion["column"], completion["suggestions"]), (7, [{"text": "told", "kind": "flag"}]))
        self.assertEqual(self.on_disk("talk/odile.talk"), TALK)

    def test_a_move_changes_only_its_numbers(self):
        self.start()
        night = "npc/guard/schedule/2/movement/waypoints/2"
        self.assertEqual(self.points()[night]["position"][::2], [39, 10])
        self.assertNotIn("place/lawn", self.points())
        self.move(night, [34.5, 12.004])
        self.move("npc/guard/place", [3, 2])
        self.assertEqual(self.on_disk("npcs/people.yaml"),
                         PEOPLE.replace("[3, 0]]}}\n", "[-1.5, 2]]}}\n").replace("[2, 2]", "[3, 2]"))
        self.move("place/bakery", [10.25, 10])
        self.move("place/green", [31, 4])
        self.wait_for_pack(self.move("place/cottage", [35, 9.5]))
        wanted = TOWN.replace("[4, 10.0]", "[10.25, 10.0]").replace("36 ", "35 ").replace('"10"', '"9.5"')
        wanted = wanted.replace("[30, 3]", "[31, 4]")
        self.assertEqual(self.on_disk("town.yaml"), wanted)
        self.assertEqual(self.server.npcs(10, 10)["odile"]["position"][::2], [10.25, 10])

        self.assertIn("bakery", self.move("place/bakery", [20, 10], status=409)["error"]["message"])
        stale = {"id": "place/bakery", "version": "0", "position": [5, 5]}
        self.assertEqual(self.server.call("PUT", "/studio/desk/points", stale, status=409)["error"]["code"], "file-changed")
        self.assertEqual(self.on_disk("town.yaml"), wanted)

    def test_reports_agree_with_the_commands(self):
        self.burgh("lang", "town", "--add", "de")
        po = self.folder / "town/lang/de.po"
        po.write_text(po.read_text().replace('msgid "Rye."\nmsgstr ""', 'msgid "Rye."\nmsgstr "Roggen."'))
        self.start()
        ours, theirs = self.server.get("/studio/desk/coverage")["languages"][0], self.json("lang", "town", "--check")["languages"][0]
        self.assertEqual((ours["path"], ours["texts"] - ours["untranslated"]), ("lang/de.po", 1))
        self.assertEqual([text["id"] for text in ours["untranslated_texts"]], theirs["untranslated_ids"])
        graph = self.server.get("/studio/desk/graph")
        self.assertEqual([(each["name"], each["givers"][0]["line"], each["takers"][0]["line"]) for each in graph["junctions"]],
                         [("bread", 1, 3), ("told", 3, 3)])
        outline = self.server.get("/studio/desk/outline")
        self.assertEqual([(each["id"], each["talk_path"]) for each in outline["characters"]],
                         [("odile", "talk/odile.talk"), ("guard", None)])
        self.assertEqual([each["name"] for each in outline["verbs"] if each["declared"]], ["give"])
