"""What a player notices about a table, as named numbers.

Nothing here depends on which hidden card lies where, only on where hidden cards lie and on which
cards are unseen. A card is *astray* when it is face up and not yet placed. The network reads the
features in the order in which they stand here.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from ..board.bits import ACES, DEALT_FLOORS, DECK, FLOOR, FLOORS, KINGS, NOT_KINGS, count, lowest
from ..board.board import Board, end_of
from ..board.legal import builds
from ..jit import Record, int64, kernel, record
from ..solver.relaxed import carries_its_home
from .prospects import PROSPECTS, weigh_prospects
from .visible_relaxation import play_in_sight, with_luck

_NUMBER = np.float32
_BY_DEPTH = (_NUMBER, 4)  # counted by the cards astray in between: 0, 1, 2, or more

_CARDS = record(
    has_stock=_NUMBER,
    runs_stay=_NUMBER,
    deal_waits=_NUMBER,
    hidden=_NUMBER,
    hidden_kings=_NUMBER,
    hidden_aces=_NUMBER,
    turning=_NUMBER,
    no_secrets=_NUMBER,
    riding=_NUMBER,  # astray, and not on a floor
    riding_kings=_NUMBER,
    parked=_NUMBER,
    parked_for_hidden=_NUMBER,
    grounded_kings=_NUMBER,
    spaces=_NUMBER,
    any_space=_NUMBER,
    ace_ends=_NUMBER,
    ends_for_hidden=_NUMBER,
    builds=_NUMBER,
    hidden_pairs=_NUMBER,
    spaces_under_stock=_NUMBER,
)
_TANGLES = record(
    on_homeless=_NUMBER,  # cards astray that ride on one whose home is hidden
    homes_on_homeless=_NUMBER,
    own_home=_BY_DEPTH,
    own_home_behind_kings=_NUMBER,
    own_home_parked=_NUMBER,
    crossed=_BY_DEPTH,
)
_REACH = record(
    moved=_NUMBER,
    turned=_NUMBER,
    aces=_NUMBER,
    spaces=_NUMBER,
    any_space=_NUMBER,
    two_spaces=_NUMBER,
    ends_for_hidden=_NUMBER,
    unparked=_NUMBER,
)
_AHEAD = record(
    by_builds=_REACH,
    kings_that_empty=_NUMBER,
    kings_that_turn=_NUMBER,
    kings_that_free_aces=_NUMBER,
    with_luck=_REACH,
    waiting_for_kings=_NUMBER,
    stuck=_NUMBER,
    knotted=_NUMBER,  # some card cannot get home, whatever the luck
    badly_knotted=_NUMBER,
    blocked_builds=_NUMBER,
)
_CHAIN = record(
    to_a_space=_NUMBER,
    to_a_turn=_NUMBER,
    to_an_ace=_NUMBER,
    to_a_wait=_NUMBER,
    to_a_block=_NUMBER,
    moves=_NUMBER,
    idle=_NUMBER,
)
_COLUMNS = record(
    by_face_down=(_NUMBER, 3),
    astray_over_hidden=_NUMBER,
    astray_times_hidden=_NUMBER,
    kings_over_hidden=_NUMBER,
    homeless_over_hidden=_NUMBER,
    astray_over_parked=_NUMBER,
    astray_elsewhere=_NUMBER,
    under_dealt=_CHAIN,
    before_the_deal=_CHAIN,
    plain=_CHAIN,
    astray_under_stock=_NUMBER,
    crowding=_NUMBER,
)
FEATURES = record(
    cards=_CARDS, tangles=_TANGLES, ahead=_AHEAD, columns=_COLUMNS, prospects=PROSPECTS
)
FEATURE_COUNT = FEATURES.itemsize // np.dtype(_NUMBER).itemsize


def _as_row(_context: Any, features: Any) -> Any:
    """The same memory as a row of numbers, for the network."""
    row = types.CPointer(types.float32)  # type: ignore[no-untyped-call]

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(row))

    return row(features), emit


as_row: Any = intrinsic(_as_row)


@kernel
def describe(board: Board, features: Record) -> None:
    for index in range(FEATURE_COUNT):
        as_row(features)[index] = 0
    _count_cards(board, features.cards)
    _count_tangles(board, features.tangles)
    moved, exposed = play_in_sight(board, int64(0), board.exposed)
    _look_ahead(board, moved, exposed, features.ahead)
    _follow_columns(board, features.columns)
    if board.hidden & board.exposed:
        weigh_prospects(board, moved, exposed, features.prospects)


@kernel
def _count_cards(board: Board, cards: Record) -> None:
    hidden, ends = board.hidden, board.exposed & board.up
    riding, parked = board.up & ~board.placed & ~board.grounded, board.grounded & NOT_KINGS
    cards.has_stock = board.has_stock
    cards.runs_stay = board.runs_stay
    cards.deal_waits = board.deal_when_stuck & board.has_stock
    cards.hidden = count(hidden)
    cards.hidden_kings = count(hidden & KINGS)
    cards.hidden_aces = count(hidden & ACES)
    cards.turning = count(hidden & board.exposed)
    cards.no_secrets = count(hidden & ~board.exposed) <= 1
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
def _count_tangles(board: Board, tangles: Record) -> None:
    """Cards that carry their own homes, or each other's."""
    astray = board.up & ~board.placed
    waiting = astray & NOT_KINGS
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        load = board.carried[card] & board.up & ~(1 << card)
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
            if (board.carried[other] & board.up) >> card + 1 & 1:
                between = load & ~board.carried[other + 1] | 2 << other
                between |= board.carried[other] & ~board.carried[card + 1] | 2 << card
                tangles.crossed[min(count(between & astray & ~(1 << other)), 3)] += 1


