#!/usr/bin/env bash
# A morning and an evening in the example town, and a word with its baker.
set -euo pipefail
cd -- "$(dirname -- "$0")/.."

show() {
  printf '\n$ build/bin/burgh %s\n' "$*"
  build/bin/burgh "$@"
}

show where examples/saltmere --time 08:30
show where examples/saltmere --time 20:15
show talk examples/saltmere odile --time 08:30 --echo <<'END'
Is there any bread left?
What about the miller?
I would like to buy one
yes
goodbye
END

cat <<'END'

Next:
  build/bin/burgh talk examples/saltmere tobias --time 12:00    ask him about the sacks
  build/bin/burgh map examples/saltmere -o saltmere.svg         see the town and a day's routes
  build/bin/burgh new mytown                                    start your own
END
