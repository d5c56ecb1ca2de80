"""A database of each kind for a test to serve from, and ways to make it fail."""

import contextlib
import glob
import os
import pathlib
import pwd
import resource
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
import urllib.parse

PASSWORD = "s3cret-of-the-database"
WAL_FILE_BYTES = 1 << 20


def postgres_program(name):
    """Debian keeps the server's programs off the path."""
    found = sorted(glob.glob(f"/usr/lib/postgresql/*/bin/{name}"), key=lambda path: float(path.split("/")[4]))
    path = found[-1] if found else shutil.which(name)
    if path is None:
        raise RuntimeError(f"PostgreSQL's {name} is not installed; ./dev test installs it")
    return path


class Cluster:
    """A PostgreSQL server of its own in a temporary folder, reached by a socket there. It opens no port."""

    def __init__(self, fsync=False):
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="burgh-pg-"))
        self.fsync = fsync
        self.process = None
        self.owner = {}
        (self.folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            nobody = pwd.getpwnam("nobody")
            self.owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (self.folder, self.folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        subprocess.run([postgres_program("initdb"), "-D", "data", "-U", "burgh", "--pwfile=password", "--auth=md5",
                        "--encoding=UTF8", "--no-locale", "--no-sync", "--wal-segsize=1"],
                       cwd=self.folder, env=self.env, stdout=subprocess.DEVNULL, check=True, **self.owner)
        self.start()

    def start(self):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                [postgres_program("postgres"), "-D", "data", "-k", self.folder, "-c", "listen_addresses=",
                 "-c", f"fsync={self.fsync}", "-c", "synchronous_commit=off"],  # Burgh must turn that on.
                cwd=self.folder, env=self.env, stdout=log, stderr=log, **self.owner)
        ready = [postgres_program("pg_isready"), "-q", "-h", self.folder, "-U", "burgh", "-d", "postgres"]
        while subprocess.run(ready, env=self.env, check=False).returncode != 0:
            if self.process.poll() is not None:
                raise RuntimeError("PostgreSQL did not start:\n" + (self.folder / "log").read_text())
            time.sleep(0.05)

    def stop(self):
        """With no warning to its clients, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def limit_files(self, size):
        """No process of the server can write past this size in any file. Those that it starts inherit the limit."""
        def limit(pid):  # It may have ended by now.
            subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], stderr=subprocess.DEVNULL, check=False,
                           **self.owner)

        limit(self.process.pid)
        for stat in pathlib.Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError):
                if stat.read_bytes().rpartition(b")")[2].split()[1] == str(self.process.pid).encode():
                    limit(stat.parent.name)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgres://burgh:{PASSWORD}@/{name}?host={urllib.parse.quote(str(self.folder), safe='')}"

    def sql(self, name, text):
        """The rows that the statements give, as lists of text."""
        done = subprocess.run([postgres_program("psql"), "-XqAt", "-v", "ON_ERROR_STOP=1", self.url(name)], input=text,
                              env=self.env, stdout=subprocess.PIPE, encoding="utf-8", check=True)
        return [line.split("|") for line in done.stdout.splitlines()]

    def new_database(self):
        """Empties the one that it has, which is much quicker than making another."""
        self.sql("postgres", "SET client_min_messages = warning; DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return Postgres(self, "postgres")


class Postgres:
    def __init__(self, cluster, name):
        self.cluster, self.name, self.address = cluster, name, cluster.url(name)

    def sql(self, text):
        return self.cluster.sql(self.name, text)

    def watch_writes(self):
        """From now on the table `writes` has the key of each row of the state that is written."""
        self.sql("""CREATE TABLE writes (key text);
                    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
                      'BEGIN INSERT INTO writes VALUES (coalesce(new.key, old.key)); RETURN NULL; END';
                    CREATE TRIGGER noted AFTER INSERT OR UPDATE OR DELETE ON burgh_state
                      FOR EACH ROW EXECUTE FUNCTION note()""")

    @contextlib.contextmanager
    def full(self, _server):
        """Every commit fails at its last step, with the error of a full disk."""
        self.sql("""CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
                      $$BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END$$;
                    CREATE CONSTRAINT TRIGGER is_full AFTER UPDATE ON burgh_head INITIALLY DEFERRED
                      FOR EACH ROW EXECUTE FUNCTION no_room()""")
        yield
        self.sql("DROP TRIGGER is_full ON burgh_head; DROP FUNCTION no_room")

    @contextlib.contextmanager
    def out_of_room(self):
        """No table can grow, and dead rows fill the one that every commit adds to. Its log still has room."""
        self.cluster.limit_files(WAL_FILE_BYTES)
        filled = subprocess.run([postgres_program("psql"), "-X", self.address, "-c",
                                 "INSERT INTO burgh_journal SELECT generate_series(-100000, -1), ''"],
                                env=self.cluster.env, capture_output=True, text=True, check=False)
        if "File too large" not in filled.stderr:
            raise AssertionError(f"the table did not fill up: {filled}")
        yield
        self.cluster.limit_files("unlimited")
        self.sql("VACUUM FULL burgh_journal")

    @contextlib.contextmanager
    def out_of_room_for_its_log(self):
        """PostgreSQL panics in the middle of a commit, and cannot start again until there is room."""
        self.cluster.limit_files(1)
        self.cluster.process.wait(60)
        yield
        self.cluster.start()

    @contextlib.contextmanager
    def down(self):
        self.cluster.stop()
        try:
            yield
        finally:
            self.cluster.start()

    @contextlib.contextmanager
    def locked(self):
        """Someone else holds the lock that writers take."""
        with subprocess.Popen([postgres_program("psql"), "-XqAt", self.address], env=self.cluster.env, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as psql:
            print("BEGIN; SELECT version FROM burgh_head FOR UPDATE;", file=psql.stdin, flush=True)
            psql.stdout.readline()
            yield

    @contextlib.contextmanager
    def frozen(self):
        """The connections that are open stay open, and get no answer."""
        pids = [int(pid) for pid, in self.sql("""SELECT pid FROM pg_stat_activity
                                                 WHERE datname = current_database() AND application_name = 'burgh'""")]
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            for pid in pids:
                os.kill(pid, signal.SIGCONT)


class Sqlite:
    def __init__(self, path):
        self.address = str(path)

    def sql(self, text):
        with contextlib.closing(sqlite3.connect(self.address, timeout=20, isolation_level=None)) as connection:
            if ";" in text:
                connection.executescript(text)
                return []
            return [[str(value) for value in row] for row in connection.execute(text)]

    def watch_writes(self):
        self.sql("CREATE TABLE writes (key text);" + "".join(
            f"CREATE TRIGGER on_{verb} AFTER {verb} ON burgh_state BEGIN INSERT INTO writes VALUES ({row}.key); END;"
            for verb, row in (("INSERT", "new"), ("UPDATE", "new"), ("DELETE", "old"))))

    @contextlib.contextmanager
    def full(self, server, size=None):
        """By default, the server has room for a part of one more page."""
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE,
                         (size or os.path.getsize(self.address + "-wal") + 2000, limits[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)

    @contextlib.contextmanager
    def down(self):
        """Another program holds the file's lock."""
        with contextlib.closing(sqlite3.connect(self.address, timeout=20, isolation_level=None)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
