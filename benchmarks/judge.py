"""Checks that the judge's mistakes are real: make bench-judge

For each mistake that the review finds in a plain player's game, the quick player plays that move
and the better one out to the end, in the same fresh worlds. The judge uses no such games.
"""

import argparse
import itertools
import random
import statistics
from collections.abc import Iterator

from engine.arena import Arena
from engine.board.board import play
from engine.board.table import read_move
from engine.board.xorshift import xorshift
from engine.jit import entry, int64
from engine.native import arena_for
from engine.player.playouts import playout, sample_live_world
from engine.player.trained_player import prepare_player
from scorpion import Move, Position, deal, review
from scorpion._analysis.winnable_deals import not_proven_lost
from scorpion._game.rule_sets import RULE_SETS
from support.fair_deals import play_plainly

FIRST_DEAL = 300_000_000
WORLDS, MOST_DRAWS, EVERY_CARD = 400, 40_000, 52


@entry
def play_out(arena: Arena, index: int) -> float:
    """The wins after one of the question's moves. Each call meets the same worlds."""
    player, view, game = arena.player, arena.board, arena.question.game
    prepare_player(player, view)
    seed, wins, worlds = xorshift(player.seed ^ 0x5EED), 0.0, 0
    for _ in range(MOST_DRAWS):
        player.seed = seed
        is_live = sample_live_world(player, arena.search, view)
        seed = player.seed
        if is_live:
            player.board = player.world
            play(player.board, read_move(view, game.moves.items[index]))
            wins += playout(player, arena.search, int64(EVERY_CARD))
            worlds += 1
        if worlds == WORLDS:
            break
    return wins


def mistakes(game: str) -> Iterator[tuple[Position, Move, Move]]:
    """Positions with cards still unknown, each with the losing move and the better one."""
    luck = random.Random(game)
    for number in not_proven_lost(FIRST_DEAL, 2 * FIRST_DEAL, RULE_SETS[game]):
        start = deal(number, game)
        moves = play_plainly(start, luck)
        found = review(start, moves, ["finding"])
        if found.finding.kind == "mistake":
            before = start.play(moves[: found.losing_move])
            if str(before.view()).count("__") > 1:
                yield before, moves[found.losing_move], found.finding.better_move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=250, help="in each of Scorpion and Wasp")
    for game in "scorpion", "wasp":
        results = []
        for before, *moves in itertools.islice(mistakes(game), parser.parse_args().mistakes):
            arena = arena_for(before.view(), moves=moves)
            results.append([play_out(arena, index) for index in (0, 1)])
        ahead = sum(better > played for played, better in results)
        level = sum(better == played for played, better in results)
        kept = statistics.median(played / better for played, better in results if better)
        print(
            f"{game}: the better move wins more often in {ahead} of {len(results)}, and as often "
            f"in {level}. The median mistake keeps {kept:.0%} of its wins.",
            flush=True,
        )


if __name__ == "__main__":
    main()
