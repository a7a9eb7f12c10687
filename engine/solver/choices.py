"""The moves worth trying at a step before the deal, in the order to try them."""

from ..board.bits import DEALT_FLOORS, FLOORS, KINGS, count, lowest, scramble
from ..board.board import Board
from ..board.legal import (
    builds,
    can_deal,
    distinct_spaces,
    fillers,
    only_swaps_columns,
    unblocking_splits,
)
from ..board.move import DEAL, build_of, move_of, tagged, untagged
from ..jit import int64, kernel
from .records import Search, Step
from .relaxed import play_out


@kernel
def offer(step: Step, move: int, merit: int) -> None:
    step.choices[step.left] = tagged(move, merit)
    step.left += 1


@kernel
def take_best(step: Step) -> int:
    best = 0
    for index in range(1, step.left):
        if step.choices[index] > step.choices[best]:
            best = index
    move = untagged(int64(step.choices[best]))
    step.left -= 1
    step.choices[best] = step.choices[step.left]
    return move


@kernel
def noise(search: Search) -> int:
    search.seed = scramble(search.seed)
    value: int = (search.seed >> 20 & 255) * search.noise >> 8
    return value


@kernel
def offer_builds(search: Search, step: Step) -> None:
    board = step.board
    cards = builds(board)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        offer(step, build_of(card), card % 13 + 4 * noise(search))
    # After a restart the deal sometimes comes early. If not, it follows the builds.
    if can_deal(board) and noise(search) > 24:
        offer(step, int64(DEAL), 4 * noise(search))


@kernel
def offer_each(step: Step, cards: int) -> None:
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        offer(step, build_of(card), int64(0))


@kernel
def offer_the_rest(search: Search, step: Step) -> None:
    """Offer the deal and the moves into spaces."""
    board = step.board
    if can_deal(board):
        offer(step, int64(DEAL), 100 + 4 * noise(search))
    spaces = distinct_spaces(board)
    if not spaces:
        return
    useful = fillers(board) & ~board.grounded & ~board.placed
    if board.any_card_fills:
        useful |= unblocking_splits(board)
    # Moving a whole column, or a split that frees no build, matters only for where the stock lands.
    cards = fillers(board) if search.thorough else useful
    search.skipped |= fillers(board) & (board.grounded | board.placed) != 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        floors = spaces
        merit = merit_of_filling(board, card) if useful >> card & 1 else 0
        while floors:
            floor = lowest(floors)
            floors &= floors - 1
            if not only_swaps_columns(board, card, floor):
                stays_clear = DEALT_FLOORS >> floor & 1 == 0
                offer(step, move_of(card, floor), merit + stays_clear + noise(search))


@kernel
def merit_of_filling(board: Board, card: int) -> int:
    """How much the builds alone could do once this card is in a space."""
    uncovered = board.exposed | 1 << board.under[card]
    moved, exposed, parked = play_out(board, 1 << card, uncovered, 1 << card)
    spaces = count(exposed & FLOORS) - count(parked)
    progress = count(moved) + 3 * count(exposed & board.hidden) + 16 * spaces
    merit: int = 90 + progress + 12 * (KINGS >> card & 1) - 30 * (board.placed >> card & 1)
    return merit
