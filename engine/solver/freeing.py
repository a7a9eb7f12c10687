"""The moves worth trying once the stock is dealt.

A card is *loose* until it is *freed*: on its home, lifted, or on a floor that would take it. In
Scorpion a freed card never has cause to move again, so a game is only the order in which cards are
freed. Wasp comes down to the same, though there a card can go back and forth.

Take the loose cards as given. Each of these then needs a column of its own: a face-down card on a
floor; a freed King that cannot lift; a freed card whose home is covered by a loose one; and a
*ring*, in which each card would lie on the next, so that one must be on a floor. Sending floor
cards home for as long as one can go leaves just those columns, and so the most spaces.

That position can free any card that another with the same loose cards can. With a space it can free
any that is face up. Without one, the two differ only in where their rings are cut. A ring ends in
the home of its floor card, so no loose card could go there in either, and any can leave it in both.
So floor cards go home at once, no card is ever split off, and it makes no difference whether a card
is freed by a build or into a space. None of this holds when moves are counted.
"""

from ..board.bits import DECK, FLOORS, KINGS, lowest
from ..board.board import Board, play
from ..board.legal import builds, fillers
from ..board.move import build_of, move_of
from ..jit import kernel
from .choices import merit_of_filling, noise
from .records import ANY_LENGTH, Search, Step
from .spare_moves import affordable, spare_after


@kernel
def freed_cards(search: Search, board: Board) -> int:
    on_floors = board.grounded if board.any_card_fills else 0
    cards: int = board.placed | on_floors | search.freed_face_down
    return cards


@kernel
def freed_face_down(board: Board) -> int:
    """The face-down cards that lie on a floor that would take them.

    They count as freed from the start. If turning over changed that, a reason found after it would
    not be recalled before it, and would be found again for every order of the moves between.
    """
    cards, hidden = 0, board.hidden & (DECK if board.any_card_fills else KINGS)
    while hidden:
        card = lowest(hidden)
        hidden &= hidden - 1
        cards |= (FLOORS >> board.under[card] & 1) << card
    return cards


@kernel
def play_next(search: Search, step: Step, following: Step) -> bool:
    """Move a card of the step's reason, or any card until it has one. False if all were tried.

    Cards that earlier steps have blamed go first, so that the reasons overlap and stay small.
    """
    board, wanted = step.board, step.reason or DECK
    cards, is_counted = builds(board), step.spare != ANY_LENGTH
    if board.any_card_fills and not is_counted:
        cards = cards & board.grounded or cards
    if cards & wanted & ~step.built:
        cards &= wanted & ~step.built
        card = lowest(cards & step.focus or cards)
        step.built |= 1 << card
        step.move = build_of(card)
    else:
        cards = wanted & _parkable(step, cards) & ~step.parked
        if not cards:
            return False
        card = _best_to_park(search, step, cards & step.focus or cards)
        step.parked |= 1 << card
        step.move = move_of(card, lowest(board.exposed & FLOORS))
    following.board = board
    play(following.board, step.move)
    following.reason = following.built = following.parked = 0
    following.focus = step.reason or step.focus
    following.spare = spare_after(step, following.board)
    step.changed = 1 << card if is_counted else 1 << card & ~freed_cards(search, board)
    if following.spare < step.spare:
        step.changed = DECK
    return True


@kernel
def _parkable(step: Step, building: int) -> int:
    board = step.board
    if not board.exposed & FLOORS:
        return 0
    useful = ~(board.placed | building) if step.spare == ANY_LENGTH else affordable(step)
    cards: int = fillers(board) & ~board.grounded & useful
    return cards


@kernel
def _best_to_park(search: Search, step: Step, cards: int) -> int:
    """Only the first choice is worth weighing: once a move has failed, most of the rest do too."""
    best: int = lowest(cards)
    if step.reason or cards == 1 << best:
        return best
    most = -1
    while cards:
        merit = merit_of_filling(step.board, lowest(cards)) + noise(search)
        if merit > most:
            most, best = merit, lowest(cards)
        cards &= cards - 1
    return best
