"""What the manual shows and these tests do not run, each with its reason. The shell still parses every such command."""

import re

DEV = "It installs packages and builds Burgh, as the run that these tests are part of has done"
ROOT_ONLY = "It changes the system, as root"

COMMANDS = {
    r"\./dev (build|test|demo|fuzz)\b|\w+=\S+ \./dev test\b": DEV,
    r"cmake --preset|ninja -C build-check": DEV,
    r"(sudo )?apt-get |adduser |runuser -u postgres ": ROOT_ONLY,
    r"runuser .* postgres://": "It needs PostgreSQL as a service. Server.Deploy runs the script on one of its own",
    r"micromamba |llama-server ": "It downloads or needs llama.cpp. A scripted endpoint stands in for it",
    r"code ": "It needs VS Code",
    r"npm ci && npm run package|\(cd bindings/typescript && npm ci": "It downloads from npm",
    r"npx tsc|node test/run\.mjs": "The studio's own tests are these commands",
    r"burgh completion (zsh|fish) ": "It is for another shell. Packages.Shells loads both scripts",
    r"burgh voice .*flite ": "It needs flite",
    r"build-sanitize/tests/bin/burgh_fuzz ": "Fuzz.Fuzzers replays the kept inputs this way",
    r"build/tests/bin/\w+_test ": "It is a test of this suite already",
}

# By page and language.
BLOCKS = {
    ("opensim-controller.md", "ini"): "It needs a simulator. With one, Opensim.RealSimulator reads it from the page",
}

# These are run only with BURGH_TEST_DOCS=all.
SLOW = {
    r"burgh (map|where) vale ": "It compiles a thousand people",
}


def reason(command, reasons):
    return next((why for pattern, why in reasons.items() if re.match(pattern, command)), None)
