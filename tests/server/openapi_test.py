"""Holds /openapi.json against the server's routes, requests and replies."""

import copy
import json
import re
import urllib.parse

from serving import KEY, ROOT, wait_for
from sockets import WebSocket
from stored_town import BESIDE, TOWN, OnSqlite

TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,), "null": (type(None),),
         "array": (list,), "object": (dict,)}
PLAIN_CHECKS = {
    "type": lambda kinds, value: any(type(value) in TYPES[kind] for kind in ([kinds] if type(kinds) is str else kinds)),
    "enum": lambda values, value: value in values,
    "const": lambda wanted, value: value == wanted,
    "minimum": lambda least, value: value >= least,
    "maximum": lambda most, value: value <= most,
    "minItems": lambda least, value: len(value) >= least,
    "maxItems": lambda most, value: len(value) <= most,
    "required": lambda keys, value: value is None or set(keys) <= set(value),
}
OTHER_WORDS = {"$ref", "anyOf", "items", "properties", "additionalProperties", "description", "default"}


def resolve(document, item):
    if "$ref" not in item:
        return item
    for part in item["$ref"].split("/")[1:]:
        document = document[part]
    return document


def faults(document, schema, value, path="$"):
    """Stricter than JSON Schema: a key that an object's `properties` lack is a fault, so none goes undescribed."""
    schema = resolve(document, schema)
    if unknown := set(schema) - set(PLAIN_CHECKS) - OTHER_WORDS:
        raise AssertionError(f"{path}: the schema has {unknown}, which this test does not check")
    for word, check in PLAIN_CHECKS.items():
        if word in schema and not check(schema[word], value):
            return [f"{path} = {value!r} breaks {word}: {schema[word]}"]
    each = [faults(document, choice, value, path) for choice in schema.get("anyOf", [])]
    found = sum(each, []) if all(each) else []
    if "items" in schema:
        for i, item in enumerate(value):
            found += faults(document, schema["items"], item, f"{path}[{i}]")
    if value is not None and ("properties" in schema or "additionalProperties" in schema):
        for key, member in value.items():
            inner = schema.get("properties", {}).get(key, schema.get("additionalProperties", False))
            where = f"{path}.{key}"
            found += [f"{where} is not described"] if inner is False else faults(document, inner, member, where)
    return found


