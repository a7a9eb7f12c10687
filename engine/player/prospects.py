"""Features of a table on which a card is about to turn over: what each unseen card would bring.

Each is a mean over the unseen cards, so none depends on which of them lies where. features.py
explains the words.
"""

from typing import Annotated

from ..board.bits import (
    ACES,
    COLUMNS,
    FLOOR,
    FLOORS,
    KINGS,
    NOT_KINGS,
    Card,
    CardSet,
    Spot,
    SpotSet,
    count,
    lowest,
)
from ..board.board import Board
from ..jit import int64, kernel
from ..structs import Array, Float32, Struct
from .visible_relaxation import visible_builds, with_luck


class _Turning(Struct):
    """Where the card that is about to turn over lies, and what else the player could do."""

    on_a_floor: Float32
    on_a_hidden_card: Float32
    several: Float32  # More than one card is turning, as after the deal.
    share: Float32  # the chance that it is any one of the unseen cards
    another_follows: Float32  # Builds alone would uncover another hidden card.
    has_a_way_on: Float32  # They would do that, or make a space.
    must_deal: Float32


class _NextCard(Struct):
    """What the turning card brings, on average."""

    # The index adds 1 if a build onto the card leads to another turning over, 2 if it leads to a
    # space, and 4 if the card itself can go home.
    by_effect: Annotated[Array[Float32], 8]
    # The index adds 1 if a card turns over in the end, and 2 for each space, up to two.
    by_outcome: Annotated[Array[Float32], 6]
    moves: Float32
    turned: Float32
    ends_for_hidden: Float32
    useless: Float32
    # These describe the pile that would be built on the card.
    takes_its_home: Float32
    takes_astray: Float32
    buries_homeless: Float32
    buries_kings: Float32


class _Traps(Struct):
    """The chance that a hidden home cannot be uncovered before the card that wants it moves."""

    for_good: Float32  # even if every King finds a space
    but_for_kings: Float32  # if no King does
    of_kings: Float32  # the share of hidden cards that no luck with homes uncovers
    key_cards: Float32  # homeless cards without whose move no space can be made


class Prospects(Struct):
    turning: _Turning
    next_card: _NextCard
    traps: _Traps


@kernel
def extract_prospects(board: Board, moved: CardSet, exposed: SpotSet, prospects: Prospects) -> None:
    """Fill in the prospects. `moved` and `exposed` are what builds alone could achieve."""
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
        _add_card(board, lowest(unseen), under, moved, exposed, share, prospects.next_card)
        unseen &= unseen - 1
    _count_traps(board, moved, exposed, share, prospects.traps)


@kernel
def _first_turning(board: Board) -> Card:
    """The leftmost card that is about to turn over. Choosing by card number would be peeking."""
    floor = FLOOR
    while not board.carried[floor] & board.hidden & board.exposed:
        floor += 1
    return lowest(board.carried[floor] & board.hidden & board.exposed)


@kernel
def _add_card(
    board: Board,
    card: Card,
    under: Spot,
    moved: CardSet,
    exposed: SpotSet,
    share: float,
    means: _NextCard,
) -> None:
    """Add what this card would do, if it turned over on the spot `under`."""
    then_moved, then_exposed = moved, exposed
    if (board.face_up << 1 & ~ACES) >> card & 1:
        _add_build_onto(board, card, under, share, means)
        then_moved, then_exposed = visible_builds(
            board, moved | 1 << card - 1, exposed | 1 << board.under[card - 1]
        )
    gained = then_exposed & ~exposed
    home = FLOORS if KINGS >> card & 1 else board.face_up & 2 << card
    goes_home = then_exposed & home != 0
    effect = (gained & board.hidden != 0) + 2 * (gained & FLOORS != 0) + 4 * goes_home
    means.by_effect[effect] += share
    if goes_home:
        then_moved, then_exposed = visible_builds(board, then_moved, then_exposed | 1 << under)
    turned = count(then_exposed & ~board.exposed & board.hidden)
    means.by_outcome[(turned > 0) + 2 * min(count(then_exposed & FLOORS), 2)] += share
    means.moves += share * count(then_moved & ~moved)
    means.turned += share * turned
    ends = then_exposed & board.face_up & ~ACES
    means.ends_for_hidden += share * count(ends >> 1 & board.hidden & ~(1 << card))
    means.useless += share * (then_moved == moved and not goes_home)


@kernel
def _add_build_onto(board: Board, card: Card, under: Spot, share: float, means: _NextCard) -> None:
    """Add what would be carried along by the card that goes home onto this one."""
    load = board.carried[card - 1] & board.face_up
    means.takes_its_home += share * ((load >> 1 & NOT_KINGS) >> card & 1)
    means.takes_astray += share * count(load & ~board.placed)
    if board.hidden >> under & 1:
        homeless = load & board.hidden >> 1 & NOT_KINGS & ~(1 << card - 1)
        means.buries_homeless += share * count(homeless)
        means.buries_kings += share * count(load & KINGS)


@kernel
def _count_traps(
    board: Board, moved: CardSet, exposed: SpotSet, share: float, traps: _Traps
) -> None:
    lucky = homeless = board.face_up & board.hidden >> 1 & NOT_KINGS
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
def _out_of_reach(board: Board, exposed: SpotSet) -> int:
    """How many face-down cards lie in columns where none of them is exposed."""
    total = 0
    for floor in range(FLOOR, FLOOR + COLUMNS):
        down = board.carried[floor] & board.hidden
        total += 0 if down & exposed else count(down)
    return total
