"""Plans: the moves that make progress, which are all that the players here consider.

A plan is a move, or a split tagged with the build that it allows. No sequence of plans repeats a
position, since each deals, takes a card off a card that is not its home, or sends one home from a
floor.

For example, in the Wasp column `JS 5S 9S..6S`, moving the 6S into a space could be undone, so it is
no plan. Moving it there and the 5S onto it is one plan, since nothing can put the 5S back on the
JS.
"""

from typing import TypeAlias

from ..board.bits import lowest
from ..board.board import Board, play_before_reveal
from ..board.legal import builds, can_deal, distinct_spaces, fillers, unblocking_splits
from ..board.move import DEAL, Move, build_of, move_of, tag_of, tagged, untagged
from ..jit import kernel
from ..structs import Array

Plan: TypeAlias = Move


@kernel
def list_plans(plans: Array[Plan], board: Board) -> int:
    """Write a board's plans into the array, and return their number."""
    total = 0
    homeward = cards = builds(board)
    while cards:
        plans[total] = build_of(lowest(cards))
        total += 1
        cards &= cards - 1
    if can_deal(board):
        plans[total] = DEAL
        total += 1
    spaces = distinct_spaces(board)
    while spaces:
        floor = lowest(spaces)
        spaces &= spaces - 1
        cards = fillers(board) & ~board.grounded & ~board.placed & ~homeward
        while cards:
            plans[total] = move_of(lowest(cards), floor)
            total += 1
            cards &= cards - 1
        cards = unblocking_splits(board) if board.any_card_fills else 0
        while cards:
            freed = lowest(board.carried[lowest(cards)] & board.exposed) - 1
            if not board.grounded >> freed & 1:
                plans[total] = tagged(move_of(lowest(cards), floor), build_of(freed))
                total += 1
            cards &= cards - 1
    return total


@kernel
def is_split(plan: Plan) -> bool:
    return tag_of(plan) > 0


@kernel
def play_plan_before_reveal(board: Board, plan: Plan) -> None:
    play_before_reveal(board, untagged(plan))
    if is_split(plan):
        play_before_reveal(board, tag_of(plan))
