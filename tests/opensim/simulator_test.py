"""Runs simulator_cases.py against an installed OpenSimulator, in a network namespace of its own."""

import os
import pathlib
import subprocess
import sys
import unittest


class RealSimulator(unittest.TestCase):
    @unittest.skipUnless(os.environ.get("BURGH_OPENSIM"), "set BURGH_OPENSIM to the bin folder of an OpenSimulator 0.9.3")
    def test_the_controller_runs_a_region(self):
        # The simulator listens on every interface, and here there is only loopback.
        inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "-", sys.executable, "-B", "-m", "unittest", "simulator_cases"]
        subprocess.run(["unshare", "--net", "--map-root-user", *inside], cwd=pathlib.Path(__file__).parent, check=True)
