"""Runs one fuzzer for some seconds of the processor's time: fuzz.py PROGRAM FOLDER NAME [SECONDS]

FOLDER keeps the corpus between runs, and a log and an input for each fault. See docs/fuzzing.md.
"""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
NAMES = ("gates", "levels", "pack", "po", "requests", "save", "talk", "town")
MOST_FAULTS = 5
CAUSE = re.compile(r"^(?:BROKEN PROMISE|terminate called|.*Assertion .* failed|.*runtime error|SUMMARY).*", re.MULTILINE)


@dataclass
class Run:
    failed: bool
    cpu_s: float
    log: str

    def figure(self, pattern: str) -> int:
        return int((re.findall(pattern, self.log) or [0])[-1])

    @property
    def inputs(self) -> int:
        return self.figure(r"number_of_executed_units: (\d+)")


def run(program: Path, name: str, folder: Path, *arguments: str) -> Run:
    folder.mkdir(parents=True, exist_ok=True)
    log = folder / "log"
    # The harnesses limit an input's time by the processor's clock. This limit is for one that waits for ever.
    command = [str(program), f"--harness={name}", "-timeout=200", "-report_slow_units=200", "-malloc_limit_mb=1500",
               "-rss_limit_mb=3000", "-print_final_stats=1", f"-artifact_prefix={folder}/", *arguments]
    with log.open("wb") as out:
        # A run that crashes leaves its temporary files behind.
        child = subprocess.Popen(command, stdout=out, stderr=out,
                                 env={"UBSAN_OPTIONS": "print_stacktrace=1", **os.environ, "TMPDIR": str(folder)})
        _, child.returncode, usage = os.wait4(child.pid, 0)
    return Run(child.returncode != 0, usage.ru_utime + usage.ru_stime, log.read_text(errors="replace"))


def fuzz(program: Path, name: str, folder: Path, *arguments: str) -> Run:
    corpus, seeds = folder / "corpus", folder / "seeds"
    for each in (corpus, seeds):
        each.mkdir(parents=True, exist_ok=True)
    words = HERE / "dictionaries" / f"{name}.dict"
    dictionary = [f"-dict={words}"] if words.exists() else []
    return run(program, name, folder, f"--seeds={seeds}", "-max_len=16384", "-reload=0", *dictionary, *arguments,
               str(corpus), str(seeds))


def main(program: str, folder: str, name: str = "", seconds: str = "600") -> int:
    if name not in NAMES or not seconds.isdigit() or int(seconds) == 0:
        print(f"name a fuzzer ({', '.join(NAMES)}), and perhaps a whole number of seconds", file=sys.stderr)
        return 2
    own = Path(folder).resolve() / name
    runs: list[Run] = []
    faults = 0
    while faults < MOST_FAULTS and (left_s := int(seconds) - sum(it.cpu_s for it in runs)) > 0:
        runs.append(last := fuzz(Path(program).resolve(), name, own, f"--cpu-seconds={left_s}", "-mutate_depth=3"))
        if not last.failed:
            break
        faults += 1
        written = re.search(r"Test unit written to (\S+)", last.log)
        kept = Path(f"{written[1] if written else own / 'start'}.log")
        kept.write_text(last.log)
        print(f"{kept}\n  {(CAUSE.findall(last.log) or ['?'])[0]}", flush=True)
    edges = runs[-1].figure(r" cov: (\d+)")
    print(f"{name}: {faults} faults in {sum(it.cpu_s for it in runs):.0f} s of CPU and "
          f"{sum(it.inputs for it in runs)} inputs, which reach {edges} edges")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