class OpenApi(OnSqlite):
    def setUp(self):
        super().setUp()
        self.write("market/town.yaml", TOWN + "lots: {croft: {min: [0, 20], max: [20, 30]}}\nroster: [herald]\n")
        self.add_a_road()
        self.server = self.serve("--db", self.db.address, "--rate", "1000", town="market", key=KEY)
        self.document = self.server.get("/openapi.json", token="")
        self.operations = {(method.upper(), path): operation for path, methods in self.document["paths"].items()
                           for method, operation in methods.items()}
        self.succeeded = set()

    def hold(self, schema, value):
        if isinstance(schema, str):
            schema = self.document["components"]["schemas"][schema]
        self.assertEqual(faults(self.document, schema, value), [])
        return value

    def call(self, method, path, /, body=None, status=200, token=None, **query):
        operation = self.operations[method, path]
        media = next(iter(operation.get("requestBody", {}).get("content", [""])))
        sent = urllib.parse.urlencode(body).encode() if media.endswith("urlencoded") else body
        reply = self.server.request(method, path.format(**query), sent, token=token, **query)
        self.assertEqual(reply.status, status, f"{method} {path}: {reply.text}")
        response = operation["responses"][str(status) if status < 300 else "default"]
        content = resolve(self.document, response).get("content")
        if content is None:
            self.assertEqual(reply.text, "")
        else:
            schema = content[reply.headers.get_content_type()]["schema"]
            self.hold(schema, reply.text if reply.json is None else reply.json)
        if status < 300:
            self.succeeded.add((method, path))
            parameters = operation.get("parameters", [])
            self.hold({"properties": {each["name"]: each["schema"] for each in parameters},
                       "required": [each["name"] for each in parameters if each.get("required")]}, query)
            self.assertEqual(body is not None, "requestBody" in operation)
            if body is not None:
                self.hold(operation["requestBody"]["content"][media]["schema"], body)
        return reply.json

    def test_it_describes_the_servers_routes_and_no_others(self):
        lacking = [route for route, operation in self.operations.items() if "responses" not in operation]
        self.assertEqual(lacking, [], "describe these in src/server/openapi/paths.yaml")
        written = re.findall(r"operationId: (\w+)", (ROOT / "src/server/openapi/paths.yaml").read_text())
        self.assertCountEqual(written, {operation["operationId"] for operation in self.operations.values()})

    def test_the_manual_lists_each_route_and_who_may_call_it(self):
        rows = re.findall(r"^\| `([A-Z]+) (/\S*)` \| (\w+) \|", (ROOT / "docs/routes.md").read_text(), re.MULTILINE)
        self.assertCountEqual(rows, [(*route, ("anyone", "key", "token")[len(operation["security"])])
                                     for route, operation in self.operations.items()])

    def test_the_studios_routes_alone_are_internal(self):
        for (_, path), operation in self.operations.items():
            self.assertEqual(operation.get("x-internal", False), path.startswith("/studio/"), path)

    def test_every_write_of_the_keys_can_be_made_to_act_once(self):
        writes = {route: json.dumps(operation) for route, operation in self.operations.items()
                  if route[0] != "GET" and operation["security"] == [{"key": []}] and "x-internal" not in operation}
        self.assertCountEqual([path for (_, path), text in writes.items() if not re.search('"(request_id|seq)"', text)],
                              ["/tokens", "/opensim/shift", "/opensim/friends", "/opensim/roster"], "these store nothing")

    def test_the_manual_lists_each_refusal(self):
        source = "".join(file.read_text() for file in (ROOT / "src/server").rglob("*.[ch]pp"))
        refusals = set(re.findall(r'[{(]([45]\d\d),\s*"([a-z-]+)"', source))
        rows = re.findall(r"^\| (\d{3}.*)", (ROOT / "docs/routes.md").read_text(), re.MULTILINE)
        self.assertGreater(len(refusals), 20)
        self.assertEqual([(status, code) for status, code in refusals
                          if not any(status in row and f"`{code}`" in row for row in rows)], [])

    def test_each_route_admits_whom_it_says(self):
        token = self.call("POST", "/tokens", {"player": "ana"})["token"]
        for (method, path), operation in self.operations.items():
            if path != "/socket":
                with self.subTest(method=method, path=path):
                    statuses = [self.server.request(method, path, token=given).status for given in ("", token)]
                    self.assertEqual([statuses[0] == 401, statuses[1] == 403],
                                     [operation["security"] != [], operation["security"] == [{"key": []}]])

    def talk(self):
        ana = {"player": "ana", "position": BESIDE["odile"]}
        self.call("GET", "/story/dialogue", player="ana")
        self.call("POST", "/story/dialogue/start", {**ana, "npc_id": "guard"}, status=403)
        self.call("POST", "/story/dialogue/start",
                  {**ana, "npc_id": "odile", "name": "Ana", "lang": "en", "map": "main"})
        self.assertTrue(self.call("POST", "/story/dialogue/choose", {**ana, "choice": "bread", "seq": 1})["links"])
        offer = self.call("POST", "/story/dialogue/say", {**ana, "text": "eggs", "seq": 2, "game": {"gold": 1}})
        self.assertTrue(offer["events"])
        self.call("POST", "/story/dialogue/say", {**ana, "text": "eggs", "seq": 0}, status=409)
        self.call("POST", "/story/dialogue/exchange", {"player": "ana", "confirmed": True, "seq": 3})
        self.call("POST", "/story/dialogue/cue",
                  {"player": "ana", "npc_id": "odile", "cue": "present", "arguments": {"item": "egg", "count": 2}})
        self.call("GET", "/story/dialogue", player="ana")
        self.call("DELETE", "/story/dialogue", status=204, player="ana")
        seq = self.call("POST", "/story/dialogue/start", {**ana, "npc_id": "odile"})["seq"]
        self.call("POST", "/story/dialogue/say", {**ana, "text": "swords", "seq": seq})
        self.assertTrue(self.call("GET", "/story/misses", days=2, top=5, kind="unknown", npc_id="odile")["places"])
        self.call("POST", "/story/flags", {"player": "ana", "set": {"a": True}, "add": {"b": 0.5}, "until_ms": 10**14})
        self.call("GET", "/story/flags", player="ana", flag="a")

    def listen(self):
        bo = {"player": "bo", "position": BESIDE["odile"]}
        self.call("POST", "/story/dialogue/start", {**bo, "npc_id": "odile"})
        self.assertTrue(self.call("POST", "/story/street", {**bo, "position": [1000, 0], "game": {"gold": 1}})["heard"])
        self.call("DELETE", "/story/street", status=204, player="bo")
        self.call("POST", "/story/street/events", {"event": "bell", "position": [1, 1], "radius_m": 5}, status=204)
        self.call("POST", "/story/street/mutes", {"player": "bo", "category": "crier", "muted": True})
        self.call("GET", "/story/street/mutes", player="bo")

    def keep_a_lot(self):
        self.call("GET", "/lots/personas")
        self.call("GET", "/lots", lot="croft", after="a")
        self.call("PUT", "/lots/owner", {"lot": "croft", "player": "ana"}, status=204)
        placed = self.call("POST", "/lots/people", {"lot": "croft", "persona": "herald", "position": [2, 22], "yaw": 1})
        self.call("PUT", "/lots/people", {**placed, "player": "ana", "position": [2, 0, 22], "route": [[9, 22]]},
                  status=204)
        self.assertTrue(self.call("GET", "/lots", owner="ana")["lots"][0]["people"])
        self.assertEqual(self.call("GET", "/story/player", player="ana")["lots"], ["croft"])
        self.call("DELETE", "/lots/people", status=204, **placed)
        self.call("DELETE", "/lots/owner", status=204, lot="croft")

    def move_loot(self):
        rope = {"id": "rope", "price": 2.5, "count": 3}
        self.call("POST", "/world/loot", {"position": [62, 51], "items": [rope], "request_id": "a"})
        stays = self.call("POST", "/world/loot", {"position": [5, 0, 5], "map": "main", "items": [rope]})
        self.assertEqual(self.call("GET", "/world/loot", after=1)["loot"], [stays])
        self.assertEqual(self.call("GET", "/world/objects", x=5, z=5, radius_m=1)["loot"], [stays])
        self.call("POST", "/world/loot/take", {"id": stays["id"], "request_id": "b"})
        wait_for(lambda: self.call("GET", "/world/stock", shop="grocer")["shops"])
        self.call("POST", "/world/stock/take", {"shop": "grocer", **rope, "price": 5, "request_id": "c"})

    def run_a_region(self):
        for route, values in (("shift", {"npc": "odile"}), ("friends", {"npc": "odile"}), ("roster", {"avatars": 1})):
            self.assertFalse(self.call("GET", f"/opensim/{route}", region="main", **values)["err"])
            self.assertTrue(self.call("POST", f"/opensim/{route}", {"region": "main", "max_bytes": 64, **values})["err"])
        self.assertTrue(self.call("POST", "/opensim/talk", {"region": "main", "npc": "odile", "avatar": "bo"})["lines"])

    def edit_the_town(self):
        self.write("market/lang/de.po", "")
        self.assertTrue(self.call("GET", "/studio/desk/files")["files"])
        file = self.call("GET", "/studio/desk/file", path="town.yaml")
        draft = {"path": "town.yaml", "version": file["version"], "edits": [{"line": 1, "remove": 0, "insert": ["x: 1"]}]}
        self.assertTrue(self.call("POST", "/studio/desk/check", {"files": [draft]})["diagnostics"])
        self.assertTrue(self.call("POST", "/studio/desk/complete",
                                  {"path": "talk/new.talk", "text": "  do: ", "line": 1, "column": 7})["suggestions"])
        self.call("PUT", "/studio/desk/file", file)
        self.assertTrue(self.call("GET", "/studio/desk/outline")["flags"])
        point = self.call("GET", "/studio/desk/points")["points"][0]
        self.call("PUT", "/studio/desk/points", {key: point[key] for key in ("id", "version", "position")})
        self.assertTrue(self.call("GET", "/studio/desk/coverage")["languages"][0]["untranslated_texts"])
        self.assertTrue(self.call("GET", "/studio/desk/graph", npc_id="odile")["junctions"])

    def visit_the_studio(self):
        for path in ("town", "map", "ground", "roster"):
            self.call("GET", f"/studio/{path}")
        self.call("POST", "/studio/way", {"from": {"position": [5, 5]}, "to": {"position": [9, 0, 9], "map": "main"}})
        self.assertTrue(self.call("GET", "/studio/crowd", time_ms=0, span_ms=9000)["keys"])
        self.call("GET", "/studio/day", npc_id="odile", day=3)
        self.call("GET", "/studio/why", npc_id="odile", time_ms=0)
        self.call("POST", "/studio/live", {"session": "a", "time_ms": 0, "span_ms": 200, "position": [9, 9],
                                           "carts": [{"position": [5, 5], "yaw": 1}]})
        self.call("POST", "/studio/clock", {"time_ms": 0}, status=409)
        self.succeeded.add(("POST", "/studio/clock"))

    def use_a_socket(self):
        socket = WebSocket(self, self.server, Authorization=f"Bearer {KEY}")
        self.assertIn(str(socket.status), self.operations["GET", "/socket"]["responses"])
        self.succeeded.add(("GET", "/socket"))
        self.hold("Objects", self.hold("SocketReply", socket.request("/world/objects?x=10&z=10"))["body"])
        self.hold("Error", self.hold("SocketReply", socket.request("/nowhere"))["body"])
        self.call("POST", "/story/overrides", {"npc_id": "odile", "order": "send", "place": "home", "away": True},
                  status=204)
        self.assertTrue(self.hold("Push", socket.next_push())["npcs"])
        self.write("market/npcs/late.yaml", "place: stall")
        while self.hold("Push", socket.next_push())["type"] != "reloaded":
            pass

    def test_every_route_answers_as_it_says(self):
        self.talk()
        self.listen()
        self.keep_a_lot()
        self.move_loot()
        self.run_a_region()
        self.visit_the_studio()
        self.use_a_socket()
        seen = self.call("GET", "/world/objects", x=10, y=0, z=10, map="main", radius_m=50, player="ana")
        self.assertTrue(seen["npcs"])
        self.call("GET", "/world/objects", status=400)
        self.call("DELETE", "/story/overrides", status=204, npc_id="odile")
        self.call("POST", "/story/facts", {"set": {"rain": 1}, "from_ms": 0})
        self.call("GET", "/story/facts", time_ms=0)
        self.call("POST", "/story/model", {"on": False})
        self.call("GET", "/story/model", player="ana")
        self.call("DELETE", "/story/player", status=204, player="ana")
        self.call("POST", "/tokens", {"player": "ana", "ttl_s": 5})
        self.call("POST", "/town/pack", {"pack": self.call("GET", "/town/pack")["pack"]})
        self.call("GET", "/studio/page/{file}", file="studio.css")
        for path in ("/", "/healthz", "/metrics", "/openapi.json"):
            self.call("GET", path)
        self.write("market/voice/en/default/a-1.wav", "RIFF")
        self.call("GET", "/voice/{lang}/{voice}/{clip}", lang="en", voice="default", clip="a-1.wav")
        self.call("GET", "/metrics", status=401, token="")
        self.edit_the_town()
        self.assertEqual(set(self.operations) - self.succeeded, set(), "this test must call every route")

    def test_a_reply_that_strays_would_be_found(self):
        good = self.call("GET", "/world/objects", x=10, z=10)
        for spoil in (lambda npc: npc.pop("met"), lambda npc: npc.update(mood="grim"), lambda npc: npc.update(yaw="1"),
                      lambda npc: npc["wander"][0].pop(), lambda npc: npc.update(fixed_place=[1, 2])):
            bad = copy.deepcopy(good)
            spoil(bad["npcs"][0])
            self.assertNotEqual(faults(self.document, self.document["components"]["schemas"]["Objects"], bad), [])
