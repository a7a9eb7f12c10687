"""What a new user waits for, by the clock, after a fresh install: make bench-commands

Run it on an idle Linux machine. It takes three minutes, most of it for the baseline. To compare
hints with those of another version, name its checkout: make bench-commands ARGS=../older
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.table import Table
from solver import baseline_seconds

from scorpion import deal, solve
from support.processes import ROOT

FIRST = 83_000_001  # Nothing was tuned on the deals from here.
CORES = sorted(os.sched_getaffinity(0))
TIME_HINTS = """
import sys, time, scorpion
views = [scorpion.read_position(line).view() for line in sys.stdin]
scorpion.hint(views[0])
start = time.perf_counter()
for view in views:
    scorpion.hint(view)
print((time.perf_counter() - start) / len(views))
"""
Row = tuple[str, str, str]


class Install:
    """A checkout, installed into a new environment that has an empty home folder."""

    def __init__(self, checkout: Path, folder: Path) -> None:
        self.folder, self.home = folder, folder / "home"
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        pins = ["--constraint", checkout / "constraints.txt"]
        subprocess.run([folder / "bin/pip", "install", "--quiet", *pins, checkout], check=True)

    def megabytes(self) -> float:
        files = (path for path in (self.folder / "lib").rglob("*") if path.is_file())
        return sum(path.stat().st_size for path in files) / 1e6

    def run(self, program: str, *words: str, stdin: str = "", cores: int = 1) -> bytes:
        return subprocess.check_output(
            [self.folder / "bin" / program, *words],
            input=stdin.encode(),
            env={"HOME": str(self.home), "LANG": "C.UTF-8"},
            cwd=self.folder,
            preexec_fn=lambda: os.sched_setaffinity(0, CORES[:cores]),
        )

    def seconds(self, command: str, stdin: str = "", cores: int = 1, runs: int = 1) -> float:
        times = []
        for _ in range(runs):
            start = time.perf_counter()
            self.run("scorpion", *command.split(), stdin=stdin, cores=cores)
            times.append(time.perf_counter() - start)
        return median(times)


def first_answers(install: Install) -> Iterator[Row]:
    for command in "solve", "hint", "review":
        install.home = install.folder / f"home-for-{command}"
        install.home.mkdir()
        first, later = (install.seconds(command, str(deal(5)), runs=runs) for runs in (1, 5))
        yield f"The first {command}; a later one", f"{first:.2f} s; {later:.2f} s", "0.5 s apart"
    yield "A later solve", f"{install.seconds('solve', str(deal(5)), runs=11):.3f} s", "0.25 s"
    yield "scorpion deal 5", f"{install.seconds('deal 5', runs=11):.3f} s", "0.15 s"


def batches(install: Install) -> Iterator[Row]:
    """Each time includes the start of the command."""
    for game, count in ("scorpion", 1000), ("scorpion", 20_000), ("wasp", 5000):
        text = "".join(f"{deal(FIRST + index, game)}\n" for index in range(count))
        each = install.seconds("solve --json", text) / count
        yield f"Each of {count:,} layouts of {game}", f"{each * 1e3:.2f} ms", "0.2 ms"


def surveys(install: Install, count: int = 1_000_000) -> Iterator[Row]:
    baseline, command = baseline_seconds(), f"survey --deals {FIRST}-{FIRST + count - 1}"
    for cores, name in (1, "one core"), (2, "two cores"):
        each = install.seconds(command, cores=cores) / count
        result = f"{each * 1e6:.1f} µs, {baseline / each:,.0f}× the baseline"
        yield f"Each deal of a survey, on {name}", result, f"{15_000 * cores:,}×"


def hinted_positions() -> Iterator[str]:
    """Openings, and every third position on the way to a win."""
    for game, count in ("scorpion", 80), ("wasp", 10):
        for start in (deal(FIRST + index, game) for index in range(count)):
            win = solve(start).moves
            yield from (str(start.play(win[:played])) for played in range(0, len(win) or 1, 3))


def hints(*installs: Install) -> Iterator[Row]:
    text = "\n".join(hinted_positions())
    runs = [
        [json.loads(each.run("python", "-c", TIME_HINTS, stdin=text)) for each in installs]
        for _ in range(3)
    ]
    ours, *others = map(min, zip(*runs, strict=True))
    yield "A hint from Python, the mean", f"{ours * 1e3:.1f} ms", ""
    for theirs in others:
        yield "Against the other checkout's", f"{ours / theirs:.2f}×", "1.2×"


def main(*checkouts: Path) -> None:
    table = Table("By the clock", "Result", "Aim")
    with tempfile.TemporaryDirectory() as folder:
        ours = Install(ROOT, Path(folder, "ours"))
        table.add_row("Installed, with pip itself", f"{ours.megabytes():.0f} MB", "110 MB")
        rows = [*first_answers(ours), *batches(ours), *surveys(ours)]
        others = [Install(each.resolve(), Path(folder, each.name)) for each in checkouts]
        for row in *rows, *hints(ours, *others):
            table.add_row(*row)
    Console(width=120).print(table)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
