"""Bounds from above the share of winnable deals that any player can win without peeking.

    make bench-ceiling ARGS="scorpion --deals 100 --worlds 200 --turns 2"

The bound is what a better informed player wins with perfect play. It is told that the deal is one
of a few *worlds*, which look alike and can all be won. Once cards have turned over `--turns` times,
it is told which. Any honest player is one of its strategies, so none does better. Wherever a search
gives up, the worlds in doubt count as won. Only the mean over the deals is an estimate.
"""

import argparse
import heapq
import itertools
import statistics
from collections import defaultdict

import numpy as np
from hints import FIRST_DEAL, margin, winnable_deals

from engine.board.bits import FLOOR, NOT_KINGS
from engine.board.board import BOARD, play
from engine.board.legal import is_legal
from engine.board.move import DEAL, move_of
from engine.board.table import TABLE, conceal
from engine.jit import Array, Record, entry, int64
from engine.native import arena_for
from engine.player.worlds import imagine
from engine.solver.depth_first import search_briefly
from engine.solver.records import LOST, WON
from scorpion import Position
from scorpion._game.rule_sets import GAMES

POSITIONS_FOR_A_DEAL, POSITIONS_FOR_A_MOVE = 10_000, 500
DRAWS_FOR_A_WORLD = 200
# Of two equal bounds, the one that is nearer to being final is taken up first.
FINAL, TURNED, UNTRIED = range(3)
EVERY_MOVE = np.array(
    [
        DEAL,
        *(move_of.py_func(card, FLOOR + column) for card in range(52) for column in range(7)),
        *(move_of.py_func(card, card + 1) for card in range(52) if NOT_KINGS >> card & 1),
    ]
)


@entry
def draw_worlds(arena: Record, worlds: Array) -> tuple[int, int]:
    """The deal, and others like it that can be won. Counts them, and any left out as unsettled."""
    worlds[0] = arena.board
    seed, found, unsettled = arena.board.links | 1, 1, 0
    for _ in range(DRAWS_FOR_A_WORLD * len(worlds)):
        if found + unsettled == len(worlds):
            break
        seed = imagine(worlds[found], arena.board, seed, arena.player.shuffle)
        verdict = search_briefly(arena.search, worlds[found], int64(POSITIONS_FOR_A_DEAL))
        found += verdict == WON
        unsettled += verdict != WON and verdict != LOST
    return found, unsettled


@entry
def list_moves(arena: Record, worlds: Array, moves: Array, sights: Array) -> int:
    """Every legal move, however pointless, and the table that it leaves in the first world."""
    board, player, total = worlds[0], arena.player, 0
    for move in EVERY_MOVE:
        if is_legal(board, move):
            player.trial = board
            play(player.trial, move)
            conceal(player.board, player.trial, sights[total])
            moves[total] = move
            total += 1
    return total


@entry
def play_in_all(arena: Record, worlds: Array, move: int, sights: Array) -> int:
    """Play the move, and put first the worlds that are not proved lost. Counts those."""
    left = 0
    for index in range(len(worlds)):
        worlds[left] = worlds[index]
        play(worlds[left], move)
        if search_briefly(arena.search, worlds[left], int64(POSITIONS_FOR_A_MOVE)) != LOST:
            conceal(arena.player.board, worlds[left], sights[left])
            left += 1
    return left


class Informed:
    """The informed player of one deal."""

    def __init__(self, arena: Record, moves: int) -> None:
        self.arena, self.moves_left = arena, moves
        self.gave_up = False

    def most_wins(self, worlds: Array, turns: int) -> int:
        """How many of these look-alike worlds one strategy can win, at most.

        Best first: the worlds that survive a move bound all that follows it.
        """
        if len(worlds) < 2 or not turns:
            return len(worlds)
        order, seen = itertools.count(0, -1), set[bytes]()
        queue: list[tuple[int, int, int, Array, Array]] = []

        def offer(bound: int, controller: int, boards: Array, detail: Array) -> None:
            heapq.heappush(queue, (-bound, controller, next(order), boards, detail))

        for move in self.new_moves(worlds, seen):
            offer(len(worlds), UNTRIED, worlds, move)
        while queue:
            bound, controller, _, before, detail = heapq.heappop(queue)
            if controller == FINAL or not bound:
                return -bound
            if self.moves_left <= 0:
                self.gave_up = True
                return -bound
            if controller == TURNED:
                wins = sum(self.most_wins(each, turns - 1) for each in told_apart(before, detail))
                offer(wins, FINAL, before, detail)
                continue
            after, sights = self.survivors(before, detail)
            if len(after) < 2 or unseen(after) < unseen(before):
                offer(len(after), TURNED if turns > 1 else FINAL, after, sights)
                continue
            for move in self.new_moves(after, seen):
                offer(len(after), UNTRIED, after, move)
        return 0

    def new_moves(self, worlds: Array, seen: set[bytes]) -> list[int]:
        moves, sights = np.zeros_like(EVERY_MOVE), np.zeros(len(EVERY_MOVE), TABLE)
        found = []
        for index in range(list_moves(self.arena, worlds, moves, sights)):
            sight = sights[index].tobytes()
            if sight not in seen:
                seen.add(sight)
                found.append(int(moves[index]))
        return found

    def survivors(self, worlds: Array, move: int) -> tuple[Array, Array]:
        self.moves_left -= len(worlds)
        after, sights = worlds.copy(), np.zeros(len(worlds), TABLE)
        left = play_in_all(self.arena, after, move, sights)
        return after[:left], sights[:left]


def unseen(worlds: Array) -> int:
    return int(worlds["hidden"][0]).bit_count()


def told_apart(worlds: Array, sights: Array) -> list[Array]:
    groups = defaultdict(list)
    for index, sight in enumerate(sights):
        groups[sight.tobytes()].append(index)
    return [worlds[indexes] for indexes in groups.values()]


def bound_of(position: Position, size: int, turns: int, moves: int) -> tuple[float, bool]:
    """The share of its worlds that can be won at most, and whether the search gave up."""
    arena, worlds = arena_for(position), np.zeros(size, BOARD)
    found, unsettled = draw_worlds(arena, worlds)
    player = Informed(arena, moves)
    wins = player.most_wins(worlds[:found], turns)
    return (wins + unsettled) / (found + unsettled), player.gave_up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["scorpion", "wasp"])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--worlds", type=int, default=100)
    parser.add_argument("--turns", type=int, default=2)
    parser.add_argument(
        "--moves", type=int, default=20_000, help="to try for a deal, in all worlds"
    )
    arguments = parser.parse_args()
    for game in arguments.games:
        deals = itertools.islice(winnable_deals(game, FIRST_DEAL), arguments.deals)
        found = [
            bound_of(at, arguments.worlds, arguments.turns, arguments.moves) for _, at in deals
        ]
        shares = [share for share, _ in found]
        print(
            f"{GAMES[game]}: at most {statistics.fmean(shares):.1%} ± {margin(shares):.1f} "
            f"of {len(shares)}; the search gave up in {sum(gave_up for _, gave_up in found)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
