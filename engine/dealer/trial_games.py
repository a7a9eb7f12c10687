"""Games that stand in for a person's, to try a deal out. No player here sees a hidden card.

A *plain player* follows rules of thumb, looks no move ahead, and deals last. The *careful player*
is the quick player with some chance in its choices, so it strays onto other sound lines.
"""

from typing import Annotated

import numpy as np

from ..board.bits import FLOOR, count
from ..board.board import Board, floor_of, play, zobrist_key
from ..board.move import DEAL, NO_MOVE, Move, card_of, spot_of, tag_of, untagged
from ..board.xorshift import random_below, xorshift
from ..jit import int64, kernel
from ..player.plans import is_split, list_plans
from ..player.quick_player import Player, choose
from ..player.trained_player import prepare_player
from ..player.visible_relaxation import has_unknown_cards
from ..structs import List, Struct, append

# Each row is a plain player: what it likes in a move. Chance adds less than 1 to each liking.
_BUILDS, _TURNS_A_CARD, _EMPTIES, _FACE_DOWN_BELOW, _STRAY_PASSENGERS = range(5)
_LIKINGS = np.array(
    [
        (3, 0.3, 0, 0, 0),  # This one builds whatever it notices first.
        (2, 4, 1, 0, 0),  # This one spends even a space to turn a card over.
        (4, 1, 2, 0, 0),  # This one wants a space above all.
        (8, 4, 0, 0.5, 0),  # This one digs where most cards are face down.
        (8, 4, 0, 0, -0.25),  # This one moves light loads first.
    ]
)
PLAIN_PLAYERS = len(_LIKINGS)
_CAREFUL_RANDOMNESS = 1.0
# A card leaves a wrong card once. That may take a split, and each of the two a way home.
_LONGEST_GAME = 4 * 52 + 1


class TrialGame(Struct):
    moves: Annotated[List[Move], _LONGEST_GAME]
    board: Board  # the position after those moves, until `replay` goes back


@kernel
def play_plainly(game: TrialGame, deal: Board, number: int, player: Player) -> None:
    """Play until no move is left. A deal's game of a given number is always the same."""
    game.board, game.moves.length = deal, 0
    board, seed = game.board, _seed_of(deal, number)
    while True:
        best, best_liking = int64(NO_MOVE), -np.inf
        for index in range(list_plans(player.plans, board)):
            move, seed = player.plans[index], xorshift(seed)
            if not is_split(move):
                liking = _liking(board, move, number % PLAIN_PLAYERS)
                liking += random_below(seed, int64(900)) / 1000
                if liking > best_liking:
                    best, best_liking = move, liking
        if best == NO_MOVE:
            return
        _play(game, best)


@kernel
def play_carefully(game: TrialGame, deal: Board, number: int, player: Player) -> None:
    """Play until every card is known, after which no loss can be bad luck."""
    game.board, game.moves.length = deal, 0
    prepare_player(player, deal)
    player.seed, player.randomness = _seed_of(deal, number), _CAREFUL_RANDOMNESS
    while has_unknown_cards(game.board):
        player.board = game.board
        plan = choose(player)
        if plan == NO_MOVE:
            return
        _play(game, untagged(plan))
        if is_split(plan):
            _play(game, tag_of(plan))


@kernel
def replay(game: TrialGame, deal: Board, played: int) -> None:
    game.board = deal
    for index in range(played):
        play(game.board, game.moves.items[index])


@kernel
def _seed_of(deal: Board, number: int) -> int:
    return xorshift(xorshift(zobrist_key(deal) ^ number << 32))


@kernel
def _play(game: TrialGame, move: Move) -> None:
    append(game.moves, move)
    play(game.board, move)


@kernel
def _liking(board: Board, move: Move, who: int) -> float:
    if move == DEAL:
        return -100.0
    card = card_of(move)
    under, column = int64(board.under[card]), board.carried[floor_of(board, card)]
    liking: float = (
        _LIKINGS[who, _BUILDS] * (spot_of(move) < FLOOR)
        + _LIKINGS[who, _TURNS_A_CARD] * (board.hidden >> under & 1)
        + _LIKINGS[who, _EMPTIES] * (under >= FLOOR)
        + _LIKINGS[who, _FACE_DOWN_BELOW] * count(column & board.hidden)
        + _LIKINGS[who, _STRAY_PASSENGERS] * count(board.carried[card] & ~board.placed)
    )
    return liking
