"""Plans: the ways forward.

A plan is a move, or a split tagged with the build that it allows. No run of plans repeats a
position: each takes a card off a wrong card, or sends one home from a floor.
"""

from ..board.bits import lowest
from ..board.board import Board, play_blind
from ..board.legal import builds, can_deal, distinct_spaces, fillers, unblocking_splits
from ..board.move import DEAL, build_of, move_of, tag_of, tagged, untagged
from ..jit import Array, kernel


@kernel
def list_plans(plans: Array, board: Board) -> int:
    """List the plans on a board, and count them."""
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
def is_split(plan: int) -> bool:
    return tag_of(plan) > 0


@kernel
def play_plan_blind(board: Board, plan: int) -> None:
    play_blind(board, untagged(plan))
    if is_split(plan):
        play_blind(board, tag_of(plan))
