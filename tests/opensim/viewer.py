"""As little of a viewer as will log an avatar in to OpenSimulator, chat, and read a profile."""

import hashlib
import re
import socket
import struct
import threading
import urllib.request
import uuid
import xmlrpc.client

LOW = 0xFFFF0000
USE_CIRCUIT, CHAT_OUT, CHAT_IN, HANDSHAKE, HANDSHAKE_REPLY = LOW + 3, LOW + 80, LOW + 139, LOW + 148, LOW + 149
PROFILE_REQUEST, PROFILE, COMPLETE_MOVEMENT, LOG_OUT, ACK = LOW + 169, LOW + 171, LOW + 249, LOW + 252, LOW + 0xFFFB
RELIABLE, ZERO_CODED, PING = 0x40, 0x80, 1


def field(body, at, width):
    """The text that follows its length, and where it ends."""
    end = at + width + int.from_bytes(body[at:at + width], "little")
    return body[at + width:end].rstrip(b"\0").decode(), end


class Viewer:
    def __init__(self, url, name, password, start):
        first, last = name.split()
        reply = xmlrpc.client.ServerProxy(url).login_to_simulator({
            "first": first, "last": last, "passwd": "$1$" + hashlib.md5(password.encode()).hexdigest(), "start": start,
            "channel": "tests", "version": "1", "mac": "0", "id0": "0"})
        if reply["login"] != "true":
            raise AssertionError(reply["message"])
        self.heard, self.profiles, self.sequence, self.seen = [], {}, 0, set()
        agent, session = uuid.UUID(reply["agent_id"]).bytes, uuid.UUID(reply["session_id"]).bytes
        self.who, circuit = agent + session, struct.pack("<I", reply["circuit_code"])
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.connect(("127.0.0.1", reply["sim_port"]))
        self.socket.settimeout(0.5)
        self.greeted, self.gone = threading.Event(), threading.Event()
        self.thread = threading.Thread(target=self.listen, daemon=True)
        self.thread.start()
        self.send(USE_CIRCUIT, circuit + session + agent)
        seed = urllib.request.Request(reply["seed_capability"], b"<llsd><array><string>EventQueueGet</string></array></llsd>",
                                      {"Content-Type": "application/llsd+xml"})
        urllib.request.urlopen(seed).close()
        self.send(COMPLETE_MOVEMENT, self.who + circuit)
        if not self.greeted.wait(60):
            raise AssertionError("the region did not answer")

    def send(self, number, body):
        self.sequence += 1
        self.socket.send(struct.pack(">BIB", 0, self.sequence, 0) + number.to_bytes(4 if number > 255 else 1, "big") + body)

    def listen(self):
        while not self.gone.is_set():
            try:
                packet = self.socket.recv(65536)
            except OSError:
                continue
            flags, sequence = struct.unpack_from(">BI", packet)
            if flags & RELIABLE:
                self.send(ACK, struct.pack("<BI", 1, sequence))
            body = packet[6:]
            if flags & ZERO_CODED:
                body = re.sub(b"\0(.)", lambda run: bytes(run[1][0]), body, flags=re.DOTALL)
            if body[0] == PING:
                self.send(PING + 1, body[1:2])
            elif sequence not in self.seen:
                self.seen.add(sequence)
                self.take(int.from_bytes(body[:4], "big"), body[4:])

    def take(self, number, body):
        if number == HANDSHAKE:
            self.send(HANDSHAKE_REPLY, self.who + bytes(4))
            self.greeted.set()
        elif number == CHAT_IN:
            speaker, at = field(body, 0, 1)
            self.heard.append((speaker, field(body, at + 47, 2)[0]))
        elif number == PROFILE:
            self.profiles[str(uuid.UUID(bytes=body[16:32]))] = (field(body, 80, 2)[0], str(uuid.UUID(bytes=body[32:48])))

    def say(self, text):
        line = text.encode() + b"\0"
        self.send(CHAT_OUT, self.who + struct.pack("<H", len(line)) + line + struct.pack("<Bi", 1, 0))

    def ask_for_profile(self, key):
        self.send(PROFILE_REQUEST, self.who + uuid.UUID(key).bytes)

    def log_out(self):
        if not self.gone.is_set():
            self.send(LOG_OUT, self.who)
            self.gone.set()
            self.thread.join()
            self.socket.close()
