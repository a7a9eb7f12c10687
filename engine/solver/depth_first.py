"""Depth-first search for a win. It can pause after any number of positions and go on later.

The recursion is kept in `search.stack`, one frame for each move. This file plays the moves before
the deal, and leaves each position after it to backjump.py. Three things keep the search short:

- *Restarts* begin a new attempt in a shuffled order, and keep all that has been proved.
- A *probe* searches an easier game, whose loss rules out every moment for the deal at once.
- The *first pass* leaves out moves that only rearrange the columns for the deal. If it fails, a
  second pass tries them too.
"""

from ..board.bits import FLOOR, NOT_KINGS
from ..board.board import Board, is_won, play, zobrist_key
from ..board.legal import builds
from ..board.move import card_of, spot_of
from ..jit import int64, kernel
from .backjump import backjump, needs_too_many_moves, nogood_without_search
from .choices import offer_builds, offer_deal_and_spaces, offer_each, take_best
from .freeing import freed_face_down
from .nogoods import recall_nogood
from .records import ANY_LENGTH, BLOCKS, DEEPEST, LOST, PAUSED, SLOTS, UNKNOWN, WON, Frame, Search
from .relaxed import never_moving, put_stock_in_reserve
from .spare_moves import fewest_moves, spare_after
from .transposition_table import clear_transpositions, insert_if_new, remove_key

_FIRST_SEED = 88172645463325252
_NOISE = 32  # After the first attempt, moves are shuffled by this much (see `noise`).
_SHORT_ATTEMPTS = 80  # After the work of this many shortest attempts, the attempts grow.
_LONGEST_ENDING = 2 * 52 + 2  # After the deal each card moves at most twice: to a space, and home.
# XOR with one of these gives a position another key. They are even, so keys stay odd.
_SECOND_PASS, _PROBED = 0x5555_5555_5555_5554, 0x3333_3333_3333_3332
_NO_KEY = -2  # This is even and not 0, so it matches no slot of the table.


@kernel
def prepare(search: Search) -> None:
    """Set the usual limits, and drop any search that is under way."""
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
    """Like `start`, but keep the learned nogoods. The last search must have had the same board."""
    first = search.stack[0]
    first.board = board
    first.spare = longest if longest == ANY_LENGTH else longest - fewest_moves(board)
    search.depth = search.visited = search.noise = search.attempts = 0
    # A limit on the length leaves few moves for rearranging, so one pass tries them all.
    search.tries_every_move = longest != ANY_LENGTH
    search.has_skipped_moves = search.too_deep = False
    search.limit, search.seed, search.backjump_root = limit, _FIRST_SEED, -1
    search.work += 1
    if is_won(board):
        search.verdict = WON
    elif first.spare < 0 or never_moving(board):
        search.verdict = LOST
    else:
        search.verdict = PAUSED
        search.freed_face_down = freed_face_down(board)
        clear_transpositions(search)
        _restart(search)


@kernel
def is_under_way(search: Search) -> bool:
    return search.verdict == PAUSED and search.visited < search.limit


@kernel
def search_briefly(search: Search, board: Board, limit: int) -> int:
    """Run a whole search with no pause, and return its verdict. `limit` should be small."""
    start(search, board, limit, int64(ANY_LENGTH))
    advance(search, limit)
    return search.verdict


@kernel
def advance(search: Search, positions: int) -> None:
    """Search about this many more positions. Where a search pauses does not change its result."""
    stack, before = search.stack, search.visited
    pause = min(before + positions, search.limit)
    while search.verdict == PAUSED and search.visited < pause:
        if search.visited >= search.next_restart:
            search.noise = _NOISE
            search.uses.restarts += 1
            _restart(search)
        frame, child = stack[search.depth], stack[search.depth + 1]
        if search.backjump_root >= 0:
            _continue_backjumping(search, min(pause, search.next_restart))
        elif _is_worth_probing(search, frame):
            _probe(search, frame, child)
        elif _has_more_to_try(search, frame):
            _try_next(search, frame, child)
        elif search.depth:
            search.depth -= 1
        elif search.has_skipped_moves and not search.tries_every_move:
            search.tries_every_move = True
            search.uses.second_passes += 1
            _restart(search)
        else:
            search.verdict = UNKNOWN if search.too_deep else LOST
    search.work += search.visited - before


@kernel
def _restart(search: Search) -> None:
    """Go back to the root, since one bad early choice can cost a search dearly.

    Only the positions on the stack leave the transposition table. Every other position in it is
    lost or has had all its moves tried, and leads only to positions in the table or to those of the
    stack, which are open again.

    For example, say that the stack is root, A, B, and that A's earlier child C is finished. C can
    stay in the table. A and B must go, or the next attempt would skip them, and with them their
    untried moves.
    """
    for depth in range(
        1, 1 + (search.backjump_root if search.backjump_root >= 0 else search.depth)
    ):
        remove_key(search, search.stack[depth].key)
    search.attempts += 1
    search.next_restart = search.visited + _length_of_attempt(search)
    search.depth, search.backjump_root = 0, -1
    insert_if_new(search, _key(search, search.stack[0]))
    _expand(search, search.stack[0])


