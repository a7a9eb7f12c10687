"""Train the quick player's network by self-play, and write its weights into the package.

    python scripts/train_network.py scorpion --rounds 300
    python scripts/train_network.py wasp --rounds 300

Each round plays fresh random shuffles, which no deal number names, and fits the network to how
those games turned out (TD-lambda). New weights change hints and difficulty grades.
"""

import argparse

import numpy as np

from engine.board.bits import DECK, count
from engine.board.board import BOARD, Board, set_up, turn_over
from engine.board.move import NO_MOVE
from engine.jit import Array, Record, entry, int64, kernel
from engine.native import arena_for
from engine.player.arithmetic import chance
from engine.player.features import FEATURE_COUNT, as_row
from engine.player.network import (
    FIRST_UNITS,
    SECOND_UNITS,
    STORED_WEIGHTS,
    WEIGHTS,
    WEIGHTS_FILE,
    rate,
    rating_if_winnable,
)
from engine.player.plans import play_plan_blind
from engine.player.quick_player import Player, choose
from engine.player.worlds import imagine
from engine.solver.depth_first import search_briefly
from engine.solver.records import WON, Search
from scorpion import deal
from scorpion._game.rule_sets import GAMES, Rules

ROWS_A_ROUND = 200_000
BATCH = 512
LAMBDA = 0.7


@kernel
def shuffle(player: Player, start: Board) -> None:
    """Deal the player a random game, shaped like `start`."""
    hidden, start.hidden = start.hidden, DECK
    player.seed = imagine(player.board, start, player.seed, player.shuffle)
    start.hidden, player.board.hidden = hidden, 0
    for card in range(52):
        player.board.hidden |= (hidden >> card & 1) << player.shuffle.names[card]
    set_up(player.board)


@kernel
def play_game(player: Player, boards: Array, rows: Array, guesses: Array) -> int:
    """Play until nothing is hidden, noting each move's features and guesses. Counts the moves."""
    board, network, moves = player.board, player.network, 0
    while count(board.hidden) > 1:
        plan = choose(player)
        if plan == NO_MOVE:
            break
        play_plan_blind(board, plan)
        guesses[moves, 0] = chance(rate(network, board))
        guesses[moves, 1] = chance(rating_if_winnable(network))
        for feature in range(FEATURE_COUNT):
            rows[moves, feature] = as_row(network.features)[feature]
        turn_over(board)
        boards[moves] = board
        moves += 1
        if network.features.ahead.knotted and not board.any_card_fills:
            break
    return moves


@kernel
def count_winnable(search: Search, boards: Array) -> int:
    low, high = 0, len(boards)
    while low < high:
        middle = (low + high) // 2 if low else 0  # Most games of Scorpion are lost from the start.
        if search_briefly(search, boards[middle], int64(300)) == WON:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def look_back(guesses: Array, outcome: float) -> None:
    """Turn each guess into a target: a blend of the later guesses and the outcome."""
    for index in range(len(guesses) - 1, -1, -1):
        guess, guesses[index] = guesses[index], outcome
        outcome = LAMBDA * outcome + (1 - LAMBDA) * guess


@entry
def self_play(
    arena: Record, starts: Array, rows: Array, targets: Array, boards: Array
) -> tuple[int, float]:
    """Fill `rows` with the moves of many games, and `targets` with how they fared."""
    player, search, row, games, wins = arena.player, arena.search, 0, 0, 0
    while row + len(boards) < len(rows):
        shuffle(player, starts[games % len(starts)])
        moves = play_game(player, boards, rows[row:], targets[row:])
        won = (
            count(player.board.hidden) <= 1
            and search_briefly(search, player.board, int64(500)) == WON
        )
        winnable = moves if won else count_winnable(search, boards[:moves])
        look_back(targets[row : row + moves, 0], 1.0 * won)
        look_back(targets[row : row + winnable, 1], 1.0 * won)
        for index in range(row + winnable, row + moves):
            targets[index, 1] = np.nan
        row, games, wins = row + moves, games + 1, wins + won
    return row, wins / games


class Network:
    """The same three layers as the kernel's, trained with Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(FEATURE_COUNT, FIRST_UNITS), (FIRST_UNITS, SECOND_UNITS), (SECOND_UNITS, 2)]
        self.layers = [np.float32(random.normal(0, n**-0.5, (n + 1, m))) for n, m in shapes]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]
        self.centre, self.scale = (
            np.zeros(FEATURE_COUNT, np.float32),
            np.ones(FEATURE_COUNT, np.float32),
        )

    def fit(self, rows: Array, targets: Array, rate: float) -> None:
        inputs = [(rows - self.centre) / self.scale]
        for layer in self.layers:
            total = inputs[-1] @ layer[:-1] + layer[-1]
            inputs.append(np.maximum(total, 0))
        error = np.nan_to_num(1 / (1 + np.exp(-total.clip(-30, 30))) - targets) / len(rows)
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
        weights["second"], weights["third"] = self.layers[1], self.layers[2]
        return weights


def train(game: str, rounds: int) -> Array:
    random = np.random.default_rng(1)
    network, arena = Network(random), arena_for(deal(1, game))
    # One network serves both games that fill spaces alike. The one that is named is played most.
    _, other = (each for each in GAMES if Rules(each).any_card_fills == Rules(game).any_card_fills)
    rule_sets = [Rules(game)] * 4 + [Rules(other)] * 2
    rule_sets += [Rules(game, True, False), Rules(game, False, True), Rules(other, True, True)]
    starts = np.array([arena_for(deal(1, each))["board"].copy() for each in rule_sets], BOARD)
    rows, targets = (np.zeros((ROWS_A_ROUND, width), np.float32) for width in (FEATURE_COUNT, 2))
    boards = np.zeros(200, BOARD)
    arena["player"]["seed"] = 0x9E3779B97F4A7C1
    for number in range(rounds):
        left = 1 - number / rounds
        arena["player"]["randomness"] = 0.05 + 0.4 * left
        arena["player"]["network"]["weights"] = network.weights()
        used, won = self_play(arena, starts, rows, targets, boards)
        if number == 0:
            network.centre, network.scale = rows[:used].mean(0), rows[:used].std(0) + 0.3
        for batch in np.array_split(random.permutation(used), used // BATCH):
            network.fit(rows[batch], targets[batch], 0.00005 + 0.002 * left**2)
        print(f"round {number + 1}: won {won:.1%} of all deals", flush=True)
    return network.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["scorpion", "wasp"])
    parser.add_argument("--rounds", type=int, required=True)
    arguments = parser.parse_args()
    trained = train(arguments.game, arguments.rounds)
    network = int(Rules(arguments.game).any_card_fills)
    STORED_WEIGHTS[network] = np.frombuffer(trained.tobytes(), np.float32)
    np.save(WEIGHTS_FILE, STORED_WEIGHTS)


if __name__ == "__main__":
    main()
