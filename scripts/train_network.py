"""Train the quick player's network by self-play, and write its weights to engine/player/weights/.

    python scripts/train_network.py scorpion --rounds 300
    python scripts/train_network.py wasp --rounds 300

Each round plays fresh random shuffles, which no deal number names, and fits the network to how
those games turned out (TD-lambda). New weights change hints and difficulty grades.
"""

import argparse
from typing import Annotated

import numpy as np
from tables import write_table

from engine.board.bits import DECK
from engine.board.board import Board, derive_fields, turn_over
from engine.board.move import NO_MOVE
from engine.board.table import Table, lay_out
from engine.jit import entry, int64, kernel
from engine.player.arithmetic import sigmoid
from engine.player.features import FEATURE_COUNT, as_row
from engine.player.network import FIRST_UNITS, SECOND_UNITS, Weights, rate, rating_if_winnable
from engine.player.plans import play_plan_before_reveal
from engine.player.playouts import SHORT_SEARCH
from engine.player.quick_player import Player, choose
from engine.player.visible_relaxation import has_unknown_cards
from engine.player.weight_files import FILES, write_weights
from engine.player.worlds import sample_world
from engine.solver.depth_first import prepare, search_briefly
from engine.solver.records import WON, Search
from engine.structs import Array, Struct
from scorpion import deal
from scorpion._game.rule_sets import GAMES, Rules

ROWS_A_ROUND = 200_000
BATCH = 512
LAMBDA = 0.7
TABLES = 9  # Games take their rules from this many deals in turn.


class Training(Struct):
    tables: Annotated[Array[Table], TABLES]
    start: Board
    player: Player
    search: Search


@kernel
def shuffle(player: Player, start: Board) -> None:
    """Deal the player a random game, with the rules and the face-down places of `start`."""
    hidden, start.hidden = start.hidden, DECK
    player.seed = sample_world(player.board, start, player.seed, player.shuffle)
    start.hidden, player.board.hidden = hidden, 0
    for card in range(52):
        player.board.hidden |= (hidden >> card & 1) << player.shuffle.replacements[card]
    derive_fields(player.board)


@kernel
def play_game(player: Player, boards: np.ndarray, rows: np.ndarray, predictions: np.ndarray) -> int:
    """Play until all cards are known, noting features and predictions. Returns the moves played."""
    board, network, moves = player.board, player.network, 0
    while has_unknown_cards(board):
        plan = choose(player)
        if plan == NO_MOVE:
            break
        play_plan_before_reveal(board, plan)
        predictions[moves, 0] = sigmoid(rate(network, board))
        predictions[moves, 1] = sigmoid(rating_if_winnable(network))
        for feature in range(FEATURE_COUNT):
            rows[moves, feature] = as_row(network.features)[feature]
        turn_over(board)
        boards[moves] = board
        moves += 1
        if network.features.ahead.knotted and not board.any_card_fills:
            break
    return moves


@kernel
def count_winnable(search: Search, boards: np.ndarray) -> int:
    """How many of a game's boards, from the first, a short search can win. It bisects."""
    low, high = 0, len(boards)
    while low < high:
        middle = (low + high) // 2 if low else 0  # Most games of Scorpion are lost from the start.
        if search_briefly(search, boards[middle], int64(SHORT_SEARCH)) == WON:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def to_targets(predictions: np.ndarray, outcome: float) -> None:
    """Replace each prediction by its TD-lambda target, a blend of later ones and the outcome."""
    for index in range(len(predictions) - 1, -1, -1):
        prediction, predictions[index] = predictions[index], outcome
        outcome = LAMBDA * outcome + (1 - LAMBDA) * prediction


