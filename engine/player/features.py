"""The network's inputs: what a player notices about a table, as named numbers.

Nothing here depends on which hidden card lies where, only on where hidden cards lie and on which
cards are unseen. Most features count cards, by these words:

    astray     face up, and not yet placed
    parked     on a floor, and not a King
    homeless   face up, with a hidden home
    turning    face down at the end of a column, so about to turn over

The network reads the features in the order in which they stand here. After any change to them,
train it again with scripts/train_network.py.
"""

from collections.abc import Callable
from typing import Annotated, Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

from ..board.bits import (
    ACES,
    COLUMNS,
    DEALT_FLOORS,
    DECK,
    FLOOR,
    FLOORS,
    KINGS,
    NOT_KINGS,
    STOCK_SIZE,
    CardSet,
    Spot,
    SpotSet,
    count,
    lowest,
)
from ..board.board import Board, end_of
from ..board.legal import builds
from ..jit import int64, kernel
from ..solver.relaxed import carries_its_home
from ..structs import Array, Float32, Struct
from .prospects import Prospects, extract_prospects
from .visible_relaxation import visible_builds, with_luck

# These count by how many cards astray lie in between: 0, 1, 2, or more.
_ByDepth = Annotated[Array[Float32], 4]


class _Counts(Struct):
    has_stock: Float32
    runs_stay: Float32
    deal_waits: Float32  # The stock can be dealt only when the player is stuck.
    hidden: Float32
    hidden_kings: Float32
    hidden_aces: Float32
    turning: Float32
    no_unknown_cards: Float32  # once the turning cards have turned
    riding: Float32  # cards that are astray, and not on a floor
    riding_kings: Float32
    parked: Float32
    parked_for_hidden: Float32  # parked cards that are homeless
    grounded_kings: Float32
    spaces: Float32
    any_space: Float32
    ace_ends: Float32  # columns that end in an Ace
    ends_for_hidden: Float32  # columns that end in the home of a hidden card
    builds: Float32
    hidden_pairs: Float32  # hidden cards whose homes are hidden too
    spaces_under_stock: Float32


class _Tangles(Struct):
    on_homeless: Float32  # cards astray that a homeless card carries
    homes_on_homeless: Float32  # homes of hidden cards that a homeless card carries
    own_home: _ByDepth  # cards that carry their own homes
    own_home_behind_kings: Float32  # those of them with only Kings astray in between
    own_home_parked: Float32
    crossed: _ByDepth  # pairs of cards that carry each other's homes


class _Reach(Struct):
    """What the relaxed game achieves (see visible_relaxation.py)."""

    moved: Float32
    turned: Float32
    aces: Float32
    spaces: Float32
    any_space: Float32
    two_spaces: Float32
    ends_for_hidden: Float32
    unparked: Float32


class _Ahead(Struct):
    by_builds: _Reach
    kings_that_empty: Float32  # Kings whose move into a space would lead to another space
    kings_that_turn: Float32
    kings_that_free_aces: Float32
    with_luck: _Reach  # if every homeless card found its home
    waiting_for_kings: Float32  # cards that are astray even then
    stuck: Float32  # cards that are astray even if every King finds a space too
    knotted: Float32  # Some card is stuck.
    badly_knotted: Float32
    blocked_builds: Float32  # cards whose exposed home is their own passenger


class _Chain(Struct):
    """How the chains of builds from some columns' ends finish (see `_follow_chain`)."""

    to_a_space: Float32
    to_a_turn: Float32
    to_an_ace: Float32
    to_a_wait: Float32  # The next card is hidden.
    to_a_block: Float32  # The next card is face up, but cannot move.
    moves: Float32
    idle: Float32  # chains with no move at all


class _Columns(Struct):
    by_face_down: Annotated[Array[Float32], 3]  # columns with 1, 2, or more face-down cards
    astray_over_hidden: Float32
    astray_times_hidden: Float32
    kings_over_hidden: Float32
    homeless_over_hidden: Float32
    astray_over_parked: Float32
    astray_elsewhere: Float32
    under_dealt: _Chain  # from the cards that the deal has just covered
    before_the_deal: _Chain  # from the ends that the deal will cover
    plain: _Chain  # from the other ends
    astray_under_stock: Float32
    crowding: Float32  # This grows when the cards astray are heaped in few columns.


