"""The search after the deal, which learns why it fails.

A game is then only an order of moves (see freeing.py), and most orders fail for the same few
reasons. A *reason* is a set of cards such that every position with those cards as they are now is
lost: the loose ones on the same spots, and the freed ones freed. A knot is one: its cards all wait
for each other. So is a set in which each card is either blocked by others of the set, or moves into
a position that part of the set loses: a win must move one of them first, and none will do.

Moves outside the reason need never be tried, and a move that is no part of the reason why it failed
was not to blame, so the search jumps back past it.

When moves are counted, a reason also tells a card at home from one on a floor, and holds only for
positions with no more moves to spare. So a move that costs a spare one is always to blame.
"""

from ..board.bits import FLOORS
from ..board.board import is_won
from ..jit import int64, kernel
from .blockers import on_floors, with_blockers, with_covers
from .dead_ends import costly_knots, knot_in
from .freeing import play_next
from .nogoods import learn, recall
from .records import ANY_LENGTH, LOST, PAUSED, WON, Search, Step
from .relaxed import left_behind


@kernel
def backjump(search: Search, pause: int) -> int:
    """Work on the verdict for the step at `search.top`. A win leaves the depth at its end."""
    steps = search.steps
    while search.visited < pause:
        step, following = steps[search.depth], steps[search.depth + 1]
        if play_next(search, step, following):
            search.visited += 1
            search.depth += 1
            if is_won(following.board):
                return WON
            reason = reason_at_sight(search, following) if step.changed else 0
        else:
            reason = step.reason or knot_in(step.board) or _all_stuck(step)
            learn(search, step, reason)
            search.uses.reasons_with_a_space += step.board.exposed & FLOORS != 0
        if reason and not _jump_back(search, reason):
            return LOST
    return PAUSED


@kernel
def reason_at_sight(search: Search, step: Step) -> int:
    """A reason that takes no search to find, or 0."""
    if not search.learned and step.spare == ANY_LENGTH:
        return 0  # A line that wins at once pays for none of this.
    reason = recall(search, step)
    search.uses.recalls += reason != 0
    return reason or knot_in(step.board) or needs_too_many_moves(search, step)


@kernel
def needs_too_many_moves(search: Search, step: Step) -> int:
    """A reason why the newest step cannot be won in the moves that are left, or 0."""
    if step.spare == ANY_LENGTH:
        return 0
    reason = costly_knots(step, search.steps[search.depth + 1])
    search.uses.costly_knots += reason != 0
    return reason


@kernel
def _all_stuck(step: Step) -> int:
    return _closed(step, left_behind(step.board, int64(0)))


@kernel
def _jump_back(search: Search, reason: int) -> bool:
    """Go to the step whose move is to blame, and add to its reason. False if there is none."""
    while search.depth > search.top:
        search.depth -= 1
        step = search.steps[search.depth]
        if reason & step.changed:
            step.reason = _closed(step, step.reason | reason)
            return True
        search.uses.jumps += step.changed != 0
    return False


@kernel
def _closed(step: Step, cards: int) -> int:
    """Add cards until every move that these cannot make here is blocked by some of them."""
    board = step.board
    if not board.any_card_fills or step.spare == 0:
        return with_blockers(board, cards, int64(0))[0]
    if not board.exposed & FLOORS:
        return with_blockers(board, cards | on_floors(board), int64(0))[0]
    # A space can free any card that is face up. Whether it could also go home matters only when
    # moves are counted.
    before, cards = int64(0), with_covers(board, cards)
    while step.spare != ANY_LENGTH and cards != before:
        before, cards = cards, with_covers(board, with_blockers(board, cards, int64(0))[0])
    return cards
