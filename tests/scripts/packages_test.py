import pathlib
import subprocess
import unittest

SCRIPT = pathlib.Path(__file__).resolve().parents[2] / "scripts/packages.sh"
# A machine that has the package "had", and can install others once its lists are fresh.
MACHINE = """
set -euo pipefail
source "$1"; user=$2; lists=$3; shift 3
id() { echo "$user"; }
dpkg-query() { [[ ${*: -1} == had ]] && echo "installed " || echo "not-installed "; }
sudo() { echo "ran sudo" >&2; "$@"; }
env() { "${@:2}"; }
apt-get() {
  if [[ $1 == update ]]; then lists=fresh; echo "ran update"; else [[ $lists == fresh ]] && echo "ran install ${*:7}"; fi
}
install_missing "$@"
"""


def calls(user, lists, *packages):
    done = subprocess.run(["bash", "-c", MACHINE, "-", SCRIPT, user, lists, *packages], capture_output=True, text=True,
                          check=True)
    return [line[4:] for line in done.stderr.splitlines() if line.startswith("ran ")]


class Packages(unittest.TestCase):
    def test_does_nothing_when_nothing_is_missing(self):
        self.assertEqual(calls("1000", "none", "had"), [])

    def test_installs_only_what_is_missing(self):
        self.assertEqual(calls("0", "fresh", "a", "had", "b"), ["install a b"])

    def test_updates_the_lists_when_it_must_and_uses_sudo(self):
        self.assertEqual(calls("1000", "none", "a"), ["sudo", "update", "sudo", "install a"])


unittest.main()