class Features(Struct):
    cards: _Counts
    tangles: _Tangles
    ahead: _Ahead
    columns: _Columns
    prospects: Prospects


FEATURE_COUNT = Features.dtype.itemsize // np.dtype(np.float32).itemsize


def _as_row(_context: Any, features: Any) -> Any:
    """View the features' memory as a row of numbers, for the network."""
    row = types.CPointer(types.float32)  # type: ignore[no-untyped-call]

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(row))

    return row(features), emit


as_row = cast(Callable[[Features], Array[float]], intrinsic(_as_row))


@kernel
def extract_features(board: Board, features: Features) -> None:
    for index in range(FEATURE_COUNT):
        as_row(features)[index] = 0
    _count_cards(board, features.cards)
    _count_tangles(board, features.tangles)
    moved, exposed = visible_builds(board, int64(0), board.exposed)
    _count_ahead(board, moved, exposed, features.ahead)
    _count_columns(board, features.columns)
    if board.hidden & board.exposed:
        extract_prospects(board, moved, exposed, features.prospects)


@kernel
def _count_cards(board: Board, cards: _Counts) -> None:
    hidden, ends = board.hidden, board.exposed & board.face_up
    riding, parked = board.face_up & ~board.placed & ~board.grounded, board.grounded & NOT_KINGS
    cards.has_stock = board.has_stock
    cards.runs_stay = board.runs_stay
    cards.deal_waits = board.deal_when_stuck & board.has_stock
    cards.hidden = count(hidden)
    cards.hidden_kings = count(hidden & KINGS)
    cards.hidden_aces = count(hidden & ACES)
    cards.turning = count(hidden & board.exposed)
    cards.no_unknown_cards = count(hidden & ~board.exposed) <= 1
    cards.riding = count(riding)
    cards.riding_kings = count(riding & KINGS)
    cards.parked = count(parked)
    cards.parked_for_hidden = count(parked & hidden >> 1)
    cards.grounded_kings = count(board.grounded & KINGS)
    cards.spaces = count(board.exposed & FLOORS)
    cards.any_space = board.exposed & FLOORS != 0
    cards.ace_ends = count(ends & ACES)
    cards.ends_for_hidden = count((ends & ~ACES) >> 1 & hidden)
    cards.builds = count(builds(board) & ends >> 1)
    cards.hidden_pairs = count(hidden >> 1 & hidden & NOT_KINGS)
    cards.spaces_under_stock = board.has_stock * count(board.exposed & DEALT_FLOORS)


@kernel
def _count_tangles(board: Board, tangles: _Tangles) -> None:
    """Count the cards that carry their own homes, or each other's."""
    astray = board.face_up & ~board.placed
    waiting = astray & NOT_KINGS
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        load = board.carried[card] & board.face_up & ~(1 << card)
        if board.hidden >> card + 1 & 1:
            tangles.on_homeless += count(load & astray)
            tangles.homes_on_homeless += count((load >> 1) & board.hidden & NOT_KINGS)
        if load >> card + 1 & 1:
            between = (load & ~board.carried[card + 1] | 2 << card) & astray
            tangles.own_home[min(count(between & NOT_KINGS), 3)] += 1
            tangles.own_home_behind_kings += between & NOT_KINGS == 0 and between != 0
            tangles.own_home_parked += board.grounded >> card & 1
            continue
        others = load >> 1 & waiting
        while others:
            other = lowest(others)
            others &= others - 1
            if (board.carried[other] & board.face_up) >> card + 1 & 1:
                between = load & ~board.carried[other + 1] | 2 << other
                between |= board.carried[other] & ~board.carried[card + 1] | 2 << card
                tangles.crossed[min(count(between & astray & ~(1 << other)), 3)] += 1


