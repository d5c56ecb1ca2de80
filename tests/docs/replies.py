"""Holds the manual's JSON against the real thing."""

import json

import shown
from desk import Command
from sockets import WebSocket


def check_like(desk, block):
    """The fence names a command, whose output must have a value of this shape."""
    printed = desk.obey(Command(block.notes["like"], []), int(block.notes.get("status", 0)))
    desk.test.assertTrue(shown.has_shape(json.loads(block.text), shown.read_json(printed)), f"{block}:\n{printed[:2000]}")


def check_socket(desk, block):
    """Sends the requests with a player's token. Each must succeed, or be refused as shown, and the pushes must come."""
    server = desk.served()
    socket = WebSocket(desk.test, server, "/socket?token=" + server.post("/tokens", {"player": "ana"})["token"])
    messages = shown.read_json(block.text)
    answers = {message["id"]: message for message in messages if "status" in message}
    for request in (message for message in messages if "path" in message):
        reply = socket.request(**{key: value for key, value in request.items() if key != "id"})
        expected = answers.get(request["id"], {"status": 200})
        desk.test.assertTrue(shown.json_fits(json.dumps(expected), json.dumps({**reply, "id": request["id"]})), reply)
    for push in (message for message in messages if "type" in message):
        server.post("/story/street/events", {"event": "bell"}, status=204)
        real = socket.pushes.pop() if socket.pushes else socket.receive()
        desk.test.assertTrue(shown.same_shape(push, real) and push["type"] == real["type"], f"{block}:\n{real}")
