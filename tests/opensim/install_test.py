import json

from actors import MARA, ActorTest, actor, entry, mara


class Install(ActorTest):
    def contents(self, top):
        return {str(path.relative_to(self.folder / top)): path.is_dir() or path.read_bytes() for path in (self.folder / top).rglob("*")}

    def install(self, source="src", destination="live", status=0):
        return self.burgh("opensim", "install", source, destination, status=status).stderr

    def test_it_fills_in_working_copies_and_leaves_the_originals(self):
        self.add(mara(notes={"age": 1.50, "kin": [None, "Zoë"]}), region="regions/R/m")
        before = self.contents("src")
        self.install()
        self.assertEqual(self.contents("src"), before)
        copy = json.loads((self.folder / "live/regions/R/m/Mara Quill.json").read_text())
        self.assertIn("Do not edit", copy.pop("warning"))
        expected = mara(shifts=2, notes={"age": 1.5, "kin": [None, "Zoë"]})
        expected["cycle"][1]["shiftid"] = 1
        for each, index in zip(expected["cycle"][1]["entries"], (10800, 16200, 33320, 68400)):
            each["index"] = index
        self.assertEqual(copy, expected)

    def test_a_fault_is_named_and_nothing_is_written(self):
        self.add(MARA)
        self.install()
        before = self.contents("live")
        self.add(actor("Another"), region="Elsewhere")
        good = json.dumps(MARA, indent=1)
        for old, new, cause in (('"04:30"', '"4.30"', "HH:MM"), ('"04:30"', '"24:00"', "HH:MM"), ('"04:30"', '"03:00"', "later than"),
                                ('"N"', '"<0,1,0,1>"', "only z and s"), ('"N"', '"up"', "compass"), ('"f"', '"x"', "f, m or n"),
                                ('"pos": "<120,96,22>"', '"pos": "<120,96>"', "vector"), ('"stand",', "7,", "text"),
                                ('"keepalive": false', '"keepalive": "often"', "true or false"), ('"dance":', '"pos":', "field"),
                                ('"market"', '"market", "type": "inn"', "twice"), ('"market"', "market", "not JSON"),
                                ('"Mara Quill"', r'"Mara\tQuill"', "control character"),
                                ('"neg": []', '"neg": "Ida"', "list"), ('"shifts": 0,', '"shifts": 0,,', "not JSON")):
            with self.subTest(new=new):
                self.write("src/R/Mara Quill.json", good.replace(old, new, 1))
                line = good[:good.index(old)].count("\n") + 1
                self.assertRegex(self.install(status=1), rf"src/R/Mara Quill.json:{line}:\d+: error: .*{cause}")
                self.assertEqual(self.contents("live"), before)
        for text, cause in (("", "not JSON"), ("[]", "an object"), ("{}", "`cycle` is missing"), ("[" * 100_000, "too deeply"),
                            ('{"cycle": [{"entries": []}]}', "at least one entry"), ('{"cycle": [{"entries": [{}]}]}', "`start`")):
            self.write("src/R/Mara Quill.json", text)
            self.assertRegex(self.install(destination="new", status=1), rf"Mara Quill.json:1:\d+: error: .*{cause}")
        self.add(MARA, region="R/m")
        self.add(MARA)
        self.assertIn("are both", self.install(destination="new", status=1))
        self.assertFalse((self.folder / "new").exists())

    def test_faults_of_talk_and_settings_name_their_own_files(self):
        self.add(MARA)
        self.write("src/R/Mara Quill.talk", "== bread\n- Rye.\n  nonsense: 1\n")
        self.assertIn("src/R/Mara Quill.talk:3:", self.install(status=1))
        self.write("src/opensim.yaml", "clock: sun\nregions:\n  R: {clock: yearly, frame_s: 7000}\n")
        self.assertRegex(self.install(status=1), "src/opensim.yaml:3:.*must divide")

    def test_what_is_only_doubtful_is_a_warning(self):
        self.add(actor("Ann", entry("01:00", actions=["gotoo|<1,2,3>", "goto|north", "goto|<5,6,22>"], acions=[]),
                       {"start": "02:00"}, entry("03:00", actions=["say|" + "x" * 2000]), frs=["Nobody"], keepAlive=True))
        self.write("src/R/Stray.talk", "")
        warnings = self.install()
        for text in ('no verb "gotoo"; did you mean "goto"', "goto|<120,96,22>", "spawned at <5,6,22>", "too long to send",
                     'no actor "Nobody"', 'did you mean "keepalive"', "Stray.talk"):
            self.assertIn(text, warnings)
        self.assertEqual(warnings.count("entry-too-long"), 1)

    def test_it_removes_its_own_old_copies_and_nothing_else(self):
        self.add(actor("Ann"), actor("Bob"))
        self.write("src/R/Bob.talk", "== @hello\n- Hello.\n")
        self.install()
        self.add(actor("Cy"), top="live")
        self.write("live/index.php", "mine")
        for name in ("Bob.json", "Bob.talk"):
            (self.folder / "src/R" / name).unlink()
        self.install()
        self.assertEqual(set(self.contents("live")), {"R", "R/Ann.json", "R/Cy.json", "index.php"})

    def test_it_never_writes_over_originals(self):
        self.add(MARA)
        self.install()
        before = self.contents("src")
        (self.folder / "linked").mkdir()
        (self.folder / "linked/R").symlink_to(self.folder / "src/R")
        for source, destination in (("live", "src"), ("src", "src/"), ("src", "src/R/../out"), ("src", "."), ("src", "linked")):
            self.assertIn("original-in-way", self.install(source, destination, status=1))
        self.assertEqual(self.contents("src"), before)
        self.assertIn("no-actors", self.install("town", status=1))

    def test_a_write_that_fails_leaves_the_destination(self):
        self.add(actor("Ann"), region="A")
        self.add(actor("Bob"), region="B")
        self.write("live/B", "a file where a folder must go")
        self.assertIn("cannot-write", self.install(status=1))
        self.assertEqual(set(self.contents("live")), {"B"})

    def test_files_as_windows_saves_them(self):
        (self.folder / "src/R").mkdir(parents=True)
        for encoding in ("utf-8-sig", "utf-16"):
            (self.folder / "src/R/MARA.JSON").write_bytes(json.dumps(MARA, indent="\t").replace("\n", "\r\n").encode(encoding))
            self.assertEqual(self.shift("Mara Quill")["shift_type"], "market")

    def test_files_as_people_edit_them(self):
        good = json.dumps(MARA, indent=1)
        self.write("src/R/Mara Quill.json", "// Hers.\n" + good.replace("\n ]", ",\n ]").replace(': "market"', ':\u00a0"market" /* busy */'))
        self.write("src/R/Mara Quill - Copy.json", good)
        self.write("src/OpenSim.yml", "format: 1\nlanguage: de\n")
        self.assertEqual(self.shift("Mara Quill")["shift_type"], "market")
        self.assertIn("named like a copy", self.install())
        self.assertIn("language: de", (self.folder / "live/opensim.yaml").read_text())
        for new, cause in (("“market”", "straight double quotes"), ('"market"\n<<<<<<< HEAD', "merge")):
            self.write("src/R/Mara Quill.json", good.replace('"market"', new, 1))
            self.assertIn(cause, self.install(status=1))

    def test_settings_from_a_newer_release(self):
        self.add(actor("Ann"))
        self.write("src/opensim.yaml", "format: 2\nmoons: 3\n")
        self.assertRegex(self.install(status=1), r"opensim.yaml:1:9: error: .*newer-format.\n(?!.*unknown-key)")
