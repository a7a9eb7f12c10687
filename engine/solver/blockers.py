"""Why cards cannot go home, Kings cannot go to a space, and runs cannot lift, after the deal.

A card's *blockers* hold it for as long as they stay where they are, whatever else moves. There are
four kinds:

- A *cover* keeps the card under it face down, or keeps that card from taking a build.
- When a card carries its own home, the cards above it, up to and including that home, are its
  *riders*. Each lies on the one before, so the home stays in the card's own column. They cannot
  lift: a run that took any of them would end the column, so it would take the home too, but the
  home's run lacks the card.
- The cards on the *floors* of all the columns leave no space. Only a King can leave a floor by
  lifting.
- A run cannot *lift* while one of its cards is not home, or a card lies on its Ace. Every King in a
  set has such a blocker, or else its cover. Covers are not at home, so they cannot lift either.

A set that holds the blockers of all its cards can never change. For example:

    scorpion KS..JS 9S..AS TS / / / / / / /    is unwinnable

The 9S is blocked by its riders, from the 8S to the TS. All but the TS are at home and stay there.
The TS is blocked by the cover of the JS, which is the 9S again.

In Wasp a freed card need only stay freed (see freeing.py), so floor cards and riders could move.
But a floor card's blockers keep some card of its column on a floor: itself, if it is face down, or
a King, or has a covered home; or else one card of its ring. That fills all the floors. A rider that
left its home would need one floor more, unless it cut one of those rings elsewhere. And that opens
nothing to a loose card, since a ring always ends in the home of its own floor card. freeing.py has
an example of such a cut.
"""

from ..board.bits import (
    COLUMNS,
    DECK,
    FLOOR,
    FLOORS,
    KINGS,
    NOT_KINGS,
    SUIT,
    Card,
    CardSet,
    Spot,
    count,
    lowest,
)
from ..board.board import Board, cover_of
from ..jit import int64, kernel


@kernel
def with_blockers(board: Board, cards: CardSet, immobile: CardSet) -> tuple[CardSet, CardSet]:
    """Two sets: these cards with their blockers, theirs and so on; and the card added last.

    While all of the first set stay where they are, those of them that cannot move now never can,
    and none of them can lift. Where a card is blocked twice over, the blockers in `immobile` are
    preferred.
    """
    return blocked_together(board, cards, immobile, int64(True))


@kernel
def blocked_together(
    board: Board, cards: CardSet, immobile: CardSet, barring_spaces: int
) -> tuple[CardSet, CardSet]:
    """Like `with_blockers`, but Kings are kept from spaces only if `barring_spaces` is set."""
    at_home = board.placed & NOT_KINGS
    waiting, last = cards & ~at_home, int64(0)
    while waiting:
        card = lowest(waiting)
        if KINGS >> card & 1:
            added = _blockers_of_king(board, card, cards, immobile, barring_spaces) & ~cards
        else:
            added = _blockers_of_build(board, card, cards, immobile) & ~cards
        cards |= added
        added &= ~at_home
        waiting = waiting & (waiting - 1) | added
        last = added & -added or last
    return cards, last


@kernel
def with_covers(board: Board, cards: CardSet) -> CardSet:
    """These cards, and those that keep any of them face down."""
    while True:
        hidden, before = cards & board.hidden, cards
        while hidden:
            cards |= _cover(board, lowest(hidden))
            hidden &= hidden - 1
        if cards == before:
            return cards


@kernel
def on_floors(board: Board) -> CardSet:
    """The first card of every column. The board must have no space."""
    cards = 0
    for floor in range(FLOOR, FLOOR + COLUMNS):
        cards |= _cover(board, floor)
    return cards


@kernel
def _blockers_of_build(board: Board, card: Card, known: CardSet, immobile: CardSet) -> CardSet:
    """The cards that keep this one from its home, or 0 if it can go there."""
    best, home = _cover(board, card) if board.hidden >> card & 1 else DECK, card + 1
    if not board.exposed >> home & 1:
        best = _cheaper(board, best, _cover(board, home), known, immobile)
    if board.carried[card] >> home & 1:
        riders = (board.carried[card] & ~board.carried[home] | 1 << home) & ~(1 << card)
        best = _cheaper(board, best, riders, known, immobile)
    return 0 if best == DECK else best


@kernel
def _blockers_of_king(
    board: Board, king: Card, known: CardSet, immobile: CardSet, barring_spaces: int
) -> CardSet:
    """The cards that keep this King from lifting and, if `barring_spaces`, from a space."""
    cards = _blocker_of_lift(board, king, known, immobile)
    is_on_a_floor = FLOORS >> board.under[king] & 1
    is_barred = barring_spaces and not board.exposed & FLOORS
    if is_barred and not is_on_a_floor:
        cards |= on_floors(board)
    if not board.hidden >> king & 1:
        return cards
    # A face-down King that has a space to go to is held only by its cover.
    if barring_spaces and not is_barred and not is_on_a_floor:
        return _cover(board, king)
    return _cheaper(board, _cover(board, king), cards, known, immobile)


@kernel
def _blocker_of_lift(board: Board, king: Card, known: CardSet, immobile: CardSet) -> CardSet:
    """One card that keeps this King's run from lifting, as a set. A `known` one is preferred."""
    if board.runs_stay:
        return 0
    ace = king - 12
    cards = (SUIT >> 1) << ace & ~board.placed
    if not board.exposed >> ace & 1:
        cards |= _cover(board, ace)
    cards = cards & known or cards & immobile or cards
    return cards & -cards


@kernel
def _cheaper(
    board: Board, first: CardSet, second: CardSet, known: CardSet, immobile: CardSet
) -> CardSet:
    """Of two sets of blockers, the one that adds less to `known`. `DECK` stands for no first set.

    A card that might yet move costs more than any number of cards that cannot.
    """
    if first == DECK:
        return second
    old = known | board.placed
    first_cost = count(first & ~old) + 64 * count(first & ~old & ~immobile)
    second_cost = count(second & ~old) + 64 * count(second & ~old & ~immobile)
    return first if first_cost <= second_cost else second


@kernel
def _cover(board: Board, spot: Spot) -> CardSet:
    """The card that lies directly on a covered spot, as a set."""
    return 1 << cover_of(board, spot)
