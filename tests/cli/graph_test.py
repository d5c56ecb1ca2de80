import xml.etree.ElementTree as xml

from stories import StoryTest

ANN = """\
== @hello
- The [bread] is warm.
== bread
- Ask the [miller] & <nobody> else.
  do: set told
  ask: more
== more? yes
- It rains.
  do: fact rain 1
"""
BO = """\
== miller, grinder
if: told
- Me.
== weather
- Wet.
  if: rain
"""
CY = """\
== @playlet <row>&
roles: bo, cy
- bo: A [grinder], me.
- cy: Quite.
== @hello
- My [hat].
== hat
- Felt.
"""
SVG = "{http://www.w3.org/2000/svg}"


def ends(topics):
    return [f"{topic['file']}/{topic['topic']}" for topic in topics]


class Graph(StoryTest):
    def setUp(self):
        super().setUp()
        self.tell(ANN, people="- {id: bo, place: bakery}\n- {id: cy, place: bakery}\n- {id: di, like: bo, talk: bo}", bo=BO, cy=CY)

    def test_who_teaches_and_who_sets(self):
        graph = self.json("graph", "town")
        self.assertEqual({each["word"]: (ends(each["taught_by"]), ends(each["answered_by"])) for each in graph["words"]},
                         {"bread": (["ann/@hello"], ["ann/bread"]), "miller": (["ann/bread"], ["bo/miller"]),
                          "grinder": (["cy/@playlet <row>&"], ["bo/miller"]), "hat": (["cy/@hello"], ["cy/hat"])})
        self.assertEqual([(each[kind], ends(each["set_by"]), ends(each["read_by"]))
                          for kind in ("flag", "fact") for each in graph[kind + "s"]],
                         [("told", ["ann/bread"], ["bo/miller"]), ("rain", ["ann/more? yes"], ["bo/weather"])])
        self.assertEqual([ends(step.values()) for step in graph["steps"]], [["ann/bread", "ann/more? yes"]])
        self.assertIn({"file": "bo", "speakers": ["bo", "di"]}, graph["files"])
        self.assertIn('flag "told"\n  set by ann (bread)\n  read by bo (miller)\n', self.burgh("graph", "town").stdout)

    def test_one_character(self):
        self.assertEqual([each["word"] for each in self.json("graph", "town", "bo")["words"]], ["grinder", "miller"])
        self.assertIn('did you mean "ann"', self.burgh("graph", "town", "anne", status=1).stderr)

    def test_the_picture_has_each_topic_in_a_box_of_its_own(self):
        self.burgh("graph", "town", "-o", "words.svg")
        picture = xml.parse(self.folder / "words.svg").getroot()
        self.assertLessEqual({"@playlet <row>&", "miller", "told", "rain", "hat"}, {text.text for text in picture.iter(SVG + "text")})
        boxes = [[float(box.get(key)) for key in ("x", "y", "width", "height")]
                 for box in picture.find(SVG + "g").iter(SVG + "rect") if box.get("fill") != box.get("stroke")]
        self.assertEqual(len(boxes), 11)
        for at, (x, y, width, height) in enumerate(boxes):
            self.assertTrue(0 <= x <= float(picture.get("width")) - width and 0 <= y <= float(picture.get("height")) - height)
            for x2, y2, width2, height2 in boxes[:at]:
                self.assertTrue(x + width <= x2 or x2 + width2 <= x or y + height <= y2 or y2 + height2 <= y)
