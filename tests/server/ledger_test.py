import contextlib
import subprocess

import ledger_cases
import stored_town
from databases import Sqlite, postgres_program


class LedgerOnSqlite(ledger_cases.LedgerCases, stored_town.OnSqlite):
    @property
    def ledger(self):
        return Sqlite(self.db.address + ".misses")

    def ledger_locked(self):
        return self.ledger.down()


class LedgerOnPostgres(ledger_cases.LedgerCases, stored_town.OnPostgres):
    @property
    def ledger(self):
        return self.db

    @contextlib.contextmanager
    def ledger_locked(self):
        with subprocess.Popen([postgres_program("psql"), "-XqAt", self.db.address], env=self.cluster.env, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as psql:
            print("BEGIN; LOCK burgh_misses; SELECT 1;", file=psql.stdin, flush=True)
            psql.stdout.readline()
            yield
