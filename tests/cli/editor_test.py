import os
import re
import shutil
import sys

from editing import FILES, Client, Editing, Refused, offset
from support import BUILD, ROOT

sys.path.append(str(ROOT / "tests/docs"))
from blocks import blocks_of  # noqa: E402

MOVES_FILES = {"workspace": {"workspaceEdit": {"resourceOperations": ["rename"]}}}


class LanguageServer(Editing):
    def setUp(self):
        super().setUp()
        self.client = Client(self, MOVES_FILES)

    def type(self, name, text):
        document = {"uri": (self.town / name).as_uri()}
        self.client.tell("textDocument/didOpen", {"textDocument": {**document, "text": self.text(name)}})
        self.client.tell("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})

    def faults(self):
        # An answer comes after the diagnostics of all that was typed before it.
        self.client.ask("textDocument/definition", self.point("town.yaml", "^level"))
        return {self.name_of(uri): [(each["code"], each["severity"], each["range"]["start"]["line"],
                                     each["range"]["start"]["character"], each["range"]["end"]["character"]) for each in found]
                for uri, found in self.client.faults.items() if found}

    def find(self, what, name, marked):
        places = []
        for place in self.client.ask(f"textDocument/{what}", self.point(name, marked)):
            file, (start, end) = self.name_of(place["uri"]), (place["range"]["start"], place["range"]["end"])
            text = self.text(file)
            places.append(f"{file}:{start['line'] + 1} {text[offset(text, start):offset(text, end)]}".strip())
        return places

    def rename(self, name, marked, new_name):
        self.apply(self.client.ask("textDocument/rename", {**self.point(name, marked), "newName": new_name}))

    def test_diagnostics_follow_what_is_typed(self):
        self.type("talk/odile.talk", FILES["talk/odile.talk"].replace("[bread]", "[bread] and [brad]"))
        self.assertEqual(self.faults(), {"talk/odile.talk": [("dead-link", 2, 1, 30, 36)]})
        self.type("town.yaml", FILES["town.yaml"].replace("bakery", "bakehouse"))
        self.assertEqual(self.faults()["npcs/odile.yaml"], [("unknown-place", 1, 1, 7, 13)])
        for name in ("town.yaml", "talk/odile.talk"):
            self.client.tell("textDocument/didClose", {"textDocument": {"uri": (self.town / name).as_uri()}})
        self.assertEqual(self.faults(), {})
        self.write(self.town / "trails.yaml", "trails: {}\n")
        self.type("trails.yaml", "trials: {}\n")
        self.assertEqual(self.faults(), {"trails.yaml": [("unknown-key", 1, 0, 0, 6)]})

    def test_completion(self):
        self.faults()
        for name, typed, wanted in [("talk/odile.talk", "- See [mi", ["miller"]), ("talk/odile.talk", "  goto: sa", ["sacks"]),
                                    ("talk/odile.talk", "  if: met and tol", ["told"]), ("talk/odile.talk", "  do: clear ", ["told"]),
                                    ("talk/odile.talk", "  if: present ", ["child", "odile", "tobias"]),
                                    ("talk/odile.talk", "  do: directions b", ["tobias", "bakery"]),
                                    ("talk/odile.talk", "- Plain words", []), ("npcs/odile.yaml", "facing: ", ["bakery", "mill"]),
                                    ("npcs/odile.yaml", "acquaintances: [child, to", ["tobias"]),
                                    ("tests/story.transcript", "/talk o", ["odile", "tobias"])]:
            with self.subTest(typed):
                text = FILES[name] + typed
                self.type(name, text)
                items = self.client.ask("textDocument/completion", self.point(name, FILES[name] + typed + "^", text))["items"]
                self.assertEqual([item["label"] for item in items], wanted)
                for item in items:
                    self.assertEqual(item["textEdit"]["range"]["start"]["character"], re.search(r"\w*$", typed).start())

    def test_definitions(self):
        for name, marked, wanted in [("talk/odile.talk", "[mil^ler]", "talk/tobias.talk:1 miller"),
                                     ("talk/odile.talk", "[brea^d]", "talk/odile.talk:3 bread"),
                                     ("talk/tobias.talk", "t^old", "talk/odile.talk:5 told"),
                                     ("npcs/others.yaml", "home: ^mill", "town.yaml:4 mill"),
                                     ("talk/odile.talk", "= tob^ias", "npcs/others.yaml:1 tobias"),
                                     ("tests/story.transcript", "od^ile", "npcs/odile.yaml:1")]:
            self.assertEqual(self.find("definition", name, marked), [wanted])
        self.assertIsNone(self.client.ask("textDocument/definition", self.point("talk/odile.talk", "Mor^ning")))

    def test_references(self):
        self.assertEqual(self.find("references", "talk/odile.talk", "== ^bread"),
                         ["talk/odile.talk:2 [bread]", "talk/odile.talk:3 bread", "talk/odile.talk:8 [loaf]"])
        self.assertEqual(self.find("references", "talk/odile.talk", "^told"),
                         ["talk/odile.talk:5 told", "talk/tobias.talk:2 told", "tests/story.transcript:5 told"])
        self.assertEqual(self.find("references", "town.yaml", "^mill"),
                         ["npcs/odile.yaml:3 mill", "npcs/others.yaml:1 mill", "talk/odile.talk:5 mill", "talk/odile.talk:7 mill",
                          "town.yaml:4 mill"])
        self.assertEqual(self.find("references", "npcs/others.yaml", "^child"),
                         ["npcs/odile.yaml:4 child", "npcs/others.yaml:2 child", "talk/odile.talk:11 child"])

    def test_renaming_leaves_the_town_and_its_tests_sound(self):
        self.rename("talk/odile.talk", "[^miller]", "Mill Owner")
        self.rename("talk/tobias.talk", "^told", "knows")
        self.rename("npcs/others.yaml", "home: ^mill", "windmill")
        self.rename("npcs/others.yaml", "^child", "kid")
        self.rename("npcs/others.yaml", "^odile", "baker")
        self.rename("town.yaml", "^rain", "wet")
        self.assertEqual(self.text("npcs/baker.yaml"), "talk: odile\nwas: odile\nname: Odile\nplace: bakery\nhome: windmill\nfriends: [tobias, kid-2]\n")
        for part in ("Ask the [miller|Mill Owner].", "set knows, directions windmill", "not wet",
                     "roles: odile = baker, buyer = tobias, brat = kid-1"):
            self.assertIn(part, self.text("talk/odile.talk"))
        self.assertIn("/choose mill owner", self.text("tests/story.transcript"))
        self.assert_sound()

    def test_renaming_loses_nothing_that_players_have_saved(self):
        self.write(self.town / "talk/child.talk", "== @hello\n- Tag?\n  ask: game\n== game? yes\n- Run.\n  once: true\n- Again.\n")
        self.burgh("build", self.town, "-o", "old.burgh")
        for name, marked, new_names in (("talk/tobias.talk", "== ^{}", ["miller", "grinder", "millwright", "grinder"]),
                                        ("talk/child.talk", "ask: ^{}", ["game", "play"]),
                                        ("talk/tobias.talk", "if: ^{}", ["told", "knows", "heard_it", "wise", "knows"]),
                                        ("npcs/others.yaml", "home: ^{}", ["mill", "windmill"]),
                                        ("npcs/others.yaml", "id: ^{}", ["tobias", "toby"]),
                                        ("town.yaml", "{{^{}", ["rain", "wet"])):
            for old, new in zip(new_names, new_names[1:]):
                self.rename(name, marked.format(old), new)
        self.assertIn("== grinder\nwas: millwright\nwas: miller\n", self.text("talk/tobias.talk"))
        self.assertIn("== play? yes\nwas: game? yes\n", self.text("talk/child.talk"))
        self.assertIn("was: tobias, id: toby,", self.text("npcs/others.yaml"))
        for part in ("flags: {knows: {was: [heard_it, wise, told]}}", "windmill: {was: mill, at: [6, 4]}", "{wet: {start: 0, was: rain}}"):
            self.assertIn(part, self.text("town.yaml"))
        self.assertEqual(self.json("check", self.town, "--against", "old.burgh")["diagnostics"], [])

    def test_renaming_without_moving_a_file(self):
        self.client = Client(self, {})
        self.rename("npcs/others.yaml", "^odile", "baker")
        self.assertTrue(self.text("npcs/odile.yaml").startswith("id: baker\ntalk: odile\nwas: odile\nname: Odile\n"))
        self.assert_sound()

    def test_renaming_in_a_translated_town(self):
        self.burgh("lang", self.town, "--add", "de")
        text = self.text("lang/de.po")
        for source, german in [("Ask the [miller].", "Frag den [Müller]."), ("miller", "Müller")]:
            text = text.replace(f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{german}"')
        self.write(self.town / "lang/de.po", text)
        self.rename("talk/tobias.talk", "^miller", "grinder")
        self.burgh("lang", self.town)
        said = self.burgh("talk", self.town, "odile", "--lang", "de", "--time", "12:00", stdin=b"bread\n/talk tobias\n/choose grinder")
        self.assertRegex(said.stdout, r"(?s)Frag den \[Müller\].*That is me")

    def test_a_rename_that_would_do_harm_is_refused(self):
        for name, marked, new_name, why in [("town.yaml", "^mill", "bakery", "already a place"),
                                            ("town.yaml", "^mill", "null", "as a name"),
                                            ("talk/tobias.talk", "^told", "rain", "is a fact"),
                                            ("talk/tobias.talk", "^told", "a: b", "only letters"),
                                            ("talk/tobias.talk", "^told", "met", "would add a fault"),
                                            ("talk/tobias.talk", "== ^sacks", "miller", "would add a fault"),
                                            ("talk/odile.talk", "@^hello", "@hi", "Burgh opens")]:
            with self.subTest(new_name), self.assertRaisesRegex(Refused, why):
                self.rename(name, marked, new_name)
        self.type("talk/odile.talk", "== broken")
        with self.assertRaisesRegex(Refused, "errors first"):
            self.rename("town.yaml", "^mill", "windmill")

    def test_bad_messages_do_not_end_it(self):
        client = Client(self)
        with self.assertRaisesRegex(Refused, "-32002"):
            client.ask("shutdown")
        client.ask("initialize", {})
        for body, code in [(b"{", -32700), (b"[]", -32600), (b'{"id": 1, "method": "x"}', -32601),
                           (b'{"id": 1, "method": "textDocument/rename", "params": 3}', -32602)]:
            client.write(body)
            with self.assertRaisesRegex(Refused, str(code)):
                client.answer()
        client.tell("textDocument/didOpen", {"textDocument": {"uri": "untitled:1", "text": "x"}})
        far = {**self.point("town.yaml", "^mill"), "position": {"line": 1e12, "character": -1}}
        self.assertIsNone(client.ask("textDocument/definition", far))
        client.ask("shutdown")
        client.tell("exit")
        self.assertEqual(client.process.wait(), 0)
        self.assertIn("an editor runs this", self.burgh("lsp", stdin=b"hello\n", status=1).stderr)


class Neovim(Editing):
    def test_a_real_client_with_the_setup_from_the_manual(self):
        if not shutil.which("nvim"):
            self.skipTest("Neovim is not installed")
        self.write("init.lua", "".join(block.text for block in blocks_of("editor.md", "lua")))
        own = [f"XDG_{kind}_HOME={self.folder}" for kind in ("CONFIG", "DATA", "STATE", "CACHE")]
        self.run_program("env", *own, f"PATH={BUILD / 'bin'}:{os.environ['PATH']}", "nvim", "--headless", "-n", "-u", "init.lua",
                         "-S", ROOT / "tests/cli/neovim.lua", self.town / "talk/odile.talk")
        self.assertIn("[miller|grinder].\n  do: set knows, directions windmill", self.text("talk/odile.talk"))
        self.assertIn("home: windmill", self.text("npcs/baker.yaml"))
        self.assert_sound()
