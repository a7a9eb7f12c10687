"""Depth-first search for a win. It can stop after any number of positions and go on later."""

import numpy as np

from .bits import DECK, KINGS, NOT_KINGS, count, wide
from .board import DEAL, Array, Board, is_won, key_of, move_of, play
from .choices import Search, Step, offer, offer_builds, offer_the_rest, take_best
from .dead_ends import is_knotted
from .jit import kernel
from .moves import unblocked_by
from .relaxed import never_moving
from .seen import clear, forget, is_new

LOST, WON, UNKNOWN, PAUSED = 0, 1, 2, 3
ANY_LENGTH = 1 << 30
SHORTEST_TRY = 256
NOISE = 32

SEARCH = np.dtype(
    [
        ("verdict", np.int64),
        ("depth", np.int64),  # once won: the length of the line
        ("visited", np.int64),
        ("longest", np.int64),  # look only for wins of at most this many moves
        ("tries", np.int64),
        ("next_try", np.int64),
        ("seed", np.int64),
        ("noise", np.int64),  # how far to shuffle the order of moves
        ("slots", np.int64),  # the part of the table in use
        ("noted", np.int64),
        ("thorough", np.bool_),  # also try rearranging the columns for the deal
        ("skipped", np.bool_),  # some such rearranging went untried
        ("too_deep", np.bool_),
        ("must", np.int64, 64),  # scratch room for `is_knotted`
    ],
    align=True,
)


@kernel
def begin(search: Search, steps: Array, seen: Array, longest: int) -> None:
    """Start from the board in the first step."""
    search.depth = search.visited = search.noise = search.tries = 0
    search.thorough = search.skipped = search.too_deep = False
    search.longest, search.seed = longest, 88172645463325252
    if is_won(steps[0].board):
        search.verdict = WON
    elif never_moving(steps[0].board):
        search.verdict = LOST
    else:
        search.verdict = PAUSED
        clear(search, seen)
        _try_afresh(search, steps, seen)


@kernel
def advance(search: Search, steps: Array, seen: Array, limit: int) -> int:
    """Search on until there is a verdict, or `limit` positions have been visited in all."""
    while search.verdict == PAUSED and search.visited < limit:
        if search.visited >= search.next_try:
            search.noise = NOISE
            _try_afresh(search, steps, seen)
        step, following = steps[search.depth], steps[search.depth + 1]
        if _has_more_to_try(search, step, following):
            _try_next(search, step, following, seen)
            if search.depth + 1 == len(steps) and search.verdict == PAUSED:
                search.too_deep = True
                search.depth -= 1
        elif search.depth:
            search.depth -= 1
        elif search.skipped and not search.thorough:
            search.thorough = True
            _try_afresh(search, steps, seen)
        else:
            search.verdict = UNKNOWN if search.too_deep else LOST
    verdict: int = search.verdict
    return verdict


@kernel
def _try_afresh(search: Search, steps: Array, seen: Array) -> None:
    """Go back to the start, since one bad early choice can cost a search dearly.

    Only the line in hand is forgotten. Every other noted position has had all its moves tried, and
    leads nowhere but to noted positions or into that line, which is open again from the start.
    """
    for depth in range(1, search.depth + 1):
        forget(search, seen, steps[depth].key)
    search.tries += 1
    search.next_try = search.visited + SHORTEST_TRY * (search.tries & -search.tries)
    search.depth = 0
    is_new(search, seen, _key(search, steps[0].board))
    _open(search, steps[0])


@kernel
def _try_next(search: Search, step: Step, following: Step, seen: Array) -> None:
    step.move = take_best(step)
    following.board = step.board
    board = following.board
    play(board, step.move)
    search.visited += 1
    if search.depth + 1 + fewest_moves(board) > search.longest:
        return
    search.depth += 1
    following.key = _key(search, board)
    if is_won(board):
        search.verdict = WON
    elif _is_lazy_split(search, step):
        _open_after_split(following, step.move & 63)
    elif is_new(search, seen, following.key) and not never_moving(board):
        _open(search, following)
    else:
        search.depth -= 1


@kernel
def _key(search: Search, board: Board) -> int:
    key = key_of(board)
    if board.has_stock and search.thorough:  # These have moves that the first pass left out.
        key = key ^ 0x5555_5555_5555_5554
    if search.longest != ANY_LENGTH:  # A position reached sooner has more moves to spend.
        key ^= search.depth << 1
    return key


@kernel
def _open(search: Search, step: Step) -> None:
    step.left = 0
    step.spaces_due = True
    step.opened = search.visited
    offer_builds(search, step)


@kernel
def _has_more_to_try(search: Search, step: Step, spare: Step) -> bool:
    # The costly proof waits until a move has failed, so a line that wins never pays for it.
    if step.opened >= 0 and search.visited - step.opened > 4 and (step.left or step.spaces_due):
        step.opened = -1
        if is_knotted(step.board, search.must):
            return False
    if not step.left and step.spaces_due:
        step.spaces_due = False
        offer_the_rest(search, step, spare)
    return bool(step.left)


@kernel
def _is_lazy_split(search: Search, step: Step) -> bool:
    """Whether the move takes a card off its home, with no deal to prepare for.

    Such a split exposes a card that only the split one can go on, so all it can do is part some
    other card from a home that rides on it. Any win can put the split off until just before that
    card goes home: the space stays free meanwhile, and no other move needs the split.
    """
    board = step.board
    if step.move == DEAL or (board.has_stock and search.thorough):
        return False
    return bool((board.placed & NOT_KINGS) >> (step.move & 63) & 1)


@kernel
def _open_after_split(step: Step, split: int) -> None:
    step.left = 0
    step.key = -2  # Real keys are odd. With one move to try, this is not a position to note.
    step.spaces_due = False
    step.opened = -1
    card = unblocked_by(step.board, split)
    offer(step, move_of(card, card + 1), wide(0))


@kernel
def fewest_moves(board: Board) -> int:
    """No win is shorter: each card not yet placed takes a move, unless it is dealt or lifted."""
    to_move = DECK & ~board.placed & (~(KINGS & board.hidden) if board.runs_stay else NOT_KINGS)
    if board.has_stock:
        for column in range(3):
            to_move &= ~(1 << board.stock[column])
    moves: int = count(to_move) + board.has_stock
    return moves
