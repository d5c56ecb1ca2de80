import os
import shutil

from support import TownTest

TOWN = """\
level: {size_m: [8, 8]}
places: {bakery: [4, 4]}
facts: {rain: 0, dead: 0}
calendar: {festivals: {fair: {season: autumn, day: 3, days: 2}}}
verbs: {give: [item], play: [sound]}
"""
ANN = "- {id: ann, place: bakery}\n"


class StoryTest(TownTest):
    def tell(self, talk, town="", people="", ann=ANN, **others):
        """Writes a town whose one speaker is Ann."""
        shutil.rmtree(self.folder / "town")
        self.write("town/town.yaml", TOWN + town)
        self.write("town/npcs/people.yaml", ann + people)
        for name, text in {"ann": talk, **others}.items():
            self.write(f"town/talk/{name}.talk", text)

    def expect(self, expected, talk, status=0, **more):
        """`expected` is `line code` for each diagnostic, with the file's stem before the line unless it is Ann's."""
        self.tell(talk, **more)
        found = self.json("check", "town", status=status)["diagnostics"]
        stems = [os.path.basename(each["file"]).split(".")[0] for each in found]
        told = [f"{'' if stem == 'ann' else stem + ':'}{each['line']} {each['code']}" for stem, each in zip(stems, found)]
        self.assertEqual(", ".join(told), expected, f"{talk}\n{found}")
        return " ".join(each["message"] for each in found)
