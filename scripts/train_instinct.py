"""Train the quick player's instinct by self-play, and write its weights into the package.

    python scripts/train_instinct.py scorpion --rounds 150
    python scripts/train_instinct.py wasp --rounds 150

Each round plays fresh random shuffles, which no deal number names, and fits the network to how
those games turned out (TD-lambda). New weights change hints and difficulty grades.
"""

import argparse
from typing import Any

import numba
import numpy as np

from scorpion import deal
from scorpion._search.bits import count, wide
from scorpion._search.board import BOARD, Array, set_up, turn_over
from scorpion._search.depth_first import ANY_LENGTH, WON, advance, begin
from scorpion._search.features import FEATURES
from scorpion._search.instinct import NARROW, WEIGHTS, WEIGHTS_FILE, WIDE, promise
from scorpion._search.packing import pack
from scorpion._search.quick_player import PLAYER, choose, play_plan_blind
from scorpion._search.solving import Searcher
from scorpion._search.worlds import imagine

ROWS_A_ROUND = 200_000
BATCH = 512
LAMBDA = 0.7
compiled: Any = numba.njit(_nrt=False)


@compiled  # type: ignore[untyped-decorator]
def self_play(players: Array, starts: Array, memory: Any, rows: Array, targets: Array) -> Any:
    """Fill `rows` with the features of the moves chosen, and `targets` with how they fared."""
    player, (search, steps, seen, names) = players[0], memory
    board, row, games, wins = player.board, 0, 0, 0
    while row + 200 < len(rows):
        start = starts[games % len(starts)]
        hidden, start.hidden = start.hidden, (1 << 52) - 1
        player.seed = imagine(board, start, player.seed, names)
        start.hidden, board.hidden = hidden, 0
        for card in range(52):
            board.hidden |= (hidden >> card & 1) << names[card]
        set_up(board)
        first, plan = row, choose(player)
        while count(board.hidden) > 1 and plan >= 0:
            play_plan_blind(board, plan)
            targets[row] = 1 / (1 + np.exp(-promise(player.instinct, board)))
            for feature in range(FEATURES):
                rows[row, feature] = player.instinct.features[feature]
            row += 1
            turn_over(board)
            plan = choose(player)
            if not board.any_card_fills and rows[row - 1, 53]:
                plan = -1
        outcome = 0.0
        if count(board.hidden) <= 1:
            steps[0].board = board
            begin(search[0], steps, seen, wide(ANY_LENGTH))
            outcome = 1.0 * (advance(search[0], steps, seen, wide(500)) == WON)
        games, wins = games + 1, wins + int(outcome)
        for index in range(row - 1, first - 1, -1):
            guess, targets[index] = targets[index], outcome
            outcome = LAMBDA * outcome + (1 - LAMBDA) * guess
    return row, wins / games


class Network:
    """The same three layers as the kernel's, trained with Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(FEATURES, WIDE), (WIDE, NARROW), (NARROW, 1)]
        self.layers = [np.float32(random.normal(0, n**-0.5, (n + 1, m))) for n, m in shapes]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]
        self.centre, self.scale = np.zeros(FEATURES, np.float32), np.ones(FEATURES, np.float32)

    def fit(self, rows: Array, targets: Array, rate: float) -> None:
        inputs = [(rows - self.centre) / self.scale]
        for layer in self.layers:
            total = inputs[-1] @ layer[:-1] + layer[-1]
            inputs.append(np.maximum(total, 0))
        error = (1 / (1 + np.exp(-total.clip(-30, 30))) - targets[:, None]) / len(rows)
        for layer, moments, given in zip(
            self.layers[::-1], self.moments[::-1], inputs[-2::-1], strict=True
        ):
            slope = np.vstack([given.T @ error, error.sum(0)])
            error = (error @ layer[:-1].T) * (given > 0)
            moments[0] += 0.1 * (slope - moments[0])
            moments[1] += 0.01 * (slope * slope + 1e-20 - moments[1])
            moments[0][np.abs(moments[0]) < 1e-20] = 0  # Denormal numbers are slow.
            layer -= rate * moments[0] / (np.sqrt(moments[1]) + 1e-8)

    def weights(self) -> Array:
        """For the kernel, with the scaling of the features folded into the first layer."""
        first = self.layers[0][:-1] / self.scale[:, None]
        weights = np.zeros((), WEIGHTS)
        weights["first"] = np.vstack([first, self.layers[0][-1] - self.centre @ first])
        weights["second"], weights["third"] = self.layers[1], self.layers[2][:, 0]
        return weights


def train(game: str, rounds: int) -> Array:
    random = np.random.default_rng(1)
    network, searcher, players = Network(random), Searcher(500), np.zeros(1, PLAYER)
    variants = ["", "", "", "", "2", "2", "-stuck", "-stay", "2-stuck-stay"]
    starts = np.concatenate([pack(deal(1, game + variant)) for variant in variants], dtype=BOARD)
    memory = searcher.search, searcher.steps, searcher.seen, np.zeros(128, np.int64)
    rows, targets = (
        np.zeros((ROWS_A_ROUND, FEATURES), np.float32),
        np.zeros(ROWS_A_ROUND, np.float32),
    )
    players["seed"] = 0x9E3779B97F4A7C1
    for number in range(rounds):
        left = 1 - number / rounds
        players["whim"] = 0.05 + 0.4 * left
        players["instinct"]["weights"] = network.weights()
        used, won = self_play(players, starts, memory, rows, targets)
        if number == 0:
            network.centre, network.scale = rows[:used].mean(0), rows[:used].std(0) + 0.3
        for batch in np.array_split(random.permutation(used), used // BATCH):
            network.fit(rows[batch], targets[batch], 0.00005 + 0.002 * left**2)
        print(f"round {number + 1}: won {won:.1%} of all deals", flush=True)
    return network.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["scorpion", "wasp"])
    parser.add_argument("--rounds", type=int, default=150)
    arguments = parser.parse_args()
    trained = train(arguments.game, arguments.rounds)
    both = np.load(WEIGHTS_FILE) if WEIGHTS_FILE.exists() else np.zeros(2, WEIGHTS)
    both[int(arguments.game == "wasp")] = trained
    np.save(WEIGHTS_FILE, both)


if __name__ == "__main__":
    main()
