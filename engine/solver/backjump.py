"""The search after the deal: conflict-directed backjumping, with learned nogoods.

After the deal a game is only the order in which cards are freed (see freeing.py), and most orders
fail because of the same few cards. A *nogood* is a set of cards such that every position is lost in
which those cards are as they are now: the loose ones on the same spots, and the freed ones freed.
There are two kinds:

- A *knot* is a set of cards that all wait for each other (see dead_ends.py).
- In the other kind each card is either blocked by others of the set, or moves into a position in
  which part of the set is a nogood. A win must move one of these cards first, and each such move
  loses.

So once a frame has a nogood, moves of other cards need not be tried there. And a move that changed
no card of a nogood was not to blame for it, so the search jumps back past that move. For example:

    scorpion KC..JC 9C..5C / 4C..AC TC / KS..3S / 2S / AS / / /    is lost by 4C-1

The search plays the 4C, the 2S and the AS, and is stuck: the 9C now carries its home, the TC, whose
own home is under the 9C. The nogood is the 9C and all that it carries. It has no spade, so no other
order of the spades is tried. The search jumps back to the 4C, and plays the 9C instead, which wins.

When moves are counted (see spare_moves.py), a nogood also tells a card at home from one on a floor,
and holds only for positions with no more moves to spare. So a move that costs a spare one is always
to blame.
"""

from ..board.bits import FLOORS, CardSet
from ..board.board import is_won
from ..jit import int64, kernel
from .blockers import on_floors, with_blockers, with_covers
from .dead_ends import costly_knots, knot_in
from .freeing import play_next
from .nogoods import learn_nogood, recall_nogood
from .records import ANY_LENGTH, LOST, PAUSED, WON, Frame, Search
from .relaxed import still_to_move


@kernel
def backjump(search: Search, pause: int) -> int:
    """Search below the frame at `search.backjump_root`, until `search.visited` reaches `pause`.

    Returns WON, LOST or PAUSED. After a win, `search.depth` is the length of the winning line.
    """
    stack = search.stack
    while search.visited < pause:
        frame, child = stack[search.depth], stack[search.depth + 1]
        if play_next(search, frame, child):
            search.visited += 1
            search.depth += 1
            if is_won(child.board):
                return WON
            nogood = nogood_without_search(search, child) if frame.changed else 0
        else:
            nogood = frame.nogood or knot_in(frame.board) or _nogood_of_no_moves(frame)
            learn_nogood(search, frame, nogood)
            search.uses.nogoods_with_a_space += frame.board.exposed & FLOORS != 0
        if nogood and not _jump_back(search, nogood):
            return LOST
    return PAUSED


@kernel
def nogood_without_search(search: Search, frame: Frame) -> CardSet:
    """A learned nogood that matches this frame, or a knot in it, or else 0."""
    if not search.learned and frame.spare == ANY_LENGTH:
        return 0  # These checks wait for a first failure, since many searches have none.
    nogood = recall_nogood(search, frame)
    search.uses.recalls += nogood != 0
    return nogood or knot_in(frame.board) or needs_too_many_moves(search, frame)


@kernel
def needs_too_many_moves(search: Search, frame: Frame) -> CardSet:
    """A nogood that shows the newest frame to need more moves than are left, or 0."""
    if frame.spare == ANY_LENGTH:
        return 0
    nogood = costly_knots(frame, search.stack[search.depth + 1])
    search.uses.costly_knots += nogood != 0
    return nogood


@kernel
def _nogood_of_no_moves(frame: Frame) -> CardSet:
    """The nogood of a frame that has no move: all cards still to move, and their blockers."""
    return _with_all_blockers(frame, still_to_move(frame.board, int64(0)))


@kernel
def _jump_back(search: Search, nogood: CardSet) -> bool:
    """Go back to the last move that is to blame, and add to its nogood. False if none is."""
    while search.depth > search.backjump_root:
        search.depth -= 1
        frame = search.stack[search.depth]
        if nogood & frame.changed:
            frame.nogood = _with_all_blockers(frame, frame.nogood | nogood)
            return True
        search.uses.jumps += frame.changed != 0
    return False


@kernel
def _with_all_blockers(frame: Frame, cards: CardSet) -> CardSet:
    """Add cards until every move that these cannot make here is blocked by some of them."""
    board = frame.board
    if not board.any_card_fills or frame.spare == 0:
        return with_blockers(board, cards, int64(0))[0]
    if not board.exposed & FLOORS:
        return with_blockers(board, cards | on_floors(board), int64(0))[0]
    # A space can free any card that is face up. Whether it could also go home matters only when
    # moves are counted.
    before, cards = int64(0), with_covers(board, cards)
    while frame.spare != ANY_LENGTH and cards != before:
        before, cards = cards, with_covers(board, with_blockers(board, cards, int64(0))[0])
    return cards