@kernel
def _look_ahead(board: Board, moved: int, exposed: int, ahead: Record) -> None:
    """How far builds alone could go; then with one King in a space; then with luck."""
    _count_reach(board, moved, exposed, ahead.by_builds)
    kings = board.up & KINGS & ~board.placed & ~moved
    while kings:
        king = lowest(kings)
        kings &= kings - 1
        _, after = play_in_sight(board, moved | 1 << king, exposed | 1 << board.under[king])
        ahead.kings_that_empty += after & ~exposed & FLOORS != 0
        ahead.kings_that_turn += after & ~exposed & board.hidden != 0
        ahead.kings_that_free_aces += after & ~exposed & ACES & board.up != 0
    moved, exposed = with_luck(board, moved, exposed, board.hidden >> 1 & NOT_KINGS)
    _count_reach(board, moved, exposed, ahead.with_luck)
    astray = board.up & ~board.placed
    ahead.waiting_for_kings = count(astray & ~moved & NOT_KINGS)
    moved, exposed = with_luck(board, moved, exposed, int64(KINGS))
    stuck = count(astray & ~moved)
    ahead.stuck, ahead.knotted, ahead.badly_knotted = stuck, stuck > 0, stuck > 3
    wanted = astray & board.exposed >> 1 & board.up >> 1 & NOT_KINGS
    ahead.blocked_builds = count(wanted & ~builds(board))


@kernel
def _count_reach(board: Board, moved: int, exposed: int, reach: Record) -> None:
    seen, spaces = exposed & board.up, count(exposed & FLOORS)
    reach.moved = count(moved)
    reach.turned = count(exposed & board.hidden)
    reach.aces = count(seen & ACES)
    reach.spaces, reach.any_space, reach.two_spaces = spaces, spaces > 0, spaces > 1
    reach.ends_for_hidden = count((seen & ~ACES) >> 1 & board.hidden)
    reach.unparked = count(moved & board.grounded)


@kernel
def _follow_columns(board: Board, columns: Record) -> None:
    for column in range(7):
        floor = FLOOR + column
        cards = board.carried[floor] & DECK
        down = count(cards & board.hidden & ~board.exposed)
        loose = cards & board.up & ~board.placed
        astray = count(loose)
        if down:
            columns.by_face_down[min(down, 3) - 1] += 1
            columns.astray_over_hidden += astray
            columns.astray_times_hidden += down * astray
            columns.kings_over_hidden += count(cards & board.up & KINGS)
            columns.homeless_over_hidden += count(loose & board.hidden >> 1 & NOT_KINGS)
        elif cards & board.grounded & NOT_KINGS:
            columns.astray_over_parked += astray
        else:
            columns.astray_elsewhere += astray
        end = end_of(board, floor)
        if board.hidden >> end & 1 and board.up >> board.under[end] & 1:
            _follow(board, int64(board.under[end]), columns.under_dealt)
        elif board.has_stock and column < 3:
            _follow(board, end, columns.before_the_deal)
            columns.astray_under_stock += astray
        else:
            _follow(board, end, columns.plain)
        columns.crowding += astray * astray / 16


@kernel
def _follow(board: Board, spot: int, chain: Record) -> None:
    """Where a column's end leads, if card after card goes home onto what the last exposed."""
    moved = int64(0)
    while (board.up & ~ACES & board.up << 1) >> spot & 1:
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
    elif board.up >> spot - 1 & 1:
        chain.to_a_block += 1
    else:
        chain.to_a_wait += 1
    chain.moves += count(moved)
    chain.idle += moved == 0
