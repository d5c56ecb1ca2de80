"""Stands between replicas and a test's own PostgreSQL, on loopback, and breaks their connections."""

import contextlib
import socket
import threading

from databases import PASSWORD


def hang_up(*ends):
    for end in ends:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


class CuttingProxy:
    def __init__(self, test, database):
        self.upstream = str(database.cluster.folder / ".s.PGSQL.5432")
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = (f"postgres://burgh:{PASSWORD}@127.0.0.1:{self.listener.getsockname()[1]}/{database.name}"
                        "?sslmode=disable&gssencmode=disable")
        self.ends = set()
        self.lock = threading.Lock()
        self.planned = None
        self.happened = threading.Event()
        threading.Thread(target=self.accept, daemon=True).start()
        test.addCleanup(self.close)

    def plan(self, fault):
        """For the next commit of the state. With `before` it never arrives, and with `after` it is made and its answer
        is lost. With `stall`, the database hears neither of it nor that the replica has gone."""
        self.happened.clear()
        self.planned = fault

    def cut_all(self):
        hang_up(*list(self.ends))

    def close(self):
        hang_up(self.listener)
        self.listener.close()
        self.cut_all()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.carry, args=(self.listener.accept()[0],), daemon=True).start()

    def carry(self, replica):
        with replica, socket.socket(socket.AF_UNIX) as database, contextlib.suppress(OSError):
            replica.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            database.connect(self.upstream)
            self.ends |= {replica, database}
            replies = threading.Thread(target=self.carry_replies, args=(database, replica), daemon=True)
            replies.start()
            fault = None
            with contextlib.suppress(OSError):
                fault = self.carry_requests(replica, database)
            if fault != "stall":
                with contextlib.suppress(OSError):
                    database.shutdown(socket.SHUT_WR)
            replies.join()
            self.ends -= {replica, database}

    @staticmethod
    def carry_replies(database, replica):
        """It reads on when the replica has gone, so that the database finishes what it was sent."""
        with contextlib.suppress(OSError):
            while data := database.recv(65536):
                with contextlib.suppress(OSError):
                    replica.sendall(data)
        hang_up(replica)

    def take_plan(self):
        with self.lock:
            fault, self.planned = self.planned, None
        return fault

    def carry_requests(self, replica, database):
        """Passes on a batch at a time, and gives the fault that ended it, if one did."""
        database.sendall(replica.recv(65536))  # The first message has no type.
        statements, batch, texts = {}, [], []
        with replica.makefile("rb") as reader:
            while len(head := reader.read(5)) == 5:
                kind, body = head[:1], reader.read(int.from_bytes(head[1:], "big") - 4)
                if kind == b"P":
                    name, text, _ = body.split(b"\0", 2)
                    statements[name] = text
                batch.append(head + body)
                texts.append(statements[body.split(b"\0", 2)[1]] if kind == b"B" else b"")
                if kind in b"PBDE":
                    continue
                # The miss ledger commits too, but notifies nobody.
                if b"COMMIT" in texts and b"pg_notify" in b"".join(texts) and (fault := self.take_plan()):
                    hang_up(replica)
                    # A statement is three messages: Bind, Describe and Execute.
                    database.sendall(b"".join(batch[:texts.index(b"COMMIT") + (3 if fault == "after" else 0)]))
                    self.happened.set()
                    return fault
                database.sendall(b"".join(batch))
                batch, texts = [], []
        return None