@kernel
def _length_of_attempt(search: Search) -> int:
    """How many positions the next attempt may visit: 1, 2, 1, 4, 1, 2, 1, 8 ... times a unit.

    Short attempts find wins. A long search is usually proving a loss, which restarts slow down, so
    the unit grows with the search.
    """
    shortest = max(search.limits.shortest_try, search.visited // _SHORT_ATTEMPTS)
    return shortest * (search.attempts & -search.attempts)


@kernel
def _try_next(search: Search, frame: Frame, child: Frame) -> None:
    """Play the frame's best untried move, and descend unless the result can be pruned."""
    frame.move = take_best(frame)
    child.board = frame.board
    board = child.board
    play(board, frame.move)
    search.visited += 1
    child.spare = spare_after(frame, board)
    if child.spare < 0:
        return
    search.depth += 1
    child.key = _key(search, child)
    if is_won(board):
        search.verdict = WON
    elif search.depth + _room_needed(child) >= DEEPEST:
        search.too_deep = True
        search.depth -= 1
    elif _is_split(frame) and not search.tries_every_move:
        _expand_after_split(frame, child)
    elif _is_worth_expanding(search, child):
        _expand(search, child)
    else:
        search.depth -= 1


@kernel
def _is_worth_expanding(search: Search, frame: Frame) -> bool:
    if never_moving(frame.board) or not insert_if_new(search, frame.key):
        return False
    return not (frame.board.has_stock and needs_too_many_moves(search, frame))


@kernel
def _room_needed(frame: Frame) -> int:
    """How many more frames the search could need if the deal came now."""
    return _LONGEST_ENDING + (0 if frame.spare == ANY_LENGTH else int64(frame.spare))


@kernel
def _key(search: Search, frame: Frame) -> int:
    """The frame's key in the transposition table, which tells apart the moves left to spare."""
    key: int = zobrist_key(frame.board) ^ int64(frame.spare) << 1
    # The second pass must visit these positions again, since it tries more of their moves.
    if frame.board.has_stock and search.tries_every_move:
        key ^= _SECOND_PASS
    return key


@kernel
def _expand(search: Search, frame: Frame) -> None:
    """Make a new frame ready for its moves to be tried."""
    frame.untried, frame.expanded_at = 0, search.visited
    frame.builds_due = frame.spaces_due = frame.board.has_stock
    if not frame.board.has_stock:
        search.is_probing = False
        _begin_backjumping(search, search.depth)


@kernel
def _close(frame: Frame) -> None:
    """Leave a frame with no moves to try."""
    frame.untried = 0
    frame.builds_due = frame.spaces_due = False


@kernel
def _has_more_to_try(search: Search, frame: Frame) -> bool:
    if (frame.untried or frame.spaces_due) and recall_nogood(search, frame):
        search.uses.recalls_before_the_deal += 1
        return False
    if frame.builds_due:
        frame.builds_due = False
        offer_builds(search, frame)
    if not frame.untried and frame.spaces_due:
        frame.spaces_due = False
        offer_deal_and_spaces(search, frame)
    return bool(frame.untried)


@kernel
def _is_split(frame: Frame) -> bool:
    is_at_home = (frame.board.placed & NOT_KINGS) >> card_of(frame.move) & 1
    return bool(is_at_home and spot_of(frame.move) >= FLOOR)


@kernel
def _expand_after_split(frame: Frame, child: Frame) -> None:
    """Offer only the builds that a split has allowed. The second pass tries every move here."""
    _close(child)
    # Only some of this position's moves are tried, so it stays out of the transposition table.
    child.key, child.expanded_at = _NO_KEY, -1
    going_back = 1 << card_of(frame.move)
    offer_each(child, builds(child.board) & ~builds(frame.board) & ~going_back)


@kernel
def _is_worth_probing(search: Search, frame: Frame) -> bool:
    """Whether this frame has cost enough for a probe. A quick win never pays for one."""
    if (
        frame.expanded_at < 0
        or frame.spare != ANY_LENGTH
        or not (frame.untried or frame.spaces_due)
    ):
        return False
    return search.visited - frame.expanded_at > search.limits.before_probing


@kernel
def _probe(search: Search, frame: Frame, child: Frame) -> None:
    """Search with the stock in reserve. If even that loses, no moment for the deal can win."""
    frame.expanded_at = -1
    child.key, child.spare = zobrist_key(frame.board) ^ _PROBED, ANY_LENGTH
    if insert_if_new(search, child.key):
        child.board = frame.board
        put_stock_in_reserve(child.board)
        search.is_probing = True
        _begin_backjumping(search, search.depth + 1)


@kernel
def _begin_backjumping(search: Search, depth: int) -> None:
    frame = search.stack[depth]
    frame.focus = frame.nogood = frame.built = frame.parked = 0
    if not nogood_without_search(search, frame):
        search.backjump_root = search.depth = depth
    elif search.is_probing:
        _close(search.stack[depth - 1])


@kernel
def _continue_backjumping(search: Search, pause: int) -> None:
    verdict = backjump(search, pause)
    if verdict == WON and not search.is_probing:
        search.verdict = WON
    elif verdict != PAUSED:
        search.depth, search.backjump_root = search.backjump_root - search.is_probing, -1
        if verdict == LOST:
            search.uses.lost_probes += search.is_probing
            _close(search.stack[search.depth])