@kernel
def _count_ahead(board: Board, moved: CardSet, exposed: SpotSet, ahead: _Ahead) -> None:
    """Note how far builds alone could go; then with one King in a space; then with luck."""
    _count_reach(board, moved, exposed, ahead.by_builds)
    kings = board.face_up & KINGS & ~board.placed & ~moved
    while kings:
        king = lowest(kings)
        kings &= kings - 1
        _, after = visible_builds(board, moved | 1 << king, exposed | 1 << board.under[king])
        ahead.kings_that_empty += after & ~exposed & FLOORS != 0
        ahead.kings_that_turn += after & ~exposed & board.hidden != 0
        ahead.kings_that_free_aces += after & ~exposed & ACES & board.face_up != 0
    moved, exposed = with_luck(board, moved, exposed, board.hidden >> 1 & NOT_KINGS)
    _count_reach(board, moved, exposed, ahead.with_luck)
    astray = board.face_up & ~board.placed
    ahead.waiting_for_kings = count(astray & ~moved & NOT_KINGS)
    moved, exposed = with_luck(board, moved, exposed, int64(KINGS))
    stuck = count(astray & ~moved)
    ahead.stuck, ahead.knotted, ahead.badly_knotted = stuck, stuck > 0, stuck > 3
    wanted = astray & board.exposed >> 1 & board.face_up >> 1 & NOT_KINGS
    ahead.blocked_builds = count(wanted & ~builds(board))


@kernel
def _count_reach(board: Board, moved: CardSet, exposed: SpotSet, reach: _Reach) -> None:
    seen, spaces = exposed & board.face_up, count(exposed & FLOORS)
    reach.moved = count(moved)
    reach.turned = count(exposed & board.hidden)
    reach.aces = count(seen & ACES)
    reach.spaces, reach.any_space, reach.two_spaces = spaces, spaces > 0, spaces > 1
    reach.ends_for_hidden = count((seen & ~ACES) >> 1 & board.hidden)
    reach.unparked = count(moved & board.grounded)


@kernel
def _count_columns(board: Board, columns: _Columns) -> None:
    for column in range(COLUMNS):
        floor = FLOOR + column
        cards = board.carried[floor] & DECK
        down = count(cards & board.hidden & ~board.exposed)
        loose = cards & board.face_up & ~board.placed
        astray = count(loose)
        if down:
            columns.by_face_down[min(down, 3) - 1] += 1
            columns.astray_over_hidden += astray
            columns.astray_times_hidden += down * astray
            columns.kings_over_hidden += count(cards & board.face_up & KINGS)
            columns.homeless_over_hidden += count(loose & board.hidden >> 1 & NOT_KINGS)
        elif cards & board.grounded & NOT_KINGS:
            columns.astray_over_parked += astray
        else:
            columns.astray_elsewhere += astray
        end = end_of(board, floor)
        if board.hidden >> end & 1 and board.face_up >> board.under[end] & 1:
            _follow_chain(board, int64(board.under[end]), columns.under_dealt)
        elif board.has_stock and column < STOCK_SIZE:
            _follow_chain(board, end, columns.before_the_deal)
            columns.astray_under_stock += astray
        else:
            _follow_chain(board, end, columns.plain)
        columns.crowding += astray * astray / 16


@kernel
def _follow_chain(board: Board, spot: Spot, chain: _Chain) -> None:
    """Note where a column's end leads, if card after card goes home onto what the last exposed."""
    moved = int64(0)
    while (board.face_up & ~ACES & board.face_up << 1) >> spot & 1:
        if carries_its_home(board, spot - 1, moved) or moved >> spot - 1 & 1:
            break
        moved |= 1 << spot - 1
        spot = int64(board.under[spot - 1])
    if spot >= FLOOR:
        chain.to_a_space += 1
    elif board.hidden >> spot & 1:
        chain.to_a_turn += 1
    elif ACES >> spot & 1:
        chain.to_an_ace += 1
    elif board.face_up >> spot - 1 & 1:
        chain.to_a_block += 1
    else:
        chain.to_a_wait += 1
    chain.moves += count(moved)
    chain.idle += moved == 0
