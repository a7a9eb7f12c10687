"""Depth-first search for a win. It can stop after any number of positions and go on later.

This file plays the moves before the deal, and leaves each position after it to backjump.py.
"""

from ..board.bits import FLOOR, NOT_KINGS
from ..board.board import Board, is_won, key_of, play
from ..board.legal import builds
from ..board.move import card_of, spot_of
from ..jit import int64, kernel
from .backjump import backjump, needs_too_many_moves, reason_at_sight
from .choices import offer_builds, offer_each, offer_the_rest, take_best
from .freeing import freed_face_down
from .nogoods import recall
from .records import ANY_LENGTH, BLOCKS, DEEPEST, LOST, PAUSED, SLOTS, UNKNOWN, WON, Search, Step
from .relaxed import never_moving, put_stock_to_hand
from .spare_moves import fewest_moves, spare_after
from .transposition_table import clear, forget, is_new

_NOISE = 32
_SHORT_TRIES = 80  # After the work of this many, the tries grow with the search.
_LONGEST_ENDING = 2 * 52 + 2  # After the deal each card goes to a space and home at most.
# Keys are odd, and these keep them so.
_SECOND_PASS, _PROBED, _NO_KEY = 0x5555_5555_5555_5554, 0x3333_3333_3333_3332, -2


@kernel
def prepare(search: Search) -> None:
    """Make this memory ready for searches, and drop any that is under way."""
    search.verdict, limits = UNKNOWN, search.limits
    limits.slots, limits.blocks = SLOTS, BLOCKS
    limits.shortest_try, limits.before_probing = 256, 100


@kernel
def start(search: Search, board: Board, limit: int, longest: int) -> None:
    """Set up a search of at most `limit` positions, for `advance` to carry out.

    It looks only for wins of at most `longest` moves.
    """
    search.learned = 0
    start_again(search, board, limit, longest)


@kernel
def start_again(search: Search, board: Board, limit: int, longest: int) -> None:
    """As `start`, but keep the learned reasons. The last search must have had the same board."""
    first = search.steps[0]
    first.board = board
    first.spare = longest if longest == ANY_LENGTH else longest - fewest_moves(board)
    search.depth = search.visited = search.noise = search.tries = 0
    search.thorough = longest != ANY_LENGTH  # Then few moves can go on rearranging anyway.
    search.skipped = search.too_deep = False
    search.limit, search.seed, search.top = limit, 88172645463325252, -1
    search.work += 1
    if is_won(board):
        search.verdict = WON
    elif first.spare < 0 or never_moving(board):
        search.verdict = LOST
    else:
        search.verdict = PAUSED
        search.freed_face_down = freed_face_down(board)
        clear(search)
        _try_afresh(search)


@kernel
def is_under_way(search: Search) -> bool:
    return bool(search.verdict == PAUSED and search.visited < search.limit)


@kernel
def search_briefly(search: Search, board: Board, limit: int) -> int:
    """The verdict of a whole search that is too short to need a pause."""
    start(search, board, limit, int64(ANY_LENGTH))
    advance(search, limit)
    verdict: int = search.verdict
    return verdict


@kernel
def advance(search: Search, positions: int) -> None:
    """Search on for about this many positions. Where it pauses makes no difference to it."""
    steps, before = search.steps, search.visited
    pause = min(before + positions, search.limit)
    while search.verdict == PAUSED and search.visited < pause:
        if search.visited >= search.next_try:
            search.noise = _NOISE
            search.uses.restarts += 1
            _try_afresh(search)
        step, following = steps[search.depth], steps[search.depth + 1]
        if search.top >= 0:
            _go_on_backjumping(search, min(pause, search.next_try))
        elif _is_worth_probing(search, step):
            _probe(search, step, following)
        elif _has_more_to_try(search, step):
            _try_next(search, step, following)
        elif search.depth:
            search.depth -= 1
        elif search.skipped and not search.thorough:
            search.thorough = True
            search.uses.second_passes += 1
            _try_afresh(search)
        else:
            search.verdict = UNKNOWN if search.too_deep else LOST
    search.work += search.visited - before


@kernel
def _try_afresh(search: Search) -> None:
    """Go back to the start, since one bad early choice can cost a search dearly.

    Only the line in hand is forgotten. Every other noted position is lost or has had all its moves
    tried, and leads nowhere but to noted positions or into that line, which is open again.
    """
    for depth in range(1, 1 + (search.top if search.top >= 0 else search.depth)):
        forget(search, search.steps[depth].key)
    search.tries += 1
    search.next_try = search.visited + _length_of_try(search)
    search.depth, search.top = 0, -1
    is_new(search, _key(search, search.steps[0]))
    _open(search, search.steps[0])


