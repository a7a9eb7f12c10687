"""Knots that can be explained to a player: short cycles of cards that wait for each other.

A card *waits for* another if it cannot go home until the other has moved. In a *ring* of waits no
card can be the first to move, so none ever goes home. For example:

    scorpion KS..TS 4S..AS / 5S 9S..6S / / / / / /    is hopeless

The 4S waits for the 9S, which covers the 5S, and the 9S waits for the 4S, which covers the TS. In
Wasp a space would untie this, so there a ring counts only if no space can be made.
"""

from typing import Annotated

from ..board.bits import FLOORS, NOT_KINGS, Card, CardSet, count, lowest
from ..board.board import Board, cover_of
from ..jit import int64, kernel
from ..solver.relaxed import relaxed_builds, stock_of
from ..statements import Code, Statement, set_statement, set_statement_about
from ..structs import Array, List, Struct, UInt8, append, append_slot
from .visible_relaxation import is_visibly_lost

_LONGEST_RING = 4  # A longer ring is no help to a player.
# A card waits because it is face down, its home is covered, or its home is its own passenger.
_FACE_DOWN, _HOME_COVERED, _HOME_CARRIED = range(3)
_KINDS_OF_WAIT = 3


class Knot(Struct):
    cards: Annotated[List[UInt8], 52]
    why: Annotated[List[Statement], _LONGEST_RING + 2]


class Rings(Struct):
    """Scratch memory for finding a ring."""

    waits_for: Annotated[Array[CardSet], 52]
    reached: Annotated[Array[CardSet], _LONGEST_RING + 1]  # from one card, by 0, 1, 2 ... waits
    ring: Annotated[Array[Card], _LONGEST_RING + 1]


@kernel
def clear_knot(knot: Knot) -> None:
    knot.cards.length = knot.why.length = 0


@kernel
def find_visible_knot(knot: Knot, view: Board, rings: Rings) -> None:
    """Find the shortest knot that a player can see."""
    # Whether a space can be made may depend on the hidden cards.
    is_unsure = view.any_card_fills and view.hidden and not is_visibly_lost(view)
    find_knot(knot, view, 0 if is_unsure else view.face_up, rings)


@kernel
def find_knot(knot: Knot, board: Board, known: CardSet, rings: Rings) -> None:
    """Find the shortest knot among the `known` cards. If there is none, `knot` gets no cards."""
    clear_knot(knot)
    if board.any_card_fills and _may_make_a_space(board):
        return
    length = _shortest_ring(board, known, rings)
    if not length:
        return
    cards = 0
    for index in range(length):
        cards |= _explain_wait(knot, board, rings.ring[index], rings.ring[index + 1], known)
    while cards:
        append(knot.cards, lowest(cards))
        cards &= cards - 1
    _sum_up(knot)
    if board.any_card_fills:
        set_statement(append_slot(knot.why), Code.KNOT_NO_SPACE)


@kernel
def _may_make_a_space(board: Board) -> bool:
    none = int64(0)
    return bool(relaxed_builds(board, none, board.exposed | stock_of(board), none)[1] & FLOORS)


@kernel
def _wait(board: Board, card: Card, kind: int, known: CardSet) -> tuple[CardSet, CardSet]:
    """Two sets: the card that this one waits for in this way, and the cards that show it."""
    home, on, cards = card + 1, 0, 1 << card
    if kind == _FACE_DOWN and board.hidden >> card & 1:
        on = 1 << cover_of(board, card)
    elif kind == _HOME_COVERED and board.carried[home] != 1 << home:
        on, cards = 1 << cover_of(board, home), cards | 1 << home
    elif kind == _HOME_CARRIED and board.carried[card] >> home & 1:
        cards = board.carried[card] & ~board.carried[home] | 1 << home
        astray = cards & ~(1 << card) & ~board.placed
        on = astray if count(astray) == 1 else 0
    cards |= on
    return (0 if cards & ~known else on), cards


@kernel
def _shortest_ring(board: Board, known: CardSet, rings: Rings) -> int:
    """Fill in `rings.ring`, which ends on its first card. Returns its number of waits, or 0."""
    # A King may go to a space, so it waits for no card.
    waiting = known & NOT_KINGS & ~board.placed & ~stock_of(board)
    for card in range(52):
        rings.waits_for[card] = 0
        for kind in range(_KINDS_OF_WAIT if waiting >> card & 1 else 0):
            rings.waits_for[card] |= _wait(board, card, kind, known)[0]
    for length in range(1, _LONGEST_RING + 1):
        for card in range(52):
            if _has_ring(rings, card, length):
                return length
    return 0


@kernel
def _has_ring(rings: Rings, first: Card, length: int) -> bool:
    """Whether this many waits lead from a card back to itself. If so, they go in `rings.ring`."""
    reached = rings.reached
    reached[0] = 1 << first
    for index in range(length):
        cards, reached[index + 1] = reached[index], 0
        while cards:
            reached[index + 1] |= rings.waits_for[lowest(cards)]
            cards &= cards - 1
    if not reached[length] >> first & 1:
        return False
    rings.ring[length] = first
    for index in range(length - 1, -1, -1):
        cards = reached[index]
        while not rings.waits_for[lowest(cards)] >> rings.ring[index + 1] & 1:
            cards &= cards - 1
        rings.ring[index] = lowest(cards)
    return True


@kernel
def _explain_wait(knot: Knot, board: Board, card: Card, on: Card, known: CardSet) -> CardSet:
    """Add the statement that `card` waits for `on`. Returns the cards that show it."""
    kind, home, statement = int64(0), card + 1, append_slot(knot.why)
    while _wait(board, card, kind, known)[0] != 1 << on:
        kind += 1
    if kind == _FACE_DOWN:
        set_statement_about(statement, Code.KNOT_LIES_UNDER, (card, on))
    elif kind == _HOME_CARRIED:
        set_statement_about(statement, Code.KNOT_CARRIES_HOME, (card, on))
    elif on == card:
        set_statement_about(statement, Code.KNOT_ON_OWN_HOME, (card, home))
    else:
        code = Code.KNOT_NEEDS_FACE_DOWN if board.hidden >> home & 1 else Code.KNOT_NEEDS
        set_statement_about(statement, code, (card, home, on))
    return _wait(board, card, kind, known)[1]


@kernel
def _sum_up(knot: Knot) -> None:
    """Add a closing statement, or merge the two statements of a crossed pair into one."""
    first, second = knot.why.items[0], knot.why.items[1]
    if knot.why.length > 2:
        set_statement(append_slot(knot.why), Code.KNOT_RING)
    elif knot.why.length == 2 and first.code == second.code == Code.KNOT_NEEDS.value:
        one, other = int64(first.cards.items[0]), int64(second.cards.items[0])
        set_statement_about(first, Code.KNOT_CROSSED_PAIR, (other, one + 1, one, other + 1))
        knot.why.length = 1
    elif knot.why.length == 2:
        set_statement(append_slot(knot.why), Code.KNOT_PAIR)
