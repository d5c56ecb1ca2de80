#!/usr/bin/env bash
# Backs up and restores the database of `burgh serve`. See docs/deploying.md.
set -euo pipefail
umask 077

usage() {
  cat >&2 <<'END'
Usage: backup.sh save DATABASE FILE       Copy one moment's state, while the server runs
       backup.sh restore FILE DATABASE    Fill a new database from such a copy

DATABASE is a SQLite file or a postgres:// URL. Neither command overwrites anything.
END
  exit 2
}

refuse() {
  echo "backup.sh: $1" >&2
  exit 1
}

is_postgres() {
  [[ $1 == postgres://* || $1 == postgresql://* ]]
}

# Runs a command that writes to its last argument, and gives the result its name only once it is whole and on the disk.
write_new() {
  local target=$1
  [[ ! -e $target && ! -e $target-wal ]] || refuse "$target, or its -wal file, is there already"
  partial=$(mktemp -- "$(realpath -- "$target").partial-XXXXXX")
  trap 'rm -f -- "$partial"' EXIT
  "${@:2}" "$partial"
  sync -- "$partial"
  mv -- "$partial" "$target"
  sync -- "$(dirname -- "$target")"
}

# Unlike cp, this takes in the write-ahead log, and sees one moment however much is being written.
copy_sqlite() {
  [[ -f $1 ]] || refuse "there is no file $1"
  # SQLite reads what is missing of the last page as zeros, and may find nothing wrong with that.
  local page_size
  page_size=$(sqlite3 -init /dev/null -cmd '.timeout 30000' "$(realpath -- "$1")" 'PRAGMA page_size')
  (($(stat -L -c %s -- "$1") % page_size == 0)) || refuse "$1 is cut short"
  sqlite3 -init /dev/null -bail -cmd '.timeout 30000' "$(realpath -- "$1")" "VACUUM INTO '${2//\'/\'\'}'"
  [[ $(sqlite3 -init /dev/null "$2" 'PRAGMA integrity_check; SELECT count(*) FROM burgh_head') == $'ok\n1' ]] ||
    refuse "$1 is damaged, or is not a database of Burgh's"
}

dump_postgres() {
  pg_dump --format=custom --table='burgh_*' --dbname="$1" --file="$2"
}

[[ $# -eq 3 ]] || usage
case $1 in
  save)
    if is_postgres "$2"; then write_new "$3" dump_postgres "$2"; else write_new "$3" copy_sqlite "$2"; fi
    ;;
  restore)
    if is_postgres "$3"; then
      pg_restore --single-transaction --no-owner --no-privileges --dbname="$3" -- "$2"
    else
      write_new "$3" copy_sqlite "$2"
    fi
    ;;
  *) usage ;;
esac