@kernel
def _length_of_try(search: Search) -> int:
    """Short tries find wins. A search that outlasts them is mostly a proof, which they set back."""
    shortest = max(search.limits.shortest_try, search.visited // _SHORT_TRIES)
    length: int = shortest * (search.tries & -search.tries)
    return length


@kernel
def _try_next(search: Search, step: Step, following: Step) -> None:
    step.move = take_best(step)
    following.board = step.board
    board = following.board
    play(board, step.move)
    search.visited += 1
    following.spare = spare_after(step, board)
    if following.spare < 0:
        return
    search.depth += 1
    following.key = _key(search, following)
    if is_won(board):
        search.verdict = WON
    elif search.depth + _room_needed(following) >= DEEPEST:
        search.too_deep = True
        search.depth -= 1
    elif _is_split(step) and not search.thorough:
        _open_follow_up(step, following)
    elif _is_worth_opening(search, following):
        _open(search, following)
    else:
        search.depth -= 1


@kernel
def _is_worth_opening(search: Search, step: Step) -> bool:
    if never_moving(step.board) or not is_new(search, step.key):
        return False
    return not (step.board.has_stock and needs_too_many_moves(search, step))


@kernel
def _room_needed(step: Step) -> int:
    return _LONGEST_ENDING + (0 if step.spare == ANY_LENGTH else int64(step.spare))


@kernel
def _key(search: Search, step: Step) -> int:
    key: int = key_of(step.board) ^ int64(step.spare) << 1
    if step.board.has_stock and search.thorough:  # These have moves that the first pass left out.
        key ^= _SECOND_PASS
    return key


@kernel
def _open(search: Search, step: Step) -> None:
    step.left, step.opened = 0, search.visited
    step.builds_due = step.spaces_due = step.board.has_stock
    if not step.board.has_stock:
        search.is_probing = False
        _begin_backjumping(search, search.depth)


@kernel
def _close(step: Step) -> None:
    step.left = 0
    step.builds_due = step.spaces_due = False


@kernel
def _has_more_to_try(search: Search, step: Step) -> bool:
    if (step.left or step.spaces_due) and recall(search, step):
        search.uses.recalls_before_the_deal += 1
        return False
    if step.builds_due:
        step.builds_due = False
        offer_builds(search, step)
    if not step.left and step.spaces_due:
        step.spaces_due = False
        offer_the_rest(search, step)
    return bool(step.left)


@kernel
def _is_split(step: Step) -> bool:
    is_at_home = (step.board.placed & NOT_KINGS) >> card_of(step.move) & 1
    return bool(is_at_home and spot_of(step.move) >= FLOOR)


@kernel
def _open_follow_up(step: Step, following: Step) -> None:
    """The first pass makes a split only for a build that it allows. The second tries them all."""
    _close(following)
    following.key, following.opened = _NO_KEY, -1  # With only some moves tried, it is not noted.
    going_back = 1 << card_of(step.move)
    offer_each(following, builds(following.board) & ~builds(step.board) & ~going_back)


@kernel
def _is_worth_probing(search: Search, step: Step) -> bool:
    """A probe waits until moves have failed, so a line that wins never pays for one."""
    if step.opened < 0 or step.spare != ANY_LENGTH or not (step.left or step.spaces_due):
        return False
    return bool(search.visited - step.opened > search.limits.before_probing)


@kernel
def _probe(search: Search, step: Step, following: Step) -> None:
    """Search with the stock to hand. If even that loses, no moment for the deal can win."""
    step.opened = -1
    following.key, following.spare = key_of(step.board) ^ _PROBED, ANY_LENGTH
    if is_new(search, following.key):
        following.board = step.board
        put_stock_to_hand(following.board)
        search.is_probing = True
        _begin_backjumping(search, search.depth + 1)


@kernel
def _begin_backjumping(search: Search, depth: int) -> None:
    step = search.steps[depth]
    step.focus = step.reason = step.built = step.parked = 0
    if not reason_at_sight(search, step):
        search.top = search.depth = depth
    elif search.is_probing:
        _close(search.steps[depth - 1])


@kernel
def _go_on_backjumping(search: Search, pause: int) -> None:
    verdict = backjump(search, pause)
    if verdict == WON and not search.is_probing:
        search.verdict = WON
    elif verdict != PAUSED:
        search.depth, search.top = search.top - search.is_probing, -1
        if verdict == LOST:
            search.uses.lost_probes += search.is_probing
            _close(search.steps[search.depth])
