#!/usr/bin/env bash
# Serves Saltmere until it is interrupted, and opens a browser on it.
set -euo pipefail
cd -- "$(dirname -- "$0")/.."

build=${BURGH_BUILD:-build}
town=examples/saltmere
# Each demo begins at 09:30 on day 0, with a town that has forgotten the last.
state=$(mktemp -d)
trap 'rm -rf -- "$state"' EXIT
day_s=$(awk '$1 == "day_length_s:" { print $2 }' "$town/town.yaml")
start_ms=$((day_s * 1000 * 19 / 48))

serve_on() {
  exec {output}< <(exec env -u BURGH_KEY "$build/bin/burgh" serve "$town" --port "$1" --db "$state/state.db" \
    --start-ms "$start_ms" --log warning)
  server=$!
  trap 'kill "$server" 2>/dev/null || true; wait "$server" || true; exit 0' INT TERM
  read -r -u "$output" listening
}

# A browser keeps a visitor's settings by port, so the usual one is tried first.
serve_on "${BURGH_DEMO_PORT:-8080}" || { echo "Trying another port." >&2 && serve_on 0; }
address=${listening#listening on }

echo "Saltmere is at $address"
if [[ -n ${BROWSER:-} ]]; then
  opener=$BROWSER
elif [[ $OSTYPE == darwin* ]]; then
  opener=open
elif [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
  opener=$(command -v xdg-open || command -v sensible-browser || true)
fi
if command -v "${opener:-}" >/dev/null; then
  "$opener" "$address" >/dev/null 2>&1 &
else
  echo "Open that address in a browser."
fi
echo "Drag the clock, click someone, and type. Its files are in $town. Ctrl+C stops it."
wait "$server"
