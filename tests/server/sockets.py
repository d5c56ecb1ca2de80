"""A WebSocket client, and raw HTTP, that owe nothing to the server's code."""

import base64
import hashlib
import http.client
import json
import os
import socket
import struct


def connect(test, server, receive_bytes=None):
    """A plain connection that is closed when the test ends."""
    raw = socket.socket()
    test.addCleanup(raw.close)
    raw.settimeout(20)
    if receive_bytes:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_bytes)
    raw.connect(("127.0.0.1", server.port))
    return raw


def read_reply(reader):
    """The status, headers and body of the next reply."""
    status = int(reader.readline().split()[1])
    headers = http.client.parse_headers(reader)
    return status, headers, reader.read(int(headers.get("Content-Length", 0)))


class WebSocket:
    """`status` is 101 if it opened. Pushes that come while it waits for a reply are kept in `pushes`."""

    def __init__(self, test, server, path="/socket", receive_bytes=None, tls=None, **headers):
        self.raw = connect(test, server, receive_bytes)
        if tls:
            self.raw = tls.wrap_socket(self.raw, server_hostname="127.0.0.1")
            test.addCleanup(self.raw.close)
        self.reader = self.raw.makefile("rb")
        test.addCleanup(self.reader.close)
        self.pushes = []
        self.last_id = 0
        key = base64.b64encode(os.urandom(16)).decode()
        headers = {"Host": f"127.0.0.1:{server.port}", "Upgrade": "websocket", "Connection": "Upgrade",
                   "Sec-WebSocket-Key": key, "Sec-WebSocket-Version": "13", **headers}
        self.raw.sendall(f"GET {path} HTTP/1.1\r\n".encode() +
                         "".join(f"{name}: {value}\r\n" for name, value in headers.items()).encode() + b"\r\n")
        self.status, replied, _ = read_reply(self.reader)
        if self.status == 101:
            proof = hashlib.sha1((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").encode()).digest()
            test.assertEqual(replied["Sec-WebSocket-Accept"], base64.b64encode(proof).decode())

    def send(self, payload, opcode=1, is_last=True):
        size = len(payload)
        length = bytes([128 + size]) if size < 126 else struct.pack(*(("!BH", 254) if size < 65536 else ("!BQ", 255)), size)
        self.raw.sendall(bytes([128 * is_last + opcode]) + length + bytes(4) + payload)

    def receive(self):
        """The next message. A closing one is `{"closed": CODE}`, where the code of a dropped connection is None."""
        while len(head := self.reader.read(2)) == 2:
            size = head[1] if head[1] < 126 else int.from_bytes(self.reader.read(2 if head[1] == 126 else 8), "big")
            payload = self.reader.read(size)
            if head[0] == 0x88:
                return {"closed": int.from_bytes(payload[:2], "big")}
            if head[0] == 0x81:
                return json.loads(payload)
            self.send(payload, opcode=10)
        return {"closed": None}

    def request(self, path, **more):
        self.last_id += 1
        self.send(json.dumps({"id": self.last_id, "path": path, **more}).encode())
        while "type" in (message := self.receive()):
            self.pushes.append(message)
        assert message.get("id") == self.last_id, message
        return message

    def next_push(self):
        return self.pushes.pop(0) if self.pushes else self.receive()
