"""Worlds, also called determinizations: the ways in which the unseen cards might lie."""

from typing import Annotated

from ..board.bits import STOCK_SIZE, Card, Spot, count, lowest
from ..board.board import Board, derive_fields
from ..board.xorshift import random_below, xorshift
from ..jit import kernel
from ..structs import Array, Struct


class Shuffle(Struct):
    replacements: Annotated[Array[Spot], 64]  # for each spot: the one that takes its place
    cards: Annotated[Array[Card], 52]  # the hidden cards


@kernel
def sample_world(world: Board, board: Board, seed: int, shuffle: Shuffle) -> int:
    """Make `world` the board with its hidden cards shuffled. Returns the next seed."""
    for index in range(_begin_shuffle(shuffle, board)):
        seed = xorshift(seed)
        _swap(shuffle, index, random_below(seed, index + 1))
    _apply_shuffle(world, board, shuffle)
    return seed


@kernel
def count_worlds(board: Board) -> int:
    """The factorial of the number of hidden cards, which must be few."""
    worlds = 1
    for cards in range(1, count(board.hidden) + 1):
        worlds *= cards
    return worlds


@kernel
def nth_world(world: Board, board: Board, number: int, shuffle: Shuffle) -> None:
    """Make `world` the board with its hidden cards in one order, of those below `count_worlds`."""
    for index in range(_begin_shuffle(shuffle, board)):
        _swap(shuffle, index, number % (index + 1))
        number //= index + 1
    _apply_shuffle(world, board, shuffle)


@kernel
def _begin_shuffle(shuffle: Shuffle, board: Board) -> int:
    """List the hidden cards in `shuffle`, with none swapped yet. Returns their number."""
    for spot in range(len(shuffle.replacements)):
        shuffle.replacements[spot] = spot
    hidden, total = board.hidden, 0
    while hidden:
        shuffle.cards[total] = lowest(hidden)
        hidden &= hidden - 1
        total += 1
    return total


@kernel
def _swap(shuffle: Shuffle, first: int, second: int) -> None:
    replacements, card, other = shuffle.replacements, shuffle.cards[first], shuffle.cards[second]
    replacements[card], replacements[other] = replacements[other], replacements[card]


@kernel
def _apply_shuffle(world: Board, board: Board, shuffle: Shuffle) -> None:
    """Make `world` the board with each hidden card replaced as `shuffle` says."""
    replacements = shuffle.replacements
    world.hidden, world.has_stock = board.hidden, board.has_stock
    world.any_card_fills, world.runs_stay = board.any_card_fills, board.runs_stay
    world.deal_when_stuck = board.deal_when_stuck
    for card in range(52):
        world.under[replacements[card]] = replacements[board.under[card]]
    for column in range(STOCK_SIZE):
        world.stock[column] = replacements[board.stock[column]]
    derive_fields(world)
