import re
import xml.etree.ElementTree as xml

from support import TOWN, TownTest


class Usage(TownTest):
    def test_help_lists_every_command(self):
        listed = re.findall(r"^  ([a-z]+) ", self.burgh("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"new", "check", "build", "where", "route", "path", "map", "talk"}, set(listed))

    def test_wrong_usage_is_status_two(self):
        for line in ["", "where", "where town --nope", "build town", "route town", "route town --for -1",
                     "route town --for nan", "where town --ms 1.5", "where town --ms 1 --time 6:00",
                     "where town --ms 99999999999999999999", "where town --time 25:00", "where town --near 1,1",
                     "where town --radius 3", "path town --from 1 --to 2,2", "path town --from 1,2, --to 2,2",
                     "path town --from 1,inf --to 2,2", "build town -o town/town.yaml", "talk town"]:
            self.assertNotEqual(self.burgh(*line.split(), status=2).stderr, "", line)

    def test_a_misspelt_command_gets_a_hint(self):
        self.assertIn('did you mean "where"', self.burgh("wehre", status=2).stderr)


class New(TownTest):
    def test_writes_a_faultless_town_with_its_schemas(self):
        self.burgh("new", "a b/町")
        self.assertEqual(self.json("check", "a b/町"), {"diagnostics": []})
        files = list((self.folder / "a b/町").rglob("*.yaml"))
        self.assertEqual(len(files), 3)
        for file in files:
            self.assertTrue((file.parent / re.search(r"\$schema=(\S+)", file.read_text())[1]).is_file(), file)

    def test_overwrites_nothing_and_leaves_nothing_half_done(self):
        for number, name in enumerate(["town.yaml", "town.yml", "talk/odile.talk", "npcs"]):
            self.write(f"new{number}/{name}", "mine")
            self.assertIn(name, self.burgh("new", f"new{number}", status=1).stderr)
            self.assertEqual([f.read_text() for f in self.folder.glob(f"new{number}/**/*") if f.is_file()], ["mine"])

    def test_keeps_an_ignore_file(self):
        self.write("game/.gitignore", "mine")
        self.burgh("new", "game")
        self.assertEqual((self.folder / "game/.gitignore").read_text(), "mine")


class CheckAndBuild(TownTest):
    def test_reports_a_fault_with_its_place(self):
        self.write("town/npcs/tom.yaml", "name: Tom\nplace: bakry\n")
        [fault] = self.json("check", "town", status=1)["diagnostics"]
        self.assertEqual((fault["severity"], fault["code"], fault["line"], fault["column"]), ("error", "unknown-place", 2, 8))
        self.assertTrue(fault["file"].endswith("npcs/tom.yaml"))
        self.assertIn("bakery", fault["message"])
        self.assertIn("tom.yaml:2:8: error", self.burgh("check", "town", status=1).stdout)

    def test_a_faulty_town_leaves_the_old_pack(self):
        self.write("town.burgh", "old")
        self.write("town/npcs/tom.yaml", "place: bakry\n")
        self.assertIn("tom.yaml:1", self.burgh("build", "town", "-o", "town.burgh", status=1).stderr)
        self.assertEqual((self.folder / "town.burgh").read_text(), "old")

    def test_a_pack_answers_as_its_folder_does(self):
        self.burgh("build", "town", "-o", "town.burgh")
        self.assertEqual(self.json("check", "town.burgh"), {"diagnostics": []})
        self.assertEqual(self.json("where", "town.burgh", "--time", "11:55"), self.json("where", "town", "--time", "11:55"))

    def test_a_damaged_pack_is_refused(self):
        self.burgh("build", "town", "-o", "town.burgh")
        whole = (self.folder / "town.burgh").read_bytes()
        for damaged in [b"", whole[:-9], whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]]:
            (self.folder / "town.burgh").write_bytes(damaged)
            self.assertEqual(self.json("check", "town.burgh", status=1)["diagnostics"][0]["code"], "bad-pack")
            self.assertEqual(self.json("where", "town.burgh", status=1)["error"]["code"], "bad-town")

    def test_any_name_gives_valid_json(self):
        [fault] = self.json("check", b'no"\\\n\x01\xff', status=1)["diagnostics"]
        self.assertEqual((fault["code"], fault["file"]), ("no-town", 'no"\\\n\x01\ufffd'))

    def test_an_output_that_cannot_be_written_is_an_error(self):
        self.assertIn("no/town.burgh", self.burgh("build", "town", "-o", "no/town.burgh", status=1).stderr)


class Map(TownTest):
    def draw(self, *words):
        self.burgh("map", "town", *words, "-o", "town.svg")
        return xml.parse(self.folder / "town.svg")

    def test_labels_maps_places_links_and_routes(self):
        texts = {text.text for text in self.draw().iterfind(".//{*}text")}
        self.assertLessEqual({"Testing", "main (40 × 20 m)", "cellar (8 × 6 m)", "bakery", "vats", "hatch → cellar", "odile"}, texts)

    def test_draws_a_route_on_each_map_that_it_visits(self):
        def routes(*words):
            return sum(title.text == "odile" for title in self.draw(*words).iterfind(".//{*}path/{*}title"))

        self.assertEqual((routes(), routes("statue"), routes("--no-routes")), (2, 0, 0))

    def test_a_close_view_leaves_out_the_rest(self):
        texts = {text.text for text in self.draw("--near", "34,10", "--radius", "8").iterfind(".//{*}text")}
        self.assertEqual(texts & {"cottage", "bakery", "vats"}, {"cottage"})

    def test_below_leaves_out_higher_floors(self):
        def floors(height):
            return sum(path.get("id", "").startswith("floor") for path in self.draw("--below", height).iterfind(".//{*}path"))

        self.assertEqual((floors("1"), floors("-1")), (3, 0))

    def test_a_kind_is_drawn_and_changes_no_walk(self):
        def walk():
            return self.json("path", "town", "--from", "4,10", "--to", "36,10")["points"]

        plain = walk()
        field = "areas: [{kind: field, polygon: [[6, 2], [16, 2], [16, 18], [12, 8], [6, 18]]}]"
        self.write("town/town.yaml", TOWN.replace("boxes: [{", f"{field}\n    boxes: [{{kind: inn, "))
        self.assertEqual(walk(), plain)
        texts = {text.text for text in self.draw().iterfind(".//{*}text")}
        self.assertEqual(texts & {"inn", "field", "house", "bakery"}, {"inn", "field", "bakery"})
        self.write("town/town.yaml", TOWN.replace("boxes: [{", "boxes: [{kind: huose, "))
        self.assertIn("house", self.json("check", "town", status=1)["diagnostics"][0]["message"])

    def test_text_stays_text(self):
        self.write("town/town.yaml", TOWN.replace("Testing", """'<script>"a" & ]]> 町'"""))
        self.assertEqual(self.draw().find("{*}title").text, '<script>"a" & ]]> 町')
