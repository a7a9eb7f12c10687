"""Worlds: the ways in which the unseen cards might lie."""

import numpy as np

from ..board.bits import below, count, lowest, scramble
from ..board.board import Board, set_up
from ..jit import Record, kernel, record

SHUFFLE = record(
    names=(np.int64, 64),  # for each spot: the one that takes its place
    cards=(np.int64, 52),  # the hidden cards shuffled in so far
)


@kernel
def imagine(world: Board, board: Board, seed: int, shuffle: Record) -> int:
    """Make `world` the board with its hidden cards shuffled. Gives the next seed."""
    for index in range(_gather(shuffle, board)):
        seed = scramble(seed)
        _swap(shuffle, index, below(seed, index + 1))
    _rename(world, board, shuffle)
    return seed


@kernel
def count_worlds(board: Board) -> int:
    """For a board with few hidden cards."""
    worlds = 1
    for cards in range(1, count(board.hidden) + 1):
        worlds *= cards
    return worlds


@kernel
def nth_world(world: Board, board: Board, number: int, shuffle: Record) -> None:
    """Each number below `count_worlds` gives another world."""
    for index in range(_gather(shuffle, board)):
        _swap(shuffle, index, number % (index + 1))
        number //= index + 1
    _rename(world, board, shuffle)


@kernel
def _gather(shuffle: Record, board: Board) -> int:
    for spot in range(len(shuffle.names)):
        shuffle.names[spot] = spot
    hidden, total = board.hidden, 0
    while hidden:
        shuffle.cards[total] = lowest(hidden)
        hidden &= hidden - 1
        total += 1
    return total


@kernel
def _swap(shuffle: Record, first: int, second: int) -> None:
    names, card, other = shuffle.names, shuffle.cards[first], shuffle.cards[second]
    names[card], names[other] = names[other], names[card]


@kernel
def _rename(world: Board, board: Board, shuffle: Record) -> None:
    names = shuffle.names
    world.hidden, world.has_stock = board.hidden, board.has_stock
    world.any_card_fills, world.runs_stay = board.any_card_fills, board.runs_stay
    world.deal_when_stuck = board.deal_when_stuck
    for card in range(52):
        world.under[names[card]] = names[board.under[card]]
    for column in range(3):
        world.stock[column] = names[board.stock[column]]
    set_up(world)
