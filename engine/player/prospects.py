"""Features of a table on which a card is about to turn over: what each unseen card would bring.

Each is a mean over the unseen cards, so none depends on which of them lies where.
"""

import numpy as np

from ..board.bits import ACES, FLOOR, FLOORS, KINGS, NOT_KINGS, count, lowest
from ..board.board import Board
from ..jit import Record, int64, kernel, record
from .visible_relaxation import play_in_sight, with_luck

_NUMBER = np.float32
_TURNING = record(
    on_a_floor=_NUMBER,
    on_a_hidden_card=_NUMBER,
    several=_NUMBER,  # as after the deal
    share=_NUMBER,  # of one unseen card
    another_follows=_NUMBER,
    has_a_way_on=_NUMBER,
    must_deal=_NUMBER,
)
_NEXT_CARD = record(
    by_effect=(_NUMBER, 8),  # whether its taking a card turns one over; makes a space; it goes home
    by_outcome=(_NUMBER, 6),  # whether a card turns over in the end, and the spaces: 0, 1 or more
    moves=_NUMBER,
    turned=_NUMBER,
    ends_for_hidden=_NUMBER,
    useless=_NUMBER,
    takes_its_home=_NUMBER,
    takes_astray=_NUMBER,
    buries_homeless=_NUMBER,
    buries_kings=_NUMBER,
)
# The chance that a home lies under a card that cannot move before the one that wants it does.
_TRAPS = record(for_good=_NUMBER, but_for_kings=_NUMBER, of_kings=_NUMBER, key_cards=_NUMBER)
PROSPECTS = record(turning=_TURNING, next_card=_NEXT_CARD, traps=_TRAPS)


@kernel
def weigh_prospects(board: Board, moved: int, exposed: int, prospects: Record) -> None:
    """`moved` and `exposed` are as far as builds alone could go."""
    turning, share = prospects.turning, 1 / count(board.hidden)
    under = int64(board.under[_first_turning(board)])
    turning.several = count(board.hidden & board.exposed) > 1
    turning.on_a_floor, turning.on_a_hidden_card = under >= FLOOR, board.hidden >> under & 1
    turning.share = share
    turning.another_follows = exposed & ~board.exposed & board.hidden != 0
    turning.has_a_way_on = turning.another_follows or exposed & FLOORS != 0
    turning.must_deal = board.has_stock and not turning.has_a_way_on
    unseen = board.hidden
    while unseen:
        _suppose(board, lowest(unseen), under, moved, exposed, share, prospects.next_card)
        unseen &= unseen - 1
    _count_traps(board, moved, exposed, share, prospects.traps)


@kernel
def _first_turning(board: Board) -> int:
    """The leftmost stands for them all. To choose by the card would be to peek."""
    floor = FLOOR
    while not board.carried[floor] & board.hidden & board.exposed:
        floor += 1
    card: int = lowest(board.carried[floor] & board.hidden & board.exposed)
    return card


@kernel
def _suppose(
    board: Board, card: int, under: int, moved: int, exposed: int, share: float, means: Record
) -> None:
    """Add what this card would do, if it turned over on the spot `under`."""
    then_moved, then_exposed = moved, exposed
    if (board.up << 1 & ~ACES) >> card & 1:
        _take(board, card, under, share, means)
        then_moved, then_exposed = play_in_sight(
            board, moved | 1 << card - 1, exposed | 1 << board.under[card - 1]
        )
    gained = then_exposed & ~exposed
    home = FLOORS if KINGS >> card & 1 else board.up & 2 << card
    goes_home = then_exposed & home != 0
    effect = (gained & board.hidden != 0) + 2 * (gained & FLOORS != 0) + 4 * goes_home
    means.by_effect[effect] += share
    if goes_home:
        then_moved, then_exposed = play_in_sight(board, then_moved, then_exposed | 1 << under)
    turned = count(then_exposed & ~board.exposed & board.hidden)
    means.by_outcome[(turned > 0) + 2 * min(count(then_exposed & FLOORS), 2)] += share
    means.moves += share * count(then_moved & ~moved)
    means.turned += share * turned
    ends = then_exposed & board.up & ~ACES
    means.ends_for_hidden += share * count(ends >> 1 & board.hidden & ~(1 << card))
    means.useless += share * (then_moved == moved and not goes_home)


@kernel
def _take(board: Board, card: int, under: int, share: float, means: Record) -> None:
    """What would come with the card that goes home onto this one."""
    load = board.carried[card - 1] & board.up
    means.takes_its_home += share * ((load >> 1 & NOT_KINGS) >> card & 1)
    means.takes_astray += share * count(load & ~board.placed)
    if board.hidden >> under & 1:
        homeless = load & board.hidden >> 1 & NOT_KINGS & ~(1 << card - 1)
        means.buries_homeless += share * count(homeless)
        means.buries_kings += share * count(load & KINGS)


@kernel
def _count_traps(board: Board, moved: int, exposed: int, share: float, traps: Record) -> None:
    lucky = homeless = board.up & board.hidden >> 1 & NOT_KINGS
    behind_kings = _out_of_reach(board, with_luck(board, moved, exposed, lucky)[1])
    traps.of_kings = share * behind_kings
    while homeless:
        others = lucky & ~(homeless & -homeless)
        homeless &= homeless - 1
        then_moved, then_exposed = with_luck(board, moved, exposed, others)
        trapping = _out_of_reach(board, then_exposed)
        traps.but_for_kings += share * (trapping - behind_kings)
        traps.key_cards += share * (then_exposed & FLOORS == 0)
        if trapping:
            _, then_exposed = with_luck(board, then_moved, then_exposed, int64(KINGS))
            traps.for_good += share * _out_of_reach(board, then_exposed)


@kernel
def _out_of_reach(board: Board, exposed: int) -> int:
    """How many face-down cards lie in columns where none of them is exposed."""
    total = 0
    for floor in range(FLOOR, FLOOR + 7):
        down = board.carried[floor] & board.hidden
        total += 0 if down & exposed else count(down)
    return total
