"""Why cards cannot go home, Kings cannot go to a space, and runs cannot lift, after the deal.

Each kind of blocker holds for as long as its cards stay where they are, whatever else moves.

- A *cover* keeps the card under it face down, or keeps it from taking a build.
- *Riders* are the cards from a card up to the home that it carries. Each lies on the one before,
  so the home is in the card's own column. They cannot lift: a run that took any of them would end
  the column, so it would take the home too, but the home's run lacks the card.
- The seven cards on the *floors* leave no space. Only a King can leave a floor by lifting.
- A run cannot *lift* while one of its cards is not home, or a card lies on its Ace. Every King in
  a set has such a blocker, or else its cover. Covers are not at home, so they cannot lift either.

In Wasp a freed card need only stay freed (see freeing.py), so floor cards and riders could move.
But a floor card's blockers keep some card of its column on a floor: itself, if it is face down, or
a King, or has a covered home; or else one card of its ring. That fills all seven floors. A rider
that left its home would need an eighth, unless it cut one of those rings elsewhere. And that opens
nothing to a loose card, since a ring always ends in the home of its own floor card.
"""

from ..board.bits import DECK, FLOOR, FLOORS, KINGS, NOT_KINGS, SUIT, count, lowest
from ..board.board import Board, cover_of
from ..jit import int64, kernel


@kernel
def with_blockers(board: Board, cards: int, idle: int) -> tuple[int, int]:
    """These cards, the cards that block them, and so on; and the one that was added last.

    While all of the result stay where they are, those of them that cannot move now never can, and
    none of them can lift. Where a card is blocked twice over, the blockers in `idle` are preferred.
    """
    return blocked_together(board, cards, idle, int64(True))


@kernel
def blocked_together(board: Board, cards: int, idle: int, barring_spaces: int) -> tuple[int, int]:
    """As `with_blockers`. Unless `barring_spaces`, Kings may still be able to go to a space."""
    at_home = board.placed & NOT_KINGS
    waiting, last = cards & ~at_home, int64(0)
    while waiting:
        card = lowest(waiting)
        if KINGS >> card & 1:
            added = _of_a_king(board, card, cards, idle, barring_spaces) & ~cards
        else:
            added = _of_a_build(board, card, cards, idle) & ~cards
        cards |= added
        added &= ~at_home
        waiting = waiting & (waiting - 1) | added
        last = added & -added or last
    return cards, last


@kernel
def with_covers(board: Board, cards: int) -> int:
    """These cards, and those that keep any of them face down."""
    while True:
        hidden, before = cards & board.hidden, cards
        while hidden:
            cards |= _cover(board, lowest(hidden))
            hidden &= hidden - 1
        if cards == before:
            return cards


@kernel
def on_floors(board: Board) -> int:
    """The first card of every column. There must be no space."""
    cards = 0
    for floor in range(FLOOR, FLOOR + 7):
        cards |= _cover(board, floor)
    return cards


@kernel
def _of_a_build(board: Board, card: int, known: int, idle: int) -> int:
    """Cards that keep this one from its home. None, if it can go there."""
    best, home = _cover(board, card) if board.hidden >> card & 1 else DECK, card + 1
    if not board.exposed >> home & 1:
        best = _cheaper(board, best, _cover(board, home), known, idle)
    if board.carried[card] >> home & 1:
        riders = (board.carried[card] & ~board.carried[home] | 1 << home) & ~(1 << card)
        best = _cheaper(board, best, riders, known, idle)
    return 0 if best == DECK else best


@kernel
def _of_a_king(board: Board, king: int, known: int, idle: int, barring_spaces: int) -> int:
    cards = _keeping_from_lifting(board, king, known, idle)
    is_on_a_floor = FLOORS >> board.under[king] & 1
    is_barred = barring_spaces and not board.exposed & FLOORS
    if is_barred and not is_on_a_floor:
        cards |= on_floors(board)
    if not board.hidden >> king & 1:
        return cards
    # With a space to go to, only its cover holds it.
    if barring_spaces and not is_barred and not is_on_a_floor:
        return _cover(board, king)
    return _cheaper(board, _cover(board, king), cards, known, idle)


@kernel
def _keeping_from_lifting(board: Board, king: int, known: int, idle: int) -> int:
    if board.runs_stay:
        return 0
    ace = king - 12
    cards: int = (SUIT >> 1) << ace & ~board.placed
    if not board.exposed >> ace & 1:
        cards |= _cover(board, ace)
    cards = cards & known or cards & idle or cards
    return cards & -cards


@kernel
def _cheaper(board: Board, first: int, second: int, known: int, idle: int) -> int:
    if first == DECK:
        return second
    old = known | board.placed
    first_cost = count(first & ~old) + 64 * count(first & ~old & ~idle)
    second_cost = count(second & ~old) + 64 * count(second & ~old & ~idle)
    return first if first_cost <= second_cost else second


@kernel
def _cover(board: Board, spot: int) -> int:
    """The card that lies directly on a covered spot, as a set."""
    return 1 << cover_of(board, spot)
