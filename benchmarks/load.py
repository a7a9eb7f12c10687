"""A crowd of simulated players against one server on loopback: make bench-load

Requests arrive at random moments whether or not earlier ones have been answered, as real ones do,
and each is timed from the moment it was due. The crowd shares the machine with the server.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from rich.console import Console
from rich.table import Table

from scorpion import deal, hint, solve
from scorpion._server.page import PAGE_FOLDER, Page
from support.processes import serving

# Seconds between one player's requests: a game takes five minutes, and one in ten is reviewed.
EVERY = {"hint": 30, "deal": 300, "solve": 600, "page": 900, "review": 3000}
GAMES = ["scorpion"] * 9 + ["wasp"] * 3
LEVELS = ["easy", "medium", "hard"]
REVIEW_PARTS = [[], ["finding"], ["chances"], ["par"]]
NO_ANSWER = 0


def played_game(rules, chance):
    """A winnable deal, played mostly by the hints, with a slip now and then."""
    deals = (deal(chance.randrange(1, 10**9), rules) for _ in range(1000))
    positions = [next(start for start in deals if solve(start).verdict == "winnable")]
    moves = []
    while len(moves) < 80 and (hints := hint(positions[-1].view()).hints):
        slip = chance.random() < 0.1
        moves.append(chance.choice(positions[-1].legal_moves()) if slip else hints[0].move)
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


class Crowd:
    def __init__(self, url):
        self.port = urlsplit(url).port
        self.chance = random.Random(1)
        self.games = [played_game(rules, self.chance) for rules in GAMES]
        self.positions = [position for positions, _ in self.games for position in positions]
        self.files = Page(PAGE_FOLDER).names

    async def ask(self, path, body=None):
        """The status. A bare socket, because an HTTP client would cost as much as the server."""
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if content else 'GET'} /{path} HTTP/1.0\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        try:
            async with asyncio.timeout(30):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                writer.write(head.encode() + content)
                answer = await reader.read()
                writer.close()
            return int(answer[9:12] or NO_ANSWER)
        except OSError:
            return NO_ANSWER

    async def one_by_one(self, requests):
        for request in requests:
            if (status := await self.ask(*request)) != 200:
                return status
        return 200

    async def hint(self):
        view = self.chance.choice(self.positions).view()
        return await self.ask("api/hint?" + urlencode({"position": view}))

    async def solve(self):
        position = self.chance.choice(self.positions)
        return await self.ask("api/solve?" + urlencode({"position": position}))

    async def deal(self):
        level = self.chance.choice(["winnable=true"] * 3 + [f"difficulty={x}" for x in LEVELS])
        return await self.ask(f"api/deal?rules={self.chance.choice(GAMES)}&{level}")

    async def page(self):
        """A first visit: every file, six at a time."""
        shares = ([[name] for name in self.files[first::6]] for first in range(6))
        statuses = await asyncio.gather(*map(self.one_by_one, shares))
        return next((status for status in statuses if status != 200), 200)

    async def review(self):
        positions, moves = self.chance.choice(self.games)
        game = {"position": str(positions[0]), "moves": list(map(str, moves))}
        return await self.one_by_one(("api/review", game | {"parts": p}) for p in REVIEW_PARTS)

    async def healthz(self):
        return await self.ask("healthz")

    async def visit(self, players, seconds):
        """For each kind of request, the status and seconds of every one."""
        rates = {kind: players / every for kind, every in EVERY.items()} | {"healthz": 2}
        results = defaultdict(list)

        async def request(kind, delay):
            await asyncio.sleep(delay)
            status = await getattr(self, kind)()
            results[kind].append((status, time.perf_counter() - started - delay))

        schedule = [
            (kind, self.chance.uniform(0, seconds))
            for kind, rate in rates.items()
            for _ in range(round(rate * seconds))
        ]
        started = time.perf_counter()
        await asyncio.gather(*(request(kind, delay) for kind, delay in schedule))
        return {kind: results[kind] for kind in rates if results[kind]}


def megabytes(pid, field):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) // 1024


def processor_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def milliseconds(seconds, percentile):
    if len(seconds) < 2:
        return f"{seconds[0] * 1000:.0f}" if seconds else "-"
    return f"{statistics.quantiles(seconds, n=100, method='inclusive')[percentile - 1] * 1000:.0f}"


def report(title, results, pid, cores):
    headings = ["Request", "Answered", "Median ms", "99% ms", "503", "503: 99% ms", "Errors"]
    memory = f"Memory {megabytes(pid, 'VmRSS')} MB, at most {megabytes(pid, 'VmHWM')} MB so far"
    table = Table(*headings, title=title, caption=f"{cores:.2f} cores busy. {memory}")
    for kind, answers in results.items():
        good, refused = ([t for status, t in answers if status == code] for code in (200, 503))
        errors = len(answers) - len(good) - len(refused)
        timings = [milliseconds(good, 50), milliseconds(good, 99)]
        row = [kind, len(good), *timings, len(refused), milliseconds(refused, 99), errors]
        table.add_row(*map(str, row))
    Console().print(table)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60, help="the first and the last phase")
    options = parser.parse_args()
    phases = [
        ("Usual load", options.players, options.seconds),
        ("Five times that", options.players * 5, options.seconds / 2),
        ("Recovery", options.players, options.seconds),
    ]
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder, "log")) as server:
        crowd, pid = Crowd(server.ready().url), server.process.pid
        for name, players, seconds in phases:
            started, spent = time.perf_counter(), processor_seconds(pid)
            results = asyncio.run(crowd.visit(players, seconds))
            cores = (processor_seconds(pid) - spent) / (time.perf_counter() - started)
            report(f"{name}: {players} players for {seconds:g} s", results, pid, cores)


if __name__ == "__main__":
    main()
