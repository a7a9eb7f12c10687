"""Move ordering before the deal: which moves a frame tries, and with what priority."""

from ..board.bits import DEALT_FLOORS, FLOORS, KINGS, Card, CardSet, count, lowest
from ..board.board import Board
from ..board.legal import (
    builds,
    can_deal,
    distinct_spaces,
    fillers,
    only_swaps_columns,
    unblocking_splits,
)
from ..board.move import DEAL, Move, build_of, move_of, tagged, untagged
from ..board.xorshift import xorshift
from ..jit import int64, kernel
from .records import Frame, Search
from .relaxed import relaxed_builds


@kernel
def offer(frame: Frame, move: Move, priority: int) -> None:
    frame.choices[frame.untried] = tagged(move, priority)
    frame.untried += 1


@kernel
def take_best(frame: Frame) -> Move:
    """Remove the untried move that has the highest priority, and return it."""
    best = 0
    for index in range(1, frame.untried):
        if frame.choices[index] > frame.choices[best]:
            best = index
    move = untagged(int64(frame.choices[best]))
    frame.untried -= 1
    frame.choices[best] = frame.choices[frame.untried]
    return move


@kernel
def noise(search: Search) -> int:
    """A random number below `search.noise`. Added to priorities, it makes each restart differ."""
    search.seed = xorshift(search.seed)
    return (search.seed >> 20 & 255) * search.noise >> 8


@kernel
def offer_builds(search: Search, frame: Frame) -> None:
    board = frame.board
    cards = builds(board)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        offer(frame, build_of(card), card % 13 + 4 * noise(search))
    # After a restart the deal is sometimes tried among the builds. Otherwise it comes after them.
    if can_deal(board) and noise(search) > 24:
        offer(frame, int64(DEAL), 4 * noise(search))


@kernel
def offer_each(frame: Frame, cards: CardSet) -> None:
    """Offer the build of each of these cards."""
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        offer(frame, build_of(card), int64(0))


@kernel
def offer_deal_and_spaces(search: Search, frame: Frame) -> None:
    """Offer the deal and the moves into spaces."""
    board = frame.board
    if can_deal(board):
        offer(frame, int64(DEAL), 100 + 4 * noise(search))
    spaces = distinct_spaces(board)
    if not spaces:
        return
    useful = fillers(board) & ~board.grounded & ~board.placed
    if board.any_card_fills:
        useful |= unblocking_splits(board)
    # Moving a whole column, or a split that frees no build, matters only for where the stock lands.
    cards = fillers(board) if search.tries_every_move else useful
    search.has_skipped_moves |= fillers(board) & (board.grounded | board.placed) != 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        floors = spaces
        priority = priority_of_filling(board, card) if useful >> card & 1 else 0
        while floors:
            floor = lowest(floors)
            floors &= floors - 1
            if not only_swaps_columns(board, card, floor):
                stays_clear = DEALT_FLOORS >> floor & 1 == 0
                offer(frame, move_of(card, floor), priority + stays_clear + noise(search))


@kernel
def priority_of_filling(board: Board, card: Card) -> int:
    """A priority for moving this card into a space, by how much builds alone could then do."""
    uncovered = board.exposed | 1 << board.under[card]
    moved, exposed, parked = relaxed_builds(board, 1 << card, uncovered, 1 << card)
    spaces = count(exposed & FLOORS) - count(parked)
    progress = count(moved) + 3 * count(exposed & board.hidden) + 16 * spaces
    return 90 + progress + 12 * (KINGS >> card & 1) - 30 * (board.placed >> card & 1)
