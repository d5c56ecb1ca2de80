from support import PEOPLE, TALK, TOWN, TownTest

OLD_TOWN = TOWN + "  bench: [30, 10]\nfacts: {rain: 0}\n"
OLD_PEOPLE = PEOPLE + "- {id: guard, count: 5, place: bakery}\n- {id: visitor, archetype: true}\n"
OLD_TALK = TALK + "== miller\n- He is late.\n  do: set heard_of_miller\n"


class Against(TownTest):
    def setUp(self):
        super().setUp()
        self.patch(OLD_TOWN, OLD_PEOPLE, OLD_TALK)
        self.burgh("build", "town", "-o", "old.burgh")

    def patch(self, town=OLD_TOWN, people=OLD_PEOPLE, talk=OLD_TALK):
        self.write("town/town.yaml", town)
        self.write("town/npcs/people.yaml", people)
        self.write("town/talk/odile.talk", talk)

    def losses(self, town="town", old="old.burgh"):
        found = self.json("check", town, "--against", old)["diagnostics"]
        self.assertLessEqual({each["severity"] for each in found}, {"warning"})
        return [f"{each['code']} {each['file']}:{each['line']} {each['message']}" for each in found
                if each["code"].startswith("lost-")]

    def assert_losses(self, *patterns, **towns):
        found = self.losses(**towns)
        self.assertEqual(len(found), len(patterns), found)
        for line, pattern in zip(sorted(found), patterns):
            self.assertRegex(line, pattern)

    def test_additions_lose_nothing(self):
        self.patch(OLD_TOWN.replace("rain: 0", "rain: 0, fog: 1").replace("[40, 20]", "[44, 20]"),
                   OLD_PEOPLE.replace("count: 5", "count: 6"), OLD_TALK + "== rye\n- Dark.\n")
        self.assert_losses()

    def test_renames_get_hints_and_was_cures_them(self):
        town = OLD_TOWN.replace("bench", "seat").replace("rain", "wet").replace("island", "skerry")
        people = OLD_PEOPLE.replace("statue", "idol").replace("visitor", "visitors")
        talk = OLD_TALK.replace("== miller", "== tobias").replace("heard_of_miller", "gossip")
        self.patch(town, people, talk)
        hints = ['lost-archetype .*people.yaml:11 .*`was: visitor` on "visitors"', 'lost-fact .*`was: rain` on "wet"',
                 'lost-flag .*`was: heard_of_miller` on "gossip"', 'lost-map .*town.yaml:8 .*`was: island` on "skerry"',
                 'lost-place .*town.yaml:15 .*`was: bench` on "seat"', 'lost-resident .*`was: statue` on "idol"',
                 'lost-topic .*odile.talk.*`was: miller` on "tobias"']
        self.assert_losses(*hints)
        self.burgh("build", "town", "-o", "new.burgh")
        self.assert_losses(*[hint.split()[0] + " new.burgh" for hint in hints], town="new.burgh")

        town = town.replace("[30, 10]", "{at: [30, 10], was: bench}").replace("wet: 0", "wet: {was: rain}")
        self.patch(town.replace("[4, 4]}", "[4, 4], was: island}") + "flags: {gossip: {was: heard_of_miller}}\n",
                   people.replace("idol", "idol, was: statue").replace("visitors", "visitors, was: visitor"),
                   talk.replace("== tobias", "== tobias\nwas: miller"))
        self.assert_losses()

    def test_a_smaller_count_and_a_new_wall(self):
        self.patch(OLD_TOWN.replace("boxes: [", "boxes: [{min: [30, 14], max: [34, 18]}, "),
                   OLD_PEOPLE.replace("count: 5", "count: 2"))
        self.assert_losses(r'lost-ground .*town.yaml:4 about (19|20)\.\d m² of the map "main", between \[29.9, 13.9\]',
                           'lost-resident .*"guard-3" is gone, with 2 more')

    def test_a_was_that_is_taken_out_again(self):
        self.patch(people=OLD_PEOPLE.replace("statue", "statue, was: idol"))
        self.burgh("build", "town", "-o", "old.burgh")
        self.patch()
        self.assert_losses('lost-resident .*"statue" was "idol"')

    def test_the_old_pack_must_be_one(self):
        for old, code in [("nothing.burgh", "no-town"), ("town/npcs/people.yaml", "bad-pack")]:
            found = self.json("check", "town", "--against", old, status=1)["diagnostics"]
            self.assertEqual([(each["code"], each["file"]) for each in found], [(code, old)])

    def test_a_lost_lot_and_a_persona_off_the_roster(self):
        level = "level: {size_m: [20, 20]}\n"
        self.write("acres/npcs/jo.yaml", "archetype: true")
        self.write("acres/town.yaml", level + "lots: {croft: {min: [1, 1], max: [9, 9]}}\nroster: [jo, herald]")
        self.burgh("build", "acres", "-o", "acres.burgh")
        self.write("acres/town.yaml", level + "lots: {farm: {min: [1, 1], max: [9, 9]}}\nroster: [herald]")
        found = {each["code"]: each["message"]
                 for each in self.json("check", "acres", "--against", "acres.burgh")["diagnostics"]}
        self.assertEqual(set(found), {"lost-lot", "lost-archetype"})
        self.assertIn("was: croft", found["lost-lot"])
