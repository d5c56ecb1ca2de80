"""Runs what deploy/ ships, with only its paths and ports changed."""

import http.client
import json
import os
import re
import shlex
import shutil
import signal
import socket
import ssl
import string
import subprocess
import urllib.request

from backup_cases import DEPLOY, BackupCases
from databases import Sqlite
from serving import BUILD, KEY, wait_for
from sockets import WebSocket
from stored_town import BESIDE, OnPostgres, OnSqlite, line


def shipped(name, changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{name} no longer has {old}"
        text = text.replace(old, str(new))
    return text


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def run_until_the_end(test, words, port, **options):
    process = subprocess.Popen(words, **options)
    test.addCleanup(process.wait)
    test.addCleanup(process.terminate)
    wait_for(lambda: process.poll() is not None or is_listening(port))
    test.assertIsNone(process.poll(), f"{words[0]} did not start")
    return process


class Nginx(OnPostgres):
    def setUp(self):
        super().setUp()
        self.replicas = [self.serve("--db", self.db.address, town="market", key=KEY) for _ in range(2)]
        self.port = free_port()
        self.run_program("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                         "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-days", "2",
                         "-keyout", "privkey.pem", "-out", "fullchain.pem")
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        self.write("burgh.conf", shipped("nginx.conf", {
            "listen 443": f"listen 127.0.0.1:{self.port}", ":8081": f":{self.replicas[0].port}",
            ":8082": f":{self.replicas[1].port}", "/etc/burgh/tls/": "", "/var/log/nginx/": ""}))
        folders = "".join(f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        self.write("nginx.conf",
                   f"daemon off; pid pid; events {{}} http {{ access_log off; {folders} include burgh.conf; }}")
        self.folder.chmod(0o755)
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        run_until_the_end(self, [nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"], self.port)

    def ask(self, method, path, body=None, token=KEY):
        connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls, timeout=30)
        try:
            connection.request(method, path, body and json.dumps(body),
                               {"Authorization": f"Bearer {token}"} if token else {})
            reply = connection.getresponse()
            text = reply.read()
            return reply.status, json.loads(text) if reply.headers.get_content_type() == "application/json" else None
        finally:
            connection.close()

    def test_a_conversation_passes_between_replicas_and_outlives_one(self):
        self.assertEqual(self.ask("GET", "/world/objects?x=0&z=0", token=None)[0], 401)
        self.assertEqual(self.ask("GET", "/metrics")[0], 404)
        token = self.ask("POST", "/tokens", {"player": "ana"})[1]["token"]
        self.assertEqual(self.ask("GET", "/story/facts", token=token)[0], 403)
        _, reply = self.ask("POST", "/story/dialogue/start", {"npc_id": "odile", "position": BESIDE["odile"]}, token)
        for turn in range(8):
            if turn == 4:
                self.replicas[0].stop()
            status, reply = self.ask("POST", "/story/dialogue/say", line(reply, "bread"), token)
            self.assertEqual(status, 200)
        self.assertEqual(self.ask("GET", "/story/flags", token=token), (200, {"flags": {"loaves": 8}}))
        log = [json.loads(entry) for entry in (self.folder / "burgh.log").read_text().splitlines()]
        said_to = [entry["replica"] for entry in log if entry["path"] == "/story/dialogue/say"]
        self.assertEqual(set(said_to[:4]), {f"127.0.0.1:{replica.port}" for replica in self.replicas})

    def test_a_websocket_is_pushed_what_either_replica_changes(self):
        token = self.ask("POST", "/tokens", {"player": "ana"})[1]["token"]

        def open_socket():
            return WebSocket(self, self, f"/socket?token={token}", tls=self.tls)

        watcher = open_socket()
        self.assertEqual(watcher.request("/world/objects?x=10&z=10")["status"], 200)
        for replica, npc_id in zip(self.replicas, ("odile", "guard")):
            replica.post("/story/overrides", {"npc_id": npc_id, "order": "absent"}, status=204)
            self.assertEqual(watcher.next_push()["gone"], [npc_id])
        for replica in self.replicas:
            replica.stop()
        self.assertEqual(open_socket().status, 502)
        wait_for(lambda: '"status":502' in (self.folder / "burgh.log").read_text())
        for name in ("burgh.log", "error.log"):
            self.assertNotIn(token, (self.folder / name).read_text())


class SystemdUnit(OnSqlite):
    def setUp(self):
        super().setUp()
        self.unit = shipped("burgh@.service", {"/usr/local/bin/burgh": f'"{BUILD / "bin/burgh"}"'})

    def test_systemd_finds_no_fault(self):
        if not shutil.which("systemd-analyze"):
            self.skipTest("there is no systemd-analyze")
        self.write("burgh@8081.service", self.unit)
        said = self.run_program("systemd-analyze", "verify", "./burgh@8081.service").stderr
        self.assertNotIn("burgh@", said)

    def test_its_command_needs_a_key_and_then_serves_reloads_and_stops(self):
        port = free_port()
        self.burgh("build", "market", "-o", "town.burgh")
        settings = shipped("burgh.env", {"/srv/burgh/": "", "/var/lib/burgh/": ""})
        env = {**os.environ, **dict(re.findall(r"^(\w+)=(.*)$", settings, re.MULTILINE))}
        command = re.search(r"^ExecStart=(.*)$", self.unit, re.MULTILINE)[1].replace("%i", str(port))
        words = [string.Template(word).substitute(env) for word in shlex.split(command)]
        keyless = subprocess.run(words, cwd=self.folder, env=env, capture_output=True, timeout=60)
        self.assertIn(b"a key has", keyless.stderr)

        server = run_until_the_end(self, words, port, cwd=self.folder, env={**env, "BURGH_KEY": KEY},
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{port}/healthz") as reply:
            self.assertEqual(json.load(reply)["status"], "ok")
        server.send_signal(signal.SIGHUP)
        server.terminate()
        self.assertEqual(server.wait(30), 0)
        self.assertTrue((self.folder / "town.db").exists())


class BackupOnSqlite(BackupCases, OnSqlite):
    def other_database(self):
        return Sqlite(self.folder / "restored.db")


class BackupOnPostgres(BackupCases, OnPostgres):
    def other_database(self):
        return self.new_database()
