"""Backing up and restoring, for each store."""

import concurrent.futures
import subprocess
import threading

from serving import ROOT, wait_for
from stored_town import change_flags, flags, people, say, start

DEPLOY = ROOT / "deploy"


class BackupCases:
    def backup(self, *words, **options):
        return self.run_program(DEPLOY / "backup.sh", *words, **options)

    def test_a_backup_taken_under_writes_holds_one_moment(self):
        server = self.replica()
        reply = say(server, start(server), "gift")
        server.post("/story/overrides", {"npc_id": "guard", "order": "absent"}, status=204)
        done = threading.Event()

        def write():
            while not done.is_set():
                change_flags(server, "bo", add={"a": 1, "z": 1})

        with concurrent.futures.ThreadPoolExecutor() as pool:
            writers = [pool.submit(write) for _ in range(2)]
            try:
                before = wait_for(lambda: flags(server, "bo").get("a"))
                self.backup("save", self.db.address, "Ana's copy")
                after = flags(server, "bo")["a"]
            finally:
                done.set()
        for writer in writers:
            writer.result()
        self.assertGreater(after, before)
        self.assertEqual((self.folder / "Ana's copy").stat().st_mode & 0o777, 0o600)

        self.db = self.other_database()
        self.backup("restore", "Ana's copy", self.db.address)
        restored = self.replica()
        counts = flags(restored, "bo")
        self.assertTrue(before <= counts["a"] == counts["z"] <= after, (before, counts, after))
        self.assertNotIn("guard", people(restored))
        self.assertEqual(say(restored, reply, "gift")["text"], "You have had it.")

    def test_nothing_is_overwritten_or_left_half_made(self):
        server = self.replica()
        self.backup("save", self.db.address, "copy")
        change_flags(server, set={"later": 1})
        self.backup("save", self.db.address, "copy", status=1)
        self.backup("restore", "copy", self.db.address, status=1)
        self.assertEqual(flags(self.replica()), {"later": 1})

        (self.folder / "cut").write_bytes((self.folder / "copy").read_bytes()[:-2000])
        empty = self.other_database()
        for words in (("save", empty.address, "nothing"), ("restore", "cut", empty.address)):
            done = subprocess.run([DEPLOY / "backup.sh", *words], cwd=self.folder, capture_output=True)
            self.assertNotEqual(done.returncode, 0)
        self.assertEqual([*self.folder.glob("nothing*"), *self.folder.glob("*.partial-*")], [])
        self.backup("restore", "copy", empty.address)
