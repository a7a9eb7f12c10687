"""Knots: cards that wait for each other, so that none of them can ever go home."""

import numpy as np

from ..board.bits import FLOORS, NOT_KINGS, count, lowest
from ..board.board import Board, cover_of
from ..jit import Record, int64, kernel, list_of, record
from ..solver.relaxed import play_out, stock_of
from ..statements import STATEMENT, Code, append, appended, say, say_of
from .visible_relaxation import is_plainly_lost

_LONGEST_RING = 4  # A longer one is no help to a player.
# Ways to wait: face down under a card, for a covered home, or with the home as a passenger.
_FACE_DOWN, _HOME_COVERED, _HOME_CARRIED = range(3)
_WAYS = 3

KNOT = record(cards=list_of(np.uint8, 52), why=list_of(STATEMENT, _LONGEST_RING + 2))
RINGS = record(
    waits_for=(np.int64, 52),
    reached=(np.int64, _LONGEST_RING + 1),  # from one card, by that many waits
    ring=(np.int64, _LONGEST_RING + 1),
)


@kernel
def forget_knot(knot: Record) -> None:
    knot.cards.length = knot.why.length = 0


@kernel
def find_visible_knot(knot: Record, view: Board, rings: Record) -> None:
    """The shortest knot that a player can see."""
    # Whether a space can be made may depend on the hidden cards.
    is_unsure = view.any_card_fills and view.hidden and not is_plainly_lost(view)
    find_knot(knot, view, 0 if is_unsure else view.up, rings)


@kernel
def find_knot(knot: Record, board: Board, known: int, rings: Record) -> None:
    """The shortest knot among the known cards. It has no cards if there is none."""
    forget_knot(knot)
    if board.any_card_fills and _may_make_a_space(board):
        return
    length = _shortest_ring(board, known, rings)
    if not length:
        return
    cards = 0
    for index in range(length):
        cards |= _tell_wait(knot, board, rings.ring[index], rings.ring[index + 1], known)
    while cards:
        append(knot.cards, lowest(cards))
        cards &= cards - 1
    _sum_up(knot)
    if board.any_card_fills:
        say(appended(knot.why), Code.KNOT_NO_SPACE)


@kernel
def _may_make_a_space(board: Board) -> bool:
    none = int64(0)
    return bool(play_out(board, none, board.exposed | stock_of(board), none)[1] & FLOORS)


@kernel
def _wait(board: Board, card: int, way: int, known: int) -> tuple[int, int]:
    """The card that must move before this one can go home, as a set, and the cards that show it."""
    home, on, cards = card + 1, 0, 1 << card
    if way == _FACE_DOWN and board.hidden >> card & 1:
        on = 1 << cover_of(board, card)
    elif way == _HOME_COVERED and board.carried[home] != 1 << home:
        on, cards = 1 << cover_of(board, home), cards | 1 << home
    elif way == _HOME_CARRIED and board.carried[card] >> home & 1:
        cards = board.carried[card] & ~board.carried[home] | 1 << home
        astray = cards & ~(1 << card) & ~board.placed
        on = astray if count(astray) == 1 else 0
    cards |= on
    return (0 if cards & ~known else on), cards


@kernel
def _shortest_ring(board: Board, known: int, rings: Record) -> int:
    """Fill in `rings.ring`, which ends on its first card, and count its waits."""
    # A King may go to a space, so it waits for no card.
    waiting = known & NOT_KINGS & ~board.placed & ~stock_of(board)
    for card in range(52):
        rings.waits_for[card] = 0
        for way in range(_WAYS if waiting >> card & 1 else 0):
            rings.waits_for[card] |= _wait(board, card, way, known)[0]
    for length in range(1, _LONGEST_RING + 1):
        for card in range(52):
            if _comes_round(rings, card, length):
                return length
    return 0


@kernel
def _comes_round(rings: Record, first: int, length: int) -> bool:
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
def _tell_wait(knot: Record, board: Board, card: int, on: int, known: int) -> int:
    """Say how one card waits for another. Gives the cards that show it."""
    way, home, statement = int64(0), card + 1, appended(knot.why)
    while _wait(board, card, way, known)[0] != 1 << on:
        way += 1
    if way == _FACE_DOWN:
        say_of(statement, Code.KNOT_LIES_UNDER, (card, on))
    elif way == _HOME_CARRIED:
        say_of(statement, Code.KNOT_CARRIES_HOME, (card, on))
    elif on == card:
        say_of(statement, Code.KNOT_ON_OWN_HOME, (card, home))
    else:
        code = Code.KNOT_NEEDS_FACE_DOWN if board.hidden >> home & 1 else Code.KNOT_NEEDS
        say_of(statement, code, (card, home, on))
    return _wait(board, card, way, known)[1]


@kernel
def _sum_up(knot: Record) -> None:
    first, second = knot.why.items[0], knot.why.items[1]
    if knot.why.length > 2:
        say(appended(knot.why), Code.KNOT_RING)
    elif knot.why.length == 2 and first.code == second.code == Code.KNOT_NEEDS.value:
        one, other = int64(first.cards.items[0]), int64(second.cards.items[0])
        say_of(first, Code.KNOT_CROSSED_PAIR, (other, one + 1, one, other + 1))
        knot.why.length = 1
    elif knot.why.length == 2:
        say(appended(knot.why), Code.KNOT_PAIR)