@entry
def self_play(
    training: Training, rows: np.ndarray, targets: np.ndarray, boards: np.ndarray
) -> tuple[int, float]:
    """Fill `rows` with the features after each move of many games, and `targets` to match.

    Returns the number of rows filled and the share of games won. A target of NaN is not trained on.
    """
    player, search, row, games, wins = training.player, training.search, 0, 0, 0
    prepare(search)
    while row + len(boards) < len(rows):
        lay_out(training.start, training.tables[games % TABLES])
        shuffle(player, training.start)
        moves = play_game(player, boards, rows[row:], targets[row:])
        won = (
            not has_unknown_cards(player.board)
            and search_briefly(search, player.board, int64(500)) == WON
        )
        winnable = moves if won else count_winnable(search, boards[:moves])
        to_targets(targets[row : row + moves, 0], 1.0 * won)
        to_targets(targets[row : row + winnable, 1], 1.0 * won)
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
        self.mean, self.scale = (
            np.zeros(FEATURE_COUNT, np.float32),
            np.ones(FEATURE_COUNT, np.float32),
        )

    def fit(self, rows: np.ndarray, targets: np.ndarray, learning_rate: float) -> None:
        """Take one step of gradient descent on the cross-entropy of this batch."""
        inputs = [(rows - self.mean) / self.scale]
        for layer in self.layers:
            total = inputs[-1] @ layer[:-1] + layer[-1]
            inputs.append(np.maximum(total, 0))
        error = np.nan_to_num(1 / (1 + np.exp(-total.clip(-30, 30))) - targets) / len(rows)
        for layer, moments, given in zip(
            self.layers[::-1], self.moments[::-1], inputs[-2::-1], strict=True
        ):
            gradient = np.vstack([given.T @ error, error.sum(0)])
            error = (error @ layer[:-1].T) * (given > 0)
            moments[0] += 0.1 * (gradient - moments[0])
            moments[1] += 0.01 * (gradient * gradient + 1e-20 - moments[1])
            moments[0][np.abs(moments[0]) < 1e-20] = 0  # Denormal numbers are slow.
            layer -= learning_rate * moments[0] / (np.sqrt(moments[1]) + 1e-8)

    def weights(self) -> np.ndarray:
        """The kernel's `Weights`, with the scaling of the features folded into the first layer."""
        first = self.layers[0][:-1] / self.scale[:, None]
        weights = np.zeros((), Weights.dtype)
        weights["first"] = np.vstack([first, self.layers[0][-1] - self.mean @ first])
        weights["second"], weights["third"] = self.layers[1], self.layers[2]
        return weights


def train(game: str, rounds: int) -> np.ndarray:
    random = np.random.default_rng(1)
    network, training = Network(random), np.zeros(1, Training.dtype)[0]
    # One network serves both games that fill spaces alike. The one that is named is played most.
    _, other = (each for each in GAMES if Rules(each).any_card_fills == Rules(game).any_card_fills)
    rule_sets = [Rules(game)] * 4 + [Rules(other)] * 2
    rule_sets += [Rules(game, True, False), Rules(game, False, True), Rules(other, True, True)]
    for table, rules in zip(training["tables"], rule_sets, strict=True):
        write_table(table, deal(1, rules))
    rows, targets = (np.zeros((ROWS_A_ROUND, width), np.float32) for width in (FEATURE_COUNT, 2))
    boards = np.zeros(200, Board.dtype)
    training["player"]["seed"] = 0x9E3779B97F4A7C1
    for number in range(rounds):
        left = 1 - number / rounds
        training["player"]["randomness"] = 0.05 + 0.4 * left
        training["player"]["network"]["weights"] = network.weights()
        used, won = self_play(training, rows, targets, boards)
        if number == 0:
            network.mean, network.scale = rows[:used].mean(0), rows[:used].std(0) + 0.3
        for batch in np.array_split(random.permutation(used), used // BATCH):
            network.fit(rows[batch], targets[batch], 0.00005 + 0.002 * left**2)
        print(f"round {number + 1}: won {won:.1%} of all deals", flush=True)
    return network.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, required=True)
    arguments = parser.parse_args()
    trained = train(arguments.game, arguments.rounds)
    write_weights(FILES[Rules(arguments.game).any_card_fills], trained)


if __name__ == "__main__":
    main()
