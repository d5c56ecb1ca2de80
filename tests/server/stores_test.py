"""Runs the same cases on both stores, and adds what only one of them has."""

import concurrent.futures
import contextlib
import signal
import time

import databases
import durability_cases
import receipt_cases
import replica_cases
import stored_town
import story_cases
from serving import wait_for
from stored_town import change_flags, flags, is_standing, people, say, start


class StoryOnSqlite(story_cases.StoryCases, receipt_cases.ReceiptCases, stored_town.OnSqlite):
    def test_the_default_is_a_file(self):
        server = self.serve(town="market")
        change_flags(server, set={"a": 1})
        self.assertEqual(server.stop(), 0)
        self.assertEqual(flags(self.serve(town="market")), {"a": 1})

    def test_the_log_is_checkpointed(self):
        server = self.replica()
        self.db.sql("""CREATE TABLE ballast (bytes BLOB);
                       CREATE TRIGGER heavy AFTER UPDATE ON burgh_head BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END;""")
        for _ in range(12):
            change_flags(server, add={"a": 1})
        self.assertLess((self.folder / "state.db-wal").stat().st_size, 6_000_000)
        server.stop(signal.SIGKILL)
        self.assertEqual(flags(self.replica()), {"a": 12})

    def test_a_file_that_is_no_database_is_left_alone(self):
        self.write("notes.txt", "Not a database.\n" * 20)
        self.assertIn("notes.txt: file is not a database", self.refusal("notes.txt"))
        self.assertEqual((self.folder / "notes.txt").read_text(), "Not a database.\n" * 20)
        self.assertIn("no/such/folder.db", self.refusal("no/such/folder.db"))


class StoryOnPostgres(story_cases.StoryCases, receipt_cases.ReceiptCases, stored_town.OnPostgres):
    def test_a_password_is_never_shown(self):
        good, secret = self.db.address, databases.PASSWORD
        passwords = ("s3cret-not", "a@s3cret", "s3cret/s3cret", "s3cret%zz", "s3cret?s3cret")
        for address in [
                *(good.replace(secret, wrong) for wrong in passwords),
                good + "&nonsense=1", self.cluster.url("none"), good.replace(secret + "@", "s3cret"),
                good.replace("postgres:", "postgress:"), good.replace("://", ":/"), "dbname=town password=s3cret"]:
            with self.subTest(address):
                said = self.refusal(address)
                self.assertRegex(said, "PostgreSQL|postgres://")
                self.assertNotIn("s3cret", said)

    def test_a_standby_is_not_taken_for_the_primary(self):
        self.replica().stop()
        standby = self.cluster.folder / "data/standby.signal"
        with self.db.down():
            standby.touch()
        try:
            self.assertIn("hot standby", self.refusal(self.db.address))
        finally:
            with self.db.down():
                standby.unlink()

    def test_a_database_that_cannot_hold_every_id_is_refused(self):
        self.db.sql("CREATE DATABASE narrow TEMPLATE template0 ENCODING 'LATIN1'")
        self.assertIn("encoding is LATIN1", self.refusal(self.cluster.url("narrow")))


class ReplicasOnSqlite(replica_cases.ReplicaCases, stored_town.OnSqlite):
    pass


class ReplicasOnPostgres(replica_cases.ReplicaCases, stored_town.OnPostgres):
    def test_what_was_missed_without_a_connection_is_read_again(self):
        first, second = self.replica(), self.replica()
        self.assertEqual(flags(second), {})
        with replica_cases.paused(second):
            self.db.sql("""SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                           WHERE datname = current_database() AND application_name = 'burgh'""")
            wait_for(lambda: first.request("GET", "/story/facts").status == 200)
            say(first, start(first, "guard"), "bread")
        wait_for(lambda: is_standing(people(second)["guard"]))
        self.assertEqual(flags(second), {"loaves": 1})
        listening = "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'SELECT coalesce%burgh_head'"
        wait_for(lambda: len(self.db.sql(listening)) == 2)

    def test_a_replica_that_freezes_with_the_lock_loses_it(self):
        first, second = self.replica(), self.replica()
        waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        with concurrent.futures.ThreadPoolExecutor() as pool, contextlib.ExitStack() as later:
            with self.db.locked():
                frozen = pool.submit(change_flags, first, add={"a": 1}, status=503)
                wait_for(lambda: self.db.sql(waiting))
                later.enter_context(replica_cases.paused(first))
            self.assertEqual(change_flags(second, add={"a": 10}), {"flags": {"a": 10}})
        frozen.result()
        wait_for(lambda: first.request("GET", "/story/flags", player="ana").json == {"flags": {"a": 10}})


class DurabilityOnSqlite(durability_cases.DurabilityCases, stored_town.OnSqlite):
    pass


class DurabilityOnPostgres(durability_cases.DurabilityCases, stored_town.OnPostgres):
    def test_a_database_that_stops_answering_holds_up_no_world_route(self):
        server = self.replica()
        change_flags(server, set={"a": 1})
        with self.db.frozen():
            began = time.monotonic()
            self.assertIn("guard", people(server, player="stranger"))
            self.assertLess(time.monotonic() - began, 4, "it waited for the keeper to give up")
            change_flags(server, add={"a": 1}, status=503)
            wait_for(lambda: server.request("GET", "/story/facts").status == 200)
            self.assertEqual(change_flags(server, add={"a": 1}), {"flags": {"a": 2}})
