from support import TownTest, strict_json


class Journal(TownTest):
    def talk(self, lines, *options, npc="odile", **more):
        return self.burgh("talk", "town", npc, "--time", "12:00", "--no-ledger", *options, stdin=lines.encode(), **more)

    def read(self, lines, *options):
        return strict_json(self.talk(lines, "--json", *options).stdout.splitlines()[-1])

    def test_it_is_searched_and_browsed_from_run_to_run(self):
        self.talk("any bread?\n", "--journal", "a.journal")
        shown = self.talk("/journal BREA with:odile\n/journal\n", "--journal", "a.journal", npc="statue").stdout
        self.assertIn("  Odile: Morning. The *[bread]* is warm.\n  You: any *bread*?\n  Odile: Rye today.\n", shown)
        self.assertRegex(shown, r"/journal with:odile +3 lines +Odile")
        page = self.read("/journal rye", "--journal", "a.journal")
        self.assertEqual([line["text"] for line in page["lines"]], ["any bread?", "Rye today."])
        date = page["days"][0]["date"]
        self.assertEqual(self.read(f"/journal rye on:{date}", "--journal", "a.journal"), page)
        self.assertEqual(self.read("/journal rye on:2001-01-01", "--journal", "a.journal")["lines"], [])

    def test_it_keeps_thirty_days(self):
        self.assertTrue(self.read(f"/wait {28 * 86400}\n/journal morning")["lines"])
        self.assertFalse(self.read(f"/wait {30 * 86400}\n/journal morning")["lines"])

    def test_each_player_has_one(self):
        page = self.read("/player bo\nbread\n/journal", "--journal", "a.journal")
        self.assertEqual([line["text"] for line in page["lines"]], ["bread", "Rye today."])
        self.assertFalse(self.read("/journal rye", "--journal", "a.journal")["lines"])

    def test_faults_are_named_and_nothing_is_lost(self):
        self.assertIn("a date such as", self.talk("/journal on:soon\n").stderr)
        self.write("notes.txt", "mine")
        self.assertIn("notes.txt: this is not a Burgh journal", self.talk("", "--journal", "notes.txt", status=1).stderr)
        self.assertEqual((self.folder / "notes.txt").read_text(), "mine")
        self.talk("", "--journal", "a", "--save", "./a", status=2)
