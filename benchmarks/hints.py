"""Follow the first hint through winnable deals: how many it wins, and how long it takes.

    make bench-hints ARGS="wasp --deals 200"

To compare two players on the same deals, run one with `--save FILE` and the other with
`--against FILE`. Tune with `--first 5000001`, and keep the usual deals for measuring.
"""

import argparse
import csv
import itertools
import os
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scorpion import Position, deal, hint
from scorpion._engine.api import solve, survey
from scorpion._game.rule_sets import GAMES, RULE_SETS
from support.fair_deals import first_line

FIRST_DEAL = 10_000_001  # Nothing was trained or tuned on the deals from here on.
POSITIONS_FOR_A_DEAL = 300_000


class Result(NamedTuple):
    game: str
    number: int
    won: int


def winnable_deals(game: str, first: int) -> Iterator[tuple[int, Position]]:
    for number in itertools.count(first):
        if survey(RULE_SETS[game], range(number, number + 1), POSITIONS_FOR_A_DEAL) == ["winnable"]:
            yield number, deal(number, game)


def play_by_lines(position: Position) -> Position:
    """Stops early once the game is proved lost. The hints are not told."""
    seen = {position}
    while solve(position, 0)[0].verdict != "unwinnable" and (line := first_line(position)):
        position = position.play(*line)
        if position in seen:
            raise SystemExit(f"The hints came back to {position}")
        seen.add(position)
    return position


def play_by_moves(position: Position, times: list[float], reasons: list[str]) -> Position:
    """As a player does: ask for all the hints before every move."""
    while not position.is_won:
        start = time.process_time()
        advice = hint(position.view())
        times.append(time.process_time() - start)
        if advice.hopeless or not advice.hints:
            break
        reasons.append(advice.hints[0].reason)
        position = position.play(advice.hints[0].move)
    return position


def margin(values: Sequence[float]) -> float:
    """Half the 95% interval of their mean, in points."""
    return float(196 * statistics.pstdev(values) / len(values) ** 0.5)


def share(results: list[int]) -> str:
    if not results:
        return "no deals"
    return f"{statistics.fmean(results):.1%} ± {margin(results):.1f} of {len(results)}"


def play_deals(game: str, first: int) -> Iterator[Result]:
    for number, position in winnable_deals(game, first):
        yield Result(game, number, int(play_by_lines(position).is_won))


def report(game: str, results: list[Result], timed: int) -> None:
    print(f"{GAMES[game]}: won {share([each.won for each in results])}")
    times: list[float] = []
    reasons: list[str] = []
    for _, number, is_won in results[:timed]:
        if play_by_moves(deal(number, game), times, reasons).is_won != is_won:
            raise SystemExit(f"The hints left their lines in {game} {number}")
    if times:
        cuts = statistics.quantiles(times, n=100)
        print(f"  a hint: median {cuts[49] * 1e3:.1f} ms, 99th percentile {cuts[98] * 1e3:.0f} ms")
        idle = sum(reason.startswith(("You can play", "Play this first")) for reason in reasons)
        print(f"  no payoff named: {idle} of {len(reasons)} first hints", flush=True)


def compare(results: list[Result], saved: Path) -> None:
    with saved.open(newline="") as file:
        theirs = {(game, int(number)): int(won) for game, number, won in csv.reader(file)}
    gains = [won - theirs[game, n] for game, n, won in results if (game, n) in theirs]
    if not gains:
        print(f"  no deal in common with {saved}")
        return
    print(
        f"  against {saved}: {100 * statistics.fmean(gains):+.1f} ± {margin(gains):.1f} points "
        f"on {len(gains)} deals ({gains.count(1)} gained, {gains.count(-1)} lost)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the number to start from")
    parser.add_argument("--timed", type=int, default=30, help="deals in which to time each hint")
    parser.add_argument("--save", default=os.devnull, help="a CSV file for each deal's result")
    parser.add_argument("--against", type=Path, action="append", default=[], help="a saved file")
    arguments = parser.parse_args()
    hint(deal(1).view())  # Loading the engine must not count.
    with Path(arguments.save).open("w", buffering=1, newline="") as file:
        for game in arguments.games:
            results, playing = [], play_deals(game, arguments.first)
            for result in itertools.islice(playing, arguments.deals):
                results.append(result)
                csv.writer(file).writerow(result)
            report(game, results, arguments.timed)
            for saved in arguments.against:
                compare(results, saved)


if __name__ == "__main__":
    main()
