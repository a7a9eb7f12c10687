"""The second sentence of a cause: why nothing can put it right. Each rests on the `fate`."""

from ..board.bits import FLOOR, KINGS, NOT_KINGS, count, lowest
from ..board.board import Board, cover_of
from ..jit import Record, int64, kernel
from ..statements import Code, say, say_of

NO_ONE = -1


@kernel
def blocker_of(board: Board, fate: Record, card: int) -> int:
    """The card that lies on this one's home for good, if there is one."""
    home = card + 1
    if not NOT_KINGS >> card & 1 or board.carried[home] == 1 << home:
        return NO_ONE
    cover = cover_of(board, home)
    return cover if fate.stuck >> cover & 1 else NO_ONE


@kernel
def tell_why_it_stays(wall: Record, board: Board, fate: Record, card: int) -> None:
    """Of a card that is stuck."""
    blocker = blocker_of(board, fate, card)
    if KINGS >> card & 1:
        say_of(wall, Code.WALL_KING, (card,))
    elif blocker == NO_ONE:
        say_of(wall, Code.WALL_STAYS, (card,))
    elif blocker == card:
        say_of(wall, Code.KNOT_ON_OWN_HOME, (card, card + 1))
    elif board.any_card_fills and fate.has_no_space:
        say_of(wall, Code.WALL_NEEDS_NO_SPACE, (card, card + 1, blocker))
    elif blocker_of(board, fate, blocker) == card:
        say_of(wall, Code.WALL_EACH_WAITS, (card, card + 1, blocker))
    else:
        say_of(wall, Code.WALL_NEEDS, (card, card + 1, blocker))


@kernel
def tell_why_not_parted(wall: Record, board: Board, fate: Record, card: int) -> None:
    """Of a card that carries its home. Nothing is said if the two might yet be parted."""
    home = card + 1
    between = (board.carried[card] & ~board.carried[home] | 1 << home) & ~(1 << card)
    astray = between & ~board.placed
    if astray & ~fate.stuck or (board.any_card_fills and not fate.has_no_space):
        return
    if board.any_card_fills:
        say(wall, Code.WALL_PARTED_BY_A_SPACE)
        return
    say_of(wall, Code.WALL_NEVER_PARTED, (card, home))
    if count(astray) == 1:
        rider = lowest(astray)
        blocker = blocker_of(board, fate, rider)
        if rider == home:
            tell_why_it_stays(wall, board, fate, rider)
        elif KINGS >> rider & 1:
            say_of(wall, Code.WALL_PARTED_BY_A_KING, (rider,))
        elif blocker != NO_ONE and blocker != rider:
            say_of(wall, Code.WALL_PARTED_BY, (rider, rider + 1, blocker))


@kernel
def tell_of_no_space(wall: Record, board: Board, fate: Record, filler: int, card: int) -> None:
    """`filler` took the last space for ever, and `card` wanted it. Said only if one is stuck."""
    under, blocker = int64(board.under[card]), blocker_of(board, fate, filler)
    if fate.stuck >> filler & 1 and blocker != NO_ONE:
        say_of(wall, Code.WALL_KEEPS_SPACE, (filler, filler + 1, blocker))
    elif fate.stuck >> card & 1 and under < FLOOR:
        say_of(wall, Code.WALL_NO_SPACE_FOR, (card, under))


@kernel
def tell_who_is_left(wall: Record, fate: Record, card: int, first: int) -> None:
    """`card` is the one just spoken of, and `first` the first that the win could not bring home."""
    is_other = not fate.homeless >> card & 1
    if not fate.homeless:
        say(wall, Code.WALL_NO_OTHER_WAY)
        return
    if is_other:
        card = lowest(fate.homeless & 1 << first or fate.homeless)
    if KINGS >> card & 1:
        say_of(wall, Code.WALL_STILL_KING_LEFT if is_other else Code.WALL_KING_LEFT, (card,))
    else:
        code = Code.WALL_STILL_NEVER_HOME if is_other else Code.WALL_NEVER_HOME
        say_of(wall, code, (card, card + 1))
